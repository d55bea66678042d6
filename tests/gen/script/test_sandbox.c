#include "gen/script/sandbox.h"
#include "gen/script/watchdog.h"
#include "tests/support/test.h"

typedef struct Outcome {
    Error error;
    char result[256];
    int64_t steps;
} Outcome;

static Outcome run_as(SandboxTrust trust, const char *source)
{
    Limits limits = limits_default();
    limits.steps = 2000000;
    limits.memory = 64 << 20;
    Budget budget = budget_of(&limits);
    Sandbox *sandbox = sandbox_new(&budget, trust, NULL);
    Outcome outcome = {0};
    if (sandbox_load(sandbox, "rules/a.lua", text_of(source)) && sandbox_call(sandbox, 0, 1))
        snprintf(outcome.result, sizeof outcome.result, "%s",
                 luaL_tolstring(sandbox_state(sandbox), -1, NULL));
    outcome.error = budget.error;
    outcome.steps = (int64_t)limits.steps - budget.steps_left;
    sandbox_free(sandbox);
    assert_int_equal(budget.held, 0);
    return outcome;
}

static void expect_result(const char *source, const char *expected)
{
    Outcome outcome = run_as(SANDBOX_GUARDED, source);
    assert_string_equal(outcome.error.message, "");
    assert_string_equal(outcome.result, expected);
}

static void expect_failure(const char *source, Status status, const char *part)
{
    Outcome outcome = run_as(SANDBOX_GUARDED, source);
    if (outcome.error.status != status || !strstr(outcome.error.message, part))
        fail_msg("%s\ngave %d: %s%s", source, outcome.error.status, outcome.error.message,
                 outcome.result);
}

TEST(nothing_reaches_outside_the_state)
{
    expect_result("local names = {} for name in pairs(_G) do names[#names + 1] = name end\n"
                  "return table.concat(names, ' ')",
                  "_G _VERSION assert error getmetatable ipairs math next pairs pcall rawequal "
                  "rawget rawlen rawset select setmetatable string table tonumber tostring type "
                  "utf8 xpcall");
    expect_result("return string.dump or math.random or math.randomseed or string.pack", "nil");
    expect_failure("\033Lua", STATUS_BAD_INPUT, "binary chunk");
}

TEST(no_address_or_collector_shows)
{
    expect_result("return tostring({}) .. tostring(pairs) .. ('%s%5s'):format({}, type)",
                  "tablefunctiontablefunction");
    expect_result("return tostring(setmetatable({}, {__tostring = function() return 'x' end}))",
                  "x");
    expect_result("return ('%%p'):format()", "%p");
    expect_failure("return ('%-10p'):format({})", STATUS_BAD_INPUT, "'%p' is not available");
    expect_failure("tostring(setmetatable({}, {__tostring = function() return {} end}))",
                   STATUS_BAD_INPUT, "must return a string");
    expect_failure("setmetatable({}, {__gc = true})", STATUS_BAD_INPUT, "__gc");
    expect_failure("setmetatable({}, {__mode = 'k'})", STATUS_BAD_INPUT, "__mode");
}

TEST(pairs_and_next_go_in_sorted_order)
{
#define MIXED                                                                                      \
    "local t, s = {b = 1, ab = 1, a = 1, [10] = 1, [2.5] = 1, [-1] = 1, [true] = 1, [false] = "    \
    "1}, ''\n"
    const char *sorted = "false true -1 2.5 10 a ab b ";
    expect_result(MIXED "for k in pairs(t) do s = s .. tostring(k) .. ' ' end return s", sorted);
    expect_result(MIXED "for k in next, t do s = s .. tostring(k) .. ' ' t[k] = nil end return s",
                  sorted);
    expect_result(MIXED "for k in pairs(t) do t.a, t.b, s = nil, nil, k end return s", "ab");
    expect_result("local t, last = {}, 0 for i = 1, 99 do t[i * 7919] = i end\n"
                  "for _, i in pairs(t) do assert(i == last + 1) last = i end return last",
                  "99");
    expect_result("for _, v in pairs(setmetatable({}, {__pairs = function() return ipairs{7} end}))"
                  " do return v end",
                  "7");
    expect_failure("for _ in pairs{[{}] = 1} do end", STATUS_BAD_INPUT, "have no order");
}

TEST(sorting_is_stable)
{
    expect_result("local t = {} for i = 1, 500 do t[i] = {key = i * 37 % 11, at = i} end\n"
                  "table.sort(t, function(a, b) return a.key < b.key end)\n"
                  "for i = 2, #t do local a, b = t[i - 1], t[i]\n"
                  "  assert(a.key < b.key or a.key == b.key and a.at < b.at) end return #t",
                  "500");
    expect_result("local t = {'c', 'a', 'b'} table.sort(t) return table.concat(t)", "abc");
}

TEST(a_limit_cannot_be_swallowed_or_outlived)
{
    static const char *const runaways[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "local function spin() while true do end end while true do xpcall(spin, spin) end",
        "xpcall(error, function() while true do end end)",
        "local function f() local x <close> = setmetatable({}, {__close = f}) ::a:: goto a end f()",
        "table.sort({1, 2}, function() while true do end end)",
    };
    for (size_t i = 0; i < COUNT_OF(runaways); i++) {
        expect_failure(runaways[i], STATUS_LIMIT, "steps limit");
        assert_int_equal(run_as(SANDBOX_TRUSTED, runaways[i]).error.status, STATUS_LIMIT);
    }
    expect_failure("local function f() return (('x'):gsub('x', f)) end pcall(f)", STATUS_LIMIT,
                   "depth");
}

TEST(library_functions_pay_for_their_work)
{
    static const char *const runaways[] = {
        "('a'):rep(200):find(('a-'):rep(20) .. 'b')",
        "('a'):rep(60):match(('a?'):rep(60) .. ('a'):rep(60))",
        "for _ in ('a'):rep(200):gmatch('[^]]*[a]*%a*.*.*b') do end",
        "('('):rep(100000):gsub('%b()', '')",
        "('a'):rep(3000):find('(a*)%1b')",
        "('a'):rep(90000):find(('a'):rep(40000) .. 'b', 1, true)",
        "local f = ('a'):rep(9000):gmatch('b') while true do f() end",
        "(''):rep(1 << 60)",
        "table.move({}, 1, 1 << 60, 2)",
        "table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)",
        "local t = {} for i = 1, 1e9 do table.insert(t, 1, i) end",
        "local t = {('x'):rep(9000):byte(1, -1)} while true do t[#t + 1] = table.remove(t, 1) end",
        "while true do table.unpack({}, 1, 100000) end",
        "local a, b = ('x'):rep(500000), ('x'):rep(500000) while a == b do end",
        "local a = ('x'):rep(500000) while true do local _ = a .. a end",
        "local a = (' '):rep(500000) while true do tonumber(a) end",
    };
    for (size_t i = 0; i < COUNT_OF(runaways); i++) {
        char source[200];
        snprintf(source, sizeof source, ";%s", runaways[i]);
        expect_failure(source, STATUS_LIMIT, "rules/a.lua:1: undecided: the steps limit");
    }
    expect_failure("table.remove(setmetatable({}, {__len = type}))", STATUS_BAD_INPUT, "__len");
}

/* The watchdog is told that each stretch began this many seconds earlier than it did. */
static uint64_t unpaid_after(Watchdog *watchdog, int64_t idle, int64_t busy, int64_t steps_paid)
{
    watchdog->wall_time -= (idle + busy) * 1000000000;
    watchdog->processor_time -= busy * 1000000000;
    return watchdog_unpaid_steps(watchdog, watchdog->steps_left - steps_paid);
}

TEST(the_watchdog_counts_only_work_that_was_not_paid_for)
{
    Watchdog watchdog = {0};
    assert_int_equal(watchdog_unpaid_steps(&watchdog, INT64_MAX / 2), 0);
    assert_int_equal(unpaid_after(&watchdog, 0, 100, 1100000000), 0);
    assert_int_equal(unpaid_after(&watchdog, 3600, 0, 10000000), 0);
    assert_int_equal(unpaid_after(&watchdog, 0, 100, -1), 0);
    uint64_t unpaid = unpaid_after(&watchdog, 0, 100, 1000);
    assert_true(unpaid > 0);
    assert_int_equal(unpaid_after(&watchdog, 0, 1, 100000000), unpaid);
}

TEST(ordinary_patterns_are_cheap)
{
    Outcome outcome = run_as(
        SANDBOX_GUARDED, "local board, n = ('..x..o..|'):rep(8), 0\n"
                         "for row in board:gmatch('([^|]+)') do n = n + #row:gsub('%.+', '') end\n"
                         "return n .. ('12,34'):match('^(%d+),(%d+)$')");
    assert_string_equal(outcome.result, "1612");
    assert_true(outcome.steps < 10000);
}

TEST(a_memory_hog_stops_at_its_line)
{
    expect_failure("\nlocal s = ('x'):rep(1 << 40)", STATUS_LIMIT,
                   "a.lua:2: undecided: the memory");
    for (SandboxTrust trust = SANDBOX_TRUSTED; trust <= SANDBOX_BUILT_IN; trust++) {
        Outcome outcome =
            run_as(trust, "local s = 'x'\nwhile true do pcall(function() s = s .. s end) end");
        assert_contains(outcome.error.message, "a.lua:2: undecided: the memory");
    }
}

TEST(step_counts_do_not_vary)
{
    const char *source = "local t = {} for i = 1, 3000 do t['k' .. i * i] = {i} end\n"
                         "local keys = {} for k in pairs(t) do keys[#keys + 1] = k:reverse() end\n"
                         "table.sort(keys, function(a, b) return a > b end) return next(t)";
    Outcome first = run_as(SANDBOX_GUARDED, source);
    assert_string_equal(first.result, "k1");
    /* Lua seeds its hashes with the state's address, which the spacers move. */
    void *spacers[4];
    for (size_t i = 0; i < COUNT_OF(spacers); i++) {
        spacers[i] = memory_alloc(1624);
        assert_int_equal(run_as(SANDBOX_GUARDED, source).steps, first.steps);
    }
    for (size_t i = 0; i < COUNT_OF(spacers); i++)
        free(spacers[i]);
}

TEST(ordinary_errors_can_be_caught)
{
    expect_result("return select(2, pcall(error, 'no')) .. select(2, pcall(type, 1))", "nonumber");
    expect_result(
        "return select(2, xpcall(error, string.upper, 'no')) .. select(2, xpcall(type, error, 1))",
        "NOnumber");
}

TEST(errors_name_the_whole_path_and_the_line)
{
    expect_failure("\n\nlocal x = nil + 1", STATUS_BAD_INPUT, "rules/a.lua:3: attempt to perform");
    expect_failure("\nerror({})", STATUS_BAD_INPUT,
                   "rules/a.lua:2: an error was raised with a table");
    const char *path = "a/folder/with/a/name/that/is/longer/than/lua/will/ever/show/rules/b.lua";
    Arena arena = {0};
    Problems problems = {&arena};
    Budget budget = budget_of(NULL);
    Sandbox *sandbox = sandbox_new(&budget, SANDBOX_TRUSTED, NULL);
    assert_false(sandbox_load(sandbox, path, text_of("x = 1\ny = = 2")));
    sandbox_report(sandbox, &problems);
    assert_string_equal(problems.list.items[0].path, path);
    assert_int_equal(problems.list.items[0].place.line, 2);
    assert_string_equal(problems.list.items[0].message, "unexpected symbol near '='");
    assert_true(sandbox_load(sandbox, path, text_of("return 1")) && sandbox_call(sandbox, 0, 0));
    assert_int_equal(lua_gettop(sandbox_state(sandbox)), 0);
    sandbox_free(sandbox);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_reaches_outside_the_state),
        cmocka_unit_test(no_address_or_collector_shows),
        cmocka_unit_test(pairs_and_next_go_in_sorted_order),
        cmocka_unit_test(sorting_is_stable),
        cmocka_unit_test(a_limit_cannot_be_swallowed_or_outlived),
        cmocka_unit_test(library_functions_pay_for_their_work),
        cmocka_unit_test(the_watchdog_counts_only_work_that_was_not_paid_for),
        cmocka_unit_test(ordinary_patterns_are_cheap),
        cmocka_unit_test(a_memory_hog_stops_at_its_line),
        cmocka_unit_test(step_counts_do_not_vary),
        cmocka_unit_test(ordinary_errors_can_be_caught),
        cmocka_unit_test(errors_name_the_whole_path_and_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
