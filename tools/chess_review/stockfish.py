"""Stockfish's verdicts on positions, kept in a file so that a long run can be resumed."""
import hashlib
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

CONTINUING_NODES = 30_000


class Verdict(NamedTuple):
    """For the side to move."""
    is_mate: bool
    score: int  # centipawns, or moves until mate: 0 or less when it is the one to be mated
    line: list[str]


class Stockfish:
    def __init__(self, program: str, cache: Path) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)
        self.name = next(line[8:] for line in self.ask("uci", "uciok") if line[:8] == "id name ")
        cache.parent.mkdir(parents=True, exist_ok=True)
        self.cache = cache.open("a+", buffering=1)
        self.cache.seek(0)
        self.known = dict(re.findall(r"(\w{20})\t([^\t\n]*)\t\n", self.cache.read()))

    def ask(self, question: str, last_word: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(question + "\n")
        lines = []
        for line in self.process.stdout:
            lines.append(line.strip())
            if line.startswith(last_word):
                return lines
        raise SystemExit("Stockfish has stopped")

    def judge(self, fen: str, moves: list[str], nodes: int) -> Verdict:
        """Each search starts from an empty table, so the order of the questions does not matter."""
        question = f"ucinewgame\nposition fen {fen} moves {' '.join(moves)}\ngo nodes {nodes}"
        key = hashlib.sha256((self.name + question).encode()).hexdigest()[:20]
        if key not in self.known:
            last = [line for line in self.ask(question, "bestmove") if " score " in line][-1]
            score = last.partition(" score ")[2].split()[:2]
            self.known[key] = " ".join(score + last.partition(" pv ")[2].split())
            self.cache.write(f"{key}\t{self.known[key]}\t\n")
        kind, number, *line = self.known[key].split()
        return Verdict(kind == "mate", int(number), line)

    def continued(self, fen: str, moves: list[str], verdict: Verdict, plies: int) -> Verdict:
        """A search that is stopped leaves its line short, so quick ones play it on to `plies`."""
        line, more = verdict.line, verdict.line
        while more and len(line) < plies:
            more = self.judge(fen, moves + line, CONTINUING_NODES).line
            line = line + more
        return verdict._replace(line=line)
