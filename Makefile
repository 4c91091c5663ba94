# The commands for people. CMake does the building; `make help` lists the targets.
.DEFAULT_GOAL := all
.PHONY: all run test test-quick test-long lint format bench clean help
MAKEFLAGS += --no-print-directory

include tools/make/build.mk
cmake_flags = $(if $(filter $(1),$(BOARDS)),--preset firmware,--preset $(1)) \
	$(if $(WERROR),-DDISCADE_WERROR=$(WERROR))
# $(call build,BUILD[,TARGETS]): it configures every time, as a package may have come or gone.
build = $(call configure,$(1)) && cmake --build $(call build_folder,$(1)) --target $(or $(2),all)

all: ## the desktop programs, in build/host/
	@tools/setup.sh desktop
	@$(call build,host)

run: all ## open the console; BOARD=<id> picks its shape, ARGS= passes flags
	build/host/discade $(if $(BOARD),--board $(BOARD)) $(ARGS)

test: ## the tests: on the host, under sanitizers and in the emulator
	@tools/setup.sh desktop test firmware bench probe
	@$(MAKE) firmware
	@$(call build,host,all tests)
	@$(call build,sanitize,all tests)
	ctest --test-dir build/sanitize --output-on-failure -j 2 -LE 'emulator|unsanitized'
	ctest --test-dir build/host --output-on-failure -j 3 -LE long

test-long: renode npm-packages ## the tests that are too long for CI: whole projects and checkouts, and reviews of real games
	@tools/setup.sh desktop test firmware web cxx
	@$(MAKE) firmware
	@$(call build,host)
	ctest --test-dir build/host --output-on-failure -j 2 -L long

test-quick: ## the host tests that take a moment each
	@tools/setup.sh desktop test
	@$(call build,host,all tests)
	ctest --test-dir build/host --output-on-failure -j 2 -LE 'emulator|slow'

lint: ## formatting, static analysis and the direction of includes
	@tools/setup.sh desktop test firmware lint
	@$(MAKE) firmware
	@$(call build,host,all tests)
	tools/lint.sh

format: ## lay out every C file
	git ls-files '*.c' '*.h' '*.cpp' | xargs clang-format -i

clean: ## remove all that was built
	rm -rf build

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 20

include $(filter-out %/build.mk,$(wildcard tools/make/*.mk))
