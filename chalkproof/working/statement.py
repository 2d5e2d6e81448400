"""The data of a problem, as a question states them."""

from chalkproof.working.sheet import LONGEST_TABLE, MU, SIGMA, Sheet
from derive.data import Group
from derive.linear import Matrix
from reports.document import Text


def show_data(sheet: Sheet) -> None:
    data = sheet.data
    for group in data.classes:
        _show_class(group, sheet)
    if data.points:
        sheet.say("statement.points", points=_listed(data.points, sheet))
    if data.covariance:
        sheet.say("statement.shared" if data.classes else "statement.covariance")
        sheet.chain(SIGMA, sheet.tex(data.covariance))
    if data.matrix:
        sheet.say("statement.matrix")
        sheet.chain("A", sheet.tex(data.matrix))
    if data.queries:
        queries = sheet.words.listing(map(sheet.query, range(len(data.queries))))
        sheet.say("statement.queries" if data.queries[1:] else "statement.query", queries=queries)


def _show_class(group: Group, sheet: Sheet) -> None:
    words, name = sheet.words, group.name
    if group.mean:
        mean = sheet.stated(sheet.of(MU, name), sheet.tex.point(group.mean))
        facts = [words("statement.mean", mean=mean)]
    else:
        facts = [_listed(group.points, sheet)]
    if group.prior is not None:
        prior = sheet.stated(sheet.of("P", name), sheet.tex(group.prior))
        facts.append(words("statement.prior", prior=prior))
    has_own = group.covariance and group.covariance is not sheet.data.covariance
    key = "statement.class-and-covariance" if has_own else "statement.class"
    # Formulas number a class whose name is no subscript, so the reader must be told which it is.
    title: Text = (name,)
    if sheet.subscripts[name] not in (name, name[1:]):
        title = words("statement.numbered", name=name, symbol=sheet.math(sheet.of("C", name)))
    sheet.say(key, name=title, facts=words.joined(facts, "common.semicolon"))
    if has_own:
        sheet.chain(sheet.of(SIGMA, name), sheet.tex(group.covariance))


def _listed(points: Matrix, sheet: Sheet) -> Text:
    shown = sheet.words.joined(map(sheet.point, points[: 2 * LONGEST_TABLE]), "common.comma")
    if len(points) <= 2 * LONGEST_TABLE:
        return shown
    return sheet.words("statement.more", points=shown, count=len(points))
