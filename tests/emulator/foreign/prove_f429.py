"""ST's HAL and board package for the STM32F429I-DISC1, under f429_main.c.

f429.elf is built for the panel up to revision C, and f429-revd.elf for the later one.
"""
import re

import foreign

READY = "hear ready\n"
REPORT = "wait 4\nbytes 3f\nhear button\n"

# ST's picture is upright with the board in portrait. Ours is that, turned a quarter to the left.
CORNERS = {(0, 239): (255, 0, 0), (0, 0): (0, 255, 0), (319, 239): (0, 0, 255), (319, 0): (0, 0, 0)}
CORNER_PX = 40
TOUCHES = [(20, 20), (300, 20), (20, 220), (300, 220), (160, 120), (75, 180), (240, 45)]


class StDrivers(foreign.ForeignTest):
    def reports(self, script, *flags):
        self.play(READY + script, "--serial-log", "log", *flags)
        return (self.folder / "log").read_text()

    def test_it_starts_draws_and_writes_flash(self):
        self.play(READY + "shot panel.png\n", "--serial-log", "log", "--flash", "saves")
        self.assertEqual((self.folder / "log").read_text(), "ready\n")
        self.assertEqual((self.folder / "saves").read_bytes()[128 * 1024:][:8].hex(),
                         "78563412ffffffff")
        panel = self.picture("panel.png")
        for (x, y), colour in CORNERS.items():
            left, top = min(x, 320 - CORNER_PX), min(y, 240 - CORNER_PX)
            corner = panel.crop((left, top, left + CORNER_PX, top + CORNER_PX))
            self.assertEqual(corner.getcolors(), [(CORNER_PX ** 2, colour)])
        between = panel.crop((CORNER_PX, 0, 160, 240))
        self.assertEqual(between.getcolors(), [(120 * 240, (255, 255, 255))])

    def test_touches_land_under_the_finger_on_both_panels(self):
        for self.variant, flags in [(None, []), ("revd", ["--part", "touch reversed"])]:
            script = "".join(f"touch {x} {y}\n{REPORT}lift\n{REPORT}" for x, y in TOUCHES)
            output = self.reports(script, *flags)
            reports = [tuple(map(int, r)) for r in re.findall(r"touch (\d) at (\d+) (\d+)", output)]
            self.assertEqual([down for down, _, _ in reports], [1, 0] * len(TOUCHES))
            for (x, y), (_, across, along) in zip(TOUCHES, reports[::2]):
                with self.subTest(self.variant, x=x, y=y):
                    self.assertAlmostEqual(along, x, delta=3)
                    self.assertAlmostEqual(239 - across, y, delta=3)

    def test_the_button_is_read(self):
        output = self.reports(f"hold menu\n{REPORT}release menu\n{REPORT}")
        self.assertEqual(re.findall(r"button (\d)", output), ["1", "0"])

    def test_the_tone_is_a_clean_square_wave_of_500_hz(self):
        self.play(READY + "sleep 200\n", "--sound", "tone.wav")
        self.assertEqual(int.from_bytes((self.folder / "tone.wav").read_bytes()[24:28], "little"),
                         20000)
        wave = [-16384] * 20 + [16384] * 20
        self.assertEqual(list(self.samples("tone.wav")[:4000]), wave * 100)


foreign.main("f429")
