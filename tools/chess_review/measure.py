"""Compares the marks and words of `discade-chess review` with Stockfish's verdicts."""
import argparse
import math
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tools.chess_review import games, words
from tools.chess_review.games import BLUNDER, MISTAKE, Game
from tools.chess_review.stockfish import Stockfish, Verdict

DECISIVE_CP = 1000
CHANCES_A_MARK = 0.1
WANTED_PERCENT = 90


def chances(verdict: Verdict) -> float:
    mate = DECISIVE_CP if verdict.score > 0 else -DECISIVE_CP
    cp = mate if verdict.is_mate else max(-DECISIVE_CP, min(verdict.score, DECISIVE_CP))
    return 2 / (1 + math.exp(-0.00368208 * cp)) - 1


class Comparison:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.stockfish = Stockfish(options.stockfish, options.cache)
        self.marks: Counter[tuple[int, int]] = Counter()  # by Stockfish's and ours
        self.claims: Counter[tuple[str, bool]] = Counter()  # by kind and truth
        self.audit: Counter[bool] = Counter()  # blunders, by whether the screen let them through
        self.moves = 0

    def verdicts(self, game: Game, ply: int, nodes: int) -> tuple[Verdict, Verdict]:
        return (self.stockfish.judge(game.fen, game.moves[:ply], nodes),
                self.stockfish.judge(game.fen, game.moves[:ply + 1], nodes))

    def is_suspect(self, game: Game, ply: int) -> bool:
        return (not self.options.screen or game.notes[ply].mark >= self.options.screen_mark or
                sum(map(chances, self.verdicts(game, ply, self.options.screen)))
                >= self.options.screen_loss)

    def add(self, game: Game, is_audited: bool) -> None:
        self.moves += len(game.moves)
        for ply, note in enumerate(game.notes):
            is_suspect = self.is_suspect(game, ply)
            if not is_suspect and not is_audited:
                continue
            before, after = self.verdicts(game, ply, self.options.nodes)
            mark = max(0, min(int((chances(before) + chances(after)) / CHANCES_A_MARK), BLUNDER))
            self.marks[mark, note.mark] += 1
            if is_audited and mark == BLUNDER:
                self.audit[is_suspect] += 1
            if note.words:
                is_true = words.are_true(note.words, self.stockfish, game.fen, game.moves[:ply + 1],
                                         before, after)
                kind = re.sub(r"a (knight|bishop|rook|queen).*", "a piece", note.words)
                self.claims[re.sub(r"\d", "N", kind), is_true] += 1
                if not is_true and self.options.verbose:
                    print(f"{note.words}? {game.fen} moves {' '.join(game.moves[:ply + 1])}")

    def report(self) -> bool:
        print(f"{self.marks.total()} of {self.moves} moves were judged by {self.stockfish.name} "
              f"at {self.options.nodes} nodes.\nIts marks down, ours across:")
        names = ["none", "?!", "?", "??"]
        print("".join(f"{name:>7}" for name in ["", *names]))
        for theirs, name in enumerate(names):
            print(f"{name:>7}" + "".join(f"{self.marks[theirs, ours]:7}" for ours in range(4)))
        for kind in sorted({kind for kind, _ in self.claims}):
            tell(f'"{kind}" borne out', self.claims[kind, True], self.claims[kind, False])
        if self.audit:
            tell("Its blunders that pass the screen, in the audited games", self.audit[True],
                 self.audit[False])
        if not self.options.screen or self.options.screen_mark < BLUNDER:
            mistakes = [self.marks[mark, MISTAKE] for mark in range(4)]
            tell("Our mistakes that it marks too", sum(mistakes[1:]), mistakes[0])
        its = [self.marks[BLUNDER, mark] for mark in range(4)]
        ours = [self.marks[mark, BLUNDER] for mark in range(4)]
        return min(tell(f"{whose} blunders that are a mistake or blunder to {whom}",
                        sum(counts[MISTAKE:]), sum(counts[:MISTAKE]))
                   for whose, whom, counts in (("Its", "us", its), ("Our", "it", ours))
                   ) >= WANTED_PERCENT


def tell(what: str, yes: int, no: int) -> float:
    percent = 100 * yes / max(yes + no, 1)
    print(f"{what}: {yes} of {yes + no}, {percent:.1f}%")
    return percent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("games", help="a PGN file")
    add("--program", default="build/host/discade-chess", help="the reviewer")
    add("--stockfish", default="/usr/games/stockfish", help="the judge")
    add("--cache", type=Path, default="build/chess/verdicts.tsv", help="keeps its verdicts")
    add("--nodes", type=int, default=1_000_000, help="for each position")
    add("--screen", type=int, default=0, metavar="NODES",
        help="judge only the moves that are suspect at this many nodes, or that we mark")
    add("--screen-loss", type=float, default=0.13, help="the loss of chances that is suspect")
    add("--screen-mark", type=int, default=BLUNDER, help="our least mark that is, from 1 to 3")
    add("--audit", type=int, default=0, metavar="N", help="do not screen every Nth game")
    add("--verbose", action="store_true", help="list the words that are not borne out")
    options = parser.parse_args()

    review = subprocess.run([options.program, "review", options.games], stdout=subprocess.PIPE,
                            encoding="utf-8", check=False)
    if review.returncode != 0:
        return review.returncode
    reviewed = games.read(review.stdout)
    comparison = Comparison(options)
    for number, game in enumerate(reviewed, 1):
        if sys.stderr.isatty():
            print(f"game {number} of {len(reviewed)}", end="\r", file=sys.stderr)
        comparison.add(game, options.audit > 0 and number % options.audit == 0)
    return 0 if comparison.report() else 1


if __name__ == "__main__":
    sys.exit(main())
