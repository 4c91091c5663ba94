.PHONY: bench

bench: ## the project's figures, also in build/bench.tsv; ONLY=render runs one benchmark
	@tools/setup.sh desktop test firmware bench
	@$(MAKE) test-images
	@$(call build,host)
	@tools/bench/run.py $(ONLY)
