# `make site` and `make test` are all that a new machine needs. docs/development.md has the rest.

-include local.mk

VERSION := 0.1.0
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(or $(JOBS),$(shell getconf _NPROCESSORS_ONLN))
endif

# Each instrumented build has its own folder: make test MODE=asan
mode_flags_asan := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
mode_flags_tsan := -O1 -fsanitize=thread
mode_flags_coverage := -O1 -fno-inline --coverage
mode_flags_fuzz := -O1 -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
BUILD := build$(MODE:%=/%)

ENGINE_PACKAGES := gmp
PACKAGES = $(ENGINE_PACKAGES) libcmark-gfm yaml-0.1 $(shell tools/deps.sh --lua-name) libutf8proc \
	nettle libxxhash jansson libmicrohttpd libedit gumbo
# Asked once, and not before a recipe needs it, by when the packages are installed.
PACKAGE_CFLAGS = $(eval PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(filter -I%,\
	$(shell pkg-config --cflags $(PACKAGES)))))$(PACKAGE_CFLAGS)
PACKAGE_LIBS = $(eval PACKAGE_LIBS := $(shell pkg-config --libs $(PACKAGES)))$(PACKAGE_LIBS)

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wno-missing-field-initializers -Wno-overlength-strings $(if $(CI)$(WERROR),-Werror)
LANGUAGE = -std=c11 -D_GNU_SOURCE -iquote . -DSURELY_VERSION='"$(VERSION)"' $(PACKAGE_CFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(mode_flags_$(MODE)) -pthread
LINK = $(CC) $(CFLAGS) $(mode_flags_$(MODE)) $(LDFLAGS) -pthread
FLINT_LIBS = $(eval FLINT_LIBS := $(shell CC=$(call quote,$(CC)) CPPFLAGS=$(call quote,$(CPPFLAGS)) \
	tools/deps.sh --flint-libs))$(FLINT_LIBS)
LIBS = -lcmark-gfm-extensions $(FLINT_LIBS) $(PACKAGE_LIBS) -lm
quote = '$(subst ','\'',$(1))'
say = @printf '  %-7s %s\n'
Q := $(if $(V),,@)

find = $(sort $(shell find $(1) -type f -name '$(2)' -not -path '*/node_modules/*' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

# The slow twins stand beside the fast code, but only tests and benchmarks link them.
SOURCES := $(call find,base engine figures gen,*.c)
TWIN_SOURCES := $(filter %_slow.c,$(SOURCES))
ENGINE_SOURCES := $(filter-out $(TWIN_SOURCES),$(filter base/% engine/%,$(SOURCES)))
GEN_SOURCES := $(filter-out $(TWIN_SOURCES) $(ENGINE_SOURCES) gen/main.c,$(SOURCES))
ENGINE_LIBRARY := $(BUILD)/libsurely-engine.a
GEN_LIBRARY := $(BUILD)/libsurely-gen.a
TWIN_LIBRARY := $(BUILD)/libsurely-twins.a
EMBEDDED := $(sort $(call find,templates starter gen/serve/browser,*) gen/latex/kernel.sty)
PROGRAMS := $(BUILD)/surely

.PHONY: all site clean always
.SECONDARY:
.DELETE_ON_ERROR:
all:

site: $(BUILD)/surely
	$(BUILD)/surely build --strict

clean:
	rm -rf build site .surely-cache

# Installs what a group of targets needs, if it is missing: deps-build, deps-test, deps-lint...
deps-%: always
	@DEPS='$(DEPS)' tools/deps.sh $*

# Writes $(1) to the target, and leaves the target's date alone if it already says so.
remember = @mkdir -p $(@D); echo $(call quote,$(1)) | cmp -s - $@ || echo $(call quote,$(1)) >$@

# Changes with the compiler or its flags, so that no object built another way is used again.
CHOSEN_FLAGS := $(CC) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(mode_flags_$(MODE)) $(LDFLAGS)
$(BUILD)/flags: always | deps-build
	$(call remember,$(CHOSEN_FLAGS) $(LANGUAGE))

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	$(say) CC $<
	@mkdir -p $(@D)
	$(Q)$(COMPILE) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

# Changes when a file is added or removed, so that no archive keeps a stale member.
$(BUILD)/manifest: always
	$(call remember,$(SOURCES) $(EMBEDDED))

$(BUILD)/embed: tools/embed.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 $(WARNINGS) -O1 $< -o $@

$(BUILD)/embedded.c: $(BUILD)/embed $(EMBEDDED) $(BUILD)/manifest
	$(Q)$< $(EMBEDDED) >$@

$(ENGINE_LIBRARY): $(call objects,$(ENGINE_SOURCES))
$(GEN_LIBRARY): $(call objects,$(GEN_SOURCES) $(BUILD)/embedded.c)
$(TWIN_LIBRARY): $(call objects,$(TWIN_SOURCES))
$(BUILD)/%.a: $(BUILD)/manifest
	@rm -f $@
	$(Q)$(AR) qcs $@ $(filter %.o,$^)

# For programs that link the engine from this folder. It is a linker script, so that they need not
# name FLINT's libraries, which differ between its versions.
$(BUILD)/libsurely.a: $(ENGINE_LIBRARY)
ifeq ($(shell uname),Darwin)
	$(Q)cp $< $@
else
	$(Q)echo 'INPUT("$(abspath $<)" $(FLINT_LIBS))' >$@
endif

$(BUILD)/surely: $(call objects,gen/main.c) $(GEN_LIBRARY) $(ENGINE_LIBRARY)
	$(say) LINK $@
	$(Q)$(LINK) $^ $(LIBS) -o $@

# The certificate checker shares no code with the rest.
ifneq ($(wildcard checker/*.c),)
PROGRAMS += $(BUILD)/surely-verify
$(BUILD)/surely-verify: $(call objects,$(wildcard checker/*.c))
	$(say) LINK $@
	$(Q)$(LINK) $^ -o $@
endif

all: $(PROGRAMS) $(BUILD)/libsurely.a

include $(sort $(wildcard mk/*.mk))
-include $(call find,$(BUILD)/obj,*.d)
