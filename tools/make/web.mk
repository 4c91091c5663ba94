# The page: see docs/internals/page.md. CMake works in build/wasm/, so build/web/ holds only the site.
.PHONY: web

site_firmware = $(subst $() ,;,$(foreach board,$(BOARDS),$(board)=$$PWD/build/$(board)/discade.bin))

web: ## the console as a static site, in build/web/
	@$(KIT)tools/setup.sh desktop web
	@$(MAKE) firmware BOARD=
	@$(call configure,web) "-DDISCADE_SITE_FIRMWARE=$(site_firmware)"
	@ninja -C build/wasm -t cleandead >/dev/null
	@cmake --build build/wasm
	@echo "build/web/ holds $$(find build/web -type f -exec cat {} + | wc -c) bytes. To play:"
	@echo "  python3 -m http.server --bind 127.0.0.1 --directory build/web"
