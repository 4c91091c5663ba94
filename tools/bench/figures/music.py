#!/usr/bin/python3
"""Counts the Cortex-M4 instructions that the mixer spends on music, and holds it to its budget."""
import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from tools.bench.cortex_m4 import ROOT, Machine  # noqa: E402

SCENES = {"four_channels": "tools/bench/music/four_channels.mod",
          "recording": "examples/moon_hop/assets/boing.wav"}
INSTRUCTIONS_A_SECOND = 90_000_000  # of an F407, as for chess
RATE_HZ, BUFFER_SAMPLES, BUFFERS = 22050, 256, 300
SHARE_MAX = 5
CODE_BYTES_MAX = 5 * 1024


def report(name: str, value: float, unit: str, limit: int) -> bool:
    verdict = "" if value <= limit else " - BROKEN"
    print(f"music.{name}\t{round(value, 2)}\t{unit}\tat most {limit:,}{verdict}")
    return value <= limit


def share(instructions_a_buffer: float) -> float:
    return 100 * instructions_a_buffer * RATE_HZ / BUFFER_SAMPLES / INSTRUCTIONS_A_SECOND


def measure(machine: Machine, scene: str) -> bool:
    machine.call("bench_play", machine.symbol(f"bench_{scene}").address)
    counts = [machine.call("bench_mix", BUFFER_SAMPLES).instructions for _ in range(BUFFERS)]
    return all([report(f"{scene}.share", share(sum(counts) / BUFFERS), "%", SHARE_MAX),
                report(f"{scene}.worst_share", share(max(counts)), "%", SHARE_MAX)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/host",
                        help="a finished desktop build, which has the asset tool")
    build = parser.parse_args().build.resolve()

    kit, flags = sorted(ROOT.glob("kit/audio/*.c")), [f"-I{build}/generated"]
    with tempfile.TemporaryDirectory() as folder:
        lines = [word for scene, file in SCENES.items() for word in ("MUSIC", scene, file)]
        subprocess.run([build / "discade-assets", folder, "NAME", "bench", *lines], cwd=ROOT,
                       check=True)
        machine = Machine([*kit, "tools/bench/music/harness.c", Path(folder, "bench_assets.c")],
                          ["bench_play", "bench_mix", *(f"bench_{scene}" for scene in SCENES)],
                          flags)
    results = [measure(machine, scene) for scene in SCENES]
    # All of kit/audio, sounds included, whether a scene uses it or not.
    whole = Machine(kit, ["mixer_render"], [*flags, "-Wl,--gc-keep-exported"])
    code = whole.section_bytes[".text"] + whole.section_bytes[".rodata"]
    return 0 if report("code", code, "bytes", CODE_BYTES_MAX) and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
