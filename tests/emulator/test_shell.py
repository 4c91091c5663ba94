"""The serial shell on a board: self-test, backup and restore, and noise."""
import random
import re

import emulated
from serial_lines import saved_record, send
from tools.bench.firmware.budgets import stretches_of

BOARDS = "f407 f429 h7b3"

PARTS = {
    "f407": "Clock, RAM, RNG, Flash, Saving, Panel, Stick, Buttons, Sound",
    "f429": "Clock, RAM, SDRAM, Touch chip, RNG, Flash, Saving, Panel, Touch, Buttons, Sound",
    "h7b3": "Clock, RAM, Touch chip, Codec, RNG, Flash, Saving, Panel, Touch, Buttons, Sound",
}
CORE_MHZ = {"f407": 168, "f429": 180, "h7b3": 280}
EMULATED_MIPS = {"f407": 100, "f429": 100, "h7b3": 140}
BY_STICK = "".join(f"press {button}\n" for button in "up down left right a b menu".split())
BY_TOUCH = "".join(f'choose "{target}"\n' for target in "1234") + "press menu\n"


def backups(output):
    return re.findall(r"(?m)(?:^(?:save|data) .*\n)+", output)


class Shell(emulated.EmulatorTest):
    def test_self_test_from_the_shell_and_the_settings(self):
        script = ("serial help\nserial selftest\nchoose Yes\n"
                  + (BY_STICK if self.board == "f407" else BY_TOUCH)
                  + 'choose Yes\nexpect "Self-test passed"\nchoose Done\n'
                  + 'choose Self-test\nexpect "Self-test: Panel"\nserial stats\n')
        output = self.play(script, "--serial-log", "log")
        log = (self.folder / "log").read_text()

        for part in PARTS[self.board].split(", "):
            self.assertRegex(log, f"(?m)^{part}: passed: ")
        self.assertIn(f"Clock: passed: {CORE_MHZ[self.board]} MHz", log)
        kilobytes, cycles = map(int, re.search(r"RAM: passed: (\d+) KB, (\d+) cy", log).groups())
        self.assertGreater(cycles, kilobytes * 1024, "too fast to have written every word twice")
        for command in "help version text hash stats record backup selftest crash".split():
            self.assertRegex(output, f"(?m)^ *{command}  ")

        stats = {name: int(value) for name, value in re.findall(r"(?m)^(\w+) (\d+)$", output)}
        use = emulated.image_of(self.board).with_suffix(".use").read_text()
        computed = int(re.search(r"stack\t(\d+)", use)[1])
        self.assertIn(stats["stack_used_bytes"], range(500, computed))
        for fault in "ticks_lost sound_gaps display_timeouts input_failures".split():
            self.assertEqual(stats[fault], 0, fault)

    def test_the_self_test_gives_the_busiest_tick_as_the_emulator_counts_it(self):
        self.assertIn("Worst tick: absent", self.play("serial selftest"))
        # Level 10 thinks in all the time that the ticks leave.
        output = self.play("""
            save 1696605716 1 1 5 709958702
            data 000a000000
            choose Chess
            choose "One player"
            choose Start
            expect "Your move"
            wait 6
            measure
            choose a2
            choose a3
            wait 20
            measure play
            serial selftest
        """)
        [play] = stretches_of(output, "play")
        self.assertGreater(play["thought"], 2 * play["worst_tick"])
        percent, cycles = map(int, re.search(
            r"Worst tick: passed: (\d+)%, estimate \d+-\d+%, in Chess, (\d+) cy", output).groups())
        hz = CORE_MHZ[self.board] * 1e6
        self.assertAlmostEqual(percent, 100 * cycles / (hz / 60), delta=1)
        instructions = cycles * EMULATED_MIPS[self.board] / CORE_MHZ[self.board]
        self.assertAlmostEqual(instructions / play["worst_tick"], 1, delta=0.15)

    def test_the_rng_recovers_from_a_seed_error(self):
        output = self.play("expect Asteroids\npart rng seed-error\nserial selftest\n")
        self.assertIn("RNG: passed", output)

    def test_saves_go_from_the_desktop_to_the_board_and_back_whatever_the_noise(self):
        first_shots = emulated.ROOT / "tests/battleship/scripts/first-shots.script"
        chance = random.Random(1)
        large = "".join(saved_record(7, key, chance.randbytes(4096 if key == 0 else 40))
                        for key in range(20))
        self.play_on_desktop(large + first_shots.read_text() + "press menu", "--backup", "backup")
        backup = (self.folder / "backup").read_text()

        damaged = saved_record(7, 5, b"new").replace("data 6e", "data 6f")
        noise = (chance.randbytes(2000) + b"\ncrash fault" + b" " * 500 + b"\ncrash\x01 fault\n"
                 + damaged.encode() + saved_record(7, 6, bytes(100)).encode()[:-20] + b"\n")
        last_words = send(b"version\n") + "hear Discade\nwait 2\n"
        output = self.play(
            send(backup.encode()) + last_words + "serial backup\nhash\n"
            + send(noise) + last_words + "hash\nserial backup\nserial crash\n"
            + 'power cycle\nchoose Continue\nexpect "Shot "\n')

        restored, after_noise = backups(output)
        [records] = backups(backup)
        self.assertLessEqual(set(records.split("save ")), set(restored.split("save ")))
        self.assertEqual(after_noise, restored)
        self.assertEqual(*emulated.frames(output))
        self.assertIn("crash: none", output)
        self.play_on_desktop(restored + 'choose Continue\nexpect "Shot "\n')


emulated.main()
