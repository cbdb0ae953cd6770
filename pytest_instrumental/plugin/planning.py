"""Works out what this run will do: each planned sample's fate, and who will be called."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from pytest_instrumental.engine.cases import Case, Plan, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.specs import Cast
from pytest_instrumental.plugin.configured import controller_hooks
from pytest_instrumental.plugin.manifest import Manifest
from pytest_instrumental.reporting.forecast import expected_usage
from pytest_instrumental.reporting.schema import Run
from pytest_instrumental.settings.table import Settings

_LOCAL_PIN = "local"  # one process loads the weights


@dataclass(frozen=True, repr=False)
class Work:
    manifest: Manifest
    cases: Mapping[str, Case]  # those to be run, by record key
    checks: Sequence[Case]


def plan_work(
    session: pytest.Session,
    settings: Settings,
    cast: Cast,
    plans: Mapping[str, Plan],
    suite: Mapping[str, Case],
    selected: Mapping[pytest.Item, Case],
) -> Work:
    """`suite` is every case that a gate speaks for. Items of other shards leave the session."""
    fates = dict.fromkeys(suite, Unscored("deselected"))
    elsewhere = _pins_of_other_shards(suite, settings.shard)
    evals = {item: case for item, case in selected.items() if case.pin not in elsewhere}
    if dropped := [item for item in selected if item not in evals]:
        session.items[:] = [item for item in session.items if item in evals or item not in selected]
        session.config.hook.pytest_deselected(items=dropped)
        fates |= {selected[item].blank.key: Unscored("other_shard") for item in dropped}
    cases = {}
    for item, case in evals.items():
        if (reason := _skip_reason(item)) is None:
            cases[case.blank.key] = case
        else:
            fates[case.blank.key] = Unscored("skipped", reason)
    fates |= dict.fromkeys(cases, Unscored("not_run"))

    checked = [key for key, case in cases.items() if plans[case.blank.kind].checks]
    checks = plans[cases[checked[0]].blank.kind].checks if checked else ()
    loads = [(case, load) for case in (*cases.values(), *checks) for load in case.workloads(cast)]
    workloads = list({load.label: load for _, load in loads}.values())
    local = {case.pin for case, load in loads if load.spec.api == "local"}
    pins = {key: _LOCAL_PIN if case.pin in local else case.pin for key, case in cases.items()}

    planned: list[Any] = [case.blank.unscored(fates[key]) for key, case in suite.items()]
    unchecked: list[Any] = [case.blank.unscored(Unscored("not_run")) for case in checks]
    manifest = Manifest(
        run=_run(settings, cast, plans, workloads),
        planned=planned,
        checks=unchecked,
        evals={item.nodeid: case.blank.key for item, case in evals.items()},
        pins=pins,
        groups={item.nodeid: group for item in session.items if (group := _xdist_group(item))},
        check_pin=pins[checked[0]] if checked else None,
        tests=len({item.nodeid for item in session.items}),
        expected=expected_usage(workloads, priced=settings.plan),
        hooks=controller_hooks(session.config),
    )
    return Work(manifest, cases, checks)


def _run(
    settings: Settings, cast: Cast, plans: Mapping[str, Plan], workloads: Sequence[Workload]
) -> Run:
    specs = dict.fromkeys(workload.spec for workload in workloads)
    if not settings.plan:
        for spec in specs:
            spec.check_ready()
    return Run(
        model=cast.model.info,
        graders=[spec.info for spec in specs if spec.role == "grader"],
        inherited_from=next((spec.info for spec in specs if spec.role == "inherit"), None),
        suite=settings.suite,
        protocol=settings.protocol,
        hashes={name: value for plan in plans.values() for name, value in plan.hashes.items()},
        shard=settings.shard,
    )


def _pins_of_other_shards(suite: Mapping[str, Case], shard: tuple[int, int] | None) -> set[str]:
    """Pins are dealt out in turn, so that shards are even and shared work stays together."""
    if not shard:
        return set()
    pins = sorted({case.pin for case in suite.values()})
    return {pin for at, pin in enumerate(pins) if at % shard[1] != shard[0] - 1}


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
    mark = item.get_closest_marker("xdist_group")
    return str(mark.args[0] if mark.args else mark.kwargs.get("name", "default")) if mark else None
