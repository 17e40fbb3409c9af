"""A game's results as a CSV file."""

from gridcade.core.spreadsheet import write_csv
from gridcade.core.work import MeasuredWork
from gridcade.player.records import Records
from gridcade.player.result import Result


def results_as_csv(records: Records) -> MeasuredWork[bytes]:
    """Oldest first."""
    rows: list[dict[str, object]] = []
    columns: dict[str, None] = {}
    for results, share in records.pages():
        for result in results:
            rows.append(_row(records, result))
            columns |= dict.fromkeys(rows[-1])
        yield share * 0.8
    return (yield from write_csv(columns, rows, share_done=0.8))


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
