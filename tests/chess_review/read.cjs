// Reads a JSON list of games, and prints the last position and the comments that chess.js finds in each.
const { readFileSync } = require("node:fs");
const { Chess } = require("chess.js");

const games = JSON.parse(readFileSync(0, "utf8")).map((pgn) => {
  const game = new Chess();
  game.loadPgn(pgn, { strict: true });
  return { fen: game.fen(), comments: game.getComments().map((entry) => entry.comment) };
});
console.log(JSON.stringify(games));
