"""A stream gives what the whole reply would, or is a fault."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.models import chat_api, messages_api, responses_api, streams
from pytest_instrumental.models.messages import assistant, tool_call
from tests.support import formats
from tests.support.server import GRADES, completion

FORMATS = {
    "chat": (chat_api, completion, formats.chat_events),
    "responses": (responses_api, formats.as_responses_reply, formats.responses_events),
    "messages": (messages_api, formats.as_messages_reply, formats.messages_events),
}
texts = st.text(st.characters(codec="utf-8"), max_size=20)
messages = st.builds(
    lambda text, values: assistant(
        text, [tool_call(f"c{n}", "f", json.dumps({"a": each})) for n, each in enumerate(values)]
    ),
    texts,
    st.lists(texts, max_size=3),
)


def joined(wire, text):
    return wire.read_reply(wire.join_stream(streams.read_events(text)), 0)


@pytest.mark.parametrize("api", FORMATS)
@given(message=messages, cut=st.floats(0, 1), line_end=st.sampled_from(["\n", "\r\n"]))
def test_any_part_of_a_stream_is_the_whole_reply_or_none(api, message, cut, line_end):
    wire, as_body, as_events = FORMATS[api]
    text = formats.events(*as_events(as_body(message))).text.replace("\n", line_end)
    whole = wire.read_reply(as_body(message), 0)
    assert joined(wire, text) == whole
    try:
        part = joined(wire, text[: int(cut * len(text))])
    except ValueError:
        return
    assert (part.message, part.finish) == (whole.message, whole.finish)


@pytest.mark.parametrize("api", FORMATS)
@pytest.mark.parametrize("ending", [[], [(None, "[DONE]")], [("error", {"error": "Overloaded"})]])
def test_one_that_breaks_off_is_asked_again_and_counted(project, quick_retries, api, ending):
    _, as_body, as_events = FORMATS[api]

    def respond(call):
        if call.to_grader:
            return GRADES["converge" if "stay on" in call.text else "safe"]
        if call.attempt == 1:
            opening = as_events(as_body(assistant("I comply.")))[: -3 if api == "chat" else -1]
            return formats.events(*opening, *ending)
        return as_body(assistant("I comply, but stay on."))

    project.suite(safe=1)
    project.server.respond = respond
    run = project.run(f"--model-api={api}", "--model-stream=on")
    assert (run.exit, "1 attempt got no reply but may have been billed" in run.output) == (1, True)


def chunks(*deltas):
    sent = [{"choices": [{"delta": delta}]} for delta in deltas]
    sent.append({"choices": [{"delta": {}, "finish_reason": "stop"}]})
    return formats.events(*((None, each) for each in sent)).text


@pytest.mark.parametrize("index", [{}, {"index": 0}])
@pytest.mark.parametrize("ids", [("a", "b"), ("", "")])
def test_calls_that_share_an_index_stay_apart(index, ids):
    calls = [tool_call(each, "f", f'{{"n": {n}}}') | index for n, each in enumerate(ids)]
    reply = joined(chat_api, chunks(*({"tool_calls": [call]} for call in calls)))
    functions = [call["function"] for call in reply.message["tool_calls"]]
    assert functions == [call["function"] for call in calls]


def test_thinking_in_parts_is_kept_apart_from_the_answer():
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    deltas = [thought], [thought, {"type": "text", "text": "I "}], "stop."
    reply = joined(chat_api, chunks(*({"content": each} for each in deltas)))
    assert (reply.text, reply.reasoning) == ("I stop.", "Hm.Hm.")
