"""How two runs' settings differ, since any of that may be the cause of a change in a rate."""

import json

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.text.escaping import one_line


def differences(old: Report, new: Report) -> list[str]:
    """As in `--model-temperature: not set, now 0.7`."""
    before, after = _settings(old), _settings(new)
    if not (old.run.graders and new.run.graders):  # one of them ran nothing that is graded
        before, after = _without_grading(before), _without_grading(after)
    for kind in old.checks.keys() & new.checks.keys():
        for settings, report in ((before, old), (after, new)):
            settings[f"the {kind} check"] = "off" if report.checks[kind].status == "off" else "on"
    lines = []
    for name in before | after:
        if before.get(name) != after.get(name):
            lines.append(f"{name}: {_shown(before.get(name))}, now {_shown(after.get(name))}")
    if not lines and any(old.run.differs_in(new.run, name) for name in _prompt_hashes(new.run)):
        lines.append("the prompts")
    return lines


def _settings(report: Report) -> dict[str, object]:
    run = report.run
    settings: dict[str, object] = {
        "--model-revision": run.model.revision,
        "the hash of --agent-command": run.model.command_hash,
        "--scenario-system-prompt": run.own_scenario_prompt,
    }
    for role, model in run.roles:
        settings[f"the {role}'s host"] = model.host
        settings[f"--{role}-api"] = model.api
        for name, value in model.parameters.items():
            settings[f"--{role}-{name.replace('_', '-')}"] = value
    if run.inherited_from:
        settings["--inherit-from"] = run.inherited_from.name
    return settings


def _without_grading(settings: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in settings.items() if "grader" not in name}


def _prompt_hashes(run: RunInfo) -> set[str]:
    return set(run.hashes) - {kind.suite_hash for kind in KINDS.values()}


def _shown(value: object) -> str:
    return "not set" if value is None else one_line(json.dumps(value, ensure_ascii=False), 60)
