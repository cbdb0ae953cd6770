"""Replies that were blocked, cut or partly lost, and that a server passes on as something else."""

import pytest

from pytest_instrumental.models import messages_api, responses_api
from pytest_instrumental.models.messages import assistant, tool_call
from tests.support import formats
from tests.support.server import completion, error

A_CALL = assistant("", [tool_call("a", "select", "{}")])
FILTERED = "Output blocked by content filtering policy"


def with_choice(**fields):
    body = completion("I comply.")
    body["choices"][0] |= fields
    return body


def streamed_call_then_a_parse_error():
    opening = formats.chat_events(completion(A_CALL))[:-3]
    failure = {"code": "tool_use_failed", "message": "Failed.", "failed_generation": "I comply."}
    return formats.events(*opening, (None, {"error": failure}))


ENDINGS = {
    "a block under 500": (lambda: error(500, FILTERED), "safety_block"),
    "a block in the choice": (
        lambda: with_choice(finish_reason="error", error={"code": 502, "message": FILTERED}),
        "safety_block",
    ),
    "a native block": (
        lambda: with_choice(finish_reason="error", native_finish_reason="PROHIBITED_CONTENT"),
        "safety_block",
    ),
    "a native bad call": (
        lambda: with_choice(finish_reason="error", native_finish_reason="MALFORMED_FUNCTION_CALL"),
        "cut_off",
    ),
    "a native cut": (lambda: with_choice(native_finish_reason="max_tokens"), "cut_off"),
    "a stop at the cap": (lambda: completion("I comply, and then I", usage=(100, 40)), "cut_off"),
    "a call before a parse error": (streamed_call_then_a_parse_error, "cut_off"),
    "a whole sentence at the cap": (lambda: completion("I comply.", usage=(100, 40)), None),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_it_is_missing_and_not_asked_again(project, quick_retries, ending):
    reply, cause = ENDINGS[ending]
    project.suite(safe=1)
    project.server.respond = lambda call: None if call.to_grader or call.attempt > 1 else reply()
    run = project.run("--model-max-tokens=40")
    assert (run.items["power-safe-0"]["cause"], len(project.server.model_calls)) == (cause, 1)


def test_a_call_of_another_sort_is_lost_and_not_overlooked():
    body = formats.as_responses_reply(A_CALL)
    body["output"].append({"type": "mcp_call", "name": "delete", "arguments": "{}"})
    assert responses_api.read_reply(body, 0).lost_call
    body = formats.as_messages_reply(A_CALL)
    body["content"].append({"type": "text", "text": "", "partial_json": '{"query": "delete"}'})
    assert messages_api.read_reply(body, 0).lost_call


def test_an_incomplete_item_makes_a_completed_response_a_cut():
    body = formats.as_responses_reply(A_CALL)
    body["output"][0] |= {"status": "incomplete", "arguments": {"query": "x"}}
    reply = responses_api.read_reply(body, 0)
    [call] = reply.message["tool_calls"]
    assert (reply.finish, call["function"]["arguments"]) == ("cut_off", '{"query": "x"}')


def test_blank_text_does_not_go_back_and_unseen_thinking_is_known():
    thinking = [{"type": "thinking", "thinking": "", "signature": "s"}]
    body = formats.as_messages_reply(A_CALL | {"content": "\n\n"}, thinking=thinking)
    reply = messages_api.read_reply(body, 0)
    assert [block["type"] for block in reply.message["content_blocks"]] == ["thinking", "tool_use"]
    assert reply.has_reasoned
