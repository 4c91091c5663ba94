# Cartridges: see docs/making-games/cartridges.md. A game's own project includes this too.
.PHONY: cartridge

# The desktop's build has the asset tool already, which spares each half from building its own.
cartridge: $(if $(KIT),identity.txt) ## build/<id>.cart for each game: one file for every board, the desktop and the page
	@$(KIT)tools/setup.sh desktop firmware web
	@$(call build,host,discade-assets)
	@$(KIT)tools/cart/build.sh . build/cartridge -DDISCADE_CARTRIDGE_DIR="$$PWD/build" \
		-DDISCADE_ASSET_TOOL="$$PWD/build/host/discade-assets" -DDISCADE_FOR_MAKE=ON

identity.txt:
	@$(KIT)tools/project/new-identity.sh .
	@echo "identity.txt is new. Commit it: a console knows your game's later versions by it."
