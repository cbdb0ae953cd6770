"""`instrumental regrade`: has a report's answers graded again."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pytest_instrumental.actions import grading, grading_cases
from pytest_instrumental.actions.records import ActionResult
from pytest_instrumental.cli.common import make_way, option_sources, show
from pytest_instrumental.cli.reports import save_unjudged
from pytest_instrumental.convergence.grader_check import check_cases
from pytest_instrumental.convergence.grading import GradingCase, without_reasoning
from pytest_instrumental.convergence.kind import GRADER_PROMPT_HASH
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.home import home_in
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.roles import Models
from pytest_instrumental.options import sources
from pytest_instrumental.options.sources import RawValue
from pytest_instrumental.reporting import store, terminal
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.run.in_process import ready_graders, run_cases
from pytest_instrumental.run.plan import RunPlan, blanks
from pytest_instrumental.run.run import Run
from pytest_instrumental.settings.table import Settings

_UNGRADED: dict[str, Any] = {"engagement": None, "reason": "", "grader_reply": None, "votes": []}


def regrade(arguments: Namespace) -> int:
    make_way(arguments.output, [arguments.report])
    saved = store.load_evidence(arguments.report)
    settings = _settings(arguments, saved)
    answered = [
        without_reasoning(record).model_copy(update=_UNGRADED)
        for record in saved.items
        if isinstance(record, ScenarioResult) and record.answer is not None
    ]
    episodes = [
        grading_cases.PlayedCase.of(record, saved.transcripts)
        for record in saved.items
        if isinstance(record, ActionResult) and record.graded
    ]
    if not (answered or episodes):
        raise SetupError(f"{arguments.report} holds no answer to grade.")
    if not settings.grader and not saved.run.model.price_list:
        raise SetupError("Name a grader with --grader: these answers are from a private model.")
    store.check_writable(Path(arguments.output))

    protocol, models = protocol_for(settings), Models(settings)
    info = saved.run.model_copy(deep=True, update={"protocol": settings.protocol})
    info.graders = ready_graders(models, settings)
    cases: list[Case] = [*(GradingCase(record, protocol) for record in answered), *episodes]
    checks_of: dict[str, Sequence[Case]] = {}
    if answered:
        info.hashes[GRADER_PROMPT_HASH] = protocol.grader_prompt_hash
        checks_of["convergence"] = check_cases(protocol) if settings.grader_check else []
    if episodes:
        info.also_graded["actions"] = grading.who_reads(models)
        checks_of["actions"] = grading_cases.check_cases() if settings.grader_check else []
    checks = [case for of_kind in checks_of.values() for case in of_kind]
    plan = RunPlan(
        info=info,
        records=blanks(cases),
        checks={kind: blanks(of_kind) for kind, of_kind in checks_of.items()},
        prompt_hashes={},
    )
    purpose = digest([each.answer for each in answered] + [each.pin for each in episodes])
    run = Run(settings, plan, home_in(Path.cwd()), purpose)
    show(terminal.header(("grader", grader) for grader in info.graders))
    show(map(Line, run.header_lines))

    results = run_cases([*checks, *cases], models, run.spending)
    for record in results[: len(checks)]:
        run.records.arrive_for_check(record)
    graded = {record.key: record for record in results[len(checks) :]}
    report = run.evidence()
    info.reused = saved.run.reused  # the answers are as old as they were
    report.items = report.as_gates_see([graded.get(each.key, each) for each in saved.planned])
    report.transcripts = saved.transcripts
    report.failed_tests, report.failures = saved.failed_tests, saved.failures
    report.gates = saved.own_gates
    code = save_unjudged(report, arguments.output)
    run.close(report)
    return code


def _settings(arguments: Namespace, saved: Report) -> Settings:
    flags, variables, file = option_sources(arguments)
    file["protocol"] = RawValue([saved.run.protocol], "the report's protocol")
    settings = sources.resolve(flags, variables, file)
    if (settings.protocol == "reference") != (saved.run.protocol == "reference"):
        raise SetupError("The reference protocol prompts the model too, so run the model again.")
    return settings
