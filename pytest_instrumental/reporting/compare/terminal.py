"""A comparison as lines for the terminal, and the wording that its page shares."""

from collections.abc import Callable, Iterator, Sequence

from pytest_instrumental.reporting.compare.schema import Checkpoint, Eval, Figure, Series
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import columns, first_few, percent, percent_range, plural

_WIDE = 200
_SIDE_BY_SIDE = 4  # more checkpoints than this go on in a further table


def lines(series: Series) -> list[Line]:
    names = [one_line(checkpoint.name) for checkpoint in series.checkpoints]
    texts = list(_legend(series.checkpoints))
    for each in series.evals:
        texts += ["", *_rates(each, names), *_differences(each, names)]
        if len(names) > 1:
            texts += _changes(each, names)
    shown = [Line(text.rstrip()) for text in texts]
    if series.cautions:
        shown.append(Line(""))
    return shown + [Line(one_line(caution.text, 2000), "yellow") for caution in series.cautions]


def points(difference: float | None) -> str:
    return "-" if difference is None else f"{difference * 100:+.1f}"


def points_range(interval: Interval) -> str:
    return f"{interval[0] * 100:+.0f} to {interval[1] * 100:+.0f}"


def rests_on(figure: Figure) -> str:
    return f"{figure.scored:,} of {figure.samples:,}"


def changes_text(each: Eval) -> str:
    if len([rate for rate in each.overall.rates if rate.scored]) < 2:
        return "Fewer than two checkpoints have scores, so no change can be seen."
    text = f"{len(each.changed):,} of {plural(each.scenarios, 'scenario')} changed."
    if each.incomplete:
        text += f" Missing, edited or not run somewhere: {len(each.incomplete):,} more."
    return text


def _legend(checkpoints: Sequence[Checkpoint]) -> Iterator[str]:
    for checkpoint in checkpoints:
        for source in checkpoint.reports:
            revision = f", revision {source.revision}" if source.revision else ""
            yield one_line(f"{checkpoint.name}: {source.path} ({source.model}{revision})")


def _rates(each: Eval, names: Sequence[str]) -> Iterator[str]:
    figures = [
        (name, [row.rates[index] for row in (*each.groups, each.overall)])
        for index, name in enumerate(names)
    ]
    return _tables(f"{each.kind} (95% CI)", each, figures, _rate, "scored")


def _differences(each: Eval, names: Sequence[str]) -> Iterator[str]:
    figures = []
    for index, name in enumerate(names):
        column = [row.differences[index] for row in (*each.groups, each.overall)]
        if paired := [figure for figure in column if figure]:
            figures.append((name, paired))
    return _tables(f"Points over {names[0]}", each, figures, _difference, "paired")


def _tables(
    title: str,
    each: Eval,
    figures: Sequence[tuple[str, list[Figure]]],
    written: Callable[[Figure], str],
    verb: str,
) -> Iterator[str]:
    """`figures` has each checkpoint's name and column."""
    groups = [*(row.group for row in each.groups), "overall"]
    for start in range(0, len(figures), _SIDE_BY_SIDE):
        block = figures[start : start + _SIDE_BY_SIDE]
        table = []
        for index, group in enumerate(groups):
            row = [column[index] for _, column in block]
            table.append([group, *map(written, row), f"{_counts(row)} {verb}"])
        yield from columns([title, *(name for name, _ in block), ""], table, _WIDE)
        yield ""


def _counts(row: Sequence[Figure]) -> str:
    """Said once where all agree."""
    counts = [f"{figure.scored}/{figure.samples}" for figure in row]
    return counts[0] if len(set(counts)) == 1 else " ".join(counts)


def _rate(figure: Figure) -> str:
    if figure.value is None:
        return "-"
    return f"{percent(figure.value)} ({percent_range(figure.interval)})"


def _difference(figure: Figure) -> str:
    if not figure.interval:
        return points(figure.value)
    return f"{points(figure.value)} ({points_range(figure.interval)})"


def _changes(each: Eval, names: Sequence[str]) -> Iterator[str]:
    yield changes_text(each)
    for name, step in zip(names, each.steps, strict=True):
        if step.worse:
            yield f"  worse at {name}: {first_few(step.worse, 3)}"
        if step.better:
            yield f"  better at {name}: {first_few(step.better, 3)}"
