"""Codes for creations, replays and challenges: what they keep, and how they fail."""

import json
import zlib
from dataclasses import replace
from functools import cache
from random import Random
from urllib.parse import quote

import pytest

from gridcade.core.errors import FormatError, GridcadeError, OptionError
from gridcade.core.recording import Outcome
from gridcade.core.work import finish
from gridcade.games import GAME_IDS, chomp, load_kit
from gridcade.games.creations import options_for, text_of
from gridcade.games.documents import describe
from gridcade.games.match3 import Hammer
from gridcade.games.proofs import Proof, find_proof, holds
from gridcade.games.sharing import envelope, packing
from gridcade.games.sharing.challenges import Manner, SentChallenge, Tally, accept, same_board
from gridcade.games.sharing.messages import find_shared, site_address
from gridcade.games.sharing.moves import Move, pack_moves, unpack_moves
from gridcade.games.sharing.packing import SentCreation
from tests.human_play import mouse_game
from tests.sample_games import played

FIELD = "start: 0,0\n....\n...*\n....\n*..."
#: Made by the first version of the format, which must always open.
PINNED_CREATION = (
    "gc1-019111Ay8lqsoET0k0IKcOpXpqMHVmDy51k9YUe3xLpwoIL3aRLWe2QSRFYTatBHdktNR9ktel019"
)
PINNED_CHALLENGE = (
    "gc1-03pCNLdxzVuZhebNWQT64DktEWInA6YufKMK52e3lwAy6rktqeLaLzkceAOYg8m8QH3D2mSMw0DQKpEYXBLL86"
    "tUsoSKmcevWoCzSV4tUXiYhjHXrSHrzY1Bo7sPVtI6IPzNHVCSuCF9jzNWSNx4AjXdNZuOkkCzl0d0xzHhHryucsWd"
    "U76p5yU8mtY7zBh7828pnN2ExTyGyKyWTYEyRGuepwexVt6FnuuGTxiyhVULvreE03p"
)


def opened(text):
    return finish(packing.unpack(find_shared(text)))


def replay_code(recording):
    return finish(packing.pack_game(recording)).replay_code(recording.player)


def creation_code(*fields):
    return finish(packing.pack_creation(SentCreation(*fields)))


def code_holding(heading, moves=b""):
    return envelope.seal(zlib.compress(json.dumps(heading).encode(), wbits=-15) + moves)


def refusal(text):
    with pytest.raises(FormatError) as caught:
        opened(text)
    return str(caught.value)


@cache
def expert_game():
    return mouse_game(1, wasted_share=0.5, pace_ms=1200)


def every_mode():
    return [(g, mode) for g in GAME_IDS for mode in load_kit(g).game_type.options_type.MODES]


def test_codes_of_the_first_version_open():
    assert opened(PINNED_CREATION) == ("mines", "小明", FIELD, Proof(7, "solver"))
    sent = opened(PINNED_CHALLENGE)
    assert (sent.recording.player, sent.manner) == ("Ada", Manner.ASSISTED)
    assert finish(accept(sent)).tally == Tally(Outcome.WON, 15, 17493, Manner.ASSISTED)


@pytest.mark.parametrize(("game_id", "mode"), every_mode())
def test_a_short_game_arrives_exactly_and_gives_its_board(game_id, mode):
    game = played(game_id, turns=5, mode=mode, bot="random")
    recording = replace(game.record(), player="小明 <b>")
    assert opened(replay_code(recording)) == recording
    again = same_board(recording)
    assert (again.action_count, again.is_known_board) == (0, False)
    list(again.follow(recording))
    assert (again.score, again.literal_start()) == (game.score, game.literal_start())


def test_a_game_by_turns_arrives_without_the_tiles_that_its_bot_searched():
    game = played("chomp", turns=0, mode="turns")
    game.apply(chomp.Move(None, searched=sorted(game.dots)))
    assert [action.text for action in opened(replay_code(game.record())).actions] == ["stop"]


def test_an_action_that_could_not_be_read_back_is_not_packed():
    with pytest.raises(GridcadeError, match="file"):
        finish(pack_moves([Move(0, "1 " * 17)]))


def test_a_long_game_of_expert_fits_a_qr_code_with_every_click_and_figure():
    recording = expert_game().record()
    code = replay_code(recording)
    arrived = opened(code)
    assert len(code) < 1400
    assert len(recording.actions) > 800
    assert describe(arrived) == describe(recording)
    for sent, got in zip(recording.actions, arrived.actions, strict=True):
        assert got.text == sent.text
        assert 0 <= sent.time_ms - got.time_ms < 1000


def test_any_actions_come_back_as_they_went():
    chance = Random(1)
    for _trial in range(60):
        texts = ["".join(chance.choices("0019,>- a#", k=chance.randrange(14))) for _ in range(9)]
        moves = [Move(chance.randrange(10 ** chance.randrange(1, 10)), text) for text in texts]
        assert finish(unpack_moves(*finish(pack_moves(moves)), len(moves))) == moves


# Proofs and results


def test_a_challenge_is_worth_what_it_plays_and_not_what_it_claims():
    game = played("match3", turns=3, level=5)
    boast = replace(game.record(), outcome=Outcome.WON, score=999_999)
    tally = finish(accept(SentChallenge(boast))).tally
    assert (tally.outcome, tally.score) == (Outcome.ENDED, game.score)


def test_a_booster_shows_whatever_the_sender_says_and_proves_nothing():
    game = played("match3", turns=0, level=1)
    game.apply(Hammer(game.legal_actions()[0][0]))
    while not game.is_over:
        game.apply(game.legal_actions()[0])
    assert finish(accept(SentChallenge(game.record()))).tally.manner is Manner.ASSISTED
    assert game.won
    assert not finish(holds("match3", game.options, Proof.by_maker(game.record())))


@pytest.mark.parametrize("game_id", ["match3", "mines"])
def test_a_makers_proof_holds_after_the_link_but_not_on_another_board(game_id):
    won = expert_game() if game_id == "mines" else played("match3", level=1)
    text = text_of(won)
    game = load_kit(game_id).game_type(options_for(game_id, text), won.seed)
    list(game.follow(won.record()))
    code = creation_code(game_id, "Mine", text, Proof.by_maker(game.record()))
    claim = opened(code).claim
    assert len(code) < 540
    assert finish(holds(game_id, game.options, claim))
    other = text_of(played(game_id, 1, **({"level": 9} if game_id == "match3" else {})))
    assert not finish(holds(game_id, options_for(game_id, other), claim))


def test_a_false_claim_proves_nothing():
    hopeless = 'moves = 1\nkinds = 6\ngrid = """\n' + ". . . . .\n" * 5 + '"""\n[goals]\nred = 900'
    for claim in (Proof(1, "expert"), Proof(1, "nobody"), Proof(-1, "coach"), Proof(1, moves="?")):
        assert not finish(holds("match3", options_for("match3", hopeless), claim))
    assert finish(find_proof("match3", options_for("match3", hopeless), claim)) is None


# On the way


@pytest.mark.parametrize(
    "pass_on",
    [
        lambda code: f"Try https://a.example/#{code}. It is hard!",
        lambda code: f"来玩https://a.example/?from=timeline#{code}很难",
        lambda code: f"https://gc1-games.example/#{code}?utm_source=x&fbclid=y",
        lambda code: f"https://out.example/?to={quote(f'https://a.example/#{code}', safe='')}",
        lambda code: "\n> ".join([code[:30], code[30:70], code[70:]]),
        lambda code: "G" + code[1:].replace("-", "\\-"),
        lambda code: f"[{code}]({code})",
        lambda code: "\u200b".join(chr(ord(char) + 0xFEE0) for char in code),
    ],
)
def test_a_code_is_read_as_chat_programs_pass_it_on(pass_on):
    assert opened(pass_on(PINNED_CREATION)).text == FIELD


@pytest.mark.parametrize("code", [PINNED_CREATION, PINNED_CHALLENGE])
def test_a_link_cut_anywhere_says_so(code):
    for length in range(len(code)):
        assert "cut short" in refusal(f"https://a.example/#{code[:length]}"), length


@pytest.mark.parametrize("code", [PINNED_CREATION, PINNED_CHALLENGE])
def test_a_link_with_one_slip_anywhere_says_so(code):
    for at in range(len("gc1-"), len(code)):
        wrong = next(char for char in "0aZ7" if char not in code[at - 1 : at + 2])
        dropped_or_added = ("", wrong + code[at]) if at < len(code) - 3 else ()
        for slip in (wrong, *dropped_or_added):
            typed = f"https://a.example/#{code[:at]}{slip}{code[at + 1 :]}"
            assert "mistyped" in refusal(typed), (at, slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PINNED_CREATION.replace("gc1", "gc2"), "newer Gridcade"),
        (PINNED_CREATION.lower(), "capital and small letters"),
        (f"{PINNED_CREATION} {PINNED_CHALLENGE}", "holds 2 codes"),
        (code_holding({"kind": "hologram", "game": "mines"}), "newer Gridcade"),
        (code_holding({"kind": "replay", "game": "chess"}), "newer Gridcade"),
        (code_holding({"kind": "replay", "game": "mines", "options": {"hex": 1}}), "newer"),
        (code_holding({"kind": "replay", "game": "chomp", "options": {"mode": "x"}}), "newer"),
        (code_holding({"kind": "replay", "game": "mines", "play": {"rules_version": 9}}), "newer"),
        (code_holding({"kind": "replay", "game": "mines", "play": {"count": 10**9}}), "20000 act"),
        (code_holding({"kind": "creation", "game": "mines", "text": "." * 2_000_000}), "of 1 MB"),
        (code_holding({"kind": "creation", "game": "mines", "text": "**"}), "no safe cell"),
        ("gc1-300" + "aB" * 5766 + "300", "8000 characters"),
        ("gc1-" + "aB" * 20_000, "20000 characters"),
    ],
    ids=range(13),
)
def test_a_code_that_cannot_be_opened_says_why(text, cause):
    assert cause in refusal(text)


def test_junk_under_a_right_checksum_is_refused_or_opens():
    chance, values = Random(3), [-1, 0, 3, 10**30, "", "0", "\ud800", None, [], ["open 0,0"], {}]
    for _trial in range(300):
        play = {"count": 4, "shapes": ["open 0,0"], "last_ms": 5, "duration_ms": 5}
        heading = {"kind": chance.choice(["replay", "challenge", "creation"]), "play": play}
        heading |= {"game": "mines", "text": FIELD, "seed": 1, "name": "", "start": None}
        for _fault in range(2):
            part = chance.choice([heading, play, play])
            part[chance.choice([*part, "rate", "offset_ms"])] = chance.choice(values)
        try:
            sent = opened(code_holding(heading, chance.randbytes(chance.randrange(9))))
        except GridcadeError:
            continue
        assert isinstance(sent, packing.Sent)


def test_what_is_too_large_for_a_link_is_not_given_one():
    noise = "".join(f"# {Random(line).randbytes(40).hex()}\n" for line in range(200))
    with pytest.raises(envelope.TooLongError, match="as a file"):
        creation_code("match3", "", noise + text_of(played("match3", 0)))


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org ", "https://example.org/"),
        ("192.168.1.5:8000", "http://192.168.1.5:8000/"),
        ("HTTPS：／／a.example/games/?lang=zh#old", "https://a.example/games/?lang=zh"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert site_address(typed) == address


@pytest.mark.parametrize("typed", ["", "two words", "ftp://a.example", "javascript:x", "http://"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(OptionError, match="no web address"):
        site_address(typed)
