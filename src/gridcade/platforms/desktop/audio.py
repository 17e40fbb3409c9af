"""Plays what a frame asks for, or nothing if there is no audio device."""

import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from gridcade.platforms.desktop.synth import SAMPLE_RATE, synthesise
from gridcade.ui.sound import Sound

_CHANNELS = 24
_LOOP_CHANNELS = 4
_FADE_MS = 60


class Audio:
    """Sounds are synthesised on first use, away from the frame, and start when they are ready."""

    def __init__(self) -> None:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            self._is_available = False
        else:
            self._is_available = True
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(_LOOP_CHANNELS)
        # By default a busy thread keeps the frame waiting for 5 ms at a time.
        sys.setswitchinterval(0.001)
        self._synthesiser = ThreadPoolExecutor(max_workers=2)
        self._samples: dict[Sound, Future[pygame.mixer.Sound]] = {}
        self._waiting: list[tuple[Sound, float]] = []
        self._wanted_loops: Mapping[Sound, float] = {}
        self._loops: dict[Sound, int] = {}
        self._is_settled = True

    def play(self, sounds: Iterable[tuple[Sound, float]], loops: Mapping[Sound, float]) -> None:
        if self._is_available:
            self._waiting += sounds
            self._wanted_loops, self._is_settled = loops, False
            self.start_ready()

    def start_ready(self) -> None:
        if self._is_settled:
            return
        waiting, self._waiting = self._waiting, []
        for sound, volume in waiting:
            if sample := self._sample(sound):
                sample.set_volume(volume)
                sample.play()
            else:
                self._waiting.append((sound, volume))
        for sound in self._loops.keys() - self._wanted_loops.keys():
            pygame.mixer.Channel(self._loops.pop(sound)).fadeout(_FADE_MS)
        for sound, volume in self._wanted_loops.items():
            if sample := self._sample(sound):
                sample.set_volume(volume)
                self._keep_looping(sound, sample)
        self._is_settled = not self._waiting and self._loops.keys() == self._wanted_loops.keys()

    def close(self) -> None:
        self._synthesiser.shutdown(cancel_futures=True)

    def _keep_looping(self, sound: Sound, sample: pygame.mixer.Sound) -> None:
        if sound in self._loops:
            return
        free = (n for n in range(_LOOP_CHANNELS) if not pygame.mixer.Channel(n).get_busy())
        if (number := next(free, None)) is not None:
            self._loops[sound] = number
            pygame.mixer.Channel(number).play(sample, loops=-1)

    def _sample(self, sound: Sound) -> pygame.mixer.Sound | None:
        if sound not in self._samples:
            self._samples[sound] = self._synthesiser.submit(
                lambda: pygame.mixer.Sound(buffer=synthesise(sound))
            )
        future = self._samples[sound]
        return future.result() if future.done() else None
