"""The shelf: proofs and bests follow the text, and no window or import loses an edit."""

import pytest

from gridcade.core.work import finish
from gridcade.games.proofs import Proof
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.clock import Clock
from gridcade.player.shelf import Shelf
from gridcade.player.store import MemoryStore

BOT = Proof(3, "solver")


@pytest.fixture
def store():
    return MemoryStore()


def shelf_of(store):
    return Shelf(store, Clock())


def texts(store):
    return sorted(each.text for each in shelf_of(store).all())


def send(source, target):
    return finish(import_backup(target, finish(export_backup(source))))


def test_a_faulty_draft_is_kept_as_it_is_and_its_name_as_plain_text(store):
    made = shelf_of(store).add("chomp", "a\n\x1b[31mb\u202e" + "x" * 99, "#?\n\n")
    assert shelf_of(store).get(made.id).text == "#?\n\n"
    assert made.name == "a[31mb" + "x" * 34


def test_an_edit_hides_proof_and_best_and_its_undo_brings_them_back(store):
    shelf = shelf_of(store)
    made = shelf.prove(shelf.add("mines", "A", "*."), BOT)
    for mark in (900, 700, 800):
        shelf.note_win(made, mark, is_lower_better=True)
    renamed = shelf.update(made, name="B")
    assert (renamed.proof, renamed.best) == (BOT, 700)
    edited = shelf.update(renamed, text="*..")
    assert (edited.proof, edited.best) == (None, None)
    assert shelf.update(edited, text="*.").proof == BOT


def test_a_proof_of_an_earlier_text_proves_nothing(store):
    shelf = shelf_of(store)
    made = shelf.add("mines", "A", "*.")
    shelf.update(made, text="*..")
    shelf.prove(made, BOT)
    assert shelf.get(made.id).proof is None


def test_two_windows_that_edit_one_creation_keep_both_versions(store):
    one, other = shelf_of(store), shelf_of(store)
    made = one.add("mines", "A", "*.")
    one.update(made, text="*..")
    assert other.update(made, name="B").text == "*.."
    other.update(made, text="*...")
    assert texts(store) == ["*..", "*..."]


def test_what_is_received_twice_is_kept_once_and_unproven(store):
    shelf = shelf_of(store)
    first, second = (shelf.receive("mines", name, "*.", BOT) for name in "AB")
    assert shelf.all() == [first] == [second]
    assert (first.proof, first.claim, first.is_unchecked) == (None, BOT, True)


def test_an_import_takes_later_edits_and_passes_over_earlier_ones(store):
    shelf, phone, old = shelf_of(store), MemoryStore(), MemoryStore()
    made = shelf.add("mines", "A", "*.")
    assert send(store, phone).creations == send(store, old).creations == 1
    shelf.update(made, text="*..")
    send(store, phone)
    assert send(old, phone).changes == 0
    assert texts(phone) == ["*.."]


def test_an_import_keeps_both_of_two_edits_once(store):
    phone = MemoryStore()
    made = shelf_of(store).add("mines", "A", "*.")
    send(store, phone)
    shelf_of(store).update(made, text="*..")
    shelf_of(phone).update(made, text="*...")
    assert [send(store, phone).changes for _ in range(2)] == [1, 0]
    assert texts(phone) == ["*..", "*..."]


def test_an_import_joins_proofs_and_keeps_the_better_best(store):
    phone = MemoryStore()
    made = shelf_of(store).add("match3", "A", "grid")
    send(store, phone)
    shelf_of(store).note_win(shelf_of(store).prove(made, BOT), 500, is_lower_better=False)
    shelf_of(phone).note_win(made, 800, is_lower_better=False)
    assert [send(store, phone).changes for _ in range(2)] == [1, 0]
    merged = shelf_of(phone).get(made.id)
    assert (merged.proof, merged.best) == (BOT, 800)
