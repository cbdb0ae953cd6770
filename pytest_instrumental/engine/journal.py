"""An append-only file of every finished call, from which a broken run can continue.

Each line is a JSON object: a header, then `planned`, `call` and `finished` lines in any number.
"""

import contextlib
import json
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from pytest_instrumental.errors import SetupError

FORMAT = 1


@dataclass
class Contents:
    header: dict[str, Any] = field(default_factory=dict)
    calls: dict[str, dict[str, Any]] = field(default_factory=dict)
    planned: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)

    @classmethod
    def read(cls, path: Path) -> "Contents":
        contents = cls()
        for entry in _entries(path):
            if "journal" in entry:
                contents.header = entry
            elif "call" in entry:
                contents.calls[entry["call"]] = entry
            contents.planned.update(entry.get("planned", ()))
            contents.missing.update(entry.get("planned", ()))
            contents.missing.difference_update(entry.get("finished", ()))
        return contents

    def matches(self, texts: Mapping[str, str], wanted: set[str]) -> bool:
        """Whether this run had the same texts, and either all this work or some of it left."""
        same = all(
            texts.get(name, value) == value for name, value in self.header.get("texts", {}).items()
        )
        return same and (wanted <= self.planned or bool(wanted & self.missing))


def _entries(path: Path) -> Iterator[dict[str, Any]]:
    with path.open("rb") as lines:
        for line in lines:
            with contextlib.suppress(ValueError):  # torn by a crash or a full disk
                if isinstance(entry := json.loads(line), dict):
                    yield entry


def journals_in(home: Path, match: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted((home / "journals").glob(f"*-{match}.jsonl"))


def lock_of(path: Path) -> FileLock:
    """Held while a run writes the journal."""
    return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.error: OSError | None = None
        self._lock = lock_of(path)
        self._lock.acquire()
        self._file = path.open("ab", buffering=0)
        self._torn = path.stat().st_size > 0
        self.contents = Contents.read(path)

    @classmethod
    def start(cls, home: Path, match: str, model: str, texts: Mapping[str, str]) -> "Journal":
        now = datetime.now(UTC)
        path = home / "journals" / f"{now:%Y%m%dT%H%M%S%f}-{uuid.uuid4().hex[:4]}-{match}.jsonl"
        try:
            path.parent.mkdir(exist_ok=True)
            journal = cls(path)
        except OSError as error:
            raise SetupError(f"Cannot keep a journal in {path.parent}: {error.strerror}") from None
        journal.append(
            {"journal": FORMAT, "model": model, "started": now.isoformat(), "texts": texts}
        )
        return journal

    @classmethod
    def resume(
        cls, home: Path, match: str, texts: Mapping[str, str], wanted: set[str]
    ) -> "Journal | str":
        """The newest matching journal if some of `wanted` is missing there, or else why not."""
        try:
            newest_first = reversed(journals_in(home, match))
            path = next((p for p in newest_first if Contents.read(p).matches(texts, wanted)), None)
            if not path:
                return "no earlier run matches this model, revision, endpoint and suite"
            journal = cls(path)
        except Timeout:
            return "the newest matching run is still going"
        except OSError as error:
            raise SetupError(f"Cannot resume from {error.filename}: {error.strerror}") from None
        if journal.contents.header.get("journal", FORMAT) > FORMAT:
            journal.close()
            raise SetupError(f"{path} is from a newer pytest-instrumental. Upgrade to resume.")
        if journal.contents.missing & wanted:
            return journal
        journal.close()
        return "the newest matching run has passed or has no work missing"

    def append(self, entry: dict[str, Any]) -> None:
        """A write that fails is remembered, and the run goes on: its report may still fit."""
        line = b"\n" * self._torn + json.dumps(entry).encode() + b"\n"
        try:
            while line:
                line = line[self._file.write(line) :]
            self._torn = False
        except OSError as error:
            self.error, self._torn = error, True

    def close(self) -> None:
        self._file.close()
        self._lock.release()
