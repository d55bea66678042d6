# make bundle        a tarball of the programs and their libraries, in build/
# make test-bundle   builds the starter site with it, in a root that has only the C library

# Where `surely new` tells a workflow to fetch Surely from.
FOUND_ORIGIN := $(shell tools/origin.sh)
ORIGIN ?= $(word 1,$(FOUND_ORIGIN))
REVISION ?= $(or $(word 2,$(FOUND_ORIGIN)),HEAD)

$(BUILD)/origin.c: always
	@mkdir -p $(@D)
	@printf '#include "gen/util/embedded.h"\nconst char source_origin[] = "%s", source_revision[] = "%s";\n' \
		'$(ORIGIN)' '$(REVISION)' >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@
$(GEN_LIBRARY): $(call objects,$(BUILD)/origin.c)

BUNDLE := $(BUILD)/surely-$(VERSION)-linux-$(shell uname -m).tar.gz

# Unlike a RUNPATH, an RPATH also serves the libraries' own libraries.
$(BUILD)/bundled/surely: $(call objects,gen/main.c) $(GEN_LIBRARY) $(ENGINE_LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) -s -Wl,--disable-new-dtags '-Wl,-rpath,$$ORIGIN/../lib' $^ $(LIBS) -o $@

.PHONY: bundle test-bundle
bundle: $(BUILD)/bundled/surely $(BUILD)/surely-verify
	$(say) TAR $(BUNDLE)
	$(Q)packaging/make-bundle.sh $(BUNDLE) $^

test-bundle: bundle
	$(Q)tests/install/test-bundle.sh $(BUNDLE)
