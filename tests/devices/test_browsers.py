"""The journey in Firefox and in Safari's engine, on an export that a stock nginx serves."""

import socket
import subprocess
from contextlib import suppress

import pytest

from gridcade.platforms.web.export import export_site
from tests.desktop.real_window import running, window_environment
from tests.devices.engines import Firefox, WebKit
from tests.waiting import eventually
from tests.web.journey import mend_damage, travel

NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; root www; }}
}}
"""


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def nginx_url(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    export_site(site, folder / "www" / "arcade")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX.format(port=port))
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: answers(port))
            yield f"http://127.0.0.1:{port}/arcade/"
        finally:
            nginx.terminate()


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_the_journey(engine, display, nginx_url, tmp_path):
    (files := tmp_path / "files").mkdir()
    # Without a window manager, a browser takes no keys.
    manager = running(["openbox"], env=window_environment(display))
    with manager, (tab := engine(display, files)).driver:
        try:
            travel(tab.open(f"{nginx_url}?lang=en"), files)
            assert tab.errors == []
            mend_damage(tab.open(f"{nginx_url}?lang=en"))
        finally:
            tab.driver.save_screenshot(tmp_path / "last.png")
