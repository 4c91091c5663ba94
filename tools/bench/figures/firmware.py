#!/usr/bin/python3
"""Plays each game on each firmware image in Renode, and holds the images to their budgets."""
import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from tools.bench.firmware.budgets import figures_of  # noqa: E402
from tools.bench.firmware.plays import BOARDS, ROOT, SUBJECTS, Play, plays_of  # noqa: E402

SKIPPED = 77
AT_ONCE = 2


def run(board: str, play: Play) -> str:
    """As the tests do, with the firmware streaming its recording."""
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            [ROOT / "build/host/discade-emulate", "--board", board, "--script", "-", "--record",
             "recording", ROOT / "build" / board / f"{play.image}.elf"],
            input=play.script(), cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure(board: str, subject: str) -> bool:
    output = "".join(run(board, play) for play in plays_of(board, subject))
    figures = figures_of(board, subject, output)
    print("".join(f"{figure}\n" for figure in figures), end="", flush=True)
    return all(figure.holds for figure in figures)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=BOARDS, help="only this board")
    parser.add_argument("--subject", choices=SUBJECTS, help="only this game, or the launcher")
    options = parser.parse_args()
    if subprocess.run([ROOT / "emulator/install-renode.sh", "--check"], check=False).returncode:
        return SKIPPED

    with ThreadPoolExecutor(AT_ONCE) as pool:
        jobs = [pool.submit(measure, board, subject)
                for board in BOARDS if options.board in (None, board)
                for subject in SUBJECTS if options.subject in (None, subject)]
    return 0 if all(job.result() for job in jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
