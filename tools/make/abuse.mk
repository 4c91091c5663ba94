# Long runs that look for faults. Each part that passes leaves a mark, so that a stopped run goes on
# where it was. A run that ends removes its marks. `make -j2` runs two parts at once.
.PHONY: soak fuzz coverage soak-program fuzz-programs

SOAK_MINUTES ?= 1440
SOAK_SEED ?= 1
FUZZ_SECONDS ?= 600

soak_runs := $(foreach game,$(notdir $(wildcard games/*)),$(addprefix $(game)-,$(BOARDS)))
fuzz_targets := $(notdir $(wildcard tests/fuzz/seeds/*))

soak: $(patsubst %,build/soak/%.$(SOAK_MINUTES).$(SOAK_SEED),$(or $(ONLY),$(soak_runs))) ## 24 hours of random play of each game on each board's shape; ONLY=<game>-<board>
	@rm $^

soak-program:
	@tools/setup.sh desktop test
	@$(call build,sanitize,random_play)

build/soak/%.$(SOAK_MINUTES).$(SOAK_SEED): | soak-program
	tests/soak/soak.sh build/sanitize/tests/random_play $(subst -, ,$*) $(SOAK_MINUTES) $(SOAK_SEED)
	@mkdir -p $(@D) && touch $@

fuzz: $(patsubst %,build/fuzzed/%.$(FUZZ_SECONDS),$(or $(ONLY),$(fuzz_targets))) ## ten minutes of libFuzzer on each parser; ONLY=pgn
	@rm $^

fuzz-programs:
	@tools/setup.sh desktop test
	@$(call build,fuzz,fuzzers)

# A finding is written among the seeds, which `make test` runs.
build/fuzzed/%.$(FUZZ_SECONDS): | fuzz-programs
	@mkdir -p build/fuzzed/$*
	build/fuzz/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=60 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=tests/fuzz/seeds/$*/ build/fuzzed/$* tests/fuzz/seeds/$*
	@touch $@

# Only what is built for the desktop has lines to count: not the page's code, nor what touches a register.
# Each layer has the percentage that it needs; the last two are only reported.
covered := kit:90 console:90 games:90 drivers:90 host:0 ports:0

coverage: ## line coverage of each layer under the host tests
	@tools/setup.sh desktop test coverage
	@$(call build,coverage,all tests)
	@find build/coverage -name '*.gcda' -delete
	ctest --test-dir build/coverage --output-on-failure -j 2 -LE 'emulator|unsanitized'
	@for entry in $(covered); do layer=$${entry%:*}; \
		gcovr --root . --filter $$layer/ --txt build/coverage/$$layer.txt \
			--fail-under-line $${entry#*:} --gcov-ignore-parse-errors build/coverage || failed=1; \
		sed -n "s|^TOTAL  |$$layer/|p" build/coverage/$$layer.txt; \
	done; echo "Lines that never ran are listed in build/coverage/*.txt"; test -z "$$failed"
