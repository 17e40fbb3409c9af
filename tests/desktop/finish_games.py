"""A process that finishes games and edits a mine field as fast as it can.

It reports each game's id once that is on disk. The field then has a mine for each game.
"""

import os
from pathlib import Path

from gridcade.games.mines.draft import MINE, FieldDraft
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.clock import Clock
from gridcade.player.editing import Editing
from gridcade.player.shelf import Shelf
from tests.sample_games import keep, played


def finish_games(folder, count, report):
    store = SqliteStore(Path(folder))
    editing = Editing(Shelf(store, Clock()), "mines", str(os.getpid()), FIELD)
    editing.choose(MINE)
    for number in range(count):
        editing.begin_stroke(divmod(number % 900, 30))
        editing.end_stroke()
        kept = keep(store, RECORDING, id=Clock().new_id())
        store.write({"round/mines/current": kept.id * 2000})
        assert store.flush()
        report(kept.id)
    store.close()


RECORDING = played("mines", turns=2).record()
FIELD = FieldDraft.from_text("\n".join(["." * 30] * 29 + ["." * 29 + "*"]))
