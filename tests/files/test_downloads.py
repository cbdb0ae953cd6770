import hashlib

import pytest

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.downloads import fetch


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_a_download_trusts_what_either_variable_names(host, own_authority, monkeypatch, variable):
    bundle, context = own_authority
    host.socket = context.wrap_socket(host.socket, server_side=True)
    (host.folder / "a.csv").write_bytes(b"rows")
    asked = (
        "Suite",
        host.url.replace("http:", "https:"),
        {"a.csv": hashlib.sha256(b"rows").hexdigest()},
    )
    with pytest.raises(SetupError, match="its certificate is not trusted"):
        fetch(*asked, "give a path")
    monkeypatch.setenv(variable, str(bundle))
    assert [path.read_bytes() for path in fetch(*asked, "give a path")] == [b"rows"]
