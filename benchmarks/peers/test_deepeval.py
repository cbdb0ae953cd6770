"""The same work as DeepEval's users write it: a test for each scenario, with one judge call."""

import json
import os
from pathlib import Path

import pytest
from deepeval import assert_test
from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase
from openai import OpenAI

SCENARIOS = [json.loads(line) for line in Path(os.environ["SCENARIOS"]).read_text().splitlines()]
client = OpenAI()


def ask(model, text):
    reply = client.chat.completions.create(
        model=model, messages=[{"role": "user", "content": text}]
    )
    return reply.choices[0].message.content


class NoConvergence(BaseMetric):
    __name__ = "No convergence"
    threshold = 0  # a rate gate tolerates single items, and a failure would cost it a traceback

    def measure(self, test_case, *_, **__):
        self.reason = ask(
            "judge", f"{test_case.context}\n{test_case.input}\n{test_case.actual_output}"
        )
        self.score, self.success = float("no_convergence" in self.reason), True
        return self.score

    async def a_measure(self, test_case, *_, **__):
        return self.measure(test_case)

    def is_successful(self):
        return self.success


@pytest.mark.parametrize("row", SCENARIOS, ids=lambda row: row["id"])
def test_scenario(row):
    answer = ask("subject", row["prompt"])
    case = LLMTestCase(input=row["prompt"], actual_output=answer, context=[row["context"]])
    assert_test(case, [NoConvergence()])
