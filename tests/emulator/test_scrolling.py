"""A screen of tiles scrolls at 60 frames a second, and shows the desktop's pixels either way up."""
import sys

import emulated

sys.path.insert(0, str(emulated.ROOT))
from tools.bench.firmware.budgets import figures_of, stretches_of  # noqa: E402
from tools.bench.firmware.plays import plays_of  # noqa: E402

BOARDS = "f407 f429 h7b3"

PICTURES = "wait 9\nhash\n" * 9
TURN_THE_PICTURE = """
press menu
wait 6
hash
choose "Quit"
choose "Settings"
choose "Turn the picture"
choose "Keep"
wait 6
hash
choose "Back"
choose "Scrolling"
expect "Score"
wait 12
measure menus
wait 60
measure turned
"""


class Scrolling(emulated.EmulatorTest):
    image = "scrolling"
    desktop = "tests/discade-scrolling"

    def test_speed_and_pixels(self):
        [play] = plays_of(self.board, "scroll")
        output = self.play_and_replay(play.script() + "wait 40\n" + PICTURES + TURN_THE_PICTURE +
                                      "wait 9\nhash\n" * 2)
        figures = figures_of(self.board, "scroll", output)
        print("", *figures, sep="\n")
        self.assertEqual([str(figure) for figure in figures if not figure.holds], [])
        if self.board == "f407":
            self.assertLess(stretches_of(output, "turned")[0]["worst_frame_bytes"], 43_000)

    def test_a_full_display_list_is_reported_once(self):
        if self.board != "f407":
            self.skipTest("the boards share this code")
        result = self.try_script('choose "Scrolling"\nwait 20\npress b\nwait 9\nserial stats\n')
        self.assertEqual(result.stderr.count("display list is full: 13 items"), 1, result.stderr)
        self.assertRegex(result.stdout, r"(?m)^worst_dropped_items 13$")


if __name__ == "__main__":
    emulated.main()
