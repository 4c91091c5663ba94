#!/usr/bin/python3
"""Counts the instructions that the F407's firmware spends on a node of the chess search.

The desktop engine plays whole games against Stockfish. The firmware, in Renode, is then asked for
each of the same moves through its serial port, and must give the same answers."""
import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = ROOT / "build/host"
INSTRUCTIONS_A_MOVE = 90_000_000
NODES = 36_000  # about what those instructions buy
BYTES_A_SCRIPT_LINE = 256
SKIPPED = 77


def send(line: str) -> Iterator[str]:
    data = f"{line}\n".encode()
    for start in range(0, len(data), BYTES_A_SCRIPT_LINE):
        yield f"bytes {data[start:start + BYTES_A_SCRIPT_LINE].hex()}"


def replay(log: str) -> Iterator[str]:
    """The script for a log of `chess-lab match`."""
    yield from send("uci")
    yield 'hear "uciok"'
    yield "measure"
    for colour, fen, text in re.findall(r"^\d (\w+) \S+ fen (.*) moves(.*)$", log, re.MULTILINE):
        moves = text.split()
        yield from send("ucinewgame")
        for ply in range(0 if colour[0] == fen.split()[1] else 1, len(moves), 2):
            yield from send(f"position fen {fen} moves {' '.join(moves[:ply])}")
            yield from send(f"go nodes {NODES}")
            yield f'hear "bestmove {moves[ply]}"'
    yield "wait 2"
    yield "measure games"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", default="4")
    options = parser.parse_args()
    if subprocess.run([ROOT / "emulator/install-renode.sh", "--check"], check=False).returncode:
        return SKIPPED

    with tempfile.TemporaryDirectory() as folder:
        games, serial = Path(folder, "games.log"), Path(folder, "serial.log")
        subprocess.run([PROGRAMS / "chess-lab", "match", "--engine", PROGRAMS / "discade-chess",
                        "--options", "Board=f407", "--limit", f"nodes {NODES}",
                        "--opponent-limit", "nodes 6000", "--games", options.games,
                        "--log", games], stdout=sys.stderr, check=True)
        output = subprocess.run(
            [PROGRAMS / "discade-emulate", "--board", "f407", "--script", "-",
             "--serial-log", serial, ROOT / "build/f407/discade.elf"],
            input="\n".join(replay(games.read_text())) + "\n", stdout=subprocess.PIPE, text=True,
            check=True).stdout
        searches = re.findall(r" nodes (\d+) .*\s+bestmove", serial.read_text())

    measured = dict(re.findall(r"(\w+)=(\S+)", output))
    cost = round(float(measured["thought_in_all"]) / sum(map(int, searches)))
    print(f"chess.instructions_per_node\t{cost}\tinstructions\tCT800 3,000")
    print(f"chess.nodes_per_move\t{INSTRUCTIONS_A_MOVE // cost}\tnodes")
    print(f"chess.moves_counted\t{len(searches)}\tmoves")
    return 0


if __name__ == "__main__":
    sys.exit(main())
