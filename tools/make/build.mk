# What Discade's Makefile and a game's project share. Each defines cmake_flags and build, and a
# project sets KIT to the way to Discade's folder.

BOARDS := $(sort $(patsubst $(KIT)ports/firmware/boards/%/board.cmake,%,\
	$(wildcard $(KIT)ports/firmware/boards/*/board.cmake)))

# BUILD is host, web, a board's id, or another preset.
build_folder = build/$(patsubst web,wasm,$(1))
is_configured = test -f $(call build_folder,$(1))/build.ninja

# $(call configure,BUILD): it drops whatever a configuration that failed or was stopped has left.
configure = BOARD=$(1) cmake $(call cmake_flags,$(1)) --no-warn-unused-cli >/dev/null \
	$$($(call is_configured,$(1)) || echo --fresh)
