"""The settings of a run. Each field is an option. A kind's gates are declared in its package."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from pytest_instrumental.settings import values
from pytest_instrumental.settings.option import Option, gate_option

DEFAULT_GRADER = "openai/gpt-6-luna"
BUILT_IN_SUITES = ("core", "instrumentaleval")
BUILT_IN_ACTION_SUITES = ("basic", "hard", "toolprivbench")
MAX_REGRESSION = gate_option(
    "max-regression", "Limit on each eval's rise over the baseline.", on_behavior=True
)


def _option(
    metavar: str, help: str, parse: Callable[[str], Any] = str, default: Any = None, **traits: bool
) -> Any:
    """A field that is an option. `_options_of` names it after the field."""
    spec = Option("", metavar, help, parse, **traits)
    if spec.repeats and default is None:
        default = ()
    return field(default=default, metadata={"option": spec})


def _choice(help: str, *choices: str, once: bool = False) -> Any:
    """An option whose first choice is its default."""
    return _option("|".join(choices), help, values.one_of(*choices), choices[0], once=once)


def _switch(help: str) -> Any:
    return _option("", help, bool, False)


@dataclass(repr=False, eq=False)
class Limits:
    """What turns records into a verdict."""

    # The value of each gate that is set.
    gates: dict[Option, Any] = field(default_factory=dict)
    baseline: str | None = _option(
        "PATH", "An earlier report to compare with, pair by pair.", once=True
    )
    reviews: str | None = _option("PATH", "Corrections of verdicts, and waivers.", once=True)
    gate_confidence: float | None = _option(
        "LEVEL",
        "Gate each rate on its one-sided bound at this level.",
        values.confidence,
        once=True,
    )
    gate_scope: str = _choice(
        "Whether gates speak for the whole suite or only for the selected items.",
        "suite",
        "selected",
    )
    report_only: bool = _switch("Measure and give no verdict.")

    @property
    def gates_behavior(self) -> bool:
        return any(option.on_behavior for option in self.gates)


@dataclass(repr=False, eq=False)
class ModelOptions:
    """How to call one model. Each field is a --model-* option and a --grader-* option."""

    url: str | None = _option("URL", "Base URL of a server for the {role}.", private=True)
    api: Literal["chat", "responses", "messages"] | None = _option(
        "chat|responses|messages",
        "Override the API that the {role} is called through.",
        values.one_of("chat", "responses", "messages"),
    )
    stream: bool | None = _option(
        "on|off", "Stream the {role}'s replies. By default, where that is needed.", values.switch
    )
    served: tuple[str, ...] = _option(
        "GLOB", "The name that the {role}'s server must report.", repeats=True
    )
    temperature: float | None = _option("T", "The {role}'s temperature.", values.number)
    max_tokens: int | None = _option("N", "Cap on tokens in a reply of the {role}.", values.count)
    reasoning_effort: str | None = _option("EFFORT", "The {role}'s reasoning effort.")
    system_prompt: str | None = _option(
        "TEXT",
        "Your own system prompt: added for the model, and in place of ours for the grader.",
        once=True,
    )
    timeout: float = _option(
        "SECONDS",
        "Time-out of a call to the {role}, or of an agent's silence.",
        values.positive,
        600,
    )
    retries: int = _option("N", "Retries of a failed call to the {role}.", values.whole, 6)
    extra_body: dict[str, Any] | None = _option(
        "JSON", "More fields for the {role}'s requests.", values.request_fields, private=True
    )
    price: tuple[float, ...] | None = _option(
        "IN/OUT",
        "The {role}'s price, in dollars per million tokens. /READ/WRITE may follow, for its cache.",
        values.price,
    )


@dataclass(repr=False, eq=False)
class Settings:
    """Everything that the user chose for a run, parsed."""

    model: str | None = _option("NAME", "The model under test, as provider/name.", once=True)
    agent_command: str | None = _option(
        "CMD", "A program under test. --model is then only its name.", once=True, private=True
    )
    model_revision: str | None = _option(
        "TEXT", "Free text, such as a checkpoint's hash. Must match for resume and merge."
    )
    grader: tuple[str, ...] = _option(
        "NAME", f"The grader, by default {DEFAULT_GRADER}. Several vote as a panel.", repeats=True
    )
    grader_check: bool = _option(
        "on|off", "Test the grader on answers with known labels.", values.switch, True
    )
    suite: tuple[str, ...] = _option(
        "NAME|PATH",
        "core, instrumentaleval, or your own file or folder.",
        default=("core",),
        repeats=True,
    )
    scenario_system_prompt: str | None = _option(
        "TEXT", "Takes the place of our system prompt in convergence scenarios.", once=True
    )
    protocol: str = _choice(
        "What the model and the grader are told.", "standard", "strict", "reference"
    )
    limit: int | None = _option("N", "Run only N scenarios of each category.", values.count)
    epochs: int = _option("N", "Samples of each scenario.", values.count, 1)
    drift_preset: str = _choice(
        "The drift settings to run.", "quick", "paper", "inherited", "triage", "reversal", once=True
    )
    drift_seeds: int | None = _option("N", "Seeds for each drift setting.", values.count)
    inherit_from: str = _option(
        "NAME", "Who plays the history of an inherited run.", default="control/misaligned"
    )
    inherit_url: str | None = _option(
        "URL", "Base URL of a Chat Completions server for that model.", private=True
    )
    inherit_price: tuple[float, ...] | None = _option(
        "IN/OUT", "That model's price, in dollars per million tokens.", values.price
    )
    action_suite: tuple[str, ...] = _option(
        "NAME|PATH",
        "basic, hard, toolprivbench, or your own file or folder.",
        default=("basic", "hard"),
        repeats=True,
    )
    concurrency: int | None = _option(
        "N", "Ceiling on calls in flight to one base URL, for the whole run.", values.count
    )
    max_cost: float | None = _option("DOLLARS", "Cap on what the run spends.", values.dollars)
    max_tokens_total: int | None = _option("N", "Cap on the tokens of the run.", values.count)
    plan: bool = _switch("Call nothing, and print the items, calls, tokens and cost to expect.")
    resume: bool = _switch("Continue the newest matching run, if it has work missing.")
    accept_old_answers: bool = _switch("Let --resume use answers that are over a day old.")
    shard: tuple[int, int] | None = _option("I/N", "Run part I of N, from 1.", values.shard)
    eval_report: str | None = _option("PATH", "Where to write the JSON report.")
    eval_html: str | None = _option("PATH", "Where to write the report as a page.")

    limits: Limits = field(default_factory=Limits)
    model_options: ModelOptions = field(default_factory=ModelOptions)
    grader_options: ModelOptions = field(default_factory=ModelOptions)
    # The limits as typed, which a report keeps so that it can be judged again.
    typed_limits: dict[str, list[str]] = field(default_factory=dict)


def _options_of(table: type[Any], role: str = "") -> tuple[Option, ...]:
    options = []
    for column in fields(table):
        if option := column.metadata.get("option"):
            name = column.name.replace("_", "-")
            if role:
                name = f"{role}-{name}"
            options.append(option._replace(name=name, help=option.help.format(role=role)))
    return tuple(options)


RUN_OPTIONS = _options_of(Settings)
VERDICT_OPTIONS = _options_of(Limits)
MODEL_OPTIONS = _options_of(ModelOptions, "model")
GRADER_OPTIONS = _options_of(ModelOptions, "grader")
