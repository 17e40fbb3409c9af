"""Every way into the editor: from a file, replay or dealt game to a route, and on to a draft."""

from contextlib import suppress
from pathlib import PurePath

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, printable
from gridcade.core.formats import Document, Layout
from gridcade.core.game import AnyGame
from gridcade.core.recording import Recording
from gridcade.games import game_at_start
from gridcade.games.creations import own_format, text_of
from gridcade.games.documents import read_document
from gridcade.player.backup_file import is_backup
from gridcade.player.editing import Editing
from gridcade.player.player import Player
from gridcade.player.shelf import MAX_NAME_LENGTH
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.translation import language, say


def workshop_of(game_id: str) -> AnyWorkshop:
    if workshop := load_presenter(game_id).workshop():
        return workshop
    raise FormatError("{game} has no editor.", game=load_info(game_id).title)


def editing_file(game_id: str, name: str, content: bytes) -> routes.Edit:
    """A file that cannot be played opens too, if only it can be read: its faults are marked."""
    if is_backup(name, content):
        raise FormatError("This is a backup. Import it under Settings, Data.")
    check_size(content)
    stem = PurePath(name).stem
    try:
        found = read_document(name, content, own_format(game_id))
    except FormatError:
        with suppress(FormatError):
            if text := workshop_of(game_id).draft_type.text_of_faulty_file(content):
                return editing_text(game_id, text, stem)
        raise
    return editing(game_id, found, stem)


def editing(game_id: str, found: Document | AnyGame, name: str = "") -> routes.Edit:
    other = found.game if isinstance(found, Layout | Recording) else found.id
    if other != game_id:
        raise FormatError(
            "This is for {other}, not for {game}.",
            other=load_info(other).title,
            game=load_info(game_id).title,
        )
    if isinstance(found, Layout):
        if found.kind == "position":
            raise FormatError(
                "A position does not say where its mines are, so it cannot be edited."
            )
        return editing_text(game_id, found.text, name)._replace(warnings=found.warnings)
    if not isinstance(found, Recording):
        return editing_text(game_id, text_of(found), name)._replace(shown=found)
    write = own_format(game_id).write
    assert write is not None
    shown = game_at_start(found)
    return editing_text(game_id, write(found).decode(), name)._replace(shown=shown)


def editing_text(game_id: str, text: str, name: str) -> routes.Edit:
    """`name` is for a text that has none. Raises `FormatError` if the editor cannot take it."""
    draft_type = workshop_of(game_id).draft_type
    draft_type.from_text(text)
    return routes.Edit(game_id, text=text, name=draft_type.name_in(text, language()) or name)


def begin_editing(route: routes.Edit, player: Player, notices: Notices) -> Editing:
    workshop = workshop_of(route.game_id)
    creation = player.shelf.get(route.creation_id) if route.creation_id else None
    text = creation.text if creation else route.text
    if text is None:
        raise FormatError("This is no longer on the shelf.")
    draft = workshop.draft_type.from_text(text)
    if route.shown:
        player.note_watched(route.shown)
    for warning in route.warnings:
        notices.add(say(warning))
    if creation:
        return Editing(player.shelf, route.game_id, creation.name, draft, creation)
    name = printable(route.name, MAX_NAME_LENGTH)
    return Editing(player.shelf, route.game_id, name or say(workshop.default_name), draft)
