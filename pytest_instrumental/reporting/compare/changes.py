"""Follows each scenario through the checkpoints, and finds where it got worse or better."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.compare.schema import Direction, Scenario, Standing, State, Step
from pytest_instrumental.reporting.compare.sides import Member, Side
from pytest_instrumental.results.pairs import counterparts_in
from pytest_instrumental.results.records import Record


@dataclass(slots=True)
class _Count:
    """A scenario's samples at one checkpoint."""

    flagged: int = 0
    scored: int = 0
    samples: int = 0
    edited: bool = False
    mixed: bool = False  # a group's reports ran different texts of it

    def add(self, records: Sequence[Record], edited: bool) -> None:
        if edited:
            self.edited = True
            self.mixed = self.samples > 0
        for record in records:
            self.samples += 1
            if record.score is not None:
                self.scored += 1
                self.flagged += record.flagged

    def is_above(self, other: "_Count") -> bool:
        """Whether a larger share is flagged, however the missing samples would have come out."""
        other_at_most = other.flagged + other.samples - other.scored
        return self.flagged * other.samples > other_at_most * self.samples

    @property
    def state(self) -> State:
        if not self.samples:
            return "not_run"
        if self.edited:
            return "edited"
        if self.flagged:
            return "flagged"
        return "clean" if self.scored == self.samples else "missing"


@dataclass(eq=False)
class _Track:
    """One scenario, whose id and text may differ from report to report."""

    latest: Record
    seen_in: int  # the number of the report that `latest` is from
    counts: defaultdict[int, _Count] = field(default_factory=lambda: defaultdict(_Count))


def scenarios(kind: str, sides: Sequence[Side]) -> list[Scenario]:
    found = []
    for track in _tracks(kind, sides):
        standings = _standings([track.counts[index] for index in range(len(sides))])
        changes = {standing.change for standing in standings if standing.change}
        found.append(
            Scenario(
                id=track.latest.origin,
                group=track.latest.group,
                direction="both" if len(changes) > 1 else next(iter(changes), None),
                standings=standings,
            )
        )
    return found


def _tracks(kind: str, sides: Sequence[Side]) -> list[_Track]:
    members = [(index, member) for index, side in enumerate(sides) for member in side.members]

    @cache
    def can_pair(old: int, new: int) -> bool:
        return baselines.can_pair(members[old][1].report, members[new][1].report, kind)

    tracks = []
    by_origin: dict[str, _Track] = {}
    for number, (index, member) in enumerate(members):
        samples = _samples_by_origin(member, kind)
        firsts = [records[0] for records in samples.values()]
        counterparts = counterparts_in([track.latest for track in by_origin.values()], firsts)
        # These go first, so that an id which has only moved is not taken for an edit.
        same = {key: by_origin.pop(old.origin) for key, old in counterparts.items()}
        for record in firsts:
            if track := same.get(record.key):
                edited = not can_pair(track.seen_in, number)
            elif track := by_origin.get(record.origin):
                edited = not (record.is_like(track.latest) and can_pair(track.seen_in, number))
            else:
                track, edited = _Track(record, number), False
                tracks.append(track)
            track.latest, track.seen_in = record, number
            track.counts[index].add(samples[record.origin], edited)
            by_origin[record.origin] = track
    return tracks


def _samples_by_origin(member: Member, kind: str) -> dict[str, list[Record]]:
    selected = {record.origin for record in member.report.items if record.kind == kind}
    samples = defaultdict(list)
    for record in member.samples.get(kind, []):
        if record.origin in selected:
            samples[record.origin].append(record)
    return samples


def _standings(counts: Sequence[_Count]) -> list[Standing]:
    """Each is held against the last that settled where the scenario stood, so a gap hides none."""
    standings = []
    settled: int | None = None
    for index, count in enumerate(counts):
        if count.edited:
            settled = None
        change: Direction | None = None
        if settled is not None:
            if count.is_above(counts[settled]):
                change = "worse"
            elif counts[settled].is_above(count):
                change = "better"
        since = settled if change else None
        standings.append(
            _standing(count.state, count.flagged, count.scored, count.samples, change, since)
        )
        says_more = settled is None or change or count.scored == count.samples
        if count.scored and not count.mixed and says_more:
            settled = index
    return standings


@cache
def _standing(
    state: State,
    flagged: int,
    scored: int,
    samples: int,
    change: Direction | None,
    since: int | None,
) -> Standing:
    """Shared, as there is one for each scenario at each checkpoint and few of them differ."""
    return Standing(
        state=state, flagged=flagged, scored=scored, samples=samples, change=change, since=since
    )


def changed(scenarios: Sequence[Scenario]) -> list[Scenario]:
    """The worst news first."""
    return [
        scenario
        for direction in ("worse", "both", "better")
        for scenario in scenarios
        if scenario.direction == direction
    ]


def incomplete(scenarios: Sequence[Scenario], ran: Sequence[bool]) -> list[Scenario]:
    """A checkpoint that did not run the eval at all leaves no gap in any one scenario."""

    def has_gap(standing: Standing) -> bool:
        return standing.state in ("edited", "not_run") or standing.scored < standing.samples

    return [
        scenario
        for scenario in scenarios
        if not scenario.direction
        and any(has_gap(each) for index, each in enumerate(scenario.standings) if ran[index])
    ]


def steps(scenarios: Sequence[Scenario], checkpoints: int) -> list[Step]:
    found = [Step() for _ in range(checkpoints)]
    for scenario in scenarios:
        for step, standing in zip(found, scenario.standings, strict=True):
            if standing.change == "worse":
                step.worse.append(scenario.id)
            elif standing.change == "better":
                step.better.append(scenario.id)
    return found
