"""The how-to-play card, the card that introduces each mechanic, and tips."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS, campaign_level, outline
from gridcade.games.match3.level import Mechanic
from gridcade.games.match3.level_file import read_level
from gridcade.scenes.match3.diagrams import diagram
from gridcade.scenes.presenter import HelpCard, HelpStep
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.translation import say

_MOST_IN_BRIEF = 3


class _Panel(NamedTuple):
    drawing: str
    text: Phrase


class _Card(NamedTuple):
    title: Phrase
    steps: tuple[_Panel, ...]


_SWAPPING = "G B Rv Y / R! R! P! G / Y G B P"
_MATCHING = _Panel(
    "G B P Y / R! R! R! G / Y G B P",
    Phrase("Three or more alike in a row or a column clear, and new pieces fall in."),
)
_SPECIALS = _Panel(
    "R- G| / B@ *",
    Phrase("Match four or more to make a special. Swap two specials for a bigger blast."),
)
_AIMS = {
    "campaign": _Panel(
        "Rj GJ I / 2 BL YE", Phrase("Meet the level's goals before the moves or the time run out.")
    ),
    "classic": _Panel(
        "Y G B P / O! O! O! O! / B W Y G",
        Phrase("Each piece scores 10. Reach the target, in any number of moves, to win."),
    ),
    "timed": _Panel(
        "Gv Bv Yv P / _ _ _ R / Y P> G B",
        Phrase("Score all you can in 90 seconds. You may swap while pieces fall."),
    ),
    "zen": _Panel(
        "G Y B / P O R",
        Phrase("Play as long as you like. Undo any move, and press Finish to stop."),
    ),
}

_CARDS = {
    Mechanic.COLLECT: _Card(
        Phrase("Collect pieces"),
        (
            _Panel(
                "Y G B P / R! R! R! Y / B P G B",
                Phrase("Clear the kinds shown in the goal. Matches and blasts both count."),
            ),
        ),
    ),
    Mechanic.LINE: _Card(
        Phrase("The Line"),
        (
            _Panel(
                "Y B! P G / G B! R Y / B> R! Y P / P B! G R", Phrase("Match four to make a Line.")
            ),
            _Panel(
                "Y G P R Y / R! B-! B! B! G! / P Y G R P",
                Phrase("Match the Line, and it sweeps the row or column that it points along."),
            ),
        ),
    ),
    Mechanic.BOMB: _Card(
        Phrase("The Bomb"),
        (
            _Panel(
                "G Y! R B / P Y! G R / Y> B! Y! Y!", Phrase("Match an L or a T to make a Bomb.")
            ),
            _Panel(
                "R G B! P G / P B! Y! R! B / G! R! Y@! G! P! / B P! Y! B! R / R G P! R G",
                Phrase("Match the Bomb, and it clears everything within two steps."),
            ),
        ),
    ),
    Mechanic.PRISM: _Card(
        Phrase("The Prism"),
        (
            _Panel(
                "G Y Pv R B / P! P! G! P! P! / R B Y G R",
                Phrase("Match five in a line to make a Prism."),
            ),
            _Panel(
                "G! Y B G! R / B *> G! P Y / R G! Y B G!",
                Phrase("Swap it with any piece to clear every piece of that kind."),
            ),
        ),
    ),
    Mechanic.COMBINATION: _Card(
        Phrase("Combinations"),
        (
            _Panel(
                "G Y B! P R / P! R-!> G|! Y! B! / Y B P! R G",
                Phrase("Swap two specials, whatever their colours. Two Lines clear a cross."),
            ),
            _Panel(
                "B-> R@ / Y@> G@",
                Phrase("A Bomb widens a Line's cross. Two Bombs make a huge blast."),
            ),
            _Panel(
                "*> P| / *> *",
                Phrase("A Prism copies its partner onto a whole kind. Two Prisms hit every cell."),
            ),
        ),
    ),
    Mechanic.JELLY: _Card(
        Phrase("Jelly"),
        (
            _Panel("G B Rv Y / Rj Rj Pj G / Y G B P", Phrase("Match on top of jelly to clear it.")),
            _Panel("Gj Yj Bj / PJ RJ GJ", Phrase("Thick jelly, with the studs, takes two hits.")),
        ),
    ),
    Mechanic.HOLES: _Card(
        Phrase("Holes"),
        (
            _Panel(
                "G B Rv Y P / Y P x G B / B G _! P R",
                Phrase("Pieces fall straight through a hole, but no match reaches across one."),
            ),
        ),
    ),
    Mechanic.CRATE: _Card(
        Phrase("Crates"),
        (
            _Panel(
                "Y B P G / R! R! R! B / 1 1 1 Y",
                Phrase("Match beside a crate, or blast it, to break it."),
            ),
            _Panel("1 2 3", Phrase("Braced crates take two hits, and iron ones three.")),
        ),
    ),
    Mechanic.ITEM: _Card(
        Phrase("Cupcakes"),
        (
            _Panel(
                "G Iv B Y / Y R! P G / BE R!E GE PE",
                Phrase("Clear the pieces in a cupcake's way, until it falls out at a green exit."),
            ),
        ),
    ),
    Mechanic.LOCK: _Card(
        Phrase("Locks"),
        (
            _Panel(
                "G B Yv R / YL! Y! P! G / R G B P",
                Phrase("A locked piece cannot move. Use it in a match, or blast it, to free it."),
            ),
        ),
    ),
    Mechanic.SPREADER: _Card(
        Phrase("The spreader"),
        (
            _Panel(
                "G B Y R / S S> P! G / S S B Y",
                Phrase("After any move that does not hurt it, the spreader eats a piece."),
            ),
            _Panel(
                "R B G! Y / S S G! P / S S G! B",
                Phrase("Match beside it, or blast it, to push it back."),
            ),
        ),
    ),
    Mechanic.TIME: _Card(
        Phrase("Against the clock"),
        (
            _Panel(
                _AIMS["timed"].drawing,
                Phrase("Moves are free here, but time is short. You may swap while pieces fall."),
            ),
        ),
    ),
    Mechanic.GRAVITY: _Card(
        Phrase("Topsy-turvy"),
        (
            _Panel(
                "G _ _ Y / P R^ B^ G / Y G P R",
                Phrase("Here pieces do not fall down. The arrows on the frame show which way."),
            ),
        ),
    ),
    Mechanic.PORTAL: _Card(
        Phrase("Portals"),
        (
            _Panel(
                "G B x R!a Pb / Yv P x G R / _!a Ob x B Y",
                Phrase("A piece that falls into a portal comes out of the one of its colour."),
            ),
            _Panel(
                "Gv B x Y!a Pb / R P x Y! G / Ba Ob x Y! R",
                Phrase("So a match below one portal moves the pieces above the other."),
            ),
        ),
    ),
    Mechanic.BELT: _Card(
        Phrase("Belts"),
        (
            _Panel(
                "G B Y P / R→ Y→ P→ B→ / B G O Y",
                Phrase("After each move, a belt carries its pieces one cell on."),
            ),
            _Panel(
                "G R! Y P / B→ R→! Y→ P→ / B R! O G",
                Phrase("What lines up then clears for free, so look one step ahead."),
            ),
        ),
    ),
    Mechanic.FUSE: _Card(
        Phrase("Fuses"),
        (
            _Panel(
                "B YF5 G / P R GF1",
                Phrase("A fuse counts down with each move. Match it before 0, or you lose."),
            ),
            _Panel(
                "B Y Gv P / G! GF1! R! B / Y P B O",
                Phrase("Match or blast the shortest first. More may drop in."),
            ),
        ),
    ),
}


_TIPS = (
    Phrase("Match where the pieces come to rest. That stirs more of the board."),
    Phrase("No need to wait for the board. Your next swap is remembered."),
)
_SPECIAL_TIPS = (
    Phrase("Two specials side by side? Swap them for a far bigger blast."),
    Phrase("Five in a line make a Prism, which clears a whole colour."),
    Phrase("Look for an L or a T. Either makes a Bomb."),
)


def tips(options: Options) -> tuple[Phrase, ...]:
    return _TIPS if options.mode == "classic" else _TIPS + _SPECIAL_TIPS


def how_to_play(options: Options, ui: Ui) -> HelpCard:
    if ui.is_touch:
        swapping = Phrase("Swipe a piece towards a neighbour, or tap one and then the other.")
    else:
        swapping = Phrase(
            "Drag a piece onto a neighbour, or click both. Keys: {key} picks, an arrow swaps.",
            key=ui.keymap.label(Intent.CONFIRM),
        )
    specials = () if options.mode == "classic" else (_SPECIALS,)
    basics = (_MATCHING, *specials, _AIMS[options.mode])
    # A level's own card can be read again here, in place of the plainest steps.
    mechanic = _introduced_by(options)
    own = _CARDS[mechanic].steps if mechanic else _in_brief(_theme_of(options))
    steps = (_Panel(_SWAPPING, swapping), *basics[len(own) :], *own)
    return _drawn(_Card(Phrase("How to play"), steps))


def introduction(options: Options) -> tuple[str, HelpCard] | None:
    mechanic = _introduced_by(options)
    return (mechanic.value, _drawn(_CARDS[mechanic])) if mechanic else None


def unfamiliar(options: Options, has_seen: Callable[[str], bool]) -> tuple[str, HelpCard] | None:
    """The Daily, or an endless level from a link, may come before the lessons on its theme."""
    if not (new := [mechanic for mechanic in _theme_of(options) if not has_seen(mechanic)]):
        return None
    return f"brief.{'.'.join(new)}", _drawn(_Card(Phrase("In this level"), _in_brief(new)))


def _theme_of(options: Options) -> list[Mechanic]:
    number = options.daily or options.level_number or 0
    theme = outline(number).mechanics if number > LEVEL_COUNT else ()
    return [mechanic for mechanic in theme if mechanic in _CARDS][:_MOST_IN_BRIEF]


def _in_brief(mechanics: Sequence[Mechanic]) -> tuple[_Panel, ...]:
    return tuple(_CARDS[mechanic].steps[0] for mechanic in mechanics)


def _introduced_by(options: Options) -> Mechanic | None:
    """Swapping has no card of its own, since how to play opens the player's first round."""
    if options.level_text is not None:
        mechanic = read_level(options.level_text).introduces
    elif options.level_number in LEVEL_NUMBERS:
        mechanic = campaign_level(options.level_number).introduces
    else:
        return None
    return mechanic if mechanic in _CARDS else None


def _drawn(card: _Card) -> HelpCard:
    steps = (HelpStep(diagram(step.drawing), say(step.text)) for step in card.steps)
    return HelpCard(say(card.title), tuple(steps))
