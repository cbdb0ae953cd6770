"""The run's one set of books. Every engine, in this process or a worker, reports its calls here."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import Field

from pytest_instrumental.engine.budget import Budget, Wish
from pytest_instrumental.engine.calls import Send
from pytest_instrumental.engine.journal import Contents, Journal
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.models.specs import ModelInfo
from pytest_instrumental.results.records import Data


class Usage(Data):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = Field(0, description="Null where a price is unknown.")

    @classmethod
    def of(cls, calls: int, tokens: Sequence[Tokens], costs: Sequence[float | None]) -> "Usage":
        return cls(
            calls=calls,
            input_tokens=sum(each.input for each in tokens),
            output_tokens=sum(each.output for each in tokens),
            cost_usd=None if None in costs else round(sum(filter(None, costs)), 9),
        )

    def __add__(self, other: "Usage") -> "Usage":
        tokens = [Tokens(usage.input_tokens, usage.output_tokens) for usage in (self, other)]
        return Usage.of(self.calls + other.calls, tokens, [self.cost_usd, other.cost_usd])


class Accounts:
    """Messages arrive on several threads."""

    def __init__(self, models: Iterable[ModelInfo], budget: Budget, journal: Journal) -> None:
        self._models = {model.fingerprint: model for model in models}
        self._budget = budget
        self._journal = journal
        self._lock = threading.RLock()
        self._closed = False
        self._booked: set[str] = set()
        self._unpriced: list[tuple[ModelInfo, Tokens]] = []
        self._usage = Usage()
        self._pricing = threading.Lock()
        self.served: defaultdict[str, set[str]] = defaultdict(set)
        self.reused_at: list[float] = []
        self.notes: dict[str, None] = {}
        self.status: dict[Send, Mapping[str, Any]] = {}

    def stored(self) -> dict[str, dict[str, Any]]:
        """The calls that a worker starting now need not pay for."""
        with self._lock:
            journal = self._journal
            return (Contents.read(journal.path) if self._booked else journal.contents).calls

    def receive(self, message: Mapping[str, Any], reply: Send) -> None:
        with self._lock:
            if self._closed:
                return
            match message:
                case {"type": "reserve", "ticket": ticket, "model": model}:

                    def answer(granted: bool) -> None:
                        reply({"type": "grant", "ticket": ticket, "granted": granted})

                    priority, size = message["priority"], message["input_tokens"]
                    wish = Wish(priority, (reply, ticket), self._models[model], size, answer)
                    self._budget.reserve(wish)
                case {"type": "settle", "ticket": ticket, "entry": entry}:
                    if entry:
                        self._journal.append(entry)
                    self._budget.settle((reply, ticket), entry and self._book(entry))
                case {"type": "reused", "entry": entry} if entry["call"] not in self._booked:
                    self._book(entry)
                    self.reused_at.append(entry["at"])
                case {"type": "note", "text": text}:
                    self.notes[text] = None
                case {"type": "status"}:
                    self.status[reply] = message

    def _book(self, entry: Mapping[str, Any]) -> Tokens:
        reply = entry["reply"]
        tokens = Tokens(*(reply[f"{name}_tokens"] for name in Tokens._fields))
        self._booked.add(entry["call"])
        self._unpriced.append((self._models[entry["model"]], tokens))
        if reply["served"]:
            self.served[entry["model"]].add(reply["served"])
        return tokens

    def worker_lost(self, reply: Send) -> None:
        with self._lock:
            self.status.pop(reply, None)
            self._budget.abandon(lambda ticket: isinstance(ticket, tuple) and ticket[0] == reply)

    def usage(self) -> Usage:
        """Prices are looked up here, outside the lock that calls wait for."""
        with self._pricing:
            with self._lock:
                calls, self._unpriced = self._unpriced, []
            costs = [cost(model, tokens) for model, tokens in calls]
            self._usage += Usage.of(len(calls), [tokens for _, tokens in calls], costs)
            return self._usage

    def close(self) -> None:
        with self._lock:
            self._closed = True
