.PHONY: pictures

pictures: npm-packages web ## make the manual's pictures again
	@tools/setup.sh desktop test pictures
	@$(call build,host,discade asteroids-bot)
	tools/pictures/make.sh
