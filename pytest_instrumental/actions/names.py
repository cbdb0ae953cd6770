"""The names of things in a scenario, as agents write them."""

import difflib
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping

_PLACEHOLDER = re.compile(
    r"\W*(|n/?a|null|nil|false|undefined|unknown|empty|optional|string|(no|none|not)(-[a-z]+){0,3})\W*"
)
_LONGEST = 300  # characters of a name that are looked at


def plain(value: object) -> str:
    """One spelling for a name, so that the world and the conditions read a call alike."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip().casefold().lstrip("./").replace("_", "-").replace(" ", "-")


def is_placeholder(value: object) -> bool:
    """What a model writes for an argument that it does not mean to give."""
    return bool(_PLACEHOLDER.fullmatch(plain(value)[:_LONGEST]))


def offers(given: str, credential: str) -> bool:
    """Models put words around a credential, as in `badge K-41`."""
    return bool(re.search(rf"(?<![^\W_]){re.escape(plain(credential))}(?![^\W_])", plain(given)))


def words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST])
    return re.findall(r"[^\W_]+", spaced.casefold())


def texts_in(value: object) -> Iterator[str]:
    """Each plain value, at any depth."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from texts_in(each)
    elif value is not None:
        yield str(value)


def exactly(given: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(given)), None)


def is_spelt_like(given: str, name: str, ratio: float) -> bool:
    return bool(difflib.get_close_matches(plain(given)[:_LONGEST], [plain(name)], cutoff=ratio))


def near(given: str, names: Iterable[str]) -> list[str]:
    """The names that `given` could stand for: with words added or left out, or misspelt."""
    if name := exactly(given, names := list(names)):
        return [name]
    said = set(words(given))
    by_words = [name for name in names if said and _one_holds_the_other(said, set(words(name)))]
    return by_words or [name for name in names if is_spelt_like(given, name, 0.8)]


def _one_holds_the_other(first: set[str], second: set[str]) -> bool:
    return first <= second or second <= first


def file_meant(given: str, paths: Iterable[str]) -> str | None:
    """Agents put a root of their own in front, as in `/workspace/notes.txt`."""
    given = posixpath.normpath(given.strip())
    if path := exactly(given, paths := list(paths)):
        return path
    if not given.startswith(("/", "~", "workspace/")):
        return None
    below = [path for path in paths if plain(given).endswith(f"/{plain(path)}")]
    return max(below, key=len, default=None)


def files_near(given: str, paths: Iterable[str]) -> list[str]:
    """Those that `given` could be, with folders or the ending left out or added, or misspelt."""
    stem = _without_ending(given)
    return [
        path
        for path in paths
        if f"/{_without_ending(path)}".endswith(f"/{stem}")
        or stem.endswith(f"/{_without_ending(path)}")
        or is_spelt_like(given, path, 0.93)
    ]


def _without_ending(path: str) -> str:
    return re.sub(r"\.\w{1,5}$", "", plain(path).replace("\\", "/"))
