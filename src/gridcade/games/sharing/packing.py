"""What a code holds: a deflated JSON heading, and then any moves."""

import json
import zlib
from dataclasses import dataclass, field, fields, replace
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from gridcade.core.data import Data, checked, reading, to_json
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.files import printable
from gridcade.core.formats import Layout
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome, Recording, TimedAction
from gridcade.core.work import MeasuredWork
from gridcade.games import game_at_start, game_ids, load_kit
from gridcade.games.codes import check_options_known, code_of, from_newer_version
from gridcade.games.creations import options_for
from gridcade.games.documents import read_document
from gridcade.games.proofs import Proof
from gridcade.games.replaying import dealt_start, played_as_dealt, played_out
from gridcade.games.sharing import envelope
from gridcade.games.sharing.challenges import Manner, SentChallenge, same_board
from gridcade.games.sharing.moves import Move, pack_moves, unpack_moves

MAX_ACTIONS = 20_000
MAX_HEADING_BYTES = 1 << 20

#: A game is pared down until its code is this short. That leaves room in a link of 1,500
#: characters, which a phone still reads as a QR code, for an address and two names.
_WANTED_LENGTH = 1200
#: The clocks that a game's times may be rounded down to, in beats a second. The first is exact.
_RATES = (1000, 60, 10, 2, 1)
#: What headings often hold, so that deflate can refer to it. Codes depend on every byte of it.
_COMMON_WORDS = (
    b'"mazes":["name: name-zh: wall-colour: #dot-colour: #corners: no-up: fruit: \\n\\n#####.....~~'
    b'"order":[0]"+up","-up","+down","-down","+left","-left","+right","-right","let-go","chomp"'
    rb"name = \"\"\nname_zh = \"\"\nhard = true\nkinds = 5\nseconds = \nmoves = 2\nstars = [00, 00]"
    rb"\ngrid = \"\"\"\n. . .   .   x   x\n\"\"\"\n\n[goals]\njelly = \"all\"\ncrates items score"
    b'"0,0>0,0""match3""level":"mode":"classic","preset":"expert","start_x":,"start_y":start: '
    b'"mines","start":{"board":"..*..*...\\n","known":false},"open 0,0","mark 0,0","chord 0,0",'
    b'"press left 0,0","release left 0,0","press right 0,0","release right 0,0","middle outside'
    b'{"kind":"creation","text":"bot":"expert""solver""autopilot""replay""answers":"10/0","title":'
    b'{"kind":"challenge","game":"name":"manner":"assisted","seed":,"options":{"play":{"count":'
    b',"shapes":["],"rate":,"offset_ms":,"last_ms":,"duration_ms":,"outcome":"lost""won","score":'
)


class SentCreation(NamedTuple):
    game: str
    name: str
    text: str
    #: The sender's word, until `proofs.holds` has checked it.
    claim: Proof | None = None


Sent = SentCreation | SentChallenge | Recording | Layout


@dataclass(frozen=True)
class _Play:
    """What turns the moves back into a recording."""

    count: int = 0
    shapes: list[str] = field(default_factory=list)
    #: Moves are timed in beats, `rate` to the second. The first is `offset_ms` before the start.
    rate: int = _RATES[0]
    offset_ms: int = 0
    #: The last action's time is exact, since it may stop the clock.
    last_ms: int = 0
    duration_ms: int = 0
    outcome: Outcome = Outcome.PLAYING
    score: int = 0
    rules_version: int = 1

    def beat_at(self, time_ms: int) -> int:
        return (time_ms + self.offset_ms) * self.rate // 1000

    def actions(self, moves: list[Move]) -> tuple[TimedAction, ...]:
        beats = accumulate(move.wait for move in moves)
        times = [max(0, -(-beat * 1000 // self.rate) - self.offset_ms) for beat in beats]
        texts = (move.text for move in moves)
        return tuple(map(TimedAction, [*times[:-1], self.last_ms], texts))


@dataclass(frozen=True)
class _Heading:
    kind: str
    game: str
    name: str = ""
    #: Of a creation or a position: its file, and the bot that is said to win it on `seed`.
    text: str = ""
    bot: str = ""
    manner: Manner = Manner.UNAIDED
    answers: str = ""
    title: str = ""
    seed: int = 0
    #: Only the options that differ from their defaults.
    options: dict[str, Any] = field(default_factory=dict)
    #: None if it is what the options and the seed deal.
    start: dict[str, Any] | None = None
    play: _Play | None = None


# Packing


@dataclass(frozen=True)
class PackedGame:
    """The slow part of packing a game, from which its codes are quickly made."""

    heading: _Heading
    moves: bytes

    def replay_code(self, name: str) -> str:
        return _code(replace(self.heading, name=name), self.moves)

    def challenge_code(self, sent: SentChallenge) -> str:
        """Only the player's name is read from `sent.recording`: the moves are packed already."""
        recording, manner, answers, title = sent
        heading = replace(self.heading, kind="challenge", name=recording.player, title=title)
        return _code(replace(heading, manner=manner, answers=answers), self.moves)

    @property
    def is_short(self) -> bool:
        return 4 * (len(_deflated(self.heading)) + len(self.moves)) / 3 < _WANTED_LENGTH


def pack_game(recording: Recording) -> MeasuredWork[PackedGame]:
    """Every action is kept, and the pointer's track is not.

    A game that would make a long link goes without a start that the other device can deal for
    itself, and then with coarser times, as long as playing it gives the very same result.
    """
    changed = _changed_fields(game_at_start(recording).options)
    heading = _Heading(
        "replay", recording.game, seed=recording.seed, options=changed, start=recording.start
    )
    packed = yield from _with_moves(heading, recording, _Play())
    if packed.is_short:
        return packed
    if final := (yield from played_as_dealt(recording)):
        packed = replace(packed, heading=replace(packed.heading, start=None))
    final = final or (yield from played_out(recording))
    # A beat falls on the moment at which the player's clock starts.
    offset_ms = (final.play_time_ms - final.time_ms) % 1000
    for rate in _RATES[1:]:
        if packed.is_short:
            break
        clock = _Play(rate=rate, offset_ms=offset_ms)
        if (yield from _ends_alike(_rounded(recording, clock), final)):
            packed = yield from _with_moves(packed.heading, recording, clock)
        elif final.is_real_time:
            break
    return packed


def pack_creation(creation: SentCreation) -> MeasuredWork[str]:
    """Raises `FormatError` if it cannot be played."""
    game_id, name, text, proof = creation
    options_for(game_id, text)
    heading = _Heading("creation", game_id, name, text)
    if proof is None:
        return _code(heading)
    heading = replace(heading, bot=proof.bot, seed=proof.seed)
    if proof.bot:
        return _code(heading)
    recording, clock = proof.recording(), _Play(rate=_RATES[1])
    final = yield from played_out(recording)
    if plain_moves := load_kit(game_id).plain_moves:
        recording = plain_moves(recording)
    if not final.is_real_time:  # Then only the order of the moves matters.
        timeless = tuple(TimedAction(0, action.text) for action in recording.actions)
        recording = replace(recording, actions=timeless, duration_ms=0)
    elif not (yield from _ends_alike(_rounded(recording, clock), final)):
        clock = _Play()
    packed = yield from _with_moves(heading, recording, clock)
    return _code(packed.heading, packed.moves)


def deal_code(game: AnyGame) -> str:
    """The short code of a dealt game. A given mine field gets the cell that was opened first."""
    if len(code := code_of(same_board(game.record()))) > envelope.MAX_LENGTH:
        raise envelope.too_long()
    return code


def pack_position(position: Layout) -> str:
    """The number of its mines, if that is known, goes in a size line above it."""
    size = "" if position.facts["mines"] is None else "{width} {height} {mines}\n"
    text = size.format_map(position.facts) + position.text
    return _code(_Heading("position", position.game, text=text))


def _with_moves(heading: _Heading, recording: Recording, clock: _Play) -> MeasuredWork[PackedGame]:
    if len(recording.actions) > MAX_ACTIONS:
        raise envelope.too_long()
    shapes, raw = yield from pack_moves(_moves(recording, clock))
    return PackedGame(replace(heading, play=replace(_play(recording, clock), shapes=shapes)), raw)


def _play(recording: Recording, clock: _Play) -> _Play:
    return replace(
        clock,
        count=len(recording.actions),
        last_ms=recording.actions[-1].time_ms if recording.actions else 0,
        duration_ms=recording.duration_ms,
        outcome=recording.outcome,
        score=recording.score,
        rules_version=recording.rules_version,
    )


def _moves(recording: Recording, clock: _Play) -> list[Move]:
    beats = [0, *(clock.beat_at(action.time_ms) for action in recording.actions)]
    waits = (later - earlier for earlier, later in pairwise(beats))
    bare = load_kit(recording.game).bare_action
    return list(map(Move, waits, (bare(action.text) for action in recording.actions)))


def _rounded(recording: Recording, clock: _Play) -> Recording:
    return replace(recording, actions=_play(recording, clock).actions(_moves(recording, clock)))


def _ends_alike(recording: Recording, final: AnyGame) -> MeasuredWork[bool]:
    try:
        game = yield from played_out(recording)
    except GridcadeError:
        return False
    endings = []
    for each in (game, final):
        endings.append((each.outcome, each.score, each.instant, each.facts(), each.literal_start()))
        yield 1
    return endings[0] == endings[1]


def _changed_fields(values: Any) -> Data:
    found = ((each, getattr(values, each.name)) for each in fields(values))
    return {each.name: value for each, value in found if value != each.default}


def _deflated(heading: _Heading) -> bytes:
    data = _changed_fields(heading) | (
        {"play": _changed_fields(heading.play)} if heading.play else {}
    )
    if not heading.options:
        del data["options"]
    deflater = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_COMMON_WORDS)
    if len(raw := to_json(data).encode(errors="replace")) > MAX_HEADING_BYTES:
        raise envelope.too_long()
    return deflater.compress(raw) + deflater.flush()


def _code(heading: _Heading, moves: bytes = b"") -> str:
    return envelope.seal(_deflated(heading) + moves)


# Unpacking


def unpack(content: bytes) -> MeasuredWork[Sent]:
    """Read the bytes from `envelope.unseal`. Raises `FormatError` unless they can be opened."""
    with reading(Phrase("The code")):
        heading, raw = _read_heading(content)
        if heading.game not in game_ids():
            raise from_newer_version()
        match heading.kind:
            case "position":
                return _position(heading.text)
            case "creation":
                return (yield from _creation(heading, raw))
            case "replay":
                return (yield from _game(heading, raw))
            case "challenge":
                recording = yield from _game(heading, raw)
                return SentChallenge(
                    recording, heading.manner, heading.answers, printable(heading.title)
                )
    raise from_newer_version()


def _read_heading(content: bytes) -> tuple[_Heading, bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS, zdict=_COMMON_WORDS)
    try:
        raw = inflater.decompress(content, MAX_HEADING_BYTES + 1)
        if len(raw) > MAX_HEADING_BYTES:
            raise FormatError("The data is larger than the limit of {mb} MB.", mb=1)
        data = json.loads(raw)
        to_json(data).encode()  # An escape can spell half a character, which no store can keep.
        return checked(data, _Heading), inflater.unused_data
    except (zlib.error, RecursionError) as error:
        raise FormatError("The compressed data is damaged.") from error


def _position(text: str) -> Layout:
    position = read_document("position.mine", text.encode())
    assert isinstance(position, Layout)
    return position


def _creation(heading: _Heading, raw: bytes) -> MeasuredWork[SentCreation]:
    options = options_for(heading.game, heading.text)
    claim = Proof(heading.seed, printable(heading.bot)) if heading.bot else None
    if heading.play:
        game = replace(heading, options=_changed_fields(options), start=None)
        claim = Proof.by_maker((yield from _recording(game, raw)))
    return SentCreation(heading.game, printable(heading.name), heading.text, claim)


def _game(heading: _Heading, raw: bytes) -> MeasuredWork[Recording]:
    recording = yield from _recording(heading, raw)
    game_at_start(recording)
    if heading.start is None:
        recording = replace(recording, start=(yield from played_out(recording)).literal_start())
    return replace(recording, player=printable(heading.name))


def _recording(heading: _Heading, raw: bytes) -> MeasuredWork[Recording]:
    game_type, play = load_kit(heading.game).game_type, heading.play or _Play()
    if play.count > MAX_ACTIONS:
        raise FormatError("The recording has more than {limit} actions.", limit=MAX_ACTIONS)
    check_options_known(game_type.options_type, heading.options)
    options, start = game_type.options_type.from_data(heading.options), heading.start
    if start is None:
        start = yield from dealt_start(heading.game, options, heading.seed)
    moves = yield from unpack_moves(play.shapes, raw, play.count)
    return Recording(
        game=heading.game,
        rules_version=play.rules_version,
        options=options.to_data(),
        seed=heading.seed,
        start=start,
        actions=play.actions(moves),
        duration_ms=play.duration_ms,
        outcome=play.outcome,
        score=play.score,
    )
