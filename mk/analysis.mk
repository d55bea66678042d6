# The site under race and memory checkers, and the tests' line coverage.

LEAST_COVERAGE := 90
BUILD_AFRESH = build --strict --no-cache --jobs 4 --out $(BUILD)/site

.PHONY: test-threads test-valgrind coverage site-afresh
site-afresh: $(BUILD)/surely
	$< $(BUILD_AFRESH)

# The tests of the cache and of the preview run workers too, and a race changes their exit codes.
# gcc's ThreadSanitizer cannot cope with the address randomisation of recent kernels.
test-threads:
	@TSAN_OPTIONS=halt_on_error=1 setarch -R $(MAKE) MODE=tsan site-afresh test ONLY='base engine/rules/test_workers gen/cache gen/serve'

test-valgrind: $(BUILD)/surely deps-valgrind
	valgrind --quiet --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=definite,indirect \
		$< $(BUILD_AFRESH)

coverage: deps-coverage
	@rm -f $(call find,build/coverage,*.gcda)
	@$(MAKE) MODE=coverage test
	@gcovr --root . --filter '(base|engine|figures|gen|checker)/' --gcov-ignore-parse-errors \
		--print-summary --fail-under-line $(LEAST_COVERAGE) --output build/coverage/lines.txt build/coverage
