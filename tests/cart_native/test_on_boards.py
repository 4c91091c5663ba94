"""Cartridges in Renode: one that version 1.1 made outlives its image, and a bad one does no harm."""
import os
import re
import subprocess
import sys

os.environ["DISCADE_PROGRAMS"] = sys.argv.pop(1)
from boards import BOARDS, ROOT, CartridgeTest, build_thumb, emulated  # noqa: E402

FIXTURE = ROOT / "tests/cart_native/fixtures/sampler.cart"


def addresses(image):
    listing = subprocess.run(["arm-none-eabi-nm", image], check=True, capture_output=True, text=True)
    return {name: address for address, name in re.findall(r"(?m)^(\w+) \w (\w+)$", listing.stdout)}


class OnBoards(CartridgeTest):
    desktop = "tests/discade-sampler"

    def test_the_later_image_has_moved_all_that_a_cartridge_uses(self):
        for board in BOARDS:
            stock, later = (addresses(emulated.image_of(board, name)) for name in ("discade", "later"))
            for name in ("gfx_text", "ui_screens_draw", "music_add_score", "bitmaps_of_font_body",
                         "choose_tones", "arena_start"):
                self.assertNotEqual(stock[name], later[name], name)

    def test_the_fixture_outlives_the_image_that_installed_it(self):
        for self.board in BOARDS:
            with self.subTest(self.board):
                self.image, flash = "discade", ("--flash", self.board)
                self.play(f'install "{FIXTURE}"\nchoose Sampler\nexpect "Globals 1 41 7, visit 1"\n',
                          *flash)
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
                self.assertGreater(max(self.samples("heard.wav")[-2000:]), 500, "the tune is silent")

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
            found = subprocess.run([ROOT / "tools/firmware/where.sh", built / "sampler.elf", report],
                                   check=True, capture_output=True, text=True).stdout
            self.assertIn(guilty, "".join(source[int(line) - 1] for line in
                                          re.findall(r"sampler\.c:(\d+)", found)), report)


emulated.main("f407")
