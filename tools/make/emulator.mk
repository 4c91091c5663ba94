# Firmware in Renode: see docs/boards/emulator.md.
.PHONY: emulate mutations prove-foreign renode

# Without Renode the emulator's tests say so, and are skipped or (with CI=true) fail.
renode:
	@emulator/install-renode.sh || true

test bench: renode

emulate: ## play SCRIPT=<file> on BOARD=<id> in Renode; RECORD=<file>, ELF=<any image>, ARGS=
	@test -n "$(BOARD)" -a -n "$(SCRIPT)" || \
		{ echo "Usage: make emulate BOARD=<one of $(BOARDS)> SCRIPT=<file>" >&2; exit 2; }
	@{ tools/setup.sh desktop $(if $(ELF),,firmware) && emulator/install-renode.sh && \
		$(if $(ELF),,$(MAKE) firmware BOARD=$(BOARD) &&) $(call build,host,discade-emulate); } >&2
	@build/host/discade-emulate --board "$(BOARD)" --script "$(SCRIPT)" \
		$(if $(RECORD),--record "$(RECORD)") $(ARGS) "$(or $(ELF),build/$(BOARD)/discade.elf)"

prove-foreign: ## run other people's firmware on our models; IMAGES=<folder>, BUILD=<command>
	@test -n "$(IMAGES)" || \
		{ echo "Usage: make prove-foreign IMAGES=<folder> (see docs/internals/proving-the-emulator.md)" >&2; exit 2; }
	@tools/setup.sh desktop foreign && emulator/install-renode.sh
	@$(call build,host,discade-emulate)
	$(BUILD)
	@DISCADE_FOREIGN_IMAGES="$(IMAGES)" /usr/bin/python3 -B tests/emulator/foreign/foreign.py

mutations: ## delete each driver statement in turn, and see the emulator catch it; ONLY=<words>
	@tools/setup.sh desktop test firmware && emulator/install-renode.sh
	@$(MAKE) firmware
	@$(call build,host,discade-emulate)
	@/usr/bin/python3 -B tests/emulator/mutations/run.py $(if $(ONLY),"$(ONLY)")
