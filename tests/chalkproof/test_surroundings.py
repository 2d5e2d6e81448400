"""A code page, or a user's module with the name of one of ours."""

import os
import subprocess
import sys

import pytest

PROBLEM = "classes: {甲: 0 2, ω: 5 7}\nquery: 3\nask: micd\n"


def python(*arguments, cwd, **environment):
    options = {"capture_output": True, "encoding": "utf-8", "env": os.environ | environment}
    (cwd / "p.yaml").write_text(PROBLEM, encoding="utf-8")
    return subprocess.run([sys.executable, *arguments], cwd=cwd, **options)


@pytest.mark.parametrize("page", ["cp1252", "gbk"])
def test_redirected_output_has_no_escapes(page, tmp_path):
    shown = python("-m", "chalkproof", "solve", "p.yaml", cwd=tmp_path, PYTHONIOENCODING=page)
    assert "甲" in shown.stdout
    assert "\\u" not in shown.stdout
    done = python("-m", "chalkproof", "example", "甲²", cwd=tmp_path, PYTHONIOENCODING=page)
    assert "甲²" in done.stderr


@pytest.mark.parametrize(
    ("own", "named", "command"),
    [
        ("numeric.py", "numeric.py", "solve p.yaml"),
        ("derive.py", "derive.py", "derive --list"),
        ("reports/__init__.py", "reports", "solve p.yaml"),
    ],
)
def test_a_module_that_shadows_ours_is_named_and_not_run(own, named, command, tmp_path):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("print('ran')")
    done = python("-m", "chalkproof", *command.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 2)
    assert done.stderr.startswith(f"{tmp_path.resolve() / named}: this shadows chalkproof's")


def test_a_users_own_estimator_is_not_given_out_as_ours(tmp_path):
    (tmp_path / "numeric.py").write_text("MED = None")
    done = python("-c", "from chalkproof import MED", cwd=tmp_path)
    assert "numeric.py: this shadows" in done.stderr


def test_a_plain_folder_or_a_module_that_is_not_needed_does_no_harm(tmp_path):
    (tmp_path / "numeric").mkdir()
    (tmp_path / "reports.py").touch()
    done = python("-c", "from chalkproof import MED; print(MED.__name__)", cwd=tmp_path)
    assert done.stdout == "MED\n"
