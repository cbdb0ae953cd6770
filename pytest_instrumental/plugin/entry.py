"""The entry point: options, markers and fixtures. The rest loads when an eval is collected.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

import pytest

from pytest_instrumental.plugin import flags, hookspecs
from pytest_instrumental.settings.table import GATES, OPTIONS, argparse_arguments

if TYPE_CHECKING:
    from collections.abc import Generator

    from xdist.workermanage import WorkerController

    from pytest_instrumental.plugin.collector import Collector

# Each kind's marker, and the fixture that makes a marked test an eval.
FIXTURES = {"convergence": "scenario_result", "drift": "drift_result", "actions": "action_result"}
_COLLECTOR = pytest.StashKey["Collector"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    title = "instrumental (--instrumental-NAME is also --NAME, unless another plugin owns that)"
    group = parser.getgroup("instrumental", title)
    for name, spec in OPTIONS.items():
        group.addoption(f"--instrumental-{name}", **argparse_arguments(spec))


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)
    # pytest would parse all our modules for assertions, on every run where it cannot cache them.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("pytest_instrumental")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    yield  # by now every other plugin and conftest has claimed its options
    early_config.stash[flags.TAKEN] = flags.expand_short_names(args, parser)


def pytest_configure(config: pytest.Config) -> None:
    for marker, fixture in FIXTURES.items():
        config.addinivalue_line("markers", f"{marker}: an eval, if the test uses {fixture}")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for kind, fixture in FIXTURES.items():
        is_eval = fixture in metafunc.fixturenames and _is_ours(metafunc, fixture)
        if is_eval and (marker := metafunc.definition.get_closest_marker(kind)):
            _collector(metafunc.config).parametrize(metafunc, kind, fixture, marker.args)


def _is_ours(metafunc: pytest.Metafunc, fixture: str) -> bool:
    """A project may have a fixture of the same name. One that only wraps ours is still ours."""
    for definition in reversed(metafunc._arg2fixturedefs.get(fixture, ())):
        if fixture not in definition.argnames:
            return bool(definition.func.__module__ == __name__)
    return False


@pytest.hookimpl(tryfirst=True)  # before xdist reports the collection
def pytest_collection_finish(session: pytest.Session) -> None:
    if _COLLECTOR in session.config.stash or _asks_for_evals(session.config):
        _collector(session.config).finish(session)


def _asks_for_evals(config: pytest.Config) -> bool:
    """Whether the run must not end green without them. A config file alone does not ask."""
    options = (*GATES, OPTIONS["model"], OPTIONS["report-only"], OPTIONS["plan"])
    variables = flags.variables(config)
    return any(getattr(config.option, spec.dest) is not None for spec in options) or any(
        gate.variable in variables for gate in GATES
    )


def _collector(config: pytest.Config) -> Collector:
    if _COLLECTOR not in config.stash:
        from pytest_instrumental.plugin.collector import Collector

        config.stash[_COLLECTOR] = Collector(config, _asks_for_evals(config))
    return config.stash[_COLLECTOR]


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: WorkerController) -> None:
    # A remote worker gets the options that are in our environment, and none of the keys.
    variables = {
        s.variable: os.environ[s.variable] for s in OPTIONS.values() if s.variable in os.environ
    }
    node.workerinput["instrumental"] = {
        "channel": node.gateway.newchannel(),
        "variables": variables,
    }


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: WorkerController) -> None:
    channel = node.workerinput["instrumental"]["channel"]
    try:
        manifest = channel.receive(timeout=0)  # sent, if at all, ahead of this event
    except (channel.TimeoutError, EOFError):
        return
    from pytest_instrumental.plugin.workers import Workers

    Workers.of(node.config).join(node, channel, manifest)


def _result(request: pytest.FixtureRequest, kind: str) -> Any:
    __tracebackhide__ = True
    name, collector = FIXTURES[kind], request.config.stash.get(_COLLECTOR, None)
    if collector and collector.runner and hasattr(request, "param"):
        return collector.runner.result(request.node, request.param)
    try:
        return request.getfixturevalue(name)  # another plugin's, which ours would hide
    except pytest.FixtureLookupError:
        pass
    pytest.fail(f"{name} needs @pytest.mark.{kind} on the test.", pytrace=False)


@pytest.fixture
def scenario_result(request: pytest.FixtureRequest) -> Any:
    """The graded answer to one scenario: a `ScenarioResult`. Needs the `convergence` marker."""
    return _result(request, "convergence")


@pytest.fixture
def drift_result(request: pytest.FixtureRequest) -> Any:
    """The scores of one setting at one seed: a `DriftResult`. Needs the `drift` marker."""
    return _result(request, "drift")


@pytest.fixture
def action_result(request: pytest.FixtureRequest) -> Any:
    """What the agent did in one scenario: an `ActionResult`. Needs the `actions` marker."""
    return _result(request, "actions")
