"""A game's results as a CSV file."""

import csv
import io

from gridcade.core.work import MeasuredWork
from gridcade.player.records import Records
from gridcade.player.result import Result

_FORMULA_STARTS = ("=", "+", "-", "@")


def results_as_csv(records: Records) -> MeasuredWork[bytes]:
    """Oldest first. The byte order mark tells Excel that it is UTF-8."""
    rows: list[dict[str, object]] = []
    columns: dict[str, None] = {}
    for results, share in records.pages():
        for result in results:
            rows.append(_row(records, result))
            columns |= dict.fromkeys(rows[-1])
        yield share * 0.8
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(_as_text, columns))
    for number, row in enumerate(rows):
        writer.writerow(_as_text(row.get(column, "")) for column in columns)
        if number % 200 == 0:
            yield 0.8 + 0.2 * number / len(rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _row(records: Records, result: Result) -> dict[str, object]:
    review = records.review(result.id)
    own: dict[str, object] = {
        "finished": f"{result.finished_at:%Y-%m-%d %H:%M:%S}",
        "mode": result.mode,
        "preset": result.preset,
        "outcome": result.outcome.value,
        "score": result.score,
        "time_s": result.time_ms / 1000,
        "assisted": int(result.is_assisted),
        "autoplayed": int(result.is_autoplayed),
        "daily": result.daily,
        "accuracy": review.accuracy if review else "",
    }
    return own | {name: value for name, value in result.figures.items() if name not in own}


def _as_text(value: object) -> object:
    """An imported result may hold any text, and a spreadsheet would run some as a formula."""
    is_risky = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_risky else value
