#!/usr/bin/python3
"""Plays each game on each firmware image in Renode, and holds the images to their budgets."""
import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from emulator.runner.batch import Batch  # noqa: E402
from tools.bench.firmware import cycles  # noqa: E402
from tools.bench.firmware.boards import BOARDS, ROOT, board_value, printed_estimates  # noqa: E402
from tools.bench.firmware.budgets import (  # noqa: E402
    Figure, cycle_figures, figures_of, named, shares_of, stretches_of)
from tools.bench.firmware.plays import SUBJECTS, Play, plays_of  # noqa: E402

SKIPPED = 77
AT_ONCE = 2
TRACED_TICK_MS = 1000  # tracing is over by then
PROFILE_LINES = 12
DRIFT_MAX = 3  # of the estimates that the self-test prints, in percent of a tick


class Player:
    def __init__(self, board: str) -> None:
        self.board = board
        self._batch = Batch(ROOT / "build/host/discade-emulate")

    def image(self, play: Play) -> Path:
        return ROOT / "build" / self.board / f"{play.image}.elf"

    def run(self, folder: str, play: Play, opening: str = "",
            *flags: str) -> subprocess.CompletedProcess[str]:
        """As the tests do, with the firmware streaming its recording."""
        return self._batch.run(Path(folder), [
            "--board", self.board, "--script", "-", "--record", "recording",
            *play.prepare(Path(folder)), *flags, self.image(play)], play.script(opening))

    def output(self, play: Play) -> str:
        with tempfile.TemporaryDirectory() as folder:
            result = self.run(folder, play)
        sys.stderr.write(result.stderr)
        result.check_returncode()
        return result.stdout

    def estimate(self, plays: list[Play], outputs: list[str]) -> cycles.Estimate:
        """A run repeats exactly, so the busiest tick is traced by playing up to it again."""
        stretch, play = max(((stretch, play) for play, output in zip(plays, outputs)
                             for stretch in stretches_of(output, "play")),
                            key=lambda pair: pair[0]["worst_tick"])
        with tempfile.TemporaryDirectory() as folder:
            self.run(folder, play, f"trace {stretch['worst_tick_number']:.0f}",
                     "--deadline", f"{stretch['worst_tick_ms'] + TRACED_TICK_MS:.0f}")
            trace = Path(folder, "trace.txt").read_text()
        return cycles.estimate(self.core, self.image(play), trace)

    @property
    def core(self) -> cycles.Core:
        return cycles.CORES[board_value(self.board, "CORTEX_M")]


def drift_figures(board: str, subject: str, shares: tuple[float, float]) -> list[Figure]:
    """How far the estimate that the board's self-test prints is from this one."""
    printed = printed_estimates(board).get(subject)
    if printed is None:
        return []
    drift = max(abs(old - new) for old, new in zip(printed, shares))
    return named(board, subject, [Figure("estimate_drift", drift, "%", DRIFT_MAX)])


def measure(player: Player, subject: str, profile: bool) -> list[Figure]:
    plays = plays_of(player.board, subject)
    outputs = [player.output(play) for play in plays]
    figures = figures_of(player.board, subject, "".join(outputs))
    if subject != "launcher":
        estimate = player.estimate(plays, outputs)
        figures += cycle_figures(player.board, subject, estimate, player.core.hz)
        figures += drift_figures(player.board, subject, shares_of(estimate, player.core.hz))
        costliest = sorted(estimate.worst_by_function.items(), key=lambda item: -item[1])
        for function, count in costliest[:PROFILE_LINES * profile]:
            print(f"{count:12,.0f} cycles in {function}", file=sys.stderr)
    print("".join(f"{figure}\n" for figure in figures), end="", flush=True)
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=BOARDS, help="only this board")
    parser.add_argument("--subject", choices=SUBJECTS, help="only this game, or the launcher")
    parser.add_argument("--profile", action="store_true", help="where the busiest tick's cycles go")
    options = parser.parse_args()
    if subprocess.run([ROOT / "emulator/install-renode.sh", "--check"], check=False).returncode:
        return SKIPPED

    def measure_board(board: str) -> list[Figure]:
        player = Player(board)
        return [figure for subject in SUBJECTS if options.subject in (None, subject)
                for figure in measure(player, subject, options.profile)]

    with ThreadPoolExecutor(AT_ONCE) as pool:
        boards = list(pool.map(measure_board, [options.board] if options.board else BOARDS))
    return 0 if all(figure.holds for figures in boards for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
