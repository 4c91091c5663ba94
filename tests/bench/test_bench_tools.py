"""Instructions and cycles against counts made on paper, and the runner behind `make bench`."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tools.bench.cortex_m4 import ROOT, Machine  # noqa: E402
from tools.bench.firmware import cycles  # noqa: E402

# Five instructions a turn, one of them wide and one skipped in an IT block, and one to return.
LOOP = """
    .syntax unified
    .global spin
    .thumb_func
spin:
    add.w r1, r1, #4096
    subs r0, #1
    it eq
    moveq r0, #42
    bne spin
    bx lr
"""


class BenchTools(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_instructions_are_counted_exactly(self):
        (self.folder / "spin.s").write_text(LOOP)
        machine = Machine([self.folder / "spin.s"], ["spin"])
        self.assertEqual(machine.call("spin", 1000), (42, 5001))
        self.assertEqual(machine.call("spin", 1), (42, 6))

    def test_cycles_are_estimated_as_on_paper(self):
        (self.folder / "spin.s").write_text(LOOP)
        subprocess.run(["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-nostdlib", "-o", "spin.elf",
                        "-Wl,-espin,-Ttext=0x8000000", "spin.s"], cwd=self.folder, check=True)
        turns = "B 8000000 5\n" * 10
        # A turn is 4 cycles, or 5 if IT is not folded, and 1 to 3 for the jump to it. The one line
        # of flash is fetched once, with 5 wait states.
        estimate = cycles.estimate(cycles.CORES["4"], self.folder / "spin.elf", turns)
        self.assertEqual(estimate[:3], (10 * 5 + 5, 10 * 8 + 5, 50))
        # Nine lines of constants do not fit in the eight of the cache, so each read of them waits.
        reads = "".join(f"R {0x8001000 + 16 * line:x} 4\n" for line in range(9)) * 2
        estimate = cycles.estimate(cycles.CORES["4"], self.folder / "spin.elf", reads + turns)
        self.assertEqual(estimate[:2], (55 + 18 * 5, 85 + 18 * 5))

    def run_benchmarks(self, *only):
        for name, status in [("good", 0), ("broken", 1)]:
            program = self.folder / f"{name}.sh"
            program.write_text(
                f"#!/bin/sh\nprintf '{name}\\t1200\\tbytes\\tat most 5\\n'\nexit {status}\n")
            program.chmod(0o755)
        return subprocess.run([ROOT / "tools/bench/run.py", "--folder", self.folder, "--output",
                               self.folder / "bench.tsv", *only], capture_output=True, text=True)

    def test_a_broken_budget_fails_the_run_but_every_figure_is_kept(self):
        done = self.run_benchmarks()
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, "good +1,200 bytes +at most 5")
        self.assertEqual((self.folder / "bench.tsv").read_text(),
                         "broken\t1200\tbytes\ngood\t1200\tbytes\n")

    def test_one_benchmark_can_be_chosen(self):
        self.assertEqual(self.run_benchmarks("good").returncode, 0)
        self.assertEqual(self.run_benchmarks("nonesuch").returncode, 2)


if __name__ == "__main__":
    unittest.main()
