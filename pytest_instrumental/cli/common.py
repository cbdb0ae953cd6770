"""What the commands share."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from pytest_instrumental.files.home import set_aside
from pytest_instrumental.options import OPTIONS, sources
from pytest_instrumental.options.sources import Source
from pytest_instrumental.reporting.terminal import Line

_ANSI = {"red": 31, "green": 32, "yellow": 33}


def option_sources(arguments: Namespace) -> tuple[Source, Source, Source]:
    """Flags, variables and the config file, for the options that this command takes."""
    here = Path.cwd()

    def taken(source: Source) -> Source:
        return {
            name: typed for name, typed in source.items() if hasattr(arguments, OPTIONS[name].dest)
        }

    flags, variables, file = sources.read(arguments, os.environ, [here, *here.parents])
    sources.refuse_repeats(flags, arguments.command_line)
    return flags, taken(variables), taken(file)


def make_way(output: str, inputs: Iterable[str]) -> None:
    """So that an old output cannot be taken for this command's, should it fail."""
    set_aside([Path(output)], [Path(name).expanduser() for name in inputs], Path.cwd())


def show(lines: Iterable[Line]) -> None:
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for text, colour in lines:
        say(f"\x1b[{_ANSI[colour]}m{text}\x1b[0m" if colour and coloured else text)


def say(text: str) -> None:
    """If the reader has gone, as `head` does, the command still does its work and has its code."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
