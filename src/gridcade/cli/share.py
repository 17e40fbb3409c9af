"""`gridcade share`."""

import json
from contextlib import closing
from dataclasses import replace

import click

from gridcade.cli.common import print_qr_code
from gridcade.cli.sources import is_link, read_argument, read_link, wrong_kind
from gridcade.core.files import printable
from gridcade.core.formats import Layout
from gridcade.core.game import AnyGame
from gridcade.core.recording import Recording
from gridcade.core.work import finish
from gridcade.games.sharing import packing
from gridcade.games.sharing.challenges import SentChallenge
from gridcade.games.sharing.messages import MAX_QR_LENGTH, link_to, site_address
from gridcade.games.sharing.packing import Sent, SentCreation


@click.command()
@click.argument("source", metavar="FILE|CODE")
@click.option("--base", metavar="URL", help="Where Gridcade is hosted; else as in Settings.")
@click.option("--name", metavar="TEXT", help="The name of the creation, or of the player.")
@click.option("--challenge", is_flag=True, help="Send a replay as a game to beat.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def share(source: str, base: str | None, name: str | None, challenge: bool, as_json: bool) -> None:
    """Print a code for a level, maze, mine field or replay.

    If the address of a site is known, print a link and a QR code too.
    """
    address = _saved_address() if base is None else site_address(base)
    found = read_link(source) if is_link(source) else read_argument(source)
    code = _code(_as_challenge(found) if challenge else found, name and printable(name))
    link = link_to(address, code) if address else None
    if as_json:
        click.echo(json.dumps({"code": code, "link": link}))
        return
    click.echo(code)
    if link:
        click.echo(f"\n{link}\n")
        if len(link) > MAX_QR_LENGTH:
            click.echo(
                "This is too long for a QR code. Send the link, or the file itself.", err=True
            )
        else:
            print_qr_code(link)


def _as_challenge(found: Sent | AnyGame) -> SentChallenge:
    if isinstance(found, SentChallenge):
        return found
    if isinstance(found, SentCreation):
        raise click.UsageError("This is a creation, not a replay, so there is no game to beat.")
    if not isinstance(found, Recording):
        raise wrong_kind(found, "a replay, so there is no game to beat")
    return SentChallenge(found)


def _code(found: Sent | AnyGame, name: str | None) -> str:
    match found:
        case SentChallenge(recording):
            named = found._replace(recording=replace(recording, player=name or recording.player))
            return finish(packing.pack_game(recording)).challenge_code(named)
        case Recording():
            return finish(packing.pack_game(found)).replay_code(name or found.player)
        case Layout(kind="position"):
            return packing.pack_position(found)
        case Layout():
            return _code(SentCreation(found.game, "", found.text), name)
        case SentCreation():
            return finish(packing.pack_creation(found._replace(name=name or found.name)))
    return packing.deal_code(found)


def _saved_address() -> str:
    from gridcade.platforms.desktop.database import FILE_NAME
    from gridcade.platforms.desktop.folders import data_folder
    from gridcade.platforms.desktop.store import SqliteStore
    from gridcade.player.clock import Clock
    from gridcade.player.outbox import Outbox
    from gridcade.player.settings import Settings

    if not (data_folder() / FILE_NAME).exists():
        return ""
    with closing(SqliteStore(data_folder())) as store:
        return Outbox(Settings(store, Clock())).address
