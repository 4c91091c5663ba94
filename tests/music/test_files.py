"""Sound files as sox writes them, and modules as libxmp and libopenmpt play them."""
import re
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tests.music.judge import (RATE, ROOT, Refused, likeness, play_in_kit,  # noqa: E402
                               play_in_libopenmpt, play_in_libxmp)
from tools.music.band import drum, wave  # noqa: E402
from tools.music.compose import compose  # noqa: E402
from tools.music.protracker import Cell, module  # noqa: E402

BUILD = Path(sys.argv.pop())
ORGAN, DRUM = wave("organ", 50, 32, [1, 0.5, 0.3]), drum("drum", 64, 6000, 300, 0)
REST = Cell()


def decibels_above_noise(heard, wanted):
    inside = slice(100, min(len(heard), len(wanted)) - 100)
    return 10 * numpy.log10(numpy.sum(wanted[inside] ** 2)
                            / numpy.sum((heard[inside] - wanted[inside]) ** 2))


def sine(count):
    return numpy.sin(2 * numpy.pi * 441 * numpy.arange(count) / RATE) / 2


def xm(channels, notes):
    """One instrument of 16 bits, whose loop bounces and whose volume has an envelope."""
    cells = b"".join(bytes([note + channel if note else 0, bool(note), 0, 0, 0])
                     for note in notes for channel in range(channels))
    rising = (20000 * numpy.sin(numpy.arange(3000) ** 1.5 / 80)).astype("<i2")
    return b"".join([
        struct.pack("<17s20sB20sHI8H256x", b"Extended Module: ", b"", 0x1A, b"FastTracker v2.00   ",
                    0x104, 276, 1, 0, channels, 1, 1, 1, 6, 125),
        struct.pack("<IBHH", 9, 0, len(notes), len(cells)), cells,
        struct.pack("<I23xHI96x6H36x48xB7xB29x", 263, 1, 40, 0, 0, 5, 64, 60, 20, 3, 1),
        struct.pack("<IIIBbBBb23x", 6000, 2000, 4000, 64, 0, 0x12, 128, 0),
        numpy.diff(rising, prepend=0).astype("<i2").tobytes()])


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def saved(self, content):
        (self.folder / "file").write_bytes(content)
        return self.folder / "file"

    def sox(self, form, seconds=0.5):
        """A sine at half of full scale. `form` ends with a file's name, or with - for a pipe."""
        piped = subprocess.check_output(["sox", "-V1", "-R", "-n", *form.split(), "synth",
                                         str(seconds), "sine", "441", "vol", "0.5"],
                                        cwd=self.folder)
        return piped or (self.folder / form.split()[-1]).read_bytes()


class Recordings(Case):
    def samples(self, content):
        done = subprocess.run([BUILD / "discade-assets", self.folder, "NAME", "my", "SOUND", "one",
                               self.saved(content)], capture_output=True, text=True)
        if done.returncode == 1:
            raise Refused(done.stderr)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        numbers = re.search(r"\[\] = \{(.*?)\}", (self.folder / "my_assets.c").read_text(), re.S)[1]
        return numpy.array(re.findall(r"-?\d+", numbers), int) / 128

    def test_every_kind_of_file_gives_the_same_sound(self):
        for form in ["-r 44100 -c 2 a.ogg", "-r 96000 -b 24 -c 6 a.flac", "-r 32000 -b 16 a.aiff",
                     "-e float a.aifc", "-r 22050 -e ima-adpcm a.wav", "-c 2 -e ms-adpcm a.wav",
                     "-r 8000 -e mu-law a.wav", "-r 11025 -e a-law a.wav", "-r 8000 -e mu-law a.au",
                     "-r 2000 -b 16 a.wav", "-r 192000 -c 8 -b 24 a.wav", "-b 16 -B a.wav",
                     "-b 16 a.caf", "-b 16 a.w64", "-b 16 -t wav -", "-b 16 -t aiff -",
                     "-b 16 -t flac -", "-t ogg -"]:
            with self.subTest(form):
                samples = self.samples(self.sox(form))
                # ADPCM fills its last block.
                self.assertIn(len(samples) - RATE // 2, range(-1, 1000 if "adpcm" in form else 2))
                self.assertGreater(decibels_above_noise(samples, sine(RATE // 2)), 27)

    def test_a_wav_with_a_size_of_0_or_one_byte_short_is_read(self):
        clean = self.sox("-r 22050 -b 16 a.wav")
        wanted = list(self.samples(clean))
        for riff_size in [0, 8, 36, len(clean) - 8]:
            unsized = b"RIFF" + struct.pack("<I", riff_size) + clean[8:40] + bytes(4) + clean[44:]
            self.assertEqual(list(self.samples(unsized)), wanted)
        self.assertEqual(list(self.samples(b"RIFF" + bytes(4) + clean[8:])), wanted)
        self.assertEqual(list(self.samples(clean[:-1])), wanted[:-1])

    def test_a_file_that_is_cut_short_empty_or_too_long_is_refused(self):
        for form in ["a.wav", "a.aiff", "a.flac", "a.ogg"]:
            whole = self.sox(form, 3)
            with self.subTest(form), self.assertRaisesRegex(Refused, "cut short"):
                self.samples(whole[:len(whole) * 3 // 4])
        with self.assertRaisesRegex(Refused, "has no samples"):
            self.samples(self.sox("-b 16 a.wav")[:40] + bytes(4))
        with self.assertRaisesRegex(Refused, "longer than 60 seconds"):
            self.samples(self.sox("-r 2000 a.wav", 60.1))

    def test_music_takes_four_bits_a_sample_and_loops_without_a_gap(self):
        path = self.saved(self.sox("-r 44100 -c 2 a.flac", 2))
        for rate, decibels in [(22050, 35), (11025, 25)]:
            heard = play_in_kit(BUILD, path, "RATE", str(rate))
            self.assertEqual((heard.seconds, heard.flash_bytes), (2, rate))
            late = RATE // rate - 1
            self.assertGreater(decibels_above_noise(heard.samples[late:] / 32768, sine(5 * RATE)),
                               decibels)


class Modules(Case):
    def judge(self, content):
        heard = play_in_kit(BUILD, self.saved(content))
        wanted = play_in_libxmp(content, len(heard.samples))
        self.assertEqual(heard.warnings, "")
        self.assertGreater(likeness(heard.samples, wanted), 0.985)
        other = play_in_libopenmpt(content, len(wanted))
        self.assertGreater(likeness(heard.samples, other), max(likeness(wanted, other) - 0.02, 0.9))
        self.assertAlmostEqual(heard.samples.std() / wanted.std(), 1, delta=0.05)
        return heard, wanted

    def test_each_kind_of_effect_is_heard(self):
        def tune(sample, effect):
            column = [Cell(12, sample), REST, Cell(19, sample, effect),
                      *[Cell(effect=effect)] * 3, REST, Cell(effect=0xD00)]
            return module("", [ORGAN, DRUM], [[column]], [0])

        for sample, effect in [(1, 0x047), (1, 0x104), (1, 0x204), (1, 0x308), (1, 0x48F),
                               (1, 0x74F), (1, 0xA04), (1, 0xE1F), (1, 0xE57), (1, 0xEC3),
                               (1, 0xEE1), (1, 0xF03), (1, 0xF60), (2, 0x908), (2, 0xE92),
                               (2, 0xED4)]:
            with self.subTest(f"{effect:03X}"):
                heard, wanted = self.judge(tune(sample, effect))
                without = play_in_libxmp(tune(sample, 0), len(wanted))
                self.assertLess(likeness(without, wanted), 0.985)

    def test_a_drum_roll_restarts_a_sample_that_has_ended(self):
        roll = [Cell(12, 1, 0xE93), Cell(effect=0xE93), REST,
                Cell(12, 1, 0xC00), Cell(effect=0xD00)]
        content = module("", [drum("short", 64, 250, 30, 0)], [[roll]], [0])
        heard = play_in_kit(BUILD, self.saved(content)).samples
        self.assertGreater(likeness(heard, play_in_libxmp(content, len(heard))), 0.98)

    def test_a_tune_loops_to_where_it_jumps_and_its_last_note_rings_on(self):
        opening = [[Cell(0, 2), Cell(effect=0xD00)]]
        verse = [[REST] * 6 + [Cell(24, 1), Cell(effect=0xB01)], [Cell(7, 1), REST, Cell(9, 1)]]
        heard, _ = self.judge(module("", [ORGAN, DRUM], [opening, verse], [0, 1]))
        self.assertEqual(heard.seconds, 1.2)

    def test_an_xm_keeps_its_envelopes_and_bouncing_loops(self):
        self.judge(xm(1, [49] + [0] * 15))
        self.judge(xm(16, [40, 0, 0, 0]))

    def test_our_modules_are_made_from_their_sources_and_play_as_in_a_tracker(self):
        sources = [path for folder in ["examples", "games", "tools"]
                   for path in (ROOT / folder).rglob("*.tune")]
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(source.name):
                content = source.with_suffix(".mod").read_bytes()
                self.assertEqual(content, compose(source.stem, source.read_text()))
                self.judge(content)

    def test_what_cannot_be_played_is_refused_with_the_cause(self):
        good = module("", [DRUM], [[[Cell(12, 1)]]], [0])
        endless = module("", [ORGAN], [[[Cell(12, 1, 0xF1F)], [Cell(effect=0xF20)]]], [0] * 128)
        for cause, content, *options in [
                ("neither a tracker module nor a sound file", b""),
                ("neither a tracker module nor a sound file", b"MThd" + bytes(100)),
                ("cut short", good[:1500]),
                ("plays no sample", module("", [ORGAN], [[]], [0])),
                ("17 channels, and 16 is the most", xm(17, [40, 0])),
                ("longer than 20 minutes", endless),
                ("RATE is for recordings", good, "RATE", "8000")]:
            with self.subTest(cause), self.assertRaisesRegex(Refused, cause):
                play_in_kit(BUILD, self.saved(content), *options)


if __name__ == "__main__":
    unittest.main()
