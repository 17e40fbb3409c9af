"""Bring the Chinese catalogues up to date with the source, and compile them.

Each game has a catalogue of its own and the rest of the program has `app`, which also holds any
text that several parts share. Fill in each empty `msgstr` that this reports, then run it again.
"""

import io
import sys
from functools import cache
from pathlib import Path

import click
from babel.messages import Catalog, extract, mofile, pofile

from gridcade.games import GAME_IDS

SOURCE = Path(__file__).resolve().parents[1] / "src" / "gridcade"
CATALOGUES = SOURCE / "assets" / "translations" / "zh"
PARTS = ("app", *GAME_IDS)
ERRORS = ("Bot", "Format", "IllegalAction", "ImpossiblePosition", "Option", "Save")
KEYWORDS = dict.fromkeys(["_", "Phrase", *(f"{kind}Error" for kind in ERRORS)])


def part_of(path: Path) -> str:
    return next((game for game in GAME_IDS if game in path.relative_to(SOURCE).parts), "app")


@cache
def used_in(part: str) -> list[str]:
    return [
        message
        for path in sorted(SOURCE.rglob("*.py"))
        if part_of(path) == part
        for _line, message, *_rest in extract.extract_from_file("python", path, KEYWORDS)
        if isinstance(message, str)
    ]


@cache
def templates_in(part: str) -> list[str]:
    """What belongs in the part's catalogue."""
    homes: dict[str, str] = {}
    for user in PARTS:
        for template in used_in(user):
            homes[template] = user if homes.get(template, user) == user else "app"
    return [template for template, home in homes.items() if home == part]


def read_catalogue(part: str) -> Catalog:
    path = CATALOGUES / f"{part}.po"
    return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""))


def updated_catalogue(part: str) -> Catalog:
    """The part's templates, with the translations that any catalogue has for them."""
    known = {
        message.id: message.string
        for source in (*PARTS, part)
        for message in read_catalogue(source)
        if message.string
    }
    old = read_catalogue(part)
    catalogue = Catalog(
        locale="zh",
        project="Gridcade",
        version="",
        header_comment=f"# Gridcade in Simplified Chinese: {part}",
        msgid_bugs_address=" ",
        last_translator="Gridcade",
        language_team="Gridcade",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        fuzzy=False,
    )
    for template in templates_in(part):
        catalogue.add(template, known.get(template, "")).flags.clear()
    return catalogue


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    CATALOGUES.mkdir(parents=True, exist_ok=True)
    missing = []
    for part, catalogue in {part: updated_catalogue(part) for part in parts or PARTS}.items():
        with (CATALOGUES / f"{part}.po").open("wb") as file:
            pofile.write_po(file, catalogue, width=0)
        with (CATALOGUES / f"{part}.mo").open("wb") as file:
            mofile.write_mo(file, catalogue)
        missing += [f"{part}: {message.id}" for message in catalogue if not message.string]
    print("\n".join(missing) or "Every text is translated.")
    sys.exit(1 if missing else 0)


if __name__ == "__main__":
    main()
