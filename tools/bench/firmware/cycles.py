"""Estimates the cycles that a traced tick would take on the chip, at best and at worst.

The Cortex-M4's timings are those of its Technical Reference Manual, section 3.3. Arm publishes none
for the Cortex-M7: at best it is given two instructions a cycle and no wrong guess at a branch, and
at worst the M4's longest timings and a wrong guess at every branch that is taken. The caches are
simulated. What an access costs beyond them is our own reckoning from the clocks of the buses.
"""
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

BEST, WORST = 0, 1
Range = tuple[float, float]  # at best, at worst


class Core(NamedTuple):
    hz: int
    instruction: Range  # scales the M4's timings
    refill: Range  # after a jump
    code_cache: tuple[int, int, int]  # bytes a line, sets, ways
    data_cache: tuple[int, int, int]
    flash_miss: Range
    next_line_miss: Range  # for code that runs on into the next line, which may be prefetched
    peripheral: Range


CORES = {
    # Five wait states, behind 64 lines for code and 8 for data. 168 MHz is the slowest F4's clock.
    "4": Core(168_000_000, (1, 1), (1, 3), (16, 1, 64), (16, 1, 8), (5, 5), (0, 5), (1, 12)),
    # Six wait states for each half of a line, and the way across the AXI bus.
    "7": Core(280_000_000, (0.5, 1), (0, 8), (32, 256, 2), (32, 128, 4),
              (14, 24), (7, 24), (4, 40)),
}
EXCEPTION = (22, 30)  # entry and return; at worst with the barriers, which the trace leaves out
UNALIGNED = (1, 2)
# The M7's AXI SRAM: a line read, at worst after one is written back; an uncached read and write.
LINE_FILL, UNCACHED_READ, UNCACHED_WRITE = (8, 24), (4, 12), (0, 4)
# The SDRAM, at half the core's clock and 16 bits wide: a read and a write in the open row, and the
# opening of another. At worst each also waits for the LCD controller.
SDRAM_READ, SDRAM_WRITE, SDRAM_ROW = (12, 20), (2, 8), (8, 14)
SDRAM_SECOND_HALF = (2, 2)  # of a word
SDRAM_BANK_BITS, SDRAM_ROW_BITS = 21, 9
FLASH, AXI_SRAM, SRD_SRAM, SDRAM, PERIPHERALS = 0x08, 0x24, 0x38, 0xD0, range(0x40, 0x60)


class Estimate(NamedTuple):
    best: int
    worst: int
    instructions: int
    worst_by_function: dict[str, float]


class Instruction(NamedTuple):
    size: int
    name: str
    operands: str
    function: str


class Cache:
    """Drops the line that was used longest ago."""

    def __init__(self, line_bytes: int, sets: int, ways: int) -> None:
        self.line_bytes, self._ways = line_bytes, ways
        self._sets: list[dict[int, bool]] = [{} for _ in range(sets)]

    def misses(self, address: int) -> bool:
        line = address // self.line_bytes
        held = self._sets[line % len(self._sets)]
        hit = held.pop(line, False)
        held[line] = True
        if len(held) > self._ways:
            del held[next(iter(held))]
        return not hit


def disassemble(image: Path) -> tuple[dict[int, Instruction], dict[str, int]]:
    """The instructions by address, and the symbols' addresses."""
    listing = subprocess.run(["arm-none-eabi-objdump", "-d", image], text=True,
                             capture_output=True, check=True).stdout
    names = subprocess.run(["arm-none-eabi-nm", image], text=True, capture_output=True,
                           check=True).stdout
    code, function = {}, ""
    for found in re.finditer(r"(?m)^\w+ <(.*)>:$|^ *(\w+):\t([\w ]+?) *\t([\w.]+)\t?(.*)", listing):
        function = found[1] or function
        if found[2]:
            code[int(found[2], 16)] = Instruction(4 if " " in found[3] else 2, found[4], found[5],
                                                  function)
    return code, {name: int(at, 16) for at, name in re.findall(r"(?m)^(\w+) \w (\w+)$", names)}


def timing(instruction: Instruction, before: Instruction) -> Range:
    """On a Cortex-M4 with no wait states, and without the refill after a jump."""
    name, operands = instruction.name, instruction.operands
    if name.startswith(("ldm", "stm", "push", "pop")):
        return (2 + operands[operands.index("{"):].count(","),) * 2
    if name.startswith(("ldrd", "strd")):
        return 3, 3
    if name.startswith(("ldr", "str")):
        # A store is buffered, and a load overlaps the one before. An address that has only just
        # been worked out holds either up, and a literal competes with the fetching of code.
        address = re.findall(r"\w+", operands.partition("[")[2].partition("]")[0])
        held_up = before.operands.partition(",")[0] in address or "pc" in address
        return 1 if name.startswith("str") or before.name.startswith("ldr") else 2, 2 + held_up
    if name.startswith(("sdiv", "udiv")):
        return 2, 12
    if name.startswith(("tbb", "tbh")):
        return 2, 3
    if name.startswith("it"):
        return 0, 1
    return (1, 2) if name.startswith(("mrs", "msr", "cps")) else (1, 1)


class Chip:
    def __init__(self, core: Core, image: Path) -> None:
        self._core = core
        self.code, symbols = disassemble(image)
        self._uncached = range(symbols.get("dma_ram_start", 0), symbols.get("dma_ram_end", 0))
        self._code_cache, self._data_cache = Cache(*core.code_cache), Cache(*core.data_cache)
        self._open_rows: dict[int, int] = {}
        self._blocks: dict[tuple[int, int], tuple[Range, int]] = {}
        self._next = 0

    def run(self, start: int, count: int) -> list[Range]:
        if (start, count) not in self._blocks:
            end, before = start, Instruction(0, "", "", "")
            timings: list[Range] = []
            for _ in range(count):
                timings.append(timing(self.code[end], before))
                before = self.code[end]
                end += before.size
            best, worst = (self._core.instruction[case] * sum(cost[case] for cost in timings)
                           for case in (BEST, WORST))
            self._blocks[start, count] = (best, worst), end
        cycles, end = self._blocks[start, count]
        jumped, step = start != self._next, self._code_cache.line_bytes
        costs = [cycles, self._core.refill] if jumped else [cycles]
        for line in range(start - start % step, end, step):
            if self._code_cache.misses(line):
                costs.append(self._core.flash_miss if jumped and line <= start else
                             self._core.next_line_miss)
        self._next = end
        return costs

    def access(self, address: int, size: int, reads: bool) -> list[Range]:
        costs: list[Range] = [UNALIGNED] if address % min(size, 4) else []
        region = address >> 24
        if region == FLASH and self._data_cache.misses(address):
            costs.append(self._core.flash_miss)
        elif region in PERIPHERALS:
            costs.append(self._core.peripheral)
        elif region == SRD_SRAM or address in self._uncached:
            costs.append(UNCACHED_READ if reads else UNCACHED_WRITE)
        elif region == AXI_SRAM and self._data_cache.misses(address):
            costs.append(LINE_FILL)
        elif region == SDRAM:
            bank, row = address >> SDRAM_BANK_BITS, address >> SDRAM_ROW_BITS
            costs += [SDRAM_READ if reads else SDRAM_WRITE] + [SDRAM_SECOND_HALF] * (size > 2)
            costs += [SDRAM_ROW] * (self._open_rows.get(bank) != row)
            self._open_rows[bank] = row
        return costs


def estimate(core: Core, image: Path, trace: str) -> Estimate:
    """`trace` is what the emulator's script line of that name writes."""
    chip, costs, function = Chip(core, image), [], ""
    best, instructions = 0.0, 0
    by_function: dict[str, float] = defaultdict(float)
    for line in trace.splitlines():
        event, *words = line.split()
        numbers = [int(word, 16) for word in words]
        if event in "RW":
            costs += chip.access(numbers[0], numbers[1], reads=event == "R")
            continue
        if event == "E":
            costs.append(EXCEPTION)
        elif event == "P":
            costs, function = [(numbers[0] * core.hz / 1e9,) * 2], "polling"
        elif numbers[0] in chip.code:
            costs += chip.run(*numbers)
            instructions, function = instructions + numbers[1], chip.code[numbers[0]].function
        best += sum(cost[BEST] for cost in costs)
        by_function[function] += sum(cost[WORST] for cost in costs)
        costs = []
    return Estimate(round(best), round(sum(by_function.values())), instructions, by_function)
