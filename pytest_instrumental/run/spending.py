"""The run's one set of books. Every engine, in this process or a worker, reports its calls here."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime

from pytest_instrumental.engine.events import (
    EngineConfig,
    EngineEvent,
    Grant,
    Note,
    Reserve,
    Reuse,
    SendGrant,
    Settle,
    Status,
    StoredCall,
)
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.results.run_info import ModelInfo, Reused, Usage, total_cost
from pytest_instrumental.run.budget import Budget, Reservation
from pytest_instrumental.run.journal import Contents
from pytest_instrumental.run.resuming import Opened
from pytest_instrumental.settings.table import Settings


class Spending:
    """Answers reservations from the budget, journals each call, and adds up what was used.

    Events arrive on several threads. An engine is known by the function that sends to it.
    """

    def __init__(self, settings: Settings, models: Iterable[ModelInfo], opened: Opened) -> None:
        self._settings = settings
        self._models = {model.fingerprint: model for model in models}
        self._budget = Budget(settings.max_cost, settings.max_tokens_total)
        self.journal = opened.journal
        self._stored = opened.stored
        self._lock = threading.RLock()
        self._closed = False
        self._booked: set[str] = set()
        self._unpriced: list[tuple[ModelInfo, Tokens]] = []
        self._usage = Usage()
        self._pricing = threading.Lock()
        self._reused_at: list[float] = []
        self.served: defaultdict[str, set[str]] = defaultdict(set)  # by fingerprint
        self.notes: list[str] = []
        self.statuses: dict[SendGrant, Status] = {}

    def engine_config(self, index: int = 0, engines: int = 1) -> EngineConfig:
        """For one of several engines that start now."""
        concurrency = self._settings.concurrency
        if concurrency:
            concurrency = (concurrency + index) // engines  # the shares add up to the whole
        capped = bool(self._settings.max_cost or self._settings.max_tokens_total)
        with self._lock:
            # A dead worker's replacement need not pay again for that worker's calls.
            stored = Contents.read(self.journal.path).calls if self._booked else self._stored
        return EngineConfig(concurrency, engines, capped, stored)

    def receive(self, event: EngineEvent, engine: SendGrant) -> None:
        with self._lock:
            if self._closed:
                return
            match event:
                case Reserve():
                    self._reserve(event, engine)
                case Settle():
                    self._settle(event, engine)
                case Reuse(call) if call.call not in self._booked:
                    self._book(call)
                    self._reused_at.append(call.at)
                case Note(text) if text not in self.notes:
                    self.notes.append(text)
                case Status():
                    self.statuses[engine] = event

    def _reserve(self, event: Reserve, engine: SendGrant) -> None:
        def answer(granted: bool) -> None:
            engine(Grant(event.ticket, granted))

        ticket = engine, event.ticket
        model = self._models[event.model]
        self._budget.reserve(Reservation(event.priority, ticket, model, event.input_tokens, answer))

    def _settle(self, event: Settle, engine: SendGrant) -> None:
        tokens = None
        if event.call:
            self.journal.note_call(event.call)
            tokens = self._book(event.call)
        self._budget.settle((engine, event.ticket), tokens)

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
        if reply.served:
            self.served[call.model].add(reply.served)
        return tokens

    def engine_lost(self, engine: SendGrant) -> None:
        with self._lock:
            self.statuses.pop(engine, None)
            self._budget.abandon(lambda ticket: isinstance(ticket, tuple) and ticket[0] == engine)

    def usage(self) -> Usage:
        """Prices are looked up here, outside the lock that calls wait for."""
        with self._pricing:
            with self._lock:
                calls, self._unpriced = self._unpriced, []
            self._usage += Usage(
                calls=len(calls),
                input_tokens=sum(tokens.input for _, tokens in calls),
                output_tokens=sum(tokens.output for _, tokens in calls),
                cost_usd=total_cost([cost(model, tokens) for model, tokens in calls]),
            )
            return self._usage

    def reused(self) -> Reused | None:
        if not self._reused_at:
            return None
        oldest = datetime.fromtimestamp(min(self._reused_at), UTC)
        return Reused(calls=len(self._reused_at), oldest=oldest)

    def close(self) -> None:
        """Ignore whatever still arrives, so that the figures no longer change."""
        with self._lock:
            self._closed = True
