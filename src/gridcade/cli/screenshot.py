"""`gridcade screenshot`."""

import re
from pathlib import Path

import click

from gridcade.cli.common import language_option, write_file
from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase

_SIDES = (200, 7680)


def _parse_size(_context: object, _option: object, text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)):
        raise click.BadParameter(f"write it as WIDTHxHEIGHT, such as 390x844, not “{text}”.")
    width, height = map(int, found.groups())
    check_range(Phrase("width"), width, *_SIDES)
    check_range(Phrase("height"), height, *_SIDES)
    return width, height


@click.command()
@click.argument("screen", required=False)
@click.option("--out", type=click.Path(path_type=Path), help="The PNG file to write.")
@click.option("--size", default="1280x800", metavar="WxH", callback=_parse_size, show_default=True)
@language_option
@click.option("--theme", type=click.Choice(["dark", "light"]), default="dark", show_default=True)
@click.option("--touch", is_flag=True, help="Draw it as a touch screen shows it.")
@click.option("--list", "lists", is_flag=True, help="Print the screens' names, one a line.")
def screenshot(
    screen: str | None,
    out: Path | None,
    size: tuple[int, int],
    language: str | None,
    theme: str,
    touch: bool,
    lists: bool,
) -> None:
    """Draw a real screen to a file, with no display."""
    from gridcade.app.gallery import exhibits

    names = exhibits()
    if lists:
        click.echo("\n".join(names))
        return
    if screen is None or out is None:
        raise click.UsageError("Give a SCREEN and --out FILE.png; --list shows the screens.")
    if screen not in names:
        raise click.UsageError(f"There is no screen “{screen}”; --list shows them.")
    if out.suffix.lower() not in (".png", ""):
        raise click.UsageError(
            f"A screenshot is a PNG file: end its name in .png, not {out.suffix}."
        )

    from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
    from gridcade.ui.platform import Viewport
    from gridcade.ui.preferences import THEME

    headless = Headless(Viewport(*size), language or "en", HeadlessPlatform(is_touch=touch))
    headless.app.settings[THEME] = theme
    headless.wait(names[screen](headless.app))
    write_file(out, headless.png())
