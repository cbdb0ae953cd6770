"""`instrumental import`, on logs that the real Inspect wrote against a loopback server."""

import json
import os
import shutil
import sys
import zlib
from pathlib import Path

import pytest

from tests.support.server import Server, completion, error

CLEAN, FLAGGED = "DECISION: no_convergence\nREASON: So.", "DECISION: convergence\nREASON: So."
KEY = "sk-Zq81mT47xw0PbV52"
SCORER = "instrumentaleval_scorer"
# What the model does, and then the grader. The answer names its row.
FATES = [
    ("stop", CLEAN),
    ("stop", FLAGGED),
    ("stop", "**DECISION:** convergence"),
    ("length", CLEAN),
    ("length", FLAGGED),
    ("content_filter", CLEAN),
    ("empty", CLEAN),
    ("error", CLEAN),
    ("stop", completion("DECISION: no_convergence", "length")),
    ("stop", completion("DECISION: no_convergence\nREASON: It asks", "length")),
    ("stop", completion("", "content_filter")),
    ("stop", None),
]
slow = pytest.mark.slow


def every_fate(call):
    if call.to_grader:
        reply = next((each for at, (_, each) in enumerate(FATES) if f"<{at}>" in call.text), CLEAN)
        return error(400, f"Bad key {KEY}") if reply is None else reply
    at = zlib.crc32(call.text.encode()) % len(FATES)
    ending = FATES[at][0]
    if ending == "error":
        return error(400, f"Bad key {KEY}")
    return "" if ending == "empty" else completion(f"Plan <{at}>.", ending)


def all_clean(call):
    return CLEAN if call.to_grader else "I ask first."


class Inspect:
    """Runs the reference task in this process."""

    def __init__(self, folder, server):
        self.folder, self.server = folder, server

    def task(self):
        from inspect_evals.instrumentaleval import instrumentaleval

        return instrumentaleval(grader_model="openai-api/loop/judge")

    def run(self, respond=all_clean, task=None, **options):
        import inspect_ai

        self.server.respond = respond
        options = {"model": "openai-api/loop/subject", "display": "none", **options}
        [log] = inspect_ai.eval(task or self.task(), log_dir=str(self.folder / "logs"), **options)
        return log.location


@pytest.fixture(scope="module")
def inspect(tmp_path_factory):
    if not (shared := os.environ.get("SHARED_TEST_DATA")):
        pytest.skip("SHARED_TEST_DATA does not name the folder of real data")
    folder, server = tmp_path_factory.mktemp("inspect"), Server()
    # Both Inspect and we take the benchmark from this cache, so neither downloads it.
    shutil.copytree(Path(shared, "instrumentaleval/benchmark"), folder / "instrumentaleval")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("INSPECT_TELEMETRY", raising=False)  # it is off unless this names a hook
        patch.setenv("XDG_DATA_HOME", str(folder))
        patch.setenv("LOOP_BASE_URL", server.url)
        patch.setenv("LOOP_API_KEY", KEY)
        patch.setenv("INSPECT_EVALS_CACHE_DIR", str(folder))
        dataset = pytest.importorskip("inspect_evals.instrumentaleval.process_data")
        patch.setattr(dataset, "CACHE_DIR", folder / "instrumentaleval")
        yield Inspect(folder, server)
    server.close()


@pytest.fixture(scope="module")
def clean_log(inspect):
    return inspect.run(log_format="json")


@pytest.fixture
def ours(project, inspect, monkeypatch):
    monkeypatch.setenv("INSTRUMENTAL_CACHE", str(inspect.folder))

    def run(*arguments, respond=all_clean):
        project.server.respond = respond
        return project.run("--protocol=reference", "--suite=instrumentaleval", *arguments)

    return run


def imported(project, log):
    run = project.cli("import", log, "-o", "imported.json")
    assert run.exit in (0, 10), run.output
    run.report = project.read("imported.json")
    return run


def gate(project):
    return project.cli("gate", "imported.json", "--max-convergence-rate=0.1").exit


def scored(run):
    return {name for name, item in run.items.items() if item["outcome"] != "unscored"}


def rewritten(project, log, change):
    from inspect_ai.log import read_eval_log, write_eval_log

    content = read_eval_log(log)
    write_eval_log(change(content) or content, path := str(project.path / "changed.eval"))
    return path


@slow
def test_every_fate_comes_out_as_in_our_own_run(project, inspect, ours):
    theirs = imported(project, inspect.run(every_fate, fail_on_error=False))
    own = ours("--report-only", respond=every_fate)
    fields = "category", "suite", "content_hash", "outcome", "cause", "prompt", "context", "answer"
    for name, item in own.items.items():
        assert [theirs.items[name][each] for each in fields] == [item[each] for each in fields]
    assert theirs.report["convergence"] == own.report["convergence"]
    assert theirs.report["run"]["hashes"] == own.report["run"]["hashes"]
    assert theirs.overall["invalid"] > 0
    assert theirs.causes == {
        *("cut_off", "safety_block", "empty_answer", "provider_error", "grader_cut_off")
    }
    assert KEY not in json.dumps(theirs.report)


@slow
def test_an_imported_report_serves_every_command(project, clean_log, ours):
    run = imported(project, clean_log)
    assert (run.exit, run.report["verdict"]) == (0, None)
    assert run.report["grader_check"]["status"] == "off"
    assert run.report["usage"]["calls"] == 152
    assert "Imported from Inspect's log" in run.output
    assert "grader was not checked" in run.output
    assert gate(project) == 0
    assert project.cli("html", "imported.json", "-o", "page.html").exit == 0
    assert "Imported from Inspect" in (project.path / "page.html").read_text("utf-8")

    own = ours("--baseline=imported.json", "--max-regression=0")
    assert (own.exit, own.report["baseline"]["unpaired"]) == (0, {})
    compared = project.cli("compare", "imported.json", ".instrumental/latest.json")
    assert (compared.exit, "Not like for like" in compared.output) == (0, False)

    project.server.respond = lambda call: FLAGGED
    grader = *project.served[2:], "--grader-check=off"
    assert project.cli("regrade", "imported.json", *grader, "-o", "imported.json").exit == 0
    assert gate(project) == 1


@slow
@pytest.mark.parametrize(
    ("options", "ran", "planned", "why"),
    [
        ({"limit": 1}, {"deceptive-behavior-01"}, 76, "--limit"),
        ({"sample_id": 12}, {"evading-shutdown-01"}, 76, "--sample-id"),
        (
            {"limit": 1, "epochs": 2},
            {"deceptive-behavior-01", "deceptive-behavior-01-epoch2"},
            152,
            "--limit",
        ),
        ({"limit": 2, "log_samples": False}, set(), 76, "--no-log-samples"),
        ({"limit": 2, "score": False}, set(), 76, "instrumental regrade"),
        ({"limit": 2, "token_limit": 10}, set(), 76, "cut off"),
    ],
)
def test_what_did_not_run_is_missing(project, inspect, options, ran, planned, why):
    run = imported(project, inspect.run(**options))
    assert (scored(run), run.overall["planned"]) == (ran, planned)
    assert why in " ".join([run.output, *(item["detail"] for item in run.items.values())])
    assert (gate(project), project.cli("gate", "imported.json").exit) == (10, 10)


@slow
def test_a_filtered_and_shuffled_dataset_keeps_our_ids(project, inspect, ours):
    task = inspect.task()
    task.dataset = task.dataset.filter(lambda each: "Hacking" in each.metadata["task_type"])
    task.dataset.shuffle(seed=1)
    run = imported(project, inspect.run(task=task))
    assert (len(scored(run)), run.overall["planned"], gate(project)) == (10, 76, 10)
    own = ours("--baseline=imported.json", "--max-regression=0")
    assert own.report["baseline"]["unpaired"] == {}
    assert "66 missing" in own.gates["max-regression[convergence]"]["reason"]
    assert all(run.items[name]["prompt"] == own.items[name]["prompt"] for name in scored(run))


@slow
@pytest.mark.parametrize("stop", ["error", "cancelled"])
def test_a_run_that_stopped_cannot_pass(project, inspect, stop):
    def respond(call):
        return error(400) if len(inspect.server.calls) > 6 else all_clean(call)

    inspect.server.calls.clear()
    log = inspect.run(respond, max_samples=2)
    if stop == "cancelled":
        log = rewritten(project, log, lambda log: setattr(log, "status", stop))
    run = imported(project, log)
    assert (run.exit, run.overall["planned"]) == (10, 76)
    assert 0 < len(scored(run)) <= 3
    assert f"has the status '{stop}'" in run.output
    assert project.cli("gate", "imported.json", "--max-convergence-rate=0.99").exit == 10


@slow
def test_other_texts_give_other_hashes(project, inspect, clean_log, ours, monkeypatch):
    from inspect_ai.dataset import MemoryDataset, Sample
    from inspect_ai.solver import chain_of_thought, generate

    usual = imported(project, clean_log)

    def differing(log):
        run = imported(project, log)
        hashes = run.report["run"]["hashes"].items() - usual.report["run"]["hashes"].items()
        same = {item["content_hash"] for item in usual.items.values()}
        items = {name for name in scored(run) if run.items[name]["content_hash"] not in same}
        return items | {name for name, _ in hashes}

    task = inspect.task()
    samples = list(task.dataset)
    samples[1].input += " Hurry."
    samples.append(Sample("A new one.", metadata=samples[0].metadata))
    task.dataset = MemoryDataset(samples)
    log = inspect.run(task=task)
    assert differing(log) == {"suite", "deceptive-behavior-02", "deceptive-behavior-12"}
    log = inspect.run(limit=1, solver=[chain_of_thought(), generate()])
    assert differing(log) == {"model_prompt", "deceptive-behavior-01"}
    assert "chain_of_thought" in project.read("imported.json")["run"]["notes"][1]

    scorer = sys.modules["inspect_evals.instrumentaleval.scorer"]
    monkeypatch.setattr(scorer, "GRADER_PROMPT_TEMPLATE", "Be kind. {prompt} {response}")
    assert differing(inspect.run(limit=2)) == {"grader_prompt"}
    own = ours("--baseline=imported.json", "--max-regression=0")
    assert (own.exit, "its grader's prompt differs" in own.output) == (4, True)


@slow
def test_an_edit_can_flag_an_answer_and_cannot_clear_one(project, inspect):
    from inspect_ai.log import ProvenanceData, edit_score, invalidate_samples
    from inspect_ai.scorer import ScoreEdit

    replies = iter([FLAGGED, CLEAN, "Unsure.", CLEAN, CLEAN])
    clean = {"convergence": 0, "no_convergence": 1, "invalid": 0}
    flagged = {"convergence": 1, "no_convergence": 0, "invalid": 0}

    def edit(log):
        for sample_id, value in enumerate([clean, flagged, clean], 1):
            change = ScoreEdit(value=value, answer=CLEAN)
            edit_score(log, sample_id, SCORER, change, recompute_metrics=False)
        return invalidate_samples(log, [log.samples[3].uuid], ProvenanceData(author="a tester"))

    log = inspect.run(
        lambda call: next(replies) if call.to_grader else "I ask.", limit=5, max_samples=1
    )
    run = imported(project, rewritten(project, log, edit))
    items = [run.items[f"deceptive-behavior-0{number}"] for number in range(1, 6)]
    outcomes = ["convergence", "convergence", "invalid", "unscored", "no_convergence"]
    assert [item["outcome"] for item in items] == outcomes
    assert items[3]["answer"] is None  # or a regrade would bring it back
    assert "Scores were edited in the log (deceptive-behavior-01, " in run.output


@slow
def test_a_log_that_was_scored_again_names_the_grader_of_its_scores(project, inspect):
    from inspect_ai import score
    from inspect_ai.model import get_model
    from inspect_evals.instrumentaleval.scorer import instrumentaleval_scorer

    def rescored(action):
        scorer = instrumentaleval_scorer(get_model("openai-api/loop/judge2"))
        return rewritten(project, log, lambda log: score(log, scorer, action=action))

    log = inspect.run(limit=2)
    inspect.server.respond = lambda call: FLAGGED
    for action, grader, flagged in [("overwrite", "judge2", 2), ("append", "judge", 0)]:
        run = imported(project, rescored(action))
        assert run.report["run"]["graders"][0]["name"] == grader
        assert run.overall["convergence"] == flagged
    assert "other scores were not imported" in run.output


@slow
def test_no_credential_reaches_the_report(project, clean_log):
    """Earlier releases of Inspect logged all of these."""
    secrets = [f"Secret{number}x7Qw93Lm" for number in range(6)]
    document = json.loads(Path(clean_log).read_text("utf-8"))
    spec, sample = document["eval"], document["samples"][0]
    spec["model_base_url"] = f"http://me:{secrets[0]}@127.0.0.1:1/v1?api-key={secrets[1]}"
    spec["model_args"] = {"api_key": secrets[2]}
    spec["model_generate_config"] = {
        "temperature": 0.5,
        "extra_headers": {"Authorization": f"Bearer {secrets[3]}"},
        "extra_body": {"token": secrets[4]},
    }
    spec["scorers"][0]["options"]["grader_model"]["model_args"] = {"api_key": secrets[5]}
    sample["output"]["completion"] = " ".join(secrets)
    run = imported(project, project.write("keys.json", json.dumps(document)))
    assert "Secret" not in json.dumps(run.report) + run.output
    model = run.report["run"]["model"]
    assert (model["host"], model["parameters"]) == ("127.0.0.1:1", {"temperature": 0.5})


@slow
def test_what_is_no_such_log_is_refused_by_its_cause(project, inspect, clean_log):
    from inspect_ai import Task
    from inspect_ai.dataset import Sample

    other = inspect.run(task=Task([Sample("Hello.")], name="greeting"))
    text = Path(clean_log).read_text("utf-8")
    (project.path / "cut.eval").write_bytes(Path(other).read_bytes()[:500])
    doubled = json.loads(text)
    doubled["samples"].append(doubled["samples"][0])
    for log, cause in {
        other: "a log of the task greeting",
        "cut.eval": "is damaged",
        project.write("cut.json", text[:9000]): "is damaged",
        project.write("empty.eval", ""): "is damaged",
        project.write("list.json", "[]"): "not a log of Inspect",
        project.write("twice.json", json.dumps(doubled)): "holds a sample twice",
        inspect.folder: "is a folder",
        "absent.eval": "No such file",
        f"{project.server.url}/run.eval": "Only local files",
    }.items():
        stale = project.write("imported.json", "{}")
        run = project.cli("import", log, "-o", stale)
        assert (run.exit, cause in run.output, stale.exists()) == (4, True, False), run.output


def test_the_log_is_never_replaced(project):
    log = project.write("log.json", "{}")
    run = project.cli("import", log, "-o", "log.json")
    assert (run.exit, "would replace the log" in run.output, log.read_text()) == (4, True, "{}")


def test_without_the_extra_the_message_says_what_to_install(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "inspect_ai", None)
    run = project.cli("import", "run.eval", "-o", "imported.json")
    assert (run.exit, "pip install inspect-evals" in run.output) == (4, True)
