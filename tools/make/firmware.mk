# Building firmware, putting it on a board, and finding out what went wrong there.
# A game's own project includes this too, and sets KIT to the way to Discade's folder.
.PHONY: firmware flash debug where one-board

BOARDS := $(patsubst $(KIT)ports/firmware/boards/%/board.cmake,%,\
	$(sort $(wildcard $(KIT)ports/firmware/boards/*/board.cmake)))
SPI_MHZ ?= 21

board_image = $(or $(ELF),build/$(BOARD)/discade.elf)
openocd_board = $(shell sed -n 's/^set(DISCADE_OPENOCD_BOARD \([a-z0-9_-]*\)).*/board\/\1.cfg/p' \
	$(KIT)ports/firmware/boards/$(BOARD)/board.cmake)

# $(call build_firmware,BOARD): configures again only when SPI_MHZ differs from the last build's.
build_firmware = { test $(1) != f407 || \
	grep -qsx 'DISCADE_SPI_MHZ:STRING=$(SPI_MHZ)' build/f407/CMakeCache.txt || \
	$(call configure,f407) -DDISCADE_SPI_MHZ:STRING=$(SPI_MHZ); } && \
	$(call build,$(1))

firmware: $(if $(BOARD),one-board) ## images for every board, or BOARD=<id>; SPI_MHZ= sets the F407 panel's clock
	@$(KIT)tools/setup.sh desktop firmware $(if $(wildcard $(KIT)node_modules)$(shell command -v npm),,npm)
	@$(foreach board,$(or $(BOARD),$(BOARDS)),$(call build_firmware,$(board)) &&) true
	@$(KIT)tools/firmware/use_table.sh $(or $(BOARD),$(BOARDS))

one-board:
	$(if $(filter $(BOARD),$(BOARDS)),,$(error Name a board: BOARD= one of $(BOARDS)))

# OpenOCD erases only the sectors that the image fills, so the saves above it are kept.
flash: one-board $(if $(ELF),,firmware) ## program BOARD=<id> through its ST-LINK, keeping its saves; ELF= takes another image
	@$(KIT)tools/setup.sh probe
	openocd -f $(openocd_board) -c 'program {$(board_image)} verify reset exit'

# Through a pipe, so that no network port is opened. It attaches to what is running.
debug: one-board ## GDB on BOARD=<id>, through its ST-LINK
	@$(KIT)tools/setup.sh probe debugger
	gdb-multiarch '$(board_image)' -ex 'target extended-remote | openocd -f $(openocd_board) -c "gdb_port pipe; telnet_port disabled; tcl_port disabled; log_output /dev/null"'

where: one-board ## the source lines of a crash report: BOARD=<id> REPORT='...'
	@$(KIT)tools/firmware/where.sh '$(board_image)' "$$REPORT"
