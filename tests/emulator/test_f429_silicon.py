"""Each revision of the F429 runs as fast as it can, and its errata do no harm."""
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


emulated.main("f429")
