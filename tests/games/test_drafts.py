"""What holds for every game's drafts, whatever is painted on them."""

from contextlib import suppress
from random import Random

import pytest

from gridcade.core.draft import ERASER, Mark
from gridcade.games import GAME_IDS, FormatError
from gridcade.games.creations import options_for, text_of
from gridcade.player.player import new_game
from gridcade.scenes import load_presenter
from tests.drafts import first_report


def scribbles(workshop, seed):
    random, draft = Random(seed), workshop.draft_type.blank().resized(9, 7)
    for _ in range(25):
        brush = random.choice([ERASER, *(each.symbol for each in workshop.brushes(draft))])
        cell = random.randrange(draft.width), random.randrange(draft.height)
        is_fill = brush not in draft.STAMPS and random.random() < 0.15
        with suppress(FormatError):
            draft = draft.painted(brush, draft.area_round(cell) if is_fill else [cell])
            if random.random() < 0.1:
                draft = draft.resized(*(random.randint(draft.SIDES[0], 10) for _side in "xy"))
            if random.random() < 0.1:
                draft = draft.mirrored()
        yield draft


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_any_draft_survives_as_text_and_has_a_fault_just_when_it_cannot_be_played(game_id):
    workshop, verdicts = load_presenter(game_id).workshop(), set()
    for seed in range(6):
        for step, draft in enumerate(scribbles(workshop, seed)):
            assert draft.from_text(draft.text()) == draft
            if step % 4 == 0 and not (
                game_id == "mines" and not (draft.find("S") and draft.find("*"))
            ):
                report = first_report(draft)
                assert all(draft.contains(cell) for each in report.findings for cell in each.cells)
                assert report.has(Mark.FAULT) is not is_playable(game_id, draft)
                verdicts.add(report.has(Mark.FAULT))
    assert verdicts == ({False} if game_id == "mines" else {False, True})


def is_playable(game_id, draft):
    try:
        options = options_for(game_id, draft.text())
    except FormatError:
        return False
    assert draft.from_text(text_of(new_game(game_id, options, 0))) == draft
    return True


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_board_past_the_limit_is_refused_by_its_size(game_id):
    draft = load_presenter(game_id).workshop().draft_type.blank()
    longest = draft.SIDES[1]
    assert draft.resized(longest, longest).width == longest
    with pytest.raises(FormatError, match=f"{longest + 1} by 5 cells.*{longest} a side"):
        draft.resized(longest + 1, 5)


@pytest.mark.parametrize("game_id", ["match3", "chomp"])
def test_a_name_goes_into_a_file_as_text_and_comes_back(game_id):
    workshop, name = load_presenter(game_id).workshop(), '荷塘: "a\\b" # {0}'
    text = workshop.named(workshop.draft_type.blank().text(), name)
    assert workshop.draft_type.name_in(text, "en") == name
    assert workshop.draft_type.from_text(text) == workshop.draft_type.blank()
