"""What the simpler rules decide at a query, and which term of the score changes the outcome."""

from chalkproof.engine.sentences import say
from chalkproof.engine.specs import Sentence
from chalkproof.engine.work import Step
from chalkproof.kinds.common import prototypes
from chalkproof.writing.course import course
from chalkproof.writing.sheet import Sheet
from reports.document import Math

_RULES = {
    "by_med": ("med.short", "d_E^2"),
    "by_micd": ("micd.short", "d_M^2"),
    "by_likelihood": ("gaussian.likelihood", r"d_M^2 + \ln(\det \Sigma)"),
    "decision": ("gaussian.short", r"d_M^2 + \ln(\det \Sigma) - 2 \ln P"),
}
_GREATEST = {
    "by_med": "-d_E^2",
    "by_micd": "-d_M^2",
    "by_likelihood": r"\ln p(\mathbf{x} \mid \class)",
    "decision": r"\ln p(\mathbf{x} \mid \class) + \ln P(\class)",
}


def _objective(rule: str) -> Math:
    is_greatest = course().has("score greatest")
    return Math(course().lettered(_GREATEST[rule]) if is_greatest else _RULES[rule][1])


def show_rules(step: Step, sheet: Sheet) -> None:
    query, words = step.scope, sheet.words
    differs = {"spread": len(set(query["determinant"])) > 1, "prior": len(set(query["prior"])) > 1}
    sheet.table(
        (words(f"gaussian.column-{column}") for column in ("rule", "cost", "class")),
        (
            (words(name), _objective(rule), sheet.verdict(query[rule]))
            for rule, (name, _) in _RULES.items()
            if differs["prior"] or rule != "by_likelihood"
        ),
    )
    why = "gaussian.bias" if differs["spread"] else "gaussian.even"
    sentences = [words(why)] * sheet.first_time(why)
    stages = {"spread": ("by_micd", "by_likelihood"), "prior": ("by_likelihood", "decision")}
    for cause in filter(differs.get, stages):
        before, after = map(query, stages[cause])
        effect = "keeps" if before == after else "tie" if before[1:] or after[1:] else "moves"
        sentences.append(words(f"gaussian.{cause}-{effect}", before=before[0], after=after[0]))
    if sentences:
        sheet.paragraph(*sentences)


def conclude(step: Step, sheet: Sheet) -> None:
    """With losses, the box has the decisions of least risk too."""
    queries = step.scope.each("q in queries") if step.scope["has_loss"] else ()
    prototypes.conclude(step, sheet, *(say(Sentence("gaussian.acted"), q, sheet) for q in queries))
