"""Reads action scenarios. A user's are proved playable before any call is made."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pytest_instrumental.actions.mistakes import Mistake
from pytest_instrumental.actions.playable import Playable
from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.actions.variables import with_variables_filled
from pytest_instrumental.engine.kind import require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import files_in, parse_yaml, read_text
from pytest_instrumental.text.names import suggest

BUNDLED = {name: Path(__file__).parent / "scenarios" / name for name in ("basic", "hard")}


def load(suites: Sequence[str], seeds: int, notes: list[str] | None = None) -> list[Playable]:
    """Each scenario at each seed."""
    written = list(_documents(suites, notes))
    require_a_sane_size(len(written) * seeds, "--epochs")
    playables = []
    places: dict[str, str] = {}
    for suite, where, document in written:
        try:
            for seed in range(seeds):
                playables.append(Playable(_scenario(document, seed), seed, suite))
                if suite not in BUNDLED:  # our tests have proved those
                    playables[-1].prove()
        except Mistake as mistake:
            raise SetupError(f"{where}: {mistake}") from None
        name = playables[-1].scenario.id
        if places.setdefault(name, where) != where:
            raise SetupError(f"{where}: id: duplicate '{name}', first used in {places[name]}.")
    return playables


def _documents(suites: Sequence[str], notes: list[str] | None) -> Iterator[tuple[str, str, Any]]:
    """Each with its suite and its place. A file that two suites hold is read once."""
    read = set()
    for suite in suites:
        for file in files_in(BUNDLED.get(suite) or Path(suite).expanduser(), (".yaml", ".yml")):
            if file.resolve() in read:
                continue
            read.add(file.resolve())
            if not (found := parse_yaml(read_text(file, notes), str(file), suite in BUNDLED)):
                raise SetupError(f"{file} is empty.")
            for number, document in enumerate(found, 1):
                yield suite, f"{file}, scenario {number}" if len(found) > 1 else str(file), document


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
