"""The original handheld's game, nhantran3395/my-game-console, on our model of its wiring.

What the panel shows and the speaker plays is compared with the pictures and the sound in the
image itself, so f407.elf must keep its symbols.
"""
import array
import itertools

import foreign
from elftools.elf.elffile import ELFFile
from PIL import Image, ImageChops

# As the game's source gives them, in RGB565.
DARK_CYAN, LIGHT_GREY, WHITE = 0x03EF, 0xC618, 0xFFFF
EARTH_AT, EARTH_PX, SHIP_PX = (48, 8), 225, 39
SAMPLE_HZ, RECORDED_HZ = 75_000_000 / 680 / 10, 22050
SEED = "2"  # with which the ship starts clear of the edges, where it would wrap round

PUSHES = {"east": "100 0", "south": "0 100", "west": "-100 0", "north": "0 -100"}
# The game's frames take several ticks each, and a shot's sound begins with half a second of hush.
SCRIPT = ("sleep 500\nshot title.png\nhold a\nwait 3\nrelease a\nwait 12\n"
          + "".join(f"stick {push}\nwait 4\nshot {name}.png\n" for name, push in PUSHES.items())
          + "hold a\nwait 42\n")


def where(picture, colour):
    """A mask of the pixels that have an RGB565 colour."""
    mask = Image.new("1", picture.size)
    mask.putdata([255 * (r >> 3 << 11 | g >> 2 << 5 | b >> 3 == colour)
                  for r, g, b in picture.getdata()])
    return mask


def trimmed(mask):
    mask = mask.crop(mask.getbbox())
    return mask.size, mask.tobytes()


def changes(samples):
    """Each level that is played, and the index of the sample that starts it."""
    return [next(run)[::-1] for _, run in itertools.groupby(enumerate(samples), lambda s: s[1])]


class OriginalGame(foreign.ForeignTest):
    def constant(self, name):
        with self.image_file().open("rb") as stream:
            elf = ELFFile(stream)
            symbol, = elf.get_section_by_name(".symtab").get_symbol_by_name(name)
            stream.seek(next(elf.address_offsets(symbol["st_value"])))
            return stream.read(symbol["st_size"])

    def bitmap(self, name, side):
        return Image.frombytes("1", (side, side), self.constant(name))

    def test_picture_stick_and_sound(self):
        """In one run, as the game sends its pixels one by one, which is slow to emulate."""
        self.play(SCRIPT, "--sound", "shot.wav", "--seed", SEED)
        for check in (self.check_title, self.check_ship, self.check_sound):
            with self.subTest(check.__name__):
                check()

    def check_title(self):
        title = self.picture("title.png")
        earth = Image.new("1", title.size)
        earth.paste(self.bitmap("earth_bmp", EARTH_PX), EARTH_AT)
        words = where(title, WHITE)
        self.assertEqual(words.getbbox()[0] // 10, 2, "the last line starts at x = 20")
        self.assertEqual(where(title, DARK_CYAN).tobytes(),
                         ImageChops.logical_and(earth, ImageChops.invert(words)).tobytes())

    def check_ship(self):
        for heading in PUSHES:
            self.assertEqual(trimmed(where(self.picture(f"{heading}.png"), LIGHT_GREY)),
                             trimmed(self.bitmap(f"player_spaceship_{heading}_bmp", SHIP_PX)))

    def check_sound(self):
        heard = changes(sample // 16 + 2048 for sample in self.samples("shot.wav"))
        meant = changes(level & 0xFFF for level in array.array("H", self.constant("rocket_launch")))
        self.assertGreater(len(heard), 500)
        self.assertEqual([level for level, _ in heard], [level for level, _ in meant[:len(heard)]])
        self.assertAlmostEqual(heard[-1][1] / RECORDED_HZ, meant[len(heard) - 1][1] / SAMPLE_HZ,
                               delta=0.001)


foreign.main("f407")
