"""What the test and the proof of cartridges on the boards share."""
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/emulator"))
import emulated  # noqa: E402

BOARDS = sorted(path.parent.name for path in ROOT.glob("ports/firmware/boards/*/board.cmake"))


def build_thumb(project, work, *flags):
    """The folder that holds the project's cartridges, without their WebAssembly."""
    subprocess.run([ROOT / "tools/cart/build.sh", project, work, "--no-wasm", *flags,
                    f"-DDISCADE_ASSET_TOOL={emulated.PROGRAMS.resolve()}/discade-assets"],
                   check=True, stdout=subprocess.DEVNULL)
    return work / "thumb"


class CartridgeTest(emulated.EmulatorTest):
    def play_as_if_built_in(self, script, *flags):
        """Plays an installed cartridge on the image that has no game. The recording must give the
        same frames on `desktop`, whose only game is the same one, built in."""
        self.image = "later"
        output = self.play(script, "--record", "recording", *flags)
        recording = re.sub("(?m)^cartridge .*\n", "", (self.folder / "recording").read_text())
        self.assertEqual(emulated.frames(self.play_on_desktop(recording)), emulated.frames(output))
        return output
