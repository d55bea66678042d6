#include "gen/check/glossary.h"

/* In paragraphs. A small number is soon given to some other n. */
enum { LIKELY_REACH = 4, NUMBER_REACH = 2, LONG_REACH = 12, EQUATION_REACH = 1 };
enum {
    LONGEST_WORDS = 120,
    LARGEST_EQUATION = 200,
    LARGEST_RESTRICTED = 2000,
    MOST_UNKNOWNS = 4,
    NEAR_PASSAGES = 8
};

typedef struct GlossaryEntry {
    TexDefinition definition;
    Cue cue;
    size_t passage, depth;
    uint32_t paragraph, section;
    const Node *block;
} GlossaryEntry;

static const char *brief(Arena *arena, Text tex)
{
    Text kept = text_clip(text_trim(tex), LONGEST_WORDS);
    char *words = arena_printf(arena, "%.*s%s", TEXT_ARGS(kept),
                               kept.length < text_trim(tex).length ? "…" : "");
    char *end = words;
    for (const char *at = words; *at; at++)
        if (!ascii_is_space(*at) || (end > words && end[-1] != ' '))
            *end++ = (char)(ascii_is_space(*at) ? ' ' : *at);
    *end = '\0';
    return words;
}

static bool is_small_number(const TexDefinition *definition)
{
    return definition->tree->size <= 2 && definition->tree->kind != EXPR_LAMBDA &&
           !memchr(definition->name.data, '_', definition->name.length);
}

void glossary_add(Glossary *glossary, TexDefinition definition, Text tex, Cue cue)
{
    const Narrative *narrative = glossary->narrative;
    TableEntry *slot = table_add(&glossary->entries, definition.name, NULL);
    definition.name = slot->key;
    definition.either[0] = definition.either[1] = NULL;
    /* "If n = 2" is a hypothesis, and what follows it says nothing of 2 alone. */
    if (definition.tree && is_small_number(&definition) && narrative_follows(narrative, "if"))
        definition.tree = NULL;
    /* f(a) = a usually says that one point is fixed. */
    if (definition.tree && definition.tree->kind == EXPR_LAMBDA &&
        definition.tree->parts[0]->kind == EXPR_BOUND && cue != CUE_DEFINES)
        definition.tree = NULL;
    if (definition.tree) {
        definition.tree = expr_keep(glossary->arena, definition.tree);
        definition.words = brief(glossary->arena, text_in(tex, definition.span));
    }
    size_t depth = glossary->blocks.count;
    GlossaryEntry entry = {definition,
                           cue,
                           narrative->passages.count - 1,
                           depth,
                           narrative->paragraph,
                           narrative->section,
                           depth ? glossary->blocks.items[depth - 1] : NULL};
    slot->pointer = arena_copy(glossary->arena, &entry, sizeof entry);
    if (definition.tree && definition.tree->kind == EXPR_LAMBDA)
        glossary->latest_rule = slot->pointer;
}

void glossary_restrict(Glossary *glossary, Arena *arena, const Expr *condition)
{
    GlossaryEntry *entry = glossary->latest_rule;
    const Expr *rule = entry ? entry->definition.tree : NULL;
    if (!rule || rule->binder->count != 1 || rule->size + condition->size > LARGEST_RESTRICTED ||
        !narrative_sentence_reaches(glossary->narrative, entry->passage))
        return;
    Text name = rule->binder->variables->name;
    ExprNames names = expr_free_names(arena, condition);
    if (names.count != 1 || !text_equals(names.items[0], name))
        return;
    Span span = rule->span;
    const Expr *variable = expr_leaf(arena, span, EXPR_FREE, name);
    const Expr *parts[] = {
        condition, expr_apply(arena, span, rule, &variable),
        EXPR_BUILTIN(arena, span, "one_case", expr_new(arena, span, EXPR_LIST, NULL, 0))};
    entry->definition.tree =
        expr_keep(glossary->arena,
                  expr_lambda(arena, span, &name, 1, expr_new(arena, span, EXPR_IF, parts, 3)));
}

void glossary_forget_rules(Glossary *glossary, Arena *arena, Text letter)
{
    for (const char *opener = "(_"; *opener; opener++) {
        GlossaryEntry *entry = table_pointer(
            &glossary->entries, text_of(arena_printf(arena, "%.*s%c", TEXT_ARGS(letter), *opener)));
        if (entry)
            entry->definition.tree = NULL;
    }
}

static bool is_in_its_block(const Glossary *glossary, const GlossaryEntry *entry)
{
    return !entry->depth || (entry->depth <= glossary->blocks.count &&
                             glossary->blocks.items[entry->depth - 1] == entry->block);
}

const TexDefinition *glossary_find(Glossary *glossary, Text name, bool is_firm)
{
    GlossaryEntry *entry = table_pointer(&glossary->entries, name);
    const Narrative *narrative = glossary->narrative;
    uint32_t distance = entry ? narrative->paragraph - entry->paragraph : 0;
    if (!entry || entry->section != narrative->section || distance > LONG_REACH)
        return NULL;
    TexDefinition *definition = &entry->definition;
    bool is_likely =
        entry->cue == CUE_DEFINES && distance <= LIKELY_REACH && is_in_its_block(glossary, entry);
    bool is_number = definition->tree && is_small_number(definition);
    bool is_zero = definition->tree && definition->tree->kind == EXPR_NUMBER &&
                   text_is(definition->tree->text, "0") && !text_ends_with(name, "_0") &&
                   !text_ends_with(name, "(0");
    if (!is_likely)
        definition->certainty = TEX_POSSIBLE;
    /* Zero makes too many things true. */
    bool is_passing = entry->cue == CUE_SUPPOSES || (!is_likely && is_zero);
    if ((is_number || is_zero) &&
        (is_passing ? !narrative_sentence_reaches(narrative, entry->passage)
                    : !is_likely && distance > NUMBER_REACH))
        definition->tree = NULL;
    return is_firm && !is_likely ? NULL : definition;
}

void glossary_free(Glossary *glossary)
{
    table_free(&glossary->entries);
    VECTOR_FREE(&glossary->blocks);
}

void glossary_add_equation(Glossary *glossary, const Expr *claim, Text tex)
{
    const Narrative *narrative = glossary->narrative;
    if (claim->size <= LARGEST_EQUATION)
        glossary->equations[glossary->equation_count++ % MOST_OPEN_EQUATIONS] =
            (OpenEquation){expr_keep(glossary->arena, claim), brief(glossary->arena, tex),
                           narrative->passages.count - 1, narrative->paragraph, narrative->section};
}

/* NULL unless it holds the name, and each of its unknowns has had a value since. */
static const Expr *solved(Glossary *glossary, Arena *arena, const OpenEquation *equation, Text name,
                          const Expr *value, size_t *unknowns)
{
    ExprNames names = expr_free_names(arena, equation->claim);
    const Expr *claim = equation->claim;
    bool has_name = false;
    for (size_t i = 0; i < names.count; i++) {
        const GlossaryEntry *entry = table_pointer(&glossary->entries, names.items[i]);
        bool is_named = text_equals(name, names.items[i]);
        if (names.count > MOST_UNKNOWNS || !entry || entry->passage < equation->passage ||
            !(is_named || entry->definition.tree))
            return NULL;
        has_name |= is_named;
        claim = expr_substitute(arena, claim, names.items[i],
                                is_named ? value : entry->definition.tree);
    }
    *unknowns = names.count;
    return has_name ? claim : NULL;
}

Solution glossary_put_back(Glossary *glossary, Arena *arena, Text name, const Expr *value)
{
    const Narrative *narrative = glossary->narrative;
    Solution solution = {0};
    for (size_t i = 0; i < MOST_OPEN_EQUATIONS; i++) {
        const OpenEquation *equation =
            &glossary->equations[(glossary->equation_count + i) % MOST_OPEN_EQUATIONS];
        size_t unknowns;
        const Expr *claim = equation->claim && equation->section == narrative->section &&
                                    narrative->paragraph - equation->paragraph <= EQUATION_REACH
                                ? solved(glossary, arena, equation, name, value, &unknowns)
                                : NULL;
        if (claim && solution.claim)
            solution =
                (Solution){expr_binary(arena, claim->span, EXPR_AND, solution.claim, claim),
                           arena_printf(arena, "%s and %s", solution.equations, equation->tex)};
        else if (claim)
            solution = (Solution){claim, equation->tex,
                                  unknowns == 1 && narrative->passages.count - equation->passage <=
                                                       NEAR_PASSAGES};
    }
    return solution;
}
