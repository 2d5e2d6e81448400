"""What the report makes of given findings."""

from pathlib import Path

import pytest

import chalkproof
from derive.checking.checker import Checker
from derive.checking.findings import Finding, Link, Repair

LINKS = {
    "u": Link(0, "u", "unread", "notes-unclosed"),
    "t": Link(0, "t", "unknown", "notes-expansion", evidence="tested"),
    "s": Link(
        0, "s", "unknown", "notes-expansion", repair=Repair("sign", "-z"), evidence="suspect"
    ),
    "r": Link(0, "r", "refuted", "notes-expansion"),
}


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Checker, "check", lambda _, latex, __: Finding(latex, (LINKS[latex],)))

    def of(letters, **options):
        Path("a.md").write_text("".join(f"$${letter}$$\n" for letter in letters))
        return chalkproof.check("a.md", **options)

    return of


def page(report):
    report.save("page.md")
    return Path("page.md").read_text("utf-8")


def test_errors_come_first_then_suspects_with_their_repair(report):
    checked = report("utsr")
    lines = checked.to_text().splitlines()
    heads = [line.split(": ")[:2] for line in lines if line.startswith("a.md")]
    assert heads == [["a.md:4", "refuted"], ["a.md:3", "suspect"], ["a.md:1", "unread"]]
    for text in (checked.to_text(brief=True), page(checked)):
        assert text.index("refuted") < text.index("suspect") < text.index("after one edit")
        assert "not a proof" in text
    assert "Line 2: tested, not proved" in page(checked)


@pytest.mark.parametrize("letter", "st")
def test_evidence_fails_only_under_strict(report, letter):
    assert report(letter).passed
    assert not report(letter, strict=True).passed
    assert "a.md:1: " in report(letter, strict=True).to_text(brief=True)


def test_many_undecided_links_are_summed_up_unless_they_fail(report):
    checked = report("u" * 200)
    for text in (checked.to_text(), page(checked)):
        assert "199 more with this cause: line 2; line 3" in text
        assert text.count("is not closed") == 1
    assert len(checked.to_json()["formulas"]) == 200
    assert report("u" * 200, strict=True).to_text().count("is not closed") == 200
