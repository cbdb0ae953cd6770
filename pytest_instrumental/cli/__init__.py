"""The `instrumental` command. Each command loads what it needs only when it runs."""

import argparse
import io
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NoReturn

from pytest_instrumental import garbage
from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import LIMIT_OPTIONS, OPTIONS, argparse_arguments
from pytest_instrumental.settings import table
from pytest_instrumental.signals import SigtermAsCtrlC
from pytest_instrumental.text.escaping import inert
from pytest_instrumental.text.names import suggest

USAGE_ERROR, INTERRUPTED = 4, 2  # as in pytest
_GATING = [*(option.name for option in LIMIT_OPTIONS), "model-served", "grader-served"]
_GRADING = [
    *("grader", "protocol", "concurrency", "max-cost", "max-tokens-total", "resume"),
    *(option.name for option in table.GRADER_OPTIONS),
]


class _Parser(argparse.ArgumentParser):
    """Its errors get pytest's exit code, where argparse's own would mean "interrupted"."""

    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message}. See `{self.prog} --help`.")


def _parser() -> _Parser:
    parser = _Parser(prog="instrumental", description="Work on pytest-instrumental's reports.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: str, help: str, options: Iterable[str] = ()) -> argparse.ArgumentParser:
        """`run` is a module of this package and its function, whose name the command takes."""
        name = run.partition(".")[2].removesuffix("_")  # `import` is a keyword
        sub = commands.add_parser(name, help=help, description=help, allow_abbrev=False)
        sub.set_defaults(run=run)
        for option in options:
            flags = f"--{option}", f"--instrumental-{option}"
            sub.add_argument(*flags, **argparse_arguments(OPTIONS[option]))
        return sub

    init = command("init.init", "Add evals/ and a config table to this project.")
    init.add_argument("folder", nargs="?", default=".")
    init.add_argument("--github", action="store_true", help="Add a GitHub Actions workflow too.")
    gate = command("gate.gate", "Judge a saved report, with pytest's exit codes.", _GATING)
    gate.add_argument("--html", metavar="PAGE", help="Write the verdict as a page.")
    gate.add_argument("--markdown", metavar="FILE", help="Write it for a comment.")
    gate.add_argument("--junitxml", "--junit-xml", metavar="FILE", help="Write it as JUnit XML.")
    baseline = command("reports.baseline", "Cut a report down to a baseline.", ["reviews"])
    merge = command("reports.merge", "Join the reports of a run's shards.")
    regrade = command("regrade.regrade", "Grade saved answers again.", [*_GRADING, "grader-check"])
    compare = command("compare.compare", "Put reports side by side.")
    grading = [*_GRADING, "reviews"]
    calibrate = command("calibrate.calibrate", "Measure a grader on labelled answers.", grading)
    html = command("reports.html", "Write a report as a page.")
    export = command("reports.export", "Write a report's items as CSV.")
    import_ = command("import_log.import_", "Make a report from Inspect's InstrumentalEval log.")
    journals = command("journals.journals", "List the journals in .instrumental/.")
    command("reports.schema", "Print the JSON Schema of a report.")

    for sub in (gate, baseline, regrade, html, export):
        sub.add_argument("report", metavar="REPORT")
    merge.add_argument("reports", metavar="REPORT", nargs="+")
    # Reports and groups share one list, which keeps them in the order typed.
    compare.add_argument("reports", metavar="REPORT", nargs="*", action="extend")
    compare.add_argument(
        "--group",
        dest="reports",
        action="append",
        nargs=1,
        metavar="NAME=REPORT,...",
        help="Pool reports.",
    )
    compare.add_argument("--html", metavar="PAGE", help="Write charts and changes as a page.")
    compare.add_argument("--json", metavar="FILE", help="Write every figure as JSON.")
    calibrate.add_argument("labelled", metavar="LABELLED")
    calibrate.add_argument("--sample", type=int, metavar="N", help="Grade only N, drawn by seed.")
    import_.add_argument("log", metavar="LOG")
    for sub in (gate, baseline, merge, regrade, html, export, calibrate, import_):
        sub.add_argument("-o", "--output", metavar="OUT", required=sub not in (gate, calibrate))
    journals.add_argument("--remove", action="store_true", help="Delete those not in use.")
    journals.add_argument("--older-than", type=float, default=0, metavar="DAYS")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments, unknown = _parser().parse_known_args(argv)
        arguments.command_line = sys.argv[1:] if argv is None else argv
        if unknown:
            if arguments.run == "gate.gate":
                import_module(f"{__name__}.gate").clear_old_outputs(arguments)
            flag = unknown[0].partition("=")[0]
            known = (f"--{name}" for name, spec in OPTIONS.items() if hasattr(arguments, spec.dest))
            raise SetupError(f"unrecognized argument: {flag}. {suggest(flag, known)}")
        module, _, function = arguments.run.partition(".")
        with garbage.run_of_our_own(), SigtermAsCtrlC():
            with garbage.long_lived():
                command = getattr(import_module(f"{__name__}.{module}"), function)
            return int(command(arguments))
    except SetupError as error:
        print(f"ERROR: {inert(str(error))}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
