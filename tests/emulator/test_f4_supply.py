"""Flash is written only as widely as the supply allows, and not at all when that is too low.

The model stops the run at a write that is too wide for the supply.
"""
import re

import emulated

BOARDS = "f407 f429"
FAILED = "Saving failed"


def records(backup):
    return re.findall(r"(?m)^save \d{2,} .*$", backup)


class Supply(emulated.EmulatorTest):
    image = "troubled"

    def save_after(self, mishap, *flags):
        """The screen's words after a save, and the game's records after a power cycle."""
        output = self.play(f"choose Troubled\n{mishap}\nchoose Save\nwait 2\ntext\n"
                           "power cycle\nserial backup\n", *flags)
        return output, records(output)

    def test_a_board_that_starts_with_little_to_spare_saves(self):
        output, stored = self.save_after("", "--part", "supply at 2.85")
        self.assertNotIn(FAILED, output)
        self.assertEqual(len(stored), 1)

    def test_a_save_is_refused_while_the_supply_is_low(self):
        for volts in (2.68, 2.0):
            with self.subTest(volts):
                output, stored = self.save_after(f"part supply at {volts}")
                self.assertIn(FAILED, output)
                self.assertEqual(stored, [])

    def test_saving_works_again_after_a_dip_or_an_error(self):
        for mishap in ("part supply at 2.5\nchoose Save\npart supply at 3", "part flash error"):
            with self.subTest(mishap):
                self.assertEqual(len(self.save_after(mishap)[1]), 1)

    def test_a_slow_fall_in_the_middle_of_saving_loses_nothing_older(self):
        output = self.play("choose Troubled\nchoose Save\nserial backup\nchoose Fill\n"
                           "part supply falls 200\nsleep 1200\nexpect Settings\nserial backup\n")
        before, *after = records(output)
        self.assertEqual(len(after), 2, "the first save, and the last whole filler")
        self.assertIn(before, after)


emulated.main()
