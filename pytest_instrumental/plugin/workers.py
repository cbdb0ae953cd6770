"""The controller's side of xdist: it meets each worker, and puts our scheduler in charge."""

from functools import partial
from typing import Any

import pytest
from execnet import Channel
from xdist.workermanage import WorkerController

from pytest_instrumental.errors import SetupError
from pytest_instrumental.plugin import old_outputs
from pytest_instrumental.plugin.channels import TO_CONTROLLER, TO_RUNNER, SendToRunner
from pytest_instrumental.plugin.configured import as_usage_error, controller_hooks
from pytest_instrumental.plugin.controller import Controller, take_charge
from pytest_instrumental.plugin.manifest import Greeting, Manifest
from pytest_instrumental.plugin.scheduler import PinnedScheduler

_NAME = "instrumental-workers"


class Workers:
    """The plugin that meets workers. The first one's manifest starts the run."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._manifest = ""
        self._controller: Controller | None = None
        self._senders: dict[WorkerController, SendToRunner] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> "Workers":
        if not config.pluginmanager.has_plugin(_NAME):
            config.pluginmanager.register(cls(config), _NAME)
        workers = config.pluginmanager.get_plugin(_NAME)
        assert isinstance(workers, cls)
        return workers

    def join(self, node: WorkerController, channel: Channel, sent: tuple[Any, ...]) -> None:
        greeting = Greeting(*sent)  # execnet carries only plain tuples
        old_outputs.clear(self._config, self._config.option)
        if greeting.collection_failed:
            return
        with as_usage_error():
            if greeting.error:
                raise SetupError(greeting.error)
            if not self._manifest:
                self._manifest = greeting.manifest
                self._begin(node, Manifest.model_validate_json(greeting.manifest))
            if greeting.manifest != self._manifest:
                raise SetupError(
                    "The xdist workers planned different runs. Each needs the same tests, suite, "
                    "config file, provider URL and version of pytest-instrumental."
                )
        if self._controller:
            self._senders[node] = send = TO_RUNNER.sender(channel)
            TO_CONTROLLER.listen(channel, partial(self._controller.dispatch.receive, runner=send))

    def _begin(self, node: WorkerController, manifest: Manifest) -> None:
        config = self._config
        if config.option.dist == "each" and manifest.pins:
            raise SetupError("--dist=each would pay for every eval on each worker. Use -n alone.")
        if len(manifest.hooks) > len(controller_hooks(config)):
            raise SetupError(
                "A conftest.py has a pytest_instrumental_* hook that xdist's controller has not "
                "loaded. Name its folder on the command line, or move it to the top conftest.py."
            )
        self._controller = take_charge(config, manifest)
        # Chosen only now, so that a run with no evals keeps the scheduler that it asked for.
        if self._controller and manifest.pins:
            self._swap_scheduler(self._controller, manifest, node.workerinput["workercount"])

    def _swap_scheduler(self, controller: Controller, manifest: Manifest, workers: int) -> None:
        def assign(worker: WorkerController, keys: list[str], share: int, shares: int) -> None:
            controller.dispatch.assign(self._senders[worker], keys, share, shares)

        shares = min(workers, controller.settings.concurrency or workers)
        scheduler = PinnedScheduler(self._config, manifest, workers, shares, assign)
        session: Any = self._config.pluginmanager.get_plugin("dsession")
        for ready in session.sched.nodes:
            scheduler.add_node(ready)
        session.sched = scheduler

    def pytest_testnodedown(self, node: WorkerController) -> None:
        if self._controller and (send := self._senders.pop(node, None)):
            self._controller.dispatch.runner_lost(send)

    @pytest.hookimpl(tryfirst=True)
    def pytest_handlecrashitem(self, crashitem: str, report: pytest.TestReport) -> None:
        """A dead worker leaves an eval missing. It does not show that the model failed."""
        if self._controller and self._controller.crashed(crashitem):
            report.outcome, report.when = "skipped", "call"
            report.longrepr = (report.location[0], 0, f"not scored: {report.longrepr}")
