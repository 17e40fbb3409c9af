"""A text as a QR code."""

import re
from typing import NamedTuple, Self

from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.theme import BLACK, RADIUS, WHITE

#: For `Platform.has_library`.
LIBRARY = "segno"

_MARGIN_MODULES = 4
_MOST_SHRINK = 0.8


class QrCode(NamedTuple):
    picture: Picture
    modules: int

    @classmethod
    def of(cls, text: str) -> Self:
        import segno

        # Choosing the best mask takes eight times as long, and packed data has no pattern to hide.
        rows = segno.make_qr(text, mask=2).matrix
        path = "".join(
            f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
            for y, row in enumerate(rows)
            for run in re.finditer(b"\1+", row)
        )
        shapes = f'<path d="{path}" fill="{BLACK}"/>'
        return cls(Picture.of_shapes(len(rows), len(rows), shapes), len(rows))

    def draw(self, ui: Ui, rect: Rect) -> None:
        """Black on white in any theme, and in whole pixels unless that makes it much smaller."""
        paper = rect.fit(1)
        exact = paper.width / (self.modules + 2 * _MARGIN_MODULES)
        whole = ui.canvas.snap(exact)
        module = whole if whole >= _MOST_SHRINK * exact else exact
        ui.canvas.box(paper, WHITE, min(RADIUS, _MARGIN_MODULES * module))
        ui.canvas.picture(self.picture, paper.centered(module * self.modules))
