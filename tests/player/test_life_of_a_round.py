"""Whatever a player does, in whichever window, on whichever device and with whatever clock:

no finished game is lost or counted twice, and no helped game sets a best.
"""

from dataclasses import dataclass, field

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from gridcade.core.playback import play_through
from gridcade.core.work import finish
from gridcade.games.mines import Mines, Open, Options, Tile
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.player import Player
from gridcade.player.records import Records
from gridcade.player.standings import Ranking
from gridcade.player.store import MemoryStore
from tests.player.fixed_clock import DAY_MS, FixedClock

OPTIONS = Options("classic", width=5, height=5, mines=6, start_x=2, start_y=2)
RANKING = Ranking(by_time=True)


@dataclass
class Device:
    """A store, and what must be true of it, worked out apart from the code under test."""

    store: MemoryStore = field(default_factory=MemoryStore)
    clock: FixedClock = field(default_factory=FixedClock)
    #: The first ending of each round that counts, by the round's id.
    counted: dict = field(default_factory=dict)
    known_seeds: set = field(default_factory=set)
    streak_days: set = field(default_factory=set)


@dataclass
class Window:
    device: Device
    player: Player = None
    round: object = None

    def open(self):
        self.player = Player(self.device.store, lambda _id: RANKING, self.device.clock)
        self.round = None
        return self


class LifeOfARound(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        desk, phone = Device(), Device()
        self.devices = desk, phone
        self.windows = [Window(device).open() for device in (desk, desk, phone)]
        self.window = self.windows[0]
        self.unfair_results = set()

    def is_playing(self):
        return self.window.round is not None and not self.window.round.game.is_over

    def enter(self, opening):
        if self.window.round:
            self.window.round.save()
        self.window.round = opening(self.window.player)

    # Ways in and out

    @initialize()
    def begin(self):
        self.deal(0)

    @rule(seed=st.integers(0, 5))
    def deal(self, seed):
        self.enter(lambda player: player.deal(Mines(OPTIONS, seed), is_linked=True))

    @rule()
    def deal_daily(self):
        self.enter(lambda player: player.deal_daily("mines"))

    @precondition(lambda self: self.window.round and self.window.round.daily)
    @rule()
    def restart_daily(self):
        left = self.window.round
        self.enter(lambda player: player.restart(left, OPTIONS))
        assert (self.window.round.is_practice, self.window.round.game.seed) == (
            True,
            left.game.seed,
        )

    @rule(which=st.integers(0, 2))
    def resume(self, which):
        saved = self.window.player.saved_rounds("mines").all()
        if which < len(saved):
            self.enter(
                lambda player: player.resume(player.saved_rounds("mines").find(saved[which].id))
            )

    @rule(is_crash=st.booleans())
    def close(self, is_crash):
        left = self.window.round
        if left and not is_crash:
            left.save()
        self.window.open()
        if left and not left.ending and left.check_owner() and left.game.action_count:
            saved = self.window.player.saved_rounds("mines").find(left.id)
            assert Mines.restore(saved.snapshot).tiles == left.game.tiles

    @rule(number=st.integers(0, 2), resumes=st.booleans())
    def turn_to(self, number, resumes):
        self.window = self.windows[number]
        if resumes:
            self.resume(0)

    # Playing

    @precondition(is_playing)
    @rule(how=st.sampled_from(["move", "lose", "win"]), think_ms=st.integers(1, 5000))
    def play(self, how, think_ms):
        played, device = self.window.round, self.window.device
        game, is_owner = played.game, played.check_owner()
        before = None if is_owner else self.contents()
        game.advance(think_ms)
        if game.start_cell:
            game.apply(Open(game.start_cell))
        covered = [cell for cell in game.grid.cells if game.tile(cell) is Tile.COVERED]
        wanted = [cell for cell in covered if (cell in game.board.mine_cells) == (how == "lose")]
        for cell in wanted if how == "win" else wanted[:1]:
            if game.is_legal(Open(cell)):
                game.apply(Open(cell))
        played.keep_up()
        if not is_owner:
            assert self.contents() == before, "a window wrote over a round that it had lost"
            self.window.round = None
        elif game.is_over:
            self.note_ending(played, device)
        elif played.is_practice:
            device.known_seeds.add(game.seed)

    def note_ending(self, played, device):
        result = played.ending.result
        if played.game.seed in device.known_seeds:
            self.unfair_results.add(result.id)
        device.known_seeds.add(played.game.seed)
        if not played.is_practice:
            assert played.id not in device.counted
            device.counted[played.id] = result
        if played.daily and not played.is_autoplayed:
            device.streak_days.add(played.daily)

    @precondition(is_playing)
    @rule(is_autoplay=st.booleans())
    def get_help(self, is_autoplay):
        played = self.window.round
        if played.check_owner():
            self.window.device.known_seeds.add(played.game.seed)
        (played.note_autoplay if is_autoplay else played.note_help)()

    @precondition(lambda self: self.window.round and self.window.round.game.can_undo)
    @rule()
    def undo(self):
        played = self.window.round
        had_ended = played.ending is not None
        if played.check_owner():
            self.window.device.known_seeds.add(played.game.seed)
        finish(played.undo())
        assert played.is_practice or not had_ended

    @rule(seed=st.integers(0, 5))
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
        finish(import_backup(target.store, finish(export_backup(source.store))))
        arriving = {id_: each for id_, each in source.counted.items() if id_ not in target.counted}
        target.counted |= arriving
        target.known_seeds |= source.known_seeds
        target.streak_days |= {
            r.daily for r in arriving.values() if r.daily and not r.is_autoplayed
        }
        finished = {key.rpartition("/")[2] for key in target.store.keys("finished/")}
        assert self.unfinished(target) >= unfinished - finished

    def unfinished(self, device):
        rounds = Window(device).open().player.saved_rounds("mines")
        return {saved.id for saved in rounds.all() if saved.has_begun}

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
        for newest in records.latest(1):
            assert play_through(Mines, records.replay(newest.id)).outcome == newest.outcome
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

    @invariant()
    def the_cached_standings_are_what_a_recount_gives(self):
        def summary(standings):
            tables = standings.tables.items()
            return {key: (t.played, t.wins, t.best, t.peaks) for key, t in tables}

        copy = MemoryStore({key: value for page in self.contents() for key, value in page})
        recounted = finish(Records(copy, "mines", RANKING).recount())
        assert summary(self.window.player.records("mines").standings()) == summary(recounted)


TestLifeOfARound = LifeOfARound.TestCase
# Shrinking would take minutes, as ids are random.
TestLifeOfARound.settings = settings(
    max_examples=60, stateful_step_count=40, phases=[Phase.generate]
)
