"""What a reader must know before putting a difference down to the model."""

from collections.abc import Iterator, Sequence

from pytest_instrumental.reporting import baselines, integrity
from pytest_instrumental.reporting.compare.schema import Caution, Concern
from pytest_instrumental.reporting.compare.sides import Member, Side
from pytest_instrumental.reporting.differences import differences
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.pairs import counterparts_in
from pytest_instrumental.results.records import scored
from pytest_instrumental.text.escaping import clean
from pytest_instrumental.text.formats import plural


def cautions(sides: Sequence[Side]) -> list[Caution]:
    """Those that undo the whole comparison come first."""
    first = sides[0].members[0].report
    kinds = {kind for side in sides for member in side.members for kind in member.samples}
    found = []
    for side in sides:
        for member in side.members:
            who = f"{member.name} in {side.name}" if side.is_group else side.name
            for concern, text in _concerns(member, first, kinds, who):
                found.append(Caution(checkpoint=side.name, concern=concern, text=clean(text)))
    return sorted(found, key=lambda caution: caution.concern != "not_like_for_like")


def _concerns(
    member: Member, first: Report, kinds: set[str], who: str
) -> Iterator[tuple[Concern, str]]:
    report = member.report
    if not integrity.is_unaltered(report):
        yield "not_like_for_like", f"{who}: its file was edited after the run."
    if why := baselines.incomparable(report, first, member.path):
        yield "not_like_for_like", f"Not like for like: {who}: {why}"
    elif edited := _edited(report, first):
        yield "edited", f"{who}: the differences leave out {plural(edited, 'edited sample')}."
    if differing := differences(_at_revision_of(report, first), report):
        yield "settings", f"{who} was run otherwise than the first: {'; '.join(differing)}"
    if mix_up := report.run.model.mix_up:
        yield "model", f"{who}: {mix_up}."

    planned = [record for records in member.samples.values() for record in records]
    selected = len([record for record in report.items if record.counted])
    of_planned = f"of {len(planned):,} samples"
    if missing := selected - len(scored(planned)):
        yield "missing", f"{who}: {missing:,} {of_planned} are missing, and left out."
    if not_selected := len(planned) - selected:
        yield "not_selected", f"{who}: {not_selected:,} {of_planned} were not selected to run."
    if not_run := sorted(kinds - member.samples.keys()):
        yield "not_selected", f"{who} did not run {' or '.join(not_run)}."


def _edited(report: Report, first: Report) -> int:
    counterparts = counterparts_in(first.planned, report.planned)
    unmatched = {old.key for old in first.planned} - {old.key for old in counterparts.values()}
    return len(unmatched & {record.key for record in report.items} - counterparts.keys())


def _at_revision_of(report: Report, first: Report) -> Report:
    """A revision is what is being compared, and is listed with its checkpoint."""
    run = first.run.model_copy(deep=True)
    run.model.revision = report.run.model.revision
    return first.model_copy(update={"run": run})
