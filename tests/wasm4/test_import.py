"""`discade-cart import`, from a file to a game that plays on the desktop; and what it refuses."""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAMS = Path(sys.argv.pop(1)).resolve()
KEPT = PROGRAMS / "tests/wasm4"
TOUR = Path(__file__).with_name("carts").joinpath("tour.wat").read_text()
# It has a memory of its own, and tells how many bytes its disk holds before it writes some.
OTHER = """(module
  (import "env" "diskr" (func $read (param i32 i32) (result i32)))
  (import "env" "diskw" (func $write (param i32 i32)))
  (import "env" "tracef" (func $tracef (param i32 i32)))
  (memory 1)
  (data (i32.const 7000) "other %d")
  (func (export "_start") (result i32)
    (i32.store (i32.const 8000) (call $read (i32.const 9000) (i32.const 4)))
    (call $write (i32.const 7000) (i32.const 4))
    (memory.size))
  (func (export "start") (call $tracef (i32.const 7000) (i32.const 8000)))
  (func (export "update")))"""
# By the number of presses of Right.
TRAPS = {1: "outside its memory", 2: "outside its memory", 3: "wrong type", 4: "divided by zero",
         5: "too deep", 6: "does not fit an integer", 7: "outside its memory", 8: "unreachable",
         9: "function that is missing"}


class Import(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.assemble("tour.wasm", TOUR)
        cls.make("tour.wasm", "-o", "tour.cart")
        shutil.copy(cls.folder / "tour.cart", KEPT)

    @classmethod
    def assemble(cls, name, text, *flags):
        subprocess.run(["wat2wasm", "-", "-o", cls.folder / name, *flags], input=text, text=True,
                       check=True)
        return name

    @classmethod
    def run_import(cls, *arguments, env=None):
        command = [PROGRAMS / "discade-cart", "import", "--work", KEPT / "work", *arguments]
        return subprocess.run(command, cwd=cls.folder, capture_output=True, text=True, env=env,
                              check=False)

    @classmethod
    def make(cls, *arguments):
        result = cls.run_import(*arguments)
        assert result.returncode == 0, result.stderr

    def play(self, script):
        result = subprocess.run([PROGRAMS / "discade", "--headless", "--verify", "--board", "f407",
                                 "--script", "-"], input=script, cwd=self.folder,
                                capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def refused(self, cause, *arguments, env=None):
        (self.folder / "old.cart").write_text("old")
        result = self.run_import(*arguments, "-o", "old.cart", env=env)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(cause, result.stderr)
        self.assertEqual((self.folder / "old.cart").read_text(), "old")

    def test_each_trap_ends_the_game_with_its_message(self):
        script = 'install "tour.cart"\nchoose "Tour"\nwait 5\n'
        for presses, words in TRAPS.items():
            script += f'repeat {presses}\npress right\nend\npress a\nexpect "{words}"\n'
            script += 'choose "Start again"\nwait 5\n'
        log = self.play(script).stderr
        self.assertIn("start 1 ff A ok  2.500000 100%\nok \nTour\né😀\npress 1\n", log)
        self.assertIn(f"start {len(TRAPS) + 1} ", log)

    def test_a_version_keeps_the_disk_and_another_game_has_its_own(self):
        title = '"$(touch x)`touch x`\\ */ ??/ %s;é'
        version = self.assemble("tour-v2 (1).wasm", TOUR.replace("start %d", "again %d"))
        other = self.assemble("$(touch x); a'b.wasm", OTHER)
        self.make(version, "-o", "2.cart")
        self.make(other, "--title", title, "-o", "-`touch x`.cart")
        self.assertEqual(list(self.folder.glob("x")) + list(KEPT.glob("work/x")), [])
        quoted = title.replace("\\", "\\\\").replace('"', '\\"')
        log = self.play('install "tour.cart"\nchoose "Tour"\nwait 2\n'
                        f'install "-`touch x`.cart"\nchoose "{quoted}"\nwait 2\n'
                        'install "2.cart"\nchoose "Tour"\nwait 2\n').stderr
        self.assertEqual(re.findall(r"^(?:start|again|other) \d", log, re.MULTILINE),
                         ["start 1", "other 0", "again 2"])

    def test_other_files_are_refused_by_cause(self):
        tour, cart = ((self.folder / name).read_bytes() for name in ["tour.wasm", "tour.cart"])
        for cause, content in {"empty": b"", "web page": b"\n<!DOCTYPE html>", "zip": b"PK\3\4",
                               "wat2wasm": TOUR.encode(), "not WebAssembly": b"\x89PNG\r\n\x1a\n",
                               "cut short": tour[:-9], "cartridge already": cart}.items():
            (self.folder / "bad.wasm").write_bytes(content)
            self.refused(cause, "bad.wasm")
        self.refused("No such file", "absent.wasm")
        self.refused("one line", "tour.wasm", "--title", "a\nb")
        self.refused("63 bytes", "tour.wasm", "--title", "é" * 32)
        self.refused("would replace it", "old.cart")

    def test_other_modules_are_refused_by_cause(self):
        update = '(func (export "update"))'
        for cause, text in {
                'no function "update"': "(func)",
                "wasi.fd_write": f'(import "wasi" "fd_write" (func)) {update}',
                "another type": f'(import "env" "rect" (func (param f32))) {update}',
                "2 pages of memory": f'(import "env" "memory" (memory 2)) {update}',
                "changes its table": '(table 1 funcref) (func (export "update") '
                                     "(table.set 0 (i32.const 0) (ref.null func)))",
                "wasm2c refuses": '(func (export "update") i32.add)'}.items():
            self.refused(cause, self.assemble("bad.wasm", f"(module {text})", "--no-check"))

    def test_a_missing_tool_is_named(self):
        self.refused("wasm2c is not installed; it is in the package wabt", "tour.wasm",
                     env={**os.environ, "PATH": str(self.folder)})


if __name__ == "__main__":
    unittest.main(verbosity=2)
