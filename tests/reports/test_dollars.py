import pytest

from reports.document import Math, Paragraph, Strong
from reports.from_markdown import read_markdown


def marked(parts):
    return "".join(
        f"<{part.latex}>"
        if isinstance(part, Math)
        else f"**{marked(part.text)}**"
        if isinstance(part, Strong)
        else part
        for part in parts
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("A miss costs $5; find $x$.", "A miss costs $5; find <x>."),
        ("Find $x$ if a miss costs $5.", "Find <x> if a miss costs $5."),
        ("$5 or $10", "$5 or $10"),
        ("$5-$10, US$5/US$6", "$5-$10, US$5/US$6"),
        (r"$1,000, $.50 and $\lambda$, $2x$", r"$1,000, $.50 and <\lambda>, <2x>"),
        ("It costs $5, $x$ times", "It costs $5, <x> times"),
        ("It costs $5 if $-x > 0$", "It costs $5 if <-x > 0>"),
        ("It costs $5 ($c_1$)", "It costs $5 (<c_1>)"),
        ("**$5** for **$x$**", "**$5** for **<x>**"),
        ("It costs $ 5; find $ x $.", "It costs $ 5; find <x>."),
        ("5$ or 6$; find $x$", "5$ or 6$; find <x>"),
        ("Costs are in $; find $x$.", "Costs are in $; find <x>."),
        ("The $ sign and the $ key", "The $ sign and the $ key"),
        (r"\$5 and \$x\$", "$5 and $x$"),
        ("漏检损失$5，求$x$。", "漏检损失$5，求<x>。"),
        ("漏检$5，误报$1，求$x$和$2y$。", "漏检$5，误报$1，求<x>和<2y>。"),
        ("漏检5$，误报1$，求$x$。", "漏检5$，误报1$，求<x>。"),
        ("损失以$计，求$x$。", "损失以$计，求<x>。"),
        ("设$ x $和$ y $，求$2P(异常)$与$x_甲$。", "设<x>和<y>，求<2P(异常)>与<x_甲>。"),
        ("$5$, $5 + x$, $ 2xy = 1 $ and $x $.", "<5>, <5 + x>, <2xy = 1> and <x>."),
        (r"$2x^*$s, $1,$ $2$, 2$\sigma$, $k$th", r"<2x^*>s, <1,> <2>, 2<\sigma>, <k>th"),
        (r"$5 \text{ per miss} $ and $\$5$", r"<5 \text{ per miss}> and <\$5>"),
    ],
)
def test_prices_stay_text_and_maths_stays_maths(typed, read):
    (paragraph,) = read_markdown(typed)
    assert marked(paragraph.text) == read


def test_a_price_before_displayed_maths():
    price, formula = read_markdown("It costs $5: $$x$$")
    assert (price, formula.left) == (Paragraph(("It costs $5: ",)), "x")
