"""The pytest plugin. No other package imports pytest.

`entry` loads in every pytest run. `collector` and `runner` load where an eval is collected, and
`controller` in the process that gives the verdict: the same one, unless xdist is in use.
"""
