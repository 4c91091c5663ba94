#!/usr/bin/python3
"""A sample of the shots that Battleship's gun needs, and its Cortex-M4 instructions."""
import argparse
import sys
from pathlib import Path
from statistics import fmean
from typing import Iterator

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from tools.battleship import shots  # noqa: E402
from tools.bench.cortex_m4 import ROOT, Machine  # noqa: E402

SAMPLE = shots.Run(fleets=10_000, allowance=2)
UNIFORM, HUDDLED = 0, 4  # of layout_t
# Ships that are packed together make the most work, and reach the gun's cap on it. The mean is
# of the 40 uniform fleets. A game's seed is its place in this list.
LAYOUTS = [UNIFORM] * 10 + [HUDDLED] * 30 + [UNIFORM] * 30
ENTRIES = [f"counted_{name}" for name in ("lay_fleet", "start", "think", "fire", "learn")]
ANSWER_INSTRUCTIONS_MAX = 20_000_000
SLICE_INSTRUCTIONS_MAX = 150_000


def answers(machine: Machine, layout: int, seed: int) -> Iterator[list[int]]:
    """Plays a game. Yields the instructions of each call that leads up to a shot."""
    machine.call("counted_lay_fleet", layout, seed)
    call = machine.call("counted_start", seed)
    playing = True
    while playing:
        counts = [call.instructions]
        while (call := machine.call("counted_think")).result:
            counts.append(call.instructions)
        yield counts
        call = machine.call("counted_fire")
        playing = bool(call.result)
    machine.call("counted_learn")


def report(name: str, value: float, limit: int | None = None) -> bool:
    met = limit is None or value <= limit
    note = "" if limit is None else f"at most {limit:,}" + ("" if met else " - BROKEN")
    print(f"battleship.{name}\t{round(value)}\tinstructions\t{note}")
    return met


def count_instructions() -> bool:
    game = ROOT / "games/battleship"
    machine = Machine([*sorted(game.glob("gun/*.c")), *sorted(game.glob("rules/*.c")),
                       *sorted(ROOT.glob("kit/base/*.c")),
                       "tools/battleship/counted.c", "tools/battleship/trial.c"], ENTRIES)
    counted = [(layout, counts) for seed, layout in enumerate(LAYOUTS)
               for counts in answers(machine, layout, seed)]
    usual = [sum(counts) for layout, counts in counted if layout == UNIFORM]
    slices = [count for _, counts in counted for count in counts[1:]]
    return all([
        report("answer.mean", fmean(usual)),
        report("answer.worst", max(sum(counts) for _, counts in counted), ANSWER_INSTRUCTIONS_MAX),
        report("slice.worst", max(slices), SLICE_INSTRUCTIONS_MAX),
    ])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--instructions-only", action="store_true", help="leave out the shots")
    options = parser.parse_args()
    return 0 if all([options.instructions_only or shots.measure(SAMPLE),
                     count_instructions()]) else 1


if __name__ == "__main__":
    sys.exit(main())
