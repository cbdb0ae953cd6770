"""Imports run one way, and each heavy library has one door."""

import ast
import graphlib
import re
import sys
import tomllib

import pytest

from tests.support.project import ROOT

PACKAGE = ROOT / "pytest_instrumental"
# A room may import itself and the rooms of the layers before its own.
LAYERS = [
    {"errors", "text", "garbage", "hashing", "lazy", "signals"},
    {"settings", "files"},
    {"results"},
    {"models"},
    {"engine"},
    {"simulation", "grading"},
    {"convergence", "drift", "actions"},
    {"kinds"},
    {"options"},
    {"reporting"},
    {"run"},
    {"plugin"},
    {"cli", "__init__"},
]
DOORS = {
    "pytest": "plugin",
    "_pytest": "plugin",
    "xdist": "plugin",
    "openai": "models.sdk",
    "anthropic": "models.sdk",
    "mcp": "models.agents.mcp_server",
    "inspect_ai": "convergence.inspect_logs",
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


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["local"] + extras["mcp"] + extras["reference"]
    declared = {re.match(r"[\w-]+", each)[0].replace("-", "_") for each in wanted}
    owners = {"_pytest": "pytest", "xdist": "pytest_xdist", "yaml": "pyyaml"}
    owners["markdown_it"] = "markdown_it_py"
    owners["pydantic_core"] = "pydantic"  # which pins it exactly
    owners["inspect_ai"] = "inspect_evals"  # which requires it
    imported = {name.split(".")[0] for names in IMPORTS.values() for name in names}
    libraries = imported - sys.stdlib_module_names - {PACKAGE.name}
    assert {owners.get(name, name) for name in libraries} == declared


def test_shared_rooms_name_no_kind():
    kinds = {"convergence", "drift", "actions"}
    shared = [module for module in OURS if module.split(".")[0] not in {*kinds, "__init__"}]
    naming = {module for module in shared for name in OURS[module] if name.split(".")[0] in kinds}
    # These commands are convergence's own.
    assert naming == {"cli.calibrate", "cli.import_log", "cli.regrade"}


def test_every_public_class_has_a_docstring():
    bare = [
        f"{module}.{node.name}"
        for module, path in MODULES.items()
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
        and not node.name.startswith("_")
        and not ast.get_docstring(node)
    ]
    assert bare == []
