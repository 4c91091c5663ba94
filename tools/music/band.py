"""The instruments of our own tunes. Those with a pitch are one wave long, to spare flash."""
import math
import random
from typing import NamedTuple, Sequence

from tools.music.protracker import Sample


class Instrument(NamedTuple):
    sample: Sample
    lowest_octave: int  # of the three that a module has
    effects: Sequence[int]  # for each row of a note; the last one goes on


def wave(name: str, volume: int, length: int, harmonics: Sequence[float]) -> Sample:
    levels = [sum(size * math.sin(2 * math.pi * number * i / length)
                  for number, size in enumerate(harmonics, 1)) for i in range(length)]
    return Sample(name, [level / max(levels) for level in levels], volume, loop_start=0)


def drum(name: str, volume: int, length: int, turns: float, noise: float) -> Sample:
    """A sine of so many turns that falls in pitch, and a share of noise. Both die away."""
    chance = random.Random(length)
    left = [1 - i / length for i in range(2, length)]
    levels = [(1 - noise) * part ** 0.7 * math.sin(math.pi * turns * (2 - part ** 3 - part))
              + noise * part ** 1.5 * (2 * chance.random() - 1) for part in left]
    return Sample(name, [0, 0, *levels], volume)  # an Amiga repeats the first two for ever


INSTRUMENTS = {
    "lead": Instrument(wave("lead", 50, 16, [1, 0.5, 0.4, 0.1, 0.15]), 4,
                       [0xA01, 0xA01, 0x472, 0x601, 0x400]),
    "bell": Instrument(wave("bell", 62, 16, [1, 0.15, 0, 0.3]), 4, [0xA03, 0xA02, 0xA01, 0xEB3]),
    "chords": Instrument(wave("chords", 17, 32, [1, 0, 0.33, 0, 0.2]), 3, [0]),
    "bass": Instrument(wave("bass", 56, 64, [1, 0.6, 0.4, 0.25, 0.15, 0.1]), 2,
                       [0xA01, 0xA02, 0xEB2]),
}

# Each with the note that it is played at.
DRUMS = {
    "K": (drum("kick", 64, 300, 6.5, 0.04), 0),
    "S": (drum("snare", 52, 560, 13, 0.7), 12),
    "h": (drum("hat", 22, 160, 0, 1), 24),
}
