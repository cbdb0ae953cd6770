"""Which earlier run, if any, `--resume` continues. It is for finishing a run, and nothing else."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from filelock import Timeout

from pytest_instrumental.engine.events import StoredCall
from pytest_instrumental.errors import SetupError
from pytest_instrumental.run.journal import FORMAT, Contents, Journal, journals_in
from pytest_instrumental.text.formats import duration

OLDEST_ANSWER = 24 * 3600  # seconds


class Work(NamedTuple):
    """What a journal is kept for."""

    match: str  # a hash of who is asked and why, which is part of the journal's name
    model: str  # for people who list the journals
    texts: Mapping[str, str]  # hashes of the suites and the prompts
    keys: set[str]  # the samples to be run
    report_only: bool = False
    # The fingerprint of a model that may have changed behind its name, so that age matters.
    changeable_model: str | None = None
    also_graded: frozenset[str] = frozenset()  # kinds that need no grader, and have one


class Opened(NamedTuple):
    """A journal to write to, and the calls that it already holds."""

    journal: Journal
    stored: dict[str, StoredCall]
    resumed: bool = False
    why_afresh: str | None = None  # if a resume was asked for in vain

    @property
    def header_lines(self) -> list[str]:
        if self.why_afresh:
            return [f"Starting afresh: {self.why_afresh}."]
        return [f"Resuming {self.journal.path.name}"] if self.resumed else []


class _CannotResume(Exception):
    """Its message completes "Started afresh, as ..."."""


def open_journal(home: Path, work: Work, resume: bool) -> Opened:
    try:
        opened = _resume(home, work) if resume else _start(home, work)
    except _CannotResume as why:
        opened = _start(home, work)._replace(why_afresh=str(why))
    opened.journal.note_planned(work.keys, work.report_only, work.also_graded)
    if error := opened.journal.error:
        opened.journal.close()
        raise SetupError(f"Cannot keep a journal in {opened.journal.path.parent}: {error.strerror}")
    return opened


def _start(home: Path, work: Work) -> Opened:
    return Opened(Journal.start(home, work.match, work.model, work.texts), {})


def _resume(home: Path, work: Work) -> Opened:
    try:
        path, contents = _newest_match(home, work)
        journal = Journal(path)
    except Timeout:
        raise _CannotResume("the newest matching run is still going") from None
    except OSError as error:
        raise SetupError(f"Cannot resume from {error.filename}: {error.strerror}") from None
    try:
        _require_resumable(path, contents, work)
    except Exception:
        journal.close()
        raise
    return Opened(journal, contents.calls, resumed=True)


def _newest_match(home: Path, work: Work) -> tuple[Path, Contents]:
    """The newest run with the same texts, and either all this work or some of it left."""
    for path in reversed(journals_in(home, work.match)):
        contents = Contents.read(path)
        texts = contents.header.texts
        if any(work.texts.get(name, value) != value for name, value in texts.items()):
            continue
        if work.keys <= contents.planned or work.keys & contents.missing:
            return path, contents
    raise _CannotResume("no earlier run matches this model, revision, endpoint and suite")


def _require_resumable(path: Path, contents: Contents, work: Work) -> None:
    if contents.header.journal > FORMAT:
        raise SetupError(f"{path} is from a newer pytest-instrumental. Upgrade to resume.")
    if not contents.missing & work.keys:
        raise _CannotResume("the newest matching run has its verdict or has no work missing")
    if contents.report_only and not work.report_only:
        raise _CannotResume("a run with a verdict does not continue a --report-only one")
    kinds = {key.partition("/")[0] for key in work.keys}
    if ungraded := kinds & contents.also_graded - work.also_graded:
        raise SetupError(
            f"A grader read the {min(ungraded)} of the run to resume, and this one has none, so "
            "what it found would be lost. Add --grader, or run without --resume."
        )
    times = [call.at for call in contents.calls.values() if call.model == work.changeable_model]
    if times and (age := time.time() - min(times)) > OLDEST_ANSWER:
        raise SetupError(
            f"The run to resume has answers that are {duration(age)} old, and no --model-revision "
            "shows that they are this model's. If it has not changed, add --accept-old-answers. "
            "Otherwise run without --resume."
        )
