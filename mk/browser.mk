# Tests of the project's own site in Chromium and Firefox, which are found on PATH or in $CHROMIUM
# and $FIREFOX.
#   make test-browser

node_modules/.package-lock.json: package-lock.json | deps-browser
	npm ci --no-audit --no-fund

.PHONY: test-browser
test-browser: $(PROGRAMS) node_modules/.package-lock.json | deps-browser
	$(BUILD)/surely build --out $(BUILD)/browser-site
	SURELY=$(BUILD)/surely SITE=$(BUILD)/browser-site npm test --silent
