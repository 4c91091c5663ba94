#!/usr/bin/python3
"""Fails when one of the C files named includes a header from a layer that is not below it."""
import re
import sys
from pathlib import PurePath

# What each layer may include, besides itself. Only the tests may include anything.
BELOW: dict[str, set[str]] = {
    "devices": set(),
    "drivers": {"devices"},
    "kit": {"devices"},
    "games": {"kit"},
    "examples": {"kit"},
    "cartridge": {"kit"},
    "wasm4": {"kit"},
    "console": {"kit", "devices"},
    "host": {"kit", "devices"},
    "ports": {"host", "console", "cartridge", "wasm4", "games", "kit", "drivers", "devices"},
    "emulator": {"host", "console", "kit", "devices"},
    "tools": {"host", "games", "kit", "devices"},
}
FOLDERS = {*BELOW, "tests", ".."}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def allowed(source: PurePath, header: PurePath) -> bool:
    layer, target = source.parts[0], header.parts[0]
    if layer not in BELOW or target not in FOLDERS:
        return True
    if layer == target == "games":
        return source.parts[1] == header.parts[1]
    return ".." not in header.parts and (target == layer or target in BELOW[layer])


def main(paths: list[str]) -> int:
    status = 0
    for path in paths:
        with open(path, encoding="utf-8") as lines:
            for number, line in enumerate(lines, 1):
                include = INCLUDE.match(line)
                if include and not allowed(PurePath(path), PurePath(include[1])):
                    print(f"{path}:{number}: {include[1]} is not below this file", file=sys.stderr)
                    status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
