"""The packages, unpacked somewhere else: playing from them, and writing a game with them."""
import re
import shutil
import unittest

from author import (BOARDS, HOST_BUILD, ROOT, AuthorTest, changed, need_renode, play, refusal,
                    run, skip)

GAME_SCRIPTS = [
    (ROOT / "tests/asteroids/scripts/touch.txt").read_text(),
    (ROOT / "tests/battleship/scripts/first-shots.script").read_text(),
    (ROOT / "tests/chess/scripts/mate.txt").read_text(),
]


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()}


class Installed(AuthorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cpack", "--config", HOST_BUILD / "CPackConfig.cmake", "-B", cls.folder / "made")
        [cls.deb] = cls.folder.glob("made/*.deb")
        [archive] = cls.folder.glob("made/*.tar.gz")
        cls.prefix = cls.folder / "my programs"
        cls.prefix.mkdir()
        run("tar", "-xf", archive, "--strip-components=1", folder=cls.prefix)
        cls.bin = cls.prefix / "bin"
        cls.unpacked = files_in(cls.prefix)

        cls.project = cls.folder / "sky race"
        cls.source, cls.lists = cls.project / "game.c", cls.project / "CMakeLists.txt"
        run(cls.bin / "discade-new", cls.project, "Sky Race")

    def make(self, *words):
        return run("make", *words, folder=self.project)

    def make_fails(self, *words):
        return refusal("make", *words, folder=self.project)

    def test_the_deb_has_the_same_files_and_names_what_it_needs(self):
        run("dpkg-deb", "--extract", self.deb, self.folder / "root")
        self.assertEqual(files_in(self.folder / "root/usr"), self.unpacked)
        self.assertRegex(run("dpkg-deb", "--field", self.deb, "Depends"), "libc6 .*libsdl2-2.0-0 ")
        self.assertIn("cmake", run("dpkg-deb", "--field", self.deb, "Recommends"))

    def test_the_desktop_entry_names_a_program_and_an_icon_that_are_there(self):
        entry = self.prefix / "share/applications/discade.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        keys = dict(re.findall(r"^(\w+)=(.*)", entry.read_text(), re.MULTILINE))
        program, files = keys["Exec"].split()
        self.assertEqual(files, "%F")
        self.assertIn("discade ", run(self.bin / program, "--version"))
        run("rsvg-convert", "-o", self.folder / "icon.png",
            self.prefix / f"share/icons/hicolor/scalable/apps/{keys['Icon']}.svg")

    def test_the_licences_are_there(self):
        folder = self.prefix / "share/doc/discade/licences"
        texts = {"Inter": "PERMISSION AND CONDITIONS|PERMISSION & CONDITIONS",
                 "jsmn": "Permission is hereby granted", "stb": "Permission is hereby granted",
                 "CMSIS": "Apache License", "newlib": "Redistribution and use"}
        for work, words in texts.items():
            self.assertRegex((folder / f"{work}.txt").read_text(), words)

    def test_nothing_leads_back_to_the_checkout(self):
        for name in self.unpacked:
            path = self.prefix / name
            self.assertTrue(path.resolve().is_relative_to(self.prefix.resolve()), name)
            # A debugger's list of source files is the one place where that folder belongs.
            if path.suffix != ".elf":
                self.assertFalse(f"{ROOT}/".encode() in path.read_bytes(), name)

    def test_it_plays_every_game(self):
        for script in GAME_SCRIPTS:
            play(self.bin / "discade", script, "--board", "h7b3")
        self.assertIn("Nodes searched: 8902", run(self.bin / "discade-chess", typed="go perft 3\n"))
        self.assertRegex(run(self.bin / "discade-battleship"), r"^[A-J]\d+\n")

    def test_it_has_the_images_that_were_built(self):
        for image in [f"{board}/discade" for board in BOARDS] + ["h7b3/discade-sai"]:
            for name in f"{image}.bin", f"{image}.hex", f"{image}.elf":
                self.assertTrue((self.prefix / "share/discade/firmware" / name).read_bytes()
                                == (HOST_BUILD.parent / name).read_bytes(), name)

    def test_a_new_game_passes_its_script_and_fails_a_wrong_one(self):
        self.assertIn("0 tests failed out of 3", self.make("test"))
        self.assertTrue((self.project / "build/host/shots/h7b3/playing.png").exists())
        self.assertIn("Games: sky_race\n", self.make("run", "ARGS=--help"))
        with changed(self.source, "game->score++", "game->score += 2"):
            self.assertRegex(self.make_fails("test"), r"test\.script:\d+: .*Clouds 1")

    def test_a_new_game_plays_on_every_board_and_leaves_the_kit_alone(self):
        self.assertIn("0 tests failed out of 3", self.make("test-firmware"))
        self.assertEqual(files_in(self.prefix), self.unpacked)

    def test_a_new_game_plays_in_its_page(self):
        self.make("web")
        run("env", f"DISCADE_SITE={self.project}/build/web", "node",
            ROOT / "tests/sdk/play_in_page.mjs")

    def test_a_new_game_plays_as_a_cartridge_and_keeps_its_identity(self):
        self.make()
        identity = (self.project / "identity.txt").read_text().split()[-1]
        self.assertIn("sky_race.cart is ready", self.make("cartridge"))
        cartridge = self.project / "build/sky_race.cart"
        self.assertEqual(cartridge.read_bytes()[40:56].hex(), identity)
        self.assertEqual(files_in(self.prefix), self.unpacked)

        script = "wait 40\nchoose Play\nstick 50 0\nwait 90\nhash\n"
        flags = "--seed", "1", "--game", "sky_race"
        self.assertEqual(play(self.bin / "discade", script, *flags, cartridge),
                         play(self.project / "build/host/discade", script, *flags))

    def test_flash_and_debug_give_openocd_the_board_and_the_new_image(self):
        flashing = self.make("--dry-run", "flash", "BOARD=h7b3")
        self.assertIn("boards/h7b3/openocd.cfg", flashing)
        self.assertIn("program {build/h7b3/discade.elf}", flashing)
        self.assertTrue((self.project / re.search(r"openocd -f (\S+)", flashing)[1]).is_file())
        self.assertIn("boards/f407/openocd.cfg", self.make("--dry-run", "debug", "BOARD=f407"))

    def test_a_game_too_big_for_a_board_is_told_by_how_much(self):
        self.make("firmware", "BOARD=f407")
        lines = (self.project / "build/f407/discade.use").read_text().splitlines()
        free = {name: int(size) - int(used) for name, used, size in map(str.split, lines)}

        with changed(self.source, "sizeof(state_t)", "96 * 1024 + 1234"):
            for _ in "first time", "second time":
                self.assertIn("1234 more than the f407's arena",
                              self.make_fails("firmware", "BOARD=f407"))
        for region, qualifier in ("flash", "const"), ("ram", ""):
            big = f'({qualifier} char[{free[region] + 5000}]){{"x"}}'
            with changed(self.source, '"Climb the clouds"', big):
                said = self.make_fails("firmware", "BOARD=f407")
            excess = re.search(f"{region.upper()}' overflowed by (\\d+) bytes", said)
            self.assertIsNotNone(excess, said)
            self.assertAlmostEqual(int(excess[1]), 5000, delta=32)

    def test_a_font_is_converted_and_a_bad_asset_is_named_with_the_cause(self):
        self.make()
        cache = (self.project / "build/host/CMakeCache.txt").read_text()
        fonts = re.search("DISCADE_INTER_DIR:PATH=(.*)", cache)[1]
        shutil.copy(f"{fonts}/Inter-Black.otf", self.project / "my font.otf")
        (self.project / "notes.txt").write_text("These are only words, and a good many of them.")

        with changed(self.lists, "SCRIPTS", 'FONT big "my font.otf" SIZE 22 SCRIPTS'):
            plain = play(self.project / "build/host/discade", "hash", "--game", "sky_race")
            with changed(self.source, "&font_heading", "&sky_race_big"):
                self.make()
                self.assertNotEqual(
                    play(self.project / "build/host/discade", "hash", "--game", "sky_race"), plain)
        with changed(self.lists, "SCRIPTS",
                     "SPRITE a notes.txt SOUND b notes.txt FONT c notes.txt SIZE 9 SCRIPTS"):
            said = self.make_fails()
        for kind in "PNG", "WAV", "font":
            self.assertRegex(said, rf"notes\.txt: [^:]*{kind}")

    def test_cmake_alone_finds_the_kit_by_its_prefix(self):
        with changed(self.lists, f'HINTS "{self.prefix.resolve()}/share/discade"', ""):
            run("cmake", "-S", self.project, "-B", self.folder / "plain",
                f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assertIn("Total Tests: 3", run("ctest", "-N", folder=self.folder / "plain"))

    def test_a_mistake_in_the_cmake_file_is_explained(self):
        self.make()
        for old, new, cause in [("boing.wav", "bong.wav", "there is no file .*assets/bong.wav"),
                                ("test.script", "t.script", "there is no file .*t.script"),
                                ("add_game(sky_race", "add_game(Sky-Race", "lower-case"),
                                ("SOURCES", "", "Write discade_add_game"),
                                ('GAMES ""', "GAMES ON", "any of: asteroids"),
                                ("Discade 1.0", "Discade 2.0", "compatible with")]:
            with changed(self.lists, old, new):
                self.assertRegex(self.make_fails(), cause)
        self.make()


if __name__ == "__main__":
    if not all((HOST_BUILD.parent / board / "discade.hex").exists() for board in BOARDS):
        skip("There is no firmware to package. Run: make firmware")
    need_renode()
    unittest.main(verbosity=2)
