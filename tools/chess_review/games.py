"""Reviewed games: the notes of `discade-chess review`, and the moves as pgn-extract reads them."""
import os
import re
import subprocess
from typing import NamedTuple

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
NONE, INACCURACY, MISTAKE, BLUNDER = range(4)
MARK_OF_GLYPH = {"": NONE, "6": INACCURACY, "2": MISTAKE, "4": BLUNDER}
NOTED_MOVE = re.compile(r"\d+\.+ (\S+)(?: \$(\d))?(?: \{([^}]*)\})?")


class Note(NamedTuple):
    mark: int
    words: str


class Game(NamedTuple):
    fen: str
    moves: list[str]  # as UCI writes them
    notes: list[Note]


def split(pgn: str) -> list[tuple[str, str]]:
    """Each game's tags and moves."""
    parts = pgn.strip().split("\n\n")
    return list(zip(parts[::2], parts[1::2]))


def notes_in(text: str) -> list[Note]:
    notes = []
    for _, glyph, comment in NOTED_MOVE.findall(" ".join(text.partition("}")[2].split())):
        words = re.search(r": ([^.]*)", comment)
        notes.append(Note(MARK_OF_GLYPH[glyph], words[1] if words else ""))
    return notes


def read(reviewed: str) -> list[Game]:
    as_uci = subprocess.run(["pgn-extract", "-s", "-C", "-N", "-Wuci", "-w99999"], input=reviewed,
                            env={"PATH": os.environ["PATH"] + ":/usr/games"},
                            stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    games = []
    for (tags, text), (_, moves) in zip(split(reviewed), split(as_uci), strict=True):
        fen = re.search(r'^\[FEN "(.*)"', tags, re.MULTILINE)
        games.append(Game(fen[1] if fen else START, moves.lower().split()[:-1], notes_in(text)))
        assert len(games[-1].moves) == len(games[-1].notes), tags
    return games
