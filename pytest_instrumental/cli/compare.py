"""`instrumental compare`: reports side by side."""

import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from pytest_instrumental import garbage
from pytest_instrumental.cli.common import make_way, show
from pytest_instrumental.errors import SetupError
from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.compare import compare as compared
from pytest_instrumental.reporting.compare import sides, terminal
from pytest_instrumental.reporting.compare.sides import Request
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.text.escaping import one_line


def compare(arguments: Namespace) -> int:
    requests = _requests(arguments.reports)
    inputs = [path for request in requests for path in request.paths]
    json_file, page = _path(arguments.json), _path(arguments.html)
    _prepare([path for path in (json_file, page) if path], inputs)

    with garbage.long_lived():
        series = compared(sides.load(requests))
    written = []
    if json_file:
        store.write_atomically(json_file, [series.model_dump_json().encode(), b"\n"])
        written.append(f"JSON: {json_file}")
    if page:
        from pytest_instrumental.reporting.compare.page import as_html

        store.write_atomically(page, as_html(series))
        written.append(f"Page: {page}")
    show([*terminal.lines(series), *(Line(one_line(text)) for text in written)])
    return 0


def _requests(typed: Sequence[str | list[str]]) -> list[Request]:
    """The parser gives a report as its path, and a --group as a list of its one value."""
    requests = []
    groups: dict[str, Request] = {}
    for argument in typed:
        if isinstance(argument, str):
            requests.append(Request(None, [argument]))
            continue
        name, _, listed = argument[0].partition("=")
        paths = listed.split(",")
        if not (name and all(paths)):
            raise SetupError("Write a group as --group NAME=first.json,second.json")
        if name not in groups:
            groups[name] = Request(name, [])
            requests.append(groups[name])
        groups[name].paths.extend(paths)
    if not requests:
        raise SetupError("Name the reports to compare, or groups of them with --group.")
    return requests


def _path(typed: str | None) -> Path | None:
    return None if typed is None else Path(typed).expanduser()


def _prepare(outputs: Sequence[Path], inputs: Sequence[str]) -> None:
    reports = {os.path.realpath(Path(name).expanduser()) for name in inputs}
    files = [os.path.realpath(path) for path in outputs if not store.is_stream(path)]
    if reports.intersection(files):
        raise SetupError("An output would replace one of the reports. Give it another name.")
    if len(set(files)) < len(files):
        raise SetupError("--html and --json name the same file. Give each its own.")
    for path in outputs:
        make_way(str(path), inputs)
    for path in outputs:
        store.check_writable(path)
