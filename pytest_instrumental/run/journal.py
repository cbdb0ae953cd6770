"""An append-only file of every finished call, from which a broken run can continue.

Each line is a JSON object: a header, then `planned`, `call` and `finished` lines in any number.
"""

import contextlib
import json
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from filelock import FileLock
from pydantic import TypeAdapter

from pytest_instrumental.engine.events import StoredCall
from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.messages import is_a_reply
from pytest_instrumental.results.data import Data

FORMAT = 2
# All that format 1 kept of a tool call which the server could not read.
_LOST_CALL_IN_FORMAT_1 = "(a tool call that could not be read)"
_YEAR_3000 = 32_503_680_000
_STORED_CALL = TypeAdapter(StoredCall)


class Header(Data):
    """A journal's first line."""

    journal: int = FORMAT
    model: str = ""
    started: str = ""
    texts: dict[str, str] = {}


class _Progress(Data):
    """A line that names samples. Each start of the run writes one, and so does each end."""

    planned: list[str] = []
    report_only: bool = False
    also_graded: list[str] = []
    finished: list[str] = []


@dataclass
class Contents:
    """What a journal says, once all its lines are added up."""

    header: Header = field(default_factory=Header)
    calls: dict[str, StoredCall] = field(default_factory=dict)
    planned: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)
    report_only: bool = False  # at any of its starts
    also_graded: set[str] = field(default_factory=set)  # likewise; see `RunInfo`

    @classmethod
    def read(cls, path: Path) -> Self:
        contents = cls()
        with path.open("rb") as lines:
            for line in lines:
                # Torn by a crash or a full disk, or damaged since.
                with contextlib.suppress(ValueError, RecursionError):
                    contents._add(json.loads(line))
        return contents

    def _add(self, entry: Any) -> None:
        match entry:
            case {"journal": _}:
                self.header = Header.model_validate(entry)
            case {"call": _}:
                self._add_call(_STORED_CALL.validate_python(entry))
            case _:
                progress = _Progress.model_validate(entry)
                self.planned.update(progress.planned)
                self.missing.update(progress.planned)
                self.missing.difference_update(progress.finished)
                self.report_only |= progress.report_only
                self.also_graded.update(progress.also_graded)

    def _add_call(self, call: StoredCall) -> None:
        if not (0 < call.at < _YEAR_3000 and is_a_reply(call.reply.message)):
            return
        if self.header.journal == 1 and call.reply.text == _LOST_CALL_IN_FORMAT_1:
            call.reply.lost_call = True
        self.calls[call.call] = call


def journals_in(home: Path, match: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted((home / "journals").glob(f"*-{match}.jsonl"))


def lock_of(path: Path) -> FileLock:
    """Held while a run writes the journal."""
    return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)


class Journal:
    """A journal that this process holds and writes. Raises filelock's `Timeout` if another does."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.error: OSError | None = None
        self._lock = lock_of(path)
        self._lock.acquire()
        self._file = path.open("ab", buffering=0)
        self._may_be_torn = path.stat().st_size > 0

    @classmethod
    def start(cls, home: Path, match: str, model: str, texts: Mapping[str, str]) -> Self:
        now = datetime.now(UTC)
        path = home / "journals" / f"{now:%Y%m%dT%H%M%S%f}-{uuid.uuid4().hex[:4]}-{match}.jsonl"
        try:
            path.parent.mkdir(exist_ok=True)
            journal = cls(path)
        except OSError as error:
            raise SetupError(f"Cannot keep a journal in {path.parent}: {error.strerror}") from None
        header = Header(model=model, started=now.isoformat(), texts=dict(texts))
        journal._append(header.model_dump())
        return journal

    def note_planned(self, keys: Iterable[str], report_only: bool, graded: Iterable[str]) -> None:
        start = {"planned": sorted(keys), "report_only": report_only, "also_graded": sorted(graded)}
        self._append(start)

    def note_call(self, call: StoredCall) -> None:
        self._append(_STORED_CALL.dump_python(call, exclude_defaults=True))

    def note_finished(self, keys: Iterable[str]) -> None:
        self._append({"finished": sorted(keys)})

    def _append(self, entry: dict[str, Any]) -> None:
        """A write that fails is remembered. The run pays for no more, but its report may fit."""
        line = json.dumps(entry).encode() + b"\n"
        if self._may_be_torn:
            line = b"\n" + line
        try:
            while line:
                written = self._file.write(line)
                line = line[written:]
        except OSError as error:
            self.error = error
        self._may_be_torn = bool(line)

    def close(self) -> None:
        self._file.close()
        self._lock.release()
