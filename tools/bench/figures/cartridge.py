#!/usr/bin/python3
"""Plays each of our games built in and as a cartridge, with the F407's image and the same input.

Every frame must be the same. The cost is that of the part of a tick in which the game's code runs;
painting, which is the same either way, would only make the share smaller.
"""
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from tools.bench.cortex_m4 import IMAGE_START, ROOT, Machine  # noqa: E402

TICKS, SEED = 1200, 1
SLOWER_PERCENT_MAX = 5
CARTRIDGE_AT = 1 << 20
IMAGE, CARTRIDGES = ROOT / "build/f407/discade.elf", ROOT / "build/cartridge/thumb"
ENTRIES = [f"bench_{name}" for name in ("install", "start", "update", "paint")]
# The harness keeps its variables clear of the image's.
FLAGS = [f"-I{IMAGE.parent}/generated", "-mfloat-abi=softfp", f"-Wl,--just-symbols={IMAGE}",
         "-Wl,-Tdata=0x20100000,-Tbss=0x20101000"]


def play(machine: Machine, game: int) -> tuple[int, list[int]]:
    """The instructions, and the hash after each frame."""
    machine.call("bench_start", game, SEED)
    ticks = [(machine.call("bench_update", tick).instructions, machine.call("bench_paint").result)
             for tick in range(TICKS)]
    return sum(count for count, _ in ticks), [frame for _, frame in ticks]


def measure(name: str) -> bool:
    cartridge = (CARTRIDGES / f"{name}.cart").read_bytes()
    flash = IMAGE.with_suffix(".bin").read_bytes().ljust(CARTRIDGE_AT, b"\xff") + cartridge
    machine = Machine(["tests/cart_native/bench_harness.c", "kit/storage/ram_flash.c"], ENTRIES,
                      FLAGS, flash)
    built_in, frames = play(machine, machine.symbol(f"{name}_game").address)
    count, its_frames = play(
        machine, machine.call("bench_install", IMAGE_START + CARTRIDGE_AT, len(cartridge)).result)

    slower = 100 * (count / built_in - 1)
    differing = sum(ours != its for ours, its in zip(frames, its_frames))
    print(f"cartridge.{name}.slower\t{slower:.2f}\t%\tat most {SLOWER_PERCENT_MAX}; built in, "
          f"{built_in // TICKS:,} instructions a tick")
    print(f"cartridge.{name}.frames_that_differ\t{differing}\tframes\t"
          f"none of {TICKS:,}, of which {len(set(frames)):,} change the picture")
    return slower <= SLOWER_PERCENT_MAX and differing == 0


def main() -> int:
    subprocess.run([ROOT / "tools/cart/build.sh", ROOT, CARTRIDGES.parent, "--no-wasm",
                    f"-DDISCADE_ASSET_TOOL={ROOT}/build/host/discade-assets",
                    f"-DDISCADE_CARTRIDGE_DIR={CARTRIDGES}"], check=True, stdout=sys.stderr)
    return 0 if all([measure(game.name) for game in sorted(ROOT.glob("games/*/"))]) else 1


if __name__ == "__main__":
    sys.exit(main())
