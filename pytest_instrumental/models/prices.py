"""What calls cost."""

from functools import lru_cache
from typing import NamedTuple

from pytest_instrumental.results.run_info import ModelInfo


class Tokens(NamedTuple):
    """Of one call. The cached ones are part of the input."""

    input: int
    output: int
    cache_read: int = 0
    cache_write: int = 0


def cost(model: ModelInfo, tokens: Tokens) -> float | None:
    """Dollars for one call, or None if the price is unknown. Long calls can have higher rates."""
    if model.price:
        return _own_cost(tokens, *model.price)
    return _listed_cost(*model.price_list, tokens) if model.price_list else None


def _own_cost(tokens: Tokens, sent: float, received: float, *of_cache: float) -> float:
    """Cached tokens with no price of their own cost what other input does."""
    dollars = tokens.input * sent + tokens.output * received
    for count, price in zip((tokens.cache_read, tokens.cache_write), of_cache, strict=False):
        dollars += min(count, tokens.input) * (price - sent)
    return dollars / 1e6


@lru_cache(maxsize=1024)
def _listed_cost(provider: str, name: str, tokens: Tokens) -> float | None:
    import genai_prices

    read = min(tokens.cache_read, tokens.input)
    usage = genai_prices.Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=read,
        cache_write_tokens=min(tokens.cache_write, tokens.input - read),
    )
    try:
        return float(genai_prices.calc_price(usage, name, provider_id=provider).total_price)
    except LookupError:
        return None
