# make lint [ONLY=gen/link]        the linters and type checkers
# make analyse [ONLY=gen/link]     clang's static analyser
# clang-tidy is slow, so it looks at a file again only when that file or its headers change.

LINTED := base engine figures gen checker examples rules starter templates tests tools packaging .ci
chosen = $(filter $(ONLY)%,$(call find,$(LINTED),$(1)))
LINTED_SHELL := $(call chosen,*.sh) $(filter $(ONLY)%,.ci/run .ci/full)

.PHONY: analyse lint lint-format lint-c lint-includes lint-names lint-lua lint-shell lint-python lint-js lint-workflows
lint: $(if $(ONLY),,lint-workflows)
lint: lint-format lint-c lint-includes lint-names $(if $(call chosen,*.lua),lint-lua) \
	$(if $(strip $(LINTED_SHELL)),lint-shell) $(if $(call chosen,*.py),lint-python) \
	$(if $(call chosen,*js),lint-js)

lint-format: deps-lint
	$(Q)clang-format --dry-run -Werror $(call chosen,*.[ch]) </dev/null

lint-c: $(patsubst %.c,$(BUILD)/tidy/%.linted,$(call chosen,*.c))
analyse: $(patsubst %.c,$(BUILD)/tidy/%.analysed,$(call chosen,*.c))

TIDY_FLAGS = $(LANGUAGE) -I engine -DBUILD_FOLDER='"$(BUILD)"'
# Runs clang-tidy with the options $(1), and the compiler's flags $(2).
define tidy
	$(say) TIDY $<
	@mkdir -p $(@D)
	@$(CC) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $@.d $<
	$(Q)clang-tidy --quiet $(1) $< -- $(TIDY_FLAGS) $(2) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@
endef

$(BUILD)/tidy/%.linted: %.c .clang-tidy mk/lint.mk | deps-build deps-test deps-lint
	$(call tidy,'--checks=-clang-analyzer-*',$(WARNINGS) -Wreserved-identifier)

# Even on this small budget of paths, the analyser costs twice as much as all the other checks.
ANALYSER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=15000
ANALYSER_ALONE := '--checks=-bugprone-*,-performance-*,-portability-*,-misc-*,-readability-*'
$(BUILD)/tidy/%.analysed: %.c .clang-tidy mk/lint.mk | deps-build deps-test deps-lint
	$(call tidy,$(ANALYSER_ALONE),$(ANALYSER_BUDGET))
-include $(call find,$(BUILD)/tidy,*.d)

lint-includes:
	$(Q)tools/check-includes.sh

lint-names:
	$(Q)tools/check-type-names.sh

lint-lua: deps-lint
	$(Q)luacheck --quiet $(call chosen,*.lua)
	$(Q)checker=$$(tools/conda-tool.sh lua-language-server) && \
		"$$checker" --check=. --checklevel=Warning \
		--logpath=$(abspath $(BUILD))/luals --metapath=$(abspath $(BUILD))/luals/meta

lint-shell: deps-lint
	$(Q)shellcheck --external-sources $(LINTED_SHELL)

lint-workflows: deps-lint
	$(Q)linter=$$(tools/conda-tool.sh actionlint) && \
		"$$linter" .github/workflows/*.yml starter/dot-github/workflows/*.yml

lint-python: deps-lint
	$(Q)flake8 --max-line-length 120 $(call chosen,*.py)
	$(Q)mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(call find,tools,*.py)

lint-js: deps-lint node_modules/.package-lock.json
	$(Q)npm run --silent lint
	$(Q)npm run --silent typecheck
