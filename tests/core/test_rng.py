from collections import Counter

from gridcade.core.rng import Rng


def test_the_stream_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next64() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_everything_drawn_from_the_stream_is_pinned():
    """Recordings and daily games depend on these, so they can never change."""
    rng, items = Rng(7), list(range(6))
    rng.shuffle(items)
    drawn = items, rng.sample(range(100), 3), rng.below(1000), Rng.for_purpose("bot", 7).below(1000)
    assert drawn == ([5, 4, 1, 3, 0, 2], [24, 47, 34], 134, 883)


def test_a_state_carries_on_where_it_was_saved():
    rng = Rng(3)
    rng.next64()
    assert Rng(rng.state).next64() == rng.copy().next64() == rng.next64()


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
