# WASM-4's games on the boards: see docs/internals/wasm4.md.
.PHONY: prove-wasm4

prove-wasm4: renode ## play the games of WASM4=<checkout of aduros/wasm4>; ONLY="<names>"
	@test -n "$(WASM4)" || { echo "Usage: make prove-wasm4 WASM4=<checkout of aduros/wasm4>" >&2; exit 2; }
	@tools/setup.sh desktop firmware web wasm4 prove-wasm4
	@$(call build,host,discade discade-cart discade-emulate)
	@$(call build,f407,wasm4_stand_in)
	@/usr/bin/python3 -B -m tools.wasm4.prove "$(WASM4)" $(ONLY)
	$(if $(ONLY),,@$(MAKE) firmware && /usr/bin/python3 -B -m tests.wasm4.proof.confirm "$(WASM4)")
