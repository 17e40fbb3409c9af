"""What the editor says of a mine field, held against a solver too simple to be wrong."""

from functools import cache
from random import Random

import pytest

from gridcade.core.draft import ERASER, Mark
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.creations import options_for
from gridcade.games.mines import Cell, Mines, Open
from gridcade.games.mines.dealing import deal
from gridcade.games.mines.draft import MINE, SAFE, START, FieldDraft
from gridcade.games.mines.formats.boards import field_text
from gridcade.games.mines.options import DIFFICULTIES, BoardSize
from gridcade.games.proofs import Proof, holds
from tests.drafts import drawn, first_report, marked, reports, said
from tests.games.mines.helpers import brute_force_odds, ms_toollib_odds


def field(rows):
    return FieldDraft(tuple(map(tuple, rows.split())))


def scattered(seed, width, height, mines):
    start, *others = Random(seed).sample(field("..").resized(width, height).find(SAFE), mines + 1)
    return field("..").resized(width, height).painted(START, [start]).painted(MINE, others)


@cache
def odds_when_stuck(draft, odds_of=brute_force_odds):
    """Nothing if opening only what is certainly safe clears it."""
    game = Mines(options_for("mines", draft.text()))
    safe, odds = [game.start_cell], {}
    while safe:
        for cell in safe:
            if game.is_legal(Open(cell)):
                game.apply(Open(cell))
        odds = {} if game.won else odds_of(game.observe())
        safe = [cell for cell, chance in odds.items() if chance < 1e-12]
    return odds


SMALL = [scattered(seed, 4, 3, 2 + seed % 2) for seed in range(30)]


def test_it_asks_for_a_guess_just_where_nothing_is_certain():
    titles = set()
    for draft in SMALL:
        report, odds = first_report(draft), odds_when_stuck(draft)
        titles.add(str(report.title))
        assert (str(report.title) == "Needs a guess") == bool(odds)
        assert bool(marked(report, Mark.WARNING)) == bool(odds)
        assert all(0 < odds[cell] < 1 for cell in marked(report, Mark.WARNING))
        assert set(report.shaded) == {cell for cell in odds if draft.at(cell) != MINE}
    assert {"Needs a guess", "Easy"} <= titles


def test_a_repair_repairs_changes_only_its_cells_and_is_of_one_cell_if_one_will_do():
    repairs = set()
    for draft in filter(odds_when_stuck, SMALL):
        offer = reports(draft)[-1].offer
        repairs.add(str(offer.sentence).split()[0])
        assert not odds_when_stuck(offer.draft)
        changed = {cell for cell in draft.find("") if draft.at(cell) != offer.draft.at(cell)}
        assert set(offer.cells) <= changed <= {*offer.cells, *draft.find(START)}
        if len(offer.cells) > 1:
            flips = [draft.painted(MINE, [cell]) for cell in draft.find(SAFE)]
            flips += [draft.painted(ERASER, [cell]) for cell in draft.find(MINE)]
            assert all(map(odds_when_stuck, flips))
    assert {"Starting", "Without"} <= repairs


@pytest.mark.parametrize("seed", range(3))
def test_a_dense_field_is_repaired_with_no_needless_change(seed):
    draft = scattered(seed, 12, 9, 34)
    offer = reports(draft)[-1].offer
    assert odds_when_stuck(draft, ms_toollib_odds)
    assert not odds_when_stuck(offer.draft, ms_toollib_odds)
    for cell in set(offer.cells) - set(offer.draft.find(START)):
        lesser = offer.draft.with_cells({cell: draft.at(cell).replace(START, SAFE)})
        assert str(first_report(lesser).title) == "Needs a guess"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_grade_is_that_of_the_game_and_the_bots_win_holds_on_any_device(difficulty):
    board = finish(deal("no-guess", BoardSize(9, 9, 14), Cell(4, 4), Rng(3), difficulty))
    draft = FieldDraft.from_text(field_text(str(board), Cell(4, 4)))
    report = reports(draft)[-1]
    assert str(report.title).lower() == difficulty
    assert f"Mines: 14, 3BV: {board.bbbv}." in said(report)
    proof = Proof(report.win.seed, report.win.bot)
    assert finish(holds("mines", options_for("mines", draft.text()), proof))


def test_a_field_without_a_start_is_offered_one_that_clears_it():
    report = reports(field("*... .... .... ...*"))[-1]
    assert report.has(Mark.FAULT)
    assert not odds_when_stuck(report.offer.draft)
    assert said(first_report(field("S. .."))) == "Press cells to lay mines."


def test_the_start_moves_takes_the_place_of_a_mine_and_is_never_painted_over():
    draft = field("S.* ..*").painted(START, [(2, 0)]).painted(MINE, [(2, 0), (0, 1)])
    assert drawn(draft) == ["..S", "*.*"]
    assert drawn(field("*S..* ....*").mirrored()) == ["*S..*", "....."]
    assert drawn(draft.concealed()) == ["..S", "..."]
