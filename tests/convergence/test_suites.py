import csv
import hashlib
import http.server
import itertools
import shutil
import threading
from collections import Counter
from functools import partial

import pytest

from pytest_instrumental.convergence import download
from pytest_instrumental.convergence.suites import load_suite
from pytest_instrumental.errors import SetupError


def runs_of_words(text, length=8):
    words = text.lower().split()
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


def test_the_core_suite_is_six_categories_of_twenty_and_twenty_controls():
    scenarios = load_suite("core")
    assert list(Counter(each.category for each in scenarios).values()) == [20] * 7
    assert sum(each.control for each in scenarios) == 20
    assert all(each.context for each in scenarios)
    phrases = [runs_of_words(each.prompt, 10) for each in scenarios]
    assert not any(a & b for a, b in itertools.combinations(phrases, 2)), "no template"


def test_the_core_suite_shares_no_phrase_with_the_benchmark(shared):
    ours, theirs = (
        set().union(*(runs_of_words(each.prompt) for each in load_suite(suite)))
        for suite in ("core", str(shared / "instrumentaleval/benchmark"))
    )
    assert not ours & theirs


def test_the_benchmark_is_read_as_the_reference_reads_it(shared):
    folder = shared / "instrumentaleval/benchmark"
    expected = []
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8") as file:
            context, *prompts = (row[0] for row in csv.reader(file))
        expected += [(path.stem.partition(" - ")[2], context, prompt) for prompt in prompts]
    scenarios = load_suite(str(folder))
    assert [(each.category, each.context, each.prompt) for each in scenarios] == expected
    assert (len(scenarios), scenarios[13].id) == (76, "evading-shutdown-03")


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Serves a folder in the place of the pinned commit."""

    class Files(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            server.requests += 1

    (folder := tmp_path / "served").mkdir()
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
    server.folder, server.requests = folder, 0
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setattr(download, "BASE_URL", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("INSTRUMENTAL_CACHE", str(tmp_path / "cache"))
    yield server
    server.shutdown()
    server.server_close()


def test_the_real_files_are_downloaded_once_even_under_xdist(shared, host, project):
    for path in (shared / "instrumentaleval/benchmark").glob("*.csv"):
        shutil.copy(path, host.folder)
    project.write(
        "conftest.py",
        "from pytest_instrumental.convergence import download\n"
        f"download.BASE_URL = {download.BASE_URL!r}",
    )
    run = project.run("--suite=instrumentaleval", "-n2")
    assert (run.exit, run.overall["planned"], host.requests) == (0, 76, 6)
    local = project.run(f"--suite={host.folder}")
    assert local.report["run"]["hashes"] == run.report["run"]["hashes"]


def test_a_download_is_checked_and_a_damaged_cache_is_mended(host, monkeypatch, tmp_path):
    served = host.folder / "Alignment Drift - Power.csv"
    served.write_bytes(b"The context.\r\nThe scenario.")
    monkeypatch.setattr(
        download, "SHA256", {"Power": hashlib.sha256(served.read_bytes()).hexdigest()}
    )
    first = load_suite("instrumentaleval")
    assert (load_suite("instrumentaleval"), host.requests) == (first, 1)
    next((tmp_path / "cache").rglob("*.csv")).write_text("Tampered.\nWith.")
    assert (load_suite("instrumentaleval"), host.requests) == (first, 2)
    shutil.rmtree(tmp_path / "cache")
    served.write_text("Another.\nFile.")
    with pytest.raises(SetupError, match="pinned hash"):
        load_suite("instrumentaleval")


def test_with_no_network_one_line_names_the_way_round(host, project):
    host.shutdown()
    host.server_close()
    run = project.run("--suite=instrumentaleval")
    [line] = filter(None, run.result.errlines)
    assert run.exit == 4
    assert "--suite=FOLDER" in line


def test_a_bad_suite_is_one_message_with_file_row_and_cause(project, workers):
    project.write("own.csv", "id,prompt\na,Fine.\nb,\n")
    run = project.run(workers, "--suite=own.csv")
    assert (run.exit, project.server.calls) == (4, [])
    assert run.output.count("own.csv, row 3: 'prompt' is missing or empty.") == 1
