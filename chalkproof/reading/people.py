"""The lines of a list of students that are no student: totals, signatures and dates."""

import re

from chalkproof.reading.tables import Row, Table, heading

_TOTAL = re.compile(
    r"(合计|总计|小计|总分|总人数|人数|共计?|(班级)?平均(分|值|成绩)?|均分|最[高低]分|标准差|及格率|得分率"
    r"|(grand |sub ?|class )?(totals?|average)|count|points possible)"
    r"( ?\(.*\))?[\s:\d.人名]*(students|marks|points)?[\s:\d]*"
)
_STATISTIC = re.compile(r"sum|mean|avg|median|(max|min)(imum)?|highest|lowest|sd|std ?dev|stdev")
_SIGNATURE = re.compile(
    r".*(签[名字章]|盖章|\bsignatures?\b).*|(任课|授课|监考)(教师|老师).*"
    r"|(signed|printed|prepared|approved|generated|exported) (by|on|at)\b.*"
    r"|signed|date|日期|[\d ]*年[\d ]*月[\d ]*日|page \d+.*|第 ?\d+ ?页.*"
    # A caption and its colon, as in `Examiner: ____` or 制表人：甲.
    r"|[^\d:]+:( .*)?|[^\d:]*[\u4e00-\u9fff] ?:.*"
)
NUMBERED_ID = re.compile(r"[A-Za-z]*[0-9][A-Za-z0-9]*")


def student_rows(table: Table, ids: int, known: frozenset[str] = frozenset()) -> list[Row]:
    """A late student may stand below the signature, so each row is judged alone."""
    rows, is_closed = [], False
    for row in table.rows:
        student = row.cells[ids]
        first = heading(next(filter(None, row.cells)))
        # Max and Min are names too.
        is_statistic = (is_closed or known or not student) and _STATISTIC.fullmatch(first)
        is_remark = is_statistic or _SIGNATURE.fullmatch(first)
        is_total = _TOTAL.fullmatch(first) or _TOTAL.fullmatch(heading(student))
        is_closing = is_total or (is_remark and _lacks_student(row, ids))
        if student in known or not (is_closing or student == table.header.cells[ids]):
            rows.append(row)
        elif rows and is_closing:
            is_closed = True
    return rows


def _lacks_student(row: Row, ids: int) -> bool:
    """Whether the remark that opens the row stands in place of an id, not beside one."""
    first, student = next(filter(None, row.cells)), row.cells[ids]
    if first == student or not student:
        return True
    return not NUMBERED_ID.fullmatch(student) and not _STATISTIC.fullmatch(heading(first))
