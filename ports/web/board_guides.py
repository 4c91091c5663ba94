#!/usr/bin/python3
"""Gathers each board's look and guide for the page: board_guides.py OUT BOARD_FOLDER ...

It reads page.toml in each folder, and writes OUT/boards.json and OUT/<id>-wiring.svg. Pins are
looked up in the folder's pins.h, which the firmware is built from, so a guide cannot name a pin
that the firmware does not use. docs/internals/page.md describes page.toml.
"""
import json
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

import wiring


def read_page(folder: Path) -> dict[str, Any]:
    """A board need not have a page.toml."""
    path = folder / "page.toml"
    return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}


def read_pins(folder: Path) -> dict[str, str]:
    """From each name in pins.h to what is printed on the board, such as PB3."""
    path = folder / "pins.h"
    source = path.read_text(encoding="utf-8") if path.exists() else ""
    pins = re.findall(r"^#define\s+(\w+)\s+GPIO_PIN\(GPIO(\w),\s*(\d+)\)", source, re.MULTILINE)
    # The ADC's channels 0 to 7 are pins 0 to 7 of port A.
    channels = re.findall(r"(\w+_CHANNEL)\s*=\s*([0-7])\b", source)
    return ({name: f"P{port}{number}" for name, port, number in pins} |
            {name: f"PA{number}" for name, number in channels})


def gather(folder: Path, out: Path) -> dict[str, Any]:
    pins = read_pins(folder)
    page: dict[str, Any] = json.loads(
        re.sub(r"\{([A-Z][A-Z0-9_]*)\}", lambda name: pins[name[1]], json.dumps(read_page(folder))))
    parts = [wiring.Part(**part) for part in page.pop("parts", [])]

    for part in parts:
        part.wires = {pad: pin if pin in wiring.SUPPLY_COLOURS else pins[pin]
                      for pad, pin in part.wires.items()}
    if parts:
        page["diagram"] = {"file": f"{folder.name}-wiring.svg", "words": wiring.describe(parts)}
        picture = wiring.draw(page.get("look", {}).get("model", folder.name), parts)
        (out / page["diagram"]["file"]).write_text(picture, encoding="utf-8")
    return page


def main(out: Path, folders: list[Path]) -> None:
    pages = {}
    for folder in folders:
        try:
            pages[folder.name] = gather(folder, out)
        except KeyError as error:
            sys.exit(f"{folder / 'page.toml'}: {error} is not a pin of pins.h, or not a shape")
        except (tomllib.TOMLDecodeError, TypeError) as error:
            sys.exit(f"{folder / 'page.toml'}: {error}")
    (out / "boards.json").write_text(json.dumps(pages), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
