"""Drafts written as rows, and what checking them finds."""

from gridcade.core.draft import Mark


def reports(draft):
    return [report for report in draft.check() if report]


def first_report(draft):
    """That of the faults, before any bot has played."""
    return next(report for report in draft.check() if report)


def said(report):
    offered = [report.offer.sentence] if report.offer else []
    return " ".join(map(str, [*(finding.sentence for finding in report.findings), *offered]))


def marked(report, mark=Mark.FAULT):
    return {tuple(cell) for each in report.findings if each.mark is mark for cell in each.cells}


def drawn(draft):
    return ["".join(row) for row in draft.rows]
