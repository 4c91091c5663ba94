"""An image that is not ours, or has lost its symbols, runs too."""
import subprocess

import emulated


class AnyImage(emulated.EmulatorTest):
    file = None

    def image_file(self):
        return self.file

    def build_stranger(self):
        self.file = self.folder / "stranger.elf"
        subprocess.run(["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-O1", "-nostdlib", "-o", self.file,
                        "-Wl,-N,-e0,-Ttext=0x08000200,--section-start=.vectors=0x08000000,"
                        "--section-start=.far=0x080E0000",
                        emulated.ROOT / "tests/emulator/images/stranger.c"], check=True)

    def assert_fails(self, script, words, *flags):
        result = self.try_script(script, *flags)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(words, result.stderr)

    def test_our_own_bin_file_gives_the_pictures_that_the_elf_does(self):
        script = "sleep 800\nhash\npress menu\npress up\npress a\nwait 20\nhash\n"
        self.file = emulated.image_of(self.board)
        wanted = emulated.frames(self.play(script))
        self.file = self.file.with_suffix(".bin")
        self.assertEqual(emulated.frames(self.play(script)), wanted)
        self.assertNotEqual(*wanted)

    def test_a_stranger_is_heard_takes_input_and_is_warned_once(self):
        self.build_stranger()
        result = self.try_script('hear "ready>"\npress menu\nhear pressed\npower cycle\n'
                                 'hear "ready>"\nshot dark.png\n')
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stderr.count("the peripheral at 40023000 has no model"), 1)
        self.assertIn("warning: the screen is dark", result.stderr)
        self.assertTrue((self.folder / "dark.png").exists())

    def test_what_needs_our_firmware_says_so(self):
        self.build_stranger()
        for line in "text", "expect Chess", "choose Chess", "serial help", "measure":
            self.assert_fails(f"sleep 1\n{line}\n", ":2: ")
            self.assert_fails(line, "needs Discade's firmware")
        self.assert_fails("sleep 1", "--record needs Discade's firmware", "--record", "recording")
        self.assert_fails("sleep 1", "fills the flash that --flash would keep", "--flash", "saves")

    def test_an_interrupt_that_never_clears_is_named(self):
        self.build_stranger()
        self.assert_fails('hear "ready>"\nbytes 53\nsleep 1000\n',
                          "interrupt 38 never clears: forget_to_clear ran")

    def test_a_run_ends_at_its_time_limit_or_deadline(self):
        self.build_stranger()
        endless = "repeat 10000\nsleep 60000\nend\n"
        self.assert_fails(endless, "the time limit of 1 s has passed", "--time-limit", "1")
        self.assert_fails(endless, "deadline (31.0 ms after reset, in start", "--deadline", "30")

    def test_a_file_that_cannot_start_is_refused(self):
        whole = emulated.image_of(self.board).read_bytes()
        for name, content, cause in [("empty.bin", b"", "has no vector table"),
                                     ("huge.bin", bytes(2 << 20), "but this board's flash is"),
                                     ("cut.elf", whole[:len(whole) // 8], "cut.elf is ")]:
            self.file = self.folder / name
            self.file.write_bytes(content)
            self.assert_fails("sleep 1", cause)


emulated.main("f407")
