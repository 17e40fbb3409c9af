"""`gridcade inspect` and `gridcade convert`."""

import json
from pathlib import Path

import click

from gridcade.cli.common import is_same_file, print_table, write_file
from gridcade.cli.sources import is_link, read_argument, read_link
from gridcade.core.data import Data
from gridcade.core.formats import Document
from gridcade.core.game import AnyGame, Game
from gridcade.games.codes import code_of, has_own_layout
from gridcade.games.creations import options_for
from gridcade.games.documents import describe, layout_of, within_limit, write_document
from gridcade.games.proofs import holds
from gridcade.games.sharing.challenges import SentChallenge
from gridcade.games.sharing.packing import Sent, SentCreation


@click.command()
@click.argument("source", metavar="FILE|CODE")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def inspect(source: str, as_json: bool) -> None:
    """Say what a file, a share code or a link holds. A replay is played through, never trusted."""
    facts = _facts(read_argument(source, is_quiet=True))
    if is_link(source):
        facts |= _link_facts(read_link(source))
    if as_json:
        click.echo(json.dumps(facts))
    else:
        print_table(facts)


@click.command()
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path))
def convert(source: str, target: Path) -> None:
    """Convert a file, a share code or a link. OUT's extension names the format."""
    if is_same_file(source, target):
        raise click.UsageError(f"IN and OUT are the same file, {target}. Give OUT another name.")
    found = read_argument(source)
    document = found.record() if isinstance(found, Game) else found
    write_file(target, write_document(target.name, document))


def _facts(found: Document | AnyGame) -> Data:
    if not isinstance(found, Game):
        return describe(found)
    deal = {"seed": found.seed, "mode": found.options.mode}
    if has_own_layout(found):
        return describe(layout_of(found)) | deal
    return {"game": found.id, "kind": "code", **deal, "code": code_of(found)}


def _link_facts(sent: Sent | AnyGame) -> Data:
    """What a link may carry besides what a file would."""
    if isinstance(sent, SentChallenge):
        return {"challenge": True, "manner": sent.manner.value}
    if not isinstance(sent, SentCreation):
        return {}
    facts: Data = {"name": sent.name} if sent.name else {}
    if sent.claim:
        facts["proven"] = within_limit(
            holds(sent.game, options_for(sent.game, sent.text), sent.claim)
        )
    return facts
