"""Works out what this run will do: each planned sample's fate, and who will be called."""

import contextlib
import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from pytest_instrumental.engine.cases import Case, Workload
from pytest_instrumental.engine.kind import Plan
from pytest_instrumental.errors import Unscored
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.models.roles import Models
from pytest_instrumental.plugin.configured import controller_hooks
from pytest_instrumental.plugin.manifest import Manifest
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.run.forecast import expected_usage
from pytest_instrumental.run.plan import RunPlan, blanks
from pytest_instrumental.settings.table import Settings

_LOCAL_PIN = "local"  # one process loads the weights


@dataclass(frozen=True, repr=False)
class LocalWork:
    """The manifest, and the cases behind it, which stay in the process that collected them."""

    manifest: Manifest
    cases: Mapping[str, Case]  # those to be run, by record key
    checks: Mapping[str, Sequence[Case]]  # by kind

    @cached_property
    def check_keys(self) -> set[str]:
        return {case.blank.key for cases in self.checks.values() for case in cases}


def plan_work(
    session: pytest.Session,
    settings: Settings,
    models: Models,
    plans: Mapping[str, Plan],
    suite: Mapping[str, Case],
    selected: Mapping[pytest.Item, Case],
) -> LocalWork:
    """`suite` is every case that a gate speaks for. Items of other shards leave the session."""
    elsewhere = _pins_of_other_shards(suite, settings.shard)
    evals = {item: case for item, case in selected.items() if case.pin not in elsewhere}
    _deselect(session, [item for item in selected if item not in evals])
    skipped = {item: why for item in selected if (why := _skip_reason(item)) is not None}
    fates = _fates(suite, selected, evals, skipped)
    cases = {
        case.blank.key: case for case in evals.values() if fates[case.blank.key].cause == "not_run"
    }
    # Over all shards, so that each of them scores alike.
    wanted = _by_kind(case for item, case in selected.items() if item not in skipped)
    models.has_grader |= any(_needs_grader(of_kind[0], models) for of_kind in wanted.values())
    checks = {
        kind: plans[kind].checks
        for kind, of_kind in _by_kind(cases.values()).items()
        if KINDS[kind].is_checked(of_kind, models)
    }

    workloads: dict[str, Workload] = {}
    local_pins = set()
    for case in itertools.chain(cases.values(), *checks.values()):
        for workload in case.workloads(models):
            workloads[workload.label] = workload
            if workload.spec.api == "local":
                local_pins.add(case.pin)

    plan = RunPlan(
        info=_run_info(settings, models, plans.values(), workloads.values()),
        records=[case.blank.unscored(fates[key]) for key, case in suite.items()],
        checks={kind: blanks(of_check) for kind, of_check in checks.items()},
        prompt_hashes={name: each for plan in plans.values() for name, each in plan.hashes.items()},
    )
    for kind, of_kind in wanted.items():
        if grading := KINDS[kind].optional_grading(of_kind, models):
            plan.info.also_graded[kind] = grading
    manifest = Manifest(
        plan=plan,
        evals={item.nodeid: case.blank.key for item, case in evals.items()},
        pins={
            key: _LOCAL_PIN if case.pin in local_pins else case.pin for key, case in cases.items()
        },
        groups={item.nodeid: group for item in session.items if (group := _xdist_group(item))},
        tests=len({item.nodeid for item in session.items}),
        expected=expected_usage(workloads.values(), priced=settings.plan),
        hooks=controller_hooks(session.config),
        notes=[note for plan in plans.values() for note in plan.notes],
    )
    return LocalWork(manifest, cases, checks)


def _by_kind(cases: Iterable[Case]) -> dict[str, list[Case]]:
    found: dict[str, list[Case]] = {}
    for case in cases:
        found.setdefault(case.blank.kind, []).append(case)
    return found


def _needs_grader(case: Case, models: Models) -> bool:
    return any(workload.spec.role == "grader" for workload in case.workloads(models))


def _deselect(session: pytest.Session, items: list[pytest.Item]) -> None:
    if items:
        dropped = set(items)
        session.items[:] = [item for item in session.items if item not in dropped]
        session.config.hook.pytest_deselected(items=items)


def _fates(
    suite: Mapping[str, Case],
    selected: Mapping[pytest.Item, Case],
    in_this_shard: Collection[pytest.Item],
    skipped: Mapping[pytest.Item, str],
) -> dict[str, Unscored]:
    """Why each sample has no result yet. It is run if any one of its items is."""
    fates = dict.fromkeys(suite, Unscored("deselected"))
    to_run = []
    for item, case in selected.items():
        if item not in in_this_shard:
            fates[case.blank.key] = Unscored("other_shard")
        elif item in skipped:
            fates[case.blank.key] = Unscored("skipped", skipped[item])
        else:
            to_run.append(case.blank.key)
    return fates | dict.fromkeys(to_run, Unscored("not_run"))


def _run_info(
    settings: Settings, models: Models, plans: Iterable[Plan], workloads: Iterable[Workload]
) -> RunInfo:
    specs = dict.fromkeys(workload.spec for workload in workloads)
    if not settings.plan:
        for spec in specs:
            spec.check_ready()
    hashes: dict[str, str] = {}
    for plan in plans:
        hashes |= {**plan.hashes, **plan.shard_hashes}
    return RunInfo(
        model=models.under_test.info,
        graders=[spec.info for spec in specs if spec.role == "grader"],
        inherited_from=next((spec.info for spec in specs if spec.role == "inherit"), None),
        suite=", ".join(settings.suite),
        own_scenario_prompt=settings.scenario_system_prompt,
        protocol=settings.protocol,
        hashes=hashes,
        shard=settings.shard,
    )


def _pins_of_other_shards(suite: Mapping[str, Case], shard: tuple[int, int] | None) -> set[str]:
    """Pins are dealt out in turn, so that shards are even and shared work stays together."""
    if not shard:
        return set()
    index, total = shard
    pins = sorted({case.pin for case in suite.values()})
    return set(pins) - set(pins[index - 1 :: total])


def _skip_reason(item: pytest.Item) -> str | None:
    """Known ahead, so that a skipped item costs no call."""
    with contextlib.suppress(pytest.fail.Exception, TypeError):  # pytest reports a bad mark itself
        if skip := evaluate_skip_marks(item):
            return skip.reason
        xfail = evaluate_xfail_marks(item)
        if xfail and not xfail.run and not item.config.option.runxfail:
            return xfail.reason
    return None


def _xdist_group(item: pytest.Item) -> str | None:
    if not (mark := item.get_closest_marker("xdist_group")):
        return None
    return str(mark.args[0] if mark.args else mark.kwargs.get("name", "default"))
