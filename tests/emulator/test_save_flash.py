"""The flash driver keeps to the save area, and the F407 erases only while nobody is playing."""
import re

import emulated

BOARDS = "f407 f429 h7b3"


class SaveFlash(emulated.EmulatorTest):
    image = "troubled"

    def test_addresses_outside_are_refused_and_erasing_waits_if_it_stalls(self):
        output = self.play("""
            choose Troubled
            choose Trespass
            expect "Allowed 0 of 21"
            choose Fill
            expect Filled
            text
            measure playing
            press menu
            expect Resume
            measure paused
        """)
        refused = int(re.search(r"Filled, (\d+) refused", output)[1])
        playing, paused = map(int, re.findall(r"erases=(\d+)", output))
        if self.board == "f407":
            self.assertEqual((playing, paused), (0, 1))
            self.assertIn(refused, range(1, 12), "both halves hold about 60 of the 70 records")
        else:
            self.assertGreater(playing, 0)
            self.assertEqual(refused, 0)

    def test_no_file_that_is_flashed_reaches_the_save_area(self):
        saves = {"f407": 0xC0000, "f429": 0x1C0000, "h7b3": 0x1C0000}[self.board]
        image = emulated.image_of(self.board)
        room = re.search(r"flash\t\d+\t(\d+)", image.with_suffix(".use").read_text())[1]
        self.assertLessEqual(image.with_suffix(".bin").stat().st_size, int(room))
        self.assertLessEqual(int(room), saves)


emulated.main()
