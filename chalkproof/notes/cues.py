"""What the sentence around a formula says about it, in English and Chinese."""

import re

FORMULA = "\ufffc"
"""Stands for an earlier formula in the text that leads to this one."""

_SENTENCE_END = re.compile(
    r"[。！？]|(?<!i\.e)(?<!e\.g)(?<!s\.t)(?<!w\.r\.t)(?<!\beq)[.!?](?=\s)"
    r"|\n[ \t>]*(?:\n|[-*+•■➤✓#]+ |\d+[.)] )",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"</?[a-z]+>|[*_#>|✓■➤•]")
_CONDITION = re.compile(
    r"\b(?:let|if|iff|unless|when(?:ever)?|where|suppos\w+|assum\w+|given|provided|such that"
    r"|subject to|defin\w+|denot\w+|put|set(?:ting)?|choose|take|consider|requir\w+|satisf\w+"
    r"|solv\w+|want|seek|boundar(?:y|ies)|equations?|constraints?|conditions?|rules?|goal|task"
    r"|objective|criterion|update[sd]?|equating|to zero|call(?:ed)?)\b|\bs\.t\."
    r"|方程|边界|判别|约束|目标|满足|求解|令|设(?!计)|若(?!干)|如果|假定|定义|(?<![标笔忘])记(?![住录得])"
    r"|给定|已知|使得|使其|条件|规则|准则|任务|其中|更新|当且仅当",
    re.IGNORECASE,
)
_NO_CONDITION = re.compile(
    r"\b(?:(?:is|are|be) given (?:by|as)|by (?:the )?definition|(?:chain|product|sum|bayes'?) rule"
    r"|(?:data|training|test|the|a) set)\b|(?:根据|由|按)定义|条件概率",
    re.IGNORECASE,
)
_CONSEQUENCE = re.compile(r"\b(?:then|we (?:have|get|obtain))\b|(?<![规准法原否])则|那么", re.I)
_OPEN_WHEN = re.compile(r"(?<![相应适恰])当(?![然做作前成中])[^时]*$")
_CONDITION_AFTER = re.compile(r"[ \t]*(?:时|的(?:时候|情况|条件)|is (?:assumed|required|given)\b)")
_RESTATING = (
    r"i\.e\.?|that is|so|thus|hence|therefore|equivalently|or|in other words|it follows"
    r"|which (?:is|gives|means|becomes|yields|simplifies)|this (?:gives|becomes|simplifies)"
    r"|simplif\w+|rearrang\w+|expanding|giving|⋮|…+|\.\.\.|⇒|⇔|→"
    r"|亦即|也就是说?|即|化简|整理|展开|移项|所以|因此|于是|从而|因而|故|等价[于为]?|可得|得到?"
)
_FILLER = r"we|get|have|obtain|gives|yields|that|to|and|可以?|我们|[有为后上式可]|[\s,:;，：；、-]"
_RESTATED = re.compile(
    rf"(?:{_FILLER})*+(?:{_RESTATING})(?:{_RESTATING}|{_FILLER})*+", re.IGNORECASE
)
_JOINED = re.compile(r"[\s,，、]*(?:and|和|且|并且|以及|与)[\s,，]*", re.IGNORECASE)


def has_words(text: str) -> bool:
    return any(map(str.isalnum, _MARKUP.sub("", text)))


def leading_sentence(before: str, display: bool) -> str:
    """The last sentence. A display belongs to the one before it even if that is finished."""
    sentences = [_MARKUP.sub("", sentence).strip() for sentence in _SENTENCE_END.split(before)]
    if display:
        return next((sentence for sentence in reversed(sentences) if sentence), "")
    return sentences[-1]


def restates(sentence: str) -> bool:
    """Nothing but "so", "即" or the like stands between the previous formula and this one."""
    return bool(_RESTATED.fullmatch(sentence.rpartition(FORMULA)[2]))


def continues_a_list(gap: str) -> bool:
    return bool(_JOINED.fullmatch(gap))


def sets_a_condition(sentence: str, after: str) -> bool:
    clause = _CONSEQUENCE.split(_NO_CONDITION.sub(" ", sentence))[-1]
    return bool(
        _CONDITION.search(clause) or _OPEN_WHEN.search(clause) or _CONDITION_AFTER.match(after)
    )
