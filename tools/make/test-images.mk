# The images that only the tests run.
.PHONY: test-images

test: test-images
test-images: firmware
	@$(foreach board,$(or $(BOARD),$(BOARDS)),$(call build,$(board),test-images) &&) true
