"""The routes that get something done rather than show a screen: mostly opening and saving files."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any, Protocol

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.core.errors import GridcadeError
from gridcade.core.formats import Document, Layout
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.work import MeasuredWork
from gridcade.games.creations import read_creation
from gridcade.games.documents import check_playable, read_document
from gridcade.games.sharing.challenges import Challenge, SentChallenge, accept
from gridcade.games.sharing.messages import find_shared
from gridcade.games.sharing.packing import Sent, SentCreation, unpack
from gridcade.player import backup, backup_file
from gridcade.player.player import Player, fresh_seed
from gridcade.player.spreadsheet import results_as_csv
from gridcade.ui.platform import Platform
from gridcade.ui.translation import _, say


class Wait(Protocol):
    def __call__(
        self,
        title: Phrase,
        work: MeasuredWork[Any],
        then: Callable[[Any], None],
        can_cancel: bool = True,
    ) -> None:
        """Do long work behind a progress bar, then pass its answer on."""


class Errands:
    def __init__(
        self, go: routes.Go, player: Player, platform: Platform, notices: Notices, wait: Wait
    ) -> None:
        self._go, self._player, self._platform = go, player, platform
        self._notices, self._wait = notices, wait

    def run(self, route: routes.Errand) -> None:
        match route:
            case routes.ChooseFile():
                if not self._platform.choose_file():
                    self._notices.add(_("Drop the file on this window to open it."))
            case routes.SaveFile(name, content):
                self._save(name, content)
            case routes.ExportBackup():
                self._export_backup()
            case routes.ExportResults(game_id):
                save = partial(self._save, f"{game_id}-{self._player.clock.today()}.csv")
                self._wait(Phrase("Exporting"), results_as_csv(self._player.records(game_id)), save)
            case routes.ClearRecords(game_id):
                clearing = self._player.records(game_id).clear(self._player.clock)
                self._wait(Phrase("Clearing"), clearing, lambda _nothing: None, can_cancel=False)
            case routes.OpenFile(name, content):
                self._open_file(name, content)
            case routes.OpenDocument(document):
                self._open(document)
            case routes.OpenLink(text):
                self._open_link(text)

    def _export_backup(self) -> None:
        left_out: list[str] = []

        def save(content: bytes) -> None:
            self._save(f"gridcade-{self._player.clock.today()}{backup_file.SUFFIX}", content)
            if left_out:
                self._notices.add(say(backup.warning_of(left_out)))

        exporting = backup.export_backup(self._player.store, left_out.append)
        self._wait(Phrase("Exporting"), exporting, save)

    def _open_file(self, name: str, content: bytes) -> None:
        if backup_file.is_backup(name, content):
            importing = backup.import_backup(self._player.store, content)
            self._wait(Phrase("Importing"), importing, self._tell)
        elif sent := SentChallenge.in_file(content):
            self._receive(sent)
        else:
            self._open(read_document(name, content), PurePath(name).stem)

    def _open_link(self, text: str) -> None:
        found = find_shared(text, fresh_seed())
        if isinstance(found, bytes):
            receive = partial(self._receive, is_from_link=True)
            self._wait(Phrase("Opening the link"), unpack(found), receive)
        else:
            self._go(routes.PlayGame(found))

    def _receive(self, sent: Sent, *, is_from_link: bool = False) -> None:
        match sent:
            case SentCreation(game_id, name, text, claim):
                name = name or _name_in(read_creation(game_id, text))
                creation = self._player.shelf.receive(game_id, name, text, claim)
                self._go(routes.PlayCreation(creation.id, is_from_link))
            case SentChallenge():
                take_on = partial(self._take_on, sent)
                self._wait(Phrase("Checking their game"), accept(sent), take_on)
            case Recording() if self._player.would_spoil(sent):
                self._go(routes.AskSpoiler(sent))
            case _:
                self._go(routes.OpenDocument(sent))

    def _take_on(self, sent: SentChallenge, challenge: Challenge) -> None:
        own = self._player.outbox.answered_by(sent)
        self._go(routes.ShowAnswer(challenge, own) if own else routes.PlayChallenge(challenge))

    def _open(self, document: Document, file_name: str = "") -> None:
        if isinstance(document, Layout) and document.kind == "position":
            self._go(routes.Home())
            self._go(routes.Analyse(document))
            self._warn(document)
            return
        check_playable(document)
        if not isinstance(document, Layout):
            self._go(routes.Home())
            self._go(routes.Replay(document))
        else:
            name = _name_in(document) or file_name
            self._receive(SentCreation(document.game, name, document.text))
            self._warn(document)

    def _warn(self, layout: Layout) -> None:
        for warning in layout.warnings:
            self._notices.add(say(warning))

    def _save(self, name: str, content: bytes) -> None:
        try:
            self._notices.add(_("Saved as {place}", place=self._platform.save_file(name, content)))
        except OSError as error:
            self._notices.add(_("Could not save {name}: {why}.", name=name, why=error.strerror))
        except GridcadeError as error:
            self._notices.report(error)

    def _tell(self, imported: backup.Imported) -> None:
        self._notices.add(say(imported.news))


def _name_in(layout: Layout) -> str:
    return str(layout.facts.get("name") or "")
