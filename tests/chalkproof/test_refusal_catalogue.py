"""Every refusal has its Chinese. `python tests/support/refusal_sentences.py` lists the gaps."""

from collections import Counter

import refusal_sentences

from chalkproof.refusals import SLOT


def test_every_refusal_has_an_entry():
    assert "nothing is asked" in refusal_sentences.sentences()
    assert refusal_sentences.missing() == {}


def test_every_entry_is_used():
    assert refusal_sentences.unused() == {}


def test_no_sentence_is_in_two_files():
    counts = Counter(english for file in refusal_sentences.files().values() for english in file)
    assert [english for english, count in counts.items() if count > 1] == []


def test_every_entry_is_chinese_and_fills_only_slots_that_exist():
    for name, file in refusal_sentences.files().items():
        for english, chinese in file.items():
            slots = {int(number) for number, _ in SLOT.findall(chinese)}
            assert slots <= set(range(english.count("{}"))), (name, english)
            assert "{}" not in chinese, (name, english)
            assert not chinese.isascii() or not refusal_sentences.is_english(english), (
                name,
                english,
            )
