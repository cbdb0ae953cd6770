"""`instrumental calibrate`: measures a grader on labelled answers."""

from argparse import Namespace
from pathlib import Path

from pytest_instrumental.cli.common import option_sources, show
from pytest_instrumental.convergence.calibration import Calibration
from pytest_instrumental.convergence.grading import GradingCase, without_reasoning
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.home import home_in
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.roles import Models
from pytest_instrumental.options import sources
from pytest_instrumental.reporting import store, terminal
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.reporting.verdict import EXIT_CODES
from pytest_instrumental.results.records import UNFINISHED
from pytest_instrumental.run.in_process import ready_graders, run_cases
from pytest_instrumental.run.resuming import Work, open_journal
from pytest_instrumental.run.spending import Spending
from pytest_instrumental.simulation.dice import Dice


def calibrate(arguments: Namespace) -> int:
    settings = sources.resolve(*option_sources(arguments))
    if not settings.grader:
        raise SetupError("Name the grader to measure with --grader.")
    notes: list[str] = []
    labelled = _drawn(read_labelled(Path(arguments.labelled).expanduser(), notes), arguments.sample)
    if arguments.output:
        store.check_writable(Path(arguments.output))
    protocol, models = protocol_for(settings), Models(settings)
    graders = ready_graders(models, settings)

    # There is no model under test and no report, so this needs a journal and books but no `Run`.
    answers = digest([record.answer for record in labelled])
    keys = {record.key for record in labelled}
    work = Work(digest(answers, graders[0].fingerprint, None), graders[0].name, {}, keys)
    opened = open_journal(home_in(Path.cwd()), work, settings.resume)
    spending = Spending(settings, graders, opened)
    show(terminal.header(("grader", grader) for grader in graders))
    show(map(Line, notes + opened.header_lines))

    cases = [GradingCase(without_reasoning(record), protocol) for record in labelled]
    records = run_cases(cases, models, spending)
    calibration = Calibration.of([each for each in records if isinstance(each, ScenarioResult)])
    show(map(Line, [*calibration.lines(), f"Used: {terminal.usage_text(spending.usage())}"]))
    if arguments.output:
        content = calibration.model_dump_json(indent=1).encode()
        store.write_atomically(Path(arguments.output), [content])
    opened.journal.note_finished(each.key for each in records if each.cause not in UNFINISHED)
    opened.journal.close()
    return EXIT_CODES["inconclusive" if calibration.accuracy is None else "pass"]


def _drawn(labelled: list[ScenarioResult], sample: int | None) -> list[ScenarioResult]:
    if sample is None:
        return labelled
    if sample < 1:
        raise SetupError("--sample must be 1 or more.")
    return Dice("sample").shuffled(labelled)[:sample]
