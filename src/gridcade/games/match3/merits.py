"""What a swap does whatever pieces come next, and the sentences that say so.

The expert's hint and the judge's reasons are made from these facts alone, which keeps them true.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games.match3.board import Board
from gridcade.games.match3.clearing import clear, preview
from gridcade.games.match3.engine import Engine, NoRefillEngine
from gridcade.games.match3.events import Cleared, Fell
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF, Aim, Goal
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.observation import Observation, level_of
from gridcade.games.match3.pieces import SPECIALS, Form
from gridcade.games.match3.worth import (
    GOAL_PRICES,
    MOVE,
    OBSTACLE_PRICES,
    SPECIAL_PRICES,
    price_of_fuse,
    price_of_points,
    steps_to_exits,
)


class Topic(StrEnum):
    WIN = "win"
    COMBINE = "combine"
    MAKE = "make"
    #: The dearest special that the swap uses up. This one counts against it.
    SPEND = "spend"
    JELLY = "jelly"
    LOCK = "lock"
    CRATE = "crate"
    SPREADER = "spreader"
    COLLECT = "collect"
    FUSE = "fuse"
    SCORE = "score"
    #: The rest are what happens once the pieces have fallen.
    LOWER = "lower"
    CASCADE = "cascade"
    #: The rest but `STIR` hold unless the new pieces happen to match first.
    BELT = "belt"
    READY_TO_PUT_OUT = "ready-to-put-out"
    READY_TO_COMBINE = "ready-to-combine"
    READY_TO_MAKE = "ready-to-make"
    STIR = "stir"


class Merit(NamedTuple):
    #: Layers, pieces, points or cells, as the topic has it; for a fuse, the moves left on it.
    amount: int = 0
    #: As in `worth`. It only decides which merit is worth a mention.
    price: int = 0
    #: Where it happens or, for what follows the fall, where those pieces are now.
    cells: frozenset[Cell] = frozenset()
    #: The special that is made or spent.
    form: Form = Form.PLAIN
    #: What a cascade goes on to do, if anything.
    effect: Topic | None = None


Merits = dict[Topic, Merit]
#: From spots after the fall to the cells where those pieces were before the swap.
_Locator = Callable[[Collection[int]], frozenset[Cell]]

_WIN_PRICE = 1000 * MOVE
_COMBINE_PRICE = 10 * MOVE
_CASCADE_PRICE = 120
_STIR_PRICE = 8
_LEAST_ADVANTAGE = 3 * _STIR_PRICE


def merits_of(swap: Swap, seen: Observation) -> Merits:
    """While the board moves, only the swap's own clear is certain."""
    cleared = seen.preview(swap)
    merits = dict(_merits_at_once(swap, cleared, seen))
    goals = tuple(goal.after(cleared) for goal in seen.goals)
    if not seen.busy_cells:
        engine = NoRefillEngine(level_of(seen), Rng(0))
        merits.update(_merits_after_fall(swap, engine, seen))
        goals = engine.goals
    if goals and not any(goal.left for goal in goals):
        merits[Topic.WIN] = Merit(1, _WIN_PRICE, cleared.cells_hit)
    return {topic: merit for topic, merit in merits.items() if merit.amount}


def biggest_advantage(merits: Merits, rival: Merits) -> Topic | None:
    """The topic in which a swap most outdoes its rival, if there is one."""
    leads = {
        topic: merits.get(topic, Merit()).price - rival.get(topic, Merit()).price for topic in Topic
    }
    topic = max(leads, key=leads.__getitem__)
    return topic if leads[topic] >= _LEAST_ADVANTAGE else None


def _merits_at_once(
    swap: Swap, cleared: Cleared, seen: Observation
) -> Iterator[tuple[Topic, Merit]]:
    goals = [goal for goal in seen.goals if goal.left]
    aims, pieces = {goal.aim for goal in goals}, seen.board.pieces
    if all(pieces[cell].form in SPECIALS for cell in swap):
        yield Topic.COMBINE, Merit(1, _COMBINE_PRICE, cleared.cells_hit)
    yield Topic.MAKE, _best_special(cleared, aims)
    gone = {one.piece.id for one in cleared.removed}
    spent = [
        Merit(1, -SPECIAL_PRICES[piece.form], frozenset([cell]), piece.form)
        for cell, piece in pieces.items()
        if piece.id in gone and piece.form in SPECIALS
    ]
    yield Topic.SPEND, min(spent, key=lambda merit: merit.price, default=Merit())
    yield from _goal_merits(cleared, goals)
    fuses = {cell: left for cell, left in seen.board.fuse_cells.items() if pieces[cell].id in gone}
    yield Topic.FUSE, _shortest_fuse(fuses)
    if Aim.SCORE in aims or not aims:
        price = price_of_points(cleared.points, has_specials=seen.has_specials)
        yield Topic.SCORE, Merit(cleared.points, price, cleared.cells_hit)


def _goal_merits(cleared: Cleared, goals: Collection[Goal]) -> Iterator[tuple[Topic, Merit]]:
    """The blockers that `cleared` hits, and the pieces that it collects."""
    aims = {goal.aim for goal in goals if goal.left}
    for aim, blocker in BLOCKER_OF.items():
        price = OBSTACLE_PRICES.get(blocker, 0) + (GOAL_PRICES[aim] if aim in aims else 0)
        hit = [one.cell for one in cleared.damage if one.blocker is blocker]
        yield Topic(blocker.value), _counted(hit, price)
    wanted = [
        cell
        for goal in goals
        if goal.aim is Aim.COLLECT
        for cell in goal.cells_counted(cleared)[: goal.left]
    ]
    yield Topic.COLLECT, _counted(wanted, GOAL_PRICES[Aim.COLLECT])


def _merits_after_fall(
    swap: Swap, engine: Engine, seen: Observation
) -> Iterator[tuple[Topic, Merit]]:
    board, aims = engine.board, {goal.aim for goal in seen.goals if goal.left}
    starts = {piece.id: cell for cell, piece in seen.board.pieces.items()}

    def where_now(later: Board, spots: Collection[int]) -> frozenset[Cell]:
        pieces = (later.pieces[spot] for spot in spots)
        return frozenset(starts[piece.id] for piece in pieces if piece and piece.id in starts)

    steps = steps_to_exits(engine) if Aim.ITEMS in aims else 0
    engine.swap(swap)
    engine.clear(1, swap)
    falls = [fall for event in engine.settle() if isinstance(event, Fell) for fall in event.falls]
    moved = {starts[fall.piece.id] for fall in falls if fall.piece.id in starts}
    yield Topic.STIR, _counted(moved, _STIR_PRICE)
    if steps and (nearer := steps - steps_to_exits(engine)) > 0:
        stirred = (*swap, *moved)
        cells = frozenset(cell for cell in stirred if seen.board.pieces[cell].form is Form.ITEM)
        yield Topic.LOWER, Merit(nearer, nearer * GOAL_PRICES[Aim.ITEMS], cells)
    if board.runs():
        yield Topic.CASCADE, _cascade(engine, partial(where_now, board))
        return
    if board.grid.rides:
        # The goals are left as they stand, since no win that needs the belt is certain.
        engine = engine.copy()
        engine.convey()
        list(engine.settle())
    where_then = partial(where_now, engine.board)
    if engine.board.runs():
        yield Topic.BELT, _cascade(engine, where_then)
    elif seen.has_specials and seen.moves_left != 1:
        yield from _merits_of_next_swaps(engine, aims, where_then)


def _cascade(engine: Engine, where_now: _Locator) -> Merit:
    board = engine.board
    matched = {spot for run in board.runs() for spot in run}
    cascade = Merit(len(matched), len(matched) * _CASCADE_PRICE, where_now(matched))
    # What a blast takes may depend on the new pieces, so it is not counted on.
    if (following := clear(board.copy(), 2, engine.level.has_specials)) and not following.blasts:
        effects = dict(_goal_merits(following, engine.goals))
        if effect := biggest_advantage(effects, {}):
            return cascade._replace(price=cascade.price + effects[effect].price, effect=effect)
    return cascade


def _merits_of_next_swaps(
    engine: Engine, aims: set[Aim], where_now: _Locator
) -> Iterator[tuple[Topic, Merit]]:
    board = engine.board
    specials, ready, in_reach = board.specials(), Merit(), set[int]()
    for spots in map(engine.spots_of, board.swaps()):
        cleared = preview(board, spots)
        in_reach.update(removal.piece.id for removal in cleared.removed)
        if all(spot in specials for spot in spots):
            yield Topic.READY_TO_COMBINE, Merit(1, 2 * MOVE, where_now(spots))
        elif (made := _best_special(cleared, aims)).price > ready.price:
            exchanged = dict(zip(spots, reversed(spots), strict=True))
            run = (board.grid.spot_of[cell] for cell in made.cells)
            ready = made._replace(cells=where_now([exchanged.get(at, at) for at in run]))
    yield Topic.READY_TO_MAKE, ready._replace(price=ready.price * 2 // 3)
    fuses = {
        cell: board.fuses[piece.id] - 1
        for spot, piece in board.loose([Form.FUSE]).items()
        if piece.id in in_reach and board.fuses[piece.id] > 1
        for cell in where_now([spot])
    }
    fuse = _shortest_fuse(fuses)
    yield Topic.READY_TO_PUT_OUT, fuse._replace(price=fuse.price // 3)


def _shortest_fuse(fuses: Mapping[Cell, int]) -> Merit:
    if not fuses:
        return Merit()
    cell = min(fuses, key=fuses.__getitem__)
    return Merit(fuses[cell], price_of_fuse(fuses[cell] - 1), frozenset([cell]))


def _best_special(cleared: Cleared, aims: set[Aim]) -> Merit:
    best = Merit()
    for cells, made in cleared.matches:
        if made:
            form = made.piece.form
            wanted = (aim for aim in aims if form in FORMS_OF.get(aim, ()))
            price = SPECIAL_PRICES[form] + sum(GOAL_PRICES[aim] for aim in wanted)
            if price > best.price:
                best = Merit(1, price, frozenset(cells), form)
    return best


def _counted(cells: Collection[Cell], price_each: int) -> Merit:
    return Merit(len(cells), len(cells) * price_each, frozenset(cells))


# The sentences


def praise(merits: Merits, cleared: Cleared) -> Phrase:
    """The best thing about a swap, in a few words."""
    topic = biggest_advantage({key: merits[key] for key in merits if key is not Topic.STIR}, {})
    merit = merits[topic] if topic else Merit()
    special = _special_name(merit.form)
    return {
        Topic.WIN: Phrase("Wins the game"),
        Topic.COMBINE: Phrase("Combines two specials"),
        Topic.MAKE: Phrase("Makes {special}", special=special),
        Topic.JELLY: Phrase("Clears jelly"),
        Topic.LOCK: Phrase("Opens a lock"),
        Topic.CRATE: Phrase("Breaks into a crate"),
        Topic.SPREADER: Phrase("Holds back the spreader"),
        Topic.COLLECT: Phrase("Collects {count} of the pieces you need", count=merit.amount),
        Topic.FUSE: Phrase("Puts out a fuse"),
        Topic.BELT: Phrase("Lets the belt make a match"),
        Topic.READY_TO_PUT_OUT: Phrase("Brings a fuse within reach"),
        Topic.LOWER: Phrase("Brings a cupcake closer to an exit"),
        Topic.CASCADE: Phrase("Starts a cascade"),
        Topic.READY_TO_COMBINE: Phrase("Leaves two specials side by side"),
        Topic.READY_TO_MAKE: Phrase("Leaves {special} ready to be made", special=special),
    }.get(topic or Topic.SCORE, Phrase("Scores {count} points at once", count=cleared.points))


def contrast(topic: Topic, better: Merit, played: Merit) -> Phrase:
    """How the better swap outdoes the played one in `topic`."""
    special = _special_name(better.form)
    match topic:
        case Topic.MAKE:
            return Phrase(
                "The better swap makes {special} at once, and yours does not.", special=special
            )
        case Topic.SPEND:
            return Phrase(
                "Your swap spends {special} that the better one does not need.",
                special=_special_name(played.form),
            )
        case Topic.FUSE if better.amount == 1:
            return Phrase("The better swap puts out a fuse that is on its last move.")
        case Topic.FUSE:
            return Phrase(
                "The better swap puts out a fuse that has {count} moves left.", count=better.amount
            )
        case Topic.BELT:
            return Phrase(
                "The better swap leaves {count} pieces that match once the belt has moved.",
                count=better.amount,
            )
        case Topic.CASCADE if better.effect:
            return Phrase(
                "The better swap drops {count} pieces into line, for a cascade that {does}.",
                count=better.amount,
                does=_DOES[better.effect],
            )
        case Topic.CASCADE:
            return Phrase(
                "The better swap drops {count} pieces into line, for a sure cascade.",
                count=better.amount,
            )
        case Topic.READY_TO_MAKE:
            return Phrase(
                "The better swap leaves pieces lined up to make {special} next.", special=special
            )
    return _PLAIN_CONTRASTS.get(topic) or Phrase(
        "By itself, the better swap {does}: {better} against your {played}.",
        does=_DOES_MORE[topic],
        better=better.amount,
        played=played.amount,
    )


_PLAIN_CONTRASTS = {
    Topic.WIN: Phrase("The better swap wins on the spot, with no need of luck."),
    Topic.COMBINE: Phrase("The better swap combines two specials into one big blast."),
    Topic.LOWER: Phrase("The better swap brings the cupcakes closer to an exit than yours does."),
    Topic.READY_TO_COMBINE: Phrase(
        "The better swap leaves two specials side by side, ready to combine."
    ),
    Topic.READY_TO_PUT_OUT: Phrase(
        "The better swap leaves a fuse where the next swap can put it out."
    ),
}
_DOES = {
    Topic.JELLY: Phrase("clears jelly"),
    Topic.LOCK: Phrase("opens a lock"),
    Topic.CRATE: Phrase("hits a crate"),
    Topic.SPREADER: Phrase("hits the spreader"),
    Topic.COLLECT: Phrase("collects pieces you need"),
}
_DOES_MORE = {
    Topic.JELLY: Phrase("clears more jelly"),
    Topic.LOCK: Phrase("opens more locks"),
    Topic.CRATE: Phrase("hits more crates"),
    Topic.SPREADER: Phrase("destroys more of the spreader"),
    Topic.COLLECT: Phrase("collects more of the pieces you need"),
    Topic.SCORE: Phrase("scores more"),
    Topic.STIR: Phrase("makes more pieces fall, so more can cascade"),
}


def _special_name(form: Form) -> Phrase:
    return {Form.BOMB: Phrase("a Bomb"), Form.PRISM: Phrase("a Prism")}.get(form, Phrase("a Line"))
