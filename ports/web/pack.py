#!/usr/bin/python3
"""Packs the module and the firmware images for the page: pack.py SITE MODULE [BOARD=IMAGE.bin ...]

discade.wasm.pack is the gzip of the module. A plain host compresses nothing itself, and the ending
.gz would make some hosts tell the browser to unpack it before the page does.

The images share their art, sounds and tables with the module, and much code with each other, but
too far apart for gzip to see. So firmware.pack is the gzip of steps that rebuild them, end to end,
behind the module. A step is three 32-bit numbers, low byte first, and some bytes: how many bytes
follow, then the start and length of an earlier run to repeat after them. firmware.json says where
each image lies in the result. site/js/firmware.js is the other half.
"""
import gzip
import json
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

KEY_BYTES = 24  # a shorter run is cheaper left to gzip


def steps(data: bytes, start: int) -> Iterator[bytes]:
    """The steps that rebuild data[start:], given what is before it."""
    seen: dict[bytes, int] = {}
    indexed = 0
    unwritten = at = start
    while at + KEY_BYTES <= len(data):
        for indexed in range(indexed, at):
            seen[data[indexed:indexed + KEY_BYTES]] = indexed
        source = seen.get(data[at:at + KEY_BYTES])
        length = 0
        while (source is not None and source + length < at and at + length < len(data)
               and data[source + length] == data[at + length]):
            length += 1
        if length < KEY_BYTES:
            at += 1
            continue
        yield struct.pack("<3I", at - unwritten, source, length) + data[unwritten:at]
        unwritten = at = at + length
    yield struct.pack("<3I", len(data) - unwritten, 0, 0) + data[unwritten:]


def main(site: Path, module: bytes, arguments: list[str]) -> None:
    data = module
    images = []
    for argument in arguments:
        board, path = argument.split("=", 1)
        image = Path(path).read_bytes()
        images.append({"board": board, "name": f"{Path(path).stem}-{board}.bin",
                       "start": len(data), "size": len(image), "crc": zlib.crc32(image)})
        data += image
    (site / "discade.wasm.pack").write_bytes(gzip.compress(module, mtime=0))
    (site / "firmware.pack").write_bytes(gzip.compress(b"".join(steps(data, len(module))), mtime=0))
    (site / "firmware.json").write_text(json.dumps(images), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).read_bytes(), sys.argv[3:])
