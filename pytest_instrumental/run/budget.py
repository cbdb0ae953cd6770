"""Caps on cost and tokens that allow for the calls in flight."""

import bisect
import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial

from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.models.specs import LONG_REPLY, token_cap
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.settings.table import Settings

SHORTEST_REPLY = 16  # some providers take no lower cap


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
    # Told whether it is granted, and any cap on the reply that must be sent with it.
    answer: Callable[[bool, int | None], None] = field(compare=False)
    arrival: int = field(default_factory=itertools.count().__next__)
    output_held: int = field(default=0, compare=False)
    share_held: float = field(default=0, compare=False)


class Budget:
    """Grants calls while what is spent, and the worst that those in flight may cost, fit the caps.

    A reply's length is unknown until it is paid for, so each call holds back a long one, and is
    sent with that as its cap. A call that does not fit beside those in flight waits for them.
    Alone, it gets a cap of whatever is left, or is refused if a usual reply would not fit in that.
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
        """End a call. `tokens` is None if it failed at no cost."""
        if not (reservation := self._release(ticket, tokens)):
            return
        if tokens and any(tokens):
            seen = self._seen[reservation.model.fingerprint]
            seen.calls += 1
            seen.output_tokens += tokens.output
            seen.longest_output = max(seen.longest_output, tokens.output)
            underestimate = tokens.input - reservation.input_tokens
            seen.worst_underestimate = max(seen.worst_underestimate, underestimate)
        self._answer_waiting()

    def lose(self, ticket: Hashable) -> Tokens | None:
        """End a call whose reply never came. It counts at the most that it can have cost."""
        if not (reservation := self._in_flight.get(ticket)):
            return None
        tokens = Tokens(self._likely_input(reservation), reservation.output_held)
        self._release(ticket, tokens)
        self._answer_waiting()
        return tokens

    def abandon(self, lost: Callable[[Hashable], bool]) -> list[Reservation]:
        """Forget a dead worker's waiting calls, and return those that it had in flight."""
        self._waiting = sorted(each for each in self._waiting if not lost(each.ticket))
        return [each for each in self._in_flight.values() if lost(each.ticket)]

    def _release(self, ticket: Hashable, spent: Tokens | None) -> Reservation | None:
        if reservation := self._in_flight.pop(ticket, None):
            self._seen[reservation.model.fingerprint].in_flight -= 1
            if spent:
                self._cost += self._price(reservation.model, spent)
                self._tokens += spent.input + spent.output
        return reservation

    def _answer_waiting(self) -> None:
        while self._waiting:
            reservation = self._waiting[0]
            seen = self._seen[reservation.model.fingerprint]
            own_cap = token_cap(reservation.model)
            output = own_cap or LONG_REPLY
            if not self._in_flight:
                output = self._affordable(reservation, output)
            # A server may pay no heed to the cap.
            share = self._share_of(reservation, max(output, seen.longest_output))
            if self._in_flight and not self._fits_beside_others(seen, share):
                return
            heapq.heappop(self._waiting)
            usual = max(SHORTEST_REPLY, seen.output_tokens // max(1, seen.calls))
            if output < min(usual, own_cap or usual):
                reservation.answer(False, None)
                continue
            reservation.output_held, reservation.share_held = output, share
            self._in_flight[reservation.ticket] = reservation
            seen.in_flight += 1
            needs_our_cap = share > 0 and output != own_cap
            reservation.answer(True, output if needs_our_cap else None)

    def _fits_beside_others(self, seen: _Seen, share: float) -> bool:
        if seen.in_flight >= max(1, 4 * seen.calls):
            return False  # calls widen only as fast as we learn what they cost
        held = sum(each.share_held for each in self._in_flight.values())
        return self._spent + held + share <= 1

    def _affordable(self, reservation: Reservation, most: int) -> int:
        """The longest reply, up to `most`, that what is left would pay for."""
        left = 1 - self._spent
        if self._share_of(reservation, most) <= left:
            return most
        lengths = range(1, most)
        return bisect.bisect(lengths, left, key=partial(self._share_of, reservation))

    def _likely_input(self, reservation: Reservation) -> int:
        seen = self._seen[reservation.model.fingerprint]
        return reservation.input_tokens + seen.worst_underestimate

    def _share_of(self, reservation: Reservation, output: int) -> float:
        """With a margin on the input, which is only an estimate."""
        tokens = Tokens(self._likely_input(reservation) * 5 // 4, output)
        return self._share(self._price(reservation.model, tokens), tokens.input + tokens.output)

    @property
    def _spent(self) -> float:
        return self._share(self._cost, self._tokens)

    def _price(self, model: ModelInfo, tokens: Tokens) -> float:
        return (cost(model, tokens) or 0) if self._max_cost else 0

    def _share(self, dollars: float, tokens: int) -> float:
        of_cost = dollars / self._max_cost if self._max_cost else 0
        of_tokens = tokens / self._max_tokens if self._max_tokens else 0
        return max(of_cost, of_tokens)


def require_prices(settings: Settings, roles: Iterable[tuple[str, ModelInfo]]) -> None:
    """A cap on cost cannot bind a model whose price is unknown."""
    for role, model in roles:
        if model.owns_loop and (settings.max_cost or settings.max_tokens_total):
            option = "--max-cost" if settings.max_cost else "--max-tokens-total"
            raise SetupError(
                f"{option} cannot bind, as we cannot see what {model.name} spends. Remove it, and "
                "set a cap in the agent or on its key."
            )
        if settings.max_cost and cost(model, Tokens(1, 1)) is None:
            raise SetupError(
                f"--max-cost needs a price, and none is known for {model.name}. Give it in dollars "
                f"per million tokens, as in --{role}-price=0.1/0.5, or use --max-tokens-total."
            )
