.PHONY: prove-cartridges

prove-cartridges: renode test-images ## our games and the examples as cartridges in Renode, against the same built in; ONLY=<game>
	@$(call build,host,discade-assets discade-emulate)
	@/usr/bin/python3 -B tests/cart_native/prove.py $(if $(ONLY),-k $(ONLY))
