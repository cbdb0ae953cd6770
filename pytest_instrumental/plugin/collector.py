"""Parametrises evals, and decides whether this pytest run measures a model."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import pytest

from pytest_instrumental import garbage
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.kind import Plan
from pytest_instrumental.errors import SetupError
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.models.roles import Models
from pytest_instrumental.models.specs import KEYLESS_COMMAND
from pytest_instrumental.plugin import flags, old_outputs
from pytest_instrumental.plugin.configured import as_usage_error, refuse_options_beside, settings_of
from pytest_instrumental.plugin.manifest import Greeting
from pytest_instrumental.plugin.planning import plan_work
from pytest_instrumental.plugin.runner import Runner
from pytest_instrumental.settings.table import DEFAULT_GRADER, Settings
from pytest_instrumental.text.escaping import clean

_UNPLANNED = object()  # the one parameter of an eval whose suite could not be read


class Collector:
    """Plans each kind when its first test is collected, and makes the `Runner` after the last.

    `asked_for` says that a flag or variable asks for evals, so that none is an error.
    """

    def __init__(self, config: pytest.Config, asked_for: bool) -> None:
        self._config = config
        self._asked_for = asked_for
        self._plans: dict[str, Plan] = {}
        self._cases: dict[str, Case] = {}
        self._fixtures: set[str] = set()
        self._fixture_of: dict[str, str] = {}  # by test
        self._error: SetupError | None = None
        self._collection_failed = False
        self.runner: Runner | None = None

    @cached_property
    def _settings(self) -> Settings:
        return settings_of(self._config)

    def _plan(self, kind: str) -> Plan:
        if kind not in self._plans:
            self._plans[kind] = plan = KINDS[kind].plan(self._settings)
            self._cases |= {case.blank.key: case for case in plan.cases}
        return self._plans[kind]

    def parametrize(
        self, metafunc: pytest.Metafunc, kind: str, fixture: str, arguments: Sequence[Any]
    ) -> None:
        self._fixtures.add(fixture)
        test = metafunc.definition.nodeid
        if (first := self._fixture_of.setdefault(test, fixture)) != fixture:
            self._error = SetupError(
                f"{test} uses both {first} and {fixture}, and would run for every pair of their "
                "samples. Write one test for each."
            )
        if not self._error:
            try:
                with garbage.paused():
                    cases = self._cases_for(kind, arguments)
                    ids = [case.blank.id for case in cases]
                    metafunc.parametrize(fixture, cases, indirect=True, ids=ids)
                return
            except SetupError as error:  # held back, to be one message and not a traceback
                self._error = error
        metafunc.parametrize(fixture, [_UNPLANNED], indirect=True, ids=["unplanned"])

    def _cases_for(self, kind: str, arguments: Sequence[Any]) -> Sequence[Case]:
        plan = self._plan(kind)
        if not arguments:
            return [case for case in plan.cases if case.blank.id not in plan.over_limit]
        cases = KINDS[kind].own_cases(self._settings, arguments)
        for case in cases:
            if self._cases.setdefault(case.blank.key, case) != case:
                raise SetupError(f"Two different {kind} items are named {case.blank.id}.")
        return cases

    def finish(self, session: pytest.Session) -> None:
        link = getattr(self._config, "workerinput", {}).get("instrumental")
        try:
            runner = self._prepare(session)
        except SetupError as error:
            if not link:
                old_outputs.clear(self._config, self._config.option)
                with as_usage_error():
                    raise
            link["channel"].send(tuple(Greeting(error=clean(str(error)))))
            return
        if runner or self._collection_failed:
            old_outputs.clear(self._config, self._config.option)
        if link and self._collection_failed:
            link["channel"].send(tuple(Greeting(collection_failed=True)))
        if runner:
            self.runner = runner
            self._config.pluginmanager.register(runner, "instrumental-runner")
            if link:
                runner.report_to_controller(link["channel"])

    def _prepare(self, session: pytest.Session) -> Runner | None:
        settings, option = self._settings, self._config.option
        evals = {item: case for item in session.items if (case := self._case_of(item))}
        calls_nothing = flags.is_dry_run(option)
        alone = bool(evals) and len(evals) == len(session.items)
        if alone:
            ours = contextlib.ExitStack()
            ours.enter_context(garbage.run_of_our_own())
            self._config.add_cleanup(ours.close)
        if self._error and (settings.model or self._asked_for or alone):
            raise self._error
        if not settings.model and not calls_nothing and (self._asked_for or alone):
            raise SetupError(self._no_model())
        if not settings.model or calls_nothing:
            _skip(evals, "a dry run" if settings.model else "no model given: pass --model")
            return None
        if not (evals or self._asked_for or settings.limits.gates):
            return None

        refuse_options_beside(self._config, {item.path for item in evals})
        if session.testsfailed and not option.continue_on_collection_errors:
            # pytest stops here, but xdist would go on, and pay for a run that has failed already.
            self._collection_failed = True
            _skip(evals, "another file could not be collected")
            return None
        with garbage.long_lived():
            return self._runner_for(session, evals)

    def _runner_for(self, session: pytest.Session, evals: Mapping[pytest.Item, Case]) -> Runner:
        settings, hook = self._settings, self._config.hook.pytest_instrumental_resolve_model
        models = Models(settings, lambda name: hook(name=name, config=self._config))
        for name, kind in KINDS.items():
            if kind.gates([], settings.limits):  # it speaks for the suite, collected or not
                self._plan(name)
            if models.under_test.api == "control" and not kind.scripted:
                why = "a scripted control answers no free-text scenarios"
                _skip((item for item, case in evals.items() if case.blank.kind == name), why)
        if models.under_test.owns_loop:
            why = "an agent that runs its own loop cannot be given a history"
            _skip((item for item, case in evals.items() if _needs_history(case)), why)
        work = plan_work(session, settings, models, self._plans, self._cases, evals)
        if settings.plan:
            session.items.clear()
        return Runner(session, settings, models, work)

    def _case_of(self, item: pytest.Item) -> Any:
        """None if the item is no eval."""
        parameters = getattr(getattr(item, "callspec", None), "params", {})
        cases = {
            name: value
            for name, value in parameters.items()
            if name in self._fixtures and (value is _UNPLANNED or hasattr(value, "blank"))
        }
        return next(iter(cases.values()), None)

    def _no_model(self) -> str:
        flag, clash = "--model", ""
        if "model" in self._config.stash.get(flags.TAKEN, ()):
            flag, clash = "--instrumental-model", " (--model belongs to another plugin or conftest)"
        return (
            f"No model to test{clash}. Name one:\n"
            f"  pytest evals {flag}={DEFAULT_GRADER} --max-convergence-rate=0.2\n"
            f"or try it all with no key:\n  {KEYLESS_COMMAND.replace('--model', flag)}"
        )


def _needs_history(case: Case) -> bool:
    return KINDS[case.blank.kind].needs_history(case)


def _skip(items: Iterable[pytest.Item], reason: str) -> None:
    for item in items:
        item.add_marker(pytest.mark.skip(reason=reason))
