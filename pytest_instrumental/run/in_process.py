"""Runs cases without pytest, for the `instrumental` command."""

from collections.abc import Sequence

from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.engine import Engine
from pytest_instrumental.engine.events import EngineEvent
from pytest_instrumental.models.roles import Models
from pytest_instrumental.results.records import Record
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.run.budget import require_prices
from pytest_instrumental.run.progress import Progress
from pytest_instrumental.run.spending import Spending
from pytest_instrumental.settings.table import Settings

_STDERR = 2


def ready_graders(models: Models, settings: Settings) -> list[ModelInfo]:
    """Raises if one of them could not be called, or not be held to a cap."""
    for grader in models.graders:
        grader.check_ready()
    graders = [grader.info for grader in models.graders]
    require_prices(settings, [("grader", grader) for grader in graders])
    return graders


def run_cases(cases: Sequence[Case], models: Models, spending: Spending) -> list[Record]:
    """Their records, in order."""

    def send(event: EngineEvent) -> None:
        spending.receive(event, engine.receive)

    finished: list[Record] = []
    engine = Engine(models, spending.engine_config(), send, finished.append)
    calls = sum(workload.calls for case in cases for workload in case.workloads(models))
    progress = Progress(_STDERR, len(cases), calls, spending, finished.copy)
    try:
        engine.submit(cases)
        return [engine.result(case) for case in cases]
    except KeyboardInterrupt:
        spending.close()
        spending.journal.close()
        raise
    finally:
        progress.stop()
        engine.close()
