"""The chess engine on a board's serial port."""
import subprocess
import time
import unittest

import emulated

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
        self.assertLess(float(output.split("worst_delay_ms=")[1].split()[0]), 34)

    def match(self, engine, *words):
        log = self.folder / f"{len(words)}.log"
        result = self.run_program("chess-lab", "match", "--engine", engine, "--games", "2",
                                  "--limit", "nodes 1000", "--log", log, *words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return log.read_text()

    def test_it_plays_stockfish_through_the_port_as_the_desktop_would(self):
        if self.board != "f407":
            raise unittest.SkipTest("one board is enough")
        port = self.folder / "port"
        with subprocess.Popen([emulated.PROGRAMS / "discade-emulate", "--board", self.board,
                               "--pty", port, emulated.image_of(self.board)]) as board:
            try:
                while not port.exists():
                    self.assertIsNone(board.poll())
                    time.sleep(0.1)
                games = self.match(f"{ENGINE} --port {port}")
            finally:
                board.terminate()
        self.assertEqual(games, self.match(ENGINE, "--options", "Board=f407"))


emulated.main()
