/* Comments such as `% surely: unchecked`, by which a paper's author steers the check. */
#include "gen/latex/reader.h"

/* What follows `surely:`; its data is NULL if the comment has none. It may follow a later %. */
static Text instructions_in(Text comment)
{
    const size_t width = strlen("surely");
    for (size_t at = 0; at + width < comment.length; at++) {
        if (at && comment.data[at - 1] != '%')
            continue;
        Text rest = text_trim(text_slice(comment, at, comment.length));
        if (rest.length <= width || !text_is_any_case((Text){rest.data, width}, "surely"))
            continue;
        rest = text_trim(text_slice(rest, width, rest.length));
        if (text_starts_with(rest, ":"))
            return text_trim(text_slice(rest, 1, rest.length));
    }
    return (Text){0};
}

bool is_directive(Text comment)
{
    return instructions_in(comment).data;
}

static const char *take_word(Arena *arena, const char **at)
{
    *at += strspn(*at, " \t,;=:.");
    Text word = {*at, strcspn(*at, " \t,;=:.")};
    *at += word.length;
    return arena_text(arena, word);
}

static void set_pair(Arena *arena, Pairs *pairs, Pair pair)
{
    for (size_t i = 0; i < pairs->count; i++) {
        if (strcmp(pairs->items[i].key, pair.key) == 0) {
            pairs->items[i] = pair;
            return;
        }
    }
    VECTOR_PUSH_IN(arena, pairs, pair);
}

static void read_setting(Latex *latex, Directive *directive, const char *key, const char **at)
{
    const char *value = take_word(latex->arena, at);
    value = !*value && strcmp(key, "lenient") == 0 ? "true" : value;
    Error error = {0};
    if (settings_set(&(Settings){0}, key, value, &error))
        set_pair(latex->arena, &directive->settings, (Pair){key, value});
    else
        latex_problem(latex, directive->span, error.status, "%s", error.message)->is_firm = true;
}

/* instruction := mark | "off" | "on" | setting value | "for" range */
static bool read_instruction(Latex *latex, Directive *directive, const char **at)
{
    const char *word = take_word(latex->arena, at);
    Text name = text_of(word);
    if (text_is_listed(name, "check false unchecked")) {
        directive->mark = word;
    } else if (text_is(name, "off") || text_is(name, "on")) {
        latex->is_off = text_is(name, "off");
    } else if (is_setting_key(word)) {
        read_setting(latex, directive, word, at);
    } else if (text_is(name, "for") && **at) {
        Text range = text_trim(text_of(*at + strspn(*at, " =")));
        bool is_quoted = range.length > 1 && range.data[0] == '"' && text_ends_with(range, "\"");
        directive->range =
            arena_text(latex->arena, text_slice(range, is_quoted, range.length - is_quoted));
        *at += strlen(*at);
    } else {
        Problem *problem = latex_problem(latex, directive->span, STATUS_BAD_INPUT,
                                         "unknown instruction '%s'", word);
        problem->hint = "After `% surely:` write check, false, unchecked, for n in 0..9, a setting "
                        "such as arithmetic nimber, off, on, or a let or assert.";
        problem->is_firm = true;
        return false;
    }
    return true;
}

static void merge(Arena *arena, Directive *directive, const Directive *more)
{
    if (more->mark || more->range)
        directive->span = more->span;
    directive->mark = more->mark ? more->mark : directive->mark;
    directive->range = more->range ? more->range : directive->range;
    for (size_t i = 0; i < more->settings.count; i++)
        set_pair(arena, &directive->settings, more->settings.items[i]);
}

static void apply(Latex *latex, Node *formula, const Directive *directive)
{
    if (directive->mark && formula->attributes)
        formula->attributes->classes.count = 0;
    if (directive->mark)
        node_add_class(latex->arena, formula, directive->mark);
    if (directive->range)
        node_set_attribute(latex->arena, formula, "for", directive->range);
    if (directive->mark || directive->range)
        formula->attributes->span = directive->span;
    for (size_t i = 0; i < directive->settings.count; i++)
        node_set_attribute(latex->arena, formula, directive->settings.items[i].key,
                           directive->settings.items[i].value);
}

/* How many line ends lie between two places, counting no further than two. */
static unsigned lines_between(const Latex *latex, uint32_t from, uint32_t to)
{
    if (to < from || latex_file_at(latex, from) != latex_file_at(latex, to))
        return 2;
    unsigned count = 0;
    for (; from < to && count < 2; from++)
        count += latex->joint.text.data[from] == '\n';
    return count;
}

static bool follows_formulas(const Latex *latex, uint32_t offset)
{
    const NodeList *formulas = &latex->line_formulas;
    uint32_t end = formulas->count ? span_end(formulas->items[formulas->count - 1]->span) : 0;
    return formulas->count &&
           (end > offset ? end - offset < UINT8_MAX && !lines_between(latex, offset, end)
                         : !lines_between(latex, end, offset));
}

void latex_direct_formula(Latex *latex, Node *formula, const Directive *inner)
{
    if (!follows_formulas(latex, span_end(formula->span)))
        latex->line_formulas.count = 0;
    VECTOR_PUSH_IN(&latex->scratch, &latex->line_formulas, formula);
    apply(latex, formula, &latex->standing);
    if (!latex->is_off) {
        apply(latex, formula, &latex->next_directive);
        apply(latex, formula, inner);
    } else if (latex->local.is_picture) {
        node_add_class(latex->arena, formula, "unchecked");
    }
    latex->next_directive = (Directive){0};
}

/* Statements on consecutive lines make one block. */
static void add_statement(Latex *latex, Text statement, Span span)
{
    Node *last = latex_flow(latex)->children.last;
    if (last && last->kind == NODE_CHECK_BLOCK && last->span.length < UINT16_MAX &&
        lines_between(latex, span_end(last->span), span.offset) == 1) {
        last->text = arena_printf(latex->arena, "%s\n%.*s", last->text, TEXT_ARGS(statement));
        last->span = span_through(last->span, span);
        return;
    }
    Node *block = node_new(latex->arena, NODE_CHECK_BLOCK, span);
    block->text = arena_text(latex->arena, statement);
    block->flags = NODE_REWRITTEN | NODE_SAME_LINES;
    latex_add_block(latex, block);
}

/* A setting before any text holds for every page, and so for tables and values too. */
static void keep_settings(Latex *latex, const Directive *directive)
{
    for (size_t i = 0; i < directive->settings.count; i++) {
        Pair pair = directive->settings.items[i];
        if (latex->has_text)
            set_pair(latex->arena, &latex->standing.settings, pair);
        else
            settings_set(&latex->settings, pair.key, pair.value, &(Error){0});
    }
}

/* A comment beside formulas speaks of them. One by itself speaks of what follows. */
void latex_read_directive(Latex *latex, const Token *comment, Directive *open)
{
    Text text = instructions_in(token_name(comment));
    Directive directive = {.span = comment->range};
    if (comment->range.length == comment->code + 1)
        directive.span = (Span){comment->range.offset + 1 + (uint32_t)(text.data - comment->name),
                                (uint32_t)text.length};
    char *at = arena_text(latex->arena, text);
    if (text_is_listed((Text){at, strcspn(at, " \t(")}, "let assert refute")) {
        size_t skipped = text_starts_with(text, "assert") ? strlen("assert") : 0;
        add_statement(latex, text_trim(text_slice(text, skipped, text.length)), directive.span);
        return;
    }
    at[strcspn(at, "%")] = '\0';
    bool was_off = latex->is_off;
    for (const char *next = at;
         read_instruction(latex, &directive, &next) && next[strspn(next, " \t,;.")];)
        continue;
    bool is_beside = follows_formulas(latex, comment->range.offset);
    if (is_beside && latex->is_off && !was_off)
        directive.mark = "unchecked";
    for (size_t i = 0; is_beside && !was_off && i < latex->line_formulas.count; i++)
        apply(latex, latex->line_formulas.items[i], &directive);
    if (open)
        merge(latex->arena, open, &directive);
    else if (!is_beside && (directive.mark || directive.range))
        merge(latex->arena, &latex->next_directive, &directive);
    else if (!is_beside)
        keep_settings(latex, &directive);
}
