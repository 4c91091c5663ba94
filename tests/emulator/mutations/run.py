#!/usr/bin/python3
"""Makes each driver mistake listed in <board>.toml, and checks that the emulator catches it.

Usage: run.py [WORDS]...   only the mistakes whose "board: name" holds one of these
       run.py --check      only see that each mistake can still be made

A mistake is a table [[mistake]] with a `name`, a `file`, the text to `find` in it (once, on one
line), what to `put` there, and words of the message with which it is `caught`. The firmware plays
the board's `script`, or the mistake's own. Results are kept in build/mutations/, so a run that is
stopped carries on where it was, for as long as the firmware and the emulator stay the same.
"""
import filecmp
import hashlib
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WORK = ROOT / "build/mutations"
EMULATE = ROOT / "build/host/discade-emulate"


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          errors="replace", check=False, **options)


def copy_source(source):
    """Mistakes are made in a copy. Only what differs is copied, so that little is rebuilt."""
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT)
    for name in filter(None, listed.stdout.split("\0")):
        original, copy = ROOT / name, source / name
        if original.is_file() and not (copy.exists() and filecmp.cmp(original, copy, False)):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(original, copy)
    if not (source / "node_modules").exists():
        (source / "node_modules").symlink_to(ROOT / "node_modules")


def build(board):
    folder = WORK / board / "build" / board
    if not (folder / "build.ninja").exists():
        # A mistake may well leave something unused; and it is for the emulator to find, so the
        # build's own checks of the image are left out.
        run("cmake", "--preset", board, "-DDISCADE_WERROR=OFF", "-DDISCADE_PYTHON=true",
            cwd=WORK / board)
    result = run("cmake", "--build", folder, "--target", "discade")
    if result.returncode != 0:
        sys.exit(f"The firmware for {board} does not build:\n{result.stdout}")
    return folder / "discade.elf"


def play(board, script):
    return run(EMULATE, "--board", board, "--script", "-", build(board), input=script, cwd=WORK)


def is_stale(mistake):
    text = (ROOT / mistake["file"]).read_text()
    return text.count(mistake["find"]) != 1 or "\n" in mistake["find"]


def try_mistake(board, mistake, script):
    """Returns why it was not caught, or None."""
    path = WORK / board / mistake["file"]
    correct = path.read_text()
    if is_stale(mistake):
        return "its text is not in its file exactly once"
    try:
        path.write_text(correct.replace(mistake["find"], mistake["put"]))
        result = play(board, script)
    finally:
        path.write_text(correct)
    if result.returncode == 1 and mistake["caught"] in result.stdout:
        return None
    return "it went unnoticed" if result.returncode == 0 else f"it said: {result.stdout[-400:]}"


class Results:
    """What is already known about one firmware image in one emulator."""

    def __init__(self, image):
        self.state = hashlib.sha256(image.read_bytes() + EMULATE.read_bytes()).hexdigest()

    def mark(self, what):
        return WORK / "results" / hashlib.sha256(f"{self.state}{what}".encode()).hexdigest()


def try_board(board, listing, mistakes):
    """Returns how many were missed."""
    copy_source(WORK / board)
    results = Results(build(board).with_suffix(".bin"))
    missed = 0
    for mistake in mistakes:
        script = mistake.get("script", listing["script"])
        if not results.mark(script).exists():
            correct = play(board, script)
            if correct.returncode != 0:
                sys.exit(f"{board} fails with no mistake at all:\n{correct.stdout}")
            results.mark(script).touch()
        mark = results.mark((mistake, script))
        excuse = None if mark.exists() else try_mistake(board, mistake, script)
        if excuse is None:
            mark.touch()
        missed += excuse is not None
        print(f"{'MISSED' if excuse else 'caught'}  {board}: {mistake['name']}", flush=True)
        if excuse:
            print(f"        {excuse.strip()}", flush=True)
    return missed


def listings():
    return {path.stem: tomllib.loads(path.read_text())
            for path in sorted(Path(__file__).parent.glob("*.toml"))}


def check():
    stale = [f"{board}: {mistake['name']}: {mistake['file']} must hold once: {mistake['find']}"
             for board, listing in listings().items()
             for mistake in listing["mistake"] if is_stale(mistake)]
    return "\n".join(stale) or 0


def main(words):
    (WORK / "results").mkdir(parents=True, exist_ok=True)
    with open(WORK / "blank.img", "wb") as card:  # for the scripts that insert one
        card.truncate(64 << 20)
    pool, jobs, tried = ThreadPoolExecutor(), [], 0
    for board, listing in listings().items():
        mistakes = [mistake for mistake in listing["mistake"]
                    if any(word in f"{board}: {mistake['name']}" for word in words or [""])]
        if mistakes:
            jobs.append(pool.submit(try_board, board, listing, mistakes))
            tried += len(mistakes)
    missed = sum(job.result() for job in jobs)
    print(f"{tried - missed} of {tried} mistakes were caught")
    return 0 if tried > 0 and missed == 0 else 1


if __name__ == "__main__":
    sys.exit(check() if sys.argv[1:] == ["--check"] else main(sys.argv[1:]))
