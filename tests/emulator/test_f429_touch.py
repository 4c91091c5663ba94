"""The F429 is calibrated by raw readings, and keeps that and its totals through a power cut."""
import emulated

WHOLE_GAME = (emulated.ROOT / "tests/battleship/scripts/whole-game.script").read_text()
CROSSES = [(28, 28), (291, 211), (263, 56)]

# The raw readings at the ends of the panel's long side, which differ between revisions.
UP_TO_REV_C, FROM_REV_D = (360, 3870), (3700, 180)

# A tap on a cell names it, so these show where touches land near the corners of the sea.
AIM_AT_CORNERS = """
choose "Battleship"
choose "One player"
choose "Hard"
choose "Ready"
""" + "".join(f'choose "{cell}"\nexpect "Shot 1: {cell}"\nhash\n'
              for cell in ("A1", "J1", "A10", "J10"))


def calibration(long_side):
    first, last = long_side
    return "".join(f'expect "Touch cross {number} of 3"\n'
                   f"raw {280 + y * (3800 - 280) // 239} {first + x * (last - first) // 319}\n"
                   "wait 12\nlift\nwait 6\n"
                   for number, (x, y) in enumerate(CROSSES, 1)) + 'expect "Touch is calibrated"\n'


class Touch(emulated.EmulatorTest):
    def test_a_reversed_panel_is_calibrated(self):
        self.play_and_replay(calibration(FROM_REV_D) + AIM_AT_CORNERS, "--calibrate", "--part",
                             "touch reversed")

    def test_a_whole_game_and_a_power_cut_in_the_middle_of_a_save(self):
        output = self.play_and_replay(calibration(UP_TO_REV_C) + WHOLE_GAME + """
            choose "Back"
            choose "One player"
            choose "Hard"
            choose "Ready"
            choose "B7"
            choose "Fire"
            expect "Shot 2:"
            choose "C6"
            power cut 3
            choose "Fire"
            expect "Break the rocks"
            serial stats
            """, "--calibrate", "--flash", "saves")
        self.assertLess(int(output.split("uptime_ms ")[1].split()[0]), 2000, "it did not restart")
        totals = emulated.frames(output)[-1]

        # With --calibrate the board has only the calibration that it stored itself.
        output = self.play_and_replay("""
            choose "Battleship"
            choose "Statistics"
            expect "1 game played"
            hash
            choose "Back"
            choose "Continue"
            expect "Shot 2:"
            choose "J10"
            expect "Shot 2: J10"
            hash
            """, "--calibrate", "--flash", "saves")
        self.assertEqual(emulated.frames(output)[0], totals)


if __name__ == "__main__":
    emulated.main("f429")
