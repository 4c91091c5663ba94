.PHONY: prove-saves

prove-saves: ## over a million power cuts, and 20 years of wear; it takes minutes
	@tools/setup.sh desktop test
	@$(call build,host,test_power_cuts test_save_log)
	build/host/tests/test_power_cuts --full
	SAVE_YEARS=20 build/host/tests/test_save_log
