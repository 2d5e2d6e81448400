"""Nothing of a teacher's is lost from an exam's folder, whatever runs there."""

import json
import os
import signal
import subprocess
import sys

import pytest

import chalkproof
from chalkproof.writing.files import write_files

QUIZ = {"questions": [{"ask": "statistics", "marks": 4}]}

# Stops for good at its first page, once it has said so.
STUCK = f"""
import os, threading, chalkproof
from chalkproof.exams import printing

def stop(*_):
    os.write(1, b"writing\\n")
    threading.Event().wait(120)

printing.render = stop
chalkproof.exam({QUIZ}, ".", variants=24, seed=9, to="md", jobs=2)
"""


def quiz(folder, seed=1, variants=2, to="md", **options):
    return chalkproof.exam(QUIZ, folder, variants=variants, seed=seed, to=to, **options)


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_force_deletes_only_what_is_as_the_exam_wrote_it(tmp_path):
    quiz(tmp_path, variants=3, to="md,qti")
    own = ["papers/cover.md", "papers/1.pdf", "keys/scans/1.md", "notes.txt", "moodle.xml"]
    (tmp_path / "keys/scans").mkdir()
    for name in (*own, "papers/1.md", "keys/3.md"):
        (tmp_path / name).write_text(name)
    before = files(tmp_path)
    said = quiz(tmp_path, seed=2, force=True).to_text(200)
    fresh = files(quiz(tmp_path.with_name(f"{tmp_path.name}-fresh"), seed=2).folder)
    assert files(tmp_path) == fresh | {name: before[name] for name in own} | {
        "exam-old-1.json": before["exam.json"],
        "papers-old-1/1.md": b"papers/1.md",
        "keys-old-1/3.md": b"keys/3.md",
    }
    assert all(name in said for name in ("exam-old-1.json", "papers-old-1/", "keys-old-1/"))


def test_with_no_manifest_the_old_papers_are_set_aside_even_after_a_reprint(tmp_path):
    quiz(tmp_path, variants=3)
    (tmp_path / "exam-files.json").unlink()
    (tmp_path / "papers/cover.md").write_text("mine")
    before = files(tmp_path)
    chalkproof.exam(tmp_path, tmp_path, to="tex")
    quiz(tmp_path, seed=2, force=True)
    assert set(files(tmp_path / "papers")) == {"1.md", "2.md", "cover.md"}
    assert files(tmp_path / "papers-old-1") == {f"{x}.md": before[f"papers/{x}.md"] for x in "123"}


def test_a_manifest_cannot_claim_other_files(tmp_path):
    quiz(tmp_path / "out")
    manifest = json.loads((tmp_path / "out/exam-files.json").read_text())
    (tmp_path / "copy.md").write_bytes((tmp_path / "out/papers/1.md").read_bytes())
    manifest["../copy.md"] = manifest["papers/1.md"]
    (tmp_path / "out/exam-files.json").write_text(json.dumps(manifest))
    quiz(tmp_path / "out", seed=2, force=True)
    assert (tmp_path / "copy.md").exists()


def test_the_same_exam_again_leaves_an_edited_paper_until_forced(tmp_path):
    quiz(tmp_path)
    paper = tmp_path / "papers/1.md"
    written = paper.read_bytes()
    paper.write_text("edited")
    for variants in (2, 3):
        assert "papers/1.md" in quiz(tmp_path, variants=variants).to_text(200)
        assert paper.read_text() == "edited"
    quiz(tmp_path, variants=3, force=True)
    assert paper.read_bytes() == written
    assert files(tmp_path / "papers-old-1") == {"1.md": b"edited"}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_replaced_exam_is_marked_as_before_with_its_own_overrides(suffix, tmp_path):
    def save(name, *rows):
        import openpyxl

        if suffix == "csv":
            (tmp_path / f"{name}.csv").write_text("\n".join(map(",".join, rows)))
            return
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / f"{name}.xlsx")

    quiz(tmp_path, seed=3)
    quiz(tmp_path, force=True)
    column = (tmp_path / "answers.csv").read_text("utf-8-sig").split(",")[1]
    save("answers", ("student", column), ("1", "99"))
    save("overrides", ("student", "answer", "marks", "reason"), ("1", column, "0.25", "Near"))
    before = chalkproof.mark(tmp_path, tmp_path / f"answers.{suffix}").to_json()
    quiz(tmp_path, seed=2, force=True)
    assert not list(tmp_path.glob("overrides.*"))
    (tmp_path / "overrides.csv").write_text("student,answer,marks,reason\n", encoding="utf-8")
    again = chalkproof.mark(tmp_path / "exam-old-2.json", tmp_path / f"answers-old-2.{suffix}")
    assert again.to_json() == before
    assert before["students"][0]["total"] == 0.25


@pytest.mark.skipif(sys.platform != "linux", reason="the workers must be forked")
def test_a_live_run_keeps_its_folder_and_a_killed_one_is_cleared(tmp_path):
    command = [sys.executable, "-c", STUCK]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline() == b"writing\n"
            with pytest.raises(chalkproof.InputError, match="another run"):
                quiz(tmp_path, force=True)
            write_files({tmp_path / "note.md": b""})
            assert (tmp_path / ".chalkproof-exam/papers").is_dir()
        finally:
            first.send_signal(signal.SIGKILL)
        first.communicate(timeout=60)  # the pipe closes once the workers have ended too
    (tmp_path / ".chalkproof-k3x9_a1b/new").mkdir(parents=True)
    quiz(tmp_path)
    assert not list(tmp_path.glob(".*"))


def test_writing_a_file_clears_what_a_killed_run_left(tmp_path):
    (tmp_path / ".chalkproof-1/new").mkdir(parents=True)
    (tmp_path / ".chalkproof-2.lock").touch()
    write_files({tmp_path / "page.md": b""})
    assert os.listdir(tmp_path) == ["page.md"]


def test_no_output_is_made_in_a_private_folder(tmp_path, monkeypatch):
    """On Windows a mode of 0o700 gives an access list, which all that is made inside keeps."""
    modes, mkdir = set(), os.mkdir
    monkeypatch.setattr("os.mkdir", lambda path, mode=0o777: (mkdir(path, mode), modes.add(mode)))
    quiz(tmp_path / "out")
    write_files({tmp_path / "page.md": b""})
    assert modes == {0o777}
