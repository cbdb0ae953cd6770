"""`instrumental gate`: judges a saved report, and writes the outputs that a run has."""

from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pytest_instrumental.cli.common import option_sources, show
from pytest_instrumental.files.home import set_aside
from pytest_instrumental.options import LIMIT_OPTIONS, OPTIONS, sources
from pytest_instrumental.options.sources import RawValue
from pytest_instrumental.reporting import baselines, outputs, store, terminal
from pytest_instrumental.reporting.markdown_summary import as_markdown
from pytest_instrumental.reporting.review_file import read_reviews
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code, judge
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.settings.table import Settings

_OUTPUTS = {"Report": "output", "Page": "html", "Markdown": "markdown", "JUnit": "junitxml"}


def gate(arguments: Namespace) -> int:
    inputs = [arguments.report]
    try:
        saved = store.load_evidence(arguments.report)
        settings = _settings(arguments, saved)
        limits = settings.limits
        inputs += [name for name in (limits.baseline, limits.reviews) if name]
    finally:
        clear_old_outputs(arguments, inputs)
    paths = _outputs(arguments)
    to_check, read = dict(paths), [Path(name).expanduser() for name in inputs]
    if arguments.output and paths["Report"].resolve() == read[0].resolve():
        del to_check["Report"]  # a verdict may be saved over the report that it judges
    outputs.check_paths(to_check.values(), read)

    run = saved.run
    run.limits = settings.typed_limits
    run.model.served_as = list(settings.model_options.served) or run.model.served_as
    for grader in run.graders:
        grader.served_as = list(settings.grader_options.served) or grader.served_as
    baseline, reviews = baselines.load(limits, saved), read_reviews(limits.reviews)
    report = judge(saved, limits, baseline, partial(_own_gates, saved), reviews)

    for title, path in paths.items():
        store.write_atomically(path, _rendered(title, report))
    problems = outputs.write_job_summary(report)
    files = [f"{title}: {path}" for title, path in paths.items()]
    show([*terminal.summary(report, files), *map(terminal.Line, problems)])
    return exit_code(report)


def _outputs(arguments: Namespace) -> dict[str, Path]:
    typed = {title: getattr(arguments, name) for title, name in _OUTPUTS.items()}
    return {title: Path(path).expanduser() for title, path in typed.items() if path}


def clear_old_outputs(arguments: Namespace, inputs: Iterable[str] = ()) -> None:
    """So that an old pass cannot be taken for this command's, should it fail."""
    typed = (arguments.instrumental_baseline or []) + (arguments.instrumental_reviews or [])
    kept = [Path(name).expanduser() for name in (arguments.report, *typed, *inputs)]
    set_aside(_outputs(arguments).values(), kept, Path.cwd())


def _settings(arguments: Namespace, saved: Report) -> Settings:
    """With no gate typed, the report's own apply, so that its verdict comes out again."""
    flags, variables, file = option_sources(arguments)
    if not any(OPTIONS[name].gate for name in flags | variables):
        own = {
            name: RawValue(texts, f"{name} in the report")
            for name, texts in saved.run.limits.items()
            if OPTIONS.get(name) in LIMIT_OPTIONS and name != "report-only" and texts
        }
        file = sources.stacked(file, own)
    return sources.resolve(flags, variables, file)


def _own_gates(saved: Report, report: Report) -> list[Gate]:
    if not saved.awaits_gate_hooks:
        return saved.own_gates
    from pytest_instrumental.plugin.gate_hooks import gates_outside_a_run

    return gates_outside_a_run(saved, report)


def _rendered(title: str, report: Report) -> Iterable[bytes]:
    if title == "Report":
        return store.as_json(report)
    if title == "Markdown":
        return [as_markdown(report).encode()]
    if title == "JUnit":
        from pytest_instrumental.reporting.junit import as_junit

        return as_junit(report)
    from pytest_instrumental.reporting.page import as_html

    return as_html(report)
