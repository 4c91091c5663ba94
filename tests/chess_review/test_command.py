"""discade-chess review: its PGN as other programs read it, and as the console saves it."""
import json
import math
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM, JUDGE = sys.argv.pop(1), Path(sys.argv.pop(1))
HERE = Path(__file__).resolve().parent
DATA = Path(os.environ["DISCADE_SHARED_DIR"], "data/chess/pgn")
ENVIRONMENT = {**os.environ, "PATH": os.environ["PATH"] + ":/usr/games",
               "NODE_PATH": str(JUDGE / "node_modules")}

GAME = b"""[White "{A} \\"B\\""]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 a6 5. h3 Bh5 6. a3 h6 7. d3 Nc6 8. Be3 Nd4 9. Bxd4 exd4
10. Nd5 c6 11. Nf4 Bg6 12. Nxg6 fxg6 13. Nxd4 Qh4 14. Ne6 Rc8 15. g3 Qxe4+ 16. dxe4 1-0
"""
ODD_GAMES = b"""1. f3 e5 2. g4 Qh4# 0-1

[FEN "r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 30"]
30... Ra7 *

[Event "No moves"]
*

[FEN "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"]
*

[FEN "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"]
*
"""


def run(*command, text=b""):
    done = subprocess.run(command, input=text, capture_output=True, env=ENVIRONMENT)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def review(text):
    return run(PROGRAM, "review", "-", text=text)


def read_by_chess_js(games):
    if not (JUDGE / "node_modules/chess.js").is_dir():
        JUDGE.mkdir(parents=True, exist_ok=True)
        for name in "package.json", "package-lock.json":
            shutil.copy(HERE.parent / "chess/judge" / name, JUDGE)
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=JUDGE,
                       check=True)
    status, output, errors = run("node", HERE / "read.cjs", text=json.dumps(games).encode())
    assert status == 0, errors
    return json.loads(output)


def notes(pgn):
    return re.findall(r"\$\d|\[%eval\s\S+\]", pgn)


class Reading(unittest.TestCase):
    def check_readers(self, source):
        status, pgn, errors = review(source)
        read = run(PROGRAM, "fen", "-", text=source)
        self.assertEqual((status, errors), (read[0], read[2]))
        self.assertEqual(run(PROGRAM, "fen", "-", text=pgn.encode())[1], read[1])
        self.assertFalse([line for line in pgn.splitlines() if line[:1] != "[" and len(line) > 79])

        _, extracted, errors = run("pgn-extract", "-s", "-w9999", text=pgn.encode())
        self.assertEqual((notes(extracted), errors), (notes(pgn), ""))

        games = re.findall(r"\[Event .*?\n\n.*?\n\n", pgn, re.DOTALL)
        # chess.js takes no escaped quotation mark in a tag.
        judged = read_by_chess_js([game.replace('\\"', "") for game in games])
        self.assertEqual([game["fen"] for game in judged], read[1].splitlines())
        return pgn, judged


class Command(Reading):
    def test_other_programs_read_the_marks_and_evaluations(self):
        pgn, judged = self.check_readers(GAME + ODD_GAMES)
        self.assertEqual([len(game["comments"]) for game in judged], [32, 4, 2, 1, 1, 0])
        self.assertRegex(" ".join(pgn.split()),
                         r"2\. g4 \$4 \{ \[%eval #-1\] Blunder: allows mate in 1\. "
                         r"\S+ was better\. \} 2\.\.\. Qh4# 0-1")
        self.assertEqual(review(pgn.encode())[1], pgn)

    def test_accuracy_follows_from_the_evaluations_as_lichess_has_it(self):
        pgn = " ".join(review(GAME)[1].split())
        scores = [math.copysign(10, int(text[1:])) if text[0] == "#" else float(text)
                  for text in re.findall(r"%eval (\S+)\]", pgn)]
        wins = [100 / (1 + math.exp(-0.368208 * max(-10, min(score, 10)))) for score in scores]
        size = max(2, min((len(wins) - 1) // 10, 8))
        for side, name in enumerate(["White", "Black"]):
            accuracies, weights = [], []
            for ply in range(side, len(wins) - 1, 2):
                lost = (wins[ply] - wins[ply + 1]) * (-1 if side else 1)
                accuracies.append(max(1, min(103.1668 * math.exp(-0.04354 * lost) - 2.1669, 100)))
                window = wins[max(ply + 2 - size, 0):][:size]
                weights.append(max(0.5, min(statistics.pstdev(window), 12)))
            means = statistics.fmean(accuracies, weights), statistics.harmonic_mean(accuracies)
            told = int(re.search(name + r"'s accuracy is (\d+)%", pgn)[1])
            self.assertAlmostEqual(told, sum(means) / 2, delta=0.7)

    def test_the_board_with_the_most_memory_saves_the_same_pgn(self):
        source = b"1. e4 e5 2. Nf3 Qh4 3. a3 Qd8 4. Nxe5 Qe7 *\n"
        script = ('choose "Chess"\nchoose "Load"\nchoose "Card"\nchoose "A.PGN"\nchoose "Options"\n'
                  'choose "Review"\nexpect "First mark"\nchoose "Save"\nchoose "PGN to card"\n'
                  'expect "Saved as"\n')
        card = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (card / "A.PGN").write_bytes(source)
        status, _, errors = run(Path(PROGRAM).with_name("discade"), "--headless", "--board", "h7b3",
                                "--card", card, "--script", "-", text=script.encode())
        self.assertEqual((status, errors), (0, ""))
        self.assertEqual((card / "GAME0001.PGN").read_text(), review(source)[1])

    def test_a_bad_game_is_named_and_the_rest_are_printed(self):
        status, pgn, errors = review(b"1. e4 *\n1. e5 *\n1. d4 *\n")
        self.assertEqual((status, pgn.count("[Event ")), (1, 2))
        self.assertEqual(errors, 'discade-chess: -:2: "e5" is illegal (White\'s move 1)\n')

    def test_wrong_use(self):
        self.assertEqual(run(PROGRAM, "review")[0], 2)
        self.assertEqual(review(b"")[:2], (1, ""))
        self.assertEqual(run(PROGRAM, "review", "missing.pgn"),
                         (1, "", "discade-chess: missing.pgn: No such file or directory\n"))


class RealFiles(Reading):
    def test_other_programs_read_the_review_of_each(self):
        for path in sorted(DATA.glob("*.pgn")):
            with self.subTest(path.name):
                self.check_readers(path.read_bytes())


if "RealFiles" in sys.argv and not DATA.is_dir():
    print(f"skipped: {DATA} is absent")
    sys.exit(77)
unittest.main()
