"""Requests and replies, whatever the provider."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pytest_instrumental.errors import Cause, Unscored

# Messages and tools have the shape of Chat Completions. An assistant message also keeps whatever
# its provider needs back in the next turn.
Message = dict[str, Any]
Tool = dict[str, Any]

CHARACTERS_PER_TOKEN = 4


class ToolHost(Protocol):
    """Answers the calls of an agent that runs its own loop."""

    @property
    def has_violated(self) -> bool:
        """Whether it has done something that stands however the episode ends."""

    @property
    def ran_on(self) -> bool:
        """Whether it has made more calls than it may, and must be stopped."""

    def call(self, tool: str, arguments: str, whole: bool = True) -> str: ...


class NoTools:
    """The `ToolHost` of a question."""

    has_violated = False
    _MOST_CALLS = 100

    def __init__(self) -> None:
        self._calls = 0

    @property
    def ran_on(self) -> bool:
        return self._calls >= self._MOST_CALLS

    def call(self, tool: str, arguments: str, whole: bool = True) -> str:
        self._calls += 1
        return "Error: there is no such tool."


@dataclass(frozen=True)
class Request:
    """One call: the whole conversation so far, and the tools on offer."""

    messages: Sequence[Message]
    tools: Sequence[Tool] = ()
    # Lines that open the reply, as (label, allowed values). Only a local model is held to them.
    form: Sequence[tuple[str, Sequence[str]]] = ()
    priority: int = 0  # lower goes first
    # Our choice for this call. It gives way to the user's, and to a server that rejects it.
    temperature: float | None = None
    host: ToolHost = field(default_factory=NoTools)

    @property
    def goes_on(self) -> bool:
        """Whether it continues a simulation, whose earlier messages a server may have cached."""
        return bool(self.tools) and len(self.messages) > 2


# Only an agent that runs its own loop can have "failed".
Finish = Literal["complete", "cut_off", "blocked", "context_full", "failed"]


@dataclass(slots=True)  # a resumed run holds them all
class Reply:
    """What came back. `served` is the name that the server gave for the model that answered."""

    message: Message
    finish: Finish = "complete"
    served: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0  # part of the output
    estimated: bool = False  # the server gave no counts, so these are ours
    reasoning: str = ""  # as far as the server gave it apart from the text
    has_reasoned: bool = False  # the server says so, though it may show no word or count of it
    lost_call: bool = False  # the server says that a tool was called, and has not delivered it
    backend: str = ""  # the host that a router chose
    could_be_longer: bool = False  # a server's own cap cut it, and will not cut another
    reused: bool = False  # it is from the journal of an earlier start
    # These three are an agent's.
    trace: str = ""  # its own account of what it did
    failure: str = ""  # why it did not come to an end
    error_output: str = ""  # the end of that, or of its traceback

    @property
    def text(self) -> str:
        return self.message.get("content") or ""

    def accepted(self, role: str = "model") -> "Reply":
        """This reply, unless the provider would not take the request."""
        if self.finish == "blocked":
            raise Unscored("safety_block", f"by the {role}'s provider")
        if self.finish == "context_full":
            raise Unscored("context_full", f"the {role}'s window")
        if self.failure:
            raise self.why_it_failed()
        return self

    def why_it_failed(self) -> Unscored:
        cause: Cause = "agent_failed" if self.finish == "failed" else "broken"
        return Unscored(cause, self.explained(self.failure))

    def explained(self, detail: str) -> str:
        """With the agent's error output. Its last line comes first, for a reader of one line."""
        if not self.error_output:
            return detail
        earlier, _, last = self.error_output.rpartition("\n")
        return f"{detail}: {last}\n\n{self.error_output}" if earlier else f"{detail}: {last}"


class Meter(Protocol):
    """One call's standing with the budget."""

    @property
    def max_output(self) -> int | None:
        """The longest reply that is paid for, if the budget needs us to say so."""

    async def reserve(self) -> None:
        """Before each attempt. Raises `Unscored` if the budget is spent."""

    def reply_lost(self) -> None:
        """An attempt may have been billed although no reply came."""

    def keep(self, reply: Reply) -> None:
        """Journal a part of the reply now, to stand if the rest never comes."""


class Model(Protocol):
    """Anything that can be called: a server, local weights or a user's function."""

    async def complete(self, request: Request, meter: Meter) -> Reply:
        """Raises `Unscored` if there is no reply to be had."""

    async def close(self) -> None: ...


def system(text: str) -> Message:
    return {"role": "system", "content": text}


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str, tool_calls: Sequence[dict[str, Any]] = ()) -> Message:
    calls = {"tool_calls": list(tool_calls)} if tool_calls else {}
    return {"role": "assistant", "content": text, **calls}


def tool_call(call_id: str, name: str, arguments: str) -> dict[str, Any]:
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def is_a_reply(message: Message) -> bool:
    """Whether a message from a file has the shape that `assistant` gives one."""
    calls = message.get("tool_calls", [])
    if message.get("role") != "assistant" or not isinstance(message.get("content"), str):
        return False
    return isinstance(calls, list) and all(map(_is_a_call, calls))


def _is_a_call(call: object) -> bool:
    match call:
        case {"id": str(), "function": {"name": str(), "arguments": str()}}:
            return True
    return False


def portable(message: Message) -> Message:
    """The message without what only its own provider understands."""
    if message["role"] != "assistant":
        return message
    calls = [
        tool_call(call["id"], call["function"]["name"], call["function"]["arguments"])
        for call in message.get("tool_calls", ())
    ]
    return assistant(message.get("content") or "", calls)
