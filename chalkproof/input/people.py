"""The lines of a list of students that are no student: totals, signatures and dates."""

import re
from collections.abc import Iterable, Sequence

from chalkproof.input.rows import Row
from chalkproof.input.tables import Table, heading

_TOTAL = re.compile(
    r"(合计|总计|小计|总分|总人数|人数|共计?|(班级)?平均(分|值|成绩)?|均分|最[高低]分|标准差|及格率|得分率"
    r"|(grand |sub ?|class )?(totals?|average)|count)"
    r"( ?\(.*\))?[\s:\d.人名]*(students|marks|points)?[\s:\d]*"
)
_STATISTIC = re.compile(r"sum|mean|avg|median|(max|min)(imum)?|highest|lowest|sd|std ?dev|stdev")
_SIGNATURE = re.compile(
    r".*(签[名字章]|盖章|\bsignatures?\b).*|(任课|授课|监考)(教师|老师).*"
    r"|(signed|printed|prepared|approved|generated|exported) (by|on|at)\b.*"
    r"|signed|date|日期|[\d ]*年[\d ]*月[\d ]*日|page \d+.*|第 ?\d+ ?页.*"
)
_CAPTION = re.compile(r"[^\d:]+:( .*)?|[^\d:]*[\u4e00-\u9fff] ?:.*")
"""Words and their colon, as in `Examiner: ____` or 制表人：甲."""
_DATE = re.compile(r"\d{4}[-/.年]\d\d?[-/.月]\d.*|\d\d?[-/.]\d\d?[-/.]\d{4}.*")
_LONGEST_TOTAL = 4


def student_rows(table: Table, ids: int, known: Iterable[str] = ()) -> list[Row]:
    """A late student may stand below the signature, so each row is judged alone."""
    sure, is_closed = set(map(heading, known)), False
    rows: list[Row] = []
    for row in table.rows:
        student = heading(row.cells[ids])
        first, *rest = (heading(cell) or cell for cell in row.cells if cell)
        is_beside_id = student not in ("", first) and _holds_value(student)
        if student in sure:
            rows.append(row)
        elif student == heading(table.header.cells[ids]) and _repeats(row, table.header):
            continue
        elif _TOTAL.fullmatch(first) or _TOTAL.fullmatch(student):
            is_closed = True
            rows += [row] if is_beside_id and len(student) > _LONGEST_TOTAL else []
        elif _STATISTIC.fullmatch(first) and student in ("", first):
            # Max and Min are names too.
            rows += [] if is_closed or sure or not student else [row]
        elif is_beside_id or not _is_remark(first, rest, rows[0].cells[ids] if rows else None):
            rows.append(row)
    return rows


def _repeats(row: Row, header: Row) -> bool:
    """A printed list has its header again on each page."""
    return all(cell in ("", title) for cell, title in zip(row.cells, header.cells, strict=True))


def _holds_value(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell)) and not (
        _DATE.fullmatch(cell) or _CAPTION.fullmatch(cell)
    )


def _is_remark(first: str, rest: Sequence[str], first_id: str | None) -> bool:
    """A student may be called `Group A: 2`, but then has answers, or the first one is called so."""
    if first.endswith(":"):
        return True
    may_be_caption = first_id is not None and ":" not in heading(first_id)
    is_worded_so = _SIGNATURE.fullmatch(first) or (may_be_caption and _CAPTION.fullmatch(first))
    return bool(is_worded_so) and not any(map(_holds_value, rest))
