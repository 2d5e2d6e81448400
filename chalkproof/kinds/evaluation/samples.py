"""The labels and scores of the test samples, as a teacher types them."""

import re

from chalkproof.input.fields import Field
from chalkproof.input.numbers import plain

MOST_SAMPLES = 500
MOST_LABELS = 8
LONGEST_LABEL = 20


def label(text: str) -> str:
    """+1 and 1.0 are the label 1."""
    text = " ".join(plain(text).strip(" \n'\"").split())
    return re.sub(r"^(?:\+|(-))?(\d+)(?:\.0*)?$", r"\1\2", text)


def read_labels(field: Field, known: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Each is spelled as it first was, whatever its letter case."""
    if isinstance(field.value, str) or field.is_mapping:
        text = plain(field.text()).strip(" \n[]()")
        typed = re.split("[,;、]", text) if re.search("[,;、]", text) else text.split()
    else:
        typed = [entry.text() for entry in field.value]
    if not 0 < len(typed) <= MOST_SAMPLES:
        cause = f"there are {len(typed)} samples, and the limit is 1 to {MOST_SAMPLES}"
        raise field.refusal(cause, "List one label for each sample, such as [1, 0, 1].")
    spellings = {name.casefold(): name for name in known}
    labels = tuple(spellings.setdefault(x.casefold(), x) for x in map(label, typed))
    if not all(0 < len(x) <= LONGEST_LABEL and x.isprintable() for x in labels):
        cause = f"a label is 1 to {LONGEST_LABEL} characters on one line"
        raise field.refusal(cause, "List one label for each sample, such as [1, 0, 1].")
    if len(spellings) > MOST_LABELS:
        cause = f"there are {len(spellings)} different labels, and the limit is {MOST_LABELS}"
        raise field.refusal(cause, "If these are scores, give them as `scores`.")
    return labels
