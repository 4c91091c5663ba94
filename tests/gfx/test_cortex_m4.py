"""Runs the random display lists on a Cortex-M4, where some fast paths use other instructions."""
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tools.bench.cortex_m4 import ROOT, Machine  # noqa: E402

BUILD = Path(sys.argv.pop()).resolve()


class CortexM4(unittest.TestCase):
    def test_pixels_equal_the_reference(self):
        machine = Machine(
            [*ROOT.glob("kit/gfx/**/*.c"), BUILD / "kit/gfx/generated/font_assets.c",
             "kit/base/maths.c", "kit/base/random.c", "kit/base/text.c", "tests/gfx/panel.c",
             "tests/gfx/random_frames.c", "tests/gfx/random_level.c", "tests/gfx/reference.c",
             "tools/assets/bytes.c", "tools/assets/sprite_encoder.c"],
            ["random_frames"], ["-Wl,--defsym=_fini=0", f"-I{BUILD}/generated"])
        for seed in range(6):
            wrong = machine.call("random_frames", seed, 16, 4, seed >= 3).result
            self.assertEqual(wrong, 0, f"seed {seed}")


if __name__ == "__main__":
    unittest.main()
