#!/usr/bin/python3
"""Counts the renderer's Cortex-M4 instructions and panel bytes, and holds it to its budgets."""
import argparse
import sys
from pathlib import Path
from statistics import mean
from typing import Callable, Iterable, NamedTuple, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from tools.bench.cortex_m4 import ROOT, THUMB, Call, Machine  # noqa: E402

PROFILE_LINES = 14


class Scene(NamedTuple):
    name: str
    function: str
    frames: Iterable[int]  # counted, after frame 0 has been shown
    instructions_max: int
    bytes_max: int
    lvgl_instructions: int = 0  # in the quickest of four set-ups of LVGL 8.4 and 9.5
    repaint: bool = False
    summary: Callable[[Sequence[int]], float] = mean
    screen: tuple[int, int] = (320, 240)
    slides: bool = True  # the display does, as the F407's
    copied_pixels: int = 0  # of a scene with a state, which is also given as a ratio to their copy


SCENES = [
    Scene("board", "scene_board", [0], 392_000, 153_710, 981_070, repaint=True),
    Scene("slide", "scene_board", range(1, 13), 13_300, 2_111, 26_637),
    Scene("drift", "scene_drift", range(1, 31), 75_000, 26_666, 225_820),
    Scene("idle", "scene_board", [0], 6_000, 0, 155),
    Scene("busy", "scene_busy", [0], 2_000_000, 261_131, repaint=True, screen=(480, 272)),
    Scene("sparks", "scene_sparks", range(1, 31), 500_000, 43_000, summary=max),
]
# Their LVGL is 8.4. Scrolling must be twice as cheap as that, and a canvas cheaper.
MOVING_SCENES = [
    Scene("scroll", "scene_scroll", range(1, 31), 200_000, 43_000, 775_766,
          copied_pixels=320 * 240),
    Scene("scroll_unslid", "scene_scroll", range(1, 31), 650_000, 153_710, 775_766, slides=False,
          copied_pixels=320 * 240),
    Scene("canvas", "scene_canvas", range(1, 31), 125_000, 73_739, 196_878,
          copied_pixels=192 * 192),
    Scene("canvas_rgb565", "scene_canvas_rgb565", range(1, 31), 57_000, 38_411, 69_014,
          copied_pixels=160 * 120),
]
OPTIONAL_CODE_BYTES_MAX, PACKED_CANVAS_CODE_BYTES_MAX = 10 * 1024, 1536
RAM_BYTES_MAX, LVGL_RAM_BYTES = 24 * 1024, 20_577
CODE_BYTES_MAX, LVGL_CODE_BYTES = 16 * 1024, 54_250


def report(name: str, value: float, unit: str, limit: int, lvgl: int = 0) -> bool:
    peer = f"; LVGL {lvgl:,}" if lvgl else ""
    verdict = "" if value <= limit else " - BROKEN"
    print(f"render.{name}\t{round(value)}\t{unit}\tat most {limit:,}{peer}{verdict}")
    return value <= limit


def measure(machine: Machine, scene: Scene, profile: bool) -> bool:
    address = machine.symbol(scene.function).address | THUMB
    machine.call("bench_start", *scene.screen, scene.slides)
    calls: list[Call] = []
    for frame in [0, *scene.frames]:
        if scene.copied_pixels:
            machine.call("scenes_update", frame)
        if profile and len(calls) == 1:
            machine.take_profile()
        calls.append(machine.call("bench_frame", address, frame, scene.repaint))
    calls.pop(0)
    instructions = scene.summary([call.instructions for call in calls])
    results = [
        report(f"{scene.name}.instructions", instructions, "instructions", scene.instructions_max,
               scene.lvgl_instructions),
        report(f"{scene.name}.bytes", scene.summary([call.result for call in calls]), "bytes",
               scene.bytes_max)]
    for function, count in machine.take_profile().most_common(PROFILE_LINES if profile else 0):
        print(f"{count // len(calls):>10} {function}")
    if scene.copied_pixels:
        copy = machine.call("plain_copy", scene.copied_pixels).instructions
        peer = f"LVGL {scene.lvgl_instructions / copy:.2f}"
        print(f"render.{scene.name}.copies\t{instructions / copy:.2f}\tplain copies\t{peer}")
    return all(results)


def code_bytes(sources: list[Path], *flags: str) -> int:
    """All of them, whether a scene uses it or not, and what they need of the C library."""
    elsewhere = ",".join(f"--defsym={name}=gfx_init"
                         for name in ["text_format", "angle_sin", "angle_cos"])
    whole = Machine(sources, ["gfx_init"], [f"-Wl,--gc-keep-exported,{elsewhere}", *flags])
    return whole.section_bytes[".text"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/host",
                        help="a finished desktop build, which has the scenes' assets")
    parser.add_argument("--profile", action="store_true", help="show where the instructions go")
    options = parser.parse_args()

    generated = options.build.resolve() / "tools/bench/generated"
    kit = sorted(ROOT.glob("kit/gfx/*.c"))
    packed_canvas = ROOT / "kit/gfx/optional/packed_canvas.c"
    optional = sorted(set(ROOT.glob("kit/gfx/optional/*.c")) - {packed_canvas})

    def machine_for(scenes: list[Scene], sources: list[str], *entries: str) -> Machine:
        return Machine([*kit, *optional, "kit/base/maths.c", "kit/base/text.c",
                        *(f"tools/bench/render/{source}" for source in ["harness.c", *sources]),
                        generated / "bench_assets.c"],
                       ["bench_start", "bench_frame", *entries, *(one.function for one in scenes)],
                       [f"-I{generated}"])

    machine = machine_for(SCENES, ["scenes.c"])
    results = [measure(machine, scene, options.profile) for scene in SCENES]
    ram = machine.section_bytes[".data"] + machine.section_bytes[".bss"] + machine.stack_bytes()
    machine = machine_for(MOVING_SCENES, ["moving_scenes.c", "scroller.c"], "scenes_update",
                          "plain_copy")
    results += [measure(machine, scene, options.profile) for scene in MOVING_SCENES]
    code = code_bytes(kit)
    results.append(report("ram", ram, "bytes", RAM_BYTES_MAX, LVGL_RAM_BYTES))
    results.append(report("code", code, "bytes", CODE_BYTES_MAX, LVGL_CODE_BYTES))
    with_optional = code_bytes(kit + optional)
    results.append(report("optional_code", with_optional - code, "bytes", OPTIONAL_CODE_BYTES_MAX))
    with_packed = code_bytes([*kit, *optional, packed_canvas],
                             f"-I{options.build.resolve()}/generated")
    results.append(report("packed_canvas_code", with_packed - with_optional, "bytes",
                          PACKED_CANVAS_CODE_BYTES_MAX))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
