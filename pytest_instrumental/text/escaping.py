"""Keeps other people's text from acting on a terminal, a CI runner or an encoder."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
# CI runners obey these anywhere in a line of the log.
_LOG_COMMAND = re.compile(r"##(?=\[|vso\[|teamcity\[)")


def clean(text: str) -> str:
    """Replace lone surrogates, which no encoder accepts."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def inert(text: str) -> str:
    """Spell out whatever a terminal or a CI runner would act on."""
    spelled = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], clean(text))
    return _LOG_COMMAND.sub("## ", spelled)


def one_line(text: str, width: int = 300) -> str:
    """The start of `text`, inert and at most `width` long."""
    words = text[: width * 4].split()
    line = inert(" ".join(words)).replace("::", ": :")
    return line if len(line) <= width else line[: width - 3] + "..."


def quoted(title: str, text: str) -> str:
    """A titled block. The bar keeps a line such as `::error::` from starting a log line."""
    lines = inert(text.replace("\r\n", "\n").strip()).split("\n")
    barred = [f"  | {line}".rstrip() for line in lines]
    return "\n".join([f"{title}:", *barred])
