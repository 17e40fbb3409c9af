"""The expert and the judge: what they choose, what they may know, and that their words are true."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from gridcade.core.bots import take_turn
from gridcade.core.judge import Verdict
from gridcade.core.review import JudgeFeed
from gridcade.core.rng import Rng
from gridcade.games import finish, review
from gridcade.games.match3 import (
    Aim,
    Burned,
    Cleared,
    Conveyed,
    Fell,
    Form,
    Match3,
    Options,
    Swapped,
)
from gridcade.games.match3.bots import expert_hint
from gridcade.games.match3.judge import Match3Judge
from gridcade.games.match3.kit import KIT
from gridcade.games.match3.lookahead import Lookahead
from gridcade.games.match3.merits import Merit, Topic, biggest_advantage, merits_of
from gridcade.games.match3.pieces import SPECIALS
from tests.games.match3.boards import cells, game_on, only, swap
from tests.games.match3.test_coach import SEVEN_KINDS, two_ways

REDS, BLUES = "c1>c2", "f4>f5"
BLOCKER_TOPICS = (Topic.JELLY, Topic.LOCK, Topic.CRATE, Topic.SPREADER)
BELTS_AND_FUSES = "......./..F.F../......./>>>>>>>/......./...F.../<<<<<<<"


def judged(game, move):
    game, judge = game.copy(), Match3Judge()
    feed = JudgeFeed(game, judge)
    (moment,) = finish(judge.see(feed.step(move, game.apply(move))))
    return moment


def played(options, bot, moves, seed=1):
    game, player = Match3(options, seed), KIT.make_bot(Rng(seed), bot)
    while not game.is_over and game.action_count < moves:
        take_turn(game, player)
    return game


@pytest.mark.parametrize(
    ("grid", "goal", "kind", "reason", "better_cells"),
    [
        (
            two_ways(),
            "red = 3",
            "missed-win",
            "The better swap wins on the spot, with no need of luck.",
            "a2 b2 c2",
        ),
        (
            two_ways(d2="R", e2="R"),
            "green = 40",
            "missed-special",
            "The better swap makes a Prism at once, and yours does not.",
            "a2 b2 c2 d2 e2",
        ),
        (
            two_ways(a2="Rj", b2="Rj", a5="PJ"),
            'jelly = "all"',
            "off-goal",
            "By itself, the better swap clears more jelly: 2 against your 0.",
            "a2 b2",
        ),
        (
            two_ways(a2="R-", e2="YL", f2="OL", f1="YL"),
            'locks = "all"',
            "missed-blast",
            "By itself, the better swap opens more locks: 2 against your 0.",
            "e2 f2",
        ),
    ],
)
def test_a_fault_names_the_better_swap_and_what_it_would_have_done(
    grid, goal, kind, reason, better_cells
):
    # With a second move, the jelly could still be cleared; without one, a Prism is of no use.
    moves = 2 if kind == "missed-special" else 1
    moment = judged(game_on(grid, goal, f"moves = {moves}\nkinds = 7"), swap(BLUES))
    assert moment.verdict.is_fault
    assert (moment.kind, str(moment.reason)) == (kind, reason)
    assert (moment.better, moment.evidence.better) == (str(swap(REDS)), swap(REDS))
    assert moment.evidence.better_cells == cells(better_cells)
    assert kind in Match3Judge.KINDS


def test_throwing_away_the_last_move_costs_more_than_putting_off_a_win():
    last, early = (
        judged(game_on(two_ways(), "red = 3", f"moves = {moves}\nkinds = 7"), swap(BLUES))
        for moves in (1, 10)
    )
    assert last.verdict is Verdict.BLUNDER
    assert last.cost > early.cost
    assert last.credit < early.credit
    assert last.standing == 0


def test_the_best_swap_is_best_in_either_direction():
    game = game_on(two_ways(), "red = 3", SEVEN_KINDS)
    for move in (swap(REDS), swap(REDS).reversed()):
        moment = judged(game, move)
        assert (moment.verdict, moment.credit, moment.better) == (Verdict.BEST, 100, None)
        assert (moment.kind, moment.standing, moment.evidence.played) == ("", 100, swap(REDS))


def test_the_only_swap_is_forced_and_tests_no_skill():
    game = game_on(two_ways(f4="O"), head=SEVEN_KINDS)
    assert len(game.legal_actions()) == 1
    moment = judged(game, swap(REDS))
    assert (moment.verdict, moment.credit) == (Verdict.FORCED, None)


def test_of_two_swaps_that_mirror_each_other_neither_is_a_fault():
    half = ("G O R W", "R R G P", "O W P Y", "Y G O W")
    grid = "/".join(f"{row} x {row[::-1]}" for row in half)
    game = game_on(grid, "red = 60", SEVEN_KINDS)
    verdicts = {judged(game, move).verdict for move in game.legal_actions()}
    assert verdicts == {Verdict.BEST, Verdict.GOOD}


def test_the_pieces_to_come_change_neither_a_verdict_nor_the_experts_swap():
    seen = played(Options(level=49), "random", moves=3).observe()
    one, other = (Match3.imagine(seen, Rng(luck)) for luck in (1, 2))
    bots = (KIT.make_bot(Rng(luck), "expert") for luck in (1, 2))
    assert (
        len({finish(bot(game.observe())) for bot, game in zip(bots, (one, other), strict=True)})
        == 1
    )
    verdicts = set()
    for move in seen.legal_actions[:3]:
        assert one.copy().apply(move) != other.copy().apply(move)
        first, second = (vars(judged(game, move)) | {"standing": 0} for game in (one, other))
        assert first == second
        verdicts.add(first["verdict"])
    assert any(verdict.is_fault for verdict in verdicts)


@pytest.mark.parametrize(
    "options", [Options(level=44), Options("classic"), Options("timed"), Options("zen")]
)
def test_every_mode_is_reviewed_and_the_expert_agrees_with_itself(options):
    expert = review(played(options, "expert", moves=2).record())
    assert (expert.accuracy, len(expert.moments), expert.key_moments) == (100, 2, [])
    assert review(played(options, "random", moves=3, seed=2).record()).accuracy < 100


def test_swaps_made_while_the_board_moves_are_reviewed():
    game, rng, while_moving = Match3(Options(level=59), seed=1), Rng(1), 0
    while game.action_count < 6:
        if swaps := game.legal_actions():
            while_moving += not game.is_still
            game.apply(rng.choice(swaps))
        game.advance(170)
    assert while_moving >= 3
    assert len(review(game.record()).moments) == 6


def test_a_review_is_the_same_on_every_device():
    moments = review(played(Options(level=60), "random", moves=5).record()).moments
    assert [(each.credit, each.cost, each.standing) for each in moments] == [
        (100, 0, 53),
        (46, 278, 50),
        (44, 293, 46),
        (100, 0, 42),
        (13, 689, 35),
    ]


def test_a_board_that_cascades_without_end_takes_bounded_work():
    def slices(options):
        return sum(1 for _ in Lookahead(Match3(options, seed=1).observe()).best_swap())

    assert slices(Options("zen", size=12, kinds=4)) < 3 * slices(Options("zen"))


def test_the_experts_hint_points_from_the_piece_that_matches():
    advice = finish(expert_hint(game_on(two_ways(d2="R"), "lines = 2", SEVEN_KINDS).observe()))
    assert (advice.swap, str(advice.reason)) == (swap(REDS), "Makes a Line")
    assert advice.cells == cells("a2 b2 c2 d2")
    game = Match3()
    game.stop()
    assert finish(expert_hint(game.observe())) is None


# Every sentence is made from merits, so these check each merit against the rules.


@cache
def positions():
    """From games played by the coach, which make specials, and by chance, which keeps them."""
    found = []
    for level in (4, 38, 43, 48, 49, 52, 57, 60):
        game = Match3(Options(level=level), seed=level)
        bots = [KIT.make_bot(Rng(level), name) for name in ("coach", "coach", "random")]
        while not game.is_over:
            found.append(game.observe())
            take_turn(game, bots[game.action_count % 3])
    game = game_on(BELTS_AND_FUSES, "fuses = 30", "moves = 25\nfuse = 30")
    while not game.is_over:
        found.append(game.observe())
        game.apply(game.legal_actions()[0])
    found.append(game_on(two_ways(c3="P@", d3="Y@"), head=SEVEN_KINDS).observe())
    return found


def test_every_merit_holds_when_the_swap_is_really_played():
    checked, rng = Counter(), Rng(1)
    for seen in positions():
        for move in seen.legal_actions[:5]:
            merits, game = merits_of(move, seen), Match3.imagine(seen, rng)
            events = game.apply(move)
            assert_true_at_once(merits, seen, move, only(events, Cleared)[0])
            assert_true_after_fall(merits, seen, game, events)
            assert_true_after_turn(merits, seen, game, events)
            checked.update(merits.keys())
    assert checked.keys() == set(Topic)


def assert_true_at_once(merits, seen, move, first):
    """These are checked when absent too, since a reason may say that a swap does none of it."""
    amount = {topic: merits.get(topic, Merit()).amount for topic in Topic}
    pieces = seen.board.pieces
    for topic in BLOCKER_TOPICS:
        hit = {one.cell for one in first.damage if one.blocker == topic.value}
        assert (amount[topic], merits.get(topic, Merit()).cells) == (len(hit), hit)
    colours = Counter(one.piece.colour for one in first.removed)
    goals = [goal for goal in seen.goals if goal.aim is Aim.COLLECT]
    assert amount[Topic.COLLECT] == sum(min(goal.left, colours[goal.colour]) for goal in goals)
    assert amount[Topic.SCORE] in (0, first.points)
    assert amount[Topic.COMBINE] == all(pieces[cell].form in SPECIALS for cell in move)
    made = [one.piece.form for one in first.made]
    assert merits[Topic.MAKE].form in made if amount[Topic.MAKE] else not made
    gone = {one.piece.id for one in first.removed}
    spent = [piece.form for piece in pieces.values() if piece.id in gone and piece.form in SPECIALS]
    assert merits[Topic.SPEND].form in spent if amount[Topic.SPEND] else not spent
    fuses = [moves for number, moves in seen.board.fuses.items() if number in gone]
    assert amount[Topic.FUSE] == min(fuses, default=0)


def assert_true_after_fall(merits, seen, game, events):
    clears, pieces = only(events, Cleared), seen.board.pieces
    until = events.index(clears[1]) if len(clears) > 1 else len(events)
    board = seen.board
    for event in events[:until]:
        board = board.after(event)
    now_at = {piece.id: cell for cell, piece in board.pieces.items()}
    if Topic.WIN in merits:
        assert game.won
    if stir := merits.get(Topic.STIR):
        fallen = {fall.piece.id for fell in only(events[:until], Fell) for fall in fell.falls}
        assert stir.amount == sum(piece.id in fallen for piece in pieces.values())
    if lower := merits.get(Topic.LOWER):
        assert {pieces[cell].form for cell in lower.cells} == {Form.ITEM}
        ends = {cell: now_at.get(pieces[cell].id) for cell in lower.cells}
        assert any(not end or way_out(board, end) < way_out(board, at) for at, end in ends.items())
    if cascade := merits.get(Topic.CASCADE):
        matched = {cell for match in clears[1].matches for cell in match.cells}
        assert {now_at[pieces[cell].id] for cell in cascade.cells} <= matched
        assert len(cascade.cells) <= cascade.amount <= len(matched)
        if cascade.effect in BLOCKER_TOPICS:
            assert cascade.effect.value in {hit.blocker for hit in clears[1].damage}
        elif cascade.effect:
            assert any(
                goal.cells_counted(clears[1]) for goal in seen.goals if goal.colour is not None
            )


def assert_true_after_turn(merits, seen, game, events):
    """These hold if no new piece matches first."""
    clears, pieces, board = only(events, Cleared), seen.board.pieces, game.board
    if (belt := merits.get(Topic.BELT)) and (rides := only(events, Conveyed)):
        later = only(events[events.index(rides[0]) :], Cleared)
        if len(later) == len(clears) - 1:
            matched = {one.piece.id for one in later[0].removed}
            assert {pieces[cell].id for cell in belt.cells} <= matched
    is_calm = all(isinstance(e, Swapped | Cleared | Fell | Conveyed | Burned) for e in events)
    if len(clears) == 1 and is_calm and not game.is_over:
        following = game.observe()
        if fuse := merits.get(Topic.READY_TO_PUT_OUT):
            (number,) = (pieces[cell].id for cell in fuse.cells)
            previews = map(following.preview, following.legal_actions)
            assert any(one.piece.id == number for each in previews for one in each.removed)
        if ready := merits.get(Topic.READY_TO_MAKE):
            # A new piece may lengthen the run, and so make a better special.
            run = {pieces[cell].id for cell in ready.cells}
            assert any(
                cleared.made and run <= {one.piece.id for one in cleared.removed} | locked(board)
                for cleared in map(following.preview, following.legal_actions)
            )
        if Topic.READY_TO_COMBINE in merits:
            forms = ({board.pieces[cell].form for cell in each} for each in following.legal_actions)
            assert any(pair <= SPECIALS for pair in forms)


def way_out(board, cell):
    return min(abs(cell.x - x) + abs(cell.y - y) for x, y in board.exits)


def locked(board):
    return {board.pieces[cell].id for cell in board.blockers["lock"]}


def test_a_reason_that_compares_amounts_has_the_better_swap_ahead():
    compared = 0
    for seen in positions()[::6]:
        merits = [merits_of(move, seen) for move in seen.legal_actions[:5]]
        for better, rival in permutations(merits, 2):
            topic = biggest_advantage(better, rival)
            if topic in (*BLOCKER_TOPICS, Topic.COLLECT, Topic.SCORE, Topic.LOWER, Topic.STIR):
                assert better[topic].amount > rival.get(topic, Merit()).amount
                compared += 1
    assert compared > 50
