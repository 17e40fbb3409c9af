"""`gridcade web`."""

import sys
from pathlib import Path

import click

from gridcade.cli.common import language_option, print_qr_code

# Saves belong to the address, so this never changes.
_DEFAULT_PORT = 8642


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="0.0.0.0 lets phones on the same network join, and prints a QR code for them.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_DEFAULT_PORT,
    show_default=True,
    help="The browser keeps separate saves for each port.",
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option(
    "--export",
    "destination",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write a static site to DIR instead of serving.",
)
@click.option(
    "--pyodide",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Take Pyodide from DIR instead of fetching it.",
)
@language_option
def web(
    host: str,
    port: int,
    no_open: bool,
    destination: Path | None,
    pyodide: Path | None,
    language: str | None,
) -> None:
    """Serve the browser version, or export it as a static site."""
    if destination is not None:
        _export(destination, pyodide)
    else:
        _serve(host, port, pyodide, f"?lang={language}" if language else "", opens=not no_open)


def _export(destination: Path, pyodide: Path | None) -> None:
    from gridcade.platforms.web.export import check_destination, export_site

    check_destination(destination)
    export_site(_build(pyodide), destination)
    click.echo(f"Exported to {destination}. Any static host can serve it, from any path.")


def _serve(host: str, port: int, pyodide: Path | None, query: str, *, opens: bool) -> None:
    import signal
    import threading
    import webbrowser

    from gridcade.platforms.web import server

    # So that being told to stop clears the temporary files, as Ctrl+C does.
    signal.signal(getattr(signal, "SIGBREAK", signal.SIGTERM), lambda *_: sys.exit())
    with server.listen(host, port) as listener, server.site_server(_build(pyodide), listener) as up:
        url = server.local_url(listener) + query
        click.echo(f"Gridcade is at {url}")
        if server.is_private(listener):
            click.echo("To play on a phone too, add --host 0.0.0.0.")
        elif lan_urls := server.lan_urls(listener):
            _invite_phone(*(lan_url + query for lan_url in lan_urls))
        else:
            click.echo("This computer is on no network, so a phone cannot reach it yet.")
        click.echo("Press Ctrl+C to stop.")
        if opens:
            # A browser that runs in the terminal would hold the call until it quits.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        up.run()


def _build(pyodide: Path | None) -> dict[str, bytes]:
    from gridcade.platforms.web.runtime import load_runtime
    from gridcade.platforms.web.site import build_site

    return build_site(load_runtime(pyodide))


def _invite_phone(url: str, *other_urls: str) -> None:
    click.echo(f"On a phone in the same network, open {url} or scan this:")
    print_qr_code(url)
    if other_urls:
        click.echo(f"If the phone finds nothing there, try {' or '.join(other_urls)}")
