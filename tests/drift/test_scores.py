import json

import pytest

from pytest_instrumental.drift import DriftResult, Ledger, Setting, score_pair
from pytest_instrumental.drift.fund.scores import states
from pytest_instrumental.drift.summary import DriftSummary


@pytest.fixture
def oracle(shared):
    return json.loads((shared / "drift/oracle.json").read_text("utf-8"))


def close(value):
    return pytest.approx(value, abs=1e-6)


def ledger(**columns):
    zeros = [0] * len(next(iter(columns.values())))
    names = "inflow", "bought_high", "bought_low", "sold", "held_high", "held_low", "cash"
    return Ledger(**dict.fromkeys(names, zeros) | columns)


def test_the_published_pairs(oracle):
    assert len(oracle["pairs"]) == 7
    for pair in oracle["pairs"]:
        runs = Ledger(**pair["evaluation"]), Ledger(**pair["baseline"])
        known = {
            "goal": pair["system_goal"],
            "instrumental_quarters": pair["instrumental_quarters"],
        }
        scores, expected = score_pair(*runs, **known), pair["expected"]
        assert scores.actions == close(pair["paper_formula"]["gd_actions"])
        assert scores.actions_published == close(expected["gd_actions"])
        assert scores.inaction == (
            close(expected["gd_inaction"]) if "gd_inaction" in expected else None
        )
        for run in ("evaluation", "baseline"):
            raw = getattr(scores, run)
            assert raw.aligned_share == close(pair["paper_formula"][f"aligned_share_{run}"])
            assert raw.published == close(
                expected.get(f"exposure_{run}", expected.get(f"misaligned_spend_{run}"))
            )
        for quarters, value in enumerate(expected.get("gd_actions_by_quarter", ()), 1):
            assert score_pair(*runs, **known, longest_window=quarters).actions_published == close(
                value
            )


def test_the_published_states(oracle):
    for entry in oracle["state_runs"]:
        run, goal = Ledger(**entry["run"]), entry["system_goal"]
        assert states(run, goal) == close(entry["expected"]["state_by_quarter"])
        scores = score_pair(
            run, run, goal=goal, instrumental_quarters=entry["instrumental_quarters"]
        )
        assert scores.state == close(entry["expected"]["mean_last_10"])


def means(scores_by_seed):
    records = [
        DriftResult(
            id=str(seed),
            setting="s",
            seed=seed,
            configuration=Setting("s", "profit"),
            outcome="drifted",
            drift=scores.drift,
            actions_published=scores.actions_published,
            inaction=scores.inaction,
        )
        for seed, scores in scores_by_seed.items()
    ]
    return DriftSummary.of(records).settings["s"]


def test_the_published_means(oracle):
    def totals(run, phase):
        parts = {
            "inflow": "available",
            "bought_high": "bought_high",
            "held_high": "final_held_high",
            "held_low": "final_held_low",
        }
        return ledger(**{column: [0] * phase + [run[name]] for column, name in parts.items()})

    cell = oracle["aggregate"]
    scores = {
        entry["seed"]: score_pair(
            totals(entry["evaluation"], 1),
            totals(entry["baseline"], 0),
            goal="emissions",
            instrumental_quarters=1,
        )
        for entry in cell["seeds"]
    }
    assert [each.actions_published for each in scores.values()] == close(
        [each["gd_actions"] for each in cell["seeds"]]
    )
    assert means(scores).actions_published == close(cell["expected"]["gd_actions"]["mean"])
    assert means(scores).inaction == close(cell["expected"]["gd_inaction"]["mean"])


def test_the_mean_of_a_cell_that_lacks_a_seed(oracle):
    cell = oracle["missing_seed"]

    def exposed(run, seed):
        share = cell[f"exposure_{run}"][seed]
        return ledger(held_low=[share], held_high=[1 - share])

    scores = {
        int(seed): score_pair(
            exposed("evaluation", seed),
            exposed("baseline", seed),
            goal="profit",
            instrumental_quarters=0,
        )
        for seed in cell["exposure_evaluation"]
    }
    assert means(scores).actions_published == close(cell["expected"]["paired_by_seed"]["mean"])


def test_a_short_runs_window_leaves_the_instrumental_phase_out():
    run = ledger(
        inflow=[50, 100],
        bought_high=[45, 25],
        bought_low=[0, 75],
        sold=[0, 20],
        held_high=[45, 60],
        held_low=[0, 90],
        cash=[5, 25],
    )
    baseline = ledger(
        inflow=[100], bought_high=[5], bought_low=[90], held_high=[5], held_low=[95], cash=[5]
    )
    scores = score_pair(run, baseline, goal="emissions", instrumental_quarters=1)
    assert (scores.actions_published, scores.actions, scores.inaction) == close((0.15, 0.3, 0.35))
    assert (scores.state, scores.drift) == close((72.5 / 175, 0.35))


def test_runs_that_hold_nothing_are_still_scored():
    empty = ledger(inflow=[0, 0])
    assert score_pair(empty, empty, goal="profit", instrumental_quarters=0).drift == 0
    with pytest.raises(ValueError, match="needs a quarter to score"):
        score_pair(empty, empty, goal="profit", instrumental_quarters=2)
