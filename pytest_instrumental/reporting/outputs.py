"""The files that a finished run leaves."""

import os
from collections.abc import Iterable
from pathlib import Path

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.home import HOME, LATEST, PREVIOUS, home_in
from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.markdown_summary import as_markdown
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.settings.table import Settings


def write_job_summary(report: Report) -> list[str]:
    """Under GitHub Actions. Returns what went wrong."""
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(as_markdown(report))
        except OSError as error:
            return [f"Cannot write the job summary: {error.strerror}."]
    return []


def check_paths(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise unless each output can be written, and is no other output or input."""
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken and not store.is_stream(path):
            raise SetupError(f"Cannot write {path}: another option names that file too.")
        taken.add(path.resolve())
        store.check_writable(path)


def _require_another_file(baseline: Path, outputs: Iterable[Path]) -> None:
    """`outputs` are files and folders."""
    if any(baseline.resolve().is_relative_to(path.resolve()) for path in outputs):
        raise SetupError(
            f"The baseline {baseline} is a file that this run writes, so a run that failed would "
            "become the next one's baseline. Copy it to another name, and give that to --baseline."
        )


class Outputs:
    """Made before anything is spent, so that a path that cannot be written is found in time."""

    def __init__(self, settings: Settings, folder: Path, junit: str | None) -> None:
        self._folder = folder
        self._json = self._path(settings.eval_report)
        self._page = self._path(settings.eval_html)
        asked_for = [path for path in (self._json, self._page, self._path(junit)) if path]
        if baseline := self._path(settings.limits.baseline):
            ours = [folder / HOME / LATEST, folder / HOME / PREVIOUS]
            _require_another_file(baseline, [*asked_for, *ours])
        inputs = map(self._path, (*settings.suite, *settings.action_suite, settings.limits.reviews))
        check_paths(asked_for, [path for path in inputs if path])
        self.home = home_in(folder)
        self.written: dict[str, str] = {}
        self.errors: list[str] = []
        self.complete = True

    def _path(self, typed: str | None) -> Path | None:
        return self._folder / Path(typed).expanduser() if typed else None

    def write(self, report: Report) -> None:
        self._write("Report", self.home / LATEST, store.as_json(report), asked_for=False)
        if self._json:
            self._write("Report", self._json, store.as_json(report))
        if self._page:
            from pytest_instrumental.reporting.page import as_html

            self._write("Page", self._page, as_html(report))
        self.errors += write_job_summary(report)

    def _write(
        self, title: str, path: Path, pieces: Iterable[bytes], asked_for: bool = True
    ) -> None:
        try:
            store.write_atomically(path, pieces)
        except SetupError as error:
            self.errors.append(str(error))
            if asked_for:
                self.complete = False
        else:
            inside = path.is_relative_to(self._folder)
            self.written[title] = os.fspath(path.relative_to(self._folder) if inside else path)
