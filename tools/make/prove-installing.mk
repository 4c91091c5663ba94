.PHONY: prove-installing

prove-installing: ## cut the power at every step of installing, removing and making room
	@tools/setup.sh desktop test
	@$(call build,host,test_cart_flash_store)
	build/host/tests/test_cart_flash_store --full
