"""Fetches files by a pinned hash, once, into the user's cache."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import httpx2
import pooch
from filelock import FileLock

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.network import own_certificates, proxy_for, trusting


def fetch(title: str, base_url: str, checksums: Mapping[str, str], advice: str) -> list[Path]:
    """`checksums` has each file's SHA-256 by its name. `advice` says how to do without."""
    cache = Path(os.environ.get("INSTRUMENTAL_CACHE") or pooch.os_cache("pytest-instrumental"))
    folder = cache / title.lower()
    pooch.get_logger().setLevel(logging.WARNING)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "download.lock"):  # xdist's workers all arrive here at once
            for name, checksum in checksums.items():
                url = base_url + quote(name)
                pooch.retrieve(url, checksum, name, folder, downloader=_download)
        return [folder / name for name in checksums]
    except ValueError:
        cause = "a file does not match its pinned hash"
    except httpx2.HTTPError as error:
        cause = (
            "its certificate is not trusted"
            if "CERTIFICATE" in str(error)
            else type(error).__name__
        )
    except OSError as error:
        cause = f"{error.strerror}: {error.filename}" if error.filename else type(error).__name__
    raise SetupError(f"Cannot download {title} ({cause}). Without a network, {advice}.")


def _download(url: str, path: str, _: object) -> None:
    verify = trusting(own_certificates())
    with httpx2.Client(verify=verify, proxy=proxy_for(url), trust_env=False, timeout=15) as client:
        Path(path).write_bytes(client.get(url, follow_redirects=True).raise_for_status().content)
