"""MAP on files as Tiled saves them. Tiled writes the variants, and tmxrasterizer is the judge."""
import gzip
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops

SHOW = sys.argv.pop()
TOOL = sys.argv.pop()
ROOT = Path(__file__).parents[2]
EXAMPLES = Path("/usr/share/doc/tiled/examples")
FLIP_X, FLIP_DIAGONAL = 1 << 31, 1 << 29
RGB565 = 0xF8, 0xFC, 0xF8
COLUMNS, ROWS, SIDE = 12, 20, 18

TILESET = f"""<tileset name="Sheet" tilewidth="{SIDE}" tileheight="{SIDE}" margin="2" spacing="1"
  tilecount="8" columns="4"><image source="my art/sheet é.png" width="79" height="41"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="9" height="9"/></objectgroup></tile>
 <tile id="2" type="slime"><properties><property name="speed" type="int" value="2"/>
  <property name="mood" value="calm"/></properties></tile>
 <tile id="4"><animation><frame tileid="4" duration="100"/><frame tileid="7" duration="300"/>
  <frame tileid="1" duration="100"/></animation></tile></tileset>"""
OTHERS = f"""<tileset firstgid="9" name="Keyed" tilewidth="{SIDE}" tileheight="{SIDE}">
 <image source="keyed.png" trans="ff00ff"/></tileset>
<tileset firstgid="10" name="Collection" tilewidth="40" tileheight="30" columns="0">
 <tile id="0"><image source="wide.png"/></tile><tile id="5"><image source="keyed.png"/></tile>
</tileset>"""
OBJECTS = """<properties><property name="title">Two "lines"??/
é</property><property name="sky" type="color" value="#ff0000ff"/></properties>
<group offsetx="100" offsety="10"><objectgroup name="Things" offsetx="1">
 <object id="7" name="start" x="3.6" y="4"><point/></object>
 <object id="8" type="door" x="5" y="6" width="7" height="8"><properties>
  <property name="to" type="object" value="9"/><property name="open" type="bool" value="true"/>
  <property name="weight" type="float" value="-2.6"/></properties></object>
 <object id="9" gid="2147483651" x="0" y="18" width="18" height="18"><properties>
  <property name="speed" type="int" value="5"/></properties></object>
 <object id="10" template="boss.tx" x="0" y="36"/>
 <object id="11" x="20" y="20"><polyline points="0,0 -5,10 15,4"/></object>
 <object id="12" x="20" y="20" width="10" height="4" rotation="90"/>
 <object id="13" x="0" y="0" width="9" height="9"><text>Hello</text></object>
</objectgroup></group>"""
TEMPLATE = """<template><tileset firstgid="1" source="sheet.tsx"/>
 <object name="boss" gid="3" width="36" height="36"><properties>
  <property name="mood" value="cross"/></properties></object></template>"""


def noise(width, height, colours, seed, alphas=(255,)):
    chance = random.Random(seed)
    palette = [(*chance.randbytes(3), chance.choice(alphas)) for _ in range(colours)]
    picture = Image.new("RGBA", (width, height))
    picture.putdata(chance.choices(palette, k=width * height))
    return picture


def layer(cells, attributes="", inside=""):
    cells = [*cells, *[0] * COLUMNS * ROWS][:COLUMNS * ROWS]
    return (f'<layer name="L" width="{COLUMNS}" height="{ROWS}" {attributes}>{inside}'
            f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>')


def scattered(seed, tiles=(0, 0, *range(1, 10), 15)):
    chance = random.Random(seed)
    return [tile and tile | chance.getrandbits(3) << 29
            for tile in chance.choices(tiles, k=COLUMNS * ROWS)]


def tmx(content, tilesets='<tileset firstgid="1" source="sheet.tsx"/>' + OTHERS):
    return (f'<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" '
            f'tilewidth="{SIDE}" tileheight="{SIDE}">{tilesets}{content}</map>')


class Maps(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        sheet = noise(79, 41, 2, 0)
        for tile, colours in enumerate([1, 3, 16, 17, 9, 200, 5000, 12]):
            sheet.paste(noise(SIDE, SIDE, colours, tile, (255, 255, 0, 130) if tile > 2 else [255]),
                        (2 + tile % 4 * (SIDE + 1), 2 + tile // 4 * (SIDE + 1)))
        (self.folder / "my art").mkdir()
        sheet.save(self.folder / "my art/sheet é.png")
        keyed = noise(SIDE, SIDE, 4, 1).convert("RGB")
        keyed.paste((255, 0, 255), (2, 3, 9, 12))
        keyed.save(self.folder / "keyed.png")
        noise(40, 30, 9, 2, (255, 0)).save(self.folder / "wide.png")
        self.write("sheet.tsx", TILESET)
        self.write("boss.tx", TEMPLATE)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def start(self, *words):
        quiet = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder), "LC_ALL": "C.UTF-8"}
        return subprocess.run(words, cwd=self.folder, capture_output=True, text=True,
                              env=os.environ | quiet)

    def run_well(self, *words):
        done = self.start(*words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def convert(self, name, *more):
        self.run_well(TOOL, ".", "NAME", "my", "MAP", "level", name, *more)
        return (self.folder / "my_assets.c").read_text()

    def show(self, name, *options, ticks=0):
        self.convert(name, *options)
        self.run_well("cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-shared",
                      "-fPIC", f"-I{ROOT}", "my_assets.c", "-o", "level.so")
        return self.run_well(SHOW, "./level.so", str(ticks), "ours.ppm")

    def judge(self, name, *options, ticks=0, hide=(), blends=2):
        """Opaque pixels are equal in RGB565; each blend may differ by one step of five bits."""
        self.show(name, *options, ticks=ticks)
        self.run_well("tmxrasterizer", "--no-smoothing", f"--advance-animations={ticks * 50 // 3}",
                      *[f"--hide-layer={hidden}" for hidden in hide], name, "theirs.png")
        with Image.open(self.folder / "ours.ppm") as ours, \
                Image.open(self.folder / "theirs.png") as drawn:
            theirs = Image.new("RGB", ours.size)
            theirs.paste(drawn, mask=drawn)
            theirs = theirs.point([level & mask for mask in RGB565 for level in range(256)])
            worst = max(high for _, high in ImageChops.difference(ours, theirs).getextrema())
        self.assertLessEqual(worst, 8 * blends)

    def export(self, name, into, *options):
        form = "json" if into.endswith(".tmj") else "tmx"
        self.run_well("tiled", *options, "--export-map", form, name, into)
        return into

    def test_opaque_tiles_are_exact_in_all_eight_flips(self):
        self.judge(self.write("a.tmx", tmx(layer(scattered(1, [1, 2, 3, 9, 15])))), blends=0)

    def test_layers_groups_pictures_and_animation_look_as_in_tiled(self):
        self.write("a.tmx", tmx(
            layer(scattered(1)) + layer(scattered(2), 'visible="0"')
            + f'<group visible="0">{layer(scattered(3))}</group><group offsetx="5" opacity="0.8">'
            # Tiled also lightens a half-clear pixel that it tints, and these tiles have none.
            + layer(scattered(4, [0, 1, 2, 3, 9]), 'offsety="3" opacity="0.5" tintcolor="#ff8040"')
            + '<imagelayer offsetx="0" offsety="70"><image source="wide.png"/></imagelayer></group>'
            + '<imagelayer name="Empty"/>'))
        for ticks, *options in [[0], [15], [27], [45, "TRIM"]]:
            with self.subTest(ticks=ticks):
                self.judge("a.tmx", *options, ticks=ticks)

    def test_a_picture_repeats(self):
        picture = '<imagelayer repeatx="1" repeaty="1"><image source="wide.png"/></imagelayer>'
        self.judge(self.write("a.tmx", tmx(picture)), blends=0)

    def test_a_sheet_of_more_tiles_than_a_level_holds_gives_those_that_are_placed(self):
        noise(40 * SIDE, 30 * SIDE, 9, 3).save(self.folder / "large.png")
        tileset = (f'<tileset firstgid="1" tilewidth="{SIDE}" tileheight="{SIDE}">'
                   '<image source="large.png"/></tileset>')
        self.judge(self.write("a.tmx", tmx(layer(scattered(1, range(1201))), tileset)), blends=0)

    def test_the_examples_that_come_with_tiled(self):
        if not (EXAMPLES / "desert.tmx").exists():
            self.skipTest("this system leaves out the documentation of packages")
        shutil.copytree(EXAMPLES, self.folder, dirs_exist_ok=True)
        for packed in self.folder.glob("*.tmx.gz"):
            packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        for name, blends in [("desert.tmx", 0), ("rpg/island.tmx", 2), ("sewers.tmx", 2),
                             ("orthogonal-outside.tmx", 2), ("sewer_automap/rule_001.tmx", 2)]:
            with self.subTest(name):
                self.judge(name, hide=["Objects"], blends=blends)

    def test_every_way_of_saving_gives_the_same_level(self):
        placed = 'offsetx="2" parallaxx="0.5" parallaxy="0" opacity="0.5" tintcolor="#80ff8040"'
        self.write("a.tmx", tmx(layer(scattered(1)) + f'<group parallaxx="0.5">'
                                f'{layer(scattered(2), placed)}</group>{OBJECTS}'))
        clean = self.convert("a.tmx")
        self.assertIn(".parallax_x = 64, .parallax_y = 0", clean)
        self.run_well("tiled", "--export-tileset", "json", "sheet.tsx", "sheet.tsj")
        as_json = (self.folder / self.export("a.tmx", "a.tmj")).read_text()
        variants = ["a.tmj", self.export("a.tmx", "inside.tmx", "--embed-tilesets",
                                         "--detach-templates"),
                    self.export("a.tmx", "inside.tmj", "--embed-tilesets", "--detach-templates"),
                    self.write("bom.json", "\ufeff" + as_json.replace("\n", "\r\n")),
                    self.write("bom.tmx", "\ufeff" + (self.folder / "a.tmx").read_text())]
        for compression in "", "zlib", "gzip", "zstd":
            # Tiled keeps the way of storing that it found last, so an empty layer can choose it.
            self.write("asks.tmx", (self.folder / "a.tmx").read_text().replace(
                "</map>", f'<layer name="Spare" width="0" height="0"><data encoding="base64" '
                f'compression="{compression}"/></layer></map>'))
            packed = (self.folder / self.export("asks.tmx", "packed.tmx")).read_text()
            self.assertRegex(packed, f'"base64"[^>]*{compression}')
            name = self.write(f"b{compression}.tmx",
                              re.sub(r'<layer[^>]*"Spare".*?</layer>', "", packed, flags=re.S))
            variants += [name, self.export(name, f"b{compression}.tmj")]
        for name in variants:
            with self.subTest(name):
                self.assertEqual(self.convert(name), clean)
        self.write("boss.tx", TEMPLATE.replace(".tsx", ".tsj"))
        self.assertEqual(self.convert(self.write("c.tmj", as_json.replace(".tsx", ".tsj"))), clean)

    def test_objects_properties_and_what_is_solid(self):
        solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
        self.write("a.tmx", tmx(layer([1, 2, 3, 0]) + layer([0, 0, 0, 0, 3], 'visible="0"', solid)
                                + OBJECTS))
        self.assertEqual(self.show("a.tmx").splitlines(), [
            '||0|sky=#31|title=Two "lines"??/', "é#0",
            "105 14 0 0 start||0",
            "106 16 7 8 |door|0|open=#1|to=#2|weight=#-3",
            "101 10 18 18 |slime|1027|mood=calm#0|speed=#5",
            "101 10 36 36 boss|slime|3|mood=cross#0|speed=#2",
            "116 30 20 10 ||0|points=0,0 -5,10 15,4#0",
            "117 30 4 10 ||0|rotation=#90",
            "101 10 9 9 ||0|text=Hello#0",
            "##..#......."])

    def test_a_second_map_of_a_tileset_adds_only_its_cells(self):
        one = self.convert(self.write("a.tmx", tmx(layer(scattered(1)))))
        two = self.convert("a.tmx", "MAP", "other", self.write("b.tmx", tmx(layer(scattered(2)))))
        self.assertEqual(set(re.findall(r"const (\w+)", two[len(one):])),
                         {"uint16_t", "map_layer_t", "map_level_t"})

    def test_a_change_of_any_file_that_a_map_names_rebuilds_it(self):
        self.convert(self.write("a.tmx", tmx(layer([1]) + OBJECTS)))
        self.write("build.ninja", "rule r\n command = cp my_assets.d d; touch $out\n"
                   " depfile = my_assets.d\nbuild my_assets.c: r\n")
        for name in "sheet.tsx", "my art/sheet é.png", "boss.tx", "wide.png":
            self.run_well("ninja")
            self.assertIn("no work", self.run_well("ninja", "-n"))
            os.utime(self.folder / name, (2 ** 32, 2 ** 32))
            self.assertNotIn("no work", self.run_well("ninja", "-n"))
            os.utime(self.folder / name, (1, 1))

    def test_scenery_that_would_not_be_drawn_is_told_of(self):
        self.write("a.tmx", tmx('<objectgroup><object id="4" gid="10"/></objectgroup>'))
        done = self.start(TOOL, ".", "NAME", "my", "MAP", "level", "a.tmx")
        self.assertEqual(done.returncode, 0)
        self.assertIn("warning: object 4: gfx_map does not draw objects", done.stderr)

    def test_what_is_wrong_or_not_supported_is_named(self):
        good = tmx(layer([1]))
        packed = re.sub('"csv">[^<]*', '"base64" compression="%s">AAAA', good)
        self.write("shifted.tsx", TILESET.replace("<image", '<tileoffset x="3" y="0"/><image'))
        self.write("grown.tsx", TILESET.replace('columns="4"', 'columns="3"'))
        for cause, text in [
                ("XML or JSON: line 1", ""), ("XML or JSON: line 5", good[:-3]),
                ("JSON: line 2", '{\n"width": }'), ("is a tileset, not a map", TILESET),
                ("is a tileset, not a map", '{"type": "tileset"}'),
                ("isometric, and only orthogonal", good.replace("orthogonal", "isometric")),
                ("infinite", good.replace("<map", '<map infinite="1"')),
                ("gone.tsx: No such file", good.replace("sheet.tsx", "gone.tsx")),
                ('tileset "Keyed": .*boss.tx: .*PNG', good.replace("keyed.png", "boss.tx")),
                ("stored inside", good.replace('source="keyed.png"', "")),
                ("drawing offset", good.replace("sheet.tsx", "shifted.tsx")),
                ("grown.tsx: .*4 columns of tiles, not 3", good.replace("sheet.tsx", "grown.tsx")),
                ('layer "L": uses a tile of 40x30', tmx(layer([10]))),
                ("uses tile 12, which none", tmx(layer([12]))),
                ("uses tile 99, which none", tmx(layer([99 | FLIP_X]))),
                ("not square", tmx(layer([1 | FLIP_DIAGONAL])).replace('"18">', '"9">', 1)),
                ('"x1" is not the number', tmx(layer(["x1"]))),
                ("hold the layer's 240 tiles", good.replace("1,0,", "1,")),
                ("hold the layer's 240 tiles", good.replace("1,0,", "1,0,0,0,")),
                ("damaged", packed % "zlib"), ("damaged", packed % "zstd"),
                ("damaged", packed % ""),
                ('"lz4" is not supported', packed % "lz4"),
                ("blend modes", tmx(layer([1], 'mode="multiply"'))),
                ("offset is 1e\\+06", tmx(layer([1], 'offsetx="1e6"'))),
                ("not a colour", tmx(layer([1], 'tintcolor="red"'))),
                ("17 layers .* limit is 16", tmx(layer([1]) * 17)),
                ("width is 99999, and must be from 1 to 1820", good.replace('"12"', '"99999"')),
                ("cells in all", good.replace('"12"', '"1000"').replace('"20"', '"1000"'))]:
            with self.subTest(cause):
                self.write("a.tmx", text)
                done = self.start(TOOL, ".", "NAME", "my", "MAP", "level", "a.tmx")
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, f"^discade-assets: a.tmx: .*{cause}.*\n$")
                self.assertFalse((self.folder / "my_assets.c").exists())


if __name__ == "__main__":
    unittest.main()
