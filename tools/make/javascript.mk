# What the tests and the lint need of the browser's side: the site, and packages from npm.
.PHONY: npm-packages

npm-packages:
	@tools/setup.sh $(if $(shell command -v npm),,npm) browser
	@{ test -f node_modules/.package-lock.json && npm ls >/dev/null 2>&1; } || \
		npm ci --include=dev --ignore-scripts --no-audit --no-fund

test lint: npm-packages web
