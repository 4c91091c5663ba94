"""What a newcomer does in a fresh checkout: adds a board, and installs a package late."""
import os
import shutil
import unittest

from author import (ENVIRONMENT, ROOT, AuthorTest, change, copy_checkout, need_checkout,
                    need_renode, play, run)

# With this as its toolchain file, CMake finds every library but cmocka.
WITHOUT_CMOCKA = """include_guard(GLOBAL)
macro(find_library result)
    if(NOT "${result}" STREQUAL "CMOCKA_LIBRARY")
        _find_library(${ARGV})
    endif()
endmacro()
"""
MOVE = 'choose Chess\nchoose "Two players"\nchoose Start\nchoose e2\nchoose e4\nexpect "1. e4"\n'


class Checkout(AuthorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        copy_checkout(cls.folder)
        (cls.folder / "node_modules").symlink_to(ROOT / "node_modules")
        boards = cls.folder / "ports/firmware/boards"
        shutil.copytree(boards / "f429", boards / "twin")
        change(boards / "twin/board.cmake", "STM32F429I-DISC1", "The twin")

        cls.toolchain = cls.folder / "toolchain.cmake"
        cls.toolchain.write_text(WITHOUT_CMOCKA)
        ENVIRONMENT["CMAKE_TOOLCHAIN_FILE"] = str(cls.toolchain)
        cls.build("discade discade-chess discade-emulate")
        del ENVIRONMENT["CMAKE_TOOLCHAIN_FILE"]

    @classmethod
    def build(cls, targets):
        """As the README's commands do."""
        run("make", "--eval", f"some: ; $(call build,host,{targets})", "some", folder=cls.folder)

    def test_a_copied_board_builds_and_plays(self):
        programs = self.folder / "build/host"
        self.assertIn("twin", run(programs / "discade", "--help"))
        self.assertIn("twin", run(programs / "discade-emulate", "--help"))
        self.assertIn("var twin", run(programs / "discade-chess", typed="uci\nquit\n"))
        play(programs / "discade", MOVE, "--board", "twin")

        run("make", "firmware", "BOARD=twin", folder=self.folder)
        answers = run(programs / "discade-emulate", "--board", "twin", "--script", "-",
                      self.folder / "build/twin/discade.elf", typed=MOVE + "serial version\n")
        self.assertIn("twin", answers)
        self.assertNotIn("f429", answers.lower())

    def test_a_package_that_comes_after_the_first_build_is_found(self):
        listing = ("ctest", "--test-dir", self.folder / "build/host", "-N")
        self.assertIn("Total Tests: 0", run(*listing))
        # As with a real package, no file that the build watches becomes newer.
        self.toolchain.write_text("")
        os.utime(self.toolchain, (0, 0))
        self.build("test_stick_axis")
        self.assertIn(": stick_axis", run(*listing))


if __name__ == "__main__":
    need_checkout()
    need_renode()
    unittest.main(verbosity=2)
