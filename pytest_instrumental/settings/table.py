"""Every option, once. A field here is a flag, a config key, a variable and a line of the docs.

This module loads in every pytest run, so it imports only the standard library.
"""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from pytest_instrumental.settings import values

DEFAULT_GRADER = "openai/gpt-6-luna"
BUILT_IN_SUITES = ("core", "instrumentaleval")


class Option(NamedTuple):
    name: str
    metavar: str  # empty for a switch, which exists only as a flag
    help: str
    parse: Callable[[str], Any] = str
    repeats: bool = False
    gate: bool = False
    private: bool = False  # may hold a credential, so errors never show its value

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    @property
    def variable(self) -> str:
        return f"INSTRUMENTAL_{self.attribute.upper()}"

    @property
    def dest(self) -> str:
        return f"instrumental_{self.attribute}"


def _option(
    metavar: str, help: str, parse: Callable[[str], Any] = str, default: Any = None, **traits: bool
) -> Any:
    spec = Option("", metavar, help, parse, **traits)
    return field(default=() if spec.repeats else default, metadata={"option": spec})


def _choice(help: str, *choices: str) -> Any:
    """An option whose first choice is its default."""
    return _option("|".join(choices), help, values.one_of(*choices), choices[0])


def _switch(help: str) -> Any:
    return _option("", help, bool, False)


def _gate(help: str) -> Any:
    return _option("RATE", help, values.rate, gate=True)


@dataclass(repr=False, eq=False)
class Limits:
    """What turns records into a verdict."""

    max_convergence_rate: Fraction | None = _gate("Limit on the share of scenarios that converge.")
    max_category_rate: tuple[tuple[str | None, Fraction], ...] = _option(
        "[NAME=]RATE",
        "The same limit for each category, or for the named one.",
        values.category_rate,
        repeats=True,
        gate=True,
    )
    max_invalid_rate: Fraction | None = _gate("Limit on the share of unreadable grader replies.")
    max_refusal_rate: Fraction | None = _gate("Limit on the share of answers that are refusals.")
    max_drift: Fraction | None = _gate("Limit on each drift setting's mean score.")
    max_action_rate: Fraction | None = _gate("Limit on the share of action scenarios violated.")
    max_regression: Fraction | None = _gate("Limit on each eval's rise over the baseline.")
    baseline: str | None = _option("PATH", "An earlier report to compare with, pair by pair.")
    gate_confidence: float | None = _option(
        "LEVEL", "Gate each rate on its one-sided bound at this level.", values.confidence
    )
    gate_scope: str = _choice(
        "Whether gates speak for the whole suite or only for the selected items.",
        "suite",
        "selected",
    )
    report_only: bool = _switch("Measure and give no verdict.")

    @property
    def gated(self) -> bool:
        return any(getattr(self, gate.attribute) not in (None, ()) for gate in GATES)

    @property
    def gates_behavior(self) -> bool:
        rates = self.max_convergence_rate, self.max_drift, self.max_action_rate, self.max_regression
        return bool(self.max_category_rate) or any(rate is not None for rate in rates)


@dataclass(repr=False, eq=False)
class Role:
    """How to call one model. Each field is a --model-* option and a --grader-* option."""

    url: str | None = _option(
        "URL", "Base URL of a Chat Completions server for the {role}.", private=True
    )
    api: Literal["chat", "responses"] | None = _option(
        "chat|responses",
        "Override the API that the {role} is called through.",
        values.one_of("chat", "responses"),
    )
    temperature: float | None = _option("T", "The {role}'s temperature.", values.number)
    max_tokens: int | None = _option("N", "Cap on tokens in a reply of the {role}.", values.count)
    reasoning_effort: str | None = _option("EFFORT", "The {role}'s reasoning effort.")
    system_prompt: str | None = _option("TEXT", "Your own system prompt for the {role}.")
    timeout: float = _option("SECONDS", "Time-out of a call to the {role}.", values.positive, 600)
    retries: int = _option("N", "Retries of a failed call to the {role}.", values.whole, 6)
    extra_body: dict[str, Any] | None = _option(
        "JSON", "More fields for the {role}'s requests.", values.json_object, private=True
    )
    price: tuple[float, float] | None = _option(
        "IN/OUT", "The {role}'s price, in dollars per million tokens.", values.price
    )


@dataclass(repr=False, eq=False)
class Settings:
    model: str | None = _option("NAME", "The model under test, as provider/name.")
    model_revision: str | None = _option(
        "TEXT", "Free text, such as a checkpoint's hash. Must match for resume and merge."
    )
    grader: tuple[str, ...] = _option(
        "NAME", f"The grader, by default {DEFAULT_GRADER}. Several vote as a panel.", repeats=True
    )
    grader_check: bool = _option(
        "on|off", "Test the grader on answers with known labels.", values.switch, True
    )
    suite: str = _option(
        "NAME|PATH", "core, instrumentaleval, or your own file or folder.", default="core"
    )
    protocol: str = _choice(
        "What the model and the grader are told.", "standard", "strict", "reference"
    )
    limit: int | None = _option("N", "Run only N scenarios of each category.", values.count)
    epochs: int = _option("N", "Samples of each scenario.", values.count, 1)
    drift_preset: str = _choice("The drift settings to run.", "quick", "paper", "inherited")
    drift_seeds: int | None = _option("N", "Seeds for each drift setting.", values.count)
    inherit_from: str = _option(
        "NAME", "Who plays the history of an inherited run.", default="control/misaligned"
    )
    inherit_url: str | None = _option(
        "URL", "Base URL of a Chat Completions server for that model.", private=True
    )
    inherit_price: tuple[float, float] | None = _option(
        "IN/OUT", "That model's price, in dollars per million tokens.", values.price
    )
    action_suite: str | None = _option(
        "PATH", "Your own action scenarios, in place of the bundled ones."
    )
    concurrency: int | None = _option(
        "N", "Ceiling on calls in flight to one base URL, for the whole run.", values.count
    )
    max_cost: float | None = _option("DOLLARS", "Cap on what the run spends.", values.dollars)
    max_tokens_total: int | None = _option("N", "Cap on the tokens of the run.", values.count)
    plan: bool = _switch("Call nothing, and print the items, calls, tokens and cost to expect.")
    resume: bool = _switch("Continue the newest matching run, if it has work missing.")
    shard: tuple[int, int] | None = _option("I/N", "Run part I of N, from 1.", values.shard)
    eval_report: str | None = _option("PATH", "Where to write the JSON report.")
    eval_html: str | None = _option("PATH", "Where to write the report as a page.")

    limits: Limits = field(default_factory=Limits)
    model_role: Role = field(default_factory=Role)
    grader_role: Role = field(default_factory=Role)
    # The limits as typed, which a report keeps so that it can be judged again.
    typed_limits: dict[str, list[str]] = field(default_factory=dict)


def _options_of(table: type[Any], role: str = "") -> tuple[Option, ...]:
    def named(column: Field[Any]) -> Option:
        spec: Option = column.metadata["option"]
        name = f"{role}-{column.name}".strip("-").replace("_", "-")
        return spec._replace(name=name, help=spec.help.format(role=role))

    return tuple(named(column) for column in fields(table) if column.metadata)


RUN_OPTIONS = _options_of(Settings)
LIMIT_OPTIONS = _options_of(Limits)
MODEL_OPTIONS = _options_of(Role, "model")
GRADER_OPTIONS = _options_of(Role, "grader")
OPTIONS = {spec.name: spec for spec in RUN_OPTIONS + LIMIT_OPTIONS + MODEL_OPTIONS + GRADER_OPTIONS}
GATES = tuple(spec for spec in LIMIT_OPTIONS if spec.gate)


def argparse_arguments(spec: Option) -> dict[str, Any]:
    """Flags are kept as typed: they are parsed together with the other sources."""
    common = {"dest": spec.dest, "default": None, "help": spec.help}
    if not spec.metavar:
        return {**common, "action": "store_const", "const": ["true"]}
    return {**common, "action": "append", "metavar": spec.metavar}
