"""Checks that a linked image fits its board, and writes what it uses beside it.

The linker has already checked flash and RAM. This checks each game against the arena, and the
worst case of the stack against three quarters of its size. It writes IMAGE.use, a line each of
name, bytes used and bytes there are, and IMAGE.stack, the deepest chains of calls.
"""
import argparse
import itertools
import sys
from pathlib import Path
from typing import Iterator

from tools.firmware.call_graph import StackError
from tools.firmware.debug_info import DebugInfo
from tools.firmware.image import WORD_BYTES, Image
from tools.firmware.stack_depth import Chain, worst_chains


def games(image: Image, info: DebugInfo) -> Iterator[tuple[str, int]]:
    """The id of each, and the bytes that it needs."""
    for slot in itertools.count(image.symbols["port_games"], WORD_BYTES):
        game = image.word(slot)
        if game == 0:
            return
        yield (image.text(image.word(game + info.offset_of("game_t", "id"))),
               image.word(game + info.offset_of("game_t", "state_bytes")))


def describe(chains: list[Chain]) -> str:
    return "".join(
        f"{chain.total_bytes} bytes from {chain.functions[0].name}\n"
        + "".join(f"{function.frame_bytes:8} {function.name}\n" for function in chain.functions)
        for chain in chains)


def check_stack(image: Image, info: DebugInfo) -> tuple[list[Chain], list[str]]:
    """The deepest chains, of which there are none if the stack has no bound, and what is wrong."""
    try:
        chains = worst_chains(image, info)
    except StackError as error:
        return [], [str(error)]
    depth = sum(chain.total_bytes for chain in chains)
    excess = depth - image.span("stack_bottom", "stack_top") * 3 // 4
    return chains, [f"the stack can reach {depth} bytes, {excess} more than three quarters of its "
                    f"size:\n{describe(chains)}"] if excess > 0 else []


def check(path: Path, board: str) -> tuple[list[str], list[str]]:
    """Returns what is wrong with the games, and with the stack."""
    image, info = Image(path), DebugInfo(path)
    arena = image.word(image.symbols[f"board_{board}"] + info.offset_of("board_t", "arena_bytes"))
    needs = dict(games(image, info))
    faults = [f"the game {game} needs {need} bytes, {need - arena} more than the {board}'s arena"
              for game, need in needs.items() if need > arena]

    chains, stack_faults = check_stack(image, info)
    use = {
        "flash": (len(image.flash), image.symbols["flash_bytes"]),
        "ram": (image.span("data_start", "bss_end"), image.symbols["ram_bytes"]),
        "core_ram": (image.span("stack_guard", "core_ram_end"), image.symbols["core_ram_bytes"]),
        "stack": (sum(chain.total_bytes for chain in chains) or "unknown",
                  image.span("stack_bottom", "stack_top")),
        "arena": (max(needs.values(), default=0), arena),
    }
    path.with_suffix(".stack").write_text(describe(chains))
    path.with_suffix(".use").write_text(
        "".join(f"{name}\t{used}\t{size}\n" for name, (used, size) in use.items()))
    return faults, stack_faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path)
    parser.add_argument("board")
    parser.add_argument("--only-warn-of-stack", action="store_true")
    arguments = parser.parse_args()
    faults, stack_faults = check(arguments.image, arguments.board)
    warnings = []
    if arguments.only_warn_of_stack:
        warnings = [f"warning: {fault}\nIf the stack does overflow, the board restarts and says so."
                    for fault in stack_faults]
    else:
        faults += stack_faults
    for message in warnings + faults:
        print(f"{arguments.image.name}: {message}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
