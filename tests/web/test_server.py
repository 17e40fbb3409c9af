import gzip
import io
import socket
import subprocess
import sys
from contextlib import closing, nullcontext
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno
from click.testing import CliRunner

from gridcade.cli import gridcade
from gridcade.platforms.web import runtime, server


def get(url, path, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return SimpleNamespace(
            status=response.status, headers=response.headers, body=response.read()
        )


@pytest.mark.parametrize(
    ("ending", "mime_type"),
    [
        ("index.html", "text/html"),
        ("main.js", "text/javascript"),
        ("pyodide.asm.js", "text/javascript"),
        (".wasm", "application/wasm"),
        (".webmanifest", "application/manifest+json"),
    ],
)
def test_files_come_compressed_under_their_own_type(site, site_url, ending, mime_type):
    (name,) = (name for name in site if name.endswith(ending))
    path = "/" + name.removesuffix("index.html")
    response = get(site_url, path, **{"Accept-Encoding": "gzip"})
    assert response.headers.get_content_type() == mime_type
    assert gzip.decompress(response.body) == site[name] == get(site_url, path).body


def test_only_files_that_never_change_are_kept_for_ever(site_url):
    assert "max-age=0" in get(site_url, "/").headers["Cache-Control"]
    assert "max-age=0" in get(site_url, "/service-worker.js").headers["Cache-Control"]
    fixed = get(site_url, f"/pyodide-{runtime.VERSION}/pyodide.js")
    assert "immutable" in fixed.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path",
    ["/pyproject.toml", "/../index.html", "/%2e%2e/", f"/pyodide-{runtime.VERSION}/", "/%ff"],
)
def test_nothing_else_is_served(site_url, path):
    response = get(site_url, path)
    assert (response.status, response.body) == (404, b"")


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(gridcade, ["web", "--no-open", "--port", str(port)])
    assert result.exit_code == 2
    assert f"Port {port} is already in use" in result.stderr


def test_a_phone_is_given_the_likeliest_address_and_its_code(monkeypatch):
    addresses = ("127.0.0.1", "172.17.0.1", "192.168.1.20", ("fe80::1", 0, 0))
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net") for each in addresses])
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8642))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(server, "listen", lambda host, port: nullcontext(listener))
    monkeypatch.setattr(server, "site_server", lambda *_: nullcontext(SimpleNamespace(run=int)))
    monkeypatch.setattr(runtime, "load_runtime", lambda *_: dict.fromkeys(runtime.PINS, b""))
    output = CliRunner().invoke(gridcade, ["web", "--host", "0.0.0.0", "--no-open"]).output
    assert "Gridcade is at http://127.0.0.1:8642/" in output
    assert "open http://192.168.1.20:8642/" in output
    assert "try http://172.17.0.1:8642/\n" in output
    code = io.StringIO()
    segno.make_qr("http://192.168.1.20:8642/").terminal(code, compact=True, border=2)
    assert code.getvalue() in output


def test_the_command_serves_until_it_is_stopped(site, dead_url, monkeypatch):
    monkeypatch.setenv(runtime.MIRROR_VARIABLE, dead_url)
    command = [sys.executable, "-m", "gridcade", "web", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as web:
        try:
            url = web.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert b'data-state="loading"' in get(url, "/?game=mines").body
        finally:
            web.terminate()
        assert web.communicate()[1] == ""
