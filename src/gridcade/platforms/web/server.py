"""Serves the site's own files and nothing else."""

import errno
import gzip
import ipaddress
import logging
import os
import re
import socket
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import ifaddr
from waitress.server import create_server
from whitenoise import WhiteNoise  # type: ignore[import-untyped]

from gridcade.core.errors import GridcadeError
from gridcade.platforms.web.export import write_files
from gridcade.platforms.web.runtime import Files
from gridcade.platforms.web.site import is_fixed

# Spelt out, since the system's own table is often wrong on Windows.
_MIME_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
_GZIP_LEVEL = 6
# Homes use the first and offices the second; the others are mostly containers' and VPNs'.
_LIKELY_LANS = ("192.168.", "10.")
# Adapters that lead to virtual machines, containers and VPNs: by the short names of Linux and
# macOS, and by the descriptions that Windows gives.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge1|cni|docker|lx[cd]|ppp|u?tun|tap|vboxnet|veth|virbr|vmnet|vnic|wg|zt)"
    r"|virtual|vmware|vpn|tunnel|tailscale|wireguard|zerotier|hamachi",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    """Take the port first, so that a busy one is reported before any download."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", 0)
        if code == errno.EADDRINUSE:
            raise GridcadeError(
                "Port {port} is already in use, perhaps by another `gridcade web`. Stop that"
                " program, or choose another with --port (each port has saves of its own).",
                port=port,
            ) from error
        why = os.strerror(code) if code in errno.errorcode else "no such address"
        raise GridcadeError(
            "Cannot serve on {host}, port {port}: {why}.", host=host, port=port, why=why
        ) from error


def local_url(listener: socket.socket) -> str:
    """The address for a browser on this computer."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def is_private(listener: socket.socket) -> bool:
    """Whether only this computer can reach it."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def lan_urls(listener: socket.socket) -> list[str]:
    """The addresses for other devices, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = _own_addresses() if ipaddress.ip_address(host).is_unspecified else [host]
    return [_url(each, port) for each in hosts]


@contextmanager
def site_server(site: Files, listener: socket.socket) -> Iterator[Any]:
    """A waitress server, whose `run` answers until Ctrl+C."""
    # A browser's burst of requests is no overload worth a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Windows will not delete a file that was being sent when Ctrl+C came.
    with tempfile.TemporaryDirectory(prefix="gridcade-", ignore_cleanup_errors=True) as folder:
        write_files(site | _compressed(site), Path(folder))
        yield create_server(_application(folder), sockets=[listener], ident="Gridcade")


def _compressed(site: Files) -> Files:
    return {
        f"{name}.gz": gzip.compress(content, _GZIP_LEVEL)
        for name, content in site.items()
        if not name.endswith((".bin", ".png"))
    }


def _application(folder: str) -> WSGIApplication:
    application: WSGIApplication = WhiteNoise(
        _not_found,
        root=folder,
        index_file=True,
        max_age=0,
        allow_all_origins=False,
        mimetypes=_MIME_TYPES,
        immutable_file_test=lambda _path, url: is_fixed(url),
    )
    return application


def _not_found(_request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
    respond("404 Not Found", [("Content-Type", "text/plain"), ("Content-Length", "0")])
    return []


def _own_addresses() -> list[str]:
    found = [
        (adapter.nice_name, str(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not str(ip.ip).startswith(("127.", "169.254."))
    ]
    return [address for _name, address in sorted(found, key=lambda each: _doubts(*each))]


def _doubts(adapter_name: str, address: str) -> list[bool]:
    """Reasons to think that a phone cannot reach this address, the strongest first."""
    return [
        bool(_VIRTUAL_ADAPTER.search(adapter_name)),
        # On a real network that is the router; on one of its own making, this computer.
        address.endswith(".1"),
        *(not address.startswith(lan) for lan in _LIKELY_LANS),
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
