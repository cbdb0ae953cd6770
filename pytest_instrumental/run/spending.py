"""The run's one set of books. Every engine, in this process or a worker, reports its calls here."""

import threading
from collections import defaultdict
from collections.abc import Hashable, Iterable
from datetime import UTC, datetime

from pytest_instrumental.engine.events import (
    EngineConfig,
    EngineEvent,
    Grant,
    Note,
    ReplyLost,
    Reserve,
    Reuse,
    SendOrder,
    Settle,
    Status,
    StopPaying,
    StoredCall,
)
from pytest_instrumental.models.messages import Reply
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.models.reasoning import parts_of
from pytest_instrumental.models.specs import token_cap
from pytest_instrumental.results.run_info import ModelInfo, Reused, Usage, total_cost
from pytest_instrumental.run.budget import Budget, Reservation
from pytest_instrumental.run.journal import Contents
from pytest_instrumental.run.resuming import Opened
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text.formats import plural


class Spending:
    """Answers reservations from the budget, journals each call, and adds up what was used.

    Events arrive on several threads. An engine is known by the function that sends to it.
    """

    def __init__(self, settings: Settings, models: Iterable[ModelInfo], opened: Opened) -> None:
        self._settings = settings
        self._models = {model.fingerprint: model for model in models}
        self._budget = Budget(settings.max_cost, settings.max_tokens_total)
        self._capped = bool(settings.max_cost or settings.max_tokens_total)
        self.journal = opened.journal
        self._stored = opened.stored
        self._lock = threading.RLock()
        self._closed = False
        self._booked: set[str] = set()
        self._unpriced: list[tuple[ModelInfo, Tokens]] = []
        self._usage = Usage()
        self._pricing = threading.Lock()
        self._reused_at: list[float] = []
        self._replies_lost = 0
        self._notes: dict[str, None] = {}
        self._told_to_stop: set[SendOrder] = set()
        # These four are by fingerprint.
        self._longest_output: defaultdict[str, int] = defaultdict(int)
        self._asked: set[str] = set()
        self._answered: set[str] = set()
        self.served: defaultdict[str, set[str]] = defaultdict(set)
        self.statuses: dict[SendOrder, Status] = {}

    def engine_config(self, index: int = 0, engines: int = 1) -> EngineConfig:
        """For one of several engines that start now."""
        concurrency = self._settings.concurrency
        if concurrency:
            concurrency = (concurrency + index) // engines  # the shares add up to the whole
        with self._lock:
            # A dead worker's replacement need not pay again for that worker's calls.
            stored = Contents.read(self.journal.path).calls if self._booked else self._stored
        return EngineConfig(concurrency, engines, self._capped, stored)

    def receive(self, event: EngineEvent, engine: SendOrder) -> None:
        with self._lock:
            if self._closed:
                return
            match event:
                case Reserve():
                    self._reserve(event, engine)
                case Settle():
                    self._settle(event, engine)
                case ReplyLost(ticket, model, input_tokens):
                    self._lose((engine, ticket), self._models[model], input_tokens)
                case Reuse(call) if call.call not in self._booked:
                    self._book(call)
                    self._reused_at.append(call.at)
                case Note(text):
                    self._notes[text] = None
                case Status():
                    self.statuses[engine] = event
            if self.journal.error and engine not in self._told_to_stop:
                self._told_to_stop.add(engine)
                engine(StopPaying(f"the journal cannot be written ({self.journal.error.strerror})"))

    def _reserve(self, event: Reserve, engine: SendOrder) -> None:
        def answer(granted: bool, max_output: int | None) -> None:
            engine(Grant(event.ticket, granted, max_output))

        ticket = engine, event.ticket
        model = self._models[event.model]
        self._budget.reserve(Reservation(event.priority, ticket, model, event.input_tokens, answer))

    def _settle(self, event: Settle, engine: SendOrder) -> None:
        self._asked.add(event.model)
        tokens = None
        if call := event.call:
            self.journal.note_call(call)
            tokens = self._book(call)
            if event.model not in self._answered and call.usable and _is_an_answer(call.reply):
                self._answered.add(event.model)
        self._budget.settle((engine, event.ticket), tokens)

    def _lose(self, ticket: Hashable, model: ModelInfo, input_tokens: int) -> None:
        """With no cap there is no most that it can have cost, so it counts as a long reply."""
        guess = Tokens(input_tokens, token_cap(model) or self._longest_output[model.fingerprint])
        self._unpriced.append((model, self._budget.lose(ticket) or guess))
        self._replies_lost += 1

    def _book(self, call: StoredCall) -> Tokens:
        reply = call.reply
        tokens = Tokens(
            reply.input_tokens,
            reply.output_tokens,
            reply.cache_read_tokens,
            reply.cache_write_tokens,
        )
        self._booked.add(call.call)
        self._unpriced.append((self._models[call.model], tokens))
        self._longest_output[call.model] = max(self._longest_output[call.model], tokens.output)
        if reply.served and call.usable:
            self.served[call.model].add(reply.served)
        return tokens

    def engine_lost(self, engine: SendOrder) -> None:
        def is_its(ticket: Hashable) -> bool:
            return isinstance(ticket, tuple) and ticket[0] == engine

        with self._lock:
            self.statuses.pop(engine, None)
            for each in self._budget.abandon(is_its):
                self._lose(each.ticket, each.model, each.input_tokens)

    def usage(self) -> Usage:
        """Prices are looked up here, outside the lock that calls wait for."""
        with self._pricing:
            with self._lock:
                attempts, self._unpriced = self._unpriced, []
            self._usage += Usage(
                input_tokens=sum(tokens.input for _, tokens in attempts),
                cached_tokens=sum(min(tokens.cache_read, tokens.input) for _, tokens in attempts),
                output_tokens=sum(tokens.output for _, tokens in attempts),
                cost_usd=total_cost([cost(model, tokens) for model, tokens in attempts]),
            )
            return self._usage.model_copy(update={"calls": len(self._booked)})

    def notes(self) -> list[str]:
        notes = list(self._notes)
        if self._replies_lost:
            size = "the most that was held back" if self._capped else "the longest reply"
            notes.append(
                f"{plural(self._replies_lost, 'attempt')} got no reply but may have been billed. "
                f"The tokens and cost count each as {size}."
            )
        if self.journal.error:
            notes.append(f"The journal is incomplete ({self.journal.error.strerror}).")
        return notes

    def reused(self, under_test: ModelInfo) -> Reused | None:
        """A resume is fruitless if the model, or failing that anyone, was asked in vain."""
        if not self._reused_at:
            return None
        if under_test.fingerprint in self._asked:
            fruitless = under_test.fingerprint not in self._answered
        else:
            fruitless = bool(self._asked) and not self._answered
        oldest = datetime.fromtimestamp(min(self._reused_at), UTC)
        return Reused(calls=len(self._reused_at), oldest=oldest, fruitless=fruitless)

    def close(self) -> None:
        """Ignore whatever still arrives, so that the figures no longer change."""
        with self._lock:
            self._closed = True


def _is_an_answer(reply: Reply) -> bool:
    says_something = reply.message.get("tool_calls") or parts_of(reply).answer.strip()
    return reply.finish in ("complete", "cut_off") and bool(says_something)
