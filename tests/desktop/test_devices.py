"""Keys, controllers and sound."""

from itertools import pairwise

import pygame
import pytest
from pygame.event import Event

from gridcade.core.work import finish
from gridcade.platforms.desktop.audio import Audio
from gridcade.platforms.desktop.controllers import Controllers
from gridcade.platforms.desktop.input import InputReader
from gridcade.platforms.desktop.synth import SAMPLE_RATE, synthesising
from gridcade.ui.events import Key, Unplugged
from gridcade.ui.sound import CLICK, Note, Sound, pitch


def test_a_key_is_known_by_its_place_whatever_it_types():
    reader = InputReader()
    azerty = Event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z, unicode="z", mod=0)
    first, held = (next(reader.read(azerty, 0, 1)) for _ in range(2))
    assert (first.code, first.text, first.is_repeat, held.is_repeat) == ("KeyW", "z", False, True)


def test_a_key_let_go_during_a_slow_frame_is_not_repeated(monkeypatch):
    key = {"scancode": pygame.KSCAN_A, "key": pygame.K_a, "unicode": "a", "mod": 0}
    down, up, reader = Event(pygame.KEYDOWN, key), Event(pygame.KEYUP, key), InputReader()
    typed = []
    for events in ([down], [down], [down, down, down, up, down, up]):
        monkeypatch.setattr(pygame.event, "get", events.copy)
        typed.append("".join(key.text for each in reader.poll() for key in reader.read(each, 0, 1)))
    assert typed == ["a", "a", "a"]


def test_text_comes_once_whether_a_key_or_an_input_method_made_it(monkeypatch):
    guessed = Event(pygame.KEYDOWN, scancode=pygame.KSCAN_MINUS, key=45, unicode="-", mod=0)
    events = [guessed, *(Event(pygame.TEXTINPUT, text=text) for text in ("_", "迷宫"))]
    monkeypatch.setattr(pygame.event, "get", events.copy)
    reader = InputReader()
    texts = [ours.text for each in reader.poll() for ours in reader.read(each, 0, 1)]
    assert texts == ["_", "迷宫"]


def test_a_controllers_stick_presses_and_releases_without_chatter():
    pads, values = Controllers(), (12_000, 25_000, 15_000, 19_000, -30_000, 0)
    events = [Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value) for value in values]
    events.append(Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A))
    keys = [(key.code, key.is_down) for event in events for key in pads.read(event, 0)]
    assert keys == [
        ("PadRight", True),
        ("PadRight", False),
        ("PadLeft", True),
        ("PadLeft", False),
        ("PadA", True),
    ]


def test_two_controllers_are_told_apart_and_one_that_goes_is_reported():
    pads = Controllers()
    tilts = [(4, 25_000), (7, 25_000), (4, 0)]
    events = [Event(pygame.CONTROLLERAXISMOTION, instance_id=n, axis=0, value=v) for n, v in tilts]
    events.append(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=7))
    assert [ours for event in events for ours in pads.read(event, 0)] == [
        Key(0, "PadRight", True, pad=4),
        Key(0, "PadRight", True, pad=7),
        Key(0, "PadRight", False, pad=4),
        Unplugged(0, 7),
    ]


def test_a_note_has_its_pitch_and_length_and_starts_and_ends_in_silence():
    samples = finish(synthesising(Sound("a", (Note(0, 1000, pitch("A4"), 0.5, is_held=True),))))
    assert len(samples) == SAMPLE_RATE + 1
    assert sum(a < 0 <= b for a, b in pairwise(samples)) == pytest.approx(440, abs=1)
    assert (samples[0], samples[-1], max(samples)) == (0, 0, pytest.approx(16_383, abs=20))


def test_notes_too_loud_together_are_turned_down_not_clipped():
    samples = finish(synthesising(Sound("loud", (Note(0, 50, 440, 0.9),) * 3)))
    assert sum(abs(level) >= 32_767 for level in samples) == 1


def test_music_plays_on_until_the_next_is_ready_and_a_new_pace_keeps_the_place(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    now_ms = 0
    monkeypatch.setattr("gridcade.platforms.desktop.audio._now_ms", lambda: now_ms)
    slow, fast = (
        Sound(f"tune-{ms}", (Note(0, ms // 2, 440), Note(ms - 1, 1, 1, 0)), "tune")
        for ms in (800, 400)
    )
    audio = Audio()
    for music in (slow, fast):
        audio.play([], {music: 1})
        assert pygame.mixer.Channel(0).get_busy() is (music is fast)
        while audio.work():
            pass
        now_ms += 400
    # Half of the tune had gone by, and its second half is silent.
    levels = pygame.mixer.Channel(1).get_sound().get_raw()
    assert not any(levels[: len(levels) // 2 - 4])
    assert any(levels[len(levels) // 2 :])
    pygame.mixer.quit()


@pytest.mark.parametrize(("driver", "is_heard"), [("dummy", True), ("no-such-device", False)])
def test_sound_plays_if_there_is_a_device_and_is_skipped_if_not(monkeypatch, driver, is_heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    audio = Audio()
    audio.play([(CLICK, 1)], {CLICK: 0.5})
    for _ in range(500 * is_heard):
        audio.work(5)
        if pygame.mixer.get_busy():
            break
        pygame.time.wait(10)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) is is_heard
    pygame.mixer.quit()
