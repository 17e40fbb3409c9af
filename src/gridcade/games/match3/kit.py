"""What Match-3 hands to the code that all games share."""

from gridcade.core.bots import Bot
from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text
from gridcade.core.kit import Document, FileFormat, Kit, Layout
from gridcade.core.rng import Rng
from gridcade.games.match3.coach import best_swap
from gridcade.games.match3.game import BOT_MOVE_MS, Match3
from gridcade.games.match3.grid import Swap
from gridcade.games.match3.level_file import read_level
from gridcade.games.match3.observation import Observation
from gridcade.games.match3.options import Options

#: Zen never ends, so a simulation stops it here.
SIMULATED_MOVES = 500
STAR_ROUNDING = 100


def random_bot(rng: Rng) -> Bot[Observation, Swap]:
    return lambda seen: rng.choice(seen.legal_actions) if seen.legal_actions else None


def read_level_file(raw: bytes) -> Layout:
    check_size(raw)
    text = decode_text(raw)
    level = read_level(text)
    facts = {
        "name": level.name_in("en"),
        "width": level.board.width,
        "height": level.board.height,
        "kinds": level.kinds,
        "moves": level.moves,
        "seconds": level.seconds,
        "goals": {goal.key: goal.needed for goal in level.goals},
        "star_scores": list(level.star_scores),
    }
    return Layout(Match3.id, "level", facts, Options(level_text=text), text)


def write_level_file(document: Document) -> bytes:
    if isinstance(document, Layout):
        return document.text.encode()
    if text := Match3.at_start_of(document).literal_start().get("level"):
        return str(text).encode(errors="replace")
    raise FormatError("This game was not played on a level, so there is none to save.")


def summarise(games: list[Data]) -> Data:
    """From the games that were won: the moves they took and, for a level, fair star scores."""
    wins = [game for game in games if game["won"]]
    if not wins:
        return {}
    moves = sorted(game["moves"] for game in wins)
    marks = {"fewest": 0, "median": 50, "p75": 75, "p90": 90, "most": 100}
    summary: Data = {"moves_needed": {name: _ranked(moves, at) for name, at in marks.items()}}
    if "stars" in wins[0]:
        scores = sorted(game["score"] for game in wins)
        two, three = (_ranked(scores, at) // STAR_ROUNDING * STAR_ROUNDING for at in (50, 85))
        summary["star_thresholds"] = [max(two, STAR_ROUNDING), max(three, STAR_ROUNDING)]
    return summary


def _ranked(ascending: list[int], percent: int) -> int:
    return ascending[min(len(ascending) * percent // 100, len(ascending) - 1)]


KIT = Kit(
    game_type=Match3,
    bots={"coach": lambda _rng: best_swap, "random": random_bot},
    formats=(FileFormat(".toml", read_level_file, write_level_file),),
    daily_options=lambda _rng: Options(mode="timed"),
    simulation_cap_ms=SIMULATED_MOVES * BOT_MOVE_MS,
    summarise=summarise,
)
