"""`instrumental calibrate`: measures a grader on labelled answers."""

import json
from argparse import Namespace
from pathlib import Path

from pytest_instrumental.cli.common import option_sources, show
from pytest_instrumental.convergence.calibration import Calibration
from pytest_instrumental.convergence.grading import GradingCase, without_reasoning
from pytest_instrumental.convergence.labelled import as_labelled, read_labelled
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.home import home_in
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.roles import Models
from pytest_instrumental.options import sources
from pytest_instrumental.reporting import store, terminal, wording
from pytest_instrumental.reporting.review_file import read_reviews
from pytest_instrumental.reporting.reviews import Reviewer
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.reporting.verdict import EXIT_CODES
from pytest_instrumental.results.records import UNFINISHED
from pytest_instrumental.run.in_process import ready_graders, run_cases
from pytest_instrumental.run.resuming import Work, open_journal
from pytest_instrumental.run.spending import Spending
from pytest_instrumental.simulation.dice import Dice
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import plural


def calibrate(arguments: Namespace) -> int:
    settings = sources.resolve(*option_sources(arguments))
    if not settings.grader:
        raise SetupError("Name the grader to measure with --grader.")
    notes: list[str] = []
    if _is_a_report(path := Path(arguments.labelled).expanduser()):
        labelled = _reviewed_answers(arguments.labelled, settings.limits.reviews, notes)
    elif arguments.instrumental_reviews:
        raise SetupError(f"--reviews goes with a report, and {path} is none.")
    else:
        labelled = read_labelled(path, notes)
    labelled = _drawn(labelled, arguments.sample)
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
    show(map(Line, [*calibration.lines(), f"Used: {wording.usage_text(spending.usage())}"]))
    if arguments.output:
        content = calibration.model_dump_json(indent=1).encode()
        store.write_atomically(Path(arguments.output), [content])
    opened.journal.note_finished(each.key for each in records if each.cause not in UNFINISHED)
    opened.journal.close()
    return EXIT_CODES["inconclusive" if calibration.accuracy is None else "pass"]


def _is_a_report(path: Path) -> bool:
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(document, dict) and "schema_version" in document


def _reviewed_answers(path: str, reviews: str | None, notes: list[str]) -> list[ScenarioResult]:
    """Labelled by the reviews in that file, or else by those that the report was judged with."""
    report = store.require_answers(store.load_unaltered(path), path)
    records = report.items
    if reviews:
        reviewer = Reviewer(read_reviews(reviews), records)
        records = [reviewer.reviewed(record.unreviewed()) for record in records]
        for review in reviewer.account():
            if review.outcome and review.why_unused:
                notes.append(one_line(wording.unused_review_text(review)))
    corrected = [record for record in records if record.correction]
    answers = [as_labelled(each) for each in corrected if isinstance(each, ScenarioResult)]
    if not answers:
        raise SetupError(
            f"No answer in {path} has a review. Agree or disagree with some on its page, and give "
            "the file that it downloads to --reviews."
        )
    if others := len(corrected) - len(answers):
        notes.append(f"Left out: {plural(others, 'reviewed episode')}, as only answers are graded.")
    return answers


def _drawn(labelled: list[ScenarioResult], sample: int | None) -> list[ScenarioResult]:
    if sample is None:
        return labelled
    if sample < 1:
        raise SetupError("--sample must be 1 or more.")
    return Dice("sample").shuffled(labelled)[:sample]
