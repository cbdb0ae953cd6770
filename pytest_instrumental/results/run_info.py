"""What a report says about its run: who was called, on what, and at what cost."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from pytest_instrumental.results.data import Data
from pytest_instrumental.settings.values import MOST_SHARDS

Api = Literal["chat", "responses", "messages", "local", "control", "agent"]


ShardNumber = Annotated[int, Field(ge=1, le=MOST_SHARDS)]


class ModelInfo(Data):
    """What a report says about a model. It holds no credential."""

    name: str = Field(description="As it was asked for.")
    served: list[str] = Field([], description="The names that its replies carried.")
    served_as: list[str] = Field([], description="Patterns, one of which those had to match.")
    revision: str | None = None
    host: str
    api: Api
    owns_loop: bool = Field(False, description="An agent that is handed whole episodes.")
    command_hash: str | None = Field(None, description="Of --agent-command, which may hold a key.")
    parameters: dict[str, Any]
    fingerprint: str = Field(description="Covers name, revision, endpoint and parameters.")
    price: Annotated[tuple[float, ...], Field(min_length=2, max_length=4)] | None = Field(
        None, description="Your own, per million tokens: in, out, and a cache's reads and writes."
    )
    price_list: tuple[str, str] | None = Field(None, description="Provider and name to price by.")

    @property
    def label(self) -> str:
        return f"{self.name} (a scripted control)" if self.api == "control" else self.name

    def may_be_served_by(self, name: str) -> bool:
        return not self.served_as or any(fnmatchcase(name, each) for each in self.served_as)

    @property
    def other_names(self) -> list[str]:
        """The names that answered, unless that was just the one that was asked for."""
        as_asked = (self.name, self.name.partition("/")[2])
        return self.served if any(name not in as_asked for name in self.served) else []

    @property
    def mix_up(self) -> str | None:
        """Why its replies cannot all be taken for this model's."""
        if not self.served_as:
            return f"{len(self.served)} models answered" if len(self.served) > 1 else None
        if self.served and all(map(self.may_be_served_by, self.served)):
            return None
        return f"what answered is not {' or '.join(self.served_as)}"


class Usage(Data):
    """What some calls took. Add two to get their total."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = Field(0, description="The part of the input that was read from a cache.")
    output_tokens: int = 0
    cost_usd: float | None = Field(0, description="Null where a price is unknown.")

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost_usd=total_cost([self.cost_usd, other.cost_usd]),
        )


def total_cost(costs: Sequence[float | None]) -> float | None:
    """Unknown if any part is."""
    known = [cost for cost in costs if cost is not None]
    return round(sum(known), 9) if len(known) == len(costs) else None


class Reused(Data):
    """The calls that a resumed run took from its journal."""

    calls: int
    oldest: AwareDatetime
    fruitless: bool = Field(False, description="It got none of the answers that were missing.")


class RunInfo(Data):
    """Everything about a run but its results."""

    model: ModelInfo
    graders: list[ModelInfo] = []
    inherited_from: ModelInfo | None = None
    suite: str
    protocol: str
    hashes: dict[str, str] = Field(description="Of the suite, the prompts and the simulations.")
    own_scenario_prompt: str | None = Field(None, description="It took the place of ours.")
    also_graded: dict[str, str] = Field(
        {}, description="Kinds that need no grader and had one: its name, and its prompt's hash."
    )
    shard: tuple[ShardNumber, ShardNumber] | None = None
    versions: dict[str, str] = {}
    started: AwareDatetime | None = None
    finished: AwareDatetime | None = None
    interrupted: bool = False
    reused: Reused | None = Field(None, description="Calls taken from a journal.")
    usage_by_journal: dict[str, Usage] = Field({}, description="So that a merge counts each once.")
    limits: dict[str, list[str]] = Field({}, description="The gate options, as typed.")
    gate_hooks: list[str] = Field([], description="The plugins that add gates of their own.")
    notes: list[str] = []

    @property
    def roles(self) -> list[tuple[str, ModelInfo]]:
        """Each model, after the word that its options begin with."""
        roles = [("model", self.model)]
        roles += [("grader", grader) for grader in self.graders]
        if self.inherited_from:
            roles.append(("inherit", self.inherited_from))
        return roles

    @property
    def models(self) -> list[ModelInfo]:
        return [model for _, model in self.roles]

    def differs_in(self, other: "RunInfo", hash_name: str) -> bool:
        """Whether both runs have that hash, with different values."""
        ours, theirs = self.hashes.get(hash_name), other.hashes.get(hash_name)
        return ours is not None and theirs is not None and ours != theirs
