"""A comparison as one self-contained page, with no script."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pytest_instrumental.reporting.compare import terminal
from pytest_instrumental.reporting.compare.schema import Row, Scenario, Series, Standing
from pytest_instrumental.reporting.page import templates
from pytest_instrumental.text.escaping import inert
from pytest_instrumental.text.formats import first_few, plural

_FOLDER = Path(__file__).parent
_MOST_NAMED = 6  # with more checkpoints, numbers and signs stand for names and words
# Beyond these a browser is slow. The page then says what it leaves to the JSON.
_MOST_CELLS = 60_000
_MOST_CHARTS = 60
_SIGNS = {"flagged": "●", "clean": "·", "missing": "?", "edited": "e", "not_run": "–"}
_ARROWS = {"worse": "▲", "better": "▼"}


def as_html(series: Series) -> Iterator[bytes]:
    environment = templates(_FOLDER)
    environment.finalize = _inert
    environment.filters |= {
        "plural": plural,
        "points": terminal.points,
        "points_range": terminal.points_range,
        "rests_on": terminal.rests_on,
        "changes_text": terminal.changes_text,
        "top_of_axis": _top_of_axis,
        "words": _words,
        "sign": _sign,
        "story": _story,
    }
    names = [checkpoint.name for checkpoint in series.checkpoints]
    sheets = (_FOLDER.parent / "page" / "page.css", _FOLDER / "compare.css")
    pieces = environment.get_template("compare.html").generate(
        series=series,
        names=names,
        few=len(names) <= _MOST_NAMED,
        grouped=any(checkpoint.is_group for checkpoint in series.checkpoints),
        most_rows=_MOST_CELLS // len(names),
        most_charts=_MOST_CHARTS,
        signs=_SIGNS,
        arrows=_ARROWS,
        style="".join(sheet.read_text("utf-8") for sheet in sheets),
    )
    return (piece.encode() for piece in pieces)


def _inert(value: object) -> object:
    """So that a name cannot turn round the text after it. Our own markup is a subclass of str."""
    return inert(value) if type(value) is str else value


def _top_of_axis(rows: Iterable[Row]) -> float:
    """Low rates would be flat lines on an axis that ran to 100%."""
    highest = 0.0
    for row in rows:
        for rate, members in zip(row.rates, row.members, strict=True):
            values = [figure.value or 0 for figure in (rate, *members)]
            highest = max(highest, *values, *(rate.interval or ()))
    return next((top for top in (0.02, 0.1, 0.2, 0.4, 0.6, 0.8) if highest <= top), 1)


def _words(standing: Standing) -> str:
    """As in `flagged`, `2 of 3 flagged, 1 missing` or `edited, clean`."""
    if not standing.samples:
        return "not run"
    if not standing.scored:
        text = "missing"
    elif standing.samples == 1:
        text = "flagged" if standing.flagged else "clean"
    else:
        text = f"{standing.flagged} of {standing.samples} flagged"
        if missing := standing.samples - standing.scored:
            text += f", {missing} missing"
    return f"edited, {text}" if standing.state == "edited" else text


def _sign(standing: Standing) -> str:
    return _ARROWS[standing.change] if standing.change else _SIGNS[standing.state]


def _story(scenario: Scenario, names: Sequence[str]) -> str:
    """As in `worse at b, better between b and d`."""
    parts = []
    for index, standing in enumerate(scenario.standings):
        if standing.since == index - 1:
            parts.append(f"{standing.change} at {names[index]}")
        elif standing.since is not None:
            parts.append(f"{standing.change} between {names[standing.since]} and {names[index]}")
    return first_few(parts, 3)
