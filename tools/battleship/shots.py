#!/usr/bin/python3
"""Measures the shots that Battleship's gun needs, over 100,000 fleets.

Results are kept in build/battleship/ as they come, so a run that is stopped goes on from there.
"""
import argparse
import hashlib
import math
import subprocess
import sys
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, Sequence

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/host/battleship-trials"
FIRST_SEED = 1_000_000_000  # tune with lower seeds only
GAMES_A_BATCH = 5_000
LESSONS = 20
FULL_FLEETS = 100_000


class Run(NamedTuple):
    fleets: int
    kept_in: Path | None = None
    allowance: float = 0  # standard errors by which a mean may pass its limit

    def shots(self, level: str, layout: str, lessons: int, trials: int) -> list[int]:
        step = GAMES_A_BATCH // (lessons + 1)
        return [int(word) for first in range(0, trials, step)
                for word in self._batch([level, layout, str(lessons), str(FIRST_SEED + first),
                                         str(min(step, trials - first))]).split()]

    def _batch(self, arguments: list[str]) -> str:
        kept = self.kept_in / "-".join(arguments) if self.kept_in else None
        if kept and kept.exists():
            return kept.read_text(encoding="utf-8")
        printed = subprocess.check_output([PROGRAM, *arguments], text=True)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.with_suffix(".part").write_text(printed, encoding="utf-8")
            kept.with_suffix(".part").replace(kept)
        return printed

    def report(self, name: str, values: Sequence[int], limit: float = math.inf) -> bool:
        mean, error = fmean(values), stdev(values) / math.sqrt(len(values))
        met = mean - self.allowance * error <= limit
        note = f"standard error {error:.2f} over {len(values):,} fleets"
        if limit != math.inf:
            note += f"; at most {limit}" + ("" if met else " - BROKEN")
        print(f"battleship.{name}\t{mean:.2f}\tshots\t{note}", flush=True)
        return met


def measure(run: Run) -> bool:
    """Prints each figure, and says whether all are within their limits."""
    some, few = run.fleets // 10, run.fleets // 20
    hard = run.shots("hard", "uniform", 0, run.fleets)
    taught = run.shots("hard", "uniform", LESSONS, few)
    return all([
        run.report("easy", run.shots("easy", "uniform", 0, some)),
        run.report("normal", run.shots("normal", "uniform", 0, some)),
        run.report("hard", hard, 44.2),
        run.report("edges.untaught", run.shots("hard", "edges", 0, few)),
        run.report("edges.taught", run.shots("hard", "edges", LESSONS, few // 5), 30),
        run.report("learning_cost", [after - before for after, before in zip(taught, hard)], 0.8),
    ])


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    build = hashlib.sha256(PROGRAM.read_bytes()).hexdigest()[:16]
    return 0 if measure(Run(FULL_FLEETS, ROOT / "build/battleship" / build)) else 1


if __name__ == "__main__":
    sys.exit(main())
