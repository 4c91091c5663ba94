.PHONY: wick-scripts

wick-scripts: ## Remake the scripts that finish Wick, after a change to its levels or its physics
	@tools/setup.sh desktop
	@$(call build,host,wick-script)
	@for hands in stick one_finger two_fingers; do \
		build/host/wick-script $$hands >build/wick.txt && \
		mv build/wick.txt tests/wick/scripts/$$hands.txt || exit; done
