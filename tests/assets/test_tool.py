"""The asset tool on files as authors bring them, good and bad."""
import math
import re
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

FONT = Path(sys.argv.pop(), "Inter-Medium.otf")
TOOL = sys.argv.pop()
PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE
REST_OF_GUID = bytes.fromhex("000000001000800000aa00389b71")


def wav(rate=22050, bits=16, channels=1, kind=PCM, hz=441, extensible=False):
    """A tenth of a second of a sine at half of full scale, behind a chunk of odd length."""
    def sample(level):
        if kind == FLOAT:
            return struct.pack("<f" if bits == 32 else "<d", level)
        number = round(level * 2 ** (bits - 1)) + (128 if bits == 8 else 0)
        return number.to_bytes(bits // 8, "little", signed=bits > 8)

    def chunk(name, content):
        return name + struct.pack("<I", len(content)) + content + b"\0" * (len(content) % 2)

    frame = channels * bits // 8
    form = struct.pack("<HHIIHH", EXTENSIBLE if extensible else kind, channels, rate, rate * frame,
                       frame, bits)
    form += struct.pack("<HHIH", 22, bits, 0, kind) + REST_OF_GUID if extensible else b""
    data = b"".join(sample(math.sin(2 * math.pi * hz * i / rate) / 2) * channels
                    for i in range(rate // 10))
    return chunk(b"RIFF", b"WAVE" + chunk(b"LIST", b"odd") + chunk(b"fmt ", form)
                 + chunk(b"data", data))


def png(width, height, pixel, colour_type=6, depth=8, palette=None):
    def chunk(name, content):
        return (struct.pack(">I", len(content)) + name + content
                + struct.pack(">I", zlib.crc32(name + content)))

    return (b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBB3x", width, height, depth, colour_type))
            + (chunk(b"PLTE", palette) if palette else b"")
            + chunk(b"IDAT", zlib.compress((b"\0" + pixel * width) * height)) + chunk(b"IEND", b""))


GREY = png(4, 4, b"\x80\x80\x80\xff")


class AssetTool(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_tool(self, *words):
        return subprocess.run([TOOL, *words], cwd=self.folder, capture_output=True, text=True)

    def attempt(self, kind, name, content, *options):
        if content is not None:
            (self.folder / name).write_bytes(content)
        return self.run_tool(".", "NAME", "my", kind, "thing", name, *options)

    def convert(self, *asset):
        done = self.attempt(*asset)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return (self.folder / "my_assets.c").read_text()

    def samples(self, content):
        numbers = re.search(r"\[\] = \{(.*?)\}", self.convert("SOUND", "a.wav", content), re.S)[1]
        return [int(number) for number in re.findall(r"-?\d+", numbers)]

    def test_every_usual_wav_gives_the_same_sound(self):
        for form in [{}, {"bits": 8, "rate": 8000}, {"rate": 44100, "channels": 2},
                     {"bits": 24, "rate": 48000, "channels": 6, "extensible": True}, {"bits": 32},
                     {"bits": 32, "kind": FLOAT, "rate": 96000}, {"bits": 64, "kind": FLOAT}]:
            with self.subTest(**form):
                samples = self.samples(wav(**form))
                self.assertEqual(len(samples), 2205)
                for i in range(30, 2170):
                    wanted = 64 * math.sin(2 * math.pi * i / 50)
                    self.assertAlmostEqual(samples[i], wanted, delta=1.5)

    def test_a_tone_too_high_to_play_does_not_come_back_lower(self):
        self.assertLessEqual(max(self.samples(wav(rate=44100, hz=18000))[30:-30]), 1)

    def test_a_wav_written_to_a_pipe_is_whole(self):
        piped = re.sub(b"data....", b"data\xff\xff\xff\xff", wav(), count=1, flags=re.S)
        self.assertEqual(self.samples(piped), self.samples(wav()))

    def test_every_kind_of_png_gives_the_same_sprite(self):
        clean = self.convert("SPRITE", "a.png", GREY)
        for content in [png(4, 4, b"\x80", 0), png(4, 4, b"\x80" * 6, 2, 16),
                        png(4, 4, b"\0", 3, palette=b"\x80" * 3)]:
            self.assertEqual(self.convert("SPRITE", "my art é.PNG", content), clean)
        large = png(50, 50, b"\x80", 0)
        self.assertEqual(self.convert("SPRITE", "a.png", large, "WIDTH", "4"), clean)

    def test_a_sheet_is_cut_by_the_size_of_a_frame(self):
        sheet = png(64, 32, b"\x80", 0)
        for declared, *options in [("[8]; /* 16x16", "16x16"),
                                   ("[7]; /* 16x16", "16x16", "FRAMES", "7"),
                                   ("[4]; /* 32x16", "32x16", "FRAMES", "4", "ROWS", "2"),
                                   ("[8]; /* 4x4", "16x16", "WIDTH", "4")]:
            self.convert("SPRITE", "a.png", sheet, "FRAME_SIZE", *options)
            self.assertIn(f"my_thing{declared}", (self.folder / "my_assets.h").read_text())

    def test_frames_and_rows_that_could_mean_two_things_still_build_and_are_told_of(self):
        done = self.attempt("SPRITE", "a.png", png(64, 32, b"\x80", 0), "FRAMES", "4", "ROWS", "2")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, "a.png: warning: .*FRAME_SIZE 32x16.*FRAME_SIZE 16x16")
        self.assertIn("my_thing[4]; /* 32x16", (self.folder / "my_assets.h").read_text())
        self.convert("SPRITE", "a.png", png(30, 32, b"\x80", 0), "FRAMES", "4", "ROWS", "2")

    def test_data_is_the_bytes_of_the_file(self):
        source = self.convert("DATA", "a.bin", b"\0\r\n\xff")
        self.assertRegex(source, r"my_thing\[4\] = \{\s*0,13,10,255,\s*\}")

    def test_a_font_takes_extra_characters(self):
        source = self.convert("FONT", "a.otf", FONT.read_bytes(), "SIZE", "12", "EXTRA", "€é")
        self.assertIn("{233, 8230, 8364, 0}", source)

    def test_a_bad_file_is_named_with_the_cause_and_nothing_is_lost(self):
        good = self.convert("SPRITE", "a.png", GREY)
        font = FONT.read_bytes()
        for cause, *asset in [
                ("No such file", "SPRITE", "missing.png", None),
                ("Is a directory", "SOUND", ".", None),
                ("PNG", "SPRITE", "a.png", b""),
                ("PNG", "SPRITE", "a.png", GREY[:45]),
                ("does not divide", "SPRITE", "a.png", GREY, "FRAMES", "3"),
                ("more ROWS", "SPRITE", "a.png", GREY, "ROWS", "2"),
                ("frames of 3x4", "SPRITE", "a.png", GREY, "FRAME_SIZE", "3x4"),
                ("has 2 by 2", "SPRITE", "a.png", GREY, "FRAME_SIZE", "2x2", "FRAMES", "5"),
                ("has 2 by 2", "SPRITE", "a.png", GREY, "FRAME_SIZE", "2x2", "ROWS", "1"),
                ('empty .the asset "thing"', "DATA", "a.bin", b""),
                ("2 MB", "DATA", "a.bin", bytes(2 ** 21 + 1)),
                ("too large", "SPRITE", "a.png", GREY, "WIDTH", "2000", "TURNS", "64"),
                ("SVG", "SPRITE", "a.svg", b"<svg"),
                ("not WAV, Ogg", "SOUND", "a.wav", b"These are only words."),
                ("cut short", "SOUND", "a.wav", wav()[:200]),
                ("cannot be read as sound", "SOUND", "a.wav", wav()[:30]),
                ("cannot be read as sound", "SOUND", "a.wav", wav(kind=2)),
                ("rate of 800000 Hz", "SOUND", "a.wav", wav(rate=800000)),
                ("font", "FONT", "a.ttf", GREY, "SIZE", "12"),
                ("font", "FONT", "a.otf", font[:5000], "SIZE", "12"),
                ("U\\+4E2D", "FONT", "a.otf", font, "SIZE", "12", "EXTRA", "中"),
                ("smaller SIZE", "FONT", "a.otf", font, "SIZE", "96")]:
            with self.subTest(cause=cause, file=asset[1]):
                done = self.attempt(*asset)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, f"discade-assets: {asset[1]}: .*{cause}")
                self.assertEqual((self.folder / "my_assets.c").read_text(), good)

    def test_wrong_usage_is_explained(self):
        for cause, words in [
                ("usage", ""), ("cannot start a name", ". NAME 2d"),
                ("expected SPRITE", ". NAME my PICTURE a a.png"),
                ("needs a name and a file", ". NAME my SPRITE a"),
                (": LEVEL b b.tmx: expected SPRITE", ". NAME my SPRITE a a.png LEVEL b b.tmx"),
                (": sound b b.wav: expected", ". NAME my SPRITE a a.png WIDTH 2 sound b b.wav"),
                (": SPRITE a.png: needs a name", ". NAME my SPRITE a.png SOUND b b.wav"),
                (": SPRITE b a.png: a SPRITE has no option WIDE",
                 ". NAME my SPRITE a a.png SPRITE b a.png WIDE 2 SOUND c c.wav"),
                ("such as 16x24", ". NAME my SPRITE a a.png FRAME_SIZE 16"),
                ("such as 16x24", ". NAME my SPRITE a a.png FRAME_SIZE"),
                ("name in C", ". NAME my SPRITE a-b a.png"),
                ("WIDTH needs a number", ". NAME my SPRITE a a.png WIDTH 12px"),
                ("WIDTH needs a number", ". NAME my SPRITE a a.png WIDTH"),
                ("no option TURNS", ". NAME my SOUND a a.wav TURNS 2"),
                ("needs a SIZE", ". NAME my FONT a a.ttf"),
                ("LINE cannot be less", ". NAME my FONT a a.ttf SIZE 12 LINE 4"),
                ("EXTRA needs", ". NAME my FONT a a.ttf SIZE 12 EXTRA"),
                ("already a my_a", ". NAME my SPRITE a a.png SOUND a a.wav")]:
            done = self.run_tool(*words.split())
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_help_version_and_a_folder_that_is_not_there(self):
        self.assertIn("SPRITE", self.run_tool("--help").stdout)
        self.assertRegex(self.run_tool("--version").stdout, r"discade-assets \d")
        self.assertEqual(self.run_tool("nowhere", "NAME", "my").returncode, 1)


if __name__ == "__main__":
    unittest.main()
