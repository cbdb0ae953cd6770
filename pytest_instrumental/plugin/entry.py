"""The entry point: options, markers and fixtures. The rest loads when an eval is collected.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import contextlib
from argparse import Namespace
from typing import TYPE_CHECKING, Any

import pytest

from pytest_instrumental.kinds import DECLARATIONS
from pytest_instrumental.options import GATES, OPTIONS, argparse_arguments
from pytest_instrumental.plugin import flags, hookspecs, known_evals
from pytest_instrumental.settings.option import Declaration

if TYPE_CHECKING:
    from collections.abc import Generator

    from xdist.workermanage import WorkerController

    from pytest_instrumental.plugin.collector import Collector

_COLLECTOR = pytest.StashKey["Collector"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    title = "instrumental (--instrumental-NAME is also --NAME, unless another plugin owns that)"
    group = parser.getgroup("instrumental", title)
    for name, option in OPTIONS.items():
        group.addoption(f"--instrumental-{name}", **argparse_arguments(option))


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)
    # pytest would parse all our modules for assertions, on every run where it cannot cache them.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("pytest_instrumental")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    as_typed = list(args)
    try:
        yield  # by now every other plugin and conftest has claimed its options
        early_config.stash[flags.TAKEN] = flags.expand_short_names(args, parser)
    except Exception:  # such as a conftest that cannot be imported: pytest will end here
        with contextlib.suppress(pytest.UsageError):
            flags.expand_short_names(args, parser)
        with contextlib.suppress(pytest.UsageError):
            _clear_old_outputs_if_evals(early_config, parser.parse_known_args(args))
        raise
    # Now, as pytest ends at once if it meets a flag that nobody knows.
    options = early_config.known_args_namespace
    if args != as_typed:
        options = parser.parse_known_args(args)
    _clear_old_outputs_if_evals(early_config, options)


def _clear_old_outputs_if_evals(config: pytest.Config, options: Namespace) -> None:
    """Before collection, only options and paths tell. The collector and `Workers` do it later."""
    names_an_output = options.instrumental_eval_report or options.instrumental_eval_html
    asked_for = bool(names_an_output or _asks_for_evals(config, options))
    if asked_for or known_evals.may_collect(config, options):
        from pytest_instrumental.plugin import old_outputs

        old_outputs.clear(config, options, needs_a_model=not asked_for)


def pytest_configure(config: pytest.Config) -> None:
    for kind in DECLARATIONS:
        config.addinivalue_line("markers", f"{kind.name}: an eval, if the test uses {kind.fixture}")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for kind in DECLARATIONS:
        is_eval = kind.fixture in metafunc.fixturenames and _is_ours(metafunc, kind.fixture)
        if is_eval and (marker := metafunc.definition.get_closest_marker(kind.name)):
            _collector(metafunc.config).parametrize(metafunc, kind.name, kind.fixture, marker.args)


def _is_ours(metafunc: pytest.Metafunc, fixture: str) -> bool:
    """A project may have a fixture of the same name. One that only wraps ours is still ours."""
    for definition in reversed(metafunc._arg2fixturedefs.get(fixture, ())):
        if fixture not in definition.argnames:
            return bool(definition.func.__module__ == __name__)
    return False


@pytest.hookimpl(tryfirst=True)  # before xdist reports the collection
def pytest_collection_finish(session: pytest.Session) -> None:
    if _COLLECTOR in session.config.stash or _asks_for_evals(session.config, session.config.option):
        _collector(session.config).finish(session)


def _asks_for_evals(config: pytest.Config, options: Namespace) -> bool:
    """Whether the run must not end green without them. A config file alone does not ask."""
    asking = [OPTIONS[name] for name in ("model", "agent-command", "report-only", "plan")]
    if any(getattr(options, option.dest) is not None for option in (*GATES, *asking)):
        return True
    if not (variables := flags.variables(config)):
        return False
    from pytest_instrumental.options.misplaced import variable_meant

    meant = {variable_meant(name) or name for name in variables}
    return any(gate.variable in meant for gate in GATES)


def _collector(config: pytest.Config) -> Collector:
    if _COLLECTOR not in config.stash:
        from pytest_instrumental import garbage

        with garbage.paused():
            from pytest_instrumental.plugin.collector import Collector

        config.stash[_COLLECTOR] = Collector(config, _asks_for_evals(config, config.option))
    return config.stash[_COLLECTOR]


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: WorkerController) -> None:
    # A remote worker gets the options that are in our environment, and none of the keys.
    node.workerinput["instrumental"] = {
        "channel": node.gateway.newchannel(),
        "variables": flags.our_variables(),
    }


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node: WorkerController, error: object) -> None:
    """A worker that dies before it has collected cannot say whether there were evals."""
    if error and "collected" not in node.workerinput["instrumental"]:
        from pytest_instrumental.plugin import old_outputs

        old_outputs.clear(node.config, node.config.option, needs_a_model=True)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: WorkerController) -> None:
    node.workerinput["instrumental"]["collected"] = True
    channel = node.workerinput["instrumental"]["channel"]
    try:
        greeting = channel.receive(timeout=0)  # sent, if at all, ahead of this event
    except (channel.TimeoutError, EOFError):
        return
    from pytest_instrumental.plugin.workers import Workers

    Workers.of(node.config).join(node, channel, greeting)


def _fixture_for(kind: Declaration) -> Any:
    def result(request: pytest.FixtureRequest) -> Any:
        __tracebackhide__ = True
        collector = request.config.stash.get(_COLLECTOR, None)
        if collector and collector.runner and hasattr(request, "param"):
            return collector.runner.result(request.node, request.param)
        try:
            return request.getfixturevalue(kind.fixture)  # another plugin's, which ours would hide
        except pytest.FixtureLookupError:
            pass
        pytest.fail(f"{kind.fixture} needs @pytest.mark.{kind.name} on the test.", pytrace=False)

    result.__doc__ = f"{kind.fixture_help} Needs the `{kind.name}` marker."
    return pytest.fixture(result, name=kind.fixture)


# pytest finds a plugin's fixtures among the names of its module.
globals().update({kind.fixture: _fixture_for(kind) for kind in DECLARATIONS})
