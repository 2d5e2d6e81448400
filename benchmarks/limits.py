"""How long each refusal takes, with memory and CPU time capped.

Usage: python benchmarks/limits.py
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from past_limits import CASES

MOST_BYTES, MOST_SECONDS = 2_000_000_000, 20


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def main() -> None:
    print("| Past the limit on | Exit status | CPU seconds |\n|---|---|---|")
    for name, case in CASES.items():
        arguments, files = case()
        with tempfile.TemporaryDirectory() as folder:
            for file, text in files.items():
                Path(folder, file).write_text(text, encoding="utf-8")
            command = [sys.executable, "-m", "chalkproof", *arguments]
            quiet = subprocess.DEVNULL
            run = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet, preexec_fn=cap)
            _, status, usage = os.wait4(run.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime
        print(f"| {name} | {os.waitstatus_to_exitcode(status)} | {seconds:.2f} |", flush=True)


if __name__ == "__main__":
    main()
