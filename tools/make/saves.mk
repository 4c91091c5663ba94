.PHONY: prove-saves
prove-saves: ## Cut the power at every step on full-size flash, and count 20 years of wear (minutes)
	cmake --preset host
	cmake --build build/host --target test_power_cuts test_save_log
	build/host/tests/test_power_cuts --full
	SAVE_YEARS=20 build/host/tests/test_save_log
