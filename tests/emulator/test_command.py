"""What makes a run fail, and how it says so."""
import os
import shutil
import subprocess
from unittest import mock

import emulated


class Command(emulated.EmulatorTest):
    def assert_fails(self, result, status, words):
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(words, result.stderr)

    def test_a_failed_expect_fails_with_its_line_and_the_screen(self):
        result = self.try_script('expect "Asteroids"\nexpect "Pinball"\nhash\n')
        self.assert_fails(result, 1, ':2: "Pinball" did not appear')
        self.assertIn("Battleship", result.stderr)
        self.assertEqual(emulated.frames(result.stdout), [])

    def test_an_error_in_renodes_own_script_fails_although_renode_exits_with_0(self):
        # The real Renode, but its monitor is told to include a file that is not there.
        cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        prefix = f"{cache}/discade/renode-1.16.1"
        real = shutil.which("renode") or (
            f'env CONDA_PREFIX="{prefix}" DOTNET_ROOT="{prefix}/lib/dotnet" "{prefix}/bin/renode"')
        wrapper = self.folder / "renode"
        wrapper.write_text(f'#!/bin/sh\nsed -u -e s/models.cs/absent.cs/ -e /^quit/q | {real} "$@"')
        wrapper.chmod(0o755)
        with mock.patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}",
                             XDG_CACHE_HOME=str(self.folder)):
            result = self.run_program("discade-emulate", "--board", self.board, "--script", "-",
                                      self.image_file(), script="hash\n")
        self.assert_fails(result, 1, "absent.cs")

    def test_what_the_board_would_punish_fails(self):
        result = self.try_script("hash\n", "--board", "f429")
        self.assert_fails(result, 1, "the board would not stand this")

    def test_a_file_that_is_no_image_is_refused(self):
        (self.folder / "notes.elf").write_text("not firmware")
        result = self.run_program("discade-emulate", "--board", "f407", "--script", "-",
                                  "notes.elf", script="hash\n")
        self.assert_fails(result, 1, "not an ELF file")

    def test_a_bad_line_is_found_before_anything_is_played(self):
        for line, cause in (("wiggle", 'unknown command "wiggle"'), ("bytes 4", "bytes takes"),
                            ("led on", "nothing may follow"), ("power off", "say power cycle"),
                            ("sleep long", "sleep takes")):
            result = self.try_script(f"hash\n{line}\n")
            self.assert_fails(result, 1, f":2: {cause}")
            self.assertEqual(result.stdout, "")
        self.assert_fails(self.try_script("game chess\n"), 1, ":1: firmware starts in the launcher")

    def test_wrong_usage(self):
        self.assert_fails(self.try_script("", "--board", "f103"), 2, "unknown board")
        self.assert_fails(self.try_script("", "--card", "card.img"), 2, "no card slot")

    def test_without_renode_tests_are_skipped_with_the_cure_but_fail_in_ci(self):
        for ci, status in ("", emulated.SKIPPED), ("true", 1):
            bare = {"PATH": str(self.folder), "XDG_CACHE_HOME": str(self.folder), "CI": ci}
            result = subprocess.run(["/usr/bin/python3", "-B", __file__], env=bare, text=True,
                                    capture_output=True, check=False)
            self.assert_fails(result, status, "micromamba create")


if __name__ == "__main__":
    emulated.main("f407")
