"""The list of kinds of eval.

Each is a package with a `DECLARATION` in `declaration.py`, which every pytest run loads, and a
`KIND` in `kind.py`, which `kinds.loaded` imports only when there is work to do.
"""

from importlib import import_module

from pytest_instrumental.settings.option import Declaration

PACKAGES = [
    "pytest_instrumental.convergence",
    "pytest_instrumental.drift",
    "pytest_instrumental.actions",
]

DECLARATIONS: list[Declaration] = [
    import_module(f"{package}.declaration").DECLARATION for package in PACKAGES
]
