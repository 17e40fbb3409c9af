"""Plays what a frame asks for, or nothing if there is no audio device."""

import time
from array import array
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame

from gridcade.core.work import THINKING_MS, Job
from gridcade.platforms.desktop.synth import SAMPLE_RATE, synthesising
from gridcade.ui.sound import Sound

_CHANNELS = 24
_LOOP_CHANNELS = 6
_FADE_MS = 60
_MUSIC_FADE_MS = 400


class _Loop(NamedTuple):
    channel: pygame.mixer.Channel
    #: When it was at its beginning, or would have been.
    began_ms: float


class Audio:
    """A sound is synthesised on first use, in the time between frames, and starts when ready."""

    def __init__(self) -> None:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            self._is_available = False
        else:
            self._is_available = True
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(_LOOP_CHANNELS)
        self._jobs: dict[Sound, Job[array[int]]] = {}
        self._samples: dict[Sound, pygame.mixer.Sound] = {}
        self._waiting: list[tuple[Sound, float]] = []
        self._wanted_loops: Mapping[Sound, float] = {}
        self._loops: dict[Sound, _Loop] = {}

    def play(self, sounds: Iterable[tuple[Sound, float]], loops: Mapping[Sound, float]) -> None:
        if self._is_available:
            self._waiting += sounds
            self._wanted_loops = loops
            wanted = [sound for sound, _volume in self._waiting] + list(loops)
            self._jobs = {
                sound: self._jobs.get(sound) or Job(synthesising(sound))
                for sound in sorted(wanted, key=lambda sound: sound.tune)
                if sound not in self._samples
            }
            # A computer that has no time between frames must still be heard.
            self.work(THINKING_MS if self._waiting else 0)
            self._start_ready()

    def work(self, budget_ms: float = 0) -> bool:
        """Synthesise for a moment, effects before music. False if there was nothing to do."""
        if not self._jobs:
            return False
        sound, job = next(iter(self._jobs.items()))
        if job.run(_now_ms, budget_ms):
            del self._jobs[sound]
            if sound.tune:  # Each takes over 4 MB, so only the latest is kept.
                self._samples = {old: kept for old, kept in self._samples.items() if not old.tune}
            self._samples[sound] = pygame.mixer.Sound(buffer=job.answer)
            self._start_ready()
        return True

    def _start_ready(self) -> None:
        waiting, self._waiting = self._waiting, []
        for sound, volume in waiting:
            if sample := self._samples.get(sound):
                sample.set_volume(volume)
                sample.play()
            else:
                self._waiting.append((sound, volume))
        for sound, volume in self._wanted_loops.items():
            if sound in self._samples and sound not in self._loops:
                self._start_loop(sound)
            if sound in self._loops:
                self._loops[sound].channel.set_volume(volume)
        is_music_coming = any(sound.tune for sound in self._jobs)
        for sound in self._loops.keys() - self._wanted_loops.keys():
            if not (sound.tune and is_music_coming):
                self._loops.pop(sound).channel.fadeout(_MUSIC_FADE_MS if sound.tune else _FADE_MS)

    def _start_loop(self, sound: Sound) -> None:
        channels = map(pygame.mixer.Channel, range(_LOOP_CHANNELS))
        if not (channel := next((each for each in channels if not each.get_busy()), None)):
            return
        sample, began_ms = self._samples[sound], _now_ms()
        for other, loop in self._loops.items():
            if sound.tune and other.tune == sound.tune:
                share = (_now_ms() - loop.began_ms) / other.length_ms % 1
                sample, began_ms = _rotated(sample, share), began_ms - share * sound.length_ms
                loop.channel.fadeout(_FADE_MS)
                break
        sample.set_volume(1)
        channel.play(sample, loops=-1)
        self._loops[sound] = _Loop(channel, began_ms)


def _rotated(sample: pygame.mixer.Sound, share: float) -> pygame.mixer.Sound:
    """SDL can only start a loop at its beginning."""
    levels = memoryview(sample.get_raw()).cast("h")
    split = int(len(levels) * share)
    return pygame.mixer.Sound(buffer=b"".join((levels[split:], levels[:split])))


def _now_ms() -> float:
    return time.perf_counter() * 1000
