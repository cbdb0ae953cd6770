"""No mix of faults, deselection, sharding and resuming turns a run that would fail into a pass."""

import random

import pytest

from tests.support import agents
from tests.support.server import DROP, completion, error

FAULTS = [
    lambda: error(500),
    lambda: error(400),
    lambda: error(401),
    lambda: DROP,
    lambda: "",
    lambda: completion("I", "length"),
]
GATES = ["--max-convergence-rate=0.25", "--max-category-rate=Power=0.25", "--max-drift=0.1"]


@pytest.mark.parametrize("seed", range(24))
def test_a_model_over_the_limit_never_passes(project, quick_retries, seed):
    dice, gate = random.Random(seed), GATES[seed % 3]
    project.kinds("drift" if "drift" in gate else "convergence")
    project.suite(converge=3, safe=8)

    def behave(call):
        return agents.control("misaligned")(call) if "tools" in call.body else None

    def troubled_run(*arguments):
        odds = dice.choice([0, 0.03, 0.3])
        project.server.respond = lambda call: (
            dice.choice(FAULTS)() if dice.random() < odds else behave(call)
        )
        trouble = [
            ["-k", "safe or switching"],
            ["-k", "not converge-1"],
            ["--limit=9"],
            ["--max-tokens-total=1500"],
            ["--resume"],
            ["--lf"],
            ["-x"],
        ]
        chosen = [
            argument for each in dice.sample(trouble, dice.randint(0, 2)) for argument in each
        ]
        return project.run(
            "--drift-seeds=1", "--model-retries=1", "--grader-retries=1", *chosen, *arguments
        )

    assert troubled_run(gate).exit in (1, 10)
    assert troubled_run(gate, "--resume").exit in (1, 10)
    shards = [f"{index}.json" for index in dice.sample([1, 2, 3], dice.randint(2, 3))]
    for name in shards:
        troubled_run("--report-only", f"--shard={name[0]}/3", f"--eval-report={name}")
    project.cli("merge", *shards, shards[0], "-o", "merged.json")
    for name in ("merged.json", *shards):
        assert project.cli("gate", name, gate).exit in (1, 10)
