"""`gridcade review`."""

import json
import textwrap

import click

from gridcade import games
from gridcade.cli.sources import read_argument, wrong_kind
from gridcade.core.judge import Moment
from gridcade.core.recording import Recording
from gridcade.core.review import Review

_WIDTH = 96


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--json", "as_json", is_flag=True, help="Print every decision, as one JSON object.")
def review(source: str, as_json: bool) -> None:
    """Judge each decision of a replay by what the player could see."""
    recording = read_argument(source)
    if not isinstance(recording, Recording):
        raise wrong_kind(recording, "a replay, so there are no moves to review")
    found = games.review(recording)
    click.echo(json.dumps(found.to_data()) if as_json else "\n".join(_lines(found)))


def _lines(found: Review) -> list[str]:
    lines = [f"Accuracy: {found.accuracy} out of 100"]
    if found.remark:
        lines.append(textwrap.fill(str(found.remark), _WIDTH))
    if not found.fault_counts:
        lines.append("A clean game: no mistake was found.")
    if found.key_moments:
        lines += ["", "Key moments, worst first:", *map(_paragraph, found.key_moments)]
    return lines


def _paragraph(moment: Moment) -> str:
    minutes, tenths = divmod(moment.time_ms // 100, 600)
    heading = f"{minutes:>3}:{tenths / 10:04.1f}  {moment.verdict.capitalize()}"
    if moment.action:
        heading += f": {moment.action}"
    if moment.better:
        heading += f" (better: {moment.better})"
    indent = " " * 10
    reason = textwrap.fill(
        str(moment.reason), _WIDTH, initial_indent=indent, subsequent_indent=indent
    )
    return f"{heading}\n{reason}"
