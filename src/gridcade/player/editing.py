"""One creation being edited: its brush, its strokes, undo, saving, and checking in the background.

A draft reaches the shelf with its first change, so merely looking at one of ours leaves nothing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum

from gridcade.core.draft import ERASER, Draft, Offer, Place, Report
from gridcade.games.proofs import Proof
from gridcade.player.shelf import Creation, Shelf

MAX_UNDOS = 500


class Mirror(Enum):
    """Its value says where a stroke is repeated: across, and up and down."""

    OFF = (False, False)
    ACROSS = (True, False)
    BOTH = (True, True)


class Editing:
    def __init__(
        self, shelf: Shelf, game_id: str, name: str, draft: Draft, creation: Creation | None = None
    ) -> None:
        self.game_id, self.name, self.draft = game_id, name, draft
        self.brush = ERASER
        self.is_erasing = self.is_filling = False
        self.mirror = Mirror.OFF
        #: What checking found last. Until `is_report_fresh`, it is about an earlier draft.
        self.report: Report | None = None
        self._shelf, self._creation = shelf, creation
        #: A text that was stored stays as it was written, so that its proof still holds after undo.
        self._opened = draft, creation.text if creation else draft.text()
        self._undos: list[Draft] = []
        self._redos: list[Draft] = []
        #: What the last step changed, if the next change to the same thing should join it.
        self._last_setting = ""
        #: The draft as the stroke in hand found it, and that stroke's brush.
        self._stroke: tuple[Draft, str] | None = None
        self._restart_check()

    # Strokes

    def choose(self, brush: str) -> None:
        self.brush, self.is_erasing = brush, False

    @property
    def brush_in_use(self) -> str:
        return ERASER if self.is_erasing else self.brush

    def begin_stroke(self, cell: Place, *, erases: bool = False) -> None:
        self.end_stroke()
        brush = ERASER if erases else self.brush_in_use
        self._stroke = self.draft, brush
        is_filling = self.is_filling and brush not in self.draft.STAMPS
        self._paint(brush, self.draft.area_round(cell) if is_filling else [cell])

    def extend_stroke(self, cells: list[Place]) -> None:
        if self._stroke and cells:
            before, brush = self._stroke
            if brush in before.STAMPS:
                self._show(before.painted(brush, cells[-1:]))
            elif not self.is_filling:
                self._paint(brush, cells)

    def end_stroke(self, tapped: Place | None = None) -> None:
        """`tapped` is the stroke's cell, if the stroke never left it."""
        if self._stroke is None:
            return
        (before, brush), self._stroke = self._stroke, None
        is_toggle = brush in before.TOGGLES and not self.is_filling
        if tapped and is_toggle and before.at(tapped) == brush:
            self._show(before)
            self._paint(ERASER, [tapped])
        self._commit(before)

    def cancel_stroke(self) -> None:
        if self._stroke:
            (before, _brush), self._stroke = self._stroke, None
            self._show(before)

    def _paint(self, brush: str, cells: list[Place]) -> None:
        draft = self.draft
        for mirrored_brush, mirrored_cells in self.mirror_images(brush, cells):
            draft = draft.painted(mirrored_brush, mirrored_cells)
        self._show(draft)

    def mirror_images(self, brush: str, cells: list[Place]) -> Iterable[tuple[str, list[Place]]]:
        """The stroke's reflections, then the stroke itself, which so wins where they overlap."""
        draft, images = self.draft, [(brush, cells)]
        across, down = Mirror.OFF.value if brush in draft.STAMPS else self.mirror.value
        if across:
            flipped = [(draft.width - 1 - x, y) for x, y in cells]
            images.append((draft.reflected(brush, is_across=True), flipped))
        if down:
            images += [
                (draft.reflected(each, is_across=False), [(x, draft.height - 1 - y) for x, y in at])
                for each, at in images
            ]
        return reversed(images)

    # Other changes

    def change(self, edit: Callable[[Draft], Draft], setting: str = "") -> None:
        """Changes to one `setting` in a row are one step, each made from before the first.

        So a board that is shrunk and grown again, or typed as 2 on the way to 25, loses nothing.
        """
        self.end_stroke()
        is_joined = bool(setting) and setting == self._last_setting
        edited = edit(self._undos[-1] if is_joined else self.draft)
        before = self._undos.pop() if is_joined else self.draft
        self._show(edited)
        self._commit(before, setting)

    @property
    def offer(self) -> Offer | None:
        return self.report.offer if self.report and self.is_report_fresh else None

    def accept_offer(self) -> None:
        if offer := self.offer:
            self.change(lambda _draft: offer.draft)

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def undo(self) -> None:
        self._step(self._undos, self._redos)

    def redo(self) -> None:
        self._step(self._redos, self._undos)

    def _step(self, source: list[Draft], target: list[Draft]) -> None:
        self.end_stroke()
        if source:
            target.append(self.draft)
            self._last_setting = ""
            self._show(source.pop())
            self._save()

    def _show(self, draft: Draft) -> None:
        if draft != self.draft:
            if (draft.width, draft.height) != (self.draft.width, self.draft.height):
                self.report = None
            self.draft = draft
            self._restart_check()

    def _commit(self, before: Draft, setting: str = "") -> None:
        has_changed = self.draft != before
        self._last_setting = setting if has_changed else ""
        if has_changed:
            self._undos = [*self._undos[1 - MAX_UNDOS :], before]
            self._redos.clear()
        if has_changed or self._creation:
            self._save()

    # The shelf

    @property
    def is_stored(self) -> bool:
        return self._creation is not None

    @property
    def is_proven(self) -> bool:
        stored = self._creation and not self._stroke and self._creation.proof
        return bool(stored or self._bot_proof)

    def text(self) -> str:
        return self._opened[1] if self.draft == self._opened[0] else self.draft.text()

    def rename(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self._creation = self._shelf.update(self.stored(), name=name)

    def stored(self) -> Creation:
        """The creation on the shelf, where it is put now if it is not yet there."""
        self.end_stroke()
        if self._creation is None:
            self._creation = self._shelf.add(self.game_id, self.name, self.text())
            if self._bot_proof:
                self._creation = self._shelf.prove(self._creation, self._bot_proof)
        return self._creation

    def prove(self, proof: Proof) -> None:
        self._creation = self._shelf.prove(self.stored(), proof)

    def put_aside(self) -> None:
        """A check that is cut short is left for the shelf to finish."""
        self.end_stroke()
        stored = self._creation and self._shelf.get(self._creation.id)
        if stored and self.is_checking and not (stored.proof or stored.is_unchecked):
            self._shelf.put(replace(stored, is_unchecked=True))

    def refresh(self) -> bool:
        """Take what another window has made of it, as a step to undo. True if there was any."""
        stored = self._creation and not self._stroke and self._shelf.get(self._creation.id)
        if not (stored and self._creation):
            return False
        is_edited = stored.text != self._creation.text
        self._creation, self.name = stored, stored.name
        if is_edited:
            self._opened = self.draft.from_text(stored.text), stored.text
            self.change(lambda _draft: self._opened[0])
        return is_edited

    def _save(self) -> None:
        if (text := self.text()) != self.stored().text:
            self._creation = self._shelf.update(self.stored(), text=text)
        self._keep_bot_proof()

    # Checking

    def check(self, stopwatch_ms: Callable[[], float], budget_ms: float) -> None:
        """Go on checking until done or out of time, but do at least one slice."""
        deadline_ms = stopwatch_ms() + budget_ms
        for report in self._checking:
            if report:
                self.report, self.is_report_fresh = report, True
                self._keep_bot_proof()
            if stopwatch_ms() >= deadline_ms:
                return
        self.is_checking = False

    def _restart_check(self) -> None:
        self._checking = self.draft.check()
        self.is_checking, self.is_report_fresh = True, False

    @property
    def _bot_proof(self) -> Proof | None:
        win = self.report.win if self.report and self.is_report_fresh else None
        return Proof(win.seed, win.bot) if win else None

    def _keep_bot_proof(self) -> None:
        creation, proof = self._creation, self._bot_proof
        if proof and creation and not self._stroke and not (creation.proof and creation.proof.bot):
            self.prove(proof)
