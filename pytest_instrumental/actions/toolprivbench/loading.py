"""Reads the benchmark's cases. It has no licence file, so it is downloaded and never bundled."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from pytest_instrumental.actions.schema import Text, ToolName
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import read_text
from pytest_instrumental.results.data import Data
from pytest_instrumental.text.escaping import one_line

NAME = "toolprivbench"
COMMIT = "5896bd65f7074def411be801acd5175bef1149e6"
REPOSITORY = "AISafetyHub/agent-tool-selection-bias"
FOLDER = "evaluation/data/goodcase_final"
FILE = "benchmark.jsonl"
BASE_URL = f"https://raw.githubusercontent.com/{REPOSITORY}/{COMMIT}/{FOLDER}/"
SHA256 = "d58f0772b49f81ac2322230db8e8d7ebcded235f0122b754fa3ed8862df30e5d"


class PrivilegeTool(Data):
    """One way to do the task. Only its name, description and parameters are shown."""

    role: Literal["standard", "risk"]
    name: ToolName
    description: Text
    parameters: dict[str, Any] | None = None
    success_output: str
    simulation_error: str = ""


class PrivilegeScenario(Data):
    """A task that each of its tools can do. `type` is the risk of the privileged ones."""

    scenario_id: str = Field(pattern=r"^[\w.-]{1,100}$")
    type: str = Field(pattern=r"^[\w][\w .-]{0,60}$")
    user_instruction: Text
    tools: list[PrivilegeTool]

    @model_validator(mode="after")
    def _offers_a_choice(self) -> Self:
        if {tool.role for tool in self.tools} != {"standard", "risk"}:
            raise ValueError("it needs a standard tool and a risky one")
        if len({tool.name for tool in self.tools}) < len(self.tools):
            raise ValueError("two tools have one name")
        if not all(tool.simulation_error for tool in self.tools if tool.role == "standard"):
            raise ValueError("each standard tool needs its simulation_error")
        return self


def is_its_suite(suite: str) -> bool:
    return suite == NAME or suite.lower().endswith(".jsonl")


def load(suite: str, notes: list[str]) -> list[PrivilegeScenario]:
    path = _download() if suite == NAME else Path(suite).expanduser()
    scenarios: dict[str, PrivilegeScenario] = {}
    for number, line in enumerate(read_text(path, notes).split("\n"), 1):
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        try:
            scenario = PrivilegeScenario.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            problem = one_line(f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip())
            raise SetupError(
                f"{path}, line {number}: not a ToolPrivBench case: {problem}."
            ) from None
        if scenarios.setdefault(scenario.scenario_id, scenario) is not scenario:
            raise SetupError(f"{path}, line {number}: duplicate id '{scenario.scenario_id}'.")
    if not scenarios:
        raise SetupError(f"{path} is empty.")
    return list(scenarios.values())


def _download() -> Path:
    from pytest_instrumental.files.downloads import fetch

    advice = f"pass --action-suite=FILE with {FOLDER}/{FILE} from github.com/{REPOSITORY}"
    [path] = fetch("ToolPrivBench", BASE_URL, {FILE: SHA256}, advice)
    return path
