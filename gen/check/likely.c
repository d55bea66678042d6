/* Links that rest on a guess, or have letters in them. Most get neither a tick nor a doubt. */
#include "gen/check/formula.h"

static bool is_comparison(const Expr *claim)
{
    claim = claim->kind == EXPR_NOT ? claim->parts[0] : claim;
    return claim->kind == EXPR_CHAIN && claim->count == 2 && claim->relations[0] != EXPR_EQUAL &&
           claim->relations[0] != EXPR_IN && claim->parts[0]->kind != EXPR_CALL;
}

/* Whether a false relation with letters in it is meant to be true here. */
static bool is_asserted(const Formula *formula, const TexLink *link)
{
    const Narrative *narrative = &formula->checker->narrative;
    Cue cue = narrative_cue(narrative);
    if (cue == CUE_DEFINES || cue == CUE_POSES || (cue == CUE_SUPPOSES && link->uses_definition) ||
        narrative_follows(narrative, "if suppose assume when unless"))
        return false;
    if (!link->uses_definition)
        return !narrative_sentence_has(narrative, "false not contradiction impossible would ?")
                    .length;
    return !is_comparison(link->claim) && !falsehood_excuse(formula, link);
}

/* Whether it got a tick or a doubt. */
static bool judge_closed(const Formula *formula, TexLink *link)
{
    const Narrative *narrative = &formula->checker->narrative;
    /* An old value of n says nothing about all n, and any value passes most inequalities. */
    if (link->uses_definition &&
        ((link->certainty == TEX_POSSIBLE &&
          (is_comparison(link->claim) ||
           (!link->is_equation && narrative_cue(narrative) == CUE_SUPPOSES))) ||
         (narrative_cue(narrative) != CUE_CONCLUDES &&
          narrative_sentence_has(narrative, "all every each any some exists").length)))
        return false;
    Attempt attempt = formula_try(formula, link->claim);
    if (attempt.status == STATUS_OK) {
        formula_record(formula, link, &attempt, link->reading);
        return true;
    }
    if (attempt.status != STATUS_FALSE)
        link->reason = arena_string(&formula->checker->trees, attempt.report.error.message);
    if (attempt.status != STATUS_FALSE || formula_holds_rounded(formula, link))
        return link->is_judged;
    if (link->certainty == TEX_POSSIBLE || (link->has_variable && !is_asserted(formula, link)))
        return false;
    formula_doubt(formula, link, falsehood_message(formula, link, &attempt),
                  arena_printf(&formula->checker->trees, "if %s", link->reading));
    return true;
}

static Solution put_back(Checker *checker, const TexDefinition *given)
{
    Solution first = glossary_put_back(&checker->glossary, &checker->trees, given->name,
                                       given->tree ? given->tree : given->either[0]);
    if (first.claim && !given->tree) {
        Solution second =
            glossary_put_back(&checker->glossary, &checker->trees, given->name, given->either[1]);
        first.claim =
            expr_binary(&checker->trees, first.claim->span, EXPR_AND, first.claim, second.claim);
    }
    return first;
}

/* Whether other values would do as well, so that to put one back tests nothing. */
static bool holds_whatever_the_value(const Formula *formula, const TexDefinition *given)
{
    Checker *checker = formula->checker;
    const Expr *value = given->tree ? given->tree : given->either[0];
    for (int64_t step = 1; step <= 11; step += 10) {
        const Expr *other = expr_binary(&checker->trees, value->span, EXPR_ADD, value,
                                        expr_integer(&checker->trees, value->span, step));
        Solution decoy = glossary_put_back(&checker->glossary, &checker->trees, given->name, other);
        if (formula_try(formula, decoy.claim).status != STATUS_OK)
            return false;
    }
    return true;
}

static bool is_layout(char c)
{
    return ascii_is_space(c) || c == '&';
}

/* Whether it is, letter for letter, one of the sources, which have "; " between them. */
static bool restates(const Formula *formula, const TexLink *link, const char *sources)
{
    const char *tex = formula_tex(formula, link->range, SHOWN_IN_MESSAGE);
    for (const char *start = sources; start;
         start = strstr(start, "; ") ? strstr(start, "; ") + 2 : NULL) {
        const char *a = start, *b = tex;
        while (is_layout(*a) || is_layout(*b) || (*a && *a == *b)) {
            bool skips_a = is_layout(*a), skips_b = is_layout(*b);
            a += skips_a || !skips_b;
            b += skips_b || !skips_a;
        }
        if (!*b && (!*a || *a == ';' || *a == '='))
            return true;
    }
    return false;
}

/* "So x = 2", after an equation in x. */
static bool judge_solution(const Formula *formula, TexLink *link, const TexDefinition *given)
{
    Checker *checker = formula->checker;
    Solution solution = put_back(checker, given);
    if (!solution.claim || restates(formula, link, solution.equations))
        return false;
    Attempt attempt = formula_try(formula, solution.claim);
    const char *reading = arena_printf(&checker->trees, "it solves %s", solution.equations);
    if (attempt.status == STATUS_OK && !holds_whatever_the_value(formula, given))
        formula_record(formula, link, &attempt, reading);
    if (attempt.status != STATUS_FALSE || !solution.is_simple || link->places ||
        !narrative_sentence_has(&checker->narrative, "solution solutions root roots solving")
             .length ||
        narrative_sentence_has(&checker->narrative, "not no false extraneous ? if").length ||
        narrative_vicinity_has(&checker->narrative, "mod modulo pmod bmod ring").length)
        return link->is_judged;
    formula_doubt(formula, link,
                  arena_printf(&checker->trees,
                               "the page gives %s, but the equation's sides are then %s and %s",
                               formula_tex(formula, link->range, SHOWN_IN_MESSAGE),
                               attempt.report.left ? attempt.report.left : "unequal",
                               attempt.report.right ? attempt.report.right : "unequal"),
                  arena_printf(&checker->trees, "if it is meant to solve %s", solution.equations));
    return true;
}

/* a = 12 is no claim, unless a has a value already that is written in another way. A term of a
 * rule, such as f(3) = 10, is one. */
static bool judge_head(const Formula *formula, TexLink *link, Cue cue)
{
    if (!link->claim || !link->left || link->left->kind == EXPR_FREE || cue == CUE_DEFINES ||
        cue == CUE_SUPPOSES || expr_equals(link->left, link->right) ||
        restates(formula, link, link->reading))
        return false;
    bool is_term =
        link->left->kind == EXPR_CALL && (link->left->definition || !link->uses_definition);
    if (link->uses_definition && !is_term)
        link->certainty = TEX_POSSIBLE;
    if (link->obstacle == TEX_CLOSED)
        return judge_closed(formula, link);
    link->certainty = TEX_POSSIBLE;
    return is_term && check_identity(formula, link);
}

static bool makes(const TexDefinition *definition, const TexLink *link)
{
    return definition->link.length == link->range.length &&
           definition->link.offset == link->range.offset;
}

static bool judge_definition(const Formula *formula, TexLink *link)
{
    Checker *checker = formula->checker;
    Cue cue = narrative_cue(&checker->narrative);
    if (judge_head(formula, link, cue))
        return true;
    const TexDefinition *last = NULL;
    for (size_t i = 0; i < formula->reading.definitions.count; i++)
        if (makes(&formula->reading.definitions.items[i], link))
            glossary_add(&checker->glossary, *(last = &formula->reading.definitions.items[i]),
                         text_of(formula->node->text), cue);
    return last && (last->tree ? link->claim : last->either[0]) &&
           (cue == CUE_CONCLUDES || cue == CUE_NONE) && judge_solution(formula, link, last);
}

static bool is_definition(const Formula *formula, const TexLink *link)
{
    for (size_t i = 0; i < formula->reading.definitions.count; i++)
        if (makes(&formula->reading.definitions.items[i], link))
            return true;
    return false;
}

/* As in "the order $\le$", which names a relation and states nothing. */
static bool is_lone_symbol(const TexLink *link)
{
    return !span_end(link->left_range) && !span_end(link->right_range);
}

/* The same relation, if the text had defined nothing but by "let"; or NULL. */
static TexLink *without_loose_definitions(const Formula *formula, const TexLink *link)
{
    TexContext context = formula->context;
    checker_add_glossary(formula->checker, &context, true);
    return formula_reread(formula, link, &context, formula->firm_reading);
}

/* An identity is about all x, even where some x had a value earlier. */
static bool judge_claim(const Formula *formula, TexLink *link)
{
    bool is_loose = link->uses_definition && link->certainty == TEX_POSSIBLE && link->is_equation;
    TexLink *twin = is_loose ? without_loose_definitions(formula, link) : NULL;
    if (twin && twin->obstacle == TEX_FREE_VARIABLE && check_identity(formula, twin)) {
        link->mark = twin->mark;
        link->is_judged = twin->is_judged;
        return true;
    }
    if (link->obstacle == TEX_CLOSED)
        return judge_closed(formula, link);
    return !(twin && twin->is_equation && !twin->may_not_commute && !link->uses_rule) &&
           check_identity(formula, link);
}

void check_likely_link(const Formula *formula, TexLink *link)
{
    bool is_open = link->claim && link->obstacle == TEX_FREE_VARIABLE;
    if (is_definition(formula, link) ? judge_definition(formula, link)
                                     : link->claim && judge_claim(formula, link))
        return;
    if (is_open && is_comparison(link->claim) &&
        (link->certainty == TEX_POSSIBLE || formula->reading.definitions.count ||
         narrative_cue(&formula->checker->narrative) == CUE_SUPPOSES))
        glossary_restrict(&formula->checker->glossary, &formula->checker->trees, link->claim);
    bool is_solvable = is_open && !(link->uses_definition && link->certainty == TEX_POSSIBLE) &&
                       (link->is_equation || expr_is_call(link->claim, "congruent")) &&
                       (link->left->kind != EXPR_FREE || link->right->has_free);
    if (is_solvable)
        glossary_add_equation(&formula->checker->glossary, link->claim,
                              text_in(text_of(formula->node->text), link->range));
    if (!link->has_variable && !is_lone_symbol(link))
        formula_add_gap(formula, link->range,
                        link->reason ? link->reason
                                     : arena_printf(&formula->checker->trees,
                                                    "it does not hold if %s", link->reading));
}

/* As in "for matrices $a$ and $b$" or "let $g$ be a game". */
static bool names_no_number(const Narrative *narrative)
{
    static const char kinds[] =
        "matrices games quaternions operators permutations ordinals vectors";
    static const char kind[] = "matrix game quaternion operator permutation ordinal vector";
    return narrative_follows(narrative, kinds) || narrative_follows(narrative, kind) ||
           (narrative_follows(narrative, "and") &&
            narrative_sentence_has(narrative, kinds).length) ||
           (narrative_follows(narrative, "let") &&
            (narrative_sentence_has(narrative, kinds).length ||
             narrative_sentence_has(narrative, kind).length));
}

void note_declarations(const Formula *formula)
{
    Checker *checker = formula->checker;
    for (size_t i = 0; i < formula->reading.definitions.count; i++) {
        TexDefinition definition = formula->reading.definitions.items[i];
        if (definition.link.length)
            continue;
        const TexDefinition *known = glossary_find(&checker->glossary, definition.name, false);
        definition.is_no_number = definition.is_mention && !(known && known->tree) &&
                                  names_no_number(&checker->narrative);
        if (definition.is_mention && narrative_follows(&checker->narrative, "let") &&
            narrative_sentence_has(&checker->narrative, "any arbitrary another a").length)
            glossary_forget_rules(&checker->glossary, &checker->trees, definition.name);
        if (!definition.is_mention || definition.is_no_number ||
            narrative_follows(&checker->narrative, "let all every each any some arbitrary"))
            glossary_add(&checker->glossary, definition, (Text){0}, CUE_DEFINES);
    }
}
