"""Firmware that others wrote, and that is known to work on a real board, judges our models.

Each prove_<board>.py here holds the cases of one board, and ends in foreign.main("<board>"). The
images are the user's: the folder that DISCADE_FOREIGN_IMAGES names holds <board>.elf, and any
variant of it as <board>-<variant>.elf. Run by itself, this file runs every board's cases.
"""
import os
import subprocess
import sys
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
import emulated  # noqa: E402

IMAGES = Path(os.environ["DISCADE_FOREIGN_IMAGES"]).resolve()


class ForeignTest(emulated.EmulatorTest):
    variant = None

    def image_file(self):
        return IMAGES / ("-".join(filter(None, (self.board, self.variant))) + ".elf")

    def picture(self, name):
        """What a `shot` line saved."""
        with Image.open(self.folder / name) as shot:
            return shot.convert("RGB")


def main(board):
    emulated.EmulatorTest.board = board
    unittest.main(verbosity=2)


if __name__ == "__main__":
    proofs = sorted(Path(__file__).parent.glob("prove_*.py"))
    passed = sum(subprocess.run([sys.executable, "-B", proof], check=False).returncode == 0
                 for proof in proofs)
    print(f"{passed} of {len(proofs)} foreign images run rightly on our models")
    sys.exit(0 if proofs and passed == len(proofs) else 1)
