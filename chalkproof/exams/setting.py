"""Making the record of an exam from its plan."""

import hashlib
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, cycle, repeat

from chalkproof import limits
from chalkproof.engine.dice import Dice
from chalkproof.errors import InputError
from chalkproof.exams import written
from chalkproof.exams.choices import Chooser
from chalkproof.exams.mark_scheme import scheme_record, usual_scheme
from chalkproof.exams.plan import Plan
from chalkproof.exams.questions import Question
from chalkproof.exams.records import Record, Solutions, Solved, problem_record
from chalkproof.exams.story import check_story
from chalkproof.exams.variants import Variant, Variants
from chalkproof.input.problems import by_language
from chalkproof.input.rosters import Student
from chalkproof.version import FORMAT


def set_exam(
    plan: Plan, papers: Sequence[Student], seed: str, solutions: Solutions, done: Callable[[], None]
) -> Record:
    """`papers` have the ids and names that the variants get."""
    pictures = _pictures(plan)
    streams = [
        _records(question, f"{seed}/{number}", plan.about["digits"], solutions)
        for number, question in enumerate(plan.questions, 1)
    ]
    variants = []
    for number, paper in enumerate(papers, 1):
        questions = [next(stream) for stream in streams]
        variants.append(
            {"id": paper.id, "name": paper.name, "number": number, "questions": questions}
        )
        done()
    return {"format": FORMAT, **plan.about, "seed": seed, "variants": variants, **pictures}


def dealing(students: Sequence[Student], papers: Sequence[Student]) -> list[Record]:
    """Named papers go round the roster in turn."""
    pairs = zip(students, cycle(papers), strict=False)
    return [
        {"id": student.id, "name": student.name, "variant": paper.id} for student, paper in pairs
    ]


def _picture_name(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16] + (
        ".png" if data.startswith(b"\x89PNG") else ".jpg"
    )


def _pictures(plan: Plan) -> Record:
    questions = (each for question in plan.questions for each in (question, *question.pool))
    found = {_picture_name(data): data for each in questions for data in each.pictures.values()}
    if sum(map(len, found.values())) > limits.PICTURES_BYTES:
        cause = f"the pictures are past the limit of {limits.PICTURES_BYTES:,} bytes in all"
        raise InputError(cause, "Save them smaller.", plan.questions[0].place.file)
    return (
        {"pictures": {name: b64encode(data).decode() for name, data in found.items()}}
        if found
        else {}
    )


def _records(question: Question, seed: str, digits: int, solutions: Solutions) -> Iterator[Record]:
    if question.pool:
        streams = [
            _records(each, f"{seed}/{i}", digits, solutions) for i, each in enumerate(question.pool)
        ]
        for turn in count():
            for i in Dice(seed, "pool", turn).shuffled(range(len(streams))):
                yield next(streams[i]) | {"pool": {"question": i + 1, "parts": question.part_count}}
    marks = question.marks
    common: Record = {"marks": int(marks) if marks.denominator == 1 else float(marks)}
    common |= {} if question.space is None else {"space": question.space}
    if question.pictures:
        common["pictures"] = {path: _picture_name(x) for path, x in question.pictures.items()}
    if question.derivation or question.written:
        for index in count():
            yield {"problem": None, "parts": [], **common, **_in_words(question, Dice(seed, index))}
    chooser = Chooser(question.choice, seed, digits) if question.choice else None
    for index, (problem, solved) in enumerate(_problems(question, seed, chooser, solutions)):
        record = {"problem": problem, "parts": [part.to_json() for part in solved.parts], **common}
        if question.story:
            check_story(question.story, solved)
            texts = {lang: own.text() for lang, own in by_language(question.story).items()}
            record["text"] = texts if question.story.is_mapping else question.story.text()
        if chooser:
            yield record | {"choice": chooser.record(solved, index)}
        else:
            scheme = question.parts.scheme if question.parts else usual_scheme
            yield record | {"scheme": scheme_record(scheme(marks, solved.parts))}


def _in_words(question: Question, dice: Dice) -> Record:
    if question.written:
        return {"written": written.dealt(question.written, dice)}
    if not question.has_error:
        return {"derive": question.derivation}
    from chalkproof.exams.proofs import plant_error

    with question.place.blamed():
        return {"derive": question.derivation, "error": plant_error(question.derivation, dice)}


def _problems(
    question: Question, seed: str, chooser: Chooser | None, solutions: Solutions
) -> Iterator[tuple[Record, Solved]]:
    accepts = chooser.accepts if chooser else lambda _: True
    variants: Iterable[Variant] = Variants(question, seed, accepts)
    if question.problem and question.problem.is_own:
        from chalkproof.exams.own_variants import own_variants

        variants = own_variants(question.problem, question.place, seed, accepts)
    elif question.problem:
        record = problem_record(question.problem)
        yield from repeat((record, solutions[record]))
    for variant in variants:
        solutions.keep(variant.record, variant.solved)
        yield variant.record, variant.solved
