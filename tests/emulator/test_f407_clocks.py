"""Each SPI_MHZ of the handheld draws the same picture at its own speed; so does a dead crystal."""
import re

import emulated

SCREEN_BITS = 320 * 240 * 16


class Clocks(emulated.EmulatorTest):
    def test_each_spi_rate(self):
        pictures = set()
        for image, spi_mhz, core_mhz in [("troubled", 21, 168), ("spi-37.5", 37.5, 150),
                                         ("spi-10.5", 10.5, 168), ("spi-5.25", 5.25, 168)]:
            self.image = image
            # The default's run has no crystal, which no other test needs it to have.
            crystal = ["--part", "crystal dead"] if image == "troubled" else []
            silicon = ["--part", "chip revision-a"] if image == "spi-37.5" else []
            output = self.play("choose Troubled\nwait 30\nhash\nserial stats\nserial selftest\n",
                               *crystal, *silicon)
            stats = {name: int(value) for name, value in re.findall(r"(?m)^(\w+) (\d+)$", output)}
            pictures |= set(emulated.frames(output))
            with self.subTest(image):
                self.assertEqual(stats["clock_hz"], core_mhz * 1_000_000)
                whole_screen_us = stats["worst_draw_cycles"] / core_mhz
                self.assertAlmostEqual(whole_screen_us * spi_mhz / SCREEN_BITS, 1.05, delta=0.1)
                self.assertEqual(stats["ticks_lost"] + stats["sound_gaps"], 0)
                self.assertEqual("Clock: FAILED: 168 MHz: no crystal" in output, bool(crystal))
        self.assertEqual(len(pictures), 1)


emulated.main("f407")
