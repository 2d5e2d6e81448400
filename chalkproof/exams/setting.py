"""Making the record of an exam from its plan."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, repeat

from chalkproof.engine.dice import Dice
from chalkproof.exams.choices import Chooser
from chalkproof.exams.mark_scheme import scheme_record, usual_scheme
from chalkproof.exams.own_variants import own_variants
from chalkproof.exams.plan import Plan, Question
from chalkproof.exams.records import Record, Solutions, Solved, problem_record
from chalkproof.exams.variants import Variant, Variants
from chalkproof.input.rosters import Student
from chalkproof.version import FORMAT


def set_exam(
    plan: Plan,
    students: Sequence[Student],
    seed: str,
    solutions: Solutions,
    done: Callable[[], None],
) -> Record:
    streams = [
        _records(question, f"{seed}/{number}", plan.digits, solutions)
        for number, question in enumerate(plan.questions, 1)
    ]
    variants = []
    for number, student in enumerate(students, 1):
        questions = [next(stream) for stream in streams]
        variants.append(
            {"id": student.id, "name": student.name, "number": number, "questions": questions}
        )
        done()
    about = {
        "title": plan.title,
        "instructions": plan.instructions,
        "lang": plan.lang,
        "digits": plan.digits,
    }
    return {"format": FORMAT, **about, "seed": seed, "variants": variants}


def _records(question: Question, seed: str, digits: int, solutions: Solutions) -> Iterator[Record]:
    marks = question.marks
    common: Record = {"marks": int(marks) if marks.denominator == 1 else float(marks)}
    common |= {} if question.space is None else {"space": question.space}
    if question.derivation:
        for index in count():
            yield {"problem": None, "parts": [], **common, **_derivation(question, seed, index)}
    is_choice = question.choice and question.choice.as_flag() is not False
    chooser = Chooser(question.choice, seed, digits) if question.choice and is_choice else None
    for index, (problem, solved) in enumerate(_problems(question, seed, chooser, solutions)):
        record = {"problem": problem, "parts": [part.to_json() for part in solved.parts], **common}
        if chooser:
            yield record | {"choice": chooser.record(solved, index)}
        else:
            yield record | {"scheme": scheme_record(usual_scheme(marks, solved.parts))}


def _derivation(question: Question, seed: str, index: int) -> Record:
    from chalkproof.exams.proofs import plant_error

    if not question.has_error:
        return {"derive": question.derivation}
    with question.place.blamed():
        return {
            "derive": question.derivation,
            "error": plant_error(question.derivation, Dice(seed, index)),
        }


def _problems(
    question: Question, seed: str, chooser: Chooser | None, solutions: Solutions
) -> Iterator[tuple[Record, Solved]]:
    accepts = chooser.accepts if chooser else lambda _: True
    variants: Iterable[Variant] = Variants(question, seed, accepts)
    if question.problem and question.problem.is_own:
        variants = own_variants(question.problem, question.place, seed, accepts)
    elif question.problem:
        record = problem_record(question.problem)
        yield from repeat((record, solutions[record]))
    for variant in variants:
        solutions.keep(variant.record, variant.solved)
        yield variant.record, variant.solved
