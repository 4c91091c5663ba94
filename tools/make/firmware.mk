# Building firmware, putting it on a board, and finding out what went wrong there.
.PHONY: firmware flash debug where one-board test-images

BOARDS := $(patsubst ports/firmware/boards/%/board.cmake,%,\
	$(sort $(wildcard ports/firmware/boards/*/board.cmake)))
SPI_MHZ ?= 21

board_image = $(or $(ELF),build/$(BOARD)/discade.elf)
openocd_board = $(shell sed -n 's/^set(DISCADE_OPENOCD_BOARD \([^)]*\)).*/board\/\1.cfg/p' \
	ports/firmware/boards/$(BOARD)/board.cmake)

# $(call build_firmware,BOARD): configures again only when SPI_MHZ differs from the last build's.
build_firmware = { test $(1) != f407 || \
	grep -qsx 'DISCADE_SPI_MHZ:STRING=$(SPI_MHZ)' build/f407/CMakeCache.txt || \
	cmake --preset f407 --log-level=WARNING -DDISCADE_SPI_MHZ:STRING=$(SPI_MHZ); } && \
	$(call build,$(1))

firmware: $(if $(BOARD),one-board) ## images for every board, or BOARD=<id>; SPI_MHZ= sets the F407 panel's clock
	@tools/setup.sh desktop firmware $(if $(shell command -v npm),,npm)
	@$(foreach board,$(or $(BOARD),$(BOARDS)),$(call build_firmware,$(board)) &&) true
	@tools/firmware/use_table.sh $(or $(BOARD),$(BOARDS))

test: test-images
test-images: firmware
	@$(foreach board,$(or $(BOARD),$(BOARDS)),$(call build,$(board),test-images) &&) true

one-board:
	$(if $(filter $(BOARD),$(BOARDS)),,$(error Name a board: BOARD= one of $(BOARDS)))

# OpenOCD erases only the sectors that the image fills, so the saves above it are kept.
flash: one-board $(if $(ELF),,firmware) ## program BOARD=<id> through its ST-LINK, keeping its saves; ELF= takes another image
	@tools/setup.sh probe
	openocd -f $(openocd_board) -c 'program {$(board_image)} verify reset exit'

# Through a pipe, so that no network port is opened. It attaches to what is running.
debug: one-board ## GDB on BOARD=<id>, through its ST-LINK
	@tools/setup.sh probe debugger
	gdb-multiarch '$(board_image)' -ex 'target extended-remote | openocd -f $(openocd_board) -c "gdb_port pipe; telnet_port disabled; tcl_port disabled; log_output /dev/null"'

where: one-board ## the source lines of a crash report: BOARD=<id> REPORT='...'
	@tools/firmware/where.sh '$(board_image)' "$$REPORT"
