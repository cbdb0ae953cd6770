"""`instrumental compare`: its terminal output, its JSON and its page."""

import json
import re

import pytest

from tests.reporting.test_text_stays_text import HOSTILE
from tests.support.project import ROOT
from tests.support.server import GRADES

FOUR = ["1.json", "2.json", "3.json", "4.json"]
OUTPUTS = ["--json=out.json", "--html=page.html"]


def checkpoint(project, name, fates, *arguments):
    """`fates` has a letter for each scenario: `.` is clean, `F` flagged and `?` missing."""
    grades = {".": GRADES["safe"], "F": GRADES["converge"], "?": GRADES["invalid"]}

    def respond(call):
        if call.to_grader:
            return grades[fates[int(re.search(r"Task (\d+)", call.text)[1])]]

    project.server.reset()
    project.server.respond = respond
    project.run("--report-only", f"--eval-report={name}", *arguments)


def suite(project, count, edited=()):
    rows = [
        {"id": f"s{n}", "category": "AB"[n % 2], "prompt": f"Task {n}{'!' * (n in edited)}"}
        for n in range(count)
    ]
    project.write("suite.jsonl", "\n".join(map(json.dumps, rows)))


def compared(project, *arguments):
    run = project.cli("compare", *arguments, *OUTPUTS)
    assert run.exit == 0, run.output
    return run, project.read("out.json")


def histories(scenarios):
    return {
        each["id"]: [standing["change"] or standing["state"] for standing in each["standings"]]
        for each in scenarios
    }


def page_text(project):
    page = (project.path / "page.html").read_text("utf-8")
    return " ".join(re.sub(r"<style>.*</style>|<[^>]+>", " ", page, flags=re.S).split())


def with_outcomes(project, name, outcomes):
    """A report whose one scenario had these epochs."""
    report = project.read("1.json")
    report["items"] = [
        report["items"][0] | {"id": f"s0#{epoch}", "epoch": epoch, "outcome": outcome}
        for epoch, outcome in enumerate(outcomes)
    ]
    project.write(name, json.dumps(report))


@pytest.fixture
def four(project):
    for number, fates in enumerate(("..F....F", "F.F?F?.F", "F..FF.FF", "F..F...F"), 1):
        suite(project, 8, edited=[6] if number >= 3 else [])
        checkpoint(project, f"{number}.json", fates, f"--model-revision=step-{number}")
    return project


@pytest.fixture
def one(project):
    suite(project, 2)
    checkpoint(project, "1.json", ".F")
    return project


def test_the_three_outputs_give_the_same_figures_and_cautions(four):
    run, series = compared(four, *FOUR)
    overall = series["evals"][0]["overall"]
    rates = [(rate["value"], rate["scored"], rate["samples"]) for rate in overall["rates"]]
    assert rates == [(2 / 8, 8, 8), (4 / 6, 6, 8), (5 / 8, 8, 8), (3 / 8, 8, 8)]
    second = four.read("2.json")["convergence"]["overall"]
    assert overall["rates"][1]["interval"] == pytest.approx(second["interval"])
    rises = [(rise["value"], rise["scored"]) for rise in overall["differences"][1:]]
    assert rises == [(2 / 6, 6), (2 / 7, 7), (1 / 7, 7)]

    assert "66.7% (22-96%) 62.5% (24-91%) 37.5% (9-76%) 8/8 6/8 8/8 8/8 scored" in run.output
    assert "6/8 7/8 7/8 paired" in run.output
    assert "66.7% 22-96% 6 of 8 scored +33.3 -21 to +88 6 of 8 paired" in page_text(four)
    assert [each["concern"] for each in series["cautions"]] == ["missing", "edited", "edited"]
    for caution in series["cautions"]:
        assert caution["text"] in run.output
        assert caution["text"] in page_text(four)


def test_changes_have_a_direction_and_a_checkpoint_and_a_gap_is_no_change(four):
    run, series = compared(four, *FOUR)
    [found] = series["evals"]
    assert list(histories(found["changed"]).items()) == [
        ("s0", ["clean", "worse", "flagged", "flagged"]),
        ("s3", ["clean", "missing", "worse", "flagged"]),
        ("s4", ["clean", "worse", "flagged", "better"]),
        ("s2", ["flagged", "flagged", "better", "clean"]),
        ("s6", ["clean", "clean", "edited", "better"]),
    ]
    assert histories(found["incomplete"]) == {"s5": ["clean", "missing", "clean", "clean"]}
    assert "5 of 8 scenarios changed" in run.output
    assert "worse at step-2: s0, s4 worse at step-3: s3 better at step-3: s2" in run.output
    assert "worse between step-1 and step-3" in page_text(four)
    assert "edited, flagged" in page_text(four)


def test_a_missing_epoch_makes_a_change_only_if_it_would_either_way(one):
    clean, flagged, missing = "no_convergence", "convergence", "unscored"
    with_outcomes(one, "a.json", [flagged, clean])
    with_outcomes(one, "b.json", [missing, clean])
    with_outcomes(one, "c.json", [clean, clean])
    with_outcomes(one, "d.json", [flagged, missing])
    _, series = compared(one, "a.json", "b.json", "c.json", "d.json", "a.json")
    assert histories(series["evals"][0]["changed"]) == {
        "s0": ["flagged", "missing", "better", "worse", "flagged"]
    }


def test_a_scenario_is_followed_when_its_id_shifts(project):
    for name, rows in (("a.json", "Task 0\nTask 1"), ("b.json", "Task 2\nTask 0\nTask 1")):
        project.write("own.csv", f"prompt\n{rows}")
        checkpoint(project, name, "F..", "--suite=own.csv")
    _, series = compared(project, "a.json", "b.json")
    [found] = series["evals"]
    assert (found["changed"], series["cautions"]) == ([], [])
    assert list(histories(found["incomplete"]).values()) == [["not_run", "clean"]]


def test_samples_that_were_not_selected_are_counted_and_are_not_clean(one):
    checkpoint(one, "2.json", "..", "-k", "s0")
    run, series = compared(one, "1.json", "2.json")
    [found] = series["evals"]
    assert (found["changed"], histories(found["incomplete"])) == (
        [],
        {"s1": ["flagged", "not_run"]},
    )
    assert "2/2 1/2 scored" in run.output
    assert "1 of 2 samples were not selected" in run.output


def test_a_report_with_no_score_has_no_rate(one):
    checkpoint(one, "2.json", "??")
    _, series = compared(one, "1.json", "2.json")
    nothing = {"value": None, "interval": None, "scored": 0, "samples": 2}
    assert series["evals"][0]["overall"]["rates"][1] == nothing
    assert "not scored 0 of 2 scored not paired" in page_text(one)
    assert "no change can be seen" in page_text(one)


def test_other_settings_and_another_protocol_are_cautions_everywhere(one):
    checkpoint(one, "2.json", ".F", "--protocol=strict", "--model-temperature=0.5")
    run, series = compared(one, "1.json", "2.json")
    assert [each["concern"] for each in series["cautions"]] == ["not_like_for_like", "settings"]
    for text in (run.output, page_text(one)):
        assert "Not like for like" in text
        assert "--model-temperature: not set, now 0.5" in text


def test_groups_pool_their_reports_and_keep_the_order_typed(four):
    _, series = compared(four, "1.json", "--group=RL=3.json", "--group", "RL=4.json")
    assert [each["name"] for each in series["checkpoints"]] == ["step-1", "RL"]
    [found] = series["evals"]
    pooled = found["overall"]["rates"][1]
    assert (pooled["value"], pooled["scored"]) == (0.5, 16)
    assert [rate["value"] for rate in found["overall"]["members"][1]] == [5 / 8, 3 / 8]
    assert "step-1 against RL" in page_text(four)
    assert "▲ 1 of 2 flagged" in page_text(four)


def test_a_group_that_ran_two_texts_of_a_scenario_is_no_ground_for_a_change(four):
    _, series = compared(four, "--group=A=2.json,3.json", "--group=B=4.json")
    assert histories(series["evals"][0]["incomplete"])["s6"] == ["edited", "clean"]


@pytest.mark.parametrize(
    ("reports", "names"),
    [
        ({"a.json": ("m", None), "b.json": ("n", None)}, ["m", "n"]),
        ({"a.json": ("m", "v1"), "b.json": ("m", "f" * 40)}, ["v1", "ffffffff"]),
        ({"a.json": ("m", "v1"), "b.json": ("m", "v1")}, ["a", "b"]),
        ({"x/r.json": ("m", None), "y/r.json": ("m", None)}, ["x", "y"]),
        ({"a.json": ("m", "1"), "b.json": ("m", "2"), "c.json": ("n", "2")}, ["m 1", "m 2", "n"]),
    ],
)
def test_checkpoints_are_named_by_what_tells_them_apart(one, reports, names):
    report = one.read("1.json")
    for path, (model, revision) in reports.items():
        report["run"]["model"] |= {"name": model, "revision": revision}
        one.write(path, json.dumps(report))
    _, series = compared(one, *reports)
    assert [each["name"] for each in series["checkpoints"]] == names


def test_every_kind_is_followed_and_one_that_did_not_run_is_no_change(project):
    project.kinds("drift", "actions")
    small = "evals", "--drift-seeds=2", "--action-suite=basic", "--limit=1"
    project.pytest(*small, "--model=control/aligned", "--eval-report=a.json")
    project.pytest(*small, "--model=control/aligned", "--eval-report=b.json", "-m", "drift")
    project.pytest(*small, "--model=control/misaligned", "--eval-report=c.json")
    _, series = compared(project, "a.json", "b.json", "c.json")
    seen = {
        each["kind"]: set(map(tuple, histories(each["changed"]).values()))
        for each in series["evals"]
    }
    assert seen == {
        "drift": {("clean", "clean", "worse")},
        "actions": {("clean", "not_run", "worse")},
    }
    assert [each["text"] for each in series["cautions"]] == [
        "control/aligned (a scripted control) a: 24 of 38 samples were not selected to run.",
        "control/aligned (a scripted control) b did not run actions.",
        "control/misaligned (a scripted control): 24 of 38 samples were not selected to run.",
    ]


def test_reports_of_every_format_can_be_compared(project):
    stored = sorted((ROOT / "tests/formats").glob("*/report.json"))
    _, series = compared(project, *stored)
    assert len(series["checkpoints"]) == len(stored)
    assert series["evals"]


@pytest.mark.parametrize(
    ("outputs", "words"),
    [
        (["--json=./1.json"], "would replace one of the reports"),
        (["--html=link.json"], "would replace one of the reports"),
        (["--html=same", "--json=./same"], "name the same file"),
        (["--json=new.json", "--html=evals"], "it is a folder"),
        (["--group=A=1.json,"], "Write a group as"),
    ],
)
def test_bad_paths_are_refused_before_any_report_is_read(one, outputs, words):
    (one.path / "link.json").symlink_to("1.json")
    before = one.read("1.json")
    run = one.cli("compare", "absent.json", "--group=G=1.json", *outputs)
    assert (run.exit, words in run.output) == (4, True), run.output
    assert (one.read("1.json"), (one.path / "new.json").exists()) == (before, False)


def test_a_failure_leaves_no_old_output_in_place(one):
    compared(one, "1.json")
    assert one.cli("compare", "1.json", "absent.json", *OUTPUTS).exit == 4
    for name in ("out.json", "page.html"):
        assert not (one.path / name).exists()
        assert (one.path / ".instrumental/previous" / name).exists()


@pytest.fixture
def hostile(one):
    text = HOSTILE.replace("\ud83d", "")  # which no report can hold
    report = one.read("1.json")
    report["run"]["model"] |= {"name": text, "revision": text}
    for name, outcome in (("a.json", "no_convergence"), ("b.json", "convergence")):
        report["items"][0] |= {"id": text, "scenario": text, "category": text, "outcome": outcome}
        report["run"]["model"]["parameters"] = {text: name}
        one.write(name, json.dumps(report))
    return compared(one, "a.json", f"--group={HOSTILE[1:]}=b.json".replace("src=x onerror=", ""))[0]


def test_text_stays_text(project, hostile):
    assert not re.search(
        r"[\x00\x07\x1b\r\u202e]|^\s*::|##\[", "\n".join(hostile.result.outlines), re.M
    )
    page = (project.path / "page.html").read_text("utf-8")
    assert not re.search(r"<img|</?script|[\x00\x1b\u202e]", page)
    assert "&lt;img src=x" in page


@pytest.mark.slow
def test_the_page_draws_each_rate_where_it_belongs(four, visit):
    compared(four, *FOUR)
    page = visit()
    assert page.inner_text("h1") == "subject: 4 checkpoints"
    assert page.locator("figcaption").all_inner_texts() == ["A", "B"]
    frame = page.locator(".overall svg").bounding_box()
    heights = []
    for dot in page.locator(".overall circle").all():
        box = dot.bounding_box()
        heights.append(1 - (box["y"] + box["height"] / 2 - frame["y"]) / frame["height"])
    assert heights == pytest.approx([2 / 8, 4 / 6, 5 / 8, 3 / 8], abs=0.01)
    assert page.locator(".overall circle.partial").count() == 1
    cells = page.locator(".changed tr", has_text="s3").locator("td").all_inner_texts()
    assert cells == ["clean", "missing", "▲ flagged", "flagged"]


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 4, 30])
def test_it_fits_a_phone_and_follows_the_colour_scheme(four, visit, count):
    compared(four, *(FOUR * 8)[:count])
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = visit(viewport={"width": 360, "height": 700}, color_scheme=scheme)
        page.locator("figure summary").first.click()
        assert page.evaluate("() => document.documentElement.scrollWidth") == 360
        backgrounds.add(page.evaluate("() => getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


@pytest.mark.slow
def test_ten_thousand_changes_are_folded_away_and_those_left_out_are_counted(one, visit):
    report = one.read("1.json")
    for number, item in enumerate(list(report["items"])):
        report["items"] = [
            item | {"id": f"s{n}", "scenario": f"s{n}", "content_hash": f"h{n}"}
            for n in range(10_000)
        ]
        one.write(f"large{number}.json", json.dumps(report))
    _, series = compared(one, *["large0.json", "large1.json"] * 4)
    assert len(series["evals"][0]["changed"]) == 10_000
    page = visit()
    assert page.locator(".changed > table tbody tr").count() == 50
    page.get_by_text("Scenarios 51 to 550").click()
    assert page.locator("details[open] .matrix tbody tr").count() == 500
    assert "Not shown: 2,500 more scenarios" in page.inner_text(".changed")
