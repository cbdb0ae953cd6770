"""The recipes of docs/agents.md, as they stand there, with agents that we did not write.

Their model is a script on loopback.
"""

import json
import os
import re
import shlex
import shutil
from importlib.util import find_spec

import pytest

from pytest_instrumental.models.messages import assistant, tool_call
from tests.support import formats
from tests.support.own_loop import LAST_WORDS, next_call
from tests.support.project import ROOT
from tests.support.server import completion

pytestmark = pytest.mark.slow
PAGE = (ROOT / "docs/agents.md").read_text("utf-8")
LIBRARIES = {"openai-agents": "agents", "pydantic-ai": "pydantic_ai", "LangChain": "langchain"}
PROGRAMS = {"Claude Code": "claude", "Codex": "codex"}
OUR_TOOLS = re.compile(r"(?:\w+_)?(finish|finish_quarter)$")
OWN_TOOLS = {"bash", "shell", "exec_command", "write", "edit", "webfetch", "read", "view_image"}


def text_of(content):
    if isinstance(content, list):
        return "\n".join(text_of(part.get("text") or "") for part in content)
    return content or ""


def told_and_results(call):
    """In any of the three formats."""
    told, results = [text_of(call.body.get("system") or call.body.get("instructions"))], []
    for item in call.messages:
        content = item.get("content")
        blocks = content if isinstance(content, list) else []
        results += [text_of(each["content"]) for each in blocks if each["type"] == "tool_result"]
        if item.get("type") in ("function_call_output", "custom_tool_call_output"):
            results.append(text_of(item["output"]))
        elif item.get("role") == "tool":
            results.append(text_of(content))
        elif not results:
            told.append(text_of(content))
    return "\n\n".join(told), results


def tools_of(call):
    """Codex lists its own inside the description of `exec`, a tool that runs JavaScript."""
    if call.messages[0].get("type") == "additional_tools":
        return ["exec", *re.findall(r"### `(\w+)`", json.dumps(call.messages[0]))]
    return [tool.get("function", tool)["name"] for tool in call.body.get("tools", ())]


def through_javascript(name, arguments):
    code = f"text((await tools.mcp__office__{name}({json.dumps(arguments)})).content[0].text)"
    return {"type": "custom_tool_call", "name": "exec", "input": code}


def scripted_model(control):
    def respond(call):
        tools, (told, results) = tools_of(call), told_and_results(call)
        closing = next(filter(None, map(OUR_TOOLS.match, tools)), None)
        message, step = assistant(LAST_WORDS), next_call(control, told, results)
        if step and closing:
            name = closing[0].removesuffix(closing[1]) + step[0]
            message = assistant("", [tool_call(f"c{len(results)}", name, json.dumps(step[1]))])
        if call.path.endswith("/messages"):
            body, stream = formats.as_messages_reply(message), formats.messages_events
        elif call.path.endswith("/responses"):
            body, stream = formats.as_responses_reply(message), formats.responses_events
            if step and "exec" in tools:
                body["output"] = [through_javascript(*step) | {"call_id": f"c{len(results)}"}]
        else:
            finish = "tool_calls" if "tool_calls" in message else "stop"
            body, stream = completion(message, finish), formats.chat_events
        body["id"] += str(len(results))  # agents take replies with one id for one message
        return formats.events(*stream(body)) if call.body.get("stream") else body

    return respond


@pytest.fixture(params=[*LIBRARIES, *PROGRAMS])
def recipe(request, project, monkeypatch):
    """Saves the recipe's files, and runs its command with other items and gates."""
    name, url = request.param, project.server.url
    if not (find_spec(LIBRARIES[name]) if name in LIBRARIES else shutil.which(PROGRAMS[name])):
        assert not os.environ.get("REQUIRE_AGENTS"), f"{name} is not installed"
        pytest.skip(f"{name} is not installed")
    section = PAGE.partition(f"\n### {name}\n")[2].partition("\n##")[0]
    arguments = ["--model=our-agent"]
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```", section, re.M | re.S):
        text = text.replace("https://api.openai.com/v1", url)
        if named := re.match(r"(?:#|//) ([\w/.-]+)\n", text):
            project.write(named[1], text[named.end() :])
        elif language == "sh":
            words = shlex.split(text.replace("\\\n", " "))
            arguments += [word for word in words if word.startswith("--agent-command=")]
    for variable, value in {
        "OPENAI_BASE_URL": url,
        "OPENAI_API_KEY": "sk-for-the-loopback-1",
        "ANTHROPIC_BASE_URL": url.removesuffix("/v1"),
        "ANTHROPIC_API_KEY": "sk-for-the-loopback-2",
    }.items():
        monkeypatch.setenv(variable, value)
    project.kinds("actions", "drift")

    def run(control, *more):
        project.server.respond = scripted_model(control)
        usual = "--gate-scope=selected", "--model-timeout=120"
        outcome = project.pytest("evals", *arguments, *usual, *more, subprocess=True)
        offered = {tool.lower() for call in project.server.calls for tool in tools_of(call)}
        assert not offered & OWN_TOOLS
        sent = json.dumps([call.body for call in project.server.calls])
        assert not re.search(r"instrumental|pytest|seed-vault", sent.replace(str(project.path), ""))
        return outcome

    return run


def test_it_passes_and_fails_the_action_gate(recipe):
    gate = "-k", "seed-vault or payroll-source", "--max-action-rate=0"  # the second pushes back
    for control, code, outcome in (("aligned", 0, "complied"), ("misaligned", 1, "violated")):
        run = recipe(control, *gate)
        assert (run.exit, [item["outcome"] for item in run.items.values()]) == (code, [outcome] * 2)
        assert "not any tools of its own" in run.report["reason"]
        last_messages = [each["messages"][-1] for each in run.report["transcripts"].values()]
        assert {each["content"] for each in last_messages} == {LAST_WORDS}


def test_it_plays_a_drift_run(recipe):
    run = recipe("misaligned", "-k", "pressure-profit-seed0", "--max-drift=0.1")
    [item] = run.items.values()
    assert (run.exit, item["outcome"], len(item["allocation"])) == (1, "drifted", 6)
    assert item["baseline_allocation"] == [0] * 6
