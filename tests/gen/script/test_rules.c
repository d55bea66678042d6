#include "engine/lang/function.h"
#include "gen/util/files.h"
#include "tests/gen/script/lua_site.h"

static const char version_b[] =
    "surely.ruleset {\n"
    "    name = 'mine',\n"
    "    options = function(piles, add)\n"
    "        local all = {}\n"
    "        for i, size in ipairs(piles) do\n"
    "            if size > (piles[i - 1] or 0) then add(surely.with(piles, i, size - 1)) end\n"
    "            all[i] = math.max(size - 1, 0)\n"
    "        end\n"
    "        if piles[#piles] > 0 then add(all) end\n"
    "    end,\n"
    "}\n";

static void expect(LuaSite site, const char *expression, const char *expected)
{
    assert_string_equal(lua_site_evaluate(site, expression), expected);
}

static void expect_error(LuaSite site, const char *expression, const char *status, const char *part)
{
    const char *result = lua_site_evaluate(site, expression);
    assert_contains(result, status);
    assert_contains(result, part);
}

TEST(version_b_in_lua_agrees_with_the_built_in_on_every_position)
{
    LuaSite site = lua_site(version_b, NULL);
    expect(site, "count(p for p in multisets(0..6, 12) if losing(mine(p)) = losing(versionb(p)))",
           "18564");
    expect(site, "count(p for p in multisets(0..6, 12) if losing(mine(p)))", "6005");
    engine_free(site.engine);
}

TEST(positions_print_as_source_that_reads_back)
{
    LuaSite site =
        lua_site("surely.ruleset { name = 'still', options = function() end }\n"
                 "surely.define { name = 'data', call = function(p) return surely.board(p) end }",
                 NULL);
    const char *source =
        "still([0, 64, -1, -9223372036854775808, \"a\", [], [[true]], 1/3, *2, nim([1])])";
    expect(site, source, source);
    expect(site, "count(unique([still(1/2), still(2/4), still(1), still([1])]))", "3");
    expect(site, "data(still([1/2, \"x\"]))", "[1/2, \"x\"]");
    expect_error(site, "data(nim([1]))", "error 2", "position of a Lua ruleset");
    engine_free(site.engine);
}

TEST(a_partizan_ruleset_has_values)
{
    /* A stalk of Hackenbush, as a string. */
    LuaSite site =
        lua_site("local function cuts(colour) return function(stalk, add)\n"
                 "  for at in stalk:gmatch('()' .. colour) do add(stalk:sub(1, at - 1)) end\n"
                 "end end\n"
                 "surely.ruleset { name = 'stalk', left = cuts('[BG]'), right = cuts('[RG]') }",
                 NULL);
    expect(site, "[value(stalk(s)) for s in [\"BR\", \"RRB\", \"GG\", \"GB\"]]",
           "[1/2, -3/2, *2, ^*]");
    expect(site, "outcome(stalk(\"BRR\"))", "\"L\"");
    engine_free(site.engine);
}

TEST(a_split_and_a_normal_form_keep_the_values)
{
    LuaSite site = lua_site(
        "surely.ruleset { name = 'pins',\n"
        "  options = function(row, add)\n"
        "    for i = 1, #row do for _, hit in ipairs{'x', 'xx'} do\n"
        "      if row:sub(i, i + #hit - 1) == hit then add(row:sub(1, i - 1) .. '.' .. row:sub(i + "
        "#hit)) end\n"
        "    end end\n"
        "  end,\n"
        "  split = function(row, add) for run in row:gmatch('x+') do add(run) end end,\n"
        "  normal_form = function(row) return math.min(row, row:reverse()) end }\n"
        "surely.define { name = 'line', call = function(n) return surely.pins(('x'):rep(n)) end }",
        NULL);
    expect(site, "all(grundy(line(n)) = grundy(octal(\"0.77\"), n) for n in 0..60)", "true");
    engine_free(site.engine);
}

TEST(a_part_cancels_its_negative_without_being_valued)
{
    LuaSite site = lua_site(
        "local function takes(own, other) return function(row, add)\n"
        "  for at in row:gmatch('()' .. own .. other) do\n"
        "    add(row:sub(1, at - 1) .. '.' .. own .. row:sub(at + 2)) end\n"
        "  for at in row:gmatch('()' .. other .. own) do\n"
        "    add(row:sub(1, at - 1) .. own .. '.' .. row:sub(at + 2)) end\n"
        "end end\n"
        "surely.ruleset { name = 'strip', left = takes('x', 'o'), right = takes('o', 'x'),\n"
        "  split = function(row, add) for run in row:gmatch('[xo]+') do add(run) end end,\n"
        "  negative = function(row) return (row:gsub('.', { x = 'o', o = 'x' })) end }",
        NULL);
    expect(site,
           "all(outcome(strip(s)) = play_outcome(clobber(s)) for a in [\"xxo\", \"oox\", \"xoxo\", "
           "\"oxxoo\"] for b in [\"oox\", \"oxox\", \"xooxx\"] for s in [join([a, b, a], \".\")])",
           "true");
    expect(site,
           "outcome(strip(join(repeat(\"xxo\", 30) + [\".\"] + repeat(\"oox\", 30) + [\".xxo\"], "
           "\"\")))",
           "\"L\"");
    engine_free(site.engine);
}

TEST(a_rule_may_call_the_solver_while_the_solver_calls_it)
{
    /* From n, move to any smaller number whose Version B pile loses: that is, any even one. */
    LuaSite site =
        lua_site("surely.ruleset { name = 'nested', options = function(n, add)\n"
                 "  for m = 0, n - 1 do\n"
                 "    local even = surely.losing(surely.versionb{m})\n"
                 "    local zero = surely.value(surely.domineering('..|..')) == 0\n"
                 "    if even and not zero and surely.outcome(surely.nested(m)) then add(m) end\n"
                 "  end end }",
                 NULL);
    expect(site, "[grundy(nested(n)) for n in [9, 8, 1, 0]]", "[5, 4, 1, 0]");
    expect(site, "[losing(nested(12)), misere_outcome(nested(2))]", "[false, \"P\"]");
    engine_free(site.engine);
}

TEST(a_cycle_is_reported_with_the_cycle)
{
    LuaSite site = lua_site(
        "surely.ruleset { name = 'clock', options = function(n, add) add((n + 1) % 3) end }", NULL);
    for (int hour = 0; hour < 3; hour++)
        expect_error(site, "grundy(clock(0))", "error 2",
                     arena_printf(sandbox_arena(), "clock(%d)", hour));
    engine_free(site.engine);
}

TEST(a_position_may_be_a_hundred_thousand_moves_deep)
{
    LuaSite site = lua_site("surely.ruleset { name = 'countdown',\n"
                            "  options = function(n, add) if n > 0 then add(n - 1) end end }",
                            NULL);
    expect(site, "losing(countdown(100000))", "true");
    engine_free(site.engine);
}

TEST(runaways_name_the_limit_and_later_calls_still_work)
{
    Limits limits = limits_default();
    limits.steps = 3000000;
    limits.memory = 2 << 20;
    LuaSite site = lua_site(
        "surely.define { name = 'hog', call = function() local t while true do t = {t} end end }\n"
        "surely.define { name = 'spin', call = function() while true do end end }\n"
        "surely.define { name = 'one', call = function() return 1 end }",
        &limits);
    expect_error(site, "hog()", "error 3", "game.lua:1: undecided: the memory limit");
    expect_error(site, "spin()", "error 3", "game.lua:2: undecided: the steps limit");
    expect(site, "one()", "1");
    engine_free(site.engine);
    assert_contains(lua_body_result("local function f() return 1 + f() end return f()", NULL),
                    "depth of calls");
    assert_contains(lua_body_result("return surely.f()", NULL), "error 3");
}

TEST(each_engine_starts_afresh_and_only_when_called)
{
    LuaSite site = lua_site("local n = 0 surely.define { name = 'tick', help = 'Counts.',\n"
                            "call = function(step, ...) n = n + step return n end }",
                            NULL);
    const ScriptName *name = scripts_names(site.scripts)->items;
    assert_string_equal(name->usage, "tick(step, ...)");
    assert_string_equal(name->help, "Counts.");
    assert_contains(scripts_bytes(site.scripts).data, "n = n + step");
    expect(site, "1 + 1", "2");
    size_t without_lua = site.engine->budget.held;
    expect(site, "[tick(1), tick(2, 0)]", "[1, 3]");
    assert_true(site.engine->budget.held > without_lua + 10000);
    engine_free(site.engine);
    scripts_attach(site.scripts, site.engine = engine_new(NULL));
    expect(site, "tick(1)", "1");
    engine_free(site.engine);
}

TEST(a_rule_may_replace_every_built_in_that_is_not_reserved)
{
    Buffer rules = {0};
    for (const FunctionArea *area = function_areas; area->title; area++)
        for (const Function *row = area->rows; row->name; row++)
            if (!function_name_is_reserved(text_of(row->name)))
                buffer_printf(&rules,
                              "assert(surely.%s)\n"
                              "surely.define { name = '%s', call = function(n) return n + 1 end }\n"
                              "assert(surely.%s(1) == 2)\n",
                              row->name, row->name, row->name);
    LuaSite site = lua_site(buffer_string(&rules), NULL);
    assert_int_equal(site.problems.list.count, 0);
    for (const FunctionArea *area = function_areas; area->title; area++)
        for (const Function *row = area->rows; row->name; row++)
            if (!function_name_is_reserved(text_of(row->name)))
                expect(site, arena_printf(sandbox_arena(), "%s(41)", row->name), "42");
    buffer_free(&rules);
    engine_free(site.engine);
}

TEST(a_rule_may_replace_a_built_in_figure)
{
    sandbox_write("surely.yaml", "title: T\n");
    sandbox_write("rules/own.lua", "surely.figure { name = 'play', draw = function(canvas, n)\n"
                                   "  canvas:text(0, 0, 'Act ' .. n) end }");
    sandbox_write("content/index.md", "---\ntitle: T\n---\n```figure\nplay(7)\n```\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/index.html"), "Act 7");
}

TEST(a_ruleset_that_says_it_is_loopy_is_solved_on_its_graph)
{
    LuaSite site =
        lua_site("surely.ruleset { name = 'ring', loopy = true,\n"
                 "  left = function(n, add) if n > 0 then add(n - 1) end end,\n"
                 "  right = function(n, add) if n > 0 then add(n) end end }\n"
                 "surely.ruleset { name = 'swing', loopy = true,\n"
                 "  options = function(n, add) add(-n) end }\n"
                 "surely.define { name = 'twice', call = function(g)\n"
                 "  return { g + g == g, g > 0, surely.game({ g }, { 0 }) } end }\n"
                 "surely.define { name = 'same', call = function(a, b) return a == b end }",
                 NULL);
    expect(site, "[value(ring(1)), outcome(ring(1)), value(swing(1)), outcome(swing(1))]",
           "[over, \"L\", dud, \"D\"]");
    expect(site, "[winning_moves(ring(1), \"L\"), winning_moves(swing(1))]", "[[ring(0)], []]");
    expect(site, "twice(over)", "[true, true, {over|0}]");
    expect(site, "[same(misere(\"2\"), misere(\"3\")), same(misere(\"2\"), misere(nim([2])))]",
           "[false, true]");
    engine_free(site.engine);
}

TEST(mistakes_in_a_definition_are_problems_at_their_line)
{
    static const char *const cases[][2] = {
        {"local x = = 1", "unexpected symbol"},
        {"surely.ruleset { name = 'nim', options = type }", "'nim' is built in"},
        {"surely.define { name = 'all', call = type }", "'all' is built in"},
        {"surely.define { name = 'a b', call = type }", "`name` must be a letter"},
        {"surely.define { name = 1, call = type }", "`name` must be a string"},
        {"surely.define { name = 'f', call = 1 }", "`call` must be a function"},
        {"surely.figure { name = 'f' }", "a figure needs `draw`"},
        {"surely.ruleset { name = 'f', option = type }", "did you mean 'options'?"},
        {"surely.ruleset { name = 'f', colour = 1 }", "has no key 'colour'"},
        {"surely.ruleset { name = 'f', left = type }", "both `left` and `right`"},
        {"surely.rulset {}", "did you mean 'ruleset'?"},
        {"for _ = 1, 2 do surely.define { name = 'f', call = type } end", "already defined"},
        {"io.open('x')", "global 'io'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LuaSite site = lua_site(arena_printf(sandbox_arena(), "-- first\n%s", cases[i][0]), NULL);
        assert_int_equal(site.problems.list.count, 1);
        assert_contains(site.problems.list.items[0].message, cases[i][1]);
        assert_contains(site.problems.list.items[0].path, "rules/game.lua");
        assert_int_equal(site.problems.list.items[0].place.line, 2);
        engine_free(site.engine);
    }
    assert_contains(lua_body_result("surely.define { name = 'g', call = type }", NULL),
                    "as its file loads");
}

TEST(mistakes_in_a_hook_name_its_line)
{
    LuaSite site = lua_site(
        "surely.ruleset { name = 'returns',\n options = function() return {} end }\n"
        "surely.ruleset { name = 'two', options = function(_, add) add(1, 2) end }\n"
        "surely.ruleset { name = 'record', options = function(_, add) add{x = 1} end }\n"
        "surely.ruleset { name = 'keeps', options = function(n, add) (kept or add)(n - 1) kept = "
        "add end }\n"
        "surely.ruleset { name = 'fussy', options = type, check = function(n) return n > 0 end }\n"
        "surely.ruleset { name = 'grows', options = function(p, add) add(surely.copy{p}) end }",
        NULL);
    expect_error(site, "losing(returns(1))", "error 2",
                 "game.lua:2: `options` must return nothing");
    expect_error(site, "losing(two(1))", "error 2", "game.lua:3: expected one position");
    expect_error(site, "losing(record(1))", "error 2", "game.lua:4: a table must be a list");
    expect_error(site, "losing(keeps(5))", "error 2", "game.lua:5: this was given to another call");
    expect_error(site, "fussy(0)", "error 2", "game.lua:6: 0 is not a legal position");
    expect_error(site, "losing(grows(0))", "error 2", "100 nested lists");
    engine_free(site.engine);
}

static const char *draw(const char *body, const char *expression)
{
    LuaSite site =
        lua_site(arena_printf(sandbox_arena(),
                              "local function draw(c, x)\n%s\nend\n"
                              "surely.figure { name = 'art', draw = draw }\n"
                              "surely.ruleset { name = 'board', options = type, picture = draw }",
                              body),
                 NULL);
    LangReport report;
    Figure figure = {0};
    assert_int_equal(lang_evaluate(site.engine, text_of(expression), 0, &report), STATUS_OK);
    bool drawn = figure_draw(site.engine, report.value, &scripts_figure_host, &figure);
    const char *result = arena_string(sandbox_arena(), drawn ? buffer_string(&figure.svg)
                                                             : site.engine->budget.error.message);
    figure_free(&figure);
    engine_free(site.engine);
    return result;
}

TEST(figures_draw_through_the_canvas_and_text_stays_text)
{
    const char *body = "c:line(0, 0, 1/3, math.pi, {ink = 'left', width = 2, dash = 'dotted'}) "
                       "c:arrow(0, 0, 30, 0)\n"
                       "c:box(0, 0, 9, 9, {fill = 'tint', opacity = 50, rounding = 2, ink = "
                       "'none'}) c:circle(0, 0, 5)\n"
                       "c:polygon{{0, 0}, {5, 5}, {0, 9}} c:polyline{{0, 0}, {5, 5}}\n"
                       "c:text(0, 40, x, {size = 12, align = 'end', bold = true, italic = true})\n"
                       "c:text(0, 80, c:place(50, 50, surely.nim{1, 2}) > 0)";
    const char *svg = draw(body, "art(\"<script>\")");
    assert_contains(svg, "&lt;script&gt;</");
    assert_lacks(svg, "<script");
    assert_contains(svg, "A picture of art(");
    assert_contains(svg, ">true<");
    assert_contains(draw(body, "row([board(3/4), art(^)])"), ">3/4<");
    assert_contains(draw("c:circle(0, 0, x) c:describe('A ring')", "board(9)"), "A ring");
}

TEST(bad_drawing_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"c:circle(0, 0, -1)", "expected a number from 0"},
        {"c:circle(0, math.huge, 1)", "expected a number from"},
        {"c.circle(0, 0, 1)", "call the canvas's methods with a colon"},
        {"c:circle(0, 0, 1, {ink = 'proved'})", "unknown ink 'proved'"},
        {"c:circle(0, 0, 1, {fill = 'url(x)'})", "unknown ink"},
        {"c:circle(0, 0, 1, {colour = 'red'})", "a style has no key 'colour'"},
        {"c:circle(0, 0, 1, {dash = 1})", "expected solid, dashed or dotted"},
        {"c:polygon{1, 2}", "bad argument"},
        {"while true do c:describe(('x'):rep(100000)) end", "undecided: the picture passes"},
        {"c:place(0, 0, surely.art(x))", "undecided"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(draw(cases[i][0], "art(1)"),
                        arena_printf(sandbox_arena(), "game.lua:2: %s", cases[i][1]));
}

static const char *read_project_file(const char *path)
{
    Text text;
    assert_true(file_read(sandbox_arena(), path, 1 << 20, &text, &(Error){0}));
    return text.data;
}

TEST(the_chapter_quotes_the_rules_that_it_runs)
{
    const char *rules = arena_printf(sandbox_arena(), "%s%s", read_project_file("rules/chomp.lua"),
                                     read_project_file("rules/cutcake.lua"));
    size_t quoted = 0;
    const char *chapter = read_project_file("content/your-own-game.md");
    for (const char *at = chapter; (at = strstr(at, "```lua\n")); quoted++) {
        at += strlen("```lua\n");
        Text block = {at, (size_t)(strstr(at, "```") - at)};
        assert_contains(rules, arena_text(sandbox_arena(), block));
    }
    assert_true(quoted >= 3);
}

TEST(the_manuals_examples_run)
{
    const char *rules =
        sandbox_run("sed -n '/^```lua/,/^```$/p' \"$ROOT\"/docs/lua.md | grep -v '^```'").output;
    LuaSite site = lua_site(rules, NULL);
    assert_int_equal(site.problems.list.count, 0);
    /* The losing heaps of Subtract a Square: OEIS A030193. */
    expect(site, "[n for n in 0..20 if losing(squares(n))]", "[0, 2, 5, 7, 10, 12, 15, 17, 20]");
    expect(site, "harmonic(4)", "25/12");
    engine_free(site.engine);
    sandbox_write("content/index.md", "```figure\nclock(12)\n```\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/index.html"), "A ring of 12 beads");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(version_b_in_lua_agrees_with_the_built_in_on_every_position),
        sandbox_test(positions_print_as_source_that_reads_back),
        sandbox_test(a_partizan_ruleset_has_values),
        sandbox_test(a_split_and_a_normal_form_keep_the_values),
        sandbox_test(a_part_cancels_its_negative_without_being_valued),
        sandbox_test(a_rule_may_call_the_solver_while_the_solver_calls_it),
        sandbox_test(a_cycle_is_reported_with_the_cycle),
        sandbox_test(a_position_may_be_a_hundred_thousand_moves_deep),
        sandbox_test(runaways_name_the_limit_and_later_calls_still_work),
        sandbox_test(each_engine_starts_afresh_and_only_when_called),
        sandbox_test(a_rule_may_replace_every_built_in_that_is_not_reserved),
        sandbox_test(a_rule_may_replace_a_built_in_figure),
        sandbox_test(a_ruleset_that_says_it_is_loopy_is_solved_on_its_graph),
        sandbox_test(mistakes_in_a_definition_are_problems_at_their_line),
        sandbox_test(mistakes_in_a_hook_name_its_line),
        sandbox_test(figures_draw_through_the_canvas_and_text_stays_text),
        sandbox_test(bad_drawing_is_refused_at_its_line),
        sandbox_test(the_chapter_quotes_the_rules_that_it_runs),
        sandbox_test(the_manuals_examples_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
