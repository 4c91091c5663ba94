.PHONY: battleship-trials

battleship-trials: ## Battleship's gun against 100,000 fleets; a stopped run goes on where it was
	@tools/setup.sh desktop
	@$(call build,host,battleship-trials)
	@tools/battleship/shots.py
