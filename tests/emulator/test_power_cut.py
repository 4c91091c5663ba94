"""A board does nothing more once its power has failed, and starts afresh when that returns."""
import struct
import zlib

import emulated

BOARDS = "f407 f429 h7b3"
RECORD = f"save 71 0 1 0 {zlib.crc32(struct.pack('<IBB', 71, 0, 1))}\n".encode().hex()


class PowerCut(emulated.EmulatorTest):
    def test_the_board_is_silent_at_whichever_write_the_power_fails(self):
        for write in range(1, 5):
            with self.subTest(write=write):
                # More records than one, as a wide flash word takes a whole record at once.
                output = self.play(f"power cut {write}\n" + f"bytes {RECORD}\n" * 4 +
                                   "sleep 1200\nserial version\n", "--serial-log", "log")
                self.assertIn("Discade", output)
                self.assertNotIn("error", (self.folder / "log").read_text())

    def test_a_command_waits_until_the_board_has_started_again(self):
        # The record is stored after a quarter of a second of quiet, and a start takes longer still.
        output = self.play(f"power cut 1\nbytes {RECORD}\nsleep 330\nserial version")
        self.assertIn("Discade", output)


emulated.main()
