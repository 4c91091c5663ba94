"""A firmware image: its symbols, and the words that it puts in flash."""
import struct
from pathlib import Path

from elftools.elf.elffile import ELFFile

WORD_BYTES = 4


class Image:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.symbols: dict[str, int] = {}
        self.functions: dict[int, tuple[str, int]] = {}  # name and size, by address
        self.objects: dict[int, int] = {}  # size, by address
        with path.open("rb") as stream:
            elf = ELFFile(stream)
            for symbol in elf.get_section_by_name(".symtab").iter_symbols():
                self.symbols[symbol.name] = symbol["st_value"]
                if symbol["st_info"]["type"] == "STT_FUNC" and symbol["st_size"] > 0:
                    self.functions[symbol["st_value"] & ~1] = symbol.name, symbol["st_size"]
                elif symbol["st_info"]["type"] == "STT_OBJECT":
                    self.objects[symbol["st_value"]] = symbol["st_size"]
            self.start = self.symbols["image_start"]
            self.flash = bytearray(self.span("image_start", "image_end"))
            for segment in elf.iter_segments():
                if segment["p_type"] == "PT_LOAD" and segment["p_filesz"] > 0:
                    at = segment["p_paddr"] - self.start
                    self.flash[at:at + segment["p_filesz"]] = segment.data()

    def span(self, start: str, end: str) -> int:
        return self.symbols[end] - self.symbols[start]

    def words(self, start: int, end: int) -> tuple[int, ...]:
        count = (end - start) // WORD_BYTES
        return struct.unpack_from(f"<{count}I", self.flash, start - self.start)

    def word(self, address: int) -> int:
        return self.words(address, address + WORD_BYTES)[0]

    def text(self, address: int) -> str:
        at = address - self.start
        return self.flash[at:self.flash.index(0, at)].decode()
