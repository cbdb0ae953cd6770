"""Commands that work on saved reports and call no model."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pytest_instrumental.cli.common import make_way, option_sources, show
from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import LIMIT_OPTIONS, OPTIONS, sources
from pytest_instrumental.options.sources import RawValue
from pytest_instrumental.reporting import baselines, outputs, store, terminal
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code, judge, without_untrusted_scores
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.settings.table import Limits


def gate(arguments: Namespace) -> int:
    """With no gate typed, the report's own apply, so that its verdict comes out again."""
    saved = store.load_unaltered(arguments.report)
    flags, variables, file = option_sources(arguments)
    if not any(OPTIONS[name].gate for name in flags | variables):
        own = {
            name: RawValue(texts, f"{name} in the report")
            for name, texts in saved.run.limits.items()
            if OPTIONS.get(name) in LIMIT_OPTIONS and name != "report-only" and texts
        }
        file = sources.stacked(file, own)
    settings = sources.resolve(flags, variables, file)
    saved.run.model.served_as = list(settings.model_options.served) or saved.run.model.served_as
    for grader in saved.run.graders:
        grader.served_as = list(settings.grader_options.served) or grader.served_as
    limits = settings.limits
    report = judge(saved, limits, baselines.load(limits, saved), partial(_own_gates, saved))
    problems = outputs.write_job_summary(report)
    show([*terminal.summary(report), *map(terminal.Line, problems)])
    return exit_code(report)


def _own_gates(saved: Report, report: Report) -> list[Gate]:
    if not saved.awaits_gate_hooks:
        return saved.own_gates
    from pytest_instrumental.plugin.gate_hooks import gates_outside_a_run

    return gates_outside_a_run(saved, report)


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

    make_way(arguments.output, arguments.reports)
    reports = {path: store.load_unaltered(path) for path in arguments.reports}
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

    return _convert(arguments, as_html)


def export(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.export import as_csv

    # Excel needs the byte-order mark to take a file for UTF-8.
    return _convert(arguments, lambda report: [as_csv(report).encode("utf-8-sig")])


def _convert(arguments: Namespace, render: Callable[[Report], Iterable[bytes]]) -> int:
    if Path(arguments.output).resolve() == Path(arguments.report).resolve():
        raise SetupError("The output would replace the report. Give it another name.")
    make_way(arguments.output, [arguments.report])
    report = without_untrusted_scores(store.load(arguments.report))
    store.write_atomically(Path(arguments.output), render(report))
    print(f"Wrote {arguments.output}")
    return 0


def schema(arguments: Namespace) -> int:
    print(json.dumps(Report.model_json_schema(mode="serialization"), indent=1))
    return 0
