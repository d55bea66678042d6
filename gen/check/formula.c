/* Formulas check themselves: each is parsed and read, and each of its links is judged. */
#include "gen/check/formula.h"

#include "gen/tex/tree.h"

Span formula_span(const Formula *formula, Span range)
{
    return checker_span(formula->checker, formula->node, range.offset, range.length);
}

/* A range that starts or ends inside a group takes in the rest of it. */
static Text with_whole_groups(const char *tex, Span range)
{
    const char *from = tex + range.offset, *to = from + range.length;
    int depth = 0, lowest = 0;
    for (const char *at = from; at < to; at += *at == '\\' ? 2 : 1) {
        depth += (*at == '{') - (*at == '}');
        lowest = depth < lowest ? depth : lowest;
    }
    for (depth -= lowest; depth && *to; to += *to == '\\' && to[1] ? 2 : 1)
        depth += (*to == '{') - (*to == '}');
    while (lowest && from > tex)
        if (--from == tex || from[-1] != '\\')
            lowest += (*from == '{') - (*from == '}');
    const char *name = from;
    while (*from == '{' && name > tex && ascii_is_letter(name[-1]))
        name--;
    from = name < from && name > tex && name[-1] == '\\' ? name - 1 : from;
    return (Text){from, (size_t)(to - from)};
}

const char *formula_tex(const Formula *formula, Span range, size_t bytes)
{
    return checker_brief(formula->checker, with_whole_groups(formula->node->text, range), bytes);
}

static Span whole(const Formula *formula)
{
    return (Span){0, (uint32_t)strlen(formula->node->text)};
}

void formula_add_gap(const Formula *formula, Span range, const char *reason)
{
    Checker *checker = formula->checker;
    Span span = formula_span(formula, range);
    Gap gap = {span, checker_line(checker, span), formula_tex(formula, range, SHOWN_IN_MESSAGE),
               arena_string(checker->arena, reason), checker->scope.is_unchecked};
    VECTOR_PUSH_IN(checker->arena, &checker->outline.gaps, gap);
}

TexLink *formula_reread(const Formula *formula, const TexLink *link, const TexContext *context,
                        TexReading *reading)
{
    if (!reading->links)
        *reading = tex_read(formula->tree, context);
    size_t index = (size_t)(link - formula->reading.links);
    TexLink *twin = index < reading->count ? &reading->links[index] : NULL;
    return twin && twin->claim && twin->range.offset == link->range.offset &&
                   twin->range.length == link->range.length
               ? twin
               : NULL;
}

TexContext checker_tex_context(Checker *checker, const Node *node)
{
    TexContext context = {checker->engine, .notation = &checker->setup->notation,
                          .lasting = checker->arena};
    const char *arithmetic = checker_settings(checker, node).arithmetic;
    if (arithmetic)
        tex_set_arithmetic(&context, text_of(arithmetic));
    return context;
}

static const TexDefinition *any_definition(void *checker, Text name)
{
    return glossary_find(&((Checker *)checker)->glossary, name, false);
}

static const TexDefinition *firm_definition(void *checker, Text name)
{
    return glossary_find(&((Checker *)checker)->glossary, name, true);
}

static bool speaks_of(void *checker, const char *words)
{
    return narrative_speaks_of(&((Checker *)checker)->narrative, words);
}

void checker_add_glossary(Checker *checker, TexContext *context, bool is_firm)
{
    context->definition_of = is_firm ? firm_definition : any_definition;
    context->speaks_of = speaks_of;
    context->data = checker;
}

static void note_number(const Formula *formula)
{
    const char *text = formula->node->text;
    if (formula->checker->scope.names_a_case || !text[strcspn(text, "0123456789\\\xC2\xE2")])
        return;
    TexContext context = checker_tex_context(formula->checker, formula->node);
    TexValue value = tex_read_value(formula->tree, &context);
    if (value.obstacle != TEX_CLOSED || !value.has_numeral || value.reading ||
        value.is_beyond_numbers)
        return;
    formula_add_gap(formula, whole(formula), "a number in the prose");
    Outline *outline = &formula->checker->outline;
    outline->gaps.items[outline->gaps.count - 1].is_number = true;
}

static void check_links(Formula *formula)
{
    for (size_t i = 0; i < formula->reading.count; i++) {
        TexLink *link = &formula->reading.links[i];
        if (formula->context.is_demanded ||
            (link->obstacle == TEX_CLOSED && link->certainty == TEX_SURE))
            check_sure_link(formula, link);
        else
            check_likely_link(formula, link);
    }
    note_declarations(formula);
    if (!formula->reading.count)
        note_number(formula);
}

static bool is_required(const Node *node)
{
    return node_attribute(node, "for") || node_has_class(node, "check") ||
           node_has_class(node, "false");
}

static bool read_ranges(Formula *formula, const char *ranges)
{
    Checker *checker = formula->checker;
    Error error = {0};
    formula->clauses = expr_parse_clauses(&checker->trees, text_of(ranges), &error);
    if (!formula->clauses.count)
        checker_problem(checker, formula->node->attributes->span, error.status,
                        "cannot read for=\"%s\": %s; write it as for=\"a in 0..9, b in 0..a\"",
                        ranges, error.message);
    for (size_t i = 0; i < formula->clauses.count; i++) {
        const ExprBinder *binder = formula->clauses.items[i]->binder;
        for (size_t k = 0; k < binder->count; k++)
            VECTOR_PUSH_IN(&checker->trees, &formula->context.ranged, binder->variables[k].name);
    }
    return formula->clauses.count;
}

/* An identity is proved of numbers, so it is not claimed of letters that may be anything else. */
static const char *why_uncheckable(const Formula *formula)
{
    for (size_t i = 0; formula->reading.statement && i < formula->reading.count; i++) {
        const TexLink *link = &formula->reading.links[i];
        if (link->obstacle != TEX_FREE_VARIABLE)
            continue;
        /* Nobody means n = 3 of all n, so a `let` is missing. */
        if (link->left && link->right &&
            (link->left->kind == EXPR_FREE || link->right->kind == EXPR_FREE) &&
            link->left->has_free != link->right->has_free)
            return link->reason;
        if (link->may_not_commute)
            return arena_printf(
                formula->checker->arena,
                "%s, and a letter that is capital, bold or accented, or that the text "
                "calls a matrix or a game, need not be a number",
                link->reason);
    }
    return formula->reading.reason;
}

static void read_and_check(Formula *formula)
{
    Checker *checker = formula->checker;
    const Node *node = formula->node;
    const char *ranges = node_attribute(node, "for");
    formula->settings = checker_settings(checker, node);
    formula->context = checker_tex_context(checker, node);
    formula->context.is_demanded = ranges || node_has_class(node, "check");
    checker_add_glossary(checker, &formula->context, formula->context.is_demanded);
    if (ranges && !read_ranges(formula, ranges))
        return;
    if (is_required(node) && node_has_class(node, "unchecked")) {
        checker_problem(checker, node->span, STATUS_BAD_INPUT,
                        "a formula cannot be both checked and .unchecked");
        return;
    }
    formula->reading = tex_read(formula->tree, &formula->context);
    const char *reason = is_required(node) ? why_uncheckable(formula) : NULL;
    if (reason)
        checker_problem(checker, node->span, STATUS_BAD_INPUT,
                        "this formula must be checked, but it cannot be: %s", reason);
    else if (node_has_class(node, "false"))
        check_falsehood(formula);
    else if (!is_required(node) && checker->scope.is_unchecked)
        formula_add_gap(formula, whole(formula), "marked as unchecked");
    else
        check_links(formula);
}

static void count_relations(const Formula *formula)
{
    Coverage *coverage = &formula->checker->outline.coverage;
    for (size_t i = 0; i < formula->reading.count; i++) {
        const TexLink *link = &formula->reading.links[i];
        coverage->relations += link->relations;
        *(link->is_judged      ? &coverage->checked
          : link->has_variable ? &coverage->with_variables
                               : &coverage->unread) += link->relations;
    }
}

static void note_labels(Checker *checker, const Node *node, const TexFormula *tree)
{
    TexLabels labels = tex_labels(tree), references = tex_references(tree);
    for (const TexLabel *label = labels.items; labels.count--; label++) {
        size_t length = label->range.length;
        Span span = length ? checker_span(checker, node, label->range.offset, length) : node->span;
        checker_add_anchor(checker,
                           (Anchor){ANCHOR_EQUATION, arena_string(checker->arena, label->id),
                                    arena_string(checker->arena, label->tag), span});
    }
    for (const TexLabel *label = references.items; references.count--; label++) {
        Span span = checker_span(checker, node, label->range.offset, label->range.length);
        checker_add_mention(
            checker, (Mention){MENTION_REFERENCE, arena_string(checker->arena, label->id), span});
    }
}

static TexFormula *parse(Checker *checker, const Node *node, unsigned flags, Error *error)
{
    flags |= node->flags & NODE_DISPLAY ? TEX_DISPLAY : 0;
    return tex_parse(&checker->trees, text_of(node->text), flags, &checker->macros, error);
}

TexFormula *checker_peek_at_formula(Checker *checker, const Node *node)
{
    /* Whatever it defines is defined when it is checked. */
    TexMacros macros = {.parent = &checker->macros};
    TexFormula *tree = tex_parse(&checker->trees, text_of(node->text), 0, &macros, &(Error){0});
    bool defines = macros.names.entries.count;
    tex_macros_free(&macros);
    return defines ? NULL : tree;
}

static void show_as_source(Checker *checker, Node *node)
{
    Buffer markup = {0};
    buffer_add(&markup, "<math><merror><mtext>");
    buffer_add_markup_escaped(&markup, text_of(node->text));
    buffer_add(&markup, "</mtext></merror></math>");
    checker_result(checker, node)->markup = buffer_finish(&markup, checker->arena);
}

static bool draw_boards(Checker *checker, const Node *node, TexFormula *tree)
{
    for (size_t i = 0; i < tree->boards.count; i++) {
        TexBoard *board = tree->boards.items[i];
        const Expr *diagram = EXPR_BUILTIN(tree->arena, board->range, "diagram", board->position);
        LangReport report;
        if (lang_evaluate_tree(checker->engine, diagram, 0, &report) != STATUS_OK) {
            checker_report(checker, node, 0, &report.error);
            return false;
        }
        board->svg = checker_draw_small(checker, report.value);
        Span span = checker_span(checker, node, board->range.offset, board->range.length);
        if (checker_take_failure(checker, span) != STATUS_OK)
            return false;
    }
    return true;
}

TexFormula *checker_parse_formula(Checker *checker, Node *node)
{
    Error error = {0};
    TexFormula *tree = parse(checker, node, 0, &error);
    /* A paper is typeset elsewhere, so TeX that is beyond us is merely left unchecked. */
    bool is_paper = node->flags & NODE_IN_LATEX;
    if (!tree)
        checker_report(checker, node, 0, &error);
    bool is_forgiven = !tree && !is_required(node) &&
                       (is_paper || checker_settings(checker, node).lenient == SWITCH_ON);
    if (is_forgiven) {
        problems_forgive(&checker->outline.problems, checker->outline.problems.list.count - 1);
        tree = parse(checker, node, TEX_LENIENT, &(Error){0});
    }
    if (is_forgiven && !tree) {
        formula_add_gap(&(Formula){checker, node}, (Span){0, (uint32_t)strlen(node->text)},
                        error.message);
        uint32_t relations = 0;
        for (const char *c = node->text; *c; c++)
            relations += *c == '=' || *c == '<' || *c == '>';
        coverage_add(&checker->outline.coverage, (Coverage){relations, .unread = relations});
        show_as_source(checker, node);
    }
    if (tree && node->id)
        tex_add_label(tree, node->id);
    return tree && draw_boards(checker, node, tree) ? tree : NULL;
}

void checker_typeset(Checker *checker, Node *node, TexFormula *formula, const TexReading *reading)
{
    note_labels(checker, node, formula);
    checker->markup.length = 0;
    if (reading)
        tex_mark(formula, reading);
    tex_write_mathml(formula, &checker->markup);
    checker_result(checker, node)->markup =
        arena_text(checker->arena, buffer_text(&checker->markup));
    checker_result(checker, node)->plain = checker_plain_text(checker, formula);
}

void check_formula(Checker *checker, Node *node)
{
    Formula formula = {checker, node, checker_parse_formula(checker, node),
                       .firm_reading = &(TexReading){0}, .product_reading = &(TexReading){0}};
    if (!formula.tree)
        return;
    read_and_check(&formula);
    count_relations(&formula);
    checker_typeset(checker, node, formula.tree, formula.reading.count ? &formula.reading : NULL);
}
