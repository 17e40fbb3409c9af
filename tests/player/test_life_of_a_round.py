"""Whatever a player does, in whichever window, on whichever device and with whatever clock:

no finished game is lost or counted twice, and no helped game sets a best.
"""

from dataclasses import dataclass, field

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from gridcade.core.playback import play_through
from gridcade.core.work import finish
from gridcade.games.mines import Mines, Open, Options, Tile
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.player import Player
from gridcade.player.records import Records
from gridcade.player.saved_rounds import SavedRounds
from gridcade.player.standings import Ranking
from gridcade.player.store import MemoryStore
from tests.player.fixed_clock import DAY_MS, FixedClock

OPTIONS = Options("classic", width=5, height=5, mines=6, start_x=2, start_y=2)
RANKING = Ranking(by_time=True)
SEEDS = st.integers(0, 3)
# Each way into a round goes on with some play, or few runs would ever reach an ending.
DEEDS = st.lists(st.sampled_from(["move", "win", "lose", "undo", "hint", "autoplay"]), max_size=3)


@dataclass
class Device:
    """A store, and what must be true of it, worked out apart from the code under test."""

    store: MemoryStore = field(default_factory=MemoryStore)
    clock: FixedClock = field(default_factory=FixedClock)
    #: The first ending of each round that counts, by the round's id.
    counted: dict = field(default_factory=dict)
    known_seeds: set = field(default_factory=set)
    streak_days: set = field(default_factory=set)
    #: By a round's id, the opening of it that came last.
    owners: dict = field(default_factory=dict)


@dataclass
class Window:
    device: Device
    player: Player = None
    round: object = None

    def open(self):
        self.player = Player(self.device.store, lambda _id: RANKING, self.device.clock)
        self.round = None
        return self


def open_cells(game, deed):
    """One safe cell, every safe cell, or a mine."""
    game.advance(1000 + game.seed % 1000)
    if game.start_cell:
        game.apply(Open(game.start_cell))
    covered = [cell for cell in game.grid.cells if game.tile(cell) is Tile.COVERED]
    wanted = [cell for cell in covered if (cell in game.board.mine_cells) == (deed == "lose")]
    for cell in wanted if deed == "win" else wanted[:1]:
        if game.is_legal(Open(cell)):
            game.apply(Open(cell))


class LifeOfARound(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        desk, phone = Device(), Device()
        self.devices = desk, phone
        self.windows = [Window(device).open() for device in (desk, desk, phone)]
        self.window = self.windows[0]
        self.unfair_results = set()

    def enter(self, opening, deeds):
        window = self.window
        if window.round:
            window.round.save()
        if entered := opening(window.player):
            window.round = window.device.owners[entered.id] = entered
            self.play(deeds)

    def owns_its_round(self):
        played, device = self.window.round, self.window.device
        return played.ending is not None or device.owners.get(played.id) is played

    # Ways in and out

    @initialize(deeds=DEEDS)
    def begin(self, deeds):
        self.deal(0, deeds)

    @rule(seed=SEEDS, deeds=DEEDS)
    def deal(self, seed, deeds):
        self.enter(lambda player: player.deal(Mines(OPTIONS, seed), is_linked=True), deeds)

    @rule(deeds=DEEDS, restarts=st.booleans())
    def deal_daily(self, deeds, restarts):
        self.enter(lambda player: player.deal_daily("mines"), [] if restarts else deeds)
        if restarts:
            left = self.window.round
            self.enter(lambda player: player.restart(left, OPTIONS), deeds)
            assert (self.window.round.is_practice, self.window.round.game.seed) == (
                True,
                left.game.seed,
            )

    @rule(number=st.integers(0, 2), which=st.integers(0, 1), deeds=DEEDS)
    def resume_in(self, number, which, deeds):
        def opening(player):
            saved = player.saved_rounds("mines").all()[which:]
            return player.resume(saved[0]) if saved else None

        self.window = self.windows[number]
        self.enter(opening, deeds)

    @rule(number=st.integers(0, 2), deeds=DEEDS)
    def go_on_in(self, number, deeds):
        self.window = self.windows[number]
        self.play(deeds)

    @rule(number=st.integers(0, 1), seed=SEEDS, theirs=DEEDS, own=DEEDS)
    def lose_the_round_to_the_other_window(self, number, seed, theirs, own):
        self.window = self.windows[number]
        self.deal(seed, ["move"])
        self.resume_in(1 - number, 0, theirs)
        self.go_on_in(number, ["move", *own])

    @rule(is_crash=st.booleans())
    def close(self, is_crash):
        left = self.window.round
        must_be_saved = (
            left and not left.ending and self.owns_its_round() and left.game.action_count
        )
        if left and not is_crash:
            left.save()
        rounds = self.window.open().player.saved_rounds("mines")
        if must_be_saved and (saved := rounds.find(left.id)):
            assert Mines.restore(saved.snapshot).tiles == left.game.tiles

    # Playing

    def play(self, deeds):
        for deed in deeds:
            played = self.window.round
            if played is None or not (
                played.game.can_undo if deed == "undo" else not played.ending
            ):
                continue
            if self.owns_its_round():
                self.do(deed, played, self.window.device)
                continue
            before = self.contents()
            self.do(deed, played, Device())
            assert self.contents() == before, "a window wrote over a round that it had lost"
            self.window.round = None

    def do(self, deed, played, device):
        game, had_ended = played.game, played.ending is not None
        if deed == "undo":
            finish(played.undo())
            assert played.is_practice or not had_ended
            device.owners[played.id] = played
        elif deed in ("hint", "autoplay"):
            (played.note_help if deed == "hint" else played.note_autoplay)()
        else:
            open_cells(game, deed)
            played.keep_up()
        if played.ending:
            self.note_ending(played, device)
        if played.ending or played.is_practice or deed in ("undo", "hint", "autoplay"):
            device.known_seeds.add(game.seed)

    def note_ending(self, played, device):
        result = played.ending.result
        if played.game.seed in device.known_seeds:
            self.unfair_results.add(result.id)
        if not played.is_practice:
            assert played.id not in device.counted
            assert result.is_assisted == (result.id in self.unfair_results)
            device.counted[played.id] = result
        if played.daily and not played.is_autoplayed:
            device.streak_days.add(played.daily)

    @rule(seed=SEEDS)
    def watch(self, seed):
        self.window.player.note_watched(Mines(OPTIONS, seed))
        self.window.device.known_seeds.add(seed)

    # The world

    @rule(days=st.sampled_from([-9000, -1, 1, 200_000]))
    def change_the_clock(self, days):
        clock = self.window.device.clock
        clock.time_ms = FixedClock().time_ms + days * DAY_MS

    @rule(direction=st.sampled_from([1, -1]))
    def export_and_import(self, direction):
        source, target = self.devices[::direction]
        unfinished = self.unfinished(source) | self.unfinished(target)
        before = self.saved(target)
        finish(import_backup(target.store, finish(export_backup(source.store))))
        arriving = {id_: each for id_, each in source.counted.items() if id_ not in target.counted}
        target.counted |= arriving
        target.known_seeds |= source.known_seeds
        target.streak_days |= {
            r.daily for r in arriving.values() if r.daily and not r.is_autoplayed
        }
        finished = {key.rpartition("/")[2] for key in target.store.keys("finished/")}
        assert self.unfinished(target) >= unfinished - finished
        # A copy that came further on the other device takes the round from any window here.
        stored = self.saved(target)
        for round_id in finished | {
            id_ for id_, each in stored.items() if each != before.get(id_, each)
        }:
            target.owners.pop(round_id, None)

    def saved(self, device):
        return {each.id: each for each in SavedRounds(device.store, "mines").all()}

    def unfinished(self, device):
        return {round_id for round_id, each in self.saved(device).items() if each.has_begun}

    def contents(self):
        return [*self.window.device.store.pages("")]

    # What always holds

    @invariant()
    def every_finished_game_is_there_once_with_its_replay(self):
        device, records = self.window.device, self.window.player.records("mines")
        assert {each.round_id: each for each in records.latest(999)} == device.counted
        assert len(records.latest(999)) == len(device.counted)
        by_hand = sum(not each.is_autoplayed for each in device.counted.values())
        assert sum(table.played for table in records.standings().tables.values()) == by_hand
        assert records.replay_ids() == {each.id for each in device.counted.values()}
        assert not self.unfinished(device) & device.counted.keys()

    @invariant()
    def the_best_is_the_quickest_fair_win(self):
        wins = [each for each in self.window.device.counted.values() if each.won]
        for table in self.window.player.records("mines").standings().tables.values():
            fair = [w for w in wins if w.preset == table.preset and w.id not in self.unfair_results]
            assert table.best == min((each.time_ms for each in fair), default=None)

    @invariant()
    def a_daily_finished_by_hand_keeps_the_streak(self):
        standings = self.window.player.records("mines").standings()
        assert set(standings.dailies) >= self.window.device.streak_days

    def teardown(self):
        """Too slow for every step: replays are true, and a recount gives the cached standings."""
        records = self.window.player.records("mines")
        for each in records.latest(999):
            assert play_through(Mines, records.replay(each.id)).outcome == each.outcome

        def summary(standings):
            tables = standings.tables.items()
            return {key: (t.played, t.wins, t.best, t.peaks) for key, t in tables}

        copy = MemoryStore({key: value for page in self.contents() for key, value in page})
        recounted = finish(Records(copy, "mines", RANKING).recount())
        assert summary(self.window.player.records("mines").standings()) == summary(recounted)


TestLifeOfARound = LifeOfARound.TestCase
# Shrinking would take minutes, as ids are random.
TestLifeOfARound.settings = settings(
    max_examples=50, stateful_step_count=25, phases=[Phase.generate]
)
