# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, seeded from tests/fuzz/seeds/NAME/.
#   make fuzz [ONLY=NAME] [FUZZ_SECONDS=600]

FUZZ_SECONDS ?= 600
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_$(ONLY)*.c))
FUZZ_CC ?= clang

.PHONY: fuzz fuzz-all
fuzz: deps-fuzz
	@$(MAKE) MODE=fuzz CC='$(FUZZ_CC)' fuzz-all

fuzz-all: $(FUZZ_NAMES:%=run-fuzz-%)

# Each paper starts by reading kernel.sty. Tracing its comparisons would take half of the time.
ifeq ($(MODE),fuzz)
$(BUILD)/obj/gen/latex/%.o: EXTRA_FLAGS += -fno-sanitize-coverage=trace-cmp
$(BUILD)/obj/base/%.o: EXTRA_FLAGS += -fno-sanitize-coverage=trace-cmp
endif

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(GEN_LIBRARY) $(ENGINE_LIBRARY)
	$(Q)$(LINK) -fsanitize=fuzzer $^ $(LIBS) -o $@

run-fuzz-%: $(BUILD)/fuzz_% always
	@mkdir -p $(BUILD)/corpus/$*
	@$< -seed=1 -max_total_time=$(FUZZ_SECONDS) -timeout=20 -max_len=4096 \
		-artifact_prefix=$(BUILD)/$*- $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
		$(BUILD)/corpus/$* $(wildcard tests/fuzz/seeds/$*) >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $<.log)"
