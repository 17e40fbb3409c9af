"""Every way into a round or a replay: a button, a command, a link, a code or a file."""

import os
from collections.abc import Mapping
from contextlib import suppress

from gridcade.app.play.play_screen import PlayScreen
from gridcade.app.shell import Shell
from gridcade.app.storage import backup
from gridcade.app.storage.rounds import RoundState, SavedRound, Slot
from gridcade.core.errors import GridcadeError
from gridcade.core.formats import Document, Layout
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions, parse_int
from gridcade.games import load_kit
from gridcade.games.codes import SEED_LIMIT, daily_game
from gridcade.games.documents import check_playable, read_document
from gridcade.scenes import load_presenter
from gridcade.scenes.presenter import Lobby
from gridcade.ui.translation import _, say


def new_game(game_id: str, options: GameOptions, seed: int | None = None) -> AnyGame:
    seed = int.from_bytes(os.urandom(8)) % SEED_LIMIT if seed is None else seed
    return load_kit(game_id).game_type(options, seed)


def lobby_of(shell: Shell, game_id: str) -> Lobby:
    return Lobby(
        progress=shell.records(game_id).standings().progress,
        is_phone=shell.is_phone,
        settings=shell.settings,
        start=lambda options: play_chosen(shell, game_id, options),
    )


def suggested_options(shell: Shell, game_id: str, mode: str | None = None) -> GameOptions:
    """What Play would start, in `mode` or else in the mode that was played last."""
    options_type = load_kit(game_id).game_type.options_type
    choices = shell.settings.recall(f"{game_id}.choices")
    if mode is None:
        mode = next((m for m in reversed(choices) if m in options_type.MODES), None)
    mode, last = mode or options_type.MODES[0], None
    if isinstance(choices.get(mode), dict):
        with suppress(GridcadeError):
            last = options_type.from_data(choices[mode])
    options: GameOptions = load_presenter(game_id).suggest(mode, last, lobby_of(shell, game_id))
    return options


def play_chosen(shell: Shell, game_id: str, options: GameOptions) -> None:
    """Start a round from the menus, and remember the choice."""
    choices = dict(shell.settings.recall(f"{game_id}.choices"))
    choices.pop(options.mode, None)
    shell.settings.remember(f"{game_id}.choices", choices | {options.mode: options.to_data()})
    _explain_once(play(shell, RoundState(new_game(game_id, options))))


def play_or_continue(shell: Shell, game_id: str) -> None:
    if saved := shell.rounds(game_id).to_continue():
        resume(shell, game_id, saved)
    else:
        play_chosen(shell, game_id, suggested_options(shell, game_id))


def play(shell: Shell, state: RoundState) -> PlayScreen:
    """Start a round. An unfinished one that it replaces stays on offer."""
    shell.go_home()
    rounds = shell.rounds(state.game.id)
    state.is_assisted |= rounds.is_known(state)
    screen = _enter(shell, state)
    if state.game.time_ms:  # Taken over from a replay, perhaps with keys held and ghosts close.
        screen.scene.let_go()
        screen.resume()
    if not state.daily and (replaced := rounds.saved(Slot.CURRENT)):
        screen.offer_return(replaced)
    screen.introduce()
    return screen


def resume(shell: Shell, game_id: str, saved: SavedRound) -> None:
    """Return to a saved round, paused."""
    shell.go_home()
    rounds = shell.rounds(game_id)
    try:
        state = saved.load()
    except GridcadeError as error:
        rounds.set_aside(saved)
        shell.top.resume()
        shell.notify(say(error.phrase))
    else:
        rounds.save(state)
        _enter(shell, state).pause()


def play_daily(shell: Shell, game_id: str) -> None:
    rounds, today = shell.rounds(game_id), shell.today()
    state, day = RoundState(daily_game(game_id, today)), today.isoformat()
    if saved := next((each for each in rounds.all_saved() if each.daily == day), None):
        resume(shell, game_id, saved)
    elif day in shell.records(game_id).standings().dailies or rounds.is_known(state):
        state.is_assisted = True
        play(shell, state)
        shell.notify(_("Only the day's first attempt is scored. This one is practice."))
    else:
        state.daily = day
        rounds.save(state)  # The attempt begins with the first look.
        _explain_once(play(shell, state))


def parse_flags(game_id: str, flags: Mapping[str, str]) -> AnyGame:
    """The game that a command line or a link describes."""
    rest = dict(flags)
    seed = parse_int("seed", rest.pop("seed")) if "seed" in rest else None
    return new_game(game_id, load_kit(game_id).game_type.options_type.from_flags(rest), seed)


def play_with_flags(shell: Shell, game_id: str, flags: Mapping[str, str]) -> PlayScreen:
    """With no more than a mode, Play's choice applies; with a seed, every device's is the same."""
    game = parse_flags(game_id, flags)
    if flags.keys() <= {"mode"}:
        game = new_game(game_id, suggested_options(shell, game_id, game.options.mode))
    return play(shell, RoundState(game))


def open_file(shell: Shell, name: str, content: bytes) -> None:
    if backup.is_backup(name, content):
        imported = backup.import_backup(shell.store, content)
        shell.settings.reload()
        shell.load_keys()
        shell.top.resume()
        news = _("Imported. New games: {count}.", count=imported.games)
        shell.notify(news if imported.changes else _("Nothing in this backup is new."))
    else:
        open_document(shell, read_document(name, content))


def open_document(shell: Shell, document: Document) -> None:
    check_playable(document)
    if not isinstance(document, Layout):
        shell.go_home()
        shell.go.replay(document)
    elif document.options is not None:
        play(shell, RoundState(new_game(document.game, document.options)))


def _enter(shell: Shell, state: RoundState) -> PlayScreen:
    screen = PlayScreen(shell, state)
    shell.push(screen)
    return screen


def _explain_once(screen: PlayScreen) -> None:
    if screen.shell.settings.is_first_time(screen.name):
        screen.explain()
