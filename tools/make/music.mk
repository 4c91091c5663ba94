.PHONY: prove-music

prove-music: ## compare the kit's playing of MODULES="<files>" with libxmp's and libopenmpt's
	@tools/setup.sh desktop test
	@$(call build,host,discade-assets music_render)
	tests/music/judge.py build/host $(MODULES)
