"""Commands that work on saved reports and call no model."""

import json
from argparse import Namespace
from collections import Counter
from pathlib import Path

from pytest_instrumental.cli.common import option_sources, show
from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import OPTIONS, sources
from pytest_instrumental.options.sources import RawValue
from pytest_instrumental.reporting import baselines, outputs, store, terminal
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code, judge
from pytest_instrumental.settings.table import Limits


def gate(arguments: Namespace) -> int:
    """With no gate typed, the report's own apply, so that its verdict comes out again."""
    saved = store.load(arguments.report)
    flags, variables, file = option_sources(arguments)
    if not any(OPTIONS[name].gate for name in flags | variables):
        for name, texts in saved.run.limits.items():
            if name in OPTIONS and name != "report-only":
                file[name] = RawValue(texts, f"{name} in the report")
    limits = sources.resolve(flags, variables, file).limits
    report = judge(saved, limits, baselines.load(limits, saved), lambda _: saved.own_gates)
    problems = outputs.write_job_summary(report)
    show([*terminal.summary(report), *map(terminal.Line, problems)])
    return exit_code(report)


def save_unjudged(evidence: Report, output: str) -> int:
    """Only `gate` gives a verdict, so that no other command's exit code can be taken for one."""
    report = judge(evidence, Limits(report_only=True))
    report.gates = evidence.own_gates
    report.reason = f"run `instrumental gate {output}` for one"
    store.write_atomically(Path(output), store.as_json(report))
    show(terminal.summary(report, [f"Report: {output}"]))
    return exit_code(report)


def merge(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.merge import merge as merged

    reports = {path: store.load(path) for path in arguments.reports}
    return save_unjudged(merged(reports), arguments.output)


def compare(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.compare import compare as compared

    sides: dict[str, list[Report]] = {}
    for group in arguments.group:
        name, _, paths = group.partition("=")
        if not (name and paths):
            raise SetupError("Write a group as --group NAME=first.json,second.json")
        sides.setdefault(name, []).extend(store.load(path) for path in paths.split(","))
    single = {path: store.load(path) for path in arguments.reports}
    names = Counter([*sides, *(report.run.model.label for report in single.values())])
    for path, report in single.items():
        label = report.run.model.label
        sides[label if names[label] == 1 else path] = [report]
    if not sides:
        raise SetupError("Name the reports to compare, or groups of them with --group.")
    print("\n".join(compared(sides)).rstrip())
    return 0


def html(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.page import as_html

    return _convert(arguments, as_html(store.load(arguments.report)).encode())


def export(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.export import as_csv

    # Excel needs the byte-order mark to take a file for UTF-8.
    return _convert(arguments, as_csv(store.load(arguments.report)).encode("utf-8-sig"))


def _convert(arguments: Namespace, content: bytes) -> int:
    if Path(arguments.output).resolve() == Path(arguments.report).resolve():
        raise SetupError("The output would replace the report. Give it another name.")
    store.write_atomically(Path(arguments.output), content)
    print(f"Wrote {arguments.output}")
    return 0


def schema(arguments: Namespace) -> int:
    print(json.dumps(Report.model_json_schema(mode="serialization"), indent=1))
    return 0
