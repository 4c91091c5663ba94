"""A cartridge's Thumb code as cartridge.ld links it: its bytes, and which of them are pointers."""
import struct
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_ARM

WORD_BYTES = 4
CODE, GLOBALS = 0xCA000000, 0xDA000000
REGION_MASK = 0xFF000000
KINDS = {number: name for name, number in ENUM_RELOC_TYPE_ARM.items()}
WHOLE_WORD = {"R_ARM_ABS32", "R_ARM_TARGET1"}
BRANCH = {"R_ARM_THM_CALL", "R_ARM_THM_JUMP24"}


class CannotPack(Exception):
    """The cause, for the game's author."""


class Thumb:
    def __init__(self, path: Path) -> None:
        self.code = bytearray()  # with the first values of the globals at its end
        self.pointers: dict[int, int] = {}  # CODE or GLOBALS, by the word's place in `code`
        with path.open("rb") as stream:
            elf = ELFFile(stream)
            table = elf.get_section_by_name(".symtab")
            self.names: bytes = elf.get_section(table["sh_link"]).data()
            # pyelftools takes seconds over the symbols and relocations of a large game.
            self.symbols = list(struct.iter_unpack("<III4x", table.data()))
            self.data_at = self.symbol("discade_data_in_flash")[0] - CODE
            self.globals_bytes = self.symbol("discade_globals_end")[0] - GLOBALS
            for section in elf.iter_sections():
                if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_type"] != "SHT_NOBITS":
                    self.put(self.place_of(section["sh_addr"]), section.data())
                if section["sh_type"] == "SHT_REL" and (
                        elf.get_section(section["sh_info"])["sh_flags"] & SH_FLAGS.SHF_ALLOC):
                    for address, info in struct.iter_unpack("<II", section.data()):
                        self.note(address, KINDS[info & 0xFF], self.symbols[info >> 8][1])

    def symbol(self, name: str) -> tuple[int, int]:
        """Its address and size. Global symbols come last."""
        wanted = name.encode() + b"\0"
        return next((address, size) for name_at, address, size in reversed(self.symbols)
                    if self.names.startswith(wanted, name_at))

    def place_of(self, address: int) -> int:
        return address - CODE if address < GLOBALS else address - GLOBALS + self.data_at

    def put(self, place: int, data: bytes) -> None:
        self.code += bytes(max(place - len(self.code), 0))
        self.code[place:place + len(data)] = data

    def word(self, place: int) -> int:
        return int.from_bytes(self.code[place:place + WORD_BYTES], "little")

    def note(self, address: int, kind: str, target: int) -> None:
        region = target & REGION_MASK
        if kind in WHOLE_WORD and region in (CODE, GLOBALS):
            if address % WORD_BYTES != 0:
                raise CannotPack(
                    f"the pointer at {address:#x} is not aligned, as in a packed struct")
            self.pointers[self.place_of(address)] = region
            return
        is_absolute = "ABS" in kind or kind in WHOLE_WORD
        if region in (CODE, GLOBALS):
            can_move = not is_absolute and region == address & REGION_MASK
        else:
            # The linker reaches the kit's table by a stub that holds the whole address.
            can_move = is_absolute or kind in BRANCH or target == 0
        if not can_move:
            raise CannotPack(f"the code at {address:#x} cannot be moved ({kind}); options such as "
                             "-mpure-code and -mslow-flash-data do that")
