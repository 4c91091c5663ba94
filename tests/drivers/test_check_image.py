"""The build's check of stack and arena, on small images. GCC's own frame sizes are the judge."""
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GENERATED = Path(sys.argv.pop(1), "generated")
ARENA_BYTES = 1000
INTERRUPT_ENTRY_BYTES = 116

# Each test supplies `update`, which is called through the game's table.
FRAME = """
#include <stdlib.h>
#include "kit/game.h"
#define APART __attribute__((noipa))
#define USE(bytes) volatile char room[bytes]; room[input] = 1
volatile int input;
__attribute__((section(".noinit.arena"))) char arena[%(arena)d];
%(source)s
const board_t board_f407 = {.arena_bytes = %(arena)d};
const game_t game = {.id = "mine", .state_bytes = %(state)d, .update = update};
const game_t *const port_games[] = {&game, NULL};
APART const game_t *pick(const board_t *board) { return port_games[input]; }
void startup_reset(void)
{
    pick(&board_f407)->update(NULL, NULL);
    input = 0;
}
void handler(void) { USE(100); }
__attribute__((section(".handlers.core"), used))
void *const handlers[] = {NULL, handler};
"""
UPDATE = "\nvoid update(void *state, game_io_t *io)\n{\n%s;\ninput = 0;\n}\n"


class CheckImage(unittest.TestCase):
    def check(self, functions, update, state=ARENA_BYTES):
        with tempfile.TemporaryDirectory() as name:
            folder, port = Path(name), ROOT / "ports/firmware"
            (folder / "game.c").write_text(FRAME % {
                "source": functions + UPDATE % update, "arena": ARENA_BYTES, "state": state})
            (folder / "kit_table.ld").touch()
            subprocess.run(
                ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=softfp", "-O2",
                 "-g", "-fstack-usage", "-nostartfiles", "--specs=nano.specs", f"-I{ROOT}",
                 f"-I{GENERATED}", f"-L{port}", f"-T{port}/boards/f407/memory.ld",
                 "game.c", "-o", "game.elf"],
                cwd=folder, check=True)
            result = subprocess.run(
                [sys.executable, "-Bm", "tools.firmware.check_image", folder / "game.elf", "f407"],
                cwd=ROOT, capture_output=True, text=True, check=False)
            self.assertEqual(result.returncode, int(result.stderr != ""))
            self.frames = {line.split()[0].split(":")[-1]: int(line.split()[1])
                           for line in next(folder.glob("*.su")).read_text().splitlines()}
            use = (folder / "game.use").read_text()
            self.depth = sum(map(int, re.findall(r"stack\t(\d+)", use)))
            return result.stderr

    def depth_through(self, *chain):
        names = ("startup_reset", "update", *chain, "handler")
        return sum(self.frames[name] for name in names) + INTERRUPT_ENTRY_BYTES

    def test_the_deepest_chain_counts_with_an_interrupt_on_top(self):
        self.assertEqual("", self.check(
            "APART void leaf(void) { USE(5000); }\nAPART void wide(void) { USE(5200); }\n"
            "APART void middle(void) { USE(300); leaf(); input = 0; }", "wide(); middle()"))
        self.assertEqual(self.depth, self.depth_through("middle", "leaf"))

    def test_calls_through_pointers_count(self):
        functions = ("APART void small(int x) { USE(8); }\nAPART void large(int x) { USE(900); }\n"
                     "void (*const steps[])(int) = {small, large};\n"
                     "struct { void (*volatile run)(int); } mode;\n")
        for update in ("steps[input](1)", "mode.run = input ? small : large;\nmode.run(1)"):
            with self.subTest(update):
                self.assertEqual("", self.check(functions, update))
                self.assertEqual(self.depth, self.depth_through("large"))

    def test_pointers_without_a_name_are_followed_and_do_not_make_loops(self):
        steps = [f"step{i}" for i in range(40)]
        functions = "void *volatile any;\n" + "".join(
            f"APART void {step}(void) {{ USE(8); ((void (*)(void))any) (); input = 0; }}\n"
            for step in steps)
        functions += "APART void large(void) { USE(900); }\n"
        functions += f"void *const all[] = {{large, {', '.join(steps)}}};\n"
        self.assertEqual("", self.check(functions, "any = all[input]; step0()"))
        self.assertGreaterEqual(self.depth, self.depth_through("step0", "large"))

    def test_library_code_is_followed(self):
        self.assertEqual("", self.check(
            "int order(const void *a, const void *b) { USE(2000); return input; }\n"
            "volatile long long wide; volatile float real; volatile double longer;",
            "wide /= input; wide = (unsigned long long)wide % input; real = real / input + real;\n"
            "longer = longer * real / wide; wide = longer;\n"
            "input = !bsearch(io, state, input, 4, order)"))
        self.assertGreater(self.depth, self.depth_through("order"))
        self.assertLess(self.depth, self.depth_through("order") + 1000)

    def test_saved_registers_of_the_fpu_count(self):
        self.assertEqual("", self.check(
            "volatile float real;\nAPART void leaf(void) { USE(8); }\n"
            "APART void keeps(void) { float a = real, b = real, c = real, d = real; leaf();\n"
            'asm volatile("" ::: "s16", "s17", "s18", "s19"); real = a * b + c / d; }', "keeps()"))
        self.assertEqual(self.depth, self.depth_through("keeps", "leaf"))

    def test_a_quarter_of_the_stack_must_be_left(self):
        self.assertEqual("", self.check("", "USE(12000)"))
        message = self.check("", "USE(12200)")
        self.assertIn(f"{self.depth_through() - 12 * 1024} more than three quarters", message)

    def test_what_has_no_bound_is_refused(self):
        self.assertRegex(
            self.check("void pong(void);\nAPART void ping(void) { if (input) pong(); input = 0; }\n"
                       "APART void pong(void) { ping(); input = 0; }", "ping()"),
            "recursion .*p[io]ng > p[io]ng")
        self.assertIn("again > again", self.check(
            "APART void again(void) { if (input) again(); input = 0; }", "again()"))
        self.assertIn("update has a frame whose size is not fixed", self.check("", "USE(input)"))

    def test_a_game_must_fit_the_arena(self):
        self.assertIn("mine needs 1024 bytes, 24 more", self.check("", "", state=1024))


if __name__ == "__main__":
    if not shutil.which("arm-none-eabi-gcc"):
        print("skipped: arm-none-eabi-gcc is not installed; make firmware installs it")
        sys.exit(77)
    unittest.main()
