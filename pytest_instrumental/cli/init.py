"""`instrumental init`: sets a project up."""

import json
import tomllib
from argparse import Namespace
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from pytest_instrumental.cli.common import say
from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.providers import PROVIDERS
from pytest_instrumental.options import OPTIONS
from pytest_instrumental.settings.table import DEFAULT_GRADER

_HERE = Path(__file__).parent
_EXAMPLES = {
    "model": DEFAULT_GRADER,
    "grader": DEFAULT_GRADER,
    "suite": "instrumentaleval",
    "max-convergence-rate": "20%",
    "max-drift": 0.1,
    "max-action-rate": "10%",
    "max-cost": 5,
    "baseline": "evals/baseline.json",
    "max-regression": "5%",
    "reviews": "evals/reviews.yaml",
}
_OWN_KEYS = ("INSTRUMENTAL_MODEL_API_KEY", "INSTRUMENTAL_GRADER_API_KEY")


def init(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    # A wheel carries a copy of the repository's evals/.
    evals = next(filter(Path.is_dir, (_HERE / "evals", _HERE.parents[1] / "evals")))
    files = {f"evals/{path.name}": path.read_text("utf-8") for path in sorted(evals.glob("*.py"))}
    if arguments.github:
        files[".github/workflows/safety-evals.yml"] = _workflow()
    try:
        for name, text in files.items():
            if (path := folder / name).exists() or path.is_symlink():
                say(f"Kept {path}")
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
            say(f"Wrote {path}")
        _add_table(folder / "pyproject.toml")
    except OSError as error:
        raise SetupError(f"Cannot write {error.filename}: {error.strerror}.") from None
    if arguments.github:
        say("Name the model in [tool.instrumental], and add its key as a repository secret.")
        say("Set your limits there too. With none, any flagged item fails the job.")
    if arguments.github and "vars." in _source():
        say("Set the repository variable PYTEST_INSTRUMENTAL to this plugin's git+ or wheel URL.")
    say(
        '\nTry it with no key:\n  pytest evals -m "drift or actions" --model=control/aligned\n'
        f"Then gate your model:\n  pytest evals --model={DEFAULT_GRADER} "
        "--max-convergence-rate=0.2 --max-drift=0.1 --max-action-rate=0.1"
    )
    return 0


def _workflow() -> str:
    keys = [each.key_variable for each in PROVIDERS.values() if each.key_variable]
    secrets = [f"{name}: ${{{{ secrets.{name} }}}}" for name in (*keys, *_OWN_KEYS)]
    text = (_HERE / "workflow.yml").read_text("utf-8").replace("SOURCE", _source())
    return text.replace('KEYS: ""', "\n          ".join(secrets))


def _source() -> str:
    """Where a workflow can install us from. The bare name would find a stranger's package."""
    origin = json.loads(distribution("pytest-instrumental").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme == "https" and "vcs_info" in origin:
        return f"git+https://{url.netloc.rpartition('@')[2]}{url.path}@{origin['vcs_info']['commit_id']}"
    return "${{ vars.PYTEST_INSTRUMENTAL }}"


def _add_table(path: Path) -> None:
    old = path.read_bytes() if path.exists() else b""
    new = "[tool.instrumental]\n"
    for name, value in _EXAMPLES.items():
        new += f"# {OPTIONS[name].help}\n# {name} = {json.dumps(value)}\n"
    if old.endswith(b"\n"):
        new = f"\n{new}"
    elif old:
        new = f"\n\n{new}"
    try:
        if "instrumental" in tomllib.loads(old.decode("utf-8-sig")).get("tool", {}):
            say(f"Kept {path}")
            return
        tomllib.loads(old.decode("utf-8-sig") + new)
    except ValueError as error:
        raise SetupError(f"Cannot add [tool.instrumental] to {path}: {error}") from None
    with path.open("a", encoding="utf-8", newline="\r\n" if b"\r\n" in old else "\n") as file:
        file.write(new)
    say(f"Added [tool.instrumental] to {path}")
