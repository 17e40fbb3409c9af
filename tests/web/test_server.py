import gzip
import io
import os
import signal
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

from gridcade.cli import gridcade, web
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


@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        ("Intel(R) Wi-Fi 6 AX201=10.8.3.7", "VirtualBox Host-Only Ethernet Adapter=192.168.56.1"),
        ("Realtek PCIe GbE=172.20.10.2", "Hyper-V Virtual Ethernet Adapter=192.168.48.7"),
        ("Wi-Fi=192.168.1.20", "VMware Virtual Ethernet Adapter for VMnet8=192.168.80.1"),
        ("en0=172.16.4.9", "utun3=10.0.0.2"),
        ("en0=10.0.1.5", "bridge100=192.168.64.1"),
        ("wlp2s0=10.1.2.3", "virbr0=192.168.122.1"),
        ("eth0=10.1.2.3", "unheard-of0=192.168.99.1"),
    ],
)
def test_the_real_network_comes_before_a_virtual_one(monkeypatch, real, virtual):
    pairs = [each.split("=") for each in (virtual, real)]
    adapters = [ifaddr.Adapter("id", name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    urls = server.lan_urls(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80)))
    assert urls == [f"http://{ip}:80/" for _name, ip in reversed(pairs)]


def test_a_phone_is_given_the_likeliest_address_and_its_code(monkeypatch):
    addresses = ("127.0.0.1", "172.17.0.1", "192.168.1.20", ("fe80::1", 0, 0))
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net") for each in addresses])
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8642))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(server, "listen", lambda host, port: nullcontext(listener))
    monkeypatch.setattr(server, "site_server", lambda *_: nullcontext(SimpleNamespace(run=int)))
    monkeypatch.setattr(web, "_build", lambda _pyodide: {})
    output = CliRunner().invoke(gridcade, ["web", "--host", "0.0.0.0", "--no-open"]).output
    assert "Gridcade is at http://127.0.0.1:8642/" in output
    assert "open http://192.168.1.20:8642/" in output
    assert "try http://172.17.0.1:8642/\n" in output
    code = io.StringIO()
    segno.make_qr("http://192.168.1.20:8642/").terminal(code, compact=True, border=2)
    assert code.getvalue() in output


def test_the_command_serves_until_ctrl_c_and_leaves_nothing_behind(site, dead_url, tmp_path):
    environment = os.environ | {runtime.MIRROR_VARIABLE: dead_url, "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-m", "gridcade", "web", "--no-open", "--port", "0"]
    if sys.platform == "win32":  # Only Ctrl+Break can be sent to one program alone there.
        how, stop = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}, signal.CTRL_BREAK_EVENT
    else:  # Tests that run in the background would hand on their deafness to Ctrl+C.
        how = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
        stop = signal.SIGINT
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes, **how) as web:
        try:
            url = web.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert b'data-state="loading"' in get(url, "/?game=mines").body
            web.send_signal(stop)
            assert (web.communicate(timeout=30)[1], web.returncode) == ("", 0)
        finally:
            web.kill()
    assert list(tmp_path.glob("gridcade-*")) == []
