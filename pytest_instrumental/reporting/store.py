"""Reports on disk."""

import contextlib
import json
import os
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from pytest_instrumental.errors import SetupError
from pytest_instrumental.reporting import integrity
from pytest_instrumental.reporting.schema import SCHEMA_VERSION, Report
from pytest_instrumental.text.escaping import one_line


def check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise SetupError(f"Cannot write {path}: it is a folder.")
        if not is_stream(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from None


def is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which must be written to and not replaced."""
    return path.exists() and not path.is_file()


def write_atomically(path: Path, pieces: Iterable[bytes]) -> None:
    """A reader sees the old file or the new one, never a part."""
    check_writable(path)
    draft = path.resolve().with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with (path if is_stream(path) else draft).open("wb") as file:
            file.writelines(pieces)
        if not is_stream(path):
            draft.replace(path.resolve())
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from None


def as_json(report: Report) -> Iterator[bytes]:
    """An item at a time, as the whole would take several times its size in memory."""
    report.evidence_hash = integrity.evidence_hash(report)
    shell = TypeAdapter(Report).dump_json(report.model_copy(update={"items": []}), indent=1)
    before, opening, after = shell.partition(b'\n "items": [')
    yield before + opening
    for number, record in enumerate(report.items):
        text = b"\n" + record.model_dump_json(indent=1).encode()
        yield (b"," if number else b"") + text.replace(b"\n", b"\n  ")
    yield b"\n " + after if report.items else after


def load_evidence(path: str) -> Report:
    """For judging it afresh. Its reviews count only if --reviews names them again."""
    return require_answers(load_unaltered(path), path).unreviewed()


def require_answers(report: Report, path: str) -> Report:
    if report.only_a_baseline:
        raise SetupError(f"{path} is a baseline, which holds no evidence. Give the full report.")
    return report


def load_unaltered(path: str) -> Report:
    """For whatever leads to a verdict."""
    report = load(path)
    if not integrity.is_unaltered(report):
        raise SetupError(
            f"{path} was changed after it was written: its items are not the ones that the run "
            "recorded. Use the original, or run again."
        )
    return report


def load(path: str | os.PathLike[str]) -> Report:
    try:
        document = json.loads(Path(path).expanduser().read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{path} is not a JSON report: {one_line(str(error))}.") from None
    version = document.get("schema_version") if isinstance(document, dict) else None
    if not isinstance(version, int):
        raise SetupError(f"{path} is not a report: it has no schema_version.")
    if version > SCHEMA_VERSION:
        raise SetupError(f"{path} is from a newer pytest-instrumental. Upgrade to read it.")
    if version == 1:  # format 2 only adds causes and fields
        document["schema_version"] = 2
    try:
        return Report.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = one_line(".".join(map(str, first["loc"])))
        raise SetupError(
            f"{path} is a damaged report: {place}: {one_line(first['msg'])}."
        ) from None
