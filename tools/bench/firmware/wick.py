"""The start of one of Wick's levels, out of a script that plays them all."""
import struct
import zlib
from typing import NamedTuple

PROGRESS_KEY, PROGRESS_VERSION = 0, 1


class WickStretch(NamedTuple):
    level: int  # from 1
    ticks: int  # at least

    def saved_game(self) -> list[str]:
        """Continue then leads to the level."""
        value, owner = bytes([self.level - 1, 0, 0, 0]), zlib.crc32(b"wick")
        checksum = zlib.crc32(value + struct.pack("<IBB", owner, PROGRESS_KEY, PROGRESS_VERSION))
        return [f"save {owner} {PROGRESS_KEY} {PROGRESS_VERSION} {len(value)} {checksum}",
                f"data {value.hex()}"]

    def cut_from(self, lines: list[str]) -> list[str]:
        first = end = lines.index(f"# Level {self.level} begins.")
        ticks = 0
        while ticks < self.ticks and lines[end] != f"# Level {self.level} is won.":
            ticks += int(lines[end].split()[1]) if lines[end].startswith("wait") else 0
            end += 1
        return [*self.saved_game(), 'choose "Continue"', "wait 10", *lines[first:end]]
