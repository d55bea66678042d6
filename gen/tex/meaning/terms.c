/* Building trees, guessing, and failing. */
#include "gen/tex/meaning/reader.h"

/* A notation that uses its argument twice doubles the tree at each level. */
enum { LEAST_NODES = 1 << 16, NODES_PER_BYTE = 16, TRY_STEPS = 3000000 };

Reader reader_for(const TexFormula *formula, const TexContext *context)
{
    return (Reader){formula->arena, context, .arithmetic = context->arithmetic,
                    .most_nodes = LEAST_NODES + NODES_PER_BYTE * formula->source.length};
}

Term reader_fail(Reader *reader, TexObstacle obstacle, const char *reason)
{
    static const Expr zero = {EXPR_NUMBER, .height = 1, .size = 1, .text = {"0", 1}};
    if (!reader->obstacle) {
        reader->obstacle = obstacle;
        reader->reason = reason;
    }
    reader->at = reader->end;
    return (Term){&zero};
}

Term reader_refuse(Reader *reader, const char *reason)
{
    return reader_fail(reader, TEX_UNKNOWN_NOTATION, reason);
}

Term reader_doubt(Reader *reader, const char *reason)
{
    return reader_fail(reader, TEX_AMBIGUOUS, reason);
}

Term reader_fail_here(Reader *reader)
{
    if (reader->obstacle || reader->at == reader->end)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "an expression is incomplete");
    const Item *item = reader->at;
    if (item->kind == ITEM_DOUBT || item_is_break(item))
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "it is not clear where one expression ends and the next begins");
    if (item->code == U'…' || item->code == U'⋯' || item->code == '.')
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "it is not clear what its dots stand for");
    if (item->kind == ITEM_SCRIPTS || item->atom->kind == ATOM_SCRIPTS)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "a subscript or superscript has no known meaning here");
    if (item->atom->kind == ATOM_NUMBER)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a number follows another value with no operator between them");
    Buffer shown = {0};
    if (item->code)
        buffer_add_codepoint(&shown, item->code);
    else if (item->atom->kind <= ATOM_TEXT || item->atom->kind == ATOM_UNKNOWN)
        buffer_add_text(&shown, text_clip(text_trim(item->atom->text), 40));
    const char *reason = "some of its notation has no known meaning";
    if (shown.length)
        reason = arena_printf(reader->arena, "`%s%s` has no known meaning here",
                              item->atom->kind == ATOM_UNKNOWN ? "\\" : "", buffer_string(&shown));
    buffer_free(&shown);
    return reader_fail(reader, TEX_UNKNOWN_NOTATION, reason);
}

bool reader_enter(Reader *reader)
{
    if (++reader->depth > TEX_NESTING_LIMIT)
        reader_refuse(reader, "it is nested too deeply to check");
    return !reader->obstacle;
}

/* Guessing */

void reader_guess(Reader *reader, TexCertainty certainty, const char *words)
{
    Gleanings *found = &reader->found;
    found->certainty = certainty > found->certainty ? certainty : found->certainty;
    for (const Note *note = found->notes; note; note = note->earlier)
        if (strcmp(note->words, words) == 0)
            return;
    found->notes = arena_copy(reader->arena, &(Note){words, found->notes}, sizeof(Note));
}

bool reader_hears_of(const Reader *reader, const char *words)
{
    return reader->context->speaks_of && reader->context->speaks_of(reader->context->data, words);
}

static void add_notes(Reader *reader, const Note *notes)
{
    if (notes) {
        add_notes(reader, notes->earlier);
        reader_guess(reader, TEX_SURE, notes->words);
    }
}

void gleanings_add(Reader *reader, Gleanings *total, Gleanings more)
{
    Reader adder = {reader->arena, .found = *total};
    add_notes(&adder, more.notes);
    *total =
        (Gleanings){total->uses | more.uses,
                    more.certainty > total->certainty ? more.certainty : total->certainty,
                    adder.found.notes, more.places > total->places ? more.places : total->places};
}

const char *gleanings_words(Reader *reader, Gleanings found)
{
    const char *words = NULL;
    for (const Note *note = found.notes; note; note = note->earlier)
        words = words ? arena_printf(reader->arena, "%s; %s", note->words, words) : note->words;
    return words;
}

/* The same name has the same value in every tree. */
static const Expr *sampled(void *data, const Expr *node)
{
    if (node->kind == EXPR_FREE)
        return reader_integer(data, 12 + (int64_t)(text_hash(node->text) % 17));
    return node->has_free ? NULL : node;
}

bool reader_tries(Reader *reader, const Expr *tree, Value *value)
{
    Engine *engine = reader->context->engine;
    if (reader->obstacle || engine_failed(engine))
        return false;
    LangReport report;
    BudgetShare trial = budget_begin_trial(&engine->budget, TRY_STEPS);
    Status status = lang_evaluate_tree(engine, expr_rewrite(reader->arena, tree, sampled, reader),
                                       tex_language_flags(reader->context), &report);
    budget_end_trial(&engine->budget, trial);
    *value = report.value;
    return status == STATUS_OK;
}

bool reader_finds_true(Reader *reader, const Expr *claim)
{
    Value value;
    return reader_tries(reader, claim, &value) && value.kind == VALUE_TRUTH && value.truth;
}

/* Trees */

Span reader_span(const Reader *reader)
{
    return reader->last ? reader->last->range : (Span){0};
}

Expr *reader_leaf(Reader *reader, ExprKind kind, Text text)
{
    return expr_leaf(reader->arena, reader_span(reader), kind, text);
}

const Expr *reader_integer(Reader *reader, int64_t integer)
{
    return expr_integer(reader->arena, reader_span(reader), integer);
}

const Expr *reader_unary(Reader *reader, ExprKind kind, const Expr *a)
{
    return expr_unary(reader->arena, a->span, kind, a);
}

const Expr *reader_binary(Reader *reader, ExprKind kind, const Expr *a, const Expr *b)
{
    return expr_binary(reader->arena, span_stretched(a->span, b->span), kind, a, b);
}

const Expr *reader_relation(Reader *reader, const Expr *a, ExprRelation relation, const Expr *b)
{
    return expr_relation(reader->arena, span_stretched(a->span, b->span), a, relation, b);
}

const Expr *reader_list(Reader *reader, Terms items)
{
    const Expr **trees = ARENA_ARRAY(reader->arena, const Expr *, items.count);
    for (size_t i = 0; i < items.count; i++)
        trees[i] = items.items[i].tree;
    return expr_new(reader->arena, reader_span(reader), EXPR_LIST, trees, items.count);
}

Term term_of(Reader *reader, const Expr *tree, Sort sort)
{
    if (tree->size > reader->most_nodes || (tree->has_free && expr_is_too_large(tree)))
        return reader_refuse(reader, "it is too long to check");
    return (Term){tree, (uint8_t)sort};
}

Term term_integer(Reader *reader, int64_t integer)
{
    return term_with(term_of(reader, reader_integer(reader, integer), SORT_NUMBER),
                     TRAIT_INTEGER | (integer >= 0 ? TRAIT_NONNEGATIVE : 0));
}

bool tree_small_integer(const Expr *tree, int64_t *integer)
{
    const Expr *size = tree->kind == EXPR_NEGATE ? tree->parts[0] : tree;
    if (size->kind != EXPR_NUMBER || size->text.length > 9 ||
        memchr(size->text.data, '.', size->text.length))
        return false;
    *integer = 0;
    for (size_t i = 0; i < size->text.length; i++)
        *integer = *integer * 10 + (size->text.data[i] - '0');
    *integer = size == tree ? *integer : -*integer;
    return true;
}

long term_small_integer(Term term)
{
    int64_t value;
    return term_has(term, TRAIT_NUMERAL) && tree_small_integer(term.tree, &value) ? (long)value
                                                                                  : -1;
}

bool term_is(Term term, int64_t integer)
{
    int64_t value;
    return tree_small_integer(term.tree, &value) && value == integer;
}

bool term_is_sign(Term term)
{
    return term_has(term, TRAIT_SIGN) || term_is(term, 1) || term_is(term, -1);
}
