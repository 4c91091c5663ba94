"""The chess engine on a board's serial port."""
import contextlib
import os
import subprocess
import time
import unittest

import emulated
from tools.bench.firmware.budgets import stretches_of

BOARDS = "f407 f429 h7b3"
ENGINE = emulated.PROGRAMS / "discade-chess"


def send(line):
    return f"bytes {line.encode().hex()}0a\n"


class ChessUci(emulated.EmulatorTest):
    def test_bench_counts_the_desktops_nodes_and_the_screen_keeps_up(self):
        nodes = self.run_program("discade-chess", "bench").stdout.split()[0]
        output = self.play(send("uci") + 'hear "uciok"\nwait 30\nmeasure\n' + send("bench") +
                           f'hear "{nodes} nodes "\nmeasure bench\n' + send("quit") +
                           'wait 5\nserial "stats"\n')
        self.assertIn("ticks_lost 0\n", output)
        [bench] = stretches_of(output, "bench")
        # A frame that just misses a scan is shown by the end of the next, and the H7B3's two scans
        # alone take two ticks.
        self.assertLess(bench["worst_delay_ms"],
                        2 * bench["scan_ms"] + 5 if self.board == "h7b3" else 34)

    def match(self, engine, *words):
        log = self.folder / f"{len(words)}.log"
        result = self.run_program("chess-lab", "match", "--engine", engine, "--games", "2",
                                  "--limit", "nodes 1000", "--log", log, *words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return log.read_text()

    @contextlib.contextmanager
    def board_on_port(self):
        if self.board != "f407":
            raise unittest.SkipTest("one board is enough")
        port = self.folder / "port"
        with subprocess.Popen([emulated.PROGRAMS / "discade-emulate", "--board", self.board,
                               "--pty", port, emulated.image_of(self.board)]) as board:
            try:
                while not port.exists():
                    self.assertIsNone(board.poll())
                    time.sleep(0.1)
                yield port
            finally:
                board.terminate()

    def talk_after(self, port, stray_bytes, commands):
        with open(os.open(port, os.O_WRONLY | os.O_NOCTTY), "wb") as wire:
            wire.write(stray_bytes)
        result = self.run_program("discade-chess", "--port", port, script=commands)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_the_port_answers_after_stray_bytes_and_after_bad_commands(self):
        with self.board_on_port() as port:
            for stray_bytes in b"x", b"\xff\0", b"AT\r~", b"x" * 300, b"uci\ngo infinite\npos":
                output = self.talk_after(port, stray_bytes, "uci\ngo movetime -5\nquit\n")
                self.assertRegex(output, r"(?s)id name .*uciok\n.*bestmove [a-h]")
            output = self.talk_after(port, b"", "uci\ngo depth 40\nucinewgame\nstop\n"
                                     "position startpos moves e2e5\ngo depth 1\nquit\n")
            self.assertRegex(output, r"(?s)bestmove [a-h].*illegal move.*bestmove 0000")

    def test_it_plays_stockfish_through_the_port_as_the_desktop_would(self):
        with self.board_on_port() as port:
            games = self.match(f"{ENGINE} --port {port}")
        self.assertEqual(games, self.match(ENGINE, "--options", "Board=f407"))


emulated.main()
