"""discade-chess fen, on files of our own and on what real sites and programs wrote."""
import csv
import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
DATA = Path(os.environ["DISCADE_SHARED_DIR"], "data")
PGN_EXTRACT_PATH = {"PATH": os.environ["PATH"] + ":/usr/games"}


def fen(*arguments, text=b""):
    done = subprocess.run([PROGRAM, "fen", *arguments], input=text, capture_output=True)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def without_en_passant(fens):
    return [line.split()[:3] + line.split()[4:] for line in fens]


class Command(unittest.TestCase):
    def test_a_bad_game_is_named_and_the_rest_are_printed(self):
        status, lines, errors = fen("-", text=b"1. e4 *\n1. e5 *\n1. d4 *\n")
        self.assertEqual((status, len(lines)), (1, 2))
        self.assertEqual(errors, 'discade-chess: -:2: "e5" is illegal (White\'s move 1)\n')

    def test_wrong_use(self):
        self.assertEqual(fen()[0], 2)
        self.assertEqual(fen("--help")[0], 0)
        self.assertEqual(fen("missing.pgn"),
                         (1, [], "discade-chess: missing.pgn: No such file or directory\n"))
        self.assertEqual(fen("."), (1, [], "discade-chess: .: Is a directory\n"))


class RealFiles(unittest.TestCase):
    def test_first_games_end_as_listed(self):
        with open(DATA / "chess/expected.tsv") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        for row in rows:
            with self.subTest(row["file"]):
                status, lines, errors = fen(DATA / "chess/pgn" / row["file"])
                wanted = [row["final_fen_of_first_game"]]
                if row["file"] == "chess960.pgn":
                    self.assertEqual((status, lines, errors.count("another variant")), (1, [], 4))
                    continue
                self.assertEqual((status, len(lines)), (0, int(row["games"])))
                if row["chess_js"] == "same":
                    self.assertEqual(lines[:1], wanted)
                elif row["chess_js"] == "same-but-ep":
                    self.assertEqual(without_en_passant(lines[:1]), without_en_passant(wanted))
                else:  # readers differ on the counters after a pass
                    self.assertEqual(lines[0].split()[:3], wanted[0].split()[:3])

    def test_later_games_end_as_pgn_extract_says(self):
        for name in "six-games.pgn", "lichess-study-nested.pgn", "latin1-odds-games.pgn":
            path = DATA / "chess/pgn" / name
            judged = subprocess.run(
                ["pgn-extract", "-s", "-C", "-V", "-F", "-w9999", "--allownullmoves", path],
                capture_output=True, encoding="latin-1", env=PGN_EXTRACT_PATH).stdout
            wanted = [part.split('"')[0] for part in judged.split('{ "')[1:]]
            self.assertEqual(without_en_passant(fen(path)[1]), without_en_passant(wanted))

    def test_positions(self):
        for name, count in ("wac.epd", 300), ("openings.epd", 500), ("perft.epd", 128):
            status, lines, errors = fen(DATA / "chess" / name)
            self.assertEqual((status, len(lines), errors), (0, count, ""))

    def test_game_txt(self):
        wanted = (0, ["r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 0 1"], "")
        self.assertEqual(fen(DATA / "GAME.TXT"), wanted)
        indented = json.dumps(json.loads((DATA / "GAME.TXT").read_text()), indent=8, sort_keys=True)
        self.assertEqual(fen("-", text=indented.replace("\n", "\r\n").encode("utf-8-sig")), wanted)


if "RealFiles" in sys.argv and not DATA.is_dir():
    print(f"skipped: {DATA} is absent")
    sys.exit(77)
unittest.main()
