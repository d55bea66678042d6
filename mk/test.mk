# Each tests/**/test_*.c is one cmocka program. Other C files there are helpers that all may use.
#   make test                     everything
#   make test ONLY=engine/game    the programs whose path starts so; it may name several

TEST_SOURCES := $(filter-out tests/fuzz/% tests/install/% tests/release/client/%,$(call find,tests,*.c))
TEST_MAINS := $(foreach source,$(TEST_SOURCES),$(if $(filter test_%,$(notdir $(source))),$(source)))
TEST_LIBRARY := $(BUILD)/libsurely-tests.a
CHOSEN_TESTS := $(patsubst %.c,$(BUILD)/%,$(filter $(addsuffix %,$(or $(ONLY:%=tests/%),tests/)),$(TEST_MAINS)))
# Tests of the lower layers run without the command line.
TESTED_PROGRAMS := $(if $(filter-out $(addprefix $(BUILD)/tests/,base/% engine/% figures/% gen/tex/%),\
	$(CHOSEN_TESTS)),$(PROGRAMS))

$(call objects,$(TEST_SOURCES)): | deps-test
$(call objects,$(TEST_SOURCES)): EXTRA_FLAGS = -DBUILD_FOLDER='"$(BUILD)"' \
	$(shell pkg-config --cflags cmocka)
$(TEST_LIBRARY): $(call objects,$(filter-out $(TEST_MAINS),$(TEST_SOURCES)))

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_LIBRARY) $(GEN_LIBRARY) $(TWIN_LIBRARY) $(ENGINE_LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ $(LIBS) $(shell pkg-config --libs cmocka) -o $@

$(BUILD)/tests/%.log: $(BUILD)/tests/% always | $(TESTED_PROGRAMS)
	$(say) TEST tests/$*
	@($< 2>&1; status=$$?; times; echo "exit $$status") >$@

.PHONY: test
test: $(CHOSEN_TESTS:%=%.log)
	@tools/summarise-tests.sh $^

# The first release's C program sees the public header and the engine's library alone.
$(BUILD)/tests/release/test_release.log: $(BUILD)/tests/release/client
$(BUILD)/tests/release/client: tests/release/client/client.c engine/surely.h $(BUILD)/libsurely.a
	@mkdir -p $(@D)
	$(Q)$(LINK) -I engine $< $(BUILD)/libsurely.a -lgmp -lm -o $@
