"""Writes a ProTracker module: four channels, and patterns of 64 rows."""
import struct
from typing import NamedTuple, Sequence

CHANNELS, ROWS, SAMPLES_MAX, ORDERS_MAX = 4, 64, 31, 128
PERIODS = [856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
           428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
           214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113]


class Sample(NamedTuple):
    name: str
    levels: Sequence[float]  # -1 to 1, and an even number of them
    volume: int  # 0 to 64
    loop_start: int | None = None


class Cell(NamedTuple):
    note: int | None = None  # an index into PERIODS
    sample: int = 0  # counted from 1
    effect: int = 0  # three hexadecimal digits, as a tracker shows them


Pattern = Sequence[Sequence[Cell]]  # a column for each channel; what is left out is empty


def sample_header(sample: Sample) -> bytes:
    words = len(sample.levels) // 2
    start = (sample.loop_start or 0) // 2
    return struct.pack(">22sHBBHH", sample.name.encode(), words, 0, sample.volume, start,
                       1 if sample.loop_start is None else words - start)


def cell_bytes(pattern: Pattern, row: int, channel: int) -> bytes:
    column = pattern[channel] if channel < len(pattern) else []
    cell = column[row] if row < len(column) else Cell()
    period = 0 if cell.note is None else PERIODS[cell.note]
    return struct.pack(">HH", cell.sample >> 4 << 12 | period, cell.sample % 16 << 12 | cell.effect)


def module(title: str, samples: Sequence[Sample], patterns: Sequence[Pattern],
           order: Sequence[int]) -> bytes:
    unused = [Sample("", [], 0)] * (SAMPLES_MAX - len(samples))
    return b"".join([
        struct.pack("20s", title.encode()), *map(sample_header, [*samples, *unused]),
        struct.pack(f"BB{ORDERS_MAX}s4s", len(order), 127, bytes(order), b"M.K."),
        *(cell_bytes(pattern, row, channel)
          for pattern in patterns for row in range(ROWS) for channel in range(CHANNELS)),
        *(struct.pack("b", round(127 * level)) for sample in samples for level in sample.levels)])
