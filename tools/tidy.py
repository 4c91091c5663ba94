#!/usr/bin/python3
"""Runs clang-tidy on each C file named, as the first of the builds in build/ compiles it."""
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# newlib's stdatomic.h, which gcc does not use, needs stdint.h first.
FOR_ARM = (" --target=arm-none-eabi -isystem/usr/include/newlib -includestdint.h"
           " -Wno-unknown-argument -Qunused-arguments")
BOARDS = sorted(path.parent.name for path in Path("ports/firmware/boards").glob("*/board.cmake"))
BUILDS = {"host": "", **dict.fromkeys(BOARDS, FOR_ARM), "wasm": ""}


def first_commands() -> dict[Path, dict[str, str]]:
    """One for each file: given more, clang-tidy runs them all, and misreads va_list after one."""
    commands: dict[Path, dict[str, str]] = {}
    for build, flags in BUILDS.items():
        for listing in Path("build", build).glob("compile_commands.json"):
            for entry in json.loads(listing.read_text(encoding="utf-8")):
                entry["command"] += flags
                commands.setdefault(Path(entry["file"]).resolve(), entry)
    return commands


def main(paths: list[str]) -> int:
    commands = first_commands()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(folder, "compile_commands.json").write_text(json.dumps(list(commands.values())))

        def passes(path: str) -> bool:
            if Path(path).resolve() not in commands:
                print(f"{path}: no build compiles this file")
                return False
            done = subprocess.run(["clang-tidy", "--quiet", "-p", folder, path], check=False,
                                  capture_output=True, text=True)
            if done.returncode != 0:
                print(done.stdout + done.stderr, flush=True)
            return done.returncode == 0

        return 0 if all(list(pool.map(passes, paths))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
