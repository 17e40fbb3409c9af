"""`gridcade inspect` and `gridcade convert`."""

import json
from pathlib import Path

import click

from gridcade.cli.common import print_table, read_file, write_file
from gridcade.games.documents import describe, write_document

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("file", type=_PATH)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def inspect(file: Path, as_json: bool) -> None:
    """Say what a file holds. A replay is played through, never trusted."""
    facts = describe(read_file(file))
    if as_json:
        click.echo(json.dumps(facts))
    else:
        print_table(facts)


@click.command()
@click.argument("source", metavar="IN", type=_PATH)
@click.argument("target", metavar="OUT", type=_PATH)
def convert(source: Path, target: Path) -> None:
    """Convert a file to the format that OUT's extension names."""
    write_file(target, write_document(target.name, read_file(source)))
