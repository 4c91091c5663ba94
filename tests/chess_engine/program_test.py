#!/usr/bin/python3
"""program_test.py DISCADE_CHESS CHESS_LAB [CLASS]: the programs, used as people use them."""
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ENGINE, LAB = sys.argv[1:3]
ROOT = Path(__file__).resolve().parents[2]
STOCKFISH, POLYGLOT = "/usr/games/stockfish", "/usr/games/polyglot"


def run(*command, text=""):
    return subprocess.run([str(word) for word in command], input=text, capture_output=True,
                          text=True, timeout=600, check=False)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def lab(self, *words):
        result = run(LAB, *words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def match(self, *words):
        """Returns the log's games as [half points, colour, reason]."""
        log = self.folder / "match.log"
        self.lab("match", "--engine", ENGINE, "--log", log, *words)
        return [line.split()[:3] for line in log.read_text().splitlines()]


class Program(unittest.TestCase):
    def test_help_version_and_wrong_usage(self):
        for program in ENGINE, LAB:
            self.assertIn("Usage:", run(program, "--help").stdout)
            self.assertRegex(run(program, "--version").stdout, r" \d+\.\d+\.\d+\n$")
            wrong = run(program, "--fly")
            self.assertEqual((wrong.returncode, wrong.stdout), (2, ""))
            self.assertIn("--fly", wrong.stderr)

    def test_bench_is_the_same_with_any_table(self):
        bench = run(ENGINE, "bench").stdout
        self.assertRegex(bench, r"^\d+ nodes \d+ nps\n$")
        for option in "Hash value 2", "Board value h7b3":
            output = run(ENGINE, text=f"setoption name {option}\nbench\n").stdout
            self.assertEqual(output.split()[0], bench.split()[0])

    def test_end_of_input_finishes_a_search_and_stops_an_endless_one(self):
        self.assertRegex(run(ENGINE, text="go nodes 30000").stdout, r"nodes 30000 .*\nbestmove")
        for text in "go infinite\n", "go\n", "go depth 2\ngo infinite\n", "go infinite\nquit\n":
            self.assertEqual(run(ENGINE, text=text).stdout.count("bestmove"), text.count("go"))

    def test_port_passes_uci_both_ways(self):
        board_end, port = pty.openpty()
        with subprocess.Popen([ENGINE], stdin=board_end, stdout=board_end) as board:
            moves = " g1f3 g8f6 f3g1 f6g8" * 300
            result = run(ENGINE, "--port", os.ttyname(port),
                         text=f"uci\nposition startpos moves{moves} e2e4\nd\ngo movetime 500")
            board.kill()
        os.close(board_end)
        os.close(port)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout,
                         r"(?s)uciok\nFen: [^\n]* b KQkq - 0 601\n.*bestmove ....\n$")

    def test_port_greets_until_it_is_heard_and_gives_up_when_the_board_leaves_chess(self):
        board_end, port = pty.openpty()
        self.addCleanup(os.close, port)
        with subprocess.Popen([ENGINE, "--port", os.ttyname(port)], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as relay, \
                open(board_end, "r+b", buffering=0) as board:
            relay.stdin.write(b"uci\ngo depth 1\n")
            relay.stdin.flush()
            for heard, answer in [(b"\n", b"error: the line holds noise\r\n"),
                                  (b"uci\n", b"error: the line holds noise\r\n"), (b"\n", b""),
                                  (b"uci\n", b"id name A\r\nuciok\r\n")]:
                self.assertEqual(board.readline(), heard)
                board.write(answer)
            while (line := board.readline()) != b"go depth 1\n":
                board.write(b"id name A\r\nuciok\r\n" if line == b"uci\n" else b"")
            board.write(b"error: unknown command; try help\r\n")
            self.assertEqual(relay.stdout.read(), b"id name A\nuciok\nbestmove 0000\n")
            self.assertIn(b"left chess", relay.stderr.read())
            self.assertEqual(relay.wait(), 1)

    def test_a_script_that_ends_in_quit_gets_its_short_counts_and_is_not_held_by_long_ones(self):
        self.assertIn("Nodes searched: 8902", run(ENGINE, text="go perft 3\nquit\n").stdout)
        self.assertIn("stopped", run(ENGINE, text="go perft 12\nquit\n").stdout)

    def test_port_is_let_go_when_nobody_listens(self):
        board_end, port = pty.openpty()
        self.addCleanup(os.close, board_end)
        self.addCleanup(os.close, port)
        with subprocess.Popen([ENGINE, "--port", os.ttyname(port)], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as relay:
            relay.stdin.write(b"go infinite\n")
            relay.stdin.close()
            relay.stdout.close()
            self.assertEqual(relay.wait(timeout=10), 0)

    def test_a_wrong_port_names_the_cause(self):
        for device, cause in (ROOT / "no-such-port", "No such file"), (os.devnull, "not a serial"):
            result = run(ENGINE, "--port", device)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)


class Lab(InFolder):
    def test_a_match_goes_on_from_its_log(self):
        words = ["--limit", "nodes 1000", "--opponent", ENGINE, "--opponent-limit", "nodes 1"]
        self.assertEqual(len(self.match(*words, "--games", 2)), 2)
        self.assertEqual(self.match(*words, "--games", 4),
                         [["2", "white", "mate"], ["2", "black", "mate"]] * 2)

    def test_an_illegal_move_ends_a_match(self):
        cheat = f"{ENGINE} | sed -u 's/^bestmove.*/bestmove a1h8/'"
        result = run(LAB, "match", "--engine", cheat, "--limit", "depth 1", "--opponent", ENGINE)
        self.assertEqual(result.returncode, 1)
        self.assertIn("illegal move a1h8", result.stderr)

    def test_training_lowers_the_loss_and_writes_a_net(self):
        data, net = self.folder / "data.bin", self.folder / "net.bin"
        for positions in 4000, 34000:
            self.lab("data", "--out", data, "--positions", positions, "--depth", 1)
            self.assertEqual(data.stat().st_size, 32 * positions)
        lines = self.lab("train", "--data", data, "--out", net, "--epochs", 10).splitlines()
        losses = [float(line.split()[3].rstrip(",")) for line in lines]
        self.assertLess(losses[-1], losses[0] * 0.8)
        shipped = (ROOT / "games/chess/engine/net.bin").read_bytes()
        self.assertEqual((net.stat().st_size, net.read_bytes()[:8]), (len(shipped), shipped[:8]))
        first = self.lab("train", "--data", data, "--out", net, "--epochs", 1,
                         "--from", ROOT / "games/chess/engine/net.bin").splitlines()[0]
        self.assertLess(float(first.split()[-1]), losses[-1] / 2)

    def test_only_stockfish_can_label_positions(self):
        result = run(LAB, "data", "--out", self.folder / "data.bin", "--stockfish", ENGINE)
        self.assertEqual(result.returncode, 1)
        self.assertIn("does not export the network", result.stderr)

    def test_the_shipped_book_is_made_from_the_openings(self):
        book, names = self.folder / "book.inc", self.folder / "names.inc"
        self.lab("book", "--openings", ROOT / "tools/chess/openings.txt", "--out", book,
                 "--names", names, "--judge", f"{ENGINE} | sed -u /^info/d", "--limit", "nodes 1")
        self.assertEqual(names.read_text(),
                         (ROOT / "games/chess/engine/book_names.inc").read_text())
        self.assertEqual(book.read_text(),
                         (ROOT / "games/chess/engine/book_entries.inc").read_text())

    def test_tactics_accepts_any_of_the_best_moves(self):
        puzzles = self.folder / "puzzles.epd"
        puzzles.write_text("7k/8/6K1/8/8/8/8/R7 w - - bm Rb1 Ra8#;\n"
                           "7k/8/6K1/8/8/8/8/R7 w - - bm Rb1;\n")
        self.assertEqual(self.lab("tactics", "--engine", ENGINE, "--limit", "depth 3",
                                  "--puzzles", puzzles), "1 of 2 solved\n")


class Games(InFolder):
    def test_it_wins_the_basic_endings_against_stockfish(self):
        endings = Path(__file__).with_name("endings.epd")
        count = len(endings.read_text().splitlines())
        games = self.match("--options", "Board=f407", "--limit", "nodes 35000",
                           "--opponent-limit", "nodes 20000", "--opponent", STOCKFISH,
                           "--openings", endings, "--games", 2 * count)
        self.assertEqual(games[::2], [["2", "white", "mate"]] * count)

    def test_polyglot_plays_a_whole_game_with_it(self):
        command = [POLYGLOT, "-noini", "-ec", ENGINE, "-ed", str(self.folder)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                              bufsize=1, cwd=self.folder) as polyglot:
            polyglot.stdin.write("xboard\nprotover 2\nnew\nsd 5\ngo\n")
            moves = 0
            for line in polyglot.stdout:
                if line.startswith("move "):
                    moves += 1
                    polyglot.stdin.write("go\n")
                elif "{" in line:
                    break
            polyglot.stdin.write("quit\n")
        self.assertGreater(moves, 10)
        self.assertRegex(line, r"^(1-0|0-1|1/2-1/2) \{.*(mates|Draw|Stalemate)")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
