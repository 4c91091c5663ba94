"""A game in C++ with floats and recursion, on all five targets; its log and its kept pictures."""
import re
import shutil
import unittest

from author import (BOARDS, ENVIRONMENT, HOST_BUILD, ROOT, AuthorTest, changed, need_renode, play,
                    refusal, run)

LOGGED = r"sums [0-9a-f]{8}\nmoon -?\d+\.\d{6} -?\d+\.\d{6}\n"


class Languages(AuthorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copytree(ROOT / "tests/sdk/orbit", cls.folder, dirs_exist_ok=True)
        for name in "Makefile", "assets/icon.svg":
            shutil.copy(ROOT / "examples/moon_hop" / name, cls.folder)
        ENVIRONMENT["Discade_ROOT"] = str(ROOT)
        cls.make("renew-pictures", "emulator")
        cls.built = cls.make("firmware")
        cls.logged = play(cls.folder / "build/host/discade", "choose Orbit")

    @classmethod
    def make(cls, *words):
        return run("make", *words, folder=cls.folder)

    def emulate(self, board, script):
        return run(self.folder / "build/host/discade-emulate", "--board", board, "--script", "-",
                   self.folder / f"build/{board}/discade.elf", typed=script)

    def test_every_board_shows_the_desktops_picture_and_logs_its_numbers(self):
        self.assertRegex(self.logged, LOGGED)
        said = self.make("test-firmware")
        self.assertIn("0 tests failed out of 3", said)
        log = (self.folder / "build/host/Testing/Temporary/LastTest.log").read_text()
        self.assertEqual(re.findall(LOGGED, log), [self.logged] * len(BOARDS))

    def test_the_page_logs_the_desktops_numbers(self):
        self.make("web")
        self.assertEqual(self.logged, run("env", f"DISCADE_SITE={self.folder}/build/web", "node",
                                          ROOT / "tests/sdk/log_in_page.mjs"))

    def test_its_cartridge_logs_the_same_numbers_everywhere(self):
        self.assertIn("identity.txt is new", self.make("cartridge"))
        script = (f'install "{self.folder}/build/orbit.cart"\n'
                  'choose Orbit\nexpect "Median 5, sine 0.8415, tables agree"\n')
        self.assertIn(self.logged, play(HOST_BUILD / "discade", script))
        for board in BOARDS:
            self.assertIn(self.logged, run(
                self.folder / "build/host/discade-emulate", "--board", board, "--script", "-",
                ROOT / f"build/{board}/discade.elf", typed=script))

    def test_the_fpu_does_the_sums(self):
        for board in BOARDS:
            code = run("arm-none-eabi-objdump", "--disassemble=exact_sums",
                       self.folder / f"build/{board}/discade.elf")
            self.assertIn("vdiv.f32", code)
            self.assertNotIn("__aeabi_fdiv", code)

    def test_recursion_is_a_warning_and_an_overflow_is_reported(self):
        self.assertRegex(self.built, "warning: recursion has no bound")
        self.assertRegex(self.built, r"\nf407 .* unknown of   16 ")
        self.emulate("f407", 'choose Orbit\nchoose Deep\nexpect "Stack overflow"\n'
                             'expect "in Orbit"\n')

    def test_what_would_have_thrown_is_reported(self):
        self.emulate("h7b3", 'choose Orbit\nchoose Beyond\nexpect "in Orbit"\n')

    def test_another_picture_fails_until_it_is_renewed(self):
        kept = self.folder / "kept/f429/moon.png"
        before = kept.read_bytes()
        with changed(self.folder / "game.cpp", "0xFFCC00", "0xFF0000"):
            said = refusal("make", "test", folder=self.folder)
            self.assertRegex(said, r"test\.script:4: .*kept/f429/moon\.png: \d+ pixels differ")
            self.assertEqual(kept.read_bytes(), before)
            self.make("renew-pictures")
            self.assertEqual(kept.read_bytes(),
                             (self.folder / "build/host/shots/f429/now-moon.png").read_bytes())
        self.make("renew-pictures")
        self.assertEqual(kept.read_bytes(), before)

    def test_a_picture_that_is_missing_or_unreadable_fails(self):
        shutil.copy(self.folder / "kept/h7b3/moon.png", self.folder / "kept/f407/wide.png")
        (self.folder / "kept/f407/words.png").write_text("These are only words.")
        for name in "none.png", "wide.png", "words.png":
            said = refusal("build/host/discade", "--headless", "--board", "f407", "--script", "-",
                           typed=f"compare {name}", folder=self.folder)
            self.assertRegex(said, f"kept/f407/{name}: .* make renew-pictures")

    def test_a_project_without_cxx_is_told(self):
        with changed(self.folder / "CMakeLists.txt", "C CXX", "C"):
            self.assertIn("project(orbit C CXX)",
                          refusal("cmake", "-B", "build/plain", folder=self.folder))

    def test_each_header_gives_its_functions_c_linkage(self):
        flags = f"-I{ROOT}", f"-I{self.folder}/build/host/_discade/generated"
        listing = self.folder / "declared.txt"
        run("gcc", *flags, "-fsyntax-only", "-aux-info", listing, "-xc", ROOT / "kit/game.h")
        declared = re.findall(r"/(kit/\S+\.h):\S+ \*/ extern [^(]*?(\w+) \(", listing.read_text())
        self.assertGreater(len(declared), 100)
        for header in {header for header, _ in declared}:
            # A second declaration may not change the linkage.
            again = "".join(f'extern "C" decltype({name}) {name};\n'
                            for place, name in declared if place == header)
            run("g++", *flags, "-fsyntax-only", "-xc++", "-", typed=f'#include "{header}"\n{again}')


if __name__ == "__main__":
    need_renode()
    unittest.main(verbosity=2)
