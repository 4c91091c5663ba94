"""Chess on the STM32H7B3I-DK's microSD card, judged by the tools of each file system."""
import re
import shutil
import struct
import subprocess

import emulated

MB = 1 << 20
SECTOR = 512
PARTITION_AT, PARTITION_BYTES = 5 << 30, 40 * MB
MATE = (emulated.ROOT / "tests/chess/scripts/mate.txt").read_text()
FIRST_MOVE = 'choose "Chess"\nchoose "Two players"\nchoose "Start"\nchoose "e2"\nchoose "e4"\n'
NOTES = "".join(f"line {number}\n" for number in range(500))


class Card(emulated.EmulatorTest):
    def tool(self, name, *arguments):
        program = shutil.which(name, path="/usr/sbin:/usr/bin:/sbin:/bin")
        return subprocess.run([program, *arguments], cwd=self.folder, check=True, text=True,
                              stdout=subprocess.PIPE).stdout

    def format(self, image, fat_bits, size, **files):
        self.tool("mkfs.vfat", "-C", "-F", str(fat_bits), image, str(size // 1024))
        for name, text in {"NOTES": NOTES, **files}.items():
            (self.folder / "file").write_text(text)
            self.tool("mcopy", "-i", image, "file", f"::{name}.TXT")

    def format_exfat(self, image, size, **files):
        """A number stands for a file that only takes so much room."""
        tree = self.folder / f"{image}.files"
        tree.mkdir()
        for name, content in {"NOTES": NOTES, **files}.items():
            with open(tree / f"{name}.TXT", "w") as file:
                (file.truncate if isinstance(content, int) else file.write)(content)
        self.tool("truncate", "-s", str(size), image)
        self.tool("mkfs.exfat", image)
        subprocess.run([emulated.ROOT / "tests/storage/fill_exfat.py", image, tree],
                       cwd=self.folder, check=True)

    def read_exfat(self, image, name):
        self.assertIn("clean", self.tool("fsck.exfat", "-n", image))
        return self.tool("fcat", "-f", "exfat", name, image)

    def read(self, image, name):
        return self.tool("mtype", "-i", image, f"::{name}")

    def make_big_card(self, image, volume, kind=0x0C):
        """Its one partition lies where a 32-bit count of bytes does not reach. Only the start of
        a huge volume is copied."""
        size = (self.folder / volume).stat().st_size
        entry = struct.pack("<4xB3xII", kind, PARTITION_AT // SECTOR, size // SECTOR)
        with open(self.folder / image, "wb") as card, open(self.folder / volume, "rb") as source:
            card.write(bytes(446) + entry.ljust(64, b"\0") + b"\x55\xaa")
            card.seek(PARTITION_AT)
            card.write(source.read(PARTITION_BYTES))
            card.truncate(PARTITION_AT + size + (3 << 30))

    def partition_of(self, image):
        with open(self.folder / image, "rb") as card:
            card.seek(PARTITION_AT)
            return card.read(PARTITION_BYTES)

    def test_a_game_to_mate_is_saved_and_loads_after_a_power_cycle(self):
        self.format("volume.img", 32, PARTITION_BYTES)
        self.make_big_card("card.img", "volume.img")
        self.make_big_card("desktop.img", "volume.img")
        output = self.play(MATE + """
            choose "Save"
            choose "Slot 1"
            expect "Saved in slot 1 and GAME0001.PGN"
            hash
            power cycle
            choose "Chess"
            choose "Load"
            choose "Card"
            expect "GAME0001.PGN"
            hash
            choose "GAME0001.PGN"
            expect "Qxf7#"
            hash
            choose "Load"
            choose "Slot 1"
            expect "Qxf7#"
            hash
            """, "--card", "card.img", "--record", "recording")

        replayed = "".join(
            self.play_on_desktop((self.folder / name).read_text(), "--card", "desktop.img")
            for name in ["recording", "recording.2"])
        self.assertEqual(len(emulated.frames(output)), 5)
        self.assertEqual(emulated.frames(replayed), emulated.frames(output))
        written = self.partition_of("card.img")
        self.assertTrue(written == self.partition_of("desktop.img"), "the two cards differ")

        (self.folder / "volume.img").write_bytes(written)
        self.tool("fsck.vfat", "-n", "volume.img")
        self.assertIn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                      self.read("volume.img", "GAME0001.PGN"))
        self.assertEqual(self.read("volume.img", "NOTES.TXT"), NOTES)

    def pull_at_each_write(self, writes, format_card, read):
        cards = [f"card{write}.img" for write in range(1, writes + 1)]
        script = FIRST_MOVE
        for write, card in enumerate(cards, 1):
            format_card(card, GAME="old")
            script += f"""
                part card insert {card}
                part card pull-at-write {write}
                choose "Save"
                choose "GAME.TXT to card"
                choose "Overwrite"
                expect "There is no card in the slot"
                choose "OK"
                part card insert
                choose "PGN to card"
                expect "Black's turn"
                part card eject
                wait 3
                """
        format_card("whole.img")
        self.play(script + 'part card insert whole.img\nchoose "Save"\n'
                  'choose "GAME.TXT to card"\nexpect "Saved as GAME.TXT"\n')

        games = [read(card, "GAME.TXT") for card in cards]
        self.assertEqual(set(games), {"old", read("whole.img", "GAME.TXT")})
        for card in cards:
            self.assertEqual(read(card, "NOTES.TXT"), NOTES)
            self.assertIn("1. e4 *", read(card, "GAME0001.PGN"))

    def test_a_card_pulled_in_any_write_loses_nothing_and_works_when_put_back(self):
        """Replacing a file takes at least its data, two tables, its entry and two tables again."""
        self.pull_at_each_write(6, lambda card, **files: self.format(card, 16, 16 * MB, **files),
                                self.read)

    def test_so_does_an_exfat_card(self):
        """That takes the dirty mark, two of data, table, bitmap, entry, bitmap and mark again."""
        self.pull_at_each_write(8, lambda card, **files: self.format_exfat(card, 4 * MB, **files),
                                self.read_exfat)

    def test_big_and_nearly_full_cards_never_freeze_the_picture(self):
        """Neither card knows where its free clusters begin."""
        self.tool("mkfs.vfat", "-C", "-F", "32", "-s", "32", "-R", "32", "fat.img", str(30 * MB))
        with open(self.folder / "fat.img", "r+b") as card:
            card.seek(32 * SECTOR + 12)
            card.write(b"\xff\xff\xff\x0f" * 1_800_000)
        photos = {f"PHOTO{number}": 130 * MB for number in range(1000)}
        self.format_exfat("volume.img", 128 << 30, **photos)
        self.make_big_card("exfat.img", "volume.img", kind=0x07)

        output = self.play(FIRST_MOVE + "".join(f"""
            part card insert {card}
            choose "Save"
            measure
            choose "PGN to card"
            expect "Saved as GAME0001.PGN"
            measure save
            choose "Load"
            choose "Card"
            choose "GAME0001.PGN"
            expect "Black's turn"
            part card eject
            wait 3
            """ for card in ["fat.img", "exfat.img"]))
        delays = re.findall(r"worst_delay_ms=([\d.]+)", output)
        self.assertEqual(len(delays), 2)
        self.assertLessEqual(max(map(float, delays)), 250)

    def test_stalls_and_bad_checksums_are_ridden_out(self):
        """Each save is of the same game, so all the files must be the same."""
        troubles = ["write-ms 1", "stall-ms 600", "stall-ms 1900", "stall-ms 2500", "crc-errors 1",
                    "crc-errors 2", *(f"garble-reply {nth}" for nth in range(1, 9))]
        self.format("card.img", 16, 16 * MB)
        output = self.play(FIRST_MOVE + "".join(f"""
            part card {trouble}
            choose "Save"
            choose "PGN to card"
            expect "Black's turn"
            """ for trouble in troubles) + """
            part card crc-errors 3
            choose "Save"
            choose "PGN to card"
            expect "The card stopped answering"
            serial "stats"
            """, "--card", "card.img")
        self.assertIn("ticks_lost 0", output.splitlines())
        self.tool("fsck.vfat", "-n", "card.img")
        games = {self.read("card.img", f"GAME{at + 1:04}.PGN") for at in range(len(troubles))}
        self.assertEqual(len(games), 1)
        self.assertIn("1. e4 *", games.pop())

    def test_slow_and_bad_cards_stop_neither_the_sound_nor_the_clock(self):
        self.format("card.img", 16, 16 * MB)
        (self.folder / "blank.img").write_bytes(bytes(MB))
        output = self.play(FIRST_MOVE + """
            part card write-ms 450
            choose "Save"
            choose "Slot 1"
            expect "Saved in slot 1 and GAME0001.PGN"
            part card write-ms 60000
            choose "Save"
            choose "PGN to card"
            expect "The card stopped answering"
            choose "OK"
            part card eject
            wait 3
            part card insert blank.img
            choose "PGN to card"
            expect "no FAT16 or FAT32"
            serial "stats"
            serial "crash"
            """, "--card", "card.img", "--sound", "heard.wav")
        for line in ["sound_gaps 0", "ticks_lost 0", "input_failures 0", "crash: none"]:
            self.assertIn(line, output.splitlines())
        self.assertGreater(max(self.samples("heard.wav")), 1000)
        self.assertIn("1. e4 *", self.read("card.img", "GAME0001.PGN"))
        self.assertFalse(any((self.folder / "blank.img").read_bytes()))


if __name__ == "__main__":
    emulated.main("h7b3")
