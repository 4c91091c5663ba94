.PHONY: package

package: ## a .deb and a .tar.gz, in build/package/
	@tools/setup.sh desktop test-package
	@$(MAKE) firmware BOARD=
	@$(call build,host)
	rm -rf build/package
	cpack --config build/host/CPackConfig.cmake -B build/package
	@rm -rf build/package/_CPack_Packages
