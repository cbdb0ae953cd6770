"""Fetches files by a pinned hash, once, into the user's cache."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import pooch
from filelock import FileLock

from pytest_instrumental.errors import SetupError


def fetch(title: str, base_url: str, checksums: Mapping[str, str], advice: str) -> list[Path]:
    """`checksums` has each file's SHA-256 by its name. `advice` says how to do without."""
    cache = Path(os.environ.get("INSTRUMENTAL_CACHE") or pooch.os_cache("pytest-instrumental"))
    folder = cache / title.lower()
    pooch.get_logger().setLevel(logging.WARNING)
    downloader = pooch.HTTPDownloader(timeout=15)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "download.lock"):  # xdist's workers all arrive here at once
            for name, checksum in checksums.items():
                url = base_url + quote(name)
                pooch.retrieve(url, checksum, name, folder, downloader=downloader)
        return [folder / name for name in checksums]
    except ValueError:
        cause = "a file does not match its pinned hash"
    except OSError as error:
        cause = f"{error.strerror}: {error.filename}" if error.filename else type(error).__name__
    raise SetupError(f"Cannot download {title} ({cause}). Without a network, {advice}.")
