"""Each revision of the F429 runs as fast as it can, its errata do no harm, and its second
bank of flash is erased beside the play.
"""
import re

import emulated


class Silicon(emulated.EmulatorTest):
    image = "troubled"

    def test_early_revisions_draw_and_save_at_their_own_speed(self):
        pictures = set()
        for revision, mhz in [("a", 168), ("y", 168), ("1", 180)]:
            with self.subTest(revision):
                output = self.play("choose Troubled\nchoose Save\nwait 20\nhash\nserial stats\n",
                                   "--part", f"chip revision-{revision}")
                self.assertIn(f"clock_hz {mhz}000000", output)
                pictures |= set(emulated.frames(output))
        self.assertEqual(len(pictures), 1)

    def test_spurious_bus_errors_do_not_disturb_touch(self):
        output = self.play("choose Settings\nchoose Back\nserial stats\n",
                           "--part", "touch bus-errors")
        self.assertIn("input_failures 0", output)

    def test_play_goes_on_while_the_saves_are_erased(self):
        # Filling leaves a used half behind, which is erased once the saves have been left alone.
        output = self.play("choose Troubled\nchoose Fill\nexpect Filled\nmeasure\nwait 30\n"
                           "measure before\nwait 360\nmeasure during\nchoose Save\nmeasure after\n")
        before, during, after = map(int, re.findall(r"erases=(\d+)", output))
        self.assertEqual((during, after), (before + 1, before + 1))
        self.assertLess(float(re.findall(r"worst_delay_ms=(\S+)", output)[1]), 50)


emulated.main("f429")
