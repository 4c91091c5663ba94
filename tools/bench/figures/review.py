#!/usr/bin/python3
"""Counts the instructions that the F407's firmware, in Renode, spends on the review of 40 moves.

The ticks that pass meanwhile count too. It must come to the same accuracies as
`discade-chess review`."""
import argparse
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = ROOT / "build/host"
INSTRUCTIONS_A_SECOND = 90_000_000
SECONDS_MAX = 30
SKIPPED = 77

# The engine's level 4 played both sides.
GAME = """d2d4 g8f6 c2c4 c7c5 d4d5 e7e6 b1c3 e6d5 c4d5 d7d6 e2e4 f8e7 h2h3 e8g8 c1f4 d8b6 f4c1 b8d7
    g1f3 a8b8 a2a4 b6c7 f1e2 e7d8 e1g1 a7a6 c1g5 f8e8 d1d3 f6h5 g5d8 c7d8 d3d2 d7f6 e2d3 b7b5 a4b5
    a6b5 d3b5 c8d7 b5d7 d8d7 f1e1 b8b4 e4e5 d6e5 f3e5 d7d6 e5c6 b4f4 e1e8 f6e8 a1a8 h5f6 d2e1 h7h5
    a8e8 f6e8 e1e8 g8h7 e8e3 f4f5 h3h4 d6f6 g2g3 f5f3 e3e2 c5c4 g1g2 f3d3 e2h5 h7g8 h5e2 f6d6 e2e8
    g8h7 e8f7 h7h6 f7f5 d6f6"""


def script(moves: str) -> Iterator[str]:
    pgn = subprocess.run([PROGRAMS / "discade-chess", "review", "-"], input=moves + " *",
                         stdout=subprocess.PIPE, text=True, check=True).stdout
    white, black = re.findall(r"accuracy\s+is\s+(\d+%)", pgn)
    for label in ["Chess", "Two players", "Start", *re.findall(r"[a-h][1-8]", moves), "Options"]:
        yield f'choose "{label}"'
    yield from ["wait 30", "measure", 'choose "Review"']
    yield from ['repeat until "First mark"', "wait 60", "end"]
    yield from ["measure review", f'expect "Accuracy {white} {black}"']


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", default=GAME, help="of an unfinished game without promotions")
    options = parser.parse_args()
    if subprocess.run([ROOT / "emulator/install-renode.sh", "--check"], check=False).returncode:
        return SKIPPED

    output = subprocess.run(
        [PROGRAMS / "discade-emulate", "--board", "f407", "--script", "-",
         ROOT / "build/f407/discade.elf"], input="\n".join(script(options.moves)) + "\n",
        stdout=subprocess.PIPE, text=True, check=True).stdout
    measured = dict(re.findall(r"(\w+)=(\S+)", output))
    seconds = float(measured["work_while_thinking"]) / INSTRUCTIONS_A_SECOND
    print(f"chess.review.time\t{seconds:.1f}\ts\tunder {SECONDS_MAX}")
    print(f"chess.review.longest_slice\t{measured['worst_slice']}\tinstructions")
    return 0 if seconds < SECONDS_MAX else 1


if __name__ == "__main__":
    sys.exit(main())
