"""Applies a team's corrections and waivers to records."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from pytest_instrumental.results.records import Record
from pytest_instrumental.results.reviews import Review, Waiver


class Reviewer:
    """Shows records to the reviews that name them, and keeps account of what came of each.

    A review names an item or its scenario, alone or after its kind, as in `actions/seed-vault`.
    `planned` has all the run's records, or their blanks.
    """

    def __init__(self, reviews: Sequence[Review], planned: Sequence[Record]) -> None:
        self._today = datetime.now(UTC).date()
        self._reviews = [review.model_copy(deep=True) for review in reviews]
        self._by_name: defaultdict[str, list[Review]] = defaultdict(list)
        kinds_by_name = defaultdict(set)
        for record in planned if reviews else ():
            for name in _names(record):
                kinds_by_name[name].add(record.kind)
        for review in self._reviews:
            kinds = sorted(kinds_by_name[review.id])
            if not kinds:
                review.why_unused = "this run has no such scenario"
            elif review.waive_until and review.waive_until < self._today:
                review.why_unused = f"it ended on {review.waive_until}"
            elif review.waive_until and len(kinds) > 1:
                review.why_unused = f"several evals have that id: write {kinds[0]}/{review.id}"
            else:
                self._by_name[review.id].append(review)

    def reviewed(self, record: Record) -> Record:
        if not self._by_name:
            return record
        reviews = [review for name in _names(record) for review in self._by_name.get(name, ())]
        record = _corrected(record, [review for review in reviews if review.outcome])
        return _waived(record, [review for review in reviews if review.waive_until])

    def account(self) -> list[Review]:
        """Each review, once all records have been shown."""
        for review in self._reviews:
            if review.applied_to:
                review.why_unused = ""
        return self._reviews


def _names(record: Record) -> list[str]:
    names = record.id, record.origin, record.key, f"{record.kind}/{record.origin}"
    return list(dict.fromkeys(names))


def _corrected(record: Record, corrections: Sequence[Review]) -> Record:
    candidates = []
    for review in corrections:
        assert review.outcome
        if why := _why_not(record, review.answer, review.outcome):
            # Of a scenario's samples, the one with that answer has the best reason.
            if record.answer_hash == review.answer or not review.why_unused:
                review.why_unused = why
        else:
            review.why_unused = "another review of that answer outranks it"
            candidates.append((record.corrected(review.outcome, review.by, review.reason), review))
    if not candidates:
        return record
    # Where reviewers disagree, the one who flags it wins.
    record, review = max(candidates, key=lambda candidate: candidate[0].flagged)
    review.applied_to.append(record.key)
    return record


def _why_not(record: Record, answer_hash: str | None, outcome: str) -> str | None:
    if not record.answer_hash:
        return "it has no graded answer in this run"
    if record.answer_hash != answer_hash:
        return "the answer is no longer the one that was read"
    if outcome not in record.verdicts:
        return f"its outcomes are {' and '.join(record.verdicts)}"
    return record.why_not_correctable(outcome)


def _waived(record: Record, waivers: Sequence[Review]) -> Record:
    """A sample with no score stays missing: a waiver accepts a result, not the lack of one."""
    for review in waivers:
        assert review.waive_until
        if record.counts_against:
            waiver = Waiver(by=review.by, reason=review.reason, until=review.waive_until)
            record = record.model_copy(update={"waiver": waiver})
            review.applied_to.append(record.key)
        elif record.waiver:
            review.why_unused = "another waiver covers it"
        elif record.score is None:
            review.why_unused = "it has no score in this run, and missing samples are not waived"
        elif not review.why_unused:
            review.why_unused = "it is not flagged in this run"
    return record
