.PHONY: pictures

pictures: ## make the README's pictures again
	@tools/setup.sh desktop test pictures
	@$(call build,host,discade asteroids-bot)
	tools/pictures/make.sh
