"""Confirms in Renode, on the shipped images, twenty of the games that prove.py found never to slow.

Each is installed through the serial port and played for a few seconds. It must hold 60 updates a
second, and its recording must give the panel's pixels again from its WebAssembly on the desktop.
"""
import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

from emulator.runner.batch import Batch
from tools.wasm4.play import ROOT
from tools.wasm4.prove import RATE_MIN, TICKS_A_SECOND

GAMES, ROUNDS, ROUND_TICKS = 20, 15, 16
BOARDS = ["f407", "f429", "f407", "h7b3"]  # in turn
KEYS = ["a", "a", "a", "b", "left", "right", "up", "down"]
# Where the pad has them.
PLACES = {"f429": {"a": "296 103", "b": "263 136", "left": "255 200", "right": "305 200",
                   "up": "280 175", "down": "280 225"},
          "h7b3": {"a": "450 148", "b": "406 192", "left": "19 170", "right": "85 170",
                   "up": "52 137", "down": "52 203"}}


def script_for(name: str, board: str) -> str:
    chance = random.Random(name)
    lines = ['install "w4_game.cart"', 'choose "Game"', "wait 20", "hash", "press menu",
             'choose "Resume"']
    for key in chance.choices(KEYS, k=ROUNDS):
        on_picture = f"tap {chance.randrange(110, 230)} {chance.randrange(20, 220)}"
        lines += ([f"tap {PLACES[board][key]}", on_picture] if board in PLACES else
                  [f"press {key}", "wait 8"])
    return "\n".join([*lines, "hash", "shot play.png", "press menu", 'expect "Paused"', "hash\n"])


def rate_in(log: str) -> float:
    """At each pause, a game that has ever slowed down tells its totals. The first has its start."""
    lost = [0, 0] + [int(ticks) - int(updates) for updates, ticks in
                     re.findall(r"slowed down: it had (\d+) updates in (\d+) ticks", log)]
    return TICKS_A_SECOND * (1 - (lost[-1] - lost[-2]) / (ROUNDS * ROUND_TICKS))


def confirm(game: Path, board: str, build: Path, renode: Batch) -> tuple[bool, str]:
    folder = build / "wasm4/renode" / game.stem
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run([build / "host/discade-cart", "import", game, "--title", "Game", "-o",
                    folder / "w4_game.cart", "--work", build / "wasm4/whole"],
                   stdout=subprocess.DEVNULL, check=True)
    played = renode.run(folder, ["--board", board, "--script", "-", "--record", "recording",
                                 "--serial-log", "serial", build / board / "discade.elf"],
                        script_for(game.stem, board))
    if played.returncode != 0:
        return False, played.stderr.splitlines()[-1]
    replays = [subprocess.run([build / "host/discade", "--headless", "--script", recording.name],
                              cwd=folder, capture_output=True, text=True, check=False).stdout
               for recording in sorted(folder.glob("recording*"))]
    hashes = re.findall(r"^frame .*", played.stdout, re.MULTILINE)
    same = bool(hashes) and hashes == re.findall(r"^frame .*", "".join(replays), re.MULTILINE)
    rate = rate_in((folder / "serial").read_text(errors="replace"))
    return (same and rate >= RATE_MIN,
            f"{rate:.1f} updates a second, with {'the' if same else 'NOT the'} desktop's pixels")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    options = parser.parse_args()

    build, carts = options.build.resolve(), options.checkout.resolve() / "site/static/carts"
    steady = (build / "wasm4/steady.txt").read_text().split()
    renode = Batch(build / "host/discade-emulate")
    confirmed = 0
    for index in range(GAMES):
        name, board = steady[index * len(steady) // GAMES], BOARDS[index % len(BOARDS)]
        holds, words = confirm(carts / f"{name}.wasm", board, build, renode)
        confirmed += holds
        print(f"{name:32}{board}  {words}", flush=True)
    print(f"{confirmed} confirmed in Renode (at least {GAMES})")
    return 0 if confirmed == GAMES else 1


if __name__ == "__main__":
    sys.exit(main())
