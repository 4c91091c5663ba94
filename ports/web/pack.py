#!/usr/bin/python3
"""Packs the module and the firmware images for the page: pack.py SITE MODULE [BOARD=IMAGE.bin ...]

A plain host compresses nothing itself. The images share their art, sounds and tables with the
module, and much code with each other, but too far apart for gzip to see. So all of them, end to
end, are one raw stream of LZMA, which is cut in two where the module is whole.

discade.wasm.pack is the module's size in four bytes, low byte first, and then the first part.
firmware.pack is the rest, and firmware.json says where each image lies in the result.
site/js/lzma.js is the other half.
"""
import json
import lzma
import sys
import zlib
from pathlib import Path

FILTERS = [{"id": lzma.FILTER_LZMA1, "preset": 6, "lc": 3, "lp": 1, "pb": 1, "nice_len": 128}]
STEP_BYTES = 256


def bytes_needed(stream: bytes, size: int) -> int:
    """Enough of the stream to give its first `size` bytes."""
    reader = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=FILTERS)
    taken = 0
    while size > 0:
        size -= len(reader.decompress(stream[taken:taken + STEP_BYTES]))
        taken += STEP_BYTES
    return taken


def main(site: Path, module: bytes, arguments: list[str]) -> None:
    data = module
    images = []
    for argument in arguments:
        board, path = argument.split("=", 1)
        image = Path(path).read_bytes()
        images.append({"board": board, "name": f"{Path(path).stem}-{board}.bin",
                       "start": len(data), "size": len(image), "crc": zlib.crc32(image)})
        data += image
    stream = lzma.compress(data, lzma.FORMAT_RAW, filters=FILTERS)
    cut = bytes_needed(stream, len(module))
    (site / "discade.wasm.pack").write_bytes(len(module).to_bytes(4, "little") + stream[:cut])
    (site / "firmware.pack").write_bytes(stream[cut:])
    (site / "firmware.json").write_text(json.dumps(images), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).read_bytes(), sys.argv[3:])
