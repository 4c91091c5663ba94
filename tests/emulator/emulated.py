"""Plays scripts on a firmware image in Renode, and on the desktop console for comparison."""
import array
import os
import re
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("DISCADE_PROGRAMS", ROOT / "build/host"))
SCRIPTS = Path(__file__).with_name("scripts")
SKIPPED = 77

sys.path.insert(0, str(ROOT))
from emulator.runner.batch import Batch  # noqa: E402

BATCH = Batch(PROGRAMS / "discade-emulate")


def image_of(board, name="discade"):
    return ROOT / "build" / board / f"{name}.elf"


def script_file(name):
    return (SCRIPTS / name).read_text()


def frames(output):
    return re.findall(r"^frame ([0-9a-f]{8})$", output, re.MULTILINE)


class EmulatorTest(unittest.TestCase):
    """Each test has a folder of its own, which scripts and flags name files in."""

    board = None
    image = "discade"  # or one of images/, which `make test-images` builds
    desktop = "discade"  # the program with the same games

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_program(self, name, *arguments, script=""):
        return subprocess.run([PROGRAMS / name, *arguments], input=script, cwd=self.folder,
                              capture_output=True, text=True, errors="replace", check=False)

    def image_file(self):
        return image_of(self.board, self.image)

    def try_script(self, script, *flags):
        arguments = ["--board", self.board, "--script", "-", *flags, self.image_file()]
        return BATCH.run(self.folder, arguments, script)

    def play(self, script, *flags):
        """Returns what the script prints."""
        result = self.try_script(script, *flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def play_on_desktop(self, script, *flags):
        result = self.run_program(self.desktop, "--headless", "--verify", "--board", self.board,
                                  "--script", "-", *flags, script=script)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def play_and_replay(self, script, *flags):
        """As play, and the recording must give the panel's pixels again on the desktop."""
        output = self.play(script, "--record", "recording", *flags)
        recordings = sorted(self.folder.glob("recording*"))
        replayed = "".join(self.play_on_desktop(path.read_text()) for path in recordings)
        self.assertGreater(len(set(frames(output))), 1, "too few pictures to compare")
        self.assertEqual(frames(replayed), frames(output))
        return output

    def samples(self, name):
        with wave.open(str(self.folder / name)) as sound:
            return array.array("h", sound.readframes(sound.getnframes()))


def main(board=None):
    """Runs the calling file's tests on a board, by default the one named as the first argument."""
    EmulatorTest.board = board or sys.argv.pop(1)
    ready = subprocess.run([ROOT / "emulator/install-renode.sh", "--check"]).returncode == 0
    if ready and not image_of(EmulatorTest.board).exists():
        print("There is no firmware to test. Run: make firmware", file=sys.stderr)
        ready = False
    if not ready:
        sys.exit(1 if os.environ.get("CI") == "true" else SKIPPED)
    unittest.main(verbosity=2)
