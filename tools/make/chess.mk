# Training and measuring the chess engine: see docs/internals/chess-engine.md.
.PHONY: chess-programs chess-match chess-tactics chess-levels chess-ratings chess-net chess-book prove-perft

CHESS_WORK = build/chess
CHESS_LAB = build/host/chess-lab
CHESS_AS_F407 = --engine build/host/discade-chess --options Board=f407

# What the F407 searches in 90 million instructions, from the last `make bench`.
CHESS_NODES = $(or $(NODES),$(shell awk '$$1 == "chess.instructions_per_node" \
	{ print int(90000000 / $$2) }' build/bench.tsv),$(error Run `make bench ONLY=chess`, or give NODES=))

chess-programs:
	@tools/setup.sh desktop test
	@$(call build,host,discade-chess chess-lab)
	@mkdir -p $(CHESS_WORK)

chess-match: chess-programs ## play Stockfish as the F407 would; OPENINGS=<epd>, GAMES=, NODES=, ARGS=
	$(CHESS_LAB) match $(CHESS_AS_F407) --limit "nodes $(CHESS_NODES)" --games $(or $(GAMES),1000) \
		--opponent-limit "nodes 6000" $(if $(OPENINGS),--openings "$(OPENINGS)") $(ARGS)

chess-tactics: chess-programs ## solve PUZZLES=<epd> as the F407 would; NODES=
	$(CHESS_LAB) tactics $(CHESS_AS_F407) --limit "nodes $(CHESS_NODES)" \
		--puzzles "$(or $(PUZZLES),$(error Usage: make chess-tactics PUZZLES=<epd>))"

chess-levels: chess-programs ## play each chess level against the one below; GAMES=, NODES=
	@tools/chess/levels.sh build/host $(or $(GAMES),200) $(CHESS_NODES)

chess-ratings: chess-programs ## rate each chess level against Stockfish's UCI_Elo; GAMES=, NODES=
	@tools/chess/ratings.sh build/host $(or $(GAMES),40) $$((2 * $(CHESS_NODES)))

chess-net: chess-programs ## remake the chess engine's weights; it goes on where it was stopped
	$(CHESS_LAB) data --out $(CHESS_WORK)/positions.bin
	$(CHESS_LAB) train --data $(CHESS_WORK)/positions.bin --out games/chess/engine/net.bin

chess-book: chess-programs ## remake the opening book from tools/chess/openings.txt
	$(CHESS_LAB) book --openings tools/chess/openings.txt --out games/chess/engine/book_entries.inc

prove-perft: chess-programs ## check every count of PERFT=<epd files>, however large
	tests/chess_engine/perft.py build/host/discade-chess $(PERFT)
