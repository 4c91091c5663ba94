"""Each game plays on each image within its budgets, and replays exactly on the desktop."""
import sys

import emulated

sys.path.insert(0, str(emulated.ROOT))
from tools.bench.firmware.budgets import figures_of, stretches_of  # noqa: E402
from tools.bench.firmware.plays import plays_of  # noqa: E402

BOARDS = "f407 f429 h7b3"


class Games(emulated.EmulatorTest):
    def play_within_budgets(self, subject):
        output = ""
        for play in plays_of(self.board, subject):
            self.image = play.image
            replays = play.image == "discade" and not play.has_card
            output += (self.play_and_replay if replays else self.play)(
                play.script(), *play.prepare(self.folder))
        figures = figures_of(self.board, subject, output)
        print("", *figures, sep="\n")
        self.assertEqual([str(figure) for figure in figures if not figure.holds], [])
        self.assertRegex(output, r"(?m)^ticks_lost 0$")
        return output

    def test_launcher(self):
        output = self.play_within_budgets("launcher")
        if self.board == "f407":
            # A whole screen is 153,600 bytes, and takes its real time at 21 MHz.
            settings = stretches_of(output, "change")[-1]
            self.assertGreater(settings["worst_frame_bytes"], 100_000)
            self.assertAlmostEqual(settings["worst_delay_ms"],
                                   settings["worst_frame_bytes"] * 8 / 21_000 + 4, delta=5)

    def test_asteroids_is_flown_to_a_high_score_and_lights_the_led(self):
        output = self.play_within_budgets("asteroids")
        self.assertEqual([line for line in output.splitlines() if "LED" in line],
                         ["game LED off, fault LED off", "game LED on, fault LED off"])

    def test_asteroids_under_more_load_than_play_gives(self):
        self.play_within_budgets("overloaded")

    def test_battleship(self):
        self.play_within_budgets("battleship")

    def test_chess(self):
        self.play_within_budgets("chess")

    def test_wick(self):
        self.play_within_budgets("wick")


if __name__ == "__main__":
    emulated.main()
