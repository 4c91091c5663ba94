"""The boards, as each one's board.cmake describes it."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FILES = {file.parent.name: file
         for file in sorted(ROOT.glob("ports/firmware/boards/*/board.cmake"))}
BOARDS = list(FILES)


def board_value(board: str, key: str) -> str:
    return str(re.findall(rf"(?m)^set\(DISCADE_{key} *(.*?)\)", FILES[board].read_text())[0])


def board_has(board: str, part: str) -> bool:
    return part in board_value(board, "HAS").split()


def printed_estimates(board: str) -> dict[str, tuple[int, int]]:
    """What its self-test gives for each game: percent of a tick, at best and at worst."""
    rows = re.findall(r'{"(\w+)", (\d+), (\d+)}', FILES[board].with_name("board.c").read_text())
    return {game: (int(best), int(worst)) for game, best, worst in rows}
