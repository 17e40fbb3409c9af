"""Seeded random input on every screen. For a long run: python -m tests.monkey 1000000 [SEED]"""

import sys
from collections import Counter
from random import Random

from gridcade.app.gallery import exhibits
from gridcade.ui.events import (
    Back,
    Button,
    FileOpened,
    FocusLost,
    Key,
    Pasted,
    Pointer,
    PointerPhase,
    Wheel,
)
from gridcade.ui.keymap import DEFAULT_KEYS
from gridcade.ui.platform import Viewport
from tests.driver import Driver

ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
KEYS = [
    *DEFAULT_KEYS.values(),
    *ARROWS * 3,
    "Enter",
    "Escape",
    "Tab",
    "Digit7",
    "Backspace",
    "PadA",
]
SIZES = [(360, 640), (844, 390), (1280, 800), (320, 320), (200, 900), (1500, 260), (40, 30)]
EVENTS_A_VISIT = 400


class Monkey:
    def __init__(self, seed, paints=False):
        self.random = Random(seed)
        self.driver = Driver(paints=paints)
        self.exhibits = list(exhibits().items())
        self.screens = Counter()
        self.sent = 0

    def run(self, events, events_a_visit=EVENTS_A_VISIT):
        """Start from each screen in turn, and check after each visit that home can be reached."""
        self.random.shuffle(self.exhibits)
        while self.sent < events:
            self.exhibits.append(self.exhibits.pop(0))
            self.exhibits[-1][1](self.driver.app)
            goal = self.sent + events_a_visit
            while self.sent < goal:
                self.one_frame()
            paints, self.driver.paints = self.driver.paints, False
            self.find_the_way_home()
            self.driver.paints = paints
            self.driver.app.ui.canvas.forget_platform_state()

    def one_frame(self):
        driver, random = self.driver, self.random
        if random.random() < 0.02:
            ratio, (width, height) = random.choice([1, 1, 1.25, 2]), random.choice(SIZES)
            driver.viewport = Viewport(int(width * ratio), int(height * ratio), ratio)
        elapsed_ms = random.choices([0, 16, 120, 900, 600_000], [5, 60, 25, 9, 1])[0]
        events = [event for _ in range(random.randint(0, 4)) for event in self.gesture()]
        # The screen that gets the input, so that one which its first event closes counts too.
        self.screens[driver.app.top.name] += 1
        driver.step(elapsed_ms, events)
        self.sent += len(events)

    def gesture(self):
        random, now = self.random, self.driver.now_ms
        (x, y), finger = self.place(), random.choice([None, None, 0, 1])
        button = (
            Button.LEFT if finger is not None else random.choice([*Button][1:] + [Button.LEFT] * 4)
        )
        phase, code = random.choice([*PointerPhase]), random.choice(KEYS)
        held = Button.NONE if phase is PointerPhase.MOVE else button
        ends = (
            (PointerPhase.DOWN, x, y, button),
            (PointerPhase.MOVE, x + 70, y, Button.NONE),
            (PointerPhase.UP, x + 70, y, button),
        )
        choices = (
            (
                30,
                [
                    Pointer(now, each, x, y, button, finger)
                    for each in (PointerPhase.DOWN, PointerPhase.UP)
                ],
            ),
            (10, [Pointer(now, *end, finger) for end in ends]),
            (25, [Pointer(now, phase, x, y, held, finger, random.random() < 0.1)]),
            (15, [Key(now, code, True, text=code[-1]), Key(now, code, False)]),
            (10, [Key(now, code, random.random() < 0.5, random.random() < 0.2)]),
            (4, [Wheel(now, x, y, 0, random.uniform(-9, 9), random.random() < 0.5)]),
            (1, [random.choice([FocusLost(now), Back(now)])]),
            (0.3, [Pasted(now, "{0}\x00九9"), FileOpened(now, "a.lay", b"%%%%%\n%P.G%\n%%%%%")]),
        )
        return random.choices([events for _, events in choices], [share for share, _ in choices])[0]

    def place(self):
        driver, random = self.driver, self.random
        if driver.controls and random.random() < 0.15:
            center = random.choice(list(driver.controls.values())).rect.center
            return tuple(value * driver.app.ui.canvas.scale for value in center)
        return tuple(random.uniform(-0.05, 1.05) * side for side in driver.viewport[:2])

    def find_the_way_home(self):
        driver = self.driver
        driver.viewport = Viewport(1280, 800)
        driver.send(FocusLost(driver.now_ms))
        for _ in range(30):
            driver.app.notices.withdraw_fleeting()
            driver.wait(250)
            if driver.screen == "home":
                return
            if "home" in driver.controls:
                driver.press("home")
            else:
                driver.key("Escape")
        raise AssertionError(f"stuck on {driver.screen}")


if __name__ == "__main__":
    monkey = Monkey(int(sys.argv[2]) if sys.argv[2:] else 0)
    monkey.run(int(sys.argv[1]))
    print(f"{monkey.sent} events; frames by screen: {dict(monkey.screens)}")
