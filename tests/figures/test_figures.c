/* The built-in figures: what they say, that their labels keep apart, and what they refuse. */
#include "engine/lang/function.h"
#include "figures/figure.h"
#include "tests/engine/game/twins.h"
#include "tests/engine/lang/expect.h"

static Value evaluated(Engine *engine, const char *source)
{
    LangReport report;
    if (lang_evaluate(engine, text_of(source), 0, &report) != STATUS_OK)
        fail_msg("%s: %s", source, report.error.message);
    return report.value;
}

/* Every tag that opens is closed, and none ties the figure to a page. */
static void assert_stands_alone(const char *svg)
{
    int depth = 0;
    for (const char *tag = strchr(svg, '<'); tag; tag = strchr(tag + 1, '<')) {
        depth += tag[1] == '/' ? -1 : strchr(tag, '>')[-1] != '/';
        assert_true(depth > 0 || strcmp(tag, "</svg>") == 0);
    }
    assert_int_equal(depth, 0);
    assert_contains(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=");
    assert_lacks(svg, "<style");
    assert_lacks(svg, " id=");
    assert_lacks(svg, "<title></title>");
}

/* Draws a sound figure, and gives its SVG in engine->scratch. */
static const char *drawn(Engine *engine, Value value)
{
    Canvas canvas = {0};
    Buffer svg = {0};
    if (!figure_paint(engine, value, NULL, &canvas))
        fail_msg("%s", engine->budget.error.message);
    if (canvas_labels_overlap(&canvas))
        fail_msg("labels overlap in %s", value_brief(engine, value, 500));
    canvas_write(&canvas, &svg);
    canvas_free(&canvas);
    assert_stands_alone(buffer_string(&svg));
    return buffer_finish(&svg, &engine->scratch);
}

static void expect_figure(const char *source, const char *words)
{
    Engine *engine = engine_new(NULL);
    const char *svg = drawn(engine, evaluated(engine, source));
    assert_contains(svg, words);
    engine_free(engine);
}

static void expect_refusal(const char *source, Status status, const char *words)
{
    Engine *engine = engine_new(NULL);
    Figure figure = {0};
    assert_false(figure_draw(engine, evaluated(engine, source), NULL, &figure));
    assert_contains(engine->budget.error.message, words);
    assert_int_equal(engine->budget.error.status, status);
    assert_int_equal(figure.svg.length, 0);
    figure_free(&figure);
    engine_free(engine);
}

TEST(every_figure_function_draws_its_own_example)
{
    for (const Function *row = figure_functions; row->name; row++)
        expect_figure(row->example, "</title>");
}

TEST(a_stalk_is_small_shows_its_value_and_needs_no_colour)
{
    Engine *engine = engine_new(NULL);
    const char *svg = drawn(engine, evaluated(engine, "hackenbush(\"RRBRBRRB\")"));
    assert_true(strlen(svg) < 1500);
    /* -2 + 1/2 - 1/4 + 1/8 - 1/16 - 1/32 + 1/64 */
    assert_contains(svg, ">−109/64</text>");
    assert_contains(svg, "red, red, blue, red, blue, red, red, blue.");
    assert_contains(svg, "stroke-dasharray");
    assert_contains(svg, ">Right cuts</text>");
    assert_lacks(svg, "either cuts");
    engine_free(engine);
}

TEST(boards_are_described_in_words)
{
    expect_figure("nim([3, 1, 10^30])", "Piles of 1, 3 and ≥ 18446744073709551615.");
    expect_figure("nim([])", "No piles.");
    expect_figure("hackenbush(\"\")", "Bare ground.");
    expect_figure("domineering(\"..#|...\")", "Row 1: empty × 2, blocked. Row 2: empty × 3.");
    expect_figure("toadsandfrogs(\"T.F\")", "toad, empty, frog.");
    expect_figure("[clobber(\"xo\"), amazons(\"o.x\")]", "Right’s amazon, empty, Left’s amazon.");
    expect_figure("col([[1, 2], [2, 3]], \"B.R\")", "edges 1–2, 2–3. Vertex 1 is blue.");
    expect_figure("hackenbush([[0, 1, \"B\"], [0, 1, \"G\"], [1, 1, \"R\"], [0, 0, \"B\"]])",
                  "red from 1 to 1");
}

TEST(trees_show_every_position)
{
    expect_figure("gametree(*3)", "with 27 positions");
    expect_figure("gametree(form(\"{*|*}\"))", ">{∗ | ∗} = 0</text>");
    expect_figure("gametree(nim([1, 2]))", "worth ∗3, with 10 positions");
    expect_figure("gametree(domineering(\"..|..\"))", "Left can move to 1 or 1.");
    expect_figure("gametree(snort([[1, 2], [2, 3]]))", "worth ±2");
    expect_figure("{10^30|0}", "The tree stops at numbers");
}

TEST(winning_moves_are_marked)
{
    expect_figure("movechart(nim([1, 2, 4]))",
                  "1 wins. A winning move leaves: Piles of 1, 2 and 3.");
    expect_figure("movechart(nim([2, 2]))", "no way to win");
    expect_figure("movechart(hackenbush(\"B\"))", "Right has no move");
}

TEST(a_thermograph_names_its_corners)
{
    expect_figure("thermograph({4|-1})", "is at 4 at temperature 0, then 3/2 at temperature 5/2.");
    expect_figure("thermograph(1/2)", ">temperature −1/2</text>");
    expect_figure("thermograph({10^30|{1/2^40|0}})", "mean");
}

TEST(several_thermographs_share_their_axes)
{
    expect_figure("thermograph([{4|0}, {3|{2|-1}}, 1/2, {60|59}])",
                  "The thermograph of {60 | 59}, which has mean 119/2 and temperature 1/2.");
    expect_figure("thermograph([^, *, 3])", "The thermograph of 3");
    expect_refusal("thermograph([])", STATUS_BAD_INPUT, "a list of games");
    expect_refusal("thermograph(1..9)", STATUS_LIMIT, "8 games");
}

TEST(a_graph_shows_each_position_once_with_its_cycles)
{
    expect_figure("over", "From over, Left can move to 0. From over, Right can move to over.");
    expect_figure("gamegraph(dud)", "The offside. The graph of off.");
    expect_figure("gamegraph(backslidingtoadsandfrogs(\"T..F\"))",
                  "(&quot;.T.F&quot;), Left can move to");
    expect_figure("gamegraph(1/2)", "The graph of 1/2.");
    expect_refusal("gamegraph(nim([30]))", STATUS_LIMIT, "24 positions");
}

TEST(what_cannot_be_drawn_is_named_with_the_reason)
{
    const char *tree = "birthdaytree(4, [omega, 1/omega, 1/3, 1 + 1/omega, 5/16, *, 3/4])";
    expect_figure(tree, ">ω is not drawn: it is beyond every integer");
    expect_figure(tree, ">1/ω is not drawn: it is nearer to 0");
    expect_figure(tree, ">1/3 is not drawn: its denominator is not a power of 2");
    expect_figure(tree, ">5/16 is not drawn: it is born later, on day 5.");
    expect_figure(tree, ">∗ is not a number");
    expect_figure(tree, "Day 3: −3, −3/2, −3/4, −1/4, 1/4, 3/4 (marked), 3/2, 3.");
    const char *line = "numberline([1, 0, 1/3, 0, -omega, 1/2 + 1/omega, ^, {1|0}, 1/2^50])";
    expect_figure(line, "marked at 0, 1/1125899906842624, 1/3, 1. {1 | 0} spans 0 to 1.");
    expect_figure(line, ">−ω is not drawn");
    expect_figure(line, "too close to 1/2 to show at any scale");
    expect_figure(line, ">↑ is not drawn");
    expect_figure(line, ">1/3 is hollow");
    expect_figure(line, "too close to tell apart");
    expect_figure("numberline([])", "A number line.");
}

TEST(a_point_stands_at_its_share_of_the_line)
{
    expect_figure("numberline([10^30, 10^30 + 1, 10^30 + 4])", "<circle cx=\"142\"");
    expect_figure("numberline([10^30, 10^30 + 1, 10^30 + 4])", "<circle cx=\"568\"");
}

TEST(a_ledger_adds_up)
{
    expect_figure("ledger([hackenbush(\"BR\"), hackenbush(\"BR\"), -1])",
                  "The total is 0. Whoever starts loses.");
    expect_figure("ledger([[\"<top>\", {1|0}], 1/4])", "&lt;top&gt;</text>");
    expect_figure("ledger([{1|0}, 1/4])", "The total is {5/4 | 1/4}. Left wins, whoever starts.");
}

TEST(charts_take_numbers_nimbers_and_words)
{
    expect_figure("heatmap([[*2, *], [0]], 0)", "shaded from 0 to 2. By rows: ∗2, ∗; 0.");
    expect_figure("heatmap([[\"P\", \"N\"], [\"N\", \"<\"]])", "By rows: P, N; N, &lt;.");
    expect_figure("heatmap([[a * b for a in 1..60] for b in 1..40], -5)", ">2400</text>");
    expect_figure("barchart([3, -1, 0, 1/2], 7)", "numbered from 7: 3, −1, 0, 1/2.");
    expect_figure("barchart([n * n for n in 1..700])", "and more.");
    expect_figure("plot(x -> x^2, -1, 2, [[sqrt(2), 2]])", "from −1 to 2. There are dots at");
    /* The line from (0, 0) to (1, 1) crosses the whole plot, which is 480 by 260. */
    expect_figure("plot(x -> x^2 + sqrt(5) - x^10, 0, 1)", "x ↦ x² + √5 − x^10");
    expect_figure("plot(x -> x, 0, 1, [[1/2, 1/2]])", "cx=\"240\" cy=\"-130\"");
    expect_figure("plot([x -> 1/x, x -> ln(x), x -> 3], -1, 1)", "and of x ↦ 3");
    expect_figure("barchart([10^30, 1/3])", "1/3");
    expect_figure("row([nim([1]), thermograph(*)], [\"one\", *])", "It is labelled one.");
}

TEST(what_is_too_large_is_a_limit)
{
    static const char *const sources[] = {
        "birthdaytree(10^18)",
        "gametree(nim([50, 50]))",
        "gametree(*1000)",
        "domineering(120, 120)",
        "nim(repeat(1, 1000))",
        "movechart(nim([1000]))",
        "heatmap([1..1000])",
        "barchart(1..10000)",
        "plot(repeat(x -> x, 4), 0, 1)",
        "numberline(1..1000)",
        "ledger(1..1000)",
        "col([[i, i + 1] for i in 1..200])",
        "row(repeat(row(repeat(nim(repeat(20, 200)), 100)), 100))",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        expect_refusal(sources[i], STATUS_LIMIT, "too large to draw");
}

TEST(what_has_no_picture_is_bad_input)
{
    expect_refusal("\"text\"", STATUS_BAD_INPUT, "expected a position");
    expect_refusal("gametree(1/3)", STATUS_BAD_INPUT, "short game");
    expect_refusal("thermograph(omega)", STATUS_BAD_INPUT, "short game");
    expect_refusal("movechart(*)", STATUS_BAD_INPUT, "position");
    expect_refusal("play(3)", STATUS_BAD_INPUT, "position");
    expect_refusal("row([play(nim([1]))])", STATUS_BAD_INPUT, "whole figure");
    expect_refusal("row([])", STATUS_BAD_INPUT, "at least one");
    expect_refusal("row([1, 2], [3])", STATUS_BAD_INPUT, "2 items cannot take 1 label");
    expect_refusal("heatmap([[]])", STATUS_BAD_INPUT, "at least one");
    expect_refusal("heatmap([1])", STATUS_BAD_INPUT, "list");
    expect_refusal("barchart([^])", STATUS_BAD_INPUT, "a fraction or a nimber");
    expect_refusal("plot(x -> x, 1, 1)", STATUS_BAD_INPUT, "smaller number");
    expect_refusal("plot(x -> sqrt(x), -2, -1)", STATUS_BAD_INPUT, "no real value");
    expect_refusal("plot(x -> x, 0, 1, [[2, 2]])", STATUS_BAD_INPUT, "between");
    expect_refusal("plot(1, 0, i)", STATUS_BAD_INPUT, "real number");
    expect_refusal("barchart([])", STATUS_BAD_INPUT, "at least one");
    expect_refusal("ledger([\"a\"])", STATUS_BAD_INPUT, "a name");
    expect_refusal("numberline([true])", STATUS_BAD_INPUT, "a number");
    expect_refusal("birthdaytree(2, [\"a\"])", STATUS_BAD_INPUT, "cannot compare");
    expect_refusal("birthdaytree(-1)", STATUS_BAD_INPUT, "expected");
}

static bool draw_dot(void *context, Engine *engine, Value figure, Canvas *canvas)
{
    ++*(int *)context;
    canvas_circle(canvas, (Point){0}, 77, (Pen){INK_TEXT});
    buffer_add(&canvas->alternative, figure.figure->name);
    return !engine_failed(engine);
}

TWIN_TEST(the_host_draws_figures_that_are_not_built_in)
{
    int calls = 0;
    Value dot = value_figure(engine, "dot", (Values){0});
    Value pair = value_list(engine, (Value[]){dot, dot}, 2);
    Figure figure = {0};
    assert_true(figure_draw(engine, pair, &(FigureHost){draw_dot, &calls}, &figure));
    assert_int_equal(calls, 2);
    assert_contains(buffer_string(&figure.svg), "r=\"77\"");
    assert_contains(buffer_string(&figure.alternative), "(2) dot");
    assert_false(figure_draw(engine, dot, NULL, &figure));
    assert_int_equal(engine_recover(engine).status, STATUS_BAD_INPUT);
    figure_free(&figure);
}

TWIN_TEST(only_a_figure_that_asks_for_it_is_playable)
{
    Figure still = {0}, playable = {0};
    assert_true(figure_draw(engine, evaluated(engine, "nim([2, 2])"), NULL, &still));
    assert_true(figure_draw(engine, evaluated(engine, "play(nim([2, 2]))"), NULL, &playable));
    assert_string_equal(buffer_string(&still.svg), buffer_string(&playable.svg));
    assert_true(!still.play.length && playable.play.length);
    figure_free(&still);
    figure_free(&playable);
}

TEST(a_figure_cut_short_by_the_step_limit_fails_cleanly)
{
    static const char *const boards[] = {"hackenbush([[0, 1, \"B\"], [1, 2, \"G\"]])",
                                         "gametree(col(\"..|..\"))",
                                         "thermograph({10^30|{1/2^40|-10^9}})"};
    const Function *row = figure_functions;
    for (size_t board = 0; board < COUNT_OF(boards);) {
        const char *source = row->name ? row++->example : boards[board++];
        bool is_drawn = false;
        for (int64_t steps = 0; !is_drawn; steps += 1 + steps / 8) {
            Engine *engine = engine_new(NULL);
            Value value = evaluated(engine, source);
            Figure figure = {0};
            engine->budget.steps_left = steps;
            is_drawn = figure_draw(engine, value, NULL, &figure);
            assert_int_equal(engine->budget.error.status, is_drawn ? STATUS_OK : STATUS_LIMIT);
            figure_free(&figure);
            engine_free(engine);
        }
    }
}

static void draw_call(Engine *engine, const char *name, Value argument)
{
    drawn(engine,
          value_figure(engine, function_builtin(text_of(name))->name, (Values){&argument, 1}));
}

static Value random_fractions(Twins *twins, size_t count)
{
    Value *items, list = value_new_list(twins->engine, count, &items);
    for (size_t i = 0; i < count; i++) {
        int64_t reach = (int64_t)1 << random_below(&twins->seed, 24);
        Value above = value_integer((int64_t)random_below(&twins->seed, 2 * reach) - reach);
        Value below = value_integer(1 + (int64_t)random_below(&twins->seed, 64));
        items[i] = value_divide(twins->engine, above, below);
    }
    return list;
}

static const char *random_graph(Twins *twins, bool is_grounded)
{
    Buffer source = {0};
    uint64_t count = 2 + random_below(&twins->seed, 12);
    buffer_add(&source, is_grounded ? "hackenbush([[0, 1, \"G\"]" : "snort([[1, 2]");
    for (uint64_t edge = 0, to = 2; edge < 2 * count; edge++, to += to < count) {
        int from = (int)(is_grounded ? random_below(&twins->seed, to)
                                     : 1 + random_below(&twins->seed, to - 1));
        buffer_printf(&source, ", [%d, %d%s]", from, (int)to, is_grounded ? ", \"B\"" : "");
        edge += random_below(&twins->seed, 4);
    }
    buffer_add(&source, "])");
    return buffer_finish(&source, &twins->engine->scratch);
}

TWIN_TEST(labels_never_overlap)
{
    for (int round = 0; round < 150; round++) {
        Game g = random_game(twins, 2 + round % 4);
        Game sum =
            game_add(engine, g, game_plus_minus(engine, game_of_units(engine, round * round)));
        draw_call(engine, "gametree", value_game(engine, random_game(twins, 4)));
        draw_call(engine, "gametree", value_form(form_of_tree(twins, random_tree(twins, 3))));
        draw_call(engine, "thermograph", value_game(engine, g));
        draw_call(engine, "thermograph", value_game(engine, sum));
        Value fractions = random_fractions(twins, 1 + round % 40);
        draw_call(engine, "numberline", fractions);
        draw_call(engine, "barchart", fractions);
        Value arguments[] = {value_integer(round % 6), fractions};
        drawn(engine, value_figure(engine, function_builtin(text_of("birthdaytree"))->name,
                                   (Values){arguments, 2}));
        drawn(engine, evaluated(engine, random_graph(twins, round % 2)));
    }
}

static int all_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_function_draws_its_own_example),
        cmocka_unit_test(a_stalk_is_small_shows_its_value_and_needs_no_colour),
        cmocka_unit_test(boards_are_described_in_words),
        cmocka_unit_test(trees_show_every_position),
        cmocka_unit_test(winning_moves_are_marked),
        cmocka_unit_test(a_thermograph_names_its_corners),
        cmocka_unit_test(several_thermographs_share_their_axes),
        cmocka_unit_test(a_graph_shows_each_position_once_with_its_cycles),
        cmocka_unit_test(what_cannot_be_drawn_is_named_with_the_reason),
        cmocka_unit_test(a_point_stands_at_its_share_of_the_line),
        cmocka_unit_test(a_ledger_adds_up),
        cmocka_unit_test(charts_take_numbers_nimbers_and_words),
        cmocka_unit_test(what_is_too_large_is_a_limit),
        cmocka_unit_test(what_has_no_picture_is_bad_input),
        cmocka_unit_test(the_host_draws_figures_that_are_not_built_in),
        cmocka_unit_test(only_a_figure_that_asks_for_it_is_playable),
        cmocka_unit_test(a_figure_cut_short_by_the_step_limit_fails_cleanly),
        cmocka_unit_test(labels_never_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(all_tests);
}
