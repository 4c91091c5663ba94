"""Each function's stack frame and all that it may call, read from the linked machine code.

A call through a pointer may reach any function whose address is in the image and whose type is
that of a pointer called in the caller's source lines. If no pointer can be named, it may reach
any function whose address is in the image.
"""
import bisect
import linecache
import re
import subprocess
from dataclasses import dataclass, field

from tools.firmware.debug_info import DebugInfo
from tools.firmware.image import Image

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


def read_call_graph(image: Image, info: DebugInfo) -> dict[int, Function]:
    """The functions, by address."""
    functions = read_functions(image)
    words = set(image.words(image.symbols["vectors_end"], image.symbols["image_end"]))
    pointed_at = [function for address, function in functions.items() if address | 1 in words]
    for function in functions.values():
        if not function.calls_a_pointer:
            continue
        names = {name for file, line in function.lines
                 for name in CALLED_NAME.findall(linecache.getline(file, line))}
        wanted = {signature for name in names for signature in info.pointers.get(name, ())}
        for target in pointed_at:
            known = info.functions.get(target.name.split(".")[0])
            if not wanted or not known or known & wanted:
                function.pointer_calls.add(target)
    return functions
