"""The play over which the firmware is measured: the games' own scripts, cut into named stretches.

A stretch is `play` if the game stays on one screen throughout, `still` if nothing moves, and
otherwise `change`.
"""
import subprocess
from pathlib import Path
from typing import NamedTuple

from tools.bench.firmware.boards import ROOT, board_has
from tools.bench.firmware.wick import WickStretch

SUBJECTS = ["launcher", "asteroids", "overloaded", "battleship", "chess", "review", "wick",
            "scroll"]

# A change of screen takes up to four ticks to reach a panel on SPI.
END_CHANGE = "wait 6\nmeasure change"
END_PLAY = "measure play\nhash"


class Play(NamedTuple):
    path: str
    additions: dict[str, str]  # lines to put after the first line that reads so
    ending: str
    image: str = "discade"
    has_card: bool = False
    part: WickStretch | None = None

    def prepare(self, folder: Path) -> list[str]:
        """Makes the files that the play needs, and returns the emulator's flags for them."""
        if self.has_card:
            subprocess.run(["/usr/sbin/mkfs.vfat", "-F", "32", "-C", folder / "card.img", "65536"],
                           capture_output=True, check=True)
        return ["--card", "card.img"] * self.has_card

    def script(self, opening: str = "") -> str:
        lines = [line.strip() for line in (ROOT / self.path).read_text().splitlines()]
        lines = self.part.cut_from(lines) if self.part else lines
        for after, addition in self.additions.items():
            lines.insert(lines.index(after) + 1, addition)
        start = next(i for i, line in enumerate(lines) if line.startswith(("choose", "expect")))
        return "\n".join([*lines[:start], "measure", opening, *lines[start:], self.ending,
                          "serial stats\n"])


def plays_of(board: str, subject: str) -> list[Play]:
    hands = "stick" if board_has(board, "stick") else "touch"
    wick_hands = ("stick" if hands == "stick" else
                  "one_finger" if board_has(board, "calibration") else "two_fingers")
    return {
        "launcher": [Play("tools/bench/firmware/launcher.script", {}, END_CHANGE)],
        "asteroids": [
            # Each round is play but the last, in which the game ends.
            Play(f"tests/asteroids/scripts/{hands}.txt",
                 {'expect "Score 0"': f"{END_CHANGE}\nled", 'repeat until "Game over"': END_PLAY},
                 f"{END_CHANGE}\nled"),
        ],
        "overloaded": [
            Play(f"tests/asteroids/scripts/busiest_{hands}.txt", {'expect "Score 0"': END_CHANGE},
                 END_PLAY, "overloaded"),
        ],
        "battleship": [
            Play("tests/battleship/scripts/placing.script",
                 {'expect "Place your fleet"': f"{END_CHANGE}\nhash"}, END_PLAY),
            Play("tests/battleship/scripts/whole-game.script",
                 {'choose "Ready"': END_CHANGE, "end": END_PLAY}, END_CHANGE),
            Play("tests/battleship/scripts/busiest.script", {'expect "Shot 96"': END_CHANGE},
                 f"{END_PLAY}\npress menu\n{END_CHANGE}\nhash"),
        ],
        "chess": [
            Play("tests/chess/scripts/full_strength.txt", {'expect "Your move"': END_CHANGE},
                 END_PLAY),
            Play("tests/chess/scripts/busiest.txt",
                 {'expect "White\'s turn"': f"{END_CHANGE}\nhash"}, END_PLAY),
            *[Play("tools/bench/firmware/card.script", {}, END_CHANGE, has_card=True)] *
            board_has(board, "card"),
        ],
        "review": [
            Play("tests/chess/scripts/review.txt",
                 {'expect "Reviewing"': END_CHANGE, 'expect "First mark"': END_PLAY,
                  'expect "White wins"': END_CHANGE}, END_PLAY),
        ],
        "scroll": [Play("tools/bench/firmware/scroll.script", {}, END_PLAY, "scrolling")],
        "wick": [
            Play(f"tests/wick/scripts/{wick_hands}.txt", {"wait 10": f"{END_CHANGE}\nhash"},
                 END_PLAY, part=WickStretch(level=3, ticks=330)),
        ],
    }[subject]
