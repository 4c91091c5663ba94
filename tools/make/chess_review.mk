# Measuring the review of chess games: see docs/internals/chess-review.md.
.PHONY: prove-review

prove-review: chess-programs ## compare the review of PGN=<file> with Stockfish's; it resumes; ARGS=
	/usr/bin/python3 -B -m tools.chess_review.measure $(ARGS) \
		"$(or $(PGN),$(error Usage: make prove-review PGN=<file>))"
