"""The deepest that an image's stack can go: its main loop, with interrupts nested on top."""
from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter

from tools.firmware.call_graph import Function, StackError, read_call_graph
from tools.firmware.debug_info import DebugInfo
from tools.firmware.image import Image

# The core's eight words, room for the FPU's eighteen, one to align them, and two of startup.c.
INTERRUPT_ENTRY_BYTES = 116
PRIORITY_LEVELS = 4  # of priority_t in drivers/cortex/core.h


@dataclass
class Chain:
    total_bytes: int
    functions: tuple[Function, ...]


@cache
def reachable(start: Function) -> frozenset[Function]:
    found: set[Function] = set()
    pending = [start]
    while pending:
        function = pending.pop()
        fresh = (function.calls | function.pointer_calls) - found
        found |= fresh
        pending += fresh
    return frozenset(found)


@cache
def deepest(function: Function, entered: frozenset[Function] = frozenset()) -> Chain:
    """`entered` were called through pointers on the way here. Types alone suggest loops that no
    program has, so none of them is entered again."""
    chains = [deepest(callee, entered & reachable(callee)) for callee in function.calls]
    chains += [deepest(callee, (entered | {callee}) & reachable(callee))
               for callee in function.pointer_calls - entered]
    below = max(chains, key=lambda chain: chain.total_bytes, default=Chain(0, ()))
    return Chain(function.frame_bytes + below.total_bytes, (function, *below.functions))


def worst_chains(image: Image, info: DebugInfo) -> list[Chain]:
    """The main loop's deepest chain, then that of each handler that could be on top of it."""
    functions = read_call_graph(image, info)
    try:
        TopologicalSorter({function: function.calls for function in functions.values()}).prepare()
    except CycleError as cycle:
        names = " > ".join(function.name for function in reversed(cycle.args[1]))
        raise StackError(f"recursion has no bound on the stack: {names}") from None

    table = image.words(image.symbols["handlers_start"], image.symbols["handlers_end"])
    handlers = [deepest(functions[handler & ~1]) for handler in table if handler]
    handlers.sort(key=lambda chain: -chain.total_bytes)
    return [deepest(functions[image.symbols["startup_reset"] & ~1])] + [
        Chain(chain.total_bytes + INTERRUPT_ENTRY_BYTES, chain.functions)
        for chain in handlers[:PRIORITY_LEVELS]]
