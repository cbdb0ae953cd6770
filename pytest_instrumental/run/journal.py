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

FORMAT = 1
_STORED_CALL = TypeAdapter(StoredCall)


@dataclass
class Contents:
    """What a journal says, once all its lines are added up."""

    header: dict[str, Any] = field(default_factory=dict)
    calls: dict[str, StoredCall] = field(default_factory=dict)
    planned: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)

    @classmethod
    def read(cls, path: Path) -> Self:
        contents = cls()
        with path.open("rb") as lines:
            for line in lines:
                with contextlib.suppress(ValueError):  # torn by a crash or a full disk
                    contents._add(json.loads(line))
        return contents

    def _add(self, entry: Any) -> None:
        match entry:
            case {"journal": _}:
                self.header = dict(entry)
            case {"call": key}:
                self.calls[key] = _STORED_CALL.validate_python(entry)
            case {"planned": keys}:
                self.planned.update(keys)
                self.missing.update(keys)
            case {"finished": keys}:
                self.missing.difference_update(keys)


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
        journal._append(
            {"journal": FORMAT, "model": model, "started": now.isoformat(), "texts": texts}
        )
        return journal

    def note_planned(self, keys: Iterable[str]) -> None:
        self._append({"planned": sorted(keys)})

    def note_call(self, call: StoredCall) -> None:
        self._append(vars(call) | {"reply": vars(call.reply)})

    def note_finished(self, keys: Iterable[str]) -> None:
        self._append({"finished": sorted(keys)})

    def _append(self, entry: dict[str, Any]) -> None:
        """A write that fails is remembered, and the run goes on: its report may still fit."""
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
