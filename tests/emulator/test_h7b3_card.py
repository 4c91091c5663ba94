"""Chess on the STM32H7B3I-DK's microSD card, with dosfstools and mtools as the judges."""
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

    def read(self, image, name):
        return self.tool("mtype", "-i", image, f"::{name}")

    def make_big_card(self, image, volume):
        """8 GB, with its one partition where a 32-bit count of bytes does not reach."""
        entry = struct.pack("<4xB3xII", 0x0C, PARTITION_AT // SECTOR, PARTITION_BYTES // SECTOR)
        with open(self.folder / image, "wb") as card:
            card.write(bytes(446) + entry.ljust(64, b"\0") + b"\x55\xaa")
            card.seek(PARTITION_AT)
            card.write((self.folder / volume).read_bytes())
            card.truncate(8 << 30)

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

    def test_a_card_pulled_in_any_write_loses_nothing_and_works_when_put_back(self):
        """Replacing a file takes at least its data, two tables, its entry and two tables again."""
        cards = [f"card{writes}.img" for writes in range(1, 7)]
        script = FIRST_MOVE
        for writes, card in enumerate(cards, 1):
            self.format(card, 16, 16 * MB, GAME="old")
            script += f"""
                part card insert {card}
                part card pull-at-write {writes}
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
        self.format("whole.img", 16, 16 * MB)
        self.play(script + 'part card insert whole.img\nchoose "Save"\n'
                  'choose "GAME.TXT to card"\nexpect "Saved as GAME.TXT"\n')

        games = [self.read(card, "GAME.TXT") for card in cards]
        self.assertEqual(set(games), {"old", self.read("whole.img", "GAME.TXT")})
        for card in cards:
            self.assertEqual(self.read(card, "NOTES.TXT"), NOTES)
            self.assertIn("1. e4 *", self.read(card, "GAME0001.PGN"))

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
