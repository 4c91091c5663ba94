"""Odd games through the step that makes a cartridge, read back as formats.md describes the file."""
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
IDENTITY = "00112233445566778899aabbccddeeff"
GAME = """#include "kit/game.h"
%s
static void start(void *state, game_io_t *io, game_start_t how) { %s; }
static void update(void *state, game_io_t *io) {}
static void draw(const void *state, gfx_t *gfx) { gfx_clear(gfx, 0); }
const game_t cartridge_game = {.start = start, .update = update, .draw = draw, %s};
"""


def text_at(file, place):
    return file[place:file.index(0, place)].decode()


def pointers(file):
    """The word at each relocation, by its kind."""
    [size] = struct.unpack_from("<I", file, 20)
    place, found = 320 + size, {0: [], 1: [], 2: []}
    for [entry] in struct.iter_unpack("<H", file[320:320 + size]):
        place += 4 * (entry & 0x3FFF)
        found[entry >> 14] += struct.unpack_from("<i", file, place)
    return found


class Packer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="my game ")))

    def attempt(self, source, flags=""):
        (self.folder / "game.c").write_text(source)
        return subprocess.run(
            [ROOT / "tools/cart/from-sources.sh", "-o", "game.cart", "--identity", IDENTITY,
             "--no-wasm", "--work", "work", "--flags", f"-w {flags}", "game.c"],
            cwd=self.folder, capture_output=True, text=True, check=False)

    def make(self, source):
        result = self.attempt(source)
        self.assertEqual(result.returncode, 0, result.stderr)
        file = (self.folder / "game.cart").read_bytes()
        self.assertEqual(struct.unpack_from("<I", file, 316)[0], zlib.crc32(file[8:316]))
        self.assertEqual(struct.unpack_from("<I", file, 32)[0], zlib.crc32(file[320:]))
        return file

    def refusal(self, source, flags=""):
        result = self.attempt(source, flags)
        self.assertEqual(result.returncode, 1)
        return result.stderr

    def repack(self, *arguments):
        return subprocess.run(
            [sys.executable, "-B", "-m", "tools.cart.pack",
             self.folder / "work/thumb/cartridge.elf", self.folder / "again.cart", *arguments],
            cwd=ROOT, capture_output=True, text=True, check=False)

    def test_texts_are_made_fit_for_the_header(self):
        file = self.make(GAME % ("", "", f""".id = "My Game", .title = "{'é' * 40}",
            .open = (void *)1, .tagline = "a\\tb\\nc",
            .file_endings = ".first .second .third .fourth" """))
        self.assertEqual([text_at(file, place) for place in (56, 88, 152, 289)],
                         ["cartridge", "é" * 31, "a b\nc", ".first .second .third"])

    def test_pointers_beyond_a_long_stretch_of_data_are_listed(self):
        file = self.make(GAME % ("""static char global[100];
            const struct { char before[200000]; const char *text, *variable; } far = {
                "", "Far", global};
            """, "*(const void **)state = &far", '.id = "far"'))
        self.assertIn(file.index(b"Far\0"), pointers(file)[1])
        [globals_bytes] = struct.unpack_from("<I", file, 16)
        self.assertEqual(globals_bytes, 128)
        self.assertIn(4 - globals_bytes, pointers(file)[2])

    def test_a_game_of_version_1_0_keeps_its_own_names(self):
        names = (ROOT / "tests/released/names_game.c").read_text()
        file = self.make(names.replace("names_game", "cartridge_game"))
        self.assertEqual(text_at(file, 56), "names")

    def test_what_could_not_run_is_refused_by_cause(self):
        packed = """const struct __attribute__((packed, aligned(4))) { char c; const char *text; }
            odd = {1, "x"};"""
        self.assertIn("not aligned",
                      self.refusal(GAME % (packed, "*(const void **)state = &odd", "")))
        self.assertIn("cannot be moved", self.refusal(
            GAME % ("", '*(const char **)state = "x"', ""), "-mslow-flash-data"))
        self.assertIn("needs start, update and draw", self.refusal(GAME % ("", "", ".draw = 0")))
        self.assertIn("undefined reference to `gfx_end_frame'", self.refusal(
            GAME % ('#include "kit/gfx/renderer.h"', "gfx_end_frame(0)", "")))

    def test_an_identity_survives_an_editor_and_needs_are_kept(self):
        self.make(GAME % ("", "", ""))
        path = self.folder / "identity.txt"
        path.write_bytes(f"\ufeff# Words\r\n {IDENTITY.upper()} \r\n\r\n".encode())
        self.repack("--identity-file", path, "--needs", "card", "stick")
        file = (self.folder / "again.cart").read_bytes()
        self.assertEqual((file[10], file[40:56].hex()), (5, IDENTITY))
        path.write_text(IDENTITY[1:])
        self.assertIn("identity.txt must hold 32", self.repack("--identity-file", path).stderr)


if not shutil.which("arm-none-eabi-gcc"):
    print("There is no cross compiler. Run: make firmware", file=sys.stderr)
    sys.exit(SKIPPED)
unittest.main(verbosity=2, argv=sys.argv[:1])
