"""Measure the figures of docs/performance.md, and print them as Markdown tables."""

import os
import platform
from importlib import import_module

import click

SUITES = (
    "match3_rules",
    "match3_review",
    "match3_map",
    "match3_campaign",
    "match3_road",
    "mines_rules",
    "mines_review",
    "mines_school",
    "chomp_rules",
    "chomp_modes",
    "chomp_review",
    "classroom",
    "chomp_screens",
    "editors",
    "files",
    "links",
    "desktop",
    "storage",
    "browser",
)


@click.command(help=__doc__)
@click.argument("suites", nargs=-1, type=click.Choice(SUITES))
@click.option("--quick", is_flag=True, help="Fewer runs: a check that it works, not a measure.")
def main(suites: tuple[str, ...], quick: bool) -> None:
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for suite in suites or SUITES:
        print(f"\n### {suite}\n\n| Figure | Measured | Peer | Goal | Met |\n|---|---|---|---|---|")
        for figure in import_module(f"benchmarks.{suite}").measure(quick):
            cells = (figure.name, figure.ours, figure.peer, figure.goal)
            print(f"| {' | '.join(cells)} | {'yes' if figure.met else '**no**'} |", flush=True)


if __name__ == "__main__":
    main()
