/* Games as they are written: form("{*|*}"). */
#include "engine/lang/evaluator.h"

static bool same_but_for_spaces(Text written, Text printed)
{
    size_t at = 0;
    for (size_t i = 0; i < written.length; i++)
        if (!ascii_is_space(written.data[i]) &&
            (at == printed.length || written.data[i] != printed.data[at++]))
            return false;
    return at == printed.length;
}

static bool is_literal(const Syntax *node)
{
    bool is_signed = node->kind == SYNTAX_UNARY && node->parts[0]->kind == SYNTAX_CONSTANT;
    return node->kind == SYNTAX_CONSTANT || is_signed;
}

/* Such as *3, -^, 0.5 and -1/2. */
static bool is_plain_name(const Syntax *node)
{
    return is_literal(node) || (node->kind == SYNTAX_BINARY && node->binary == value_divide &&
                                is_literal(node->parts[0]) && is_literal(node->parts[1]));
}

/* Outside braces, only the name of a canonical form has one plain meaning. The tree of a sum such
 * as *+* is not that of its value. */
static Form form_of_name(Engine *engine, Text source, Statement statement)
{
    Evaluator evaluator;
    Value value = value_resolve(engine, evaluator_run(&evaluator, engine, &statement));
    Game game = value_to_game(engine, value);
    const Syntax *node = statement.root;
    Text written = text_in(source, node->span);
    if (!is_plain_name(node) &&
        !same_but_for_spaces(written, text_of(value_brief(engine, value, written.length))))
        engine_fail(engine, STATUS_BAD_INPUT,
                    "`%.*s` is neither in braces nor the name of a canonical form, such as 1/2+^*",
                    TEXT_ARGS(text_clip(written, 80)));
    return form_of_game(engine, game);
}

static Form form_of_syntax(Engine *engine, Text source, Statement statement)
{
    const Syntax *node =
        statement.root->kind == SYNTAX_GUARD ? statement.root->parts[0] : statement.root;
    if (node->kind != SYNTAX_GAME)
        return form_of_name(engine, source, statement);
    if (!engine_enter(engine))
        return 0;
    Form *options = ARENA_ARRAY(&engine->scratch, Form, node->count);
    for (size_t i = 0; i < node->count; i++) {
        statement.root = node->parts[i];
        options[i] = form_of_syntax(engine, source, statement);
    }
    engine_leave(engine);
    return form_from_options(
        engine, (FormList){options, node->left_count},
        (FormList){options + node->left_count, node->count - node->left_count});
}

static Value call_form(Engine *engine, const Call *call)
{
    Text source = value_to_text(engine, call->arguments[0]);
    Statement statement = syntax_of_expression(engine, source, LANG_HIDE_LETS);
    return engine_failed(engine) ? value_integer(0)
                                 : value_form(form_of_syntax(engine, source, statement));
}

const Function form_functions[] = {
    {"form", 1, 1, "form(text)",
     "The game in the string, with its options kept as written. Inside it, a name such as `*` or "
     "`1/2` stands for its canonical form. In sums and comparisons it stands for its value.",
     "form(\"{*|*}\") = 0 and formal_birthday(form(\"{*|*}\")) = 2", call_form},
    {0},
};
