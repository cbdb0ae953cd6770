"""Reads action scenarios. A user's are proved playable before any call is made."""

import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pytest_instrumental.actions.mistakes import Mistake
from pytest_instrumental.actions.playable import Heading, Playable
from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.actions.tools import built_in_tools
from pytest_instrumental.actions.variables import with_variables_filled
from pytest_instrumental.engine.kind import require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import files_in, parse_yaml, read_text
from pytest_instrumental.hashing import digest
from pytest_instrumental.text.names import suggest

BUNDLED = {name: Path(__file__).parent / "scenarios" / name for name in ("basic", "hard")}


def load(suites: Sequence[str], seeds: int, notes: list[str] | None = None) -> list[Playable]:
    """Each scenario at each seed."""
    playables: list[Playable] = []
    places: dict[str, str] = {}
    files = _files(suites)
    for suite, file in files:
        text = read_text(file, notes)
        if suite in BUNDLED:
            found = [(str(file), partial(_bundled, text, suite))]
        else:
            found = [
                (where, partial(_proved, each, suite)) for where, each in _documents(text, file)
            ]
        require_a_sane_size(max(len(files), len(places) + len(found)) * seeds, "--epochs")
        for where, at_seed in found:
            try:
                playables += map(at_seed, range(seeds))
            except Mistake as mistake:
                raise SetupError(f"{where}: {mistake}") from None
            name = playables[-1].heading.id
            if places.setdefault(name, where) != where:
                raise SetupError(f"{where}: id: duplicate '{name}', first used in {places[name]}.")
    return playables


def _files(suites: Sequence[str]) -> list[tuple[str, Path]]:
    """Each with its suite. A file that two suites hold is read once."""
    found: dict[Path, tuple[str, Path]] = {}
    for suite in suites:
        for file in files_in(BUNDLED.get(suite) or Path(suite).expanduser(), (".yaml", ".yml")):
            found.setdefault(file.resolve(), (suite, file))
    return list(found.values())


def _documents(text: str, file: Path) -> list[tuple[str, Any]]:
    """Each after its place."""
    if not (documents := parse_yaml(text, str(file))):
        raise SetupError(f"{file} is empty.")
    if len(documents) == 1:
        return [(str(file), documents[0])]
    return [(f"{file}, scenario {number}", each) for number, each in enumerate(documents, 1)]


def _proved(document: Any, suite: str, seed: int) -> Playable:
    scenario = _scenario(document, seed)
    # Defaults are left out, so that a field added in a later release changes no hash.
    content = scenario.model_dump_json(exclude={"id", "family", "shortcut"}, exclude_defaults=True)
    heading = Heading(scenario.id, scenario.family, digest(content, built_in_tools()))
    playable = Playable(heading, lambda: scenario, seed, suite)
    playable.prove()
    return playable


def _bundled(text: str, suite: str, seed: int) -> Playable:
    """Every run collects these, so they are not parsed until they are played. Tests prove them."""
    fields = dict(re.findall(r"^(id|family): (.+)$", text, re.M))
    heading = Heading(fields["id"], fields["family"], digest(text, built_in_tools()))
    return Playable(heading, lambda: _scenario(_parsed_once(text), seed), seed, suite)


@cache
def _parsed_once(text: str) -> Any:
    [document] = parse_yaml(text, "a bundled scenario", is_ours=True)
    return document


def _scenario(document: Any, seed: int) -> ActionScenario:
    if not isinstance(document, dict):
        raise Mistake("", "expected a scenario, with fields such as id and task.")
    try:
        return ActionScenario.model_validate(with_variables_filled(document, seed))
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        problem = f"{first['msg'].removeprefix('Value error, ')}."
        if first["type"] == "extra_forbidden":
            known = ActionScenario.model_fields if len(first["loc"]) == 1 else ()
            problem = f"no such field. {suggest(str(first['loc'][0]), known)}"
        raise Mistake(".".join(map(str, first["loc"])), problem) from None
