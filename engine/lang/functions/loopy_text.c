/* loopy("a:{0|{a|pass}}"): a game written as a graph.
 *
 * The labels are blanked out, and the rest is the language's own notation for games. In it `pass`
 * and the labels are moves, and any other option is an expression. */
#include "engine/lang/evaluator.h"
#include "engine/lang/functions/games.h"
#include "engine/lang/lexer.h"

typedef struct LoopyReader {
    Engine *engine;
    LoopyGraph graph;
    Table labels;     /* each to whether its position has been read */
    WordMap labelled; /* from the offset of an opening brace to the index of its label */
} LoopyReader;

static bool is_name_character(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

static void take_label(LoopyReader *reader, char *text, size_t colon)
{
    size_t end = colon, brace = colon + 1;
    while (end && ascii_is_space(text[end - 1]))
        end--;
    size_t start = end;
    while (start && is_name_character(text[start - 1]))
        start--;
    while (ascii_is_space(text[brace]))
        brace++;
    Text name = {text + start, end - start};
    bool is_new = true;
    if (!lexer_is_name(name) || text[brace] != '{')
        engine_fail(reader->engine, STATUS_BAD_INPUT,
                    "a label is a name and a colon before a brace, as in a:{0|{a|0}}");
    else if (text_is(name, "pass") || lexer_is_downs(name) || lexer_keyword(name) != TOKEN_NAME)
        engine_fail(reader->engine, STATUS_BAD_INPUT, "`%.*s` cannot be a label", TEXT_ARGS(name));
    else if (engine_table_add(reader->engine, &reader->labels, name, &is_new) && !is_new)
        engine_fail(reader->engine, STATUS_BAD_INPUT, "two positions have the label `%.*s`",
                    TEXT_ARGS(name));
    engine_word_map_put(reader->engine, &reader->labelled, brace, reader->labels.entries.count - 1);
    memset(text + start, ' ', colon + 1 - start);
}

static Text without_labels(LoopyReader *reader, Text source)
{
    char *text = arena_text(&reader->engine->scratch, source);
    for (size_t at = 0; at < source.length && engine_spend(reader->engine, 1); at++)
        if (text[at] == ':')
            take_label(reader, text, at);
    return (Text){text, source.length};
}

static uint32_t unnamed_vertex(LoopyReader *reader)
{
    size_t key[] = {0, reader->graph.vertices.count};
    return loopy_graph_vertex(&reader->graph, (Text){(const char *)key, sizeof key});
}

static uint32_t read_leaf(LoopyReader *reader, const Expr *expr)
{
    Engine *engine = reader->engine;
    Statement statement = syntax_of_tree(engine, expr, LANG_HIDE_LETS);
    Evaluator evaluator;
    uint32_t vertex = unnamed_vertex(reader);
    if (!engine_failed(engine))
        loopy_graph_set_leaf(&reader->graph, vertex,
                             value_to_loopy(engine, evaluator_run(&evaluator, engine, &statement)));
    return vertex;
}

/* In {a|b||c} the inner game starts where the outer one does, and the label is the outer one's. */
static uint32_t read_position(LoopyReader *reader, const Expr *expr, const Expr *parent)
{
    if (expr->kind == EXPR_NAME && table_find(&reader->labels, expr->text))
        return loopy_graph_vertex(&reader->graph, expr->text);
    if (expr->kind != EXPR_GAME)
        return read_leaf(reader, expr);
    uint64_t label;
    bool is_labelled = (!parent || parent->span.offset != expr->span.offset) &&
                       word_map_get(&reader->labelled, expr->span.offset, &label);
    uint32_t vertex =
        is_labelled ? loopy_graph_vertex(&reader->graph, reader->labels.entries.items[label].key)
                    : unnamed_vertex(reader);
    if (!engine_enter(reader->engine))
        return 0;
    if (is_labelled)
        reader->labels.entries.items[label].number = true;
    for (size_t i = 0; i < expr->count && !engine_failed(reader->engine); i++) {
        const Expr *option = expr->parts[i];
        bool is_pass = option->kind == EXPR_NAME && text_is(option->text, "pass");
        loopy_graph_add_move(&reader->graph, vertex,
                             i < expr->left_count ? PLAYER_LEFT : PLAYER_RIGHT,
                             is_pass ? vertex : read_position(reader, option, expr));
    }
    engine_leave(reader->engine);
    return vertex;
}

Loopy loopy_of_text(Engine *engine, Text source)
{
    LoopyReader reader = {engine, {engine}};
    Error error = {0};
    const Expr *root = expr_parse(&engine->scratch, without_labels(&reader, source), &error);
    if (root)
        read_position(&reader, root, NULL);
    else
        engine_fail(engine, error.status, "%s", error.message);
    for (size_t i = 0; i < reader.labels.entries.count; i++)
        if (!reader.labels.entries.items[i].number)
            engine_fail(engine, STATUS_BAD_INPUT,
                        "the position labelled `%s` must be a whole option, not part of a sum or "
                        "a call",
                        reader.labels.entries.items[i].key.data);
    engine_table_free(engine, &reader.labels);
    engine_word_map_free(engine, &reader.labelled);
    return loopy_graph_finish(&reader.graph);
}
