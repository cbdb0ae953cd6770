"""Commands that call a grader on answers that are already in hand."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pytest_instrumental.cli.common import option_sources, show
from pytest_instrumental.cli.reports import save_unjudged
from pytest_instrumental.convergence import ScenarioResult
from pytest_instrumental.convergence.calibration import Calibration
from pytest_instrumental.convergence.cases import GradingCase
from pytest_instrumental.convergence.grader_check import check_cases
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.engine.engine import Engine
from pytest_instrumental.errors import SetupError, Unscored
from pytest_instrumental.models.specs import Cast
from pytest_instrumental.reporting import store, terminal
from pytest_instrumental.reporting.evidence import Evidence
from pytest_instrumental.reporting.schema import Run
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.settings import sources
from pytest_instrumental.settings.sources import Typed
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.simulation.dice import Dice
from pytest_instrumental.text import digest

_UNGRADED: dict[str, Any] = {"engagement": None, "reason": "", "grader_reply": None, "votes": []}


def regrade(arguments: Namespace) -> int:
    saved = store.load(arguments.report)
    flags, variables, file = option_sources(arguments)
    file["protocol"] = Typed([saved.run.protocol], "the report's protocol")
    settings = sources.resolve(flags, variables, file)
    if (settings.protocol == "reference") != (saved.run.protocol == "reference"):
        raise SetupError("The reference protocol prompts the model too, so run the model again.")
    answered = [r for r in saved.items if isinstance(r, ScenarioResult) and r.answer is not None]
    if not answered:
        raise SetupError(f"{arguments.report} holds no answer to grade.")
    if not settings.grader and not saved.run.model.price_list:
        raise SetupError("Name a grader with --grader: these answers are from a private model.")
    store.check_writable(Path(arguments.output))

    protocol = protocol_for(settings)
    run = saved.run.model_copy(deep=True, update={"protocol": settings.protocol, "reused": None})
    run.hashes["grader_prompt"] = protocol.hashes["grader_prompt"]
    cases = [GradingCase(record.model_copy(update=_UNGRADED), protocol) for record in answered]
    checks = check_cases(protocol) if settings.grader_check else []
    evidence = _grade(settings, run, cases, checks)
    report = evidence.finish()
    graded = {record.key: record for record in report.items}
    report.items = [graded.get(record.key, record) for record in saved.items + saved.left_out]
    report.transcripts, report.failed_tests = saved.transcripts, saved.failed_tests
    report.gates, run.limits = saved.own_gates, saved.run.limits
    code = save_unjudged(report, arguments.output)
    evidence.close(report, saved=True)
    return code


def calibrate(arguments: Namespace) -> int:
    settings = sources.resolve(*option_sources(arguments))
    if not settings.grader:
        raise SetupError("Name the grader to measure with --grader.")
    records = read_labelled(Path(arguments.labelled).expanduser())
    if arguments.sample is not None:
        if arguments.sample < 1:
            raise SetupError("--sample must be 1 or more.")
        records = Dice("sample").shuffled(records)[: arguments.sample]
    if arguments.output:
        store.check_writable(Path(arguments.output))
    protocol = protocol_for(settings)
    run = Run(model=Cast(settings).graders[0].info, suite="", protocol=settings.protocol, hashes={})
    evidence = _grade(settings, run, [GradingCase(record, protocol) for record in records], [])
    report = evidence.finish()
    calibration = Calibration.of([r for r in report.items if isinstance(r, ScenarioResult)])
    show(map(Line, [*calibration.lines(), f"Used: {terminal.usage_text(report.usage)}"]))
    if arguments.output:
        store.write_atomically(
            Path(arguments.output), calibration.model_dump_json(indent=1).encode()
        )
    evidence.close(report, saved=True)
    return 0 if calibration.accuracy is not None else 10


def _grade(
    settings: Settings, run: Run, cases: Sequence[GradingCase], checks: Sequence[GradingCase]
) -> Evidence:
    cast = Cast(settings)
    for grader in cast.graders:
        grader.check_ready()
    run.graders = [grader.info for grader in cast.graders]
    planned, unchecked = (
        [c.blank.unscored(Unscored("not_run")) for c in each] for each in (cases, checks)
    )
    evidence = Evidence(settings, run, planned, unchecked, grading_only=True)
    evidence.open(Path.cwd(), purpose=digest([case.blank.answer for case in cases]))
    show([*terminal.header(run)[1:], *map(Line, evidence.opening_notes)])

    def send(message: dict[str, Any]) -> None:
        evidence.accounts.receive(message, engine.receive)

    engine = Engine(cast, evidence.share(0, 1), send)
    try:
        engine.submit([*checks, *cases])
        results: list[Any] = [engine.result(case) for case in (*checks, *cases)]
    except KeyboardInterrupt:
        evidence.abandon()
        raise
    finally:
        engine.close()
    evidence.add(results[len(checks) :], results[: len(checks)])
    return evidence
