"""The ways in which a round, a replay or a creation can be sent, and what each sends."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace

from gridcade.app import routes
from gridcade.app.board.rival import MANNER_NAMES, result_text
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.creation_cards import title_of
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.recording import SUFFIX, Recording
from gridcade.core.work import MeasuredWork
from gridcade.games import load_kit
from gridcade.games.codes import has_own_layout
from gridcade.games.creations import options_for, own_format, text_of
from gridcade.games.sharing import packing
from gridcade.games.sharing.challenges import Manner, SentChallenge, Tally, same_board
from gridcade.player.outbox import Outbox
from gridcade.player.player import Player
from gridcade.player.result import Result
from gridcade.player.round import Round
from gridcade.player.shelf import Creation
from gridcade.scenes import load_info, load_presenter
from gridcade.ui.translation import _, say


class Offer(ABC):
    #: Names its tab's control.
    id: str
    label: Phrase
    #: What the friend will get.
    blurb: Phrase
    #: Whether it carries the sender's name.
    is_signed = False
    #: Whether its words are the thing that is sent, with the link only beneath them.
    is_text = False
    has_file = True

    def __init__(self, game_id: str) -> None:
        self._info = load_info(game_id)

    def pack(self) -> MeasuredWork[None]:
        """The long work before `code`. Either may raise `TooLongError`."""
        yield from ()

    @abstractmethod
    def code(self, sender: str) -> str: ...

    def words(self) -> str:
        """What goes with the link."""
        return _("Play this {game} board with me in Gridcade.", game=self._info.title)

    @abstractmethod
    def file(self, sender: str) -> routes.SaveFile:
        """Asked only if it `has_file`."""

    def note_sent(self) -> None:
        """It has been copied, saved, shared or shown as a QR code."""


class _Board(Offer):
    id = "board"
    label = Phrase("Board")
    blurb = Phrase("Your friend gets this very board, and none of your moves.")

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game.id)
        self._game = game
        self.has_file = has_own_layout(game) and bool(load_kit(game.id).formats)

    def code(self, sender: str) -> str:
        return packing.deal_code(self._game)

    def file(self, sender: str) -> routes.SaveFile:
        game = self._game
        return routes.SaveFile(game.id + own_format(game.id).suffix, text_of(game).encode())


class _DailyText(_Board):
    id = "daily"
    label = Phrase("Summary")
    blurb = Phrase("A few lines to paste anywhere. They give nothing away.")
    is_text = True

    def __init__(self, recording: Recording, result: Result, player: Player) -> None:
        super().__init__(same_board(recording))
        self._result, today = result, player.clock.today()
        keeps_streak = result.daily == today.isoformat() and not result.is_autoplayed
        standings = player.records(result.game).standings()
        self._streak = standings.daily_streak(today) if keeps_streak else 0

    def words(self) -> str:
        result, tally = self._result, _tally_of(self._result)
        figures = [say(self._info.title), result_text(self._info, tally)]
        if (stars := result.figures.get("stars")) is not None:
            figures.insert(1, "★" * stars + "☆" * (3 - stars))
        if result.is_practice:
            figures.append(_("Practice"))
        elif tally.manner in MANNER_NAMES:
            figures.append(say(MANNER_NAMES[tally.manner]))
        lines = [_("Gridcade Daily {day}", day=result.daily), " · ".join(figures)]
        if self._streak:
            lines.append(_("Days in a row: {count}", count=self._streak))
        return "\n".join(lines)


class _Creation(Offer):
    id = "creation"
    label = Phrase("Creation")

    def __init__(self, creation: Creation) -> None:
        super().__init__(creation.game)
        self._creation, self._code = creation, ""
        if creation.proof:
            self.blurb = Phrase("It goes with its proof, which your friend's device will check.")
        else:
            self.blurb = Phrase(
                "It is not proven yet. Win it yourself, and the link will show that."
            )

    def pack(self) -> MeasuredWork[None]:
        made = self._creation
        sent = packing.SentCreation(made.game, made.name, made.text, made.proof or made.claim)
        self._code = yield from packing.pack_creation(sent)

    def code(self, sender: str) -> str:
        return self._code

    def words(self) -> str:
        return _("Play “{name}” in Gridcade.", name=title_of(self._creation))

    def file(self, sender: str) -> routes.SaveFile:
        return file_of(self._creation)


class _Replay(Offer):
    id = "replay"
    label = Phrase("Replay")
    blurb = Phrase("Your friend watches this game, move by move.")
    _packed: packing.PackedGame

    def __init__(self, recording: Recording, *, is_own: bool) -> None:
        super().__init__(recording.game)
        self._recording, self.is_signed = recording, is_own

    def pack(self) -> MeasuredWork[None]:
        self._packed = yield from packing.pack_game(self._recording)

    def code(self, sender: str) -> str:
        return self._packed.replay_code(self._signed(sender).player)

    def words(self) -> str:
        return _("Watch this game of {game} in Gridcade.", game=self._info.title)

    def file(self, sender: str) -> routes.SaveFile:
        name = f"{self._recording.game}-replay{SUFFIX}"
        return routes.SaveFile(name, self._signed(sender).to_bytes())

    def _signed(self, sender: str) -> Recording:
        return replace(self._recording, player=sender) if self.is_signed else self._recording


class _Challenge(_Replay):
    id = "challenge"
    label = Phrase("Challenge")
    blurb = Phrase("Your friend plays the same board, with your game beside theirs.")

    def __init__(self, sent: SentChallenge, tally: Tally, outbox: Outbox) -> None:
        super().__init__(sent.recording, is_own=True)
        self._sent, self._tally, self._outbox = sent, tally, outbox
        if sent.answers:
            self.label = Phrase("Answer")
            self.blurb = Phrase("Your friend sees both results, and can watch your game.")
        elif sent.manner in MANNER_NAMES:
            self.blurb = Phrase(
                "Your friend plays the same board against your game, which is marked “{manner}”.",
                manner=MANNER_NAMES[sent.manner],
            )

    def code(self, sender: str) -> str:
        return self._packed.challenge_code(self._sent._replace(recording=self._signed(sender)))

    def words(self) -> str:
        game, result = self._info.title, result_text(self._info, self._tally)
        if self._sent.answers:
            return _("My answer to your {game} challenge: {result}.", game=game, result=result)
        return _("My result in {game}: {result}. Can you beat it?", game=game, result=result)

    def file(self, sender: str) -> routes.SaveFile:
        content = self._sent._replace(recording=self._signed(sender)).to_bytes()
        return routes.SaveFile(f"{self._recording.game}-challenge{SUFFIX}", content)

    def note_sent(self) -> None:
        self._outbox.note_sent(self._recording, self._tally)


def offers_for(
    route: routes.Share | routes.ShareReplay | routes.ShareCreation,
    player: Player,
    playing: RoundRunner | None,
) -> list[Offer]:
    """The likeliest first. Raises `FormatError` for a creation that cannot be played."""
    match route:
        case routes.ShareCreation(creation_id):
            creation = player.shelf.require(creation_id)
            options_for(creation.game, creation.text)
            return [_Creation(creation)]
        case routes.Share(game):
            return (
                _of_round(playing.round, player)
                if playing and playing.game is game
                else [_Board(game)]
            )
        case routes.ShareReplay(recording, result):
            offers: list[Offer] = [_Replay(recording, is_own=result is not None)]
            if result:
                tally = _tally_of(result)
                sent = SentChallenge(recording, tally.manner)
                offers.append(_Challenge(sent, tally, player.outbox))
            if result and result.daily:
                offers.append(_DailyText(recording, result, player))
            return offers


def _of_round(played: Round, player: Player) -> list[Offer]:
    # It may have been proven or renamed since the round began.
    creation = played.creation and player.shelf.played_in(played.creation.id, played.game)
    recording = played.recording()
    # A mine field that came with no start goes as a board, with the cell that was opened first.
    if creation and creation.is_played_with(same_board(recording).options):
        board: Offer = _Creation(creation)
    else:
        board = _Board(played.game)
    if not played.game.is_over:
        return [board]
    tally = Tally.of(played.game, played.manner)
    title = creation.name if creation else ""
    answers = played.challenge.tally.label if played.challenge else ""
    sent = SentChallenge(recording, tally.manner, answers, title)
    offers: list[Offer] = [
        _Challenge(sent, tally, player.outbox),
        board,
        _Replay(recording, is_own=True),
    ]
    if played.daily and played.ending:
        offers[1] = _DailyText(recording, played.ending.result, player)
        if not played.challenge:
            offers.insert(0, offers.pop(1))
    return offers


def _tally_of(result: Result) -> Tally:
    helped = Manner.AUTOPLAY if result.is_autoplayed else Manner.ASSISTED
    manner = result.manner or (helped if result.is_assisted else Manner.UNAIDED)
    return Tally(result.outcome, result.score, result.time_ms, manner)


def file_of(creation: Creation) -> routes.SaveFile:
    """The file is named after the creation, less any character that a system might refuse."""
    stem = " ".join(re.sub(r"[^\w-]", " ", creation.name).split()) or creation.game
    workshop = load_presenter(creation.game).workshop()
    text = workshop.named(creation.text, creation.name) if workshop else creation.text
    content = (text.rstrip("\n") + "\n").encode(errors="replace")
    return routes.SaveFile(stem + own_format(creation.game).suffix, content)
