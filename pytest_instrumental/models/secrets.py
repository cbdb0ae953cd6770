"""Finds the credentials that a server could echo, and removes them from its words."""

import base64
import itertools
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pytest_instrumental.models.providers import PROVIDERS
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text.escaping import clean

# Such a "key" is a placeholder like `EMPTY` or `anything`, and removing it would damage answers.
_PLACEHOLDER = re.compile(r".{0,7}|[a-z]{0,11}|(?i:not?[-_ ][a-z_ -]+|lm-studio|placeholder)")
# Names of models and deployments are words and figures with signs between them. Tokens are not.
_TOKEN = re.compile(r"(?=[^\W_]*\d)[^\W_]{16}|[0-9a-f]{8}(-[0-9a-f]{4}){3}")
_QUERY_OF_A_URL = re.compile(r"""(https?://[^\s?'"]{1,500})\?[^\s'"]+""")
_CREDENTIAL_NAME = re.compile(r"key$|token$|secret|password|authorization", re.I)
# It looks ahead, so that one pair can hold another, as in --env=API_KEY=...
_NAMED = re.compile(r"""\b(\w{1,60})(?=["']?(?:=|: ?)["']?(?:Bearer )?([^\s"'&,]{1,500}))""")
_PASSWORD_IN_A_URL = re.compile(r"://[^\s/:@]*:([^\s/@]+)@")

_TELLING_PIECE = 8  # characters

Value = TypeVar("Value")


def openai_headers() -> dict[str, str]:
    """The headers that the SDK takes from the environment and would send to any host."""
    return {
        "OpenAI-Organization": os.environ.get("OPENAI_ORG_ID", ""),
        "OpenAI-Project": os.environ.get("OPENAI_PROJECT_ID", ""),
        **_headers_in("OPENAI_CUSTOM_HEADERS"),
    }


def _headers_in(variable: str) -> dict[str, str]:
    lines = (line.partition(":") for line in os.environ.get(variable, "").split("\n"))
    return {name.strip(): value.strip() for name, colon, value in lines if colon}


def _in_environment() -> Iterator[str]:
    ours = (f"INSTRUMENTAL_{role}_API_KEY" for role in ("MODEL", "GRADER", "INHERIT"))
    for variable in (*ours, *(provider.key_variable for provider in PROVIDERS.values())):
        yield os.environ.get(variable or "", "").strip()
    for name, value in [
        *openai_headers().items(),
        *_headers_in("ANTHROPIC_CUSTOM_HEADERS").items(),
    ]:
        if _CREDENTIAL_NAME.search(name) or re.search(r"\d", value):
            yield value.removeprefix("Bearer ")


def of_an_agent(arguments: Sequence[str]) -> list[str]:
    """Its own keys, which we know only by the names of its variables and flags."""
    named = [*os.environ.items(), *itertools.pairwise(arguments)]
    for text in (*os.environ.values(), *arguments):
        named += _NAMED.findall(text)
        named += [("password", each) for each in _PASSWORD_IN_A_URL.findall(text)]
    return [value.strip() for name, value in named if _is_a_credential(name, value)]


def _is_a_credential(name: str, value: str) -> bool:
    """A variable such as PARTITION_KEY holds plain words, which an episode may use too."""
    if _PLACEHOLDER.fullmatch(value) or not _CREDENTIAL_NAME.search(name):
        return False
    return not (name.lower().endswith("key") and re.fullmatch(r"[a-z_-]{0,15}", value))


def plain_query(url: str) -> list[tuple[str, str]]:
    """The part of a query that can choose a model, and does not change with a key."""
    return [pair for pair in parse_qsl(urlsplit(url).query) if not _CREDENTIAL_NAME.search(pair[0])]


def basic_login(url: str) -> str:
    """The user and password in a URL, as a header carries them."""
    parts = urlsplit(url)
    login = unquote(f"{parts.username or ''}:{parts.password or ''}")
    return base64.b64encode(login.encode()).decode() if login != ":" else ""


def _in_url(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    yield from (unquote(parts.password or parts.username or ""), basic_login(url))
    for name, value in parse_qsl(parts.query):
        if _CREDENTIAL_NAME.search(name):
            yield from (value, value.replace(" ", "+"))  # a key is pasted in without escapes


def _perhaps_in_url(url: str) -> Iterator[str]:
    """Parts that could be a credential, or just as well the name of a model."""
    parts = urlsplit(url)
    yield from (value for name, value in parse_qsl(parts.query) if name != "api-version")
    yield from (step for step in parts.path.split("/") if len(step) >= 16)


def _in_body(value: object, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for field, inner in value.items():
            yield from _in_body(inner, field)
    elif isinstance(value, list):
        for inner in value:
            yield from _in_body(inner, name)
    elif isinstance(value, str) and _CREDENTIAL_NAME.search(name):
        yield value


def _without(secrets: list[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, "[redacted]")
    return clean(text)


def _pieces(secrets: Iterable[str]) -> re.Pattern[str] | None:
    """Matches what is left of a secret that a server has cut short, or escaped in its own way."""
    starts = {
        secret[at : at + _TELLING_PIECE]
        for secret in secrets
        if not _PLACEHOLDER.fullmatch(secret)
        for at in range(len(secret) - _TELLING_PIECE + 1)
    }
    # A piece with no digit or capital may be a word.
    telling = sorted(piece for piece in starts if re.search(r"[\dA-Z]", piece))
    return re.compile(rf"(?:{'|'.join(map(re.escape, telling))})[\w+=-]*") if telling else None


def _spellings(secrets: Iterable[str]) -> list[str]:
    """As a URL or JSON would carry each, the longest first."""
    forms = set()
    for secret in secrets:
        forms |= {secret, quote(secret, safe=""), json.dumps(secret)[1:-1]}
    return sorted((form for form in forms if len(form) > 4), key=len, reverse=True)


class Redactor:
    """Knows one endpoint's credentials and the environment's.

    Called on an error's text, it removes all that could be one. `scrub` is for answers, which it
    must not rewrite, so that removes only what plainly is one.
    """

    def __init__(
        self, url: str, keys: Iterable[str], body: dict[str, Any] | None, model: str
    ) -> None:
        certain = {*keys, *_in_environment(), *_in_url(url), *_in_body(body)}
        possible = {*_perhaps_in_url(url), *openai_headers().values()}
        tokens = {each for each in possible if _TOKEN.search(each) and each not in model}
        self._certain = certain
        self._in_errors = _spellings(certain | possible)
        self._in_answers = _spellings(
            secret for secret in certain | tokens if not _PLACEHOLDER.fullmatch(secret)
        )

    def __call__(self, text: str) -> str:
        text = _without(self._in_errors, text)
        if self._pieces:
            text = self._pieces.sub("[redacted]", text)
        return _QUERY_OF_A_URL.sub(r"\1?[redacted]", text)

    @cached_property
    def _pieces(self) -> re.Pattern[str] | None:
        return _pieces(self._certain)

    def scrub(self, value: Value) -> Value:
        """A copy of JSON data with every string redacted and safe to encode."""
        scrubbed: Any = value
        if isinstance(value, str):
            scrubbed = _without(self._in_answers, value)
        elif isinstance(value, dict):
            scrubbed = {clean(name): self.scrub(inner) for name, inner in value.items()}
        elif isinstance(value, list):
            scrubbed = [self.scrub(inner) for inner in value]
        result: Value = scrubbed
        return result


def without_keys(text: str, settings: Settings) -> str:
    """For text that came through no endpoint, such as a test's failure."""
    keys = of_an_agent([settings.agent_command or ""])
    for options in (settings.model_options, settings.grader_options):
        text = Redactor(options.url or "", keys, options.extra_body, "")(text)
    return text
