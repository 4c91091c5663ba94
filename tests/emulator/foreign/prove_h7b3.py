"""ST's own drivers on our STM32H7B3I-DK. The image is h7b3_main.c, built on them."""
import random

import foreign

SECTOR = 512
READY = "".join(f'hear "{words}"\n' for words in [
    "clock 280000000", "screen 0", "touch 0", "card 0", "flash 0", "sai1 0"])
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


class StDrivers(foreign.ForeignTest):
    def start(self, script, *flags, card_bytes=8 << 30):
        """Every driver must report success first. The card has noise in sectors 100 to 103."""
        self.noise = random.Random(1).randbytes(4 * SECTOR)
        with open(self.folder / "card.img", "wb") as card:
            card.seek(100 * SECTOR)
            card.write(self.noise)
            card.truncate(card_bytes)
        self.play(READY + script, "--card", "card.img", *flags)

    def test_the_picture_is_upright_whole_and_blended(self):
        self.start("sleep 50\nshot panel.png\n")
        picture = self.picture("panel.png")
        for place, colour in {
                (0, 0): WHITE, (479, 271): WHITE, (1, 1): BLACK, (478, 270): BLACK,
                (10, 10): RED, (9, 10): BLACK, (469, 59): GREEN, (470, 59): BLACK,
                (10, 261): BLUE, (10, 262): BLACK, (400, 250): YELLOW, (401, 250): BLACK,
                (89, 40): RED, (130, 79): BLACK}.items():
            self.assertEqual(picture.getpixel(place), colour, place)
        # The second layer's blue has an alpha of 8/15.
        for place, colour in {(90, 40): (119, 0, 136), (129, 79): (0, 0, 136)}.items():
            for found, wanted in zip(picture.getpixel(place), colour):
                self.assertAlmostEqual(found, wanted, delta=8, msg=place)

    def test_touches_land_where_the_fingers_are(self):
        places = [(0, 0), (479, 0), (0, 271), (479, 271), (123, 200)]
        self.start("".join(f'touch {x} {y}\nwait 1\nhear "finger 1 at {x} {y}"\nlift\nsleep 50\n'
                           for x, y in places) +
                   'touch 30 40\ntouch2 300 260\nwait 1\nhear "finger 2 at 300 260"\n'
                   'lift\nwait 1\nhear "finger 1 at 300 260"\n')

    def test_sectors_are_copied_on_small_and_big_cards(self):
        for card_bytes in (64 << 20, 8 << 30):
            self.start("", card_bytes=card_bytes)
            with open(self.folder / "card.img", "rb") as card:
                card.seek(99 * SECTOR)
                self.assertEqual(card.read(10 * SECTOR),
                                 bytes(SECTOR) + 2 * self.noise + bytes(SECTOR))

    def test_a_clean_tone_comes_through_each_transmitter(self):
        for wired, script, tone_hz in [("sai1", "", 1000),
                                       ("i2s6", 'press menu\nhear "i2s6 0"\n', 500)]:
            self.start(script + "sleep 400\n", "--sound", "heard.wav",
                       "--part", f"codec wire {wired}")
            tone, period = self.samples("heard.wav")[-12000:], 48000 // tone_hz
            self.assertEqual(max(tone), 10000)
            self.assertEqual(tone[period:], tone[:-period])
            waves = sum(a < 0 <= b for a, b in zip(tone, tone[1:] + tone[:1]))
            self.assertEqual(waves, tone_hz // 4)


foreign.main("h7b3")
