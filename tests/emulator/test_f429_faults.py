"""The F429 board says what is wrong with a part, and carries on if it can."""
import emulated

MISSING = '"The touch chip does not answer"'
STUCK = '"bus is stuck"'
RECOVERS = 'hear "all is well again"\nwait 2\nled\nchoose Settings\nchoose Back\n'


class Faults(emulated.EmulatorTest):
    def test_dead_sdram_is_told_by_led_and_serial_port(self):
        # For longer than the watchdog waits.
        output = self.play('hear "cannot start: the SDRAM failed its test"\n'
                           + "led\nsleep 250\n" * 4 + "sleep 6000\n",
                           "--part", "sdram dead", "--serial-log", "log")
        self.assertEqual(output.count("fault LED on"), 2)
        self.assertEqual(output.count("fault LED off"), 2)
        self.assertNotIn("crash", (self.folder / "log").read_text())

    def test_the_shell_tells_of_a_display_that_stands_still(self):
        output = self.play("wait 5\npart ltdc stall\nchoose Settings\nwait 30\nserial stats\n")
        self.assertRegex(output, r"display_timeouts [1-9]")

    def test_touch_is_tried_again_until_it_works_and_can_be_calibrated(self):
        output = self.play(
            f"expect {MISSING}\nled\nserial selftest\npart touch mended\n"
            'hear "all is well again"\npress menu\npower cycle\n'
            f"part touch stuck\nexpect {STUCK}\nwait 150\nled\npart touch mended\n{RECOVERS}"
            f"part touch absent\nexpect {MISSING}\npart touch mended\n{RECOVERS}"
            "part touch glitch\nwait 5\nchoose Settings\nchoose Back\n"
            f"part touch stuck\npower cycle\nexpect {STUCK}\npart touch mended\n{RECOVERS}text\n"
            # The button that asks for calibration must not also skip it.
            'hold menu\nwait 1\npower cycle\nwait 20\nrelease menu\nwait 10\n'
            'expect "Touch cross 1"\n',
            "--part", "touch absent")
        self.assertIn("Touch chip: FAILED: no answer", output)
        self.assertEqual([line.split()[-1] for line in output.splitlines() if "fault LED" in line],
                         ["on", "on", "off", "off", "off"])
        self.assertNotIn("Retrying", output.split("fault LED")[-1])


emulated.main("f429")
