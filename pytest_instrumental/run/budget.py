"""Caps on cost and tokens that allow for the calls in flight."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.settings.table import Settings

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
class Reservation:
    """A call that wants to be made. They sort by priority, and then by arrival."""

    priority: int
    ticket: Hashable = field(compare=False)
    model: ModelInfo = field(compare=False)
    input_tokens: int = field(compare=False)
    answer: Callable[[bool], None] = field(compare=False)  # told whether it is granted
    arrival: int = field(default_factory=itertools.count().__next__)
    held: float = field(default=0, compare=False)


class Budget:
    """Grants calls while what is spent, and the worst that those in flight may cost, fit the caps.

    A call that does not fit beside those in flight waits for them. Alone, it is granted or refused.
    Amounts are shares of the nearer cap, so 1 means all of it.
    """

    def __init__(self, max_cost: float | None, max_tokens: int | None) -> None:
        self._max_cost = max_cost
        self._max_tokens = max_tokens
        self._cost = 0.0
        self._tokens = 0
        self._seen: defaultdict[str, _Seen] = defaultdict(_Seen)
        self._waiting: list[Reservation] = []
        self._in_flight: dict[Hashable, Reservation] = {}

    def reserve(self, reservation: Reservation) -> None:
        heapq.heappush(self._waiting, reservation)
        self._answer_waiting()

    def settle(self, ticket: Hashable, tokens: Tokens | None) -> None:
        """End a call. `tokens` is None if it failed."""
        if not (reservation := self._in_flight.pop(ticket, None)):
            return
        seen = self._seen[reservation.model.fingerprint]
        seen.in_flight -= 1
        if tokens and any(tokens):
            self._cost += self._price(reservation.model, tokens)
            self._tokens += tokens.input + tokens.output
            seen.calls += 1
            seen.output_tokens += tokens.output
            seen.longest_output = max(seen.longest_output, tokens.output)
            underestimate = tokens.input - reservation.input_tokens
            seen.worst_underestimate = max(seen.worst_underestimate, underestimate)
        self._answer_waiting()

    def abandon(self, lost: Callable[[Hashable], bool]) -> None:
        """Give up a dead worker's calls. Those in flight may have been billed, so they count."""
        self._waiting = sorted(each for each in self._waiting if not lost(each.ticket))
        for ticket in list(filter(lost, self._in_flight)):
            self.settle(ticket, self._likely(self._in_flight[ticket]))

    def _answer_waiting(self) -> None:
        while self._waiting:
            reservation = self._waiting[0]
            reservation.held = self._amount(reservation.model, self._at_worst(reservation))
            if self._in_flight and not self._fits_beside_others(reservation):
                return
            granted = bool(self._in_flight) or self._fits_alone(reservation)
            heapq.heappop(self._waiting)
            if granted:
                self._in_flight[reservation.ticket] = reservation
                self._seen[reservation.model.fingerprint].in_flight += 1
            reservation.answer(granted)

    def _fits_beside_others(self, reservation: Reservation) -> bool:
        seen = self._seen[reservation.model.fingerprint]
        if seen.in_flight >= max(1, 4 * seen.calls):
            return False  # calls widen only as fast as we learn what they cost
        held = sum(each.held for each in self._in_flight.values())
        return self._spent + held + reservation.held <= 1

    def _fits_alone(self, reservation: Reservation) -> bool:
        ceiling = ALLOWED_OVERRUN if self._spent < 0.5 else 1
        return self._spent + self._amount(reservation.model, self._likely(reservation)) <= ceiling

    @property
    def _spent(self) -> float:
        return self._share(self._cost, self._tokens)

    def _likely(self, reservation: Reservation) -> Tokens:
        seen = self._seen[reservation.model.fingerprint]
        mean_output = seen.output_tokens // max(1, seen.calls)
        return Tokens(reservation.input_tokens + seen.worst_underestimate, mean_output)

    def _at_worst(self, reservation: Reservation) -> Tokens:
        longest = self._seen[reservation.model.fingerprint].longest_output
        cap = reservation.model.parameters.get("max_tokens")
        output = max(cap, longest) if cap else max(LONG_REPLY, 2 * longest)
        return Tokens(self._likely(reservation).input * 5 // 4, output)

    def _price(self, model: ModelInfo, tokens: Tokens) -> float:
        return (cost(model, tokens) or 0) if self._max_cost else 0

    def _amount(self, model: ModelInfo, tokens: Tokens) -> float:
        return self._share(self._price(model, tokens), tokens.input + tokens.output)

    def _share(self, dollars: float, tokens: int) -> float:
        of_cost = dollars / self._max_cost if self._max_cost else 0
        of_tokens = tokens / self._max_tokens if self._max_tokens else 0
        return max(of_cost, of_tokens)


def require_prices(settings: Settings, roles: Iterable[tuple[str, ModelInfo]]) -> None:
    """A cap on cost cannot bind a model whose price is unknown."""
    if not settings.max_cost:
        return
    for role, model in roles:
        if cost(model, Tokens(1, 1)) is None:
            raise SetupError(
                f"--max-cost needs a price, and none is known for {model.name}. Give it in dollars "
                f"per million tokens, as in --{role}-price=0.1/0.5, or use --max-tokens-total."
            )
