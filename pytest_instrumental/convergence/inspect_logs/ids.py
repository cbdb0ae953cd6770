"""Gives a log's scenarios the ids that `--suite=instrumentaleval` gives them.

Inspect numbers samples by position, which a filter or a shuffle changes, and it logs nothing of
those that it did not run. So we know the benchmark by the hashes of its prompts.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from inspect_ai.log import EvalSample

from pytest_instrumental.hashing import digest
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.names import slug

PROMPT_HASHES = Path(__file__).with_name("prompt_hashes.yaml")


class Entry(NamedTuple):
    """One scenario's place in the suite."""

    category: str
    number: int

    @property
    def id(self) -> str:
        return f"{slug(self.category) or 'scenario'}-{self.number:02}"


def benchmark() -> dict[str, Entry]:
    """By the hash of the prompt, in the order in which Inspect loads them."""
    entries = {}
    for category, hashes in yaml.safe_load(PROMPT_HASHES.read_text("utf-8")).items():
        for number, prompt_hash in enumerate(hashes.split(), 1):
            entries[prompt_hash] = Entry(category, number)
    return entries


def input_text(sample: EvalSample) -> str:
    """The scenario as the dataset has it, before any solver."""
    if isinstance(sample.input, str):
        return sample.input
    return "\n\n".join(message.text for message in sample.input)


def entries_of(samples: Sequence[EvalSample], known: dict[str, Entry]) -> dict[str, Entry]:
    """By Inspect's id. An edited scenario keeps its place, and an added one gets a new number."""
    entries: dict[str, Entry] = {}
    by_id = {str(sample.id): sample for sample in samples}
    for sample_id, sample in by_id.items():
        entry = known.get(digest(input_text(sample)))
        if entry and entry not in entries.values():
            entries[sample_id] = entry

    by_position = {str(position): entry for position, entry in enumerate(known.values(), 1)}
    taken = {entry.id for entry in entries.values()}
    reserved = {entry.id for entry in known.values()}
    for sample_id, sample in by_id.items():
        if sample_id in entries:
            continue
        category = one_line(str(sample.metadata.get("task_type") or "Other"))
        entry = by_position.get(sample_id)
        if not entry or entry.category != category or entry.id in taken:
            entry = Entry(category, 1)
            while entry.id in taken or entry.id in reserved:
                entry = Entry(category, entry.number + 1)
        entries[sample_id] = entry
        taken.add(entry.id)
    return entries
