"""Each function's stack frame and all that it may call, read from the linked machine code.

A call through a pointer goes by the pointer's name, as the caller's source lines spell it. It may
reach any function of that type whose address is in the image. One refinement keeps the bound
close: a function found only in const tables, as their `draw`, is not what `->update(` calls.
"""
import bisect
import linecache
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Iterable

from tools.firmware.debug_info import DebugInfo
from tools.firmware.image import WORD_BYTES, Image

LISTING = re.compile(r"^(/.*):(\d+)(?: \(discriminator \d+\))?$|^ *(\w+):\t(\S+)\t([^\n;@]*)",
                     re.MULTILINE)
CONDITION = "(?:eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?"
CALL = re.compile(f"bl{CONDITION}")
JUMP = re.compile(rf"b{CONDITION}(?:\.[nw])?|cbn?z")
THROUGH_REGISTER = re.compile(f"bl?x{CONDITION}")
CALLED_NAME = re.compile(r"(\w+)(?:\[[^\]]*\])*\)?\(")


class StackError(Exception):
    """The stack has no bound that can be worked out."""


@dataclass(eq=False)
class Function:
    name: str
    frame_bytes: int = 0
    calls: set["Function"] = field(default_factory=set)
    pointer_calls: set["Function"] = field(default_factory=set)
    calls_a_pointer: bool = False
    lines: set[tuple[str, int]] = field(default_factory=set)


def bytes_pushed(function: Function, operation: str, operands: str) -> int:
    if operation.startswith("push") or operation.startswith("stmdb") and "sp!" in operands:
        return 4 * len(operands[operands.index("{"):].split(","))
    if operation.startswith("vpush"):
        numbers = [int(number) for number in re.findall(r"\d+", operands)]
        return (8 if "d" in operands else 4) * (numbers[-1] - numbers[0] + 1)
    if store := re.search(r"\[sp, #-(\d+)\]!", operands):
        return int(store[1])
    if operation.startswith("sub") and operands.startswith("sp,"):
        if "#" not in operands or "lsl" in operands:
            raise StackError(f"{function.name} has a frame whose size is not fixed")
        return int(operands.split("#")[1])
    return 0


def read_functions(image: Image) -> dict[int, Function]:
    listing = subprocess.run(
        ["arm-none-eabi-objdump", "-dl", "--no-show-raw-insn", "-j.text", image.path],
        check=True, capture_output=True, text=True).stdout
    functions = {address: Function(name) for address, (name, _) in image.functions.items()}
    starts = sorted(functions)

    def function_at(address: str) -> Function:
        return functions[starts[max(bisect.bisect(starts, int(address, 16)) - 1, 0)]]

    place = None
    for file, line, address, operation, operands in LISTING.findall(listing):
        if file:
            place = file, int(line)
            continue
        if int(address, 16) < image.symbols["handlers_end"]:
            continue  # the kit's table, which only a cartridge calls
        function, operands = function_at(address), operands.strip()
        if place:
            function.lines.add(place)
        function.frame_bytes += bytes_pushed(function, operation, operands)
        if THROUGH_REGISTER.fullmatch(operation):
            function.calls_a_pointer |= operands != "lr"
        elif CALL.fullmatch(operation) or JUMP.fullmatch(operation):
            target = function_at(operands.split(" <")[0].split()[-1])
            if target is not function or CALL.fullmatch(operation) and "+" not in operands:
                function.calls.add(target)
    return functions


def find_holders(image: Image, info: DebugInfo) -> dict[int, set[str | None]]:
    """For each function whose address is taken, the members of const tables that hold it. None
    stands for anywhere else, from where it could be put in any pointer of its type."""
    members = {start + offset: info.member_at(struct, offset)
               for start, struct in info.tables.items()
               for offset in range(0, image.objects.get(start, 0), WORD_BYTES)}
    holders: dict[int, set[str | None]] = defaultdict(set)
    start = image.symbols["handlers_end"]
    for index, word in enumerate(image.words(start, image.symbols["image_end"])):
        if word - 1 in image.functions:
            holders[word - 1].add(members.get(start + index * WORD_BYTES))
    return holders


def may_call(info: DebugInfo, pointer: str, address: int, target: Function,
             holders: set[str | None]) -> bool:
    signatures = info.functions_at.get(address) or info.functions.get(target.name.split(".")[0])
    fits = not signatures or bool(signatures & info.pointers[pointer])
    return fits and (pointer not in info.members or bool(holders & {pointer, None}))


def callers_of(callee: Function, functions: Iterable[Function]) -> set[Function]:
    """All that may lead to it, and itself."""
    found, fresh = set(), {callee}
    while fresh:
        found |= fresh
        fresh = {function for function in functions if function not in found
                 and not fresh.isdisjoint(function.calls | function.pointer_calls)}
    return found


def read_call_graph(image: Image, info: DebugInfo) -> dict[int, Function]:
    """The functions, by address."""
    functions = read_functions(image)
    holders = find_holders(image, info)
    unknown = []
    for address, function in functions.items():
        if not function.calls_a_pointer:
            continue
        pointers = {name for file, line in function.lines
                    for name in CALLED_NAME.findall(linecache.getline(file, line))
                    if name in info.pointers}
        targets = {target for target, held in holders.items()
                   if any(may_call(info, name, target, functions[target], held)
                          for name in pointers)}
        if not pointers:
            # As in (a ? f : g)(x), where the addresses lie in the caller itself.
            own = image.words(address & -WORD_BYTES, address + image.functions[address][1])
            targets = {word - 1 for word in own} & set(holders)
            unknown += [] if targets else [function]
        function.pointer_calls = {functions[target] for target in targets}
    # A pointer without a name may be any, but for those that lead back: the ways through so many
    # loops are too many to try.
    for function in unknown:
        function.pointer_calls = ({functions[target] for target in holders}
                                  - callers_of(function, functions.values()))
    return functions
