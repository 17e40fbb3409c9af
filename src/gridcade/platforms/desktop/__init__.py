"""The desktop, on pygame-ce. It also draws with no display."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
