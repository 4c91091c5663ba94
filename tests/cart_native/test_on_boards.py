"""Cartridges in Renode: one from version 1.1 outlives its image, and a bad one does no harm."""
import os
import re
import subprocess
import sys

os.environ["DISCADE_PROGRAMS"] = sys.argv.pop(1)
from boards import BOARDS, ROOT, CartridgeTest, build_thumb, emulated  # noqa: E402

FIXTURE = ROOT / "tests/cart_native/fixtures/sampler.cart"
# It fills all its memory at each start, and tells what it found there.
HOARDER = """#include <string.h>
#include "kit/game.h"
static char hoard[GLOBALS_KB * 1024], words[40];
static void start(void *state, game_io_t *io, game_start_t how)
{
    text_format(words, sizeof words, "Found %d %d.", hoard[0], hoard[sizeof hoard - 1]);
    memset(hoard, 1, sizeof hoard);
    memset(state, 2, STATE_KB * 1024);
}
static void update(void *state, game_io_t *io) {}
static void draw(const void *state, gfx_t *gfx)
{
    gfx_text(gfx, &font_body, 0, 0, ALIGN_LEFT, UI_TEXT, words);
    gfx_text(gfx, &font_body, 0, 20, ALIGN_LEFT, UI_TEXT,
             memchr(hoard, 2, sizeof hoard) ? "" : "Whole");
}
const game_t cartridge_game = {.id = ID, .title = ID, .state_bytes = STATE_KB * 1024,
                               .start = start, .update = update, .draw = draw};
"""


def addresses(image):
    listing = subprocess.run(["arm-none-eabi-nm", image], check=True, capture_output=True,
                             text=True)
    return {name: address for address, name in re.findall(r"(?m)^(\w+) \w (\w+)$", listing.stdout)}


class OnBoards(CartridgeTest):
    desktop = "tests/discade-sampler"

    def test_the_later_image_has_moved_all_that_a_cartridge_uses(self):
        for board in BOARDS:
            stock, later = (addresses(emulated.image_of(board, name))
                            for name in ("discade", "later"))
            for name in ("gfx_text", "ui_screens_draw", "music_add_score", "bitmaps_of_font_body",
                         "choose_tones", "firmware_arena_start"):
                self.assertNotEqual(stock[name], later[name], name)

    def test_the_fixture_outlives_the_image_that_installed_it(self):
        for self.board in BOARDS:
            with self.subTest(self.board):
                self.image, flash = "discade", ("--flash", self.board)
                self.play(f'install "{FIXTURE}"\nchoose Sampler\n'
                          'expect "Globals 1 41 7, visit 1"\n', *flash)
                where = "the F407" if self.board == "f407" else "no F407"
                output = self.play_as_if_built_in(f"""
                    choose Sampler
                    expect "Globals 1 41 7, visit 2"
                    expect "Floats 0.8415 1.4142, {where}"
                    hash
                    press menu
                    choose Quit
                    choose Sampler
                    expect "Globals 2 42 7, visit 3"
                    hash
                """, *flash, "--sound", "heard.wav")
                self.assertEqual(len(set(emulated.frames(output))), 2)
                self.assertGreater(max(self.samples("heard.wav")[-2000:]), 500, "no tune")

    def make_hoarder(self, name, globals_kb, state_kb):
        (self.folder / "game.c").write_text(
            f'#define ID "{name}"\n#define GLOBALS_KB {globals_kb}\n'
            f"#define STATE_KB {state_kb}\n{HOARDER}")
        subprocess.run([ROOT / "tools/cart/from-sources.sh", "-o", f"{name}.cart", "--no-wasm",
                        "--identity", "0" * 32, "--work", "work", "game.c"],
                       cwd=self.folder, check=True)

    def test_globals_lie_beside_the_arena_or_take_its_end(self):
        self.board, self.image = "f407", "later"
        for hoarder in ("beside", 3, 96), ("within", 40, 56), ("beyond", 40, 96):
            self.make_hoarder(*hoarder)
        visits = [("beside", "0 0"), ("beside", "1 1"), ("within", "0 0"), ("within", "0 0"),
                  ("beside", "0 0")]
        result = self.try_script("install beside.cart\ninstall within.cart\n" + "".join(
            f'choose {name}\nexpect "Found {found}."\nexpect Whole\npress menu\nchoose Quit\n'
            for name, found in visits) + "install beyond.cart\n")
        self.assertRegex(result.stderr, "beyond.cart: .*needs more memory")

    def test_each_crash_names_the_game_and_its_line_and_leads_to_the_launcher(self):
        self.board = "f407"
        built = build_thumb(ROOT / "tests/cart_native/sampler", self.folder / "build")
        kinds = [("Fault", "", "Fault (", "__builtin_trap"),
                 ("Assert", "", "Failed assertion (sampler.c", "assert(chosen"),
                 ("Deep", "", "Stack overflow", "sampler->descend(sampler)"),
                 ("Hang", "sleep 7000", "Watchdog reset", "hanging")]
        output = self.play(f'install "{built}/sampler.cart"\n' + "".join(f"""
            choose Sampler
            expect "Globals 1 41 7, visit {visit}"
            choose {button}
            {waiting}
            expect "{cause}"
            expect "in Sampler"
            choose OK
            serial version
            serial crash
        """ for visit, (button, waiting, cause, _) in enumerate(kinds, 1)))

        reports = re.findall(r"(?m)^Discade .*\ncrash: (.*)$", output)
        source = (ROOT / "tests/cart_native/sampler/sampler.c").read_text().splitlines()
        for report, (*_, guilty) in zip(reports, kinds, strict=True):
            found = subprocess.run(
                [ROOT / "tools/firmware/where.sh", built / "sampler.elf", report],
                check=True, capture_output=True, text=True).stdout
            self.assertIn(guilty, "".join(source[int(line) - 1] for line in
                                          re.findall(r"sampler\.c:(\d+)", found)), report)


emulated.main("f407")
