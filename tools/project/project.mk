# The commands of a game's own project, whose Makefile includes this.
.DEFAULT_GOAL := all
.PHONY: all run test test-firmware renew-pictures emulate emulator help
MAKEFLAGS += --no-print-directory

KIT := build/host/discade-kit/

# The other builds use the Discade that the desktop's build found or fetched.
kit_folder = "$$(realpath $(KIT))"
cross = --toolchain $(kit_folder)/cmake/toolchains/$(1).cmake -DDISCADE_FOR_MAKE=ON \
	-DDiscade_DIR=$(kit_folder)/cmake -DFETCHCONTENT_SOURCE_DIR_DISCADE=$(kit_folder)
flags_host = -B build/host -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
flags_web = -B build/wasm $(call cross,web) -DDISCADE_SITE_DIR="$$PWD/build/web"
cmake_flags = -G Ninja $(or $(flags_$(1)),-B build/$(1) $(call cross,firmware) -DDISCADE_BOARD=$(1))
include $(KIT)tools/make/build.mk
# It configures only once, since that may fetch Discade.
build = { $(call is_configured,$(1)) || $(call configure,$(1)); } && \
	cmake --build build/$(1) --target $(or $(2),all)

all: ## the desktop program, build/host/discade
	@$(call build,host,discade)

run: all ## play; BOARD=<id> picks the console's shape, ARGS= passes flags
	build/host/discade $(if $(BOARD),--board $(BOARD)) $(ARGS)

test: all ## play the scripts on the desktop, in the shape of each board
	@ctest --test-dir build/host --output-on-failure --no-tests=error

test-firmware: firmware emulator ## play the scripts on the firmware in Renode, on every board or BOARD=<id>
	@ctest --test-dir build/host --output-on-failure --no-tests=error -C emulator \
		-R '$(BOARD)/emulator$$'

renew-pictures: ## keep what the scripts' `compare` lines now see; FIRMWARE=1 does so in Renode as well
	@DISCADE_RENEW_PICTURES=1 $(MAKE) -j1 test $(if $(FIRMWARE),test-firmware)

emulate: one-board firmware emulator ## play SCRIPT=<file> on BOARD=<id> in Renode; RECORD=<file>, ARGS=
	@build/host/discade-emulate --board $(BOARD) $(if $(SCRIPT),--script "$(SCRIPT)") \
		$(if $(RECORD),--record "$(RECORD)") $(ARGS) build/$(BOARD)/discade.elf

emulator:
	@$(KIT)emulator/install-renode.sh
	@$(call build,host,discade-emulate)

include $(KIT)tools/make/firmware.mk $(KIT)tools/make/web.mk $(KIT)tools/make/cartridge.mk

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 20
