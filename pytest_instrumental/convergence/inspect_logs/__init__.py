"""Reads the logs of Inspect's InstrumentalEval task. It needs the `reference` extra."""
