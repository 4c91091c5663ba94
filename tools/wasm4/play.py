"""Plays one cartridge's Thumb code under QEMU, and has WASM-4's own runtime judge its frames."""
import re
import shutil
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PROOF = ROOT / "tests/wasm4/proof"
# Of stand_in.ld and stand_in.c.
JOB_AT, CARTRIDGE_AT, GLOBALS_TOP = 0x08040000, 0x08040040, 0x20030000
FRAME = struct.Struct("<III6xBB6416x")
HEADER_BYTES = 320
REFERENCE_FILES = ["runtime", "framebuffer", "apu", "util"]


class Frame(NamedTuple):
    tick: int
    instructions: int
    stack_bytes: int  # in the last frame only
    trap: int
    reads: int  # so far: 1 for the gamepad, 2 for the mouse


class Cartridge(NamedTuple):
    state_bytes: int
    code_at: int
    board_bytes: bytes


def read_cartridge(path: Path) -> Cartridge:
    file = path.read_bytes()
    state_bytes, _, relocation_bytes, code_bytes = struct.unpack_from("<4I", file, 12)
    code_at = HEADER_BYTES + relocation_bytes
    return Cartridge(state_bytes, code_at, file[:code_at + code_bytes])


def relocated(cartridge: Cartridge) -> bytes:
    """As docs/making-games/formats.md has it."""
    image, place = bytearray(cartridge.board_bytes), cartridge.code_at
    for (relocation,) in struct.iter_unpack("<H", image[HEADER_BYTES:cartridge.code_at]):
        place += 4 * (relocation & 0x3FFF)
        if shift := (0, CARTRIDGE_AT, GLOBALS_TOP)[relocation >> 14]:
            word = int.from_bytes(image[place:place + 4], "little") + shift
            struct.pack_into("<I", image, place, word & 0xFFFFFFFF)
    return bytes(image)


def our_font() -> bytes:
    font = bytearray(224 * 8)
    for code, rows in re.findall(r"AT\((0x..)\) = \{(.*?)\}",
                                 (ROOT / "wasm4/machine/font.c").read_text(encoding="utf-8")):
        at = (int(code, 16) - 32) * 8
        font[at:at + 8] = bytes(int(row, 16) for row in rows.split(","))
    return bytes(font)


class Reference:
    """The runtime in a checkout of WASM-4, built into a folder."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        sources = checkout / "runtimes/native/src"
        node = Path(shutil.which("node") or "node").resolve()
        self.addon = folder / "reference.node"
        subprocess.run(["cc", "-O2", "-fwrapv", "-w", "-shared", "-fPIC",
                        f"-I{node.parents[1]}/include/node", PROOF / "reference.c",
                        *(sources / f"{name}.c" for name in REFERENCE_FILES),
                        "-lm", "-o", self.addon], check=True)
        self.font = self._run(check=True).stdout

    def _run(self, *files: Path, check: bool) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["node", PROOF / "reference.mjs", self.addon, *files],
                              capture_output=True, check=check)

    def judge(self, game: Path, frames: Path) -> tuple[int, str]:
        """How many frames agree, and what the next one does, if there is one."""
        run = self._run(game, frames, check=False)
        said = run.stdout.decode(errors="replace")
        outcome = said.lstrip(".")
        agreed = len(said) - len(outcome)
        if run.returncode != 0:
            words = (outcome + run.stderr.decode(errors="replace")).split()
            outcome = "stops the reference: " + " ".join(words)[:80]
        return agreed, outcome


def play(stand_in: Path, cartridge: Cartridge, font: bytes, frames: int, seed: int,
         folder: Path) -> tuple[list[Frame], str]:
    """Returns the frames, which it leaves in the folder's file "frames", and what the next one did
    if it ended the run. Nothing but the font is changed."""
    image = relocated(cartridge)
    if image.count(our_font()) == 1:
        image = image.replace(our_font(), font)
    job = struct.pack("<III", CARTRIDGE_AT + cartridge.code_at, frames, seed)
    (folder / "job").write_bytes(job.ljust(CARTRIDGE_AT - JOB_AT, b"\0") + image)
    (folder / "frames").write_bytes(b"")
    run = subprocess.run(["qemu-system-arm", "-machine", "netduinoplus2", "-nodefaults",
                          "-display", "none", "-icount", "shift=0", "-semihosting",
                          "-kernel", stand_in,
                          "-device", f"loader,file=job,addr={JOB_AT},force-raw=on"],
                         cwd=folder, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                         check=True)
    if "qemu-system-arm:" in run.stderr:  # it was stopped, which says nothing of the game
        raise RuntimeError(run.stderr)
    records = FRAME.iter_unpack((folder / "frames").read_bytes())
    return [Frame(*fields) for fields in records], run.stderr


def loaded_bytes(elf: Path, folder: Path) -> bytes:
    subprocess.run(["arm-none-eabi-objcopy", "-O", "binary", elf, folder / "loaded"], check=True)
    return (folder / "loaded").read_bytes()
