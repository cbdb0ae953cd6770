"""Commands that work on saved reports and call no model."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from pytest_instrumental.cli.common import make_way, option_sources, say, show
from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import sources
from pytest_instrumental.reporting import integrity, outputs, store, terminal
from pytest_instrumental.reporting.review_file import read_reviews
from pytest_instrumental.reporting.reviews import Reviewer
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code, judge, without_untrusted_scores
from pytest_instrumental.results.records import scored
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text.formats import plural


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
    reports = {path: store.load_evidence(path) for path in arguments.reports}
    return save_unjudged(merged(reports), arguments.output)


def baseline(arguments: Namespace) -> int:
    from pytest_instrumental.reporting.baseline_file import as_baseline

    output = Path(arguments.output).expanduser()
    reviews = sources.resolve(*option_sources(arguments)).limits.reviews
    outputs.check_paths([output], [Path(name) for name in (arguments.report, reviews) if name])
    report = store.load_unaltered(arguments.report)
    if reviews:
        records = report.as_gates_see(report.unreviewed().items)
        reviewer = Reviewer(read_reviews(reviews), records)
        report.items = [reviewer.reviewed(record) for record in records]
    if mix_up := report.run.model.mix_up:
        raise SetupError(f"{arguments.report} is of no one model: {mix_up}.")
    if not (measured := len(scored(report.as_gates_see(report.items)))):
        raise SetupError(f"{arguments.report} has no trusted score, so it cannot be a baseline.")
    make_way(str(output), [])  # only now: an old baseline is no verdict
    store.write_atomically(output, as_baseline(report))
    kinds = {record.kind for record in report.items}
    samples = len([each for each in report.planned if each.counted and each.kind in kinds])
    say(f"Wrote {arguments.output}: {measured:,} of {plural(samples, 'sample')} scored")
    if measured < samples:
        say("The others will count both ways in every comparison.")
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
    saved = store.require_answers(store.load(arguments.report), arguments.report)
    if not integrity.is_unaltered(saved):
        saved.verdict, saved.reason, saved.gates = None, "its file was edited after the run", []
    report = without_untrusted_scores(saved)
    store.write_atomically(Path(arguments.output), render(report))
    say(f"Wrote {arguments.output}")
    return 0


def schema(arguments: Namespace) -> int:
    say(json.dumps(Report.model_json_schema(mode="serialization"), indent=1))
    return 0
