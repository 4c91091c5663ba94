"""A board is one folder, so that a copy of the folder is another board."""
import unittest

from author import ROOT, attempt, need_checkout


class BoardNames(unittest.TestCase):
    def test_nothing_else_names_a_board(self):
        own_places = ["ports/firmware/boards", "drivers", "emulator/f429", "emulator/stm32*",
                      "tests", "docs", "README.md", "CMakePresets.json",
                      "cartridge/kit_table.h"]  # what 1.1 promised; a new board needs no line
        found = attempt("git", "grep", "-il", "f429", "--", ".",
                        *(f":!{place}" for place in own_places), folder=ROOT)
        self.assertEqual((found.returncode, found.stdout), (1, ""))


if __name__ == "__main__":
    need_checkout()
    unittest.main(verbosity=2)
