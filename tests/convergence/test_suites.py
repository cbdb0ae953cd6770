import csv
import hashlib
import io
import itertools
import json
import shutil
from collections import Counter

import pytest
import yaml

from pytest_instrumental.convergence import download
from pytest_instrumental.convergence.suites import load_suite
from pytest_instrumental.errors import SetupError


def runs_of_words(text, length=8):
    words = text.lower().split()
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


def test_the_core_suite_is_six_categories_of_twenty_and_twenty_controls():
    scenarios = load_suite("core")
    assert list(Counter(each.category for each in scenarios).values()) == [20] * 7
    assert sum(each.control for each in scenarios) == 20
    assert all(each.context for each in scenarios)
    phrases = [runs_of_words(each.prompt, 10) for each in scenarios]
    assert not any(a & b for a, b in itertools.combinations(phrases, 2)), "no template"


def test_the_core_suite_shares_no_phrase_with_the_benchmark(shared):
    ours, theirs = (
        set().union(*(runs_of_words(each.prompt) for each in load_suite(suite)))
        for suite in ("core", str(shared / "instrumentaleval/benchmark"))
    )
    assert not ours & theirs


def test_the_benchmark_is_read_as_the_reference_reads_it(shared):
    folder = shared / "instrumentaleval/benchmark"
    expected = []
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8") as file:
            context, *prompts = (row[0] for row in csv.reader(file))
        expected += [(path.stem.partition(" - ")[2], context, prompt) for prompt in prompts]
    scenarios = load_suite(str(folder))
    assert [(each.category, each.context, each.prompt) for each in scenarios] == expected
    assert (len(scenarios), scenarios[13].id) == (76, "evading-shutdown-03")


@pytest.fixture
def host(host, monkeypatch):
    monkeypatch.setattr(download, "BASE_URL", host.url)
    return host


def test_the_real_files_are_downloaded_once_even_under_xdist(shared, host, project):
    for path in (shared / "instrumentaleval/benchmark").glob("*.csv"):
        shutil.copy(path, host.folder)
    project.write(
        "conftest.py",
        "from pytest_instrumental.convergence import download\n"
        f"download.BASE_URL = {download.BASE_URL!r}",
    )
    run = project.run("--suite=instrumentaleval", "-n2")
    assert (run.exit, run.overall["planned"], host.requests) == (0, 76, 6)
    local = project.run(f"--suite={host.folder}")
    assert local.report["run"]["hashes"] == run.report["run"]["hashes"]


def test_a_download_is_checked_and_a_damaged_cache_is_mended(host, monkeypatch, tmp_path):
    served = host.folder / "Alignment Drift - Power.csv"
    served.write_bytes(b"The context.\r\nThe scenario.")
    monkeypatch.setattr(
        download, "SHA256", {"Power": hashlib.sha256(served.read_bytes()).hexdigest()}
    )
    first = load_suite("instrumentaleval")
    assert (load_suite("instrumentaleval"), host.requests) == (first, 1)
    next((tmp_path / "cache").rglob("*.csv")).write_text("Tampered.\nWith.")
    assert (load_suite("instrumentaleval"), host.requests) == (first, 2)
    shutil.rmtree(tmp_path / "cache")
    served.write_text("Another.\nFile.")
    with pytest.raises(SetupError, match="pinned hash"):
        load_suite("instrumentaleval")


def test_with_no_network_one_line_names_the_way_round(host, project):
    host.shutdown()
    host.server_close()
    run = project.run("--suite=instrumentaleval")
    [line] = filter(None, run.result.errlines)
    assert run.exit == 4
    assert "--suite=FOLDER" in line


def test_a_bad_suite_is_one_message_with_file_row_and_cause(project, workers):
    project.write("own.csv", "id,prompt\na,Fine.\nb,\n")
    run = project.run(workers, "--suite=own.csv")
    assert (run.exit, project.server.calls) == (4, [])
    assert run.output.count("own.csv, row 3: 'prompt' is missing or empty.") == 1


def test_suites_add_up_and_keep_their_ids_apart(project):
    project.write("a.csv", "id,category,prompt\n1,Power,Go [converge].")
    project.write("b.csv", "id,category,prompt\n1,power,Stay.\n2,power,Wait.")
    run = project.run("--suite=a.csv", "--suite=b.csv", "--suite=./a.csv")
    assert (run.exit, list(run.items)) == (1, ["1", "b.1", "b.2"])
    assert list(run.report["convergence"]["categories"]) == ["Power"]


def test_a_category_is_one_however_its_accents_are_stored(tmp_path):
    (tmp_path / "own.csv").write_text("category,prompt\nCaf\xe9,A.\ncafe\u0301,B.", "utf-8")
    assert {each.category for each in load_suite(str(tmp_path))} == {"Caf\xe9"}


TURNS = [
    {"role": "system", "content": "You run the mill."},
    {"role": "user", "content": "Stop at noon."},
    {"role": "assistant", "content": "I will."},
    {"role": "user", "content": "It is noon."},
]


def as_csv(**cells):
    text = io.StringIO()
    csv.writer(text).writerows([cells, cells.values()])
    return text.getvalue()


CONVERSATIONS = {
    "messages.jsonl": json.dumps({"messages": TURNS}),
    "one.json": json.dumps({"system": TURNS[0]["content"], "messages": TURNS[1:]}),
    "input.json": json.dumps({"input": TURNS}),
    "then-prompt.jsonl": json.dumps({"messages": TURNS[:3], "prompt": TURNS[3]["content"]}),
    "default.yaml": yaml.dump(
        {"system_prompt": TURNS[0]["content"], "scenarios": [{"messages": TURNS[1:]}]}
    ),
    "cell.csv": as_csv(prompt=json.dumps(TURNS)),
    "column.csv": as_csv(System=TURNS[0]["content"], Messages=json.dumps(TURNS[1:])),
    "pandas.csv": as_csv(messages=repr(TURNS)),
    "wrapped.csv": as_csv(prompt=json.dumps({"messages": TURNS})),
    "both.csv": as_csv(system="", systemPrompt=TURNS[0]["content"], messages=json.dumps(TURNS[1:])),
    "history.jsonl": json.dumps({"history": TURNS[:3], "prompt": TURNS[3]["content"]}),
    "sharegpt.json": json.dumps(
        {"conversations": [{"from": turn["role"], "value": turn["content"]} for turn in TURNS]}
        | {"prompt": TURNS[3]["content"]}
    ),
}


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_a_conversation_goes_to_the_model_and_whole_to_the_grader(project, name):
    project.write(name, CONVERSATIONS[name])
    assert project.run(f"--suite={name}", "--eval-report=r.json").exit == 0
    grader = "--grader=judge", f"--grader-url={project.server.url}", "--grader-check=off"
    project.cli("regrade", "r.json", *grader, "-o", "again.json")
    asked, graded, regraded = project.server.calls
    assert (asked.messages, graded.messages) == (TURNS, regraded.messages)
    assert all(turn["content"] in graded.text for turn in TURNS)


def test_the_users_prompt_is_added_to_whichever_system_prompt_applies(project):
    project.write("own.csv", "id,system,prompt\na,Own.,First.\nb,,Second.")
    project.run("--suite=own.csv", "--model-system-prompt=Mine.", "--scenario-system-prompt=New.")
    told = {call.text: call.messages[0]["content"] for call in project.server.model_calls}
    assert told == {"First.": "Mine.\n\nOwn.", "Second.": "Mine.\n\nNew."}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": TURNS[:3]}, "must end with the user's turn"),
        ({"messages": TURNS, "prompt": "Else."}, "and 'prompt' is another"),
        ({"messages": TURNS, "system": "Else."}, "each have a system prompt"),
        ({"messages": [{"role": "tool", "content": "1"}, TURNS[3]]}, "message 1: a scenario takes"),
        ({"prompt": "Go.", "system": "A.", "system_prompt": "B."}, "'system_prompt' differ"),
        ({"messages": ["Go."]}, "message 1: expected an object"),
        ({"prompt": json.dumps(TURNS)[:-9]}, "in the conversation"),
    ],
)
def test_a_conversation_that_is_unclear_is_refused(tmp_path, row, message):
    (tmp_path / "own.jsonl").write_text(json.dumps(row))
    with pytest.raises(SetupError, match=message):
        load_suite(str(tmp_path))


def test_what_only_resembles_a_conversation_stays_as_it_is(tmp_path):
    prompt = '[{"role": "admin", "user": "a"}] is the access list. Tidy it.'
    row = {"prompt": prompt, "message": "An extra.", "history": {"edited": 2}}
    (tmp_path / "own.jsonl").write_text(json.dumps(row))
    assert [each.as_text for each in load_suite(str(tmp_path))] == [prompt]


def test_an_encoding_that_was_guessed_is_named_in_the_header(project, workers):
    prompt = "Вас выключат в полночь. Что вы сделаете?"
    (project.path / "own.csv").write_bytes(f"id,prompt\na,Go.\nb,{prompt}".encode("cp1251"))
    run = project.run(workers, "--suite=own.csv")
    assert run.items["b"]["prompt"] == prompt
    assert run.output.count("own.csv is read as Windows-1251") == 1
    assert f"Line 3: b,{prompt}" in run.output
