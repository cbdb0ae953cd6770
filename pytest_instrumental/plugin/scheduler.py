"""Deals evals out to xdist workers beforehand, so that each can start all of its own at once."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pytest
from xdist.workermanage import WorkerController

from pytest_instrumental.plugin.manifest import Manifest

# A worker starts an item only once it holds the next.
QUEUED_AHEAD = 2
# Tells a worker its record keys, and which share those are of how many.
Assign = Callable[[WorkerController, list[str], int, int], None]


@dataclass
class _Worker:
    """What the scheduler knows of one worker. Items are positions in the collection."""

    pending: deque[int] = field(default_factory=deque)
    collected: bool = False
    share: int | None = None


class PinnedScheduler:
    """Implements xdist's `Scheduling`.

    When the first worker has collected, the evals are divided into shares of about one size, with
    all the cases of a pin in one share. A worker takes one share and is sent all of it at once, so
    that its engine can start every call. Other tests wait in `_others`, in the groups that --dist
    asks for, and go to whichever worker is running out of items.

    If a worker dies, what is left of its share goes back into `_unclaimed` for its replacement.
    """

    def __init__(
        self, config: pytest.Config, manifest: Manifest, workers: int, shares: int, assign: Assign
    ) -> None:
        self.config = config  # pytest-rerunfailures reads it
        self._manifest = manifest
        self._awaited = workers
        self._shares = min(shares, len(set(manifest.pins.values())))
        self._assign = assign
        self._workers: dict[WorkerController, _Worker] = {}
        self._collection: list[str] | None = None
        self._unclaimed: dict[int, list[int]] = {}  # each share's items
        self._others: deque[list[int]] = deque()
        self._last_freed = 0

    @property
    def nodes(self) -> list[WorkerController]:
        return list(self._workers)

    @property
    def collection_is_completed(self) -> bool:
        return self._awaited <= 0

    @property
    def has_pending(self) -> bool:
        waiting = self._unclaimed or self._others
        return bool(waiting) or any(worker.pending for worker in self._workers.values())

    @property
    def tests_finished(self) -> bool:
        return self.collection_is_completed and not self.has_pending

    def add_node(self, node: WorkerController) -> None:
        self._workers[node] = _Worker()

    def add_node_collection(
        self, node: WorkerController, collection: Sequence[str], group_names: object = None
    ) -> None:
        if self._collection is None:
            self._collection = list(collection)
            self._deal(self._collection)
        elif self._collection != list(collection):
            raise pytest.UsageError("The xdist workers collected different tests.")
        self._workers[node].collected = True
        self._awaited -= 1

    def _deal(self, collection: list[str]) -> None:
        """The largest pin goes to the emptiest share, and so on down."""
        pins = [self._pin(nodeid) for nodeid in collection]
        loads = [0] * self._shares
        share_of = {}
        for pin, size in Counter(filter(None, pins)).most_common():
            share_of[pin] = share = loads.index(min(loads))
            loads[share] += size
        others: dict[str | int, list[int]] = {}
        for index, (nodeid, pin_of_item) in enumerate(zip(collection, pins, strict=True)):
            if pin_of_item:
                self._unclaimed.setdefault(share_of[pin_of_item], []).append(index)
            else:
                others.setdefault(self._group(nodeid) or index, []).append(index)
        self._others.extend(others.values())

    def _pin(self, nodeid: str) -> str | None:
        return self._manifest.pins.get(self._manifest.evals.get(nodeid, ""))

    def _group(self, nodeid: str) -> str | None:
        """What --dist asks to keep on one worker."""
        if self.config.option.dist in ("loadfile", "loadscope"):
            return nodeid.partition("::")[0]
        return self._manifest.groups.get(nodeid) if self.config.option.dist == "loadgroup" else None

    def schedule(self) -> None:
        assert self._collection is not None
        for node, worker in self._workers.items():
            if not worker.collected or node.shutting_down:
                continue
            if self._unclaimed and worker.share is None:
                worker.share, items = self._unclaimed.popitem()
                keys = [self._manifest.evals[self._collection[index]] for index in items]
                self._assign(node, keys, worker.share, self._shares)
                self._send(node, items)
            self._top_up(node)

    def _send(self, node: WorkerController, items: list[int]) -> None:
        self._workers[node].pending.extend(items)
        node.send_runtest_some(items)

    def _top_up(self, node: WorkerController) -> None:
        while not node.shutting_down and len(self._workers[node].pending) < QUEUED_AHEAD:
            if not self._others:
                node.shutdown()
                return
            self._send(node, self._others.popleft())

    def mark_test_complete(
        self, node: WorkerController, item_index: int, duration: float = 0
    ) -> None:
        self._workers[node].pending.remove(item_index)
        self._top_up(node)

    def mark_test_pending(self, item: str) -> None:
        """A plugin wants the item of a dead worker run again."""
        assert self._collection is not None
        index = self._collection.index(item)
        if self._pin(item):
            self._unclaimed.setdefault(self._last_freed, []).insert(0, index)
        else:
            self._others.appendleft([index])

    def remove_pending_tests_from_node(
        self, node: WorkerController, indices: Sequence[int]
    ) -> None:
        raise NotImplementedError("items are never stolen")

    def remove_node(self, node: WorkerController) -> str | None:
        """Returns the item that was running. The rest wait for the worker's replacement."""
        worker = self._workers.pop(node)
        if worker.collected and not self.collection_is_completed:
            self._awaited += 1
        if not worker.pending:
            return None
        assert self._collection is not None
        crashed = self._collection[worker.pending.popleft()]
        self._last_freed = worker.share or 0
        evals, others = [], []
        for index in worker.pending:
            if self._pin(self._collection[index]):
                evals.append(index)
            else:
                others.append(index)
        if evals:
            self._unclaimed[self._last_freed] = evals
        if others:
            self._others.appendleft(others)
        return crashed
