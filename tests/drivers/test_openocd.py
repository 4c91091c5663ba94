"""What `make flash` and `make debug` tell OpenOCD, as the real one reads it. No probe is opened."""
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOARDS = sorted(path.parent.name for path in ROOT.glob("ports/firmware/boards/*/board.cmake"))

# These two would go on to open the probe.
OFFLINE = "proc program {args} {echo \"program $args\"}; rename init {}; proc init {} {shutdown}"
REPORT = "echo [reset_config]; echo [telnet_port]; echo [tcl_port]; shutdown"


def openocd_of(board, *words, report=REPORT):
    recipe = subprocess.run(["make", "-n", *words, f"BOARD={board}", "ELF=my game.elf"], cwd=ROOT,
                            capture_output=True, text=True, check=True).stdout
    command = shlex.split(recipe.splitlines()[-1])
    if command[0] != "openocd":
        command = shlex.split(command[-1].split("|", 1)[1])
    arguments = [word.replace("log_output /dev/null", "") for word in command[1:]]
    result = subprocess.run(["openocd", "-c", OFFLINE, *arguments, "-c", report], cwd=ROOT,
                            capture_output=True, text=True, check=False)
    return result.returncode, result.stderr


class OpenOcd(unittest.TestCase):
    def test_flashing_connects_under_reset_and_opens_no_port(self):
        for board in BOARDS:
            with self.subTest(board):
                status, said = openocd_of(board, "flash")
                self.assertEqual(status, 0, said)
                self.assertIn("program {my game.elf} verify reset exit", said)
                self.assertRegex(said, r"srst_only .*srst_nogate .*connect_assert_srst")
                self.assertEqual(len(re.findall(r"(?m)^disabled$", said)), 2)

    def test_programming_erases_only_where_the_image_lies(self):
        """The cartridges and the saves above it depend on that."""
        body = subprocess.run(["openocd", "-c", "echo [info body program]; shutdown"],
                              capture_output=True, text=True, check=True).stderr
        self.assertEqual(re.findall(r"flash \w+ \w+|mass_erase", body), ["flash write_image erase"])

    def test_the_h7b3_is_programmed_at_the_clock_that_reset_leaves(self):
        status, said = openocd_of("h7b3", "flash",
                                  report="echo [[target current] cget -event reset-init]; shutdown")
        self.assertEqual(status, 0, said)
        self.assertIn("adapter speed", said)
        self.assertNotRegex(said, r"\bm[mw]w\b", "the event writes to registers")

    def test_debugging_attaches_to_what_is_running(self):
        for board in BOARDS:
            with self.subTest(board):
                status, said = openocd_of(board, "debug")
                self.assertEqual(status, 0, said)
                self.assertIn("connect_deassert_srst", said)


if __name__ == "__main__":
    if not shutil.which("openocd"):
        print("skipped: openocd is not installed; make flash installs it")
        sys.exit(77)
    unittest.main()
