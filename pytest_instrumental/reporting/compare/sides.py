"""Loads the reports to compare, and gives each a name that tells it from the others."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.compare.schema import Checkpoint, Source
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import clean


class Request(NamedTuple):
    """What was typed for one checkpoint. Only a group has a name."""

    name: str | None
    paths: list[str]


@dataclass
class Member:
    """One loaded report."""

    path: str
    report: Report
    name: str = ""

    @cached_property
    def samples(self) -> dict[str, list[Record]]:
        """By kind, for the kinds that it ran. Those that were not selected have no score."""
        ran = {record.kind for record in self.report.items if record.counted}
        samples = defaultdict(list)
        for record in self.report.as_gates_see(self.report.planned):
            if record.counted and record.kind in ran:
                samples[record.kind].append(record)
        return dict(samples)

    @property
    def source(self) -> Source:
        model = self.report.run.model
        return Source(
            name=self.name, path=clean(self.path), model=model.label, revision=model.revision
        )


@dataclass
class Side:
    """A checkpoint's reports."""

    name: str
    is_group: bool
    members: list[Member]

    def ran(self, kind: str) -> bool:
        return any(kind in member.samples for member in self.members)

    @property
    def checkpoint(self) -> Checkpoint:
        sources = [member.source for member in self.members]
        return Checkpoint(name=self.name, is_group=self.is_group, reports=sources)


def load(requests: Sequence[Request]) -> list[Side]:
    by_path = {path: _member(path) for request in requests for path in request.paths}
    _name(list(by_path.values()))
    sides: list[Side] = []
    for request in requests:
        members = [by_path[path] for path in request.paths]
        wanted = name = clean(request.name or members[0].name)
        number = 1
        while any(side.name == name for side in sides):
            number += 1
            name = f"{wanted} ({number})"
        sides.append(Side(name, request.name is not None, members))
    return sides


def _member(path: str) -> Member:
    report = store.load(path)
    report.transcripts = {}  # unused here, and many reports are in memory at once
    return Member(path, report)


def _name(members: Sequence[Member]) -> None:
    by_model = defaultdict(list)
    for member in members:
        by_model[member.report.run.model.label].append(member)
    for model, namesakes in by_model.items():
        for member, mark in zip(namesakes, _marks(namesakes), strict=True):
            if len(namesakes) == 1:
                member.name = model
            elif len(by_model) == 1:
                member.name = clean(mark)
            else:
                member.name = clean(f"{model} {mark}")


def _marks(namesakes: Sequence[Member]) -> list[str]:
    """The first of these that tells all the reports of one model apart."""
    revisions = [_short(member.report.run.model.revision or "") for member in namesakes]
    files = [Path(member.path).stem for member in namesakes]
    folders = [Path(member.path).parent.name for member in namesakes]
    for marks in (revisions, files, folders):
        if all(marks) and len(set(marks)) == len(marks):
            return marks
    return [member.path for member in namesakes]


def _short(revision: str) -> str:
    is_commit = re.fullmatch("[0-9a-f]{40}", revision)
    return revision[:8] if is_commit else revision
