"""Each game plays on each image, within its budgets, and replays on the desktop to the same pixels."""
import sys

import emulated

sys.path.insert(0, str(emulated.ROOT))
from tools.bench.firmware.budgets import figures_of  # noqa: E402
from tools.bench.firmware.plays import plays_of  # noqa: E402

BOARDS = "f407 f429 h7b3"


class Games(emulated.EmulatorTest):
    def play_within_budgets(self, subject):
        output = "".join(self.play_and_replay(play.script())
                         for play in plays_of(self.board, subject))
        figures = figures_of(self.board, subject, output)
        print("", *figures, sep="\n")
        self.assertEqual([str(figure) for figure in figures if not figure.holds], [])
        self.assertRegex(output, r"(?m)^ticks_lost 0$")
        return output

    def test_launcher(self):
        self.play_within_budgets("launcher")

    def test_asteroids_is_flown_to_a_high_score_and_lights_the_led(self):
        output = self.play_within_budgets("asteroids")
        self.assertEqual([line for line in output.splitlines() if "LED" in line],
                         ["game LED off, fault LED off", "game LED on, fault LED off"])

    def test_battleship(self):
        self.play_within_budgets("battleship")


if __name__ == "__main__":
    emulated.main()
