"""Packs a game's Thumb code and WebAssembly into a cartridge: see docs/making-games/formats.md."""
import argparse
import re
import struct
import sys
import zlib
from pathlib import Path

from tools.cart.thumb import CODE, GLOBALS, REGION_MASK, WORD_BYTES, CannotPack, Thumb

KIT_VERSION = 1
MAGIC = b"\x89DCART\r\n"
HEADER_BYTES, ALIGN, PART_BYTES_MAX = 320, 32, 8 << 20
TITLE_BYTES, TAGLINE_BYTES, ICON_BYTES, ENDINGS_BYTES = 64, 112, 21, 27
IDENTITY_DIGITS, ICON_SIDE_MAX = 32, 1024
NEEDS = {"stick": 1, "touch": 2, "card": 4}
STEP_BITS = 14
STEP_MAX = (1 << STEP_BITS) - 1
RELOCATION_KINDS = {CODE: 1, GLOBALS: 2}

# The places of game_t's members, and the layout of sprite_t.
ID, TITLE, TAGLINE, ICON, COLOR, STATE_BYTES, START, UPDATE, DRAW = 0, 4, 8, 12, 16, 28, 32, 36, 40
OPEN, FILE_ENDINGS = 56, 60
SPRITE = struct.Struct("<6h?3xI")


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGN)


def parse_identity(text: str, source: str) -> bytes:
    digits = "".join(re.sub("#.*", "", text).split())
    if not re.fullmatch(f"[0-9a-fA-F]{{{IDENTITY_DIGITS}}}", digits):
        raise CannotPack(f"{source} must hold {IDENTITY_DIGITS} hexadecimal digits")
    return bytes.fromhex(digits)


def bring_table_to_front(thumb: Thumb, name: str) -> None:
    """All but `start`, which is that of cartridge/thumb/start.c."""
    address, size = thumb.symbol(name)
    if address & REGION_MASK != CODE:
        raise CannotPack(f"the members of {name} must be constants")
    table = address - CODE
    if not all(thumb.word(table + member) for member in (START, UPDATE, DRAW)):
        raise CannotPack(f"{name} needs start, update and draw")
    for member in set(range(0, size, WORD_BYTES)) - {START}:
        thumb.put(member, bytes(thumb.code[table + member:table + member + WORD_BYTES]))
        if table + member in thumb.pointers:
            thumb.pointers[member] = thumb.pointers[table + member]


def text_of(thumb: Thumb, member: int, size: int) -> bytes:
    """Cut to fit, and with no control character but a tagline's line ends."""
    if thumb.word(member) == 0:
        return b""
    start = thumb.place_of(thumb.word(member))
    text = bytes(thumb.code[start:].partition(b"\0")[0])
    text = re.sub(rb"[\0-\t\v-\x1f\x7f]" if member == TAGLINE else rb"[\0-\x1f\x7f]", b" ", text)
    return text[:size - 1].decode(errors="ignore").encode()


def icon_fields(thumb: Thumb, code_at: int) -> bytes:
    if thumb.word(ICON) & REGION_MASK != CODE:
        return b""
    *shape, stencil, rows = SPRITE.unpack_from(thumb.code, thumb.word(ICON) - CODE)
    if max(shape) > ICON_SIDE_MAX or rows == 0:
        return b""
    start = end = thumb.place_of(rows)
    for _ in range(shape[-1]):
        end += int.from_bytes(thumb.code[end:end + 2], "little")
    return struct.pack("<II6h?", code_at + start, end - start, *shape, stencil)


def endings_of(thumb: Thumb) -> bytes:
    """As many whole ones as fit."""
    text = text_of(thumb, FILE_ENDINGS, ENDINGS_BYTES + 1) if thumb.word(OPEN) else b""
    return text if len(text) < ENDINGS_BYTES else text.rpartition(b" ")[0]


def relocations_of(thumb: Thumb) -> bytes:
    entries, reached = [], 0
    for place, region in sorted(thumb.pointers.items()):
        skips, step = divmod((place - reached) // WORD_BYTES, STEP_MAX)
        entries += [STEP_MAX] * skips + [RELOCATION_KINDS[region] << STEP_BITS | step]
        reached = place
    return padded(struct.pack(f"<{len(entries)}H", *entries))


def unplaced_code(thumb: Thumb, code_at: int) -> bytes:
    """Pointers count from the file's first byte, or from the end of the globals."""
    code = bytearray(thumb.code)
    origins = {CODE: CODE - code_at, GLOBALS: GLOBALS + thumb.globals_bytes}
    for place, region in thumb.pointers.items():
        struct.pack_into("<I", code, place, (thumb.word(place) - origins[region]) % (1 << 32))
    return padded(bytes(code))


def pack(thumb: Thumb, name: str, identity: bytes, needs: int, wasm: bytes) -> bytes:
    """`name` is the game's id in its CMakeLists.txt."""
    bring_table_to_front(thumb, f"{name}_game")
    relocations = relocations_of(thumb)
    code_at = HEADER_BYTES + len(relocations)
    code = unplaced_code(thumb, code_at)
    if max(len(code), len(wasm), thumb.globals_bytes) > PART_BYTES_MAX:
        raise CannotPack(f"its code, its WebAssembly and its globals can each be "
                         f"{PART_BYTES_MAX >> 20} MB at most")
    game_id = text_of(thumb, ID, TITLE_BYTES)
    if not re.fullmatch(b"[a-z0-9_]{1,31}", game_id):
        game_id = name.encode()

    fields = struct.pack(
        f"<HH7I16s32s{TITLE_BYTES}s{TAGLINE_BYTES}sI{ICON_BYTES}s{ENDINGS_BYTES}s",
        KIT_VERSION, needs, thumb.word(STATE_BYTES), thumb.globals_bytes,
        len(relocations), len(code), len(wasm), zlib.crc32(relocations + code), zlib.crc32(wasm),
        identity, game_id, text_of(thumb, TITLE, TITLE_BYTES) or game_id,
        text_of(thumb, TAGLINE, TAGLINE_BYTES), thumb.word(COLOR), icon_fields(thumb, code_at),
        endings_of(thumb))
    return MAGIC + fields + struct.pack("<I", zlib.crc32(fields)) + relocations + code + wasm


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("thumb", type=Path, help="<id>.elf")
    parser.add_argument("cartridge", type=Path)
    parser.add_argument("--wasm", type=Path)
    parser.add_argument("--needs", nargs="*", choices=list(NEEDS), default=[])
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--identity")
    source.add_argument("--identity-file", type=Path)
    arguments = parser.parse_args()
    try:
        identity = parse_identity(
            arguments.identity or arguments.identity_file.read_text("utf-8-sig", "replace"),
            str(arguments.identity_file or "--identity"))
        thumb = Thumb(arguments.thumb)
        wasm = arguments.wasm.read_bytes() if arguments.wasm else b""
        needs = sum(NEEDS[need] for need in set(arguments.needs))
        cartridge = pack(thumb, arguments.thumb.stem, identity, needs, wasm)
        arguments.cartridge.write_bytes(cartridge)
    except (CannotPack, OSError) as error:
        print(f"{arguments.cartridge.name}: {error}", file=sys.stderr)
        return 1
    memory = thumb.word(STATE_BYTES) + thumb.globals_bytes
    flash = len(cartridge) - len(wasm)
    print(f"{arguments.cartridge} is ready. On a board it takes {flash / 1024:.1f} KB of flash "
          f"and {memory / 1024:.1f} KB of memory.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
