# Long runs that look for faults. Each part that passes leaves a mark, so a run can be resumed;
# `make -j2` runs two parts at once, and removing build/soak or build/fuzzed starts afresh.
.PHONY: soak fuzz coverage soak-program fuzz-programs

SOAK_MINUTES ?= 1440
SOAK_SEED ?= 1
FUZZ_SECONDS ?= 600

soak_runs := $(foreach game,$(notdir $(wildcard games/*)),$(addprefix $(game)-,f407 f429 h7b3))
fuzz_targets := $(notdir $(wildcard tests/fuzz/seeds/*))

soak: $(addprefix build/soak/,$(or $(ONLY),$(soak_runs))) ## 24 hours of random play of each game on each board's shape; ONLY=chess-f407

soak-program:
	@tools/setup.sh desktop test
	@$(call build,sanitize,random_play)

build/soak/%: | soak-program
	tests/soak/soak.sh build/sanitize/tests/random_play $(subst -, ,$*) $(SOAK_MINUTES) $(SOAK_SEED)
	@mkdir -p $(@D) && touch $@

fuzz: $(patsubst %,build/fuzzed/%.done,$(or $(ONLY),$(fuzz_targets))) ## ten minutes of libFuzzer on each parser; ONLY=pgn

fuzz-programs:
	@tools/setup.sh desktop test
	@$(call build,fuzz,fuzzers)

# A finding is written among the seeds, which `make test` runs.
build/fuzzed/%.done: | fuzz-programs
	@mkdir -p build/fuzzed/$*
	build/fuzz/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=60 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=tests/fuzz/seeds/$*/ build/fuzzed/$* tests/fuzz/seeds/$*
	@touch $@

coverage: ## line coverage of kit/, console/ and games/ under the host tests; each needs 90%
	@tools/setup.sh desktop test coverage
	@$(call build,coverage,all tests)
	@find build/coverage -name '*.gcda' -delete
	ctest --test-dir build/coverage --output-on-failure -j 2 -LE 'emulator|unsanitized'
	@for layer in kit console games; do \
		gcovr --root . --filter $$layer/ --txt build/coverage/$$layer.txt --fail-under-line 90 \
			--gcov-ignore-parse-errors build/coverage || failed=1; \
		sed -n "s|^TOTAL  |$$layer/|p" build/coverage/$$layer.txt; \
	done; echo "Lines that never ran are listed in build/coverage/*.txt"; test -z "$$failed"
