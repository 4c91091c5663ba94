# Making and checking the chess puzzles: see docs/playing/chess-puzzles.md.
.PHONY: chess-puzzles chess-puzzles-epd prove-chess-puzzles

chess-puzzles: chess-programs ## remake the chess puzzles; it goes on where it was stopped; GAMES=
	$(CHESS_LAB) puzzles-mine --out $(CHESS_WORK)/candidates.epd $(if $(GAMES),--games $(GAMES))
	$(CHESS_LAB) puzzles-choose --candidates $(CHESS_WORK)/candidates.epd \
		--out $(CHESS_WORK)/chosen.epd --refused $(CHESS_WORK)/refused.epd
	$(CHESS_LAB) puzzles-pack --puzzles $(CHESS_WORK)/chosen.epd --out games/chess/puzzles/set.bin

chess-puzzles-epd: chess-programs ## write the chess puzzles to build/chess/puzzles.epd
	$(CHESS_LAB) puzzles-print >$(CHESS_WORK)/puzzles.epd

prove-chess-puzzles: chess-programs ## have Stockfish check the chess puzzles anew; NODES=, EVERY=
	$(CHESS_LAB) puzzles-verify $(if $(NODES),--nodes $(NODES)) $(if $(EVERY),--every $(EVERY))
