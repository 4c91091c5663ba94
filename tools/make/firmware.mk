# Building firmware, putting it on a board, and finding out what went wrong there.
# A game's own project includes this too, and sets KIT to the way to Discade's folder.
.PHONY: firmware flash debug where one-board

SPI_MHZ ?= 21

board_image = $(or $(ELF),build/$(BOARD)/discade.elf)
build_firmware = $(call configure,$(1)) -DDISCADE_SPI_MHZ:STRING=$(SPI_MHZ) \
	-DDISCADE_GAMES:STRING="$(GAMES)" && cmake --build build/$(1)

# OpenOCD with the board's own configuration, and without its network ports.
openocd = openocd -f $(KIT)ports/firmware/boards/$(BOARD)/openocd.cfg \
	-c "gdb_port $(1); telnet_port disabled; tcl_port disabled"
# Held in reset, a chip answers the probe whatever its program does: sleep, crash, or take the pins.
under_reset = -c "reset_config connect_assert_srst"

firmware: $(if $(BOARD),one-board) ## images for every board, or BOARD=<id>; GAMES="chess wick" or none leaves more room for cartridges; SPI_MHZ= sets the clock of an SPI panel
	@$(KIT)tools/setup.sh desktop firmware $(if $(wildcard $(KIT)node_modules)$(shell command -v npm),,npm)
	@$(foreach board,$(or $(BOARD),$(BOARDS)),$(call build_firmware,$(board)) &&) true
	@$(KIT)tools/firmware/use_table.sh $(or $(BOARD),$(BOARDS))

one-board:
	$(if $(filter $(BOARD),$(BOARDS)),,$(error Name a board: BOARD= one of $(BOARDS)))

# OpenOCD erases only the sectors that the image fills, so the cartridges and saves above it are kept.
flash: one-board $(if $(ELF),,firmware) ## program BOARD=<id> through its ST-LINK, keeping its saves and cartridges; ELF= takes another image
	@$(KIT)tools/setup.sh probe
	$(call openocd,disabled) $(under_reset) -c 'program {$(board_image)} verify reset exit'

# It attaches to what is running, through a pipe.
debug: one-board ## GDB on BOARD=<id>, through its ST-LINK; RESET=1 connects under reset and stops at the start
	@$(KIT)tools/setup.sh probe debugger
	gdb-multiarch '$(board_image)' -ex 'target extended-remote | $(call openocd,pipe) -c "log_output /dev/null" $(if $(RESET),$(under_reset) -c "init; reset halt")'

where: one-board ## the source lines of a crash report: BOARD=<id> REPORT='...'
	@$(KIT)tools/firmware/where.sh '$(board_image)' "$$REPORT"
