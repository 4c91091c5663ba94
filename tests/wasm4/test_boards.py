"""The cartridge that test_import.py made, on a board: it must give the desktop's pixels."""
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "emulator"))
import emulated  # noqa: E402


class Tour(emulated.EmulatorTest):
    def test_play_a_trap_and_a_slow_game(self):
        shutil.copy(emulated.PROGRAMS / "tests/wasm4/tour.cart", self.folder / "w4_tour.cart")
        right, down, button = (["press right", "press down", "press a"] if self.board == "f407" else
                               ['choose "Right"', 'choose "Down"', 'choose "X"'])
        script = ['install "w4_tour.cart"', 'choose "Tour"', "wait 9", "hash"]
        # The F407 alone is slowed down, and overflows its stack, which take the emulator long.
        if self.board == "f407":
            script += [down, *[right] * 5, "press menu", 'choose "Resume"', "hash", button,
                       'expect "too deep"']
        else:
            script += [right, button, 'expect "outside its memory"']
        self.play_and_replay("\n".join([*script, "hash\n"]), "--serial-log", "serial")
        self.assertEqual("has slowed down" in (self.folder / "serial").read_text(errors="replace"),
                         self.board == "f407")


if __name__ == "__main__":
    emulated.main()
