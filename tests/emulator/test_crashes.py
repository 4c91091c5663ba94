"""Each kind of crash restarts the console, is reported down to its line, and spares the saves."""
import os
import re
import subprocess

import emulated

BOARDS = "f407 f429 h7b3"

# What the shell's `crash` is asked for, what the report calls it, and a word of the guilty line.
KINDS = [
    ("fault", "Fault", "__builtin_trap"),
    ("hang", "Watchdog reset", "__WFI|for (;;"),
    ("assert", "Failed assertion", "assert("),
    ("stack", "Stack overflow", "overflow_stack|__asm"),
]


def reports(output):
    return re.findall(r"^report\ncrash: (.*)$", re.sub(r"(?m)^Discade .*$", "report", output),
                      re.MULTILINE)


# `version` marks the answer of the `crash` after it, as the board also prints a report unasked.
ASK_FOR_REPORT = "serial version\nserial crash\n"


class Crashes(emulated.EmulatorTest):
    def source_lines(self, report):
        """The text of the lines that the documented command finds."""
        found = subprocess.run(
            ["make", "-s", "where", f"BOARD={self.board}", f"REPORT={report}",
             f"ELF={emulated.image_of(self.board, self.image)}"],
            cwd=emulated.ROOT, env=os.environ | {"MAKEFLAGS": ""},
            check=True, capture_output=True, text=True).stdout
        return "\n".join((emulated.ROOT / file).read_text().splitlines()[int(line) - 1]
                         for file, line in re.findall(r" at (\S.*\.c):(\d+)", found))

    def test_each_kind_in_the_shipped_image(self):
        first_shots = emulated.ROOT / "tests/battleship/scripts/first-shots.script"
        script = first_shots.read_text() + "wait 200\n" + ASK_FOR_REPORT + "serial backup\n"
        for kind, name, _ in KINDS:
            script += (f'serial "crash {kind}"\nexpect "The console restarted"\nexpect "{name}"\n'
                       + ASK_FOR_REPORT)
            script += "choose Keep\n" if kind == "fault" else "choose OK\n"
        script += ('serial backup\nchoose Continue\nexpect "Shot "\n'
                   "power cycle\n" + ASK_FOR_REPORT)
        output = self.play(script)

        before, *found, after_power_cycle = reports(output)
        self.assertEqual((before, after_power_cycle), ("none", "none"))
        self.assertEqual(len(found), len(KINDS))
        self.assertIn(" in Battleship, ", found[0])
        for (_, name, guilty), report in zip(KINDS, found):
            self.assertTrue(report.startswith(name), report)
            self.assertRegex(self.source_lines(report), guilty.replace("(", r"\("))

        first, second = re.findall(r"(?m)(?:^(?:save|data) .*\n)+", output)
        self.assertEqual(first, second)

    def test_a_game_that_misbehaves_cannot_trap_the_console(self):
        if self.board == "h7b3":
            self.skipTest("no code of the board's own takes part, and one touch board is enough")
        self.image = "troubled"
        output = self.play(f"""
            choose Troubled
            choose Save
            choose Recurse
            expect "Stack overflow"
            {ASK_FOR_REPORT}
            choose Keep
            choose Continue
            expect "Failed assertion (troubled_game.c"
            choose Keep
            choose Continue
            expect "Keep the Troubled game in progress?"
            choose Discard
            wait 10
            text
            choose Troubled
            choose Babble
            sleep 7000
            expect "Watchdog reset in Troubled"
        """)
        self.assertIn("game->descend(game)", self.source_lines(*reports(output)))
        self.assertIn("\nSettings\n", output)
        self.assertNotIn("Continue", output)


emulated.main()
