"""The parts that only the STM32H7B3I-DK has, sound and broken. test_h7b3_card.py has its card."""
import re

import emulated

TOUCH_TARGETS = "".join(f'choose "{target}"\n' for target in "1234")
STATS = 'serial "stats"\n'


def figures(output, name):
    return [int(value) for value in re.findall(rf"^{name} (\d+)$", output, re.MULTILINE)]


class Parts(emulated.EmulatorTest):
    def assert_heard_rising_tone(self, name):
        """The self-test's tone climbs from 300 to 1200 Hz in 0.7 s, so it has about 525 waves."""
        samples = self.samples(name)
        loud = [at for at, sample in enumerate(samples) if abs(sample) > 1000]
        self.assertTrue(loud, "the headphones were silent")
        starts = [at for before, at in zip([-44100, *loud], loud) if at - before > 2000]
        ends = [at for at, after in zip(loud, [*loud[1:], 1 << 30]) if after - at > 2000]
        start, end = max(zip(starts, ends), key=lambda sound: sound[1] - sound[0])
        waves = sum(samples[at] < 0 <= samples[at + 1] for at in range(start, end))
        self.assertAlmostEqual((end - start) / 44100, 0.7, delta=0.08)
        self.assertAlmostEqual(waves, 525, delta=60)

    def test_the_whole_self_test_passes(self):
        with open(self.folder / "card.img", "wb") as card:
            card.truncate(8 << 30)
        output = self.play(f"""
            serial "selftest"
            choose "Yes"
            {TOUCH_TARGETS}
            expect "Press each button"
            press menu
            expect "rising tone"
            wait 55
            choose "Yes"
            expect "Self-test passed"
            {STATS}""", "--card", "card.img", "--sound", "heard.wav")
        for part, detail in [("Clock", "280"), ("RAM", "384"), ("Touch chip", "FT5336"),
                             ("RNG", ""), ("Codec", ""), ("Flash", "256"), ("Card", "8192")]:
            self.assertRegex(output, rf"{part}: passed: .*{detail}.*, [1-9]\d* cycles")
        self.assertEqual(figures(output, "sound_gaps"), [0])
        self.assert_heard_rising_tone("heard.wav")

    def play_to_the_tone(self, then, *flags):
        return self.play(f"""
            serial "selftest"
            choose "Yes"
            {TOUCH_TARGETS}
            press menu
            expect "rising tone"
            wait 55
            {then}
            {STATS}""", "--part", "codec wire sai1", "--sound", "heard.wav", *flags)

    def test_the_other_image_feeds_the_codec_from_sai1(self):
        self.image = "discade-sai"
        output = self.play_to_the_tone("")
        self.assertIn("Codec: passed", output)
        self.assertEqual(figures(output, "sound_gaps"), [0])
        self.assert_heard_rising_tone("heard.wav")

    def test_an_owner_who_hears_nothing_switches_in_the_self_test_for_good(self):
        output = self.play_to_the_tone('choose "Try SAI1"\nwait 55', "--flash", "saves.bin")
        self.assertEqual(figures(output, "sound_gaps") + figures(output, "input_failures"), [0, 0])
        self.assert_heard_rising_tone("heard.wav")
        first_second = self.samples("heard.wav")[:44100]
        self.assertFalse(any(first_second), "I2S6 was heard on a board that is wired for SAI1")

        self.play_to_the_tone('expect "Try I2S6"', "--flash", "saves.bin")
        self.assert_heard_rising_tone("heard.wav")

    def test_settings_switch_the_sound_back_and_forth(self):
        """Each switch plays a click on the new output."""
        for wired, switches, is_heard in [("i2s6", 4, True), ("i2s6", 3, False), ("sai1", 3, True)]:
            self.play('choose "Settings"\n' + 'choose "Sound output"\nwait 30\n' * switches,
                      "--part", f"codec wire {wired}", "--sound", "heard.wav")
            self.assertEqual(any(self.samples("heard.wav")[-20000:]), is_heard, (wired, switches))

    def test_every_touch_chip_gives_the_same_input(self):
        # The finger rests for longer than a GT911 keeps reporting, and must not seem to lift.
        gestures = "touch 3 268\nwait 20\ntouch 476 5\nwait 3\nlift\nwait 3\n"
        script = "".join(f"part touch fit {chip}\npower cycle\n{gestures}"
                         for chip in ["gt911", "gt911-0x14"])
        self.play(gestures + script, "--record", "recording")
        for name in ["recording", "recording.2", "recording.3"]:
            self.assertRegex((self.folder / name).read_text(),
                             r"touch 3 268\nwait 20\ntouch 476 5\nwait 3\nlift\n")

    def test_two_fingers_keep_their_places_on_every_touch_chip(self):
        """When the first lifts, the chip closes up its list, so a new finger comes second."""
        gestures = "".join(f"{line}\nwait 3\n" for line in [
            "touch 3 268", "touch2 476 5", "touch2 470 9", "lift", "touch 7 260", "lift2", "lift"])
        self.play(gestures + f"part touch fit gt911\npower cycle\n{gestures}",
                  "--record", "recording")
        for name in ["recording", "recording.2"]:
            self.assertIn(gestures.removesuffix("wait 3\n"), (self.folder / name).read_text())

    def test_missing_parts_are_named_and_the_console_runs_on(self):
        output = self.play("""
            expect "The touch screen does not answer"
            led
            serial "selftest"
            press menu
            part touch fit gt911
            hear "all is well again"
            led
            choose "Back"
            expect "Asteroids"
            part touch jam
            hear "does not answer"
            hear "all is well again"
            choose "Settings"
            expect "Volume"
            """, "--part", "touch fit none", "--part", "codec remove", "--part", "crystal remove")
        self.assertEqual(re.findall(r"fault LED (\w+)", output), ["on", "off"])
        self.assertRegex(output, "Clock: FAILED: .*no crystal")
        self.assertRegex(output, "Touch chip: FAILED: .*no controller answers")
        self.assertRegex(output, "Codec: FAILED: .*the codec does not answer")
        self.assertIn("Card: absent", output)

    def test_a_torn_word_does_not_fault_the_next_boot(self):
        """Offsets as in docs/internals/saves.md. The setting takes two words, from 48 on."""
        turn = 'choose "Settings"\nchoose "Turn the picture"\n'
        look = 'expect "Asteroids"\nserial "backup"\n'
        restart = "power cycle\n" + look
        steps = [
            (turn + restart, "01"),
            (turn + restart, "00"),
            ("part flash tear 96\n" + restart, "01"),  # the newer value
            ("part flash tear 16\n" + restart, "01"),  # a seal
            ("part flash tear 112\n" + restart, "01"),  # where the next record would go
            (turn + restart, "00"),
            ("power cut 1\n" + turn + look, "00"),
            ("power cut 2\n" + turn + look, "00"),
            (turn + restart, "01"),
        ]
        output = self.play("".join(script for script, _ in steps) +
                           'serial "crash"\nserial "selftest"\n')
        self.assertEqual(re.findall(r"^data ..(..)0000$", output, re.MULTILINE),
                         [turned for _, turned in steps])
        self.assertIn("crash: none", output)
        self.assertIn("Flash: passed: 255 KB", output)

    def test_an_erase_survives_a_power_cut_and_does_not_stop_the_sound(self):
        """Damage in both halves of the save area leaves no place for a save without erasing."""
        turn = 'choose "Settings"\nchoose "Turn the picture"\nwait 10\n'
        output = self.play(f"""
            power cut 3
            {turn}
            expect "Asteroids"
            serial "selftest"
            press menu
            {STATS}
            power cycle
            {turn}
            {STATS}
            measure saving
            power cycle
            serial "backup"
            serial "crash"
            """, "--part", "flash tear 4096", "--part", "flash tear 135168")
        self.assertRegex(output, r"Flash: passed: 24\d KB")  # the cut tore a sector of 8 KB
        self.assertGreater(int(re.search(r"erases=(\d+)", output)[1]), 3)
        self.assertEqual(figures(output, "sound_gaps"), [0, 0])
        self.assertRegex(output, r"data ..010000\nend-backup .*\ncrash: none")


if __name__ == "__main__":
    emulated.main("h7b3")
