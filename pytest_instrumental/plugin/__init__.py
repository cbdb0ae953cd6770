"""The pytest plugin. No other package imports pytest.

`entry` loads in every pytest run. `collector` and `runner` load where an eval is collected, and
`controller` in the process that gives the verdict: the same one, unless xdist is in use.

PYTEST_DONT_REWRITE
"""

# This package is the entry point `instrumental`, and loads `entry` under the name of its module.
# So `-p no:instrumental` turns us off, and `-p` with either name does not load us twice.
pytest_plugins = ["pytest_instrumental.plugin.entry"]
