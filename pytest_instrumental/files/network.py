"""Whom to trust and which proxy to use. Model calls and downloads go by the same rules."""

import ipaddress
import os
import ssl
import urllib.request
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from pytest_instrumental.errors import SetupError

_CERTIFICATE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "SSL_CERT_DIR")


def own_certificates() -> tuple[Path, ...]:
    """The files and folders that the environment names. One that is of no use is an error."""
    paths = []
    for variable in _CERTIFICATE_VARIABLES:
        if not (value := os.environ.get(variable)):
            continue
        if variable == "SSL_CERT_DIR":  # a list, in which OpenSSL skips what is not there
            paths += [Path(each) for each in value.split(os.pathsep) if Path(each).is_dir()]
        elif problem := _problem_with(Path(value)):
            raise SetupError(f"Cannot use {variable}={value}: {problem}. Mend it, or unset it.")
        else:
            paths.append(Path(value))
    return tuple(paths)


def _problem_with(path: Path) -> str | None:
    try:
        if path.is_dir() or b"-----BEGIN" in path.read_bytes():
            return None
    except OSError as error:
        return str(error.strerror)
    return "it holds no certificate in PEM form"


@cache  # they are slow to load
def trusting(own: tuple[Path, ...]) -> ssl.SSLContext:
    """The system's certificates, and these."""
    import httpx2

    context = httpx2.create_ssl_context(trust_env=False)
    for path in own:
        if path.is_dir():
            context.load_verify_locations(capath=path)
        else:
            context.load_verify_locations(cafile=path)
    return context


def proxy_for(url: str) -> str | None:
    """Never for this machine, which a proxy would take for its own."""
    parts, proxies = urlsplit(url), urllib.request.getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or _is_this_machine(parts.hostname or ""):
        return None
    if urllib.request.proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
