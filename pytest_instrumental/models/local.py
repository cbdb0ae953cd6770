"""A Hugging Face model in this process. One thread owns the weights and answers in batches."""

import asyncio
import queue
import threading
import time
from concurrent.futures import Future
from typing import TYPE_CHECKING, NamedTuple

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Meter, Reply, Request
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import Traffic
from pytest_instrumental.text.escaping import one_line

if TYPE_CHECKING:
    from pytest_instrumental.models.weights import Weights

BATCH_SIZE = 32
BATCH_CHARACTERS = 64_000  # of padded input, which bounds memory
GATHER_SECONDS = 0.05


class _Job(NamedTuple):
    """One request, and where its reply goes."""

    spec: ModelSpec
    request: Request
    max_output: int | None
    reply: Future[Reply]

    @property
    def size(self) -> int:
        return len(str(self.request.messages)) + len(str(self.request.tools))


class _Worker:
    """Serves every local model of the run, so that two never fight over the cores."""

    def __init__(self) -> None:
        self.jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self.stopping = threading.Event()
        self._loaded: dict[str, Weights | Exception] = {}
        self.thread = threading.Thread(target=self._serve, name="instrumental-local", daemon=True)
        self.thread.start()

    def _serve(self) -> None:
        waiting: list[_Job] = []
        while not self.stopping.is_set():
            arrived = [] if waiting else [self.jobs.get()]
            time.sleep(GATHER_SECONDS)
            arrived += [self.jobs.get() for _ in range(self.jobs.qsize())]
            for job in arrived:  # None only wakes this thread, so that it can stop
                if job and job.reply.set_running_or_notify_cancel():
                    waiting.append(job)
            if waiting:
                batch = _next_batch(waiting)
                taken = {job.reply for job in batch}
                waiting = [job for job in waiting if job.reply not in taken]
                self._answer(batch)

    def _answer(self, batch: list[_Job]) -> None:
        spec = batch[0].spec
        try:
            requests = [job.request for job in batch]
            replies = self._weights(spec.sent_name).answer(spec, requests, batch[0].max_output)
        except Exception as error:  # noqa: BLE001 - reported as the cause of each sample
            for job in batch:
                job.reply.set_exception(error)
        else:
            for job, reply in zip(batch, replies, strict=True):
                job.reply.set_result(reply)

    def _weights(self, name: str) -> "Weights":
        if name not in self._loaded:
            try:
                from pytest_instrumental.models.weights import Weights

                self._loaded[name] = Weights(name, self.stopping)
            except Exception as error:  # noqa: BLE001 - kept, so that loading is tried once
                self._loaded[name] = error
        if isinstance(weights := self._loaded[name], Exception):
            raise weights
        return weights


def _next_batch(waiting: list[_Job]) -> list[_Job]:
    """Jobs like the one that has waited longest, the shortest first, to waste little padding."""
    first = waiting[0]
    alike = (
        job
        for job in waiting
        if job.spec is first.spec
        and job.max_output == first.max_output
        and job.request.temperature == first.request.temperature
        and bool(job.request.tools) == bool(first.request.tools)
    )
    batch = sorted(alike, key=lambda job: job.size)[:BATCH_SIZE]
    while len(batch) > 1 and len(batch) * batch[-1].size > BATCH_CHARACTERS:
        batch.pop()
    return batch


class LocalModel:
    """A `Model` whose calls queue for the one thread that holds weights."""

    _worker: _Worker | None = None

    def __init__(self, spec: ModelSpec, traffic: Traffic) -> None:
        self._spec = spec
        self._traffic = traffic
        LocalModel._worker = LocalModel._worker or _Worker()
        self._jobs = LocalModel._worker.jobs

    async def complete(self, request: Request, meter: Meter) -> Reply:
        spec = self._spec
        await meter.reserve()
        async with self._traffic.admit(spec, request):
            job = _Job(spec, request, meter.max_output, Future())
            self._jobs.put(job)
            try:
                return await asyncio.wrap_future(job.reply)
            except Unscored:
                raise
            except Exception as error:  # noqa: BLE001 - torch and transformers raise anything
                message = f"The {spec.role} {spec.name} cannot run ({one_line(str(error), 240)})"
                raise self._traffic.stop(spec, message) from None

    async def close(self) -> None:
        if worker := LocalModel._worker:
            LocalModel._worker = None
            worker.stopping.set()
            worker.jobs.put(None)
            worker.thread.join(timeout=1.4)
