"""A process that finishes games as fast as it can, and reports each id once it is on disk."""

from pathlib import Path

from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.clock import Clock
from tests.sample_games import keep, played


def finish_games(folder, count, report):
    store = SqliteStore(Path(folder))
    for _ in range(count):
        kept = keep(store, RECORDING, id=Clock().new_id())
        store.write({"round/mines/current": kept.id * 2000})
        assert store.flush()
        report(kept.id)
    store.close()


RECORDING = played("mines", turns=2).record()
