"""Whether Stockfish bears out the few words that the review says about a move."""
import re

from tools.chess_review.stockfish import Stockfish, Verdict

WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9, "k": 0}
WORTH_OF_NAME = {"a pawn": 1, "two pawns": 2, "a knight": 3, "a bishop": 3, "a rook": 5,
                 "a queen": 9, "material": 1, "": 0}
WITHIN_PLIES = 10
KEPT_PLIES = 4


def leads(fen: str, moves: list[str]) -> list[int]:
    """White's lead in material, in pawns, before the moves and after each."""
    rows = re.sub(r"\d", lambda gap: " " * int(gap[0]), fen.split()[0]).split("/")
    board = {file + rank: piece for rank, row in zip("87654321", rows)
             for file, piece in zip("abcdefgh", row) if piece != " "}

    def lead() -> int:
        return sum(WORTH[man.lower()] * (1 if man.isupper() else -1) for man in board.values())

    result = [lead()]
    for move in moves:
        start, end, promotion = move[:2], move[2:4], move[4:]
        piece = board.pop(start)
        if piece in "Pp" and start[0] != end[0] and end not in board:
            del board[end[0] + start[1]]
        if piece in "Kk" and start[0] + end[0] in ("eg", "ec"):
            corner, beside = ("h", "f") if end[0] == "g" else ("a", "d")
            board[beside + end[1]] = board.pop(corner + end[1])
        board[end] = (promotion.upper() if piece.isupper() else promotion) or piece
        result.append(lead())
    return result


def wins(gains: list[int], trade: str) -> bool:
    """Whether a line soon gains that much, and keeps it. A piece may cost one pawn more."""
    prize, _, price = trade.partition(" for ")
    least = max(WORTH_OF_NAME[prize] - WORTH_OF_NAME[price] - 1, 1)
    return any(min(gains[ply:ply + KEPT_PLIES]) >= least
               for ply in range(len(gains))[:WITHIN_PLIES])


def mates(verdict: Verdict) -> bool:
    return verdict.is_mate and verdict.score > 0


def are_true(words: str, stockfish: Stockfish, fen: str, moves: list[str], before: Verdict,
             after: Verdict) -> bool:
    """The words are about the last of `moves`."""
    ply = len(moves) - 1
    sign = 1 if (fen.split()[1] == "w") == (ply % 2 == 0) else -1
    verb, _, what = words.replace("misses winning", "forgoes").partition(" ")

    if what == "stalemate":
        return not after.line and not after.is_mate
    if "mate" in what.split():
        verdict = after if verb == "allows" else before
        still_as_quick = after.is_mate and 0 <= -after.score < before.score
        return (mates(verdict) and what in (f"mate in {verdict.score}", "a forced mate")
                and (verb == "allows" or not still_as_quick))
    if verb == "loses":
        after = stockfish.continued(fen, moves, after, WITHIN_PLIES + KEPT_PLIES)
        line = leads(fen, moves + after.line)[ply:]
        return mates(after) or wins([sign * (line[0] - lead) for lead in line], what)
    before = stockfish.continued(fen, moves[:ply], before, WITHIN_PLIES + KEPT_PLIES)
    line = leads(fen, moves[:ply] + before.line)[ply:]
    return before.line[0] != moves[ply] and (
        mates(before) or wins([sign * (lead - line[0]) for lead in line], what))
