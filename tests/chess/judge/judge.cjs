// Replays the games of random_games.c in chess.js, which must agree at every ply.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { Chess } = require("chess.js");

function verdict(game) {
  if (game.isCheckmate()) return game.turn() === "w" ? "0-1 Checkmate" : "1-0 Checkmate";
  if (game.isStalemate()) return "1/2-1/2 Stalemate";
  if (game.isInsufficientMaterial()) return "1/2-1/2 Insufficient material";
  if (game.isDrawByFiftyMoves()) return "1/2-1/2 Fifty-move rule";
  if (game.isThreefoldRepetition()) return "1/2-1/2 Threefold repetition";
  return "*";
}

const endings = new Map();
let game = new Chess();
let games = 0;
let plies = 0;
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [fen, result, legal, move] = line.split("|").map((field) => field.trim());
  assert.equal(fen, game.fen());
  assert.equal(result, verdict(game), fen);
  assert.deepEqual(legal.split(" ").filter(Boolean).sort(), game.moves().sort(), fen);
  if (move) {
    game.move(move, { strict: true });
    plies++;
  } else {
    const reason = result.replace(/^\S+ /, "");
    endings.set(reason, (endings.get(reason) ?? 0) + 1);
    game = new Chess();
    games++;
  }
}
console.log(`${games} games and ${plies} plies agree`, endings);
assert.equal(games, Number(process.argv[2]));
assert.equal(endings.size, 5, "every ending comes up");
