# Each tools/bench/bench_NAME.c measures its work beside a baseline and prints table rows.
#   make bench [ONLY=NAME]        ONLY=sites, papers or searches runs that script alone

BENCH_PROGRAMS := $(patsubst tools/bench/%.c,$(BUILD)/bench/%,$(wildcard tools/bench/bench_$(ONLY)*.c))
BENCH_SITES := $(filter $(ONLY)%,sites)
BENCH_PAPERS := $(filter $(ONLY)%,papers)
BENCH_SEARCHES := $(filter $(ONLY)%,searches)

$(BUILD)/bench/%: $(BUILD)/obj/tools/bench/%.o $(GEN_LIBRARY) $(TWIN_LIBRARY) $(ENGINE_LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ $(LIBS) -o $@

.PHONY: bench
bench: $(BENCH_PROGRAMS) $(if $(BENCH_SEARCHES),$(BUILD)/surely) \
	$(if $(BENCH_PAPERS),$(BUILD)/surely deps-bench) \
	$(if $(BENCH_SITES),$(BUILD)/surely deps-bench)
	@echo '| Work | Surely | Baseline | Ratio | Target | Met |'
	@echo '|---|---|---|---|---|---|'
	@for program in $(BENCH_PROGRAMS); do $$program || exit; done
ifneq ($(BENCH_SEARCHES),)
	@python3 tools/bench/searches.py $(BUILD)/surely
endif
ifneq ($(BENCH_PAPERS),)
	@python3 tools/bench/papers.py $(BUILD)
endif
ifneq ($(BENCH_SITES),)
	@python3 tools/bench/sites.py $(BUILD) "$$(tools/conda-tool.sh hugo)" "$$(tools/conda-tool.sh mdbook)"
endif
