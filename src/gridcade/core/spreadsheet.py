"""CSV files that a spreadsheet opens as they were meant."""

import csv
import io
from collections.abc import Collection, Mapping, Sequence

from gridcade.core.work import MeasuredWork, finish

Row = Mapping[str, object]

_FORMULA_STARTS = ("=", "+", "-", "@")
_ROWS_A_SLICE = 200


def csv_bytes(rows: Sequence[Row]) -> bytes:
    """With a column for each key of any row."""
    return finish(write_csv(dict.fromkeys(key for row in rows for key in row), rows))


def write_csv(
    columns: Collection[str], rows: Sequence[Row], share_done: float = 0
) -> MeasuredWork[bytes]:
    """The byte order mark tells Excel that it is UTF-8. Progress counts on from `share_done`."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(_as_text, columns))
    for number, row in enumerate(rows):
        writer.writerow(_as_text(row.get(column, "")) for column in columns)
        if number % _ROWS_A_SLICE == 0:
            yield share_done + (1 - share_done) * number / len(rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(value: object) -> object:
    """A result or a bot's name may be any text, and a spreadsheet would run some as a formula."""
    is_risky = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_risky else value
