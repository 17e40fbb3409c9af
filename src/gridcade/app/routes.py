"""Where the player can go. A route is a plain value that a screen, link, command or test makes.

Only `screen_maker` knows which screen a route leads to.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from gridcade.core.bots import AnyBot
from gridcade.core.formats import Document, Layout
from gridcade.core.game import AnyGame
from gridcade.core.judge import Moment
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.games.sharing.challenges import Challenge, Tally
from gridcade.player.result import Result

if TYPE_CHECKING:
    from gridcade.player.editing import Editing

# Leaving a screen


class Back(NamedTuple):
    """Close the top screen."""


class Home(NamedTuple):
    """Close every screen."""


# Menus


class Records(NamedTuple):
    #: Else the game played last.
    game_id: str | None = None


class HighScores(NamedTuple):
    game_id: str
    #: They choose the table that shows first.
    mode: str
    preset: str = ""
    #: The entry to point out.
    result_id: str = ""


class AskClearRecords(NamedTuple):
    game_id: str


class Settings(NamedTuple):
    tab: str = "general"


class Setup(NamedTuple):
    game_id: str
    #: Else the mode played last.
    mode: str | None = None


class HowToPlay(NamedTuple):
    game_id: str
    options: GameOptions


class EnterCode(NamedTuple):
    """The dialog that takes a code or a file."""


# Sharing


class Share(NamedTuple):
    """A dealt game. That of the round in play may go as a challenge or a replay too."""

    game: AnyGame
    #: Whether to send the answer to the round's challenge, with no further press.
    is_answer: bool = False


class ShareReplay(NamedTuple):
    recording: Recording
    #: If it is one of the player's own, it may go as a challenge too.
    result: Result | None = None


class ShareCreation(NamedTuple):
    creation_id: str


class Shelf(NamedTuple):
    #: The creation that has the focus.
    creation_id: str | None = None


class ShowCreation(NamedTuple):
    creation_id: str


class AskSpoiler(NamedTuple):
    """A link has brought the replay of a board that the player has yet to finish."""

    recording: Recording


class ShowAnswer(NamedTuple):
    """A friend's answer to the player's own challenge."""

    answer: Challenge
    own: Tally


# Into a round


class Play(NamedTuple):
    """The one press on a game's card: continue its round, or start the obvious one."""

    game_id: str


class NewRound(NamedTuple):
    game_id: str
    #: What the player chose in the menus, or a round's next step. Else the obvious round.
    options: GameOptions | None = None
    #: Whether Play should start these options from now on.
    is_remembered: bool = False


class Continue(NamedTuple):
    game_id: str
    #: Else the round played last, if there is one.
    round_id: str | None = None


class Daily(NamedTuple):
    game_id: str


class Restart(NamedTuple):
    """Leave the round in play for another like it."""

    options: GameOptions


class PlayFlags(NamedTuple):
    """A round as a command line or a link describes it."""

    game_id: str
    flags: Mapping[str, str]
    #: Makes a bot to play it, given the game's seed.
    make_bot: Callable[[int], AnyBot] | None = None


class PlayGame(NamedTuple):
    """A game that a code or a file has dealt."""

    game: AnyGame


class PlayCreation(NamedTuple):
    creation_id: str
    is_from_link: bool = False


class PlayChallenge(NamedTuple):
    challenge: Challenge


class TakeOver(NamedTuple):
    game: AnyGame
    #: If the replay is one of the player's own.
    result: Result | None = None


# Over the round in play


class Pause(NamedTuple):
    pass


class ShowResult(NamedTuple):
    pass


class AskAutoplay(NamedTuple):
    pass


class OtherRounds(NamedTuple):
    """The list of this game's other unfinished rounds."""


# Watching


class Replay(NamedTuple):
    recording: Recording
    #: If it is one of the player's own.
    result: Result | None = None
    start_ms: int = 0


class Demo(NamedTuple):
    game: AnyGame


class Watch(NamedTuple):
    """A game that another program plays."""

    game: AnyGame


class Analyse(NamedTuple):
    position: Layout


# Reviewing


class Review(NamedTuple):
    recording: Recording
    #: If it is one of the player's own, its review is kept.
    result: Result | None = None


class TryAgain(NamedTuple):
    #: It stands at the moment, or the judge's run-up before it.
    game: AnyGame
    moment: Moment


class TryResult(NamedTuple):
    attempt: TryAgain
    #: None if the game ended before the judge could tell.
    judged: Moment | None


# Learning


class School(NamedTuple):
    game_id: str
    tab: str = "lessons"


class Lesson(NamedTuple):
    game_id: str
    lesson_id: str
    #: Whether it leads back to where the player came from, rather than on to the next lesson.
    is_detour: bool = True


class Drill(NamedTuple):
    game_id: str
    drill_id: str
    is_timed: bool = False
    #: Else the positions are new each time.
    seed: int | None = None


# Making


class Edit(NamedTuple):
    """A creation from the shelf, or a new one from `text`. With neither, a choice of beginnings."""

    game_id: str
    creation_id: str | None = None
    text: str | None = None
    name: str = ""
    #: What reading the text's file had to leave out.
    warnings: tuple[Phrase, ...] = ()
    #: The dealt game that the text is from, whose board is then known.
    shown: AnyGame | None = None


class ChooseBrush(NamedTuple):
    editing: "Editing"


class EditDetails(NamedTuple):
    editing: "Editing"
    is_for_name: bool = False


class TryDraft(NamedTuple):
    editing: "Editing"


# Errands


class ChooseFile(NamedTuple):
    pass


class OpenFile(NamedTuple):
    name: str
    content: bytes


class OpenDocument(NamedTuple):
    document: Document


class OpenLink(NamedTuple):
    #: A link or a code, or a message that holds one.
    text: str


class SaveFile(NamedTuple):
    name: str
    content: bytes


class ExportBackup(NamedTuple):
    pass


class ExportResults(NamedTuple):
    game_id: str


class ClearRecords(NamedTuple):
    game_id: str


ToMenu = Records | HighScores | AskClearRecords | Settings | Setup | HowToPlay | EnterCode
ToSharing = Share | ShareReplay | ShareCreation | Shelf | ShowCreation | AskSpoiler | ShowAnswer
IntoRound = (
    Play
    | NewRound
    | Continue
    | Daily
    | Restart
    | PlayFlags
    | PlayGame
    | PlayCreation
    | PlayChallenge
    | TakeOver
)
OverRound = Pause | ShowResult | AskAutoplay | OtherRounds
ToWatch = Replay | Demo | Watch | Analyse
ToSchool = School | Lesson | Drill
ToEditor = Edit | ChooseBrush | EditDetails | TryDraft
ToReview = Review | TryAgain | TryResult
Errand = (
    ChooseFile
    | OpenFile
    | OpenDocument
    | OpenLink
    | SaveFile
    | ExportBackup
    | ExportResults
    | ClearRecords
)
ToScreen = ToMenu | ToSharing | OverRound | ToWatch | ToReview | ToSchool | ToEditor
Route = Back | Home | ToScreen | IntoRound | Errand
#: How a screen asks for a route.
Go = Callable[[Route], None]
