"""Which earlier run, if any, `--resume` continues."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from filelock import Timeout

from pytest_instrumental.engine.events import StoredCall
from pytest_instrumental.errors import SetupError
from pytest_instrumental.run.journal import FORMAT, Contents, Journal, journals_in


class Work(NamedTuple):
    """What a journal is kept for."""

    match: str  # a hash of who is asked and why, which is part of the journal's name
    model: str  # for people who list the journals
    texts: Mapping[str, str]  # hashes of the suites and the prompts
    keys: set[str]  # the samples to be run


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
    opened.journal.note_planned(work.keys)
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
        texts = contents.header.get("texts", {})
        if any(work.texts.get(name, value) != value for name, value in texts.items()):
            continue
        if work.keys <= contents.planned or work.keys & contents.missing:
            return path, contents
    raise _CannotResume("no earlier run matches this model, revision, endpoint and suite")


def _require_resumable(path: Path, contents: Contents, work: Work) -> None:
    if contents.header.get("journal", FORMAT) > FORMAT:
        raise SetupError(f"{path} is from a newer pytest-instrumental. Upgrade to resume.")
    if not contents.missing & work.keys:
        raise _CannotResume("the newest matching run has passed or has no work missing")
