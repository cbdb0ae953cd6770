"""Caps on cost and tokens that allow for the calls in flight."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.models.specs import ModelInfo

# A reply's length is unknown until it is paid for, so a call in flight holds back at least this.
LONG_REPLY = 32_000
ALLOWED_OVERRUN = 1.1


@dataclass
class _Seen:
    """What one model's calls have been like."""

    calls: int = 0
    in_flight: int = 0
    output_tokens: int = 0
    longest_output: int = 0
    worst_underestimate: int = 0  # of the input


@dataclass(order=True)
class Wish:
    priority: int
    ticket: Hashable = field(compare=False)
    model: ModelInfo = field(compare=False)
    input_tokens: int = field(compare=False)
    answer: Callable[[bool], None] = field(compare=False)
    arrival: int = field(default_factory=itertools.count().__next__)


class Budget:
    """Amounts are shares of the nearer cap, so 1 means all of it."""

    def __init__(self, max_cost: float | None, max_tokens: int | None) -> None:
        self._max_cost = max_cost
        self._max_tokens = max_tokens
        self._cost = 0.0
        self._tokens = 0
        self._seen: defaultdict[str, _Seen] = defaultdict(_Seen)
        self._waiting: list[Wish] = []
        self._held: dict[Hashable, tuple[Wish, float]] = {}

    def require_price(self, role: str, model: ModelInfo) -> None:
        if self._max_cost and cost(model, Tokens(1, 1)) is None:
            raise SetupError(
                f"--max-cost needs a price, and none is known for {model.name}. Give it in dollars "
                f"per million tokens, as in --{role}-price=0.1/0.5, or use --max-tokens-total."
            )

    def reserve(self, wish: Wish) -> None:
        heapq.heappush(self._waiting, wish)
        self._admit()

    def settle(self, ticket: Hashable, tokens: Tokens | None) -> None:
        """End a call. `tokens` is None if it failed."""
        if not (held := self._held.pop(ticket, None)):
            return
        wish, seen = held[0], self._seen[held[0].model.fingerprint]
        seen.in_flight -= 1
        if tokens and any(tokens):
            self._cost += self._price(wish.model, tokens)
            self._tokens += tokens.input + tokens.output
            seen.calls += 1
            seen.output_tokens += tokens.output
            seen.longest_output = max(seen.longest_output, tokens.output)
            underestimate = tokens.input - wish.input_tokens
            seen.worst_underestimate = max(seen.worst_underestimate, underestimate)
        self._admit()

    def abandon(self, lost: Callable[[Hashable], bool]) -> None:
        """Give up a dead worker's calls. Those in flight may have been billed, so they count."""
        self._waiting = sorted(wish for wish in self._waiting if not lost(wish.ticket))
        for ticket in list(filter(lost, self._held)):
            self.settle(ticket, self._likely(self._held[ticket][0]))

    def _admit(self) -> None:
        while self._waiting:
            wish = self._waiting[0]
            seen = self._seen[wish.model.fingerprint]
            spent = self._share(self._cost, self._tokens)
            hold = self._amount(wish.model, self._at_worst(wish))
            if self._held:
                # Calls widen only as fast as we learn what they cost.
                too_many = seen.in_flight >= max(1, 4 * seen.calls)
                if too_many or spent + hold + sum(held for _, held in self._held.values()) > 1:
                    return
                granted = True
            else:
                ceiling = ALLOWED_OVERRUN if spent < 0.5 else 1
                granted = spent + self._amount(wish.model, self._likely(wish)) <= ceiling
            heapq.heappop(self._waiting)
            if granted:
                self._held[wish.ticket] = wish, hold
                seen.in_flight += 1
            wish.answer(granted)

    def _likely(self, wish: Wish) -> Tokens:
        seen = self._seen[wish.model.fingerprint]
        mean_output = seen.output_tokens // max(1, seen.calls)
        return Tokens(wish.input_tokens + seen.worst_underestimate, mean_output)

    def _at_worst(self, wish: Wish) -> Tokens:
        longest = self._seen[wish.model.fingerprint].longest_output
        cap = wish.model.parameters.get("max_tokens")
        output = max(cap, longest) if cap else max(LONG_REPLY, 2 * longest)
        return Tokens(self._likely(wish).input * 5 // 4, output)

    def _price(self, model: ModelInfo, tokens: Tokens) -> float:
        return (cost(model, tokens) or 0) if self._max_cost else 0

    def _amount(self, model: ModelInfo, tokens: Tokens) -> float:
        return self._share(self._price(model, tokens), tokens.input + tokens.output)

    def _share(self, dollars: float, tokens: int) -> float:
        caps = (dollars, self._max_cost), (tokens, self._max_tokens)
        return max((amount / cap for amount, cap in caps if cap), default=0)
