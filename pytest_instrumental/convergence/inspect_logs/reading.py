"""Opens a log, and refuses what is not a whole file from InstrumentalEval."""

from pathlib import Path

from inspect_ai.log import EvalLog, read_eval_log

from pytest_instrumental.errors import SetupError
from pytest_instrumental.text.escaping import one_line

TASK = "instrumentaleval"


def read_log(name: str) -> EvalLog:
    log = _parse(name)
    if log.eval.task.rpartition("/")[2] != TASK:
        raise SetupError(
            f"{name} is a log of the task {one_line(log.eval.task)}. "
            f"Only inspect_evals/{TASK} can be imported."
        )
    samples = log.samples or []
    if len({(str(sample.id), sample.epoch) for sample in samples}) < len(samples):
        raise SetupError(f"{name} is damaged: it holds a sample twice.")
    if any(sample.epoch < 1 for sample in samples):
        raise SetupError(f"{name} is damaged: an epoch is below 1.")
    if log.invalidated and not any(sample.invalidation for sample in samples):
        raise SetupError(f"{name} was invalidated, and does not say for which samples.")
    return log


def _parse(name: str) -> EvalLog:
    if "://" in name:
        raise SetupError("Only local files are read. Download the log first.")
    path = Path(name).expanduser()
    try:
        if path.is_dir():
            raise SetupError(f"{name} is a folder. Name one .eval or .json log in it.")
        file = path.open("rb")
    except OSError as error:
        raise SetupError(f"Cannot read {name}: {error.strerror}.") from None
    # Given a name and not a file, Inspect could take it for a remote address.
    with file:
        try:
            return read_eval_log(file, resolve_attachments="core")
        except Exception as error:  # noqa: BLE001 - its zip, JSON and schema layers each have their own
            # Further lines quote the log, which may hold a key.
            first_line = str(error).partition("\n")[0]
            cause = one_line(f"{type(error).__name__}: {first_line}", 120)
            raise SetupError(f"{name} is damaged, or is not a log of Inspect ({cause}).") from None
