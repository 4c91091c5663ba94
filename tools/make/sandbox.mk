# Cartridges on the desktop and in the page: see docs/internals/sandbox.md.
.PHONY: twin-modules prove-sandbox

test: twin-modules
twin-modules: web
	@cmake --build build/wasm --target twin_modules

prove-sandbox: twin-modules ## every game and example, built in and as a cartridge, for TICKS on each board
	@tools/setup.sh test
	@$(call build,host,discade test_sandbox_twins)
	build/host/tests/test_sandbox_twins $(or $(TICKS),20000)
	EVERY_HANG=1 node tests/cart_sandbox/desktop.mjs
