"""Imports every game of a checkout of WASM-4, plays it, and prints a row for each.

docs/internals/wasm4.md has the method. Results are kept by what they depend on, so a run that was
stopped goes on where it was, and a second one plays only the games whose code has changed.
"""
import argparse
import hashlib
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tools.wasm4 import play
from tools.wasm4.play import ROOT

FRAMES, SEED, TICKS_A_SECOND = 3600, 1, 60
FLASH_BYTES, ARENA_BYTES, STACK_BYTES = 128 * 1024 - 64, 96 * 1024, 16 * 1024
INTERRUPT_STACK_BYTES = 1024
INSTRUCTIONS_A_SECOND, WATCHDOG_SECONDS = 90_000_000, 8
RATE_MIN = 59.5
SAME_MIN, FITTING_MIN, HOLDING_MIN = 140, 120, 100


class Result(NamedTuple):
    fault: str = ""  # why it does not give the reference's frames
    flash_bytes: int = 0
    state_bytes: int = 0
    stack_bytes: int = 0
    instructions: int = 0  # of the mean update
    rate: float = 0  # updates a second, from the end of the first
    worst_second: int = 0
    reads: int = 0
    longest_update: int = 0  # in instructions
    traps: int = 0  # each where the reference has one

    def misfit(self) -> str:
        if self.flash_bytes > FLASH_BYTES:
            return f"it is {self.flash_bytes - FLASH_BYTES:,} bytes too big for the stock F407"
        if self.state_bytes > ARENA_BYTES or self.stack_bytes + INTERRUPT_STACK_BYTES > STACK_BYTES:
            return "it takes more memory than the F407 has"
        if self.longest_update > WATCHDOG_SECONDS * INSTRUCTIONS_A_SECOND:
            return f"one update outlasts the {WATCHDOG_SECONDS} seconds of the F407's watchdog"
        return ""

    def reason(self) -> str:
        slowness = f"its updates outlast a tick: at worst there are {self.worst_second} a second"
        return self.fault or self.misfit() or (slowness if self.rate < RATE_MIN else "")


def fault_of(frames: list[play.Frame], ending: str, agreed: int, outcome: str) -> str:
    if agreed < FRAMES:
        return f"frame {agreed + 1} {outcome or ending}"
    return "it traps in every frame" if all(frame.trap for frame in frames) else ""


def measure(frames: list[play.Frame], cartridge: play.Cartridge, fault: str) -> Result:
    result = Result(fault, len(cartridge.board_bytes), cartridge.state_bytes)
    if len(frames) < 3:
        return result
    ticks = [frame.tick - frames[1].tick for frame in frames[1:]]
    seconds = Counter(tick // TICKS_A_SECOND for tick in ticks)
    return result._replace(
        stack_bytes=frames[-1].stack_bytes, reads=frames[-1].reads,
        longest_update=max(frame.instructions for frame in frames),
        traps=sum(frame.trap != 0 for frame in frames),
        instructions=sum(frame.instructions for frame in frames[1:]) // len(ticks),
        rate=TICKS_A_SECOND * len(ticks) / (ticks[-1] + 1),
        worst_second=min(seconds[second] for second in range(max(ticks[-1] // TICKS_A_SECOND, 1))))


class Prover:
    def __init__(self, checkout: Path, build: Path) -> None:
        self.build, self.folder = build, build / "wasm4"
        (self.folder / "results").mkdir(parents=True, exist_ok=True)
        self.reference = play.Reference(checkout, self.folder)
        self.stand_in = build / "f407/wasm4_stand_in.elf"
        judges = [self.reference.addon, play.PROOF / "reference.mjs", Path(__file__),
                  Path(play.__file__)]
        self.judges = play.loaded_bytes(self.stand_in, self.folder)
        self.judges += b"".join(path.read_bytes() for path in judges)

    def prove(self, game: Path) -> Result:
        path = self.folder / f"{game.stem}.cart"
        run = subprocess.run([self.build / "host/discade-cart", "import", game, "-o", path,
                              "--boards-only", "--work", self.folder / "work"],
                             capture_output=True, text=True, check=False)
        if run.returncode != 0:
            return Result("it does not import: " + run.stderr.splitlines()[-1].split(": ", 2)[-1])
        cartridge = play.read_cartridge(path)
        key = hashlib.sha256(self.judges + game.read_bytes() + cartridge.board_bytes).hexdigest()
        kept = self.folder / "results" / f"{key}.json"
        if not kept.exists():
            frames, ending = play.play(self.stand_in, cartridge, self.reference.font, FRAMES, SEED,
                                       self.folder)
            fault = fault_of(frames, ending, *self.reference.judge(game, self.folder / "frames"))
            kept.with_suffix(".new").write_text(json.dumps(measure(frames, cartridge, fault)))
            kept.with_suffix(".new").replace(kept)
        return Result(*json.loads(kept.read_text()))


def row(name: str, result: Result) -> str:
    inputs = ["-", "pad", "mouse", "both"][result.reads]
    traps = f"(traps, as on the reference: {result.traps})" if result.traps else ""
    return (f"{name:32}{'no' if result.fault else 'yes':>5}{result.flash_bytes:9,}"
            f"{result.stack_bytes:7,}{result.instructions:13,}{result.rate:7.1f}"
            f"{result.worst_second:6}  {inputs:6} {result.reason() or traps}").rstrip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("games", nargs="*", help="only these, by the names of their files")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    options = parser.parse_args()

    carts = options.checkout.resolve() / "site/static/carts"
    games = [carts / f"{name}.wasm" for name in options.games] or sorted(carts.glob("*.wasm"))
    if not games or not all(game.exists() for game in games):
        parser.error(f"the games are not in {carts}; give a checkout of aduros/wasm4")
    prover = Prover(options.checkout.resolve(), options.build.resolve())
    results = {}

    print(f"{'game':32}{'same':>5}{'flash':>9}{'stack':>7}{'instructions':>13}{'rate':>7}"
          " worst  reads  reason")
    for game in games:
        results[game.stem] = prover.prove(game)
        print(row(game.stem, results[game.stem]), flush=True)

    same = [result for result in results.values() if not result.fault]
    fitting = [result for result in same if not result.misfit()]
    holding = [name for name, result in results.items() if not result.reason()]
    verdicts = [(len(same), SAME_MIN, f"give the reference's {FRAMES:,} frames"),
                (len(fitting), FITTING_MIN, "of those fit the stock F407"),
                (len(holding), HOLDING_MIN, "of those hold 60 updates a second there")]
    for count, least, claim in verdicts:
        print(f"{count} {claim}" + ("" if options.games else f" (at least {least})"))
    if options.games:
        return 0 if len(same) == len(games) else 1
    # For confirm.py: the heaviest first.
    steady = sorted((name for name in holding if results[name].worst_second == TICKS_A_SECOND),
                    key=lambda name: -results[name].instructions)
    (prover.folder / "steady.txt").write_text("".join(f"{name}\n" for name in steady))
    return 0 if all(count >= least for count, least, _ in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
