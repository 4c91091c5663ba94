"""Cartridges in a board's flash: through the serial port or from the card, and past power cuts."""
import shutil
import struct
import subprocess
import time
import zlib

import emulated

BOARDS = "f407 f429 h7b3"
SAMPLER = emulated.ROOT / "tests/cart_native/fixtures/sampler.cart"
HEADER_BYTES = 320


def filler(name, code_bytes):
    """A cartridge that is listed, and never played."""
    code = (bytes(range(1, 256)) * (code_bytes // 255 + 1))[:code_bytes]
    fields = struct.pack("<HH7I16s32s64s", 1, 0, 0, 32, 0, code_bytes, 0, zlib.crc32(code), 0,
                         b"", name.encode(), name.encode()).ljust(HEADER_BYTES - 12, b"\0")
    return b"\x89DCART\r\n" + fields + struct.pack("<I", zlib.crc32(fields)) + code


class Store(emulated.EmulatorTest):
    def setUp(self):
        super().setUp()
        shutil.copy(SAMPLER, self.folder)
        for name in "first", "last":
            (self.folder / f"{name}.cart").write_bytes(filler(name, 640))

    def test_a_game_is_moved_and_still_plays_when_the_power_fails_again_and_again(self):
        words = 19000 // (16 if self.board == "h7b3" else 4)
        output = self.play(
            'install "first.cart"\ninstall "sampler.cart"\nchoose Sampler\nexpect "visit 1"\n'
            'serial "remove first"\npower cut 9\ninstall "last.cart"\n'
            # The next install makes room, and is cut as the block is written back.
            f'power cut {words + 200}\ninstall "last.cart"\nserial cartridges\n'
            'choose Sampler\nexpect "visit 2"\ninstall "last.cart"\nserial cartridges\n',
            "--serial-log", "log")
        self.assertEqual(output.count("the board restarted"), 2)
        self.assertEqual([line.split()[1] for line in output.splitlines() if "cartridge " in line],
                         ["sampler", "sampler", "last"])
        # Twice before the cut, and again as the board starts.
        self.assertGreater((self.folder / "log").read_text().count("busy"), 2)

    def test_what_only_this_board_does(self):
        getattr(self, f"try_{self.board}")()

    def try_f407(self):
        """discade-cart takes the port from chess; and a larger image leaves the cartridge alone."""
        port = self.folder / "port"
        (self.folder / "uci.txt").write_text('bytes 7563690a\nhear "uciok"\n')
        with subprocess.Popen([emulated.PROGRAMS / "discade-emulate", "--board", "f407", "--flash",
                               "kept", "--script", "uci.txt", "--pty", port,
                               self.image_file()], cwd=self.folder) as board:
            try:
                while not port.exists() and board.poll() is None:
                    time.sleep(0.1)
                said = [self.run_program("discade-cart", *words.split(), "--port", port)
                        for words in ("install first.cart uci.txt last.cart", "remove first",
                                      "list")]
            finally:
                board.terminate()
        self.assertEqual([result.returncode for result in said], [1, 0, 0], said)
        self.assertIn("uci.txt: This file is not a cartridge", said[0].stderr)
        self.assertIn("100%", said[0].stderr)
        self.assertRegex(said[2].stdout, r"^last +1 KB +last\n1 cartridge, and 127 KB free\n$")

        self.image = "troubled"
        output = self.play('install "sampler.cart"\nserial cartridges', "--flash", "kept")
        self.assertGreater(int(output.split("room ")[1].split()[0]), 400_000)
        self.image = "discade"
        self.play('choose Sampler\nexpect "visit 1"', "--flash", "kept")

    def try_f429(self):
        """Code does not run from the bank that early silicon misreads."""
        self.assertIn(f"room {(384 + 768) * 1024}\n", self.play("serial cartridges"))
        output = self.play('install "first.cart"\nserial cartridges', "--part", "chip revision-y")
        self.assertIn(f"room {383 * 1024}\n", output)

    def try_h7b3(self):
        """The card."""
        for command in ("mkfs.vfat -C -F 32 card.img 70000", "mmd -i card.img ::Cartridges",
                        "mcopy -i card.img first.cart ::",
                        "mcopy -i card.img sampler.cart ::Cartridges"):
            name, *arguments = command.split()
            subprocess.run([shutil.which(name, path="/usr/sbin:/usr/bin"), *arguments],
                           cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        output = self.play('expect "2 cartridges on the card"\nchoose Sampler\nexpect "visit 1"\n'
                           'card out\npower cycle\nchoose Sampler\nexpect "visit 2"\n'
                           'serial cartridges', "--card", "card.img")
        self.assertEqual(output.count("cartridge "), 1)


emulated.main()
