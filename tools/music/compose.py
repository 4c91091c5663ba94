#!/usr/bin/python3
"""Makes NAME.mod from each NAME.tune, which is a tune as text:

    tempo 140                   beats a minute; a beat is four rows
    order verse verse chorus    the parts, as they are played
    part verse                  up to 64 rows of up to four instruments, from band.py
    lead   C5 . E5 . G5 . - .   a word a row: a note; "." holds it, and "-" ends it
    chords C4+47 . . - . . . .  an arpeggio, with the notes 4 and 7 semitones up
    drums  K . h . S . h .      kick, hat and snare

More lines for an instrument carry on from the last. "|" is only for the eye, as is a line that
starts with "#".
"""
import argparse
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tools.music.band import DRUMS, INSTRUMENTS  # noqa: E402
from tools.music.protracker import CHANNELS, PERIODS, ROWS, Cell, module  # noqa: E402

NOTES = "C C# D D# E F F# G G# A A# B".split()
SILENCE, END_OF_PATTERN, TEMPO = 0xC00, 0xD00, 0xF00
SAMPLES = [one.sample for one in INSTRUMENTS.values()] + [sample for sample, _ in DRUMS.values()]


def drum_cells(words: list[str]) -> list[Cell]:
    return [Cell() if word == "." else Cell(DRUMS[word][1], SAMPLES.index(DRUMS[word][0]) + 1)
            for word in words]


def note_cells(name: str, words: list[str]) -> list[Cell]:
    sample, lowest_octave, all_effects = INSTRUMENTS[name]
    cells, effects = [], [0]
    for word in words:
        if word == "-":
            cell, effects = Cell(), [SILENCE, 0]
        elif word == ".":
            cell = Cell()
        else:
            found = re.fullmatch(r"([A-G]#?)(\d)(?:\+(\w\w))?", word)
            note = NOTES.index(found[1]) + 12 * (int(found[2]) - lowest_octave) if found else -1
            if not found or note not in range(len(PERIODS)):
                raise ValueError(f"the {name} has no note {word}")
            cell = Cell(note, SAMPLES.index(sample) + 1)
            effects = [int(found[3], 16)] if found[3] else list(all_effects)
        cells.append(cell._replace(effect=effects.pop(0) if effects[1:] else effects[0]))
    return cells


def add_effect(pattern: list[list[Cell]], row: int, effect: int) -> None:
    """It goes where there is none, or else in place of the first instrument's."""
    column = next((one for one in reversed(pattern) if one[row].effect == 0), pattern[0])
    column[row] = column[row]._replace(effect=effect)


def pattern_of(part: dict[str, list[str]], tempo: int) -> list[list[Cell]]:
    rows = max(map(len, part.values()))
    if len(part) > CHANNELS or rows > ROWS or any(len(words) < rows for words in part.values()):
        raise ValueError(f"a part needs up to {CHANNELS} instruments of one length, up to {ROWS}")
    pattern = [drum_cells(words) if name == "drums" else note_cells(name, words)
               for name, words in part.items()]
    pattern += [[Cell()] * rows for _ in range(CHANNELS - len(part))]
    add_effect(pattern, 0, TEMPO | tempo)
    if rows < ROWS:
        add_effect(pattern, rows - 1, END_OF_PATTERN)
    return pattern


def compose(title: str, text: str) -> bytes:
    settings: dict[str, list[str]] = {}
    parts: dict[str, dict[str, list[str]]] = {}
    part = settings
    for key, *words in filter(None, map(str.split, text.replace("|", " ").splitlines())):
        if key == "part":
            part = parts.setdefault(words[0], {})
        elif not key.startswith("#"):
            part.setdefault(key, []).extend(words)
    patterns = [pattern_of(part, int(settings["tempo"][0])) for part in parts.values()]
    return module(title, SAMPLES, patterns, [list(parts).index(name) for name in settings["order"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tunes", type=Path, nargs="+", metavar="NAME.tune")
    for path in parser.parse_args().tunes:
        path.with_suffix(".mod").write_bytes(compose(path.stem, path.read_text(encoding="utf-8")))


if __name__ == "__main__":
    main()
