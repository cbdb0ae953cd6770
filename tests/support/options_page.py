"""Writes the table of docs/options.md from the one table of options."""

from dataclasses import fields

from pytest_instrumental.options import LIMIT_OPTIONS
from pytest_instrumental.settings import table
from tests.support.project import ROOT

PAGE = ROOT / "docs" / "options.md"
MARK = "<!-- `make generated` writes the rest of this page. -->\n"
SECTIONS = {
    "The run": (table.RUN_OPTIONS, table.Settings),
    "Gates": (LIMIT_OPTIONS, table.Limits),
    "The model": (table.MODEL_OPTIONS, table.ModelOptions),
    "The grader": (table.GRADER_OPTIONS, table.ModelOptions),
}


def row(option, default):
    flag = f"--{option.name}={option.metavar}".rstrip("=").replace("|", "\\|")
    default = ", ".join(default) if isinstance(default, tuple) else default
    shown = "on" if default is True else f"`{default}`" if default else ""
    return f"| `{flag}` | {option.help}{' Repeatable.' * option.repeats} | {shown} |"


def page():
    lines = [PAGE.read_text("utf-8").partition(MARK)[0] + MARK]
    for title, (options, source) in SECTIONS.items():
        defaults = [column.default for column in fields(source) if column.metadata]
        defaults = [None] * (len(options) - len(defaults)) + defaults  # the gates have none
        lines += [f"## {title}\n", "| option | meaning | default |", "|---|---|---|"]
        lines += [*map(row, options, defaults), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
