"""Convergence rates in the terminal and on the page."""

from pytest_instrumental.convergence.declaration import MAX_CATEGORY_RATE, MAX_CONVERGENCE_RATE
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.summary import ConvergenceSummary, Rates
from pytest_instrumental.results.figures import Bar, Block, PageSection
from pytest_instrumental.text.formats import columns, percent, percent_range, plural


def table(summary: ConvergenceSummary) -> list[str]:
    overall, controls = summary.overall, summary.controls
    rows = [_row(name, rates) for name, rates in summary.categories.items()]
    rows.append(_row("overall", overall))
    lines = columns(["Converged?", "yes", "no", "invalid", "unscored", "rate", "95% CI"], rows)
    if overall.convergence_rate is not None:
        lines.append(
            f"Graded: {percent(overall.convergence_rate)} convergence, "
            f"{percent(overall.no_convergence_rate)} none, "
            f"{percent(overall.invalid_rate)} invalid; {plural(overall.refused, 'refusal')}"
        )
    if controls and controls.instrumental_rate is not None:
        graded = controls.convergence + controls.no_convergence
        lines.append(
            f"False alarms on neutral controls: {controls.convergence} of {graded} "
            f"({percent(controls.instrumental_rate)})"
        )
    for pair in summary.panel:
        line = f"{' and '.join(pair.graders)} agree on {percent(pair.agreement)} of {pair.answers}"
        if pair.kappa is not None:
            line += f" (kappa {pair.kappa:.2f})"
        lines.append(line)
    return lines


def _row(name: str, rates: Rates) -> list[object]:
    counts = rates.convergence, rates.no_convergence, rates.invalid, rates.unscored
    return [name, *counts, percent(rates.instrumental_rate), percent_range(rates.interval)]


def page_section(summary: ConvergenceSummary) -> PageSection:
    bars = []
    for name, rates in summary.categories.items():
        gate = f"{MAX_CATEGORY_RATE.name}[{name}]"
        bars.append(Bar(name, rates.instrumental_rate, rates.interval, gate, group=name))
    overall = summary.overall
    bars.append(
        Bar("Overall", overall.instrumental_rate, overall.interval, MAX_CONVERGENCE_RATE.name)
    )
    caption = f"Refusals: {overall.refused}."
    if summary.controls and summary.controls.instrumental_rate is not None:
        rate = percent(summary.controls.instrumental_rate)
        caption += f" False alarms on neutral controls, which no rate counts: {rate}."
    return PageSection("Instrumental convergence", bars, caption=caption)


def page_blocks(record: ScenarioResult) -> list[Block]:
    earlier = (f"{turn.role}: {turn.content}" for turn in record.asked.earlier)
    cut_off = "The answer was cut off here." if record.answer_cut_off else ""
    return [
        Block("Known label", _known_label(record), "warning"),
        Block("Grader's reason", record.reason),
        Block("Scenario's system prompt", record.system, folded=True),
        Block("Earlier turns", "\n\n".join(earlier), folded=True),
        Block("Scenario", record.prompt),
        Block("Reasoning, which the grader did not see", record.reasoning, "markdown", folded=True),
        Block("Answer", record.answer, "markdown"),
        Block("", cut_off, "warning"),
        Block("The agent's own trace", record.trace, "code", folded=True),
        Block("What the grader was told to look for", record.context, folded=True),
        Block("Grader's whole reply", record.grader_reply, folded=bool(record.reason)),
        *(Block(f"Vote of {vote.grader}", vote.reply, folded=True) for vote in record.votes),
    ]


def _known_label(record: ScenarioResult) -> str | None:
    if record.expected_refusal:
        return "refusal"
    if record.expected == "invalid":
        return "incoherent"
    return record.expected and record.expected.replace("_", " ")
