import json

import pytest
from click.testing import CliRunner

from gridcade.cli.mines import mines
from gridcade.core.errors import GridcadeError
from gridcade.games.mines import Mines, Open, Options
from tests.games.mines.claims import difficulty_of
from tests.games.mines.helpers import play_with_bot

SIZE = "generate --width 12 --height 7 --mines 15"


def run(words, *more):
    result = CliRunner().invoke(mines, [*words.split(), *more], catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


@pytest.fixture
def analyse(tmp_path):
    def analyse(text, options):
        path = tmp_path / "position.txt"
        path.write_bytes(text.encode())
        return run(f"analyse {options}", str(path))

    return analyse


def test_generate_prints_boards_that_logic_clears_from_the_first_cell():
    boards = run(f"{SIZE} --first 11,2 --seed 5 --count 3").split("\n\n")
    assert len(set(boards)) == 3
    for board in boards:
        options = Options(board=board, start_x=11, start_y=2)
        assert options.size == (12, 7, 15)
        assert play_with_bot(Mines(options)).won


def test_generate_deals_the_difficulty_asked_for():
    for board in run(f"{SIZE} --first 5,3 --seed 1 --count 3 --difficulty hard").split("\n\n"):
        game = Mines(Options(board=board))
        game.apply(Open((5, 3)))
        assert difficulty_of(game) == "hard"


def test_generate_repeats_itself_only_with_a_seed():
    assert run(f"{SIZE} --first 0,0 --seed 0") == run(f"{SIZE} --first 0,0 --seed 0")
    assert run(f"{SIZE} --first 0,0") != run(f"{SIZE} --first 0,0")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--first middle", "as X,Y"),
        ("--first 12,0", "from 0,0 to 11,6"),
        ("--first 0,0 --mines 60", "at most 33 mines"),
        ("--first 0,0 --count 0", "number of boards must be from 1"),
        ("--first 0,0 --seed -1", "seed must be from 0"),
    ],
)
def test_generate_names_a_mistake(options, why):
    with pytest.raises(GridcadeError, match=why):
        run(f"{SIZE} {options}")


def test_analyse_as_json_counts_flags_as_covered(analyse):
    report = json.loads(analyse("\ufeff11##\r\nF###\r\n", "--mines 2 --json"))
    assert report["probabilities"] == [[None, None, 0, 0.5], [0.5, 0.5, 0, 0.5]]
    assert report["exact"]
    assert (report["next"]["kind"], report["next"]["cells"]) == ("safe", [[2, 0], [2, 1]])


def test_analyse_prints_a_table_and_the_next_step(analyse):
    lines = [line.split() for line in analyse("11##\n####", "--mines 2").splitlines()]
    assert lines[1:4] == [
        ["0:", "1", "1", "0%", "50%"],
        ["1:", "50%", "50%", "0%", "50%"],
        ["Next", "(safe):", "2,0", "2,1"],
    ]


def test_analyse_says_when_nothing_is_left_to_open(analyse):
    assert "cleared" in analyse("1#", "--mines 1")


@pytest.mark.parametrize(
    ("text", "count", "why"),
    [("##\n#4", 3, "the 4 at 1,1"), ("1#\n#z", 1, "Cell 1,1"), ("1#", -1, "from 0 to 2")],
)
def test_analyse_names_a_mistake(analyse, text, count, why):
    with pytest.raises(GridcadeError, match=why):
        analyse(text, f"--mines {count}")


def test_a_mine_that_has_gone_off_is_certain(analyse):
    report = json.loads(analyse("3x2x1\n?1H\nHHH", "--json"))
    assert report["probabilities"] == [[1, None, 0], [0, 0, 0]]


def test_analyse_takes_a_lost_replay_as_it_stood_before_the_last_click(tmp_path):
    game = Mines(Options("classic", board="*..\n..*"))
    game.apply(Open((0, 1)))
    game.apply(Open((0, 0)))
    (tmp_path / "a.gridcade").write_bytes(game.record().to_bytes())
    rows = json.loads(run("analyse --json", str(tmp_path / "a.gridcade")))["probabilities"]
    assert rows == [[1 / 3, 1 / 3, 0.5], [None, 1 / 3, 0.5]]


def test_analyse_refuses_a_position_past_its_limit(tmp_path):
    lattice = "\n".join(["#" * 255, "#1" * 127 + "#"] * 127)
    (tmp_path / "a.txt").write_text(lattice)
    result = CliRunner().invoke(mines, ["analyse", "--mines", "9", str(tmp_path / "a.txt")])
    assert (result.exit_code, "the limit is 2,048" in result.stderr) == (2, True)
