"""The kit only grows: what each released version gave a cartridge is still there, in its place.

fixtures/kit-N.txt has the lines of kit_layout.py that version N added. To add to the kit, raise
CART_KIT_VERSION and pack.py's KIT_VERSION, unless that version is unreleased, and list the lines.
"""
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from kit_layout import ROOT, declared_functions, layout, table_names

GENERATED = Path(sys.argv.pop(1)) / "generated"
SKIPPED = 77
IN_EACH_CARTRIDGE = {"int_sqrt", "angle_sin", "angle_cos", "angle_of", "ease", "color_mix",
                     "random_seeded", "random_next", "random_below", "random_between"}
IMAGES = [ROOT / "build" / board.parent.name / "discade.elf"
          for board in ROOT.glob("ports/firmware/boards/*/board.cmake")]


def version_in(path):
    return int(re.search(r"KIT_VERSION = (\d+)", (ROOT / path).read_text())[1])


def printed(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


VERSION = version_in("console/cart/format.h")
PROMISED = {line for version in range(1, VERSION + 1) for line in
            (ROOT / f"tests/cart_native/fixtures/kit-{version}.txt").read_text().splitlines()}


class KitTable(unittest.TestCase):
    def test_the_layout_is_the_promised_one(self):
        now = set(layout(GENERATED))
        self.assertEqual(sorted(PROMISED - now), [], "these break cartridges that exist")
        self.assertEqual(sorted(now - PROMISED), [], "these are in no version of the kit")

    def test_the_packer_writes_this_version(self):
        self.assertEqual(version_in("tools/cart/pack.py"), VERSION)

    def test_a_cartridge_can_call_all_that_a_game_can(self):
        self.assertEqual(declared_functions(GENERATED) - set(table_names()),
                         IN_EACH_CARTRIDGE | {"log_write_line"})

    def test_each_image_has_each_name_at_its_address(self):
        promised = {(line.split()[1], int(line.split()[2], 16)) for line in PROMISED
                    if line.startswith("address ")}
        for image in IMAGES:
            objects = re.findall(r"(?m)^(\w+) \w (\w+)$", printed("arm-none-eabi-nm", image))
            jumps = re.findall(r"(?m)^ *(\w+):.*\tb\.w\t\w+ <(\w+)>$",
                               printed("arm-none-eabi-objdump", "--disassemble=kit_table", image))
            found = ({(name, int(address, 16)) for address, name in objects}
                     | {(name, int(address, 16) + 1) for address, name in jumps})
            self.assertEqual(promised - found, set(), image)

    def test_each_image_leaves_globals_their_room(self):
        for image in IMAGES:
            used, size = re.search(r"(?m)^ram\t(\d+)\t(\d+)",
                                   image.with_suffix(".use").read_text()).groups()
            self.assertGreaterEqual(int(size) - int(used), 4096, image)


if not shutil.which("arm-none-eabi-gcc") or not all(image.exists() for image in IMAGES):
    print("There is no firmware to test. Run: make firmware", file=sys.stderr)
    sys.exit(SKIPPED)
unittest.main(verbosity=2)
