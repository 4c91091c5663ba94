"""Builds C for the Cortex-M4, runs its functions in Unicorn and counts their instructions.

    machine = Machine(["tools/bench/demo.c", "kit/base/crc32.c"], entries=["set_up", "work"])
    machine.call("set_up", 42)
    print(machine.call("work").instructions)

Memory lasts from call to call. The count is the sum over executed blocks, so instructions skipped
in an IT block count too. It repeats exactly. Instructions are not cycles.
"""
import bisect
import ctypes
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple, Sequence

import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FLAGS = ["-std=c11", "-O2", "-g", "-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=hard",
         "-mfpu=fpv4-sp-d16", "-ffunction-sections", "-fdata-sections", "-nostartfiles",
         "--specs=nano.specs", "--specs=nosys.specs", "-Wl,--gc-sections,--no-warn-rwx-segments"]
FLASH_BYTES = 2 << 20
RAM_START, RAM_BYTES = 0x20000000, 4 << 20
STACK_TOP, STACK_BYTES, STACK_PAINT = RAM_START + RAM_BYTES, 64 << 10, b"\xa5"
IMAGE_START, CORE_RAM_START, CORE_RAM_BYTES = 0x08000000, 0x10000000, 64 << 10
RETURN_ADDRESS = 0x10
THUMB = 1
ARGUMENT_REGISTERS = [arm_const.UC_ARM_REG_R0, arm_const.UC_ARM_REG_R1,
                      arm_const.UC_ARM_REG_R2, arm_const.UC_ARM_REG_R3]
INSTRUCTIONS_A_CALL_MAX = 20_000_000_000


class Call(NamedTuple):
    result: int  # r0, unsigned
    instructions: int


class Symbol(NamedTuple):
    address: int
    size: int
    name: str
    is_function: bool


class Tally(ctypes.Structure):
    """tally_t of count_blocks.c."""
    _fields_ = [("flash", ctypes.c_void_p), ("counts", ctypes.c_void_p),
                ("start", ctypes.c_uint64), ("total", ctypes.c_uint64),
                ("limit", ctypes.c_uint64), ("stop", ctypes.c_void_p)]


class Machine:
    """One program, loaded. Paths count from the project's root; `entries` are what can be called.

    An assertion that fails in the program raises an error. With `image`, which is the flash of an
    F4 board, only what runs there is counted."""

    def __init__(self, sources: Sequence[str | Path], entries: Sequence[str],
                 flags: Sequence[str] = (), image: bytes = b"") -> None:
        self._cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self._cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
        self._cpu.mem_map(0, FLASH_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self._cpu.mem_map(RAM_START, RAM_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self._cpu.mem_write(STACK_TOP - STACK_BYTES, STACK_PAINT * STACK_BYTES)
        if image:
            self._cpu.mem_map(IMAGE_START, FLASH_BYTES)
            self._cpu.mem_map(CORE_RAM_START, CORE_RAM_BYTES)
            self._cpu.mem_write(IMAGE_START, image)
        with tempfile.TemporaryDirectory() as folder:
            elf, hook = Path(folder, "program.elf"), Path(folder, "count_blocks.so")
            subprocess.run(["arm-none-eabi-gcc", *FLAGS, *flags, f"-I{ROOT}",
                            f"-T{HERE}/cortex_m4.ld",
                            *(f"-Wl,--require-defined={entry}" for entry in entries),
                            f"-Wl,--entry={entries[0]},--defsym=__assert_func=0xF0000001",
                            *sources, "-o", elf], cwd=ROOT, check=True)
            subprocess.run(["cc", "-O2", "-shared", "-fPIC", HERE / "count_blocks.c", "-o", hook],
                           check=True)
            self._load(elf)
            self._attach(ctypes.CDLL(str(hook)), IMAGE_START if image else 0)

    def _load(self, path: Path) -> None:
        with path.open("rb") as file:
            elf = ELFFile(file)
            sections = {section.name: section for section in elf.iter_sections()}
            for name in sections.keys() & {".text", ".rodata", ".data"}:
                self._cpu.mem_write(sections[name]["sh_addr"], sections[name].data())
            self.section_bytes: Counter[str] = Counter(
                {name: section["sh_size"] for name, section in sections.items()})
            self.symbols = sorted(
                Symbol(entry["st_value"] & ~(THUMB if kind == "STT_FUNC" else 0), entry["st_size"],
                       entry.name, kind == "STT_FUNC")
                for entry in sections[".symtab"].iter_symbols()
                if (kind := entry["st_info"]["type"]) in ("STT_FUNC", "STT_OBJECT"))
        self._named = {symbol.name: symbol for symbol in self.symbols}

    def _attach(self, hook: ctypes.CDLL, start: int) -> None:
        library = unicorn.unicorn._uc  # the binding has no public way to add a native hook
        self._hook = hook
        self._flash = ctypes.create_string_buffer(bytes(self._cpu.mem_read(start, FLASH_BYTES)))
        self._counts = (ctypes.c_uint64 * (FLASH_BYTES // 2))()
        self._tally = Tally(ctypes.addressof(self._flash), ctypes.addressof(self._counts), start, 0,
                            INSTRUCTIONS_A_CALL_MAX,
                            ctypes.cast(library.uc_emu_stop, ctypes.c_void_p))
        status = library.uc_hook_add(
            self._cpu._uch, ctypes.byref(ctypes.c_size_t()), unicorn.UC_HOOK_BLOCK,
            hook.count_block, ctypes.byref(self._tally), ctypes.c_uint64(start),
            ctypes.c_uint64(start + FLASH_BYTES - 1))
        if status != unicorn.UC_ERR_OK:
            raise unicorn.UcError(status)

    def call(self, function: str, *arguments: int) -> Call:
        """Runs a function that takes up to four integers or addresses."""
        for index, value in enumerate(arguments):
            self._cpu.reg_write(ARGUMENT_REGISTERS[index], value & 0xFFFFFFFF)
        self._cpu.reg_write(arm_const.UC_ARM_REG_SP, STACK_TOP)
        self._cpu.reg_write(arm_const.UC_ARM_REG_LR, RETURN_ADDRESS | THUMB)
        self._tally.total = 0
        self._cpu.emu_start(self.symbol(function).address | THUMB, RETURN_ADDRESS)
        if self._cpu.reg_read(arm_const.UC_ARM_REG_PC) != RETURN_ADDRESS:
            raise RuntimeError(f"{function} did not return")
        return Call(self._cpu.reg_read(arm_const.UC_ARM_REG_R0), self._tally.total)

    def symbol(self, name: str) -> Symbol:
        return self._named[name]

    def read(self, variable: str) -> bytes:
        symbol = self.symbol(variable)
        return bytes(self._cpu.mem_read(symbol.address, symbol.size))

    def write(self, variable: str, content: bytes) -> None:
        symbol = self.symbol(variable)
        if len(content) > symbol.size:
            raise ValueError(f"{variable} holds only {symbol.size} bytes")
        self._cpu.mem_write(symbol.address, content)

    def stack_bytes(self) -> int:
        """The most stack that any call so far has used."""
        return len(self._cpu.mem_read(STACK_TOP - STACK_BYTES, STACK_BYTES).lstrip(STACK_PAINT))

    def take_profile(self) -> Counter[str]:
        """The instructions of each function, since this was last called."""
        functions = [symbol for symbol in self.symbols if symbol.is_function]
        starts = [function.address for function in functions]
        profile: Counter[str] = Counter()
        for halfword in range(starts[0] // 2, (starts[0] + self.section_bytes[".text"]) // 2):
            if self._counts[halfword]:
                name = functions[bisect.bisect_right(starts, 2 * halfword) - 1].name
                profile[name] += self._counts[halfword]
                self._counts[halfword] = 0
        return profile
