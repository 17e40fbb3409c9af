import gettext
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from gridcade.platforms.fonts import rounded_font, text_font
from tools.translations import CATALOGUES, PARTS, read_catalogue, templates_in


def fields(template):
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}


def written(part):
    return {message.id: message.string for message in read_catalogue(part) if message.id}


@pytest.mark.parametrize("part", PARTS)
def test_every_text_is_translated_and_compiled(part):
    """If this fails, run tools/translations.py."""
    chinese = written(part)
    assert set(chinese) == set(templates_in(part))
    with (CATALOGUES / f"{part}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for english, translation in chinese.items():
        assert translation, english
        assert fields(translation) == fields(english), english
        assert compiled.gettext(english) == translation


def test_the_fonts_have_every_character():
    used = {char for part in PARTS for pair in written(part).items() for char in "".join(pair)}
    assert used - {"\n", *map(chr, TTFont(text_font()).getBestCmap())} == set()
    assert set(range(32, 127)) <= set(TTFont(rounded_font()).getBestCmap())


def test_no_other_text_takes_the_name_of_a_mode():
    """One English word has one translation, and "Opening" is no progress report."""
    assert written("mines")["Opening"] == "首点开空"
