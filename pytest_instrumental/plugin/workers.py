"""The controller's side of xdist: it meets each worker, and puts our scheduler in charge."""

import json
from collections.abc import Mapping
from typing import Any

import pytest
from execnet import Channel
from xdist.workermanage import WorkerController

from pytest_instrumental.engine.calls import Send
from pytest_instrumental.errors import SetupError
from pytest_instrumental.plugin import channels
from pytest_instrumental.plugin.configured import as_usage_error, controller_hooks
from pytest_instrumental.plugin.controller import Controller
from pytest_instrumental.plugin.manifest import Manifest
from pytest_instrumental.plugin.scheduler import PinnedScheduler

_NAME = "instrumental-workers"


class Workers:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._manifest = ""
        self._controller: Controller | None = None
        self._senders: dict[WorkerController, Send] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> "Workers":
        if not config.pluginmanager.has_plugin(_NAME):
            config.pluginmanager.register(cls(config), _NAME)
        workers = config.pluginmanager.get_plugin(_NAME)
        assert isinstance(workers, cls)
        return workers

    def join(self, node: WorkerController, channel: Channel, greeting: Mapping[str, str]) -> None:
        with as_usage_error():
            if "error" in greeting:
                raise SetupError(greeting["error"])
            controller = self._controller or self._begin(node, greeting["manifest"])
            if greeting["manifest"] != self._manifest:
                raise SetupError(
                    "The xdist workers planned different runs. Each needs the same tests, suite, "
                    "config file, provider URL and version of pytest-instrumental."
                )
        self._senders[node] = send = channels.sender(channel)
        channel.setcallback(lambda text: controller.receive(json.loads(text), send))

    def _begin(self, node: WorkerController, text: str) -> Controller:
        config, manifest = self._config, Manifest.model_validate_json(text)
        if config.option.dist == "each" and manifest.pins:
            raise SetupError("--dist=each would pay for every eval on each worker. Use -n alone.")
        if len(manifest.hooks) > len(controller_hooks(config)):
            raise SetupError(
                "A conftest.py has a pytest_instrumental_* hook that xdist's controller has not "
                "loaded. Name its folder on the command line, or move it to the top conftest.py."
            )
        distributor: Any = config.pluginmanager.get_plugin("dsession")
        self._manifest = text
        self._controller = controller = Controller(config, manifest)
        if manifest.pins and not controller.settings.plan:

            def assign(worker: WorkerController, keys: list[str], seat: int, seats: int) -> None:
                controller.assign(self._senders[worker], keys, seat, seats)

            # Chosen only now, so that a run with no evals keeps the scheduler that it asked for.
            workers = node.workerinput["workercount"]
            seats = min(workers, controller.settings.concurrency or workers)
            scheduler = PinnedScheduler(config, manifest, workers, seats, assign)
            for ready in distributor.sched.nodes:
                scheduler.add_node(ready)
            distributor.sched = scheduler
        return controller

    def pytest_testnodedown(self, node: WorkerController) -> None:
        if self._controller and (send := self._senders.pop(node, None)):
            self._controller.worker_lost(send)

    @pytest.hookimpl(tryfirst=True)
    def pytest_handlecrashitem(self, crashitem: str, report: pytest.TestReport) -> None:
        """A dead worker leaves an eval missing. It does not show that the model failed."""
        if self._controller and self._controller.crashed(crashitem):
            report.outcome, report.when = "skipped", "call"
            report.longrepr = (report.location[0], 0, f"not scored: {report.longrepr}")
