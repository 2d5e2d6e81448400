"""The words around a typed number, and numbers in words."""

import re

_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: str(n) for n, word in enumerate(_ENGLISH.split())} | {"once": "1", "twice": "2"}
_DIGITS = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_DIGIT = f"[{''.join(_DIGITS)}]"
_NUMERAL = rf"(?:{_DIGIT}?十{_DIGIT}?|{_DIGIT})"
_IN_CHINESE = re.compile(rf"(负?)(?:({_NUMERAL})分之)?({_NUMERAL})")

_HEDGE = re.compile(
    r"(?i)\b(not|no|never|than|least|most|minus|negative|half|twice)\b|n't"
    r"|不|非|没|[大小多少高低]于|至[少多]|[<>≠≤≥]"
)
_LEADS = [
    re.compile(pattern)
    for pattern in (
        r"(?i)^(?:(?:so|thus|hence|therefore|let|set)\b|所以|因此|解得|可得|[令故即得∴])[,，]?\s*",
        r"^[^\W\d][^:：=]{0,80}[:：](?!=)\s*",
        r"(?i)^[a-z][a-z\d' -]{0,80}? (?:is|are|equals)\b:?\s*",
        r"^(?:[^\W\da-z][^\Wa-z]{0,40}?)?(?:为|是|等于)[:：]?\s*",
        r"(?i)^the (?:line|plane|point|vector|matrix) |^(?:直线|超?平面|向量|矩阵) ?",
        r"^(?:[一总]?共)?(?:需要|经过|有)?(?:更新|迭代|错分)?了?\s*",
        r"(?i)^(?:~|大?约|about |approx(?:imately|\.)? )\s*",
    )
]
_TAIL = re.compile(
    r"(?i) ?[(（](?:保留.{1,3}位(?:小数|有效数字)|近似值?|四舍五入|approx\w*\.?|rounded"
    r"|(?:to )?\d ?(?:d\.?p|s\.?f)\.?|(?:to|for) [a-zω]\d?)[)）]$"
    r"|(?<=[\d\s一二两三四五六七八九十零])"
    r"(?:[次个轮步](?:更新|迭代|样本|点)?|times?|(?:iteration|update|point|step|error|sample|unit)s?)"
    r"(?: in total)?$"
)
_UNIT = re.compile(r"(?i)(?<![a-z]) ?[(（]?(?:(bits?|比特)|nats?|奈特)(?:/(?:symbol|符号))?[)）]?$")


def without_words(text: str) -> str:
    """`The mean is (4, 0)` is (4, 0). Words that deny or compare stay, and so go to a person."""
    if text.count(":") + text.count("：") > 1 and "=" not in text:
        text = re.sub("[:：]", "=", re.sub("^答案?[:：]", "", text))
    for lead in _LEADS:
        if (found := lead.match(text)) and not _HEDGE.search(found[0]):
            text = text[found.end() :]
    text = _TAIL.sub("", text.rstrip("。")).strip()
    if found := _IN_CHINESE.fullmatch(text):
        below = f"/{_numeral(found[2])}" if found[2] else ""
        return f"{'-' * len(found[1])}{_numeral(found[3])}{below}"
    return _WORDS.get(text.lower(), text)


def _numeral(text: str) -> int:
    tens, ten, units = text.rpartition("十")
    return 10 * len(ten) * _DIGITS.get(tens, 1) + _DIGITS.get(units, 0)


def in_both_units(text: str) -> tuple[str, ...]:
    """An amount of information as typed, then in the other of bits and nats. Else nothing."""
    if not (unit := _UNIT.search(text)):
        return ()
    amount = text[: unit.start()]
    return amount, f"({re.split('[=≈]', amount)[-1].strip()}){'*' if unit[1] else '/'}ln(2)"
