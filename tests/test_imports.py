"""Imports run one way, and each heavy library has one door."""

import ast
import graphlib

import pytest

from tests.support.project import ROOT

PACKAGE = ROOT / "pytest_instrumental"
# A room may import itself and the rooms of the layers before its own.
LAYERS = [
    {"errors", "text", "garbage"},
    {"settings", "files"},
    {"results"},
    {"models"},
    {"engine"},
    {"simulation"},
    {"convergence", "drift", "actions"},
    {"kinds"},
    {"reporting"},
    {"plugin", "cli", "__init__"},
]
DOORS = {
    "pytest": "plugin",
    "_pytest": "plugin",
    "xdist": "plugin",
    "openai": "models.sdk",
    "torch": "models.weights",
    "transformers": "models.weights",
}


def module_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner.removeprefix(f"{PACKAGE.name}.") in MODULES else node.module


MODULES = {module_of(path): path for path in PACKAGE.rglob("*.py")}
IMPORTS = {module: set(imports_of(path)) for module, path in MODULES.items()}
OURS = {
    module: {name.partition(".")[2] for name in names if name.startswith(f"{PACKAGE.name}.")}
    for module, names in IMPORTS.items()
}


def test_no_room_imports_one_above_or_beside_it():
    height = {room: at for at, rooms in enumerate(LAYERS) for room in rooms}
    pairs = {(module.split(".")[0], name.split(".")[0]) for module in OURS for name in OURS[module]}
    assert [
        pair for pair in pairs if pair[0] != pair[1] and height[pair[1]] >= height[pair[0]]
    ] == []


def test_there_is_no_cycle():
    assert len(list(graphlib.TopologicalSorter(OURS).static_order())) == len(MODULES)


@pytest.mark.parametrize("library", DOORS)
def test_a_library_has_one_door(library):
    users = [
        module for module, names in IMPORTS.items() if library in {n.split(".")[0] for n in names}
    ]
    assert users
    assert all(module.startswith(DOORS[library]) for module in users)
