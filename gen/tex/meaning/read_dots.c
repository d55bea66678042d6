/* What dots stand for. Each rule proposes the kth term and where k ends; a proposal stands if it
 * gives every term that is shown. */
#include "gen/tex/meaning/reader.h"

enum { MOST_SHOWN = 24, LARGEST_TERM = 200, LATEST_START = 3 };

/* The terms are `term` at k = first, first + 1... up to `last`, which is NULL if they never end. */
typedef struct Pattern {
    const Expr *term, *last;
    int64_t first;
} Pattern;

typedef struct Dots {
    Reader *reader;
    Terms before, after;
    Index index;
    const Expr *k;
} Dots;

const Item *span_after_dots(ItemSpan span)
{
    if (span.from < span.to && (span.from->code == U'…' || span.from->code == U'⋯'))
        return span.from + 1;
    bool are_three = span.to - span.from >= 3 && span.from[0].code == '.' &&
                     span.from[1].code == '.' && span.from[2].code == '.';
    return are_three ? span.from + 3 : NULL;
}

static const Expr *joined(const Dots *dots, const Expr *a, ExprKind kind, const Expr *b)
{
    return reader_binary(dots->reader, kind, a, b);
}

static const Expr *shifted(const Dots *dots, const Expr *tree, int64_t by)
{
    return by ? joined(dots, tree, by > 0 ? EXPR_ADD : EXPR_SUBTRACT,
                       reader_integer(dots->reader, llabs(by)))
              : tree;
}

static bool gives(const Dots *dots, Pattern pattern, const Expr *place, Term shown)
{
    Reader *reader = dots->reader;
    const Expr *term = expr_substitute(reader->arena, pattern.term, dots->index.name, place);
    return reader_finds_true(reader, reader_relation(reader, term, EXPR_EQUAL, shown.tree));
}

static bool fits(const Dots *dots, Pattern pattern)
{
    Reader *reader = dots->reader;
    Value last;
    if (!pattern.term || (dots->after.count && !pattern.last))
        return false;
    if (pattern.last &&
        !(reader_tries(reader, pattern.last, &last) && last.kind == VALUE_INTEGER &&
          last.integer + 1 >= pattern.first + (int64_t)(dots->before.count + dots->after.count)))
        return false;
    for (size_t i = 0; i < dots->before.count; i++)
        if (!gives(dots, pattern, reader_integer(reader, pattern.first + (int64_t)i),
                   dots->before.items[i]))
            return false;
    for (size_t i = 0; i < dots->after.count; i++)
        if (!gives(dots, pattern,
                   shifted(dots, pattern.last, (int64_t)(i + 1) - (int64_t)dots->after.count),
                   dots->after.items[i]))
            return false;
    return true;
}

static const Expr *final_term(const Dots *dots)
{
    return dots->after.count ? dots->after.items[dots->after.count - 1].tree : NULL;
}

static const Expr *unsigned_term(const Expr *term)
{
    return term && term->kind == EXPR_NEGATE ? term->parts[0] : term;
}

/* The last term, with k for one of its letters: 1 + 3 + ⋯ + (2n − 1). */
static Pattern by_last_term(const Dots *dots, size_t choice)
{
    Reader *reader = dots->reader;
    const Expr *last = final_term(dots);
    ExprNames names = last ? expr_free_names(reader->arena, last) : (ExprNames){0};
    if (choice / LATEST_START >= names.count)
        return (Pattern){0};
    Text name = names.items[names.count - 1 - choice / LATEST_START];
    return (Pattern){expr_substitute(reader->arena, last, name, dots->k),
                     reader_leaf(reader, EXPR_FREE, name), (int64_t)(choice + 1) % LATEST_START};
}

/* start + step·k, and the k at which that is `end`, which may be NULL. */
static Pattern progression(const Dots *dots, const Expr *start, int64_t step, const Expr *end)
{
    Reader *reader = dots->reader;
    int64_t first;
    if (step == 1 && tree_small_integer(start, &first))
        return (Pattern){dots->k, end, first};
    const Expr *size = reader_integer(reader, llabs(step));
    const Expr *distance = !end       ? NULL
                           : step > 0 ? joined(dots, end, EXPR_SUBTRACT, start)
                                      : joined(dots, start, EXPR_SUBTRACT, end);
    bool is_unit = llabs(step) == 1;
    return (Pattern){joined(dots, start, step > 0 ? EXPR_ADD : EXPR_SUBTRACT,
                            is_unit ? dots->k : joined(dots, size, EXPR_MULTIPLY, dots->k)),
                     is_unit || !end ? distance : joined(dots, distance, EXPR_DIVIDE, size)};
}

static bool step_between(const Dots *dots, const Expr *a, const Expr *b, int64_t *step)
{
    Value difference;
    if (!reader_tries(dots->reader, joined(dots, b, EXPR_SUBTRACT, a), &difference) ||
        difference.kind != VALUE_INTEGER || !difference.integer ||
        llabs(difference.integer) > INT32_MAX)
        return false;
    *step = difference.integer;
    /* With a free variable, it must be the same step at another value too. */
    ExprNames names = expr_free_names(dots->reader->arena, joined(dots, a, EXPR_ADD, b));
    const Expr *claim = reader_relation(dots->reader, shifted(dots, a, *step), EXPR_EQUAL, b);
    return !names.count ||
           reader_finds_true(dots->reader,
                             expr_substitute(dots->reader->arena, claim, names.items[0],
                                             reader_integer(dots->reader, 101)));
}

/* The values go up by equal steps: 3 + 7 + ⋯ + 99, or n(n − 1)⋯1. */
static Pattern by_differences(const Dots *dots)
{
    int64_t step = 1;
    const Expr *start = dots->before.items[0].tree;
    if (dots->before.count > 1 && !step_between(dots, start, dots->before.items[1].tree, &step))
        return (Pattern){0};
    return progression(dots, start, step, final_term(dots));
}

/* They go up by equal ratios: 1 + 2 + 4 + ⋯ + 512. */
static Pattern by_ratios(const Dots *dots)
{
    Reader *reader = dots->reader;
    if (dots->before.count < 2)
        return (Pattern){0};
    const Expr *start = dots->before.items[0].tree, *last = final_term(dots);
    const Expr *ratio = joined(dots, dots->before.items[1].tree, EXPR_DIVIDE, start);
    Pattern pattern = {
        joined(dots, start, EXPR_MULTIPLY, joined(dots, ratio, EXPR_POWER, dots->k))};
    Value steps;
    if (last && !last->has_free && !ratio->has_free &&
        reader_tries(reader,
                     READER_CALL(reader, "log",
                                 READER_CALL(reader, "abs", joined(dots, last, EXPR_DIVIDE, start)),
                                 READER_CALL(reader, "abs", ratio)),
                     &steps) &&
        steps.kind == VALUE_INTEGER)
        pattern.last = reader_integer(reader, steps.integer);
    return pattern;
}

/* They are the squares or cubes in turn: 1 + 4 + 9 + ⋯ + 100. */
static Pattern by_roots(const Dots *dots)
{
    Reader *reader = dots->reader;
    const Expr *start = dots->before.items[0].tree, *last = final_term(dots);
    for (int64_t power = 2; power <= 3 && last && !last->has_free && dots->before.count > 2;
         power++) {
        const Expr *exponent = reader_integer(reader, power);
        Value low, high;
        if (!reader_tries(reader, READER_CALL(reader, "root", start, exponent), &low) ||
            !reader_tries(reader, READER_CALL(reader, "root", last, exponent), &high) ||
            low.kind != VALUE_INTEGER || high.kind != VALUE_INTEGER ||
            llabs(low.integer) > INT32_MAX)
            continue;
        Pattern pattern = {joined(dots, dots->k, EXPR_POWER, exponent),
                           reader_integer(reader, high.integer), low.integer};
        if (fits(dots, pattern))
            return pattern;
    }
    return (Pattern){0};
}

typedef struct TermLikeness {
    const Dots *dots;
    int64_t place;    /* the k of the first of the two terms that are compared */
    const Expr *last; /* from the first numeral that changes */
    bool changes;
} TermLikeness;

static bool have_one_head(const Expr *a, const Expr *b)
{
    return a->kind == b->kind && a->count == b->count && a->count && a->kind != EXPR_GENERATOR &&
           a->kind != EXPR_LAMBDA && text_equals(a->text, b->text);
}

/* What two neighbours share, with each number that changes as a progression. NULL if they differ
 * otherwise. `end` is the same part of the last term, or NULL. */
static const Expr *generalised(TermLikeness *likeness, const Expr *a, const Expr *b,
                               const Expr *end)
{
    const Dots *dots = likeness->dots;
    int64_t step, first;
    if (expr_equals(a, b))
        return a;
    if (have_one_head(a, b) && a->kind != EXPR_NEGATE) {
        const Expr **parts = ARENA_ARRAY(dots->reader->arena, const Expr *, a->count);
        for (size_t i = 0; i < a->count; i++)
            if (!(parts[i] = generalised(likeness, a->parts[i], b->parts[i],
                                         end && have_one_head(a, end) ? end->parts[i] : NULL)))
                return NULL;
        return expr_with_parts(dots->reader->arena, a, parts);
    }
    if (!step_between(dots, a, b, &step))
        return NULL;
    bool is_numeral = tree_small_integer(a, &first);
    /* So that k is the first number that changes, where it can be. */
    if (!likeness->changes && is_numeral && step == 1)
        likeness->place = first;
    likeness->changes = true;
    const Expr *start = is_numeral ? reader_integer(dots->reader, first - likeness->place * step)
                                   : shifted(dots, a, -likeness->place * step);
    Pattern line = progression(dots, start, step, end);
    if (!likeness->last && line.last)
        likeness->last = shifted(dots, line.last, -line.first);
    return shifted(dots, line.term, line.first);
}

/* The terms have one shape, in which some numbers go up by equal steps: 1·2 + 2·3 + ⋯. The first
 * few may be written more simply, and the signs may alternate. */
static Pattern by_shape(const Dots *dots)
{
    Reader *reader = dots->reader;
    size_t count = dots->before.count;
    if (count < 2)
        return (Pattern){0};
    const Expr *a = dots->before.items[count - 2].tree, *b = dots->before.items[count - 1].tree;
    bool is_negative = a->kind == EXPR_NEGATE, alternates = is_negative != (b->kind == EXPR_NEGATE);
    if (!alternates && !have_one_head(unsigned_term(a), unsigned_term(b)))
        return (Pattern){0};
    TermLikeness likeness = {dots, (int64_t)count - 2};
    const Expr *term =
        generalised(&likeness, unsigned_term(a), unsigned_term(b), unsigned_term(final_term(dots)));
    if (!term || !likeness.changes)
        return (Pattern){0};
    if (alternates) {
        const Expr *exponent = shifted(dots, dots->k, (likeness.place + is_negative) & 1);
        term = joined(dots, joined(dots, reader_integer(reader, -1), EXPR_POWER, exponent),
                      EXPR_MULTIPLY, term);
    } else if (is_negative) {
        term = reader_unary(reader, EXPR_NEGATE, term);
    }
    return (Pattern){term, likeness.last, likeness.place - ((int64_t)count - 2)};
}

static const Expr *filled_in(const Dots *dots, Ellipsis kind, Pattern pattern)
{
    Reader *reader = dots->reader;
    const Expr *first = reader_integer(reader, pattern.first);
    if (!pattern.last)
        return READER_CALL(reader, "series", index_lambda(reader, &dots->index, pattern.term),
                           first);
    const Expr *range = joined(dots, first, EXPR_RANGE, pattern.last);
    if (kind == ELLIPSIS_LIST && pattern.term == dots->k)
        return range;
    const Expr *list = index_generator(reader, &dots->index, range, pattern.term);
    return kind == ELLIPSIS_LIST
               ? list
               : READER_CALL(reader, kind == ELLIPSIS_SUM ? "sum" : "product", list);
}

static bool are_modest(Terms terms)
{
    bool are = terms.count <= MOST_SHOWN;
    for (size_t i = 0; are && i < terms.count; i++)
        are = terms.items[i].tree->size <= LARGEST_TERM && terms.items[i].sort <= SORT_UNKNOWN;
    return are;
}

static Term power_series(Reader *reader, Terms terms)
{
    const Expr *sum = terms.items[0].tree;
    for (size_t i = 1; i < terms.count; i++) {
        const Expr *term = terms.items[i].tree;
        sum = reader_binary(reader, term->kind == EXPR_NEGATE ? EXPR_SUBTRACT : EXPR_ADD, sum,
                            unsigned_term(term));
    }
    return term_of(reader, sum, SORT_POWER_SERIES);
}

bool reader_sees_remainder_term(const Reader *reader)
{
    ItemSpan after = {reader->at + 1, reader->end};
    return reader->end - reader->at > 3 && reader->at->code == 'O' && after.from->code == '(' &&
           span_closer(after) == reader->end - 1;
}

/* With an n, or after a term that is no smaller, O(…) is about large values and not a series. */
Term read_remainder_term(Reader *reader, Term shown)
{
    enum { HIGHEST_ORDER = 64 };
    reader->at++;
    const Expr *bound = read_span(reader, read_brackets(reader, ')')).tree;
    const Expr *letter = bound->kind == EXPR_POWER ? bound->parts[0] : bound;
    int64_t order = 1;
    Value degree;
    if (reader->obstacle || shown.sort > SORT_UNKNOWN || letter->kind != EXPR_FREE ||
        !text_is_listed(letter->text, "x z t h q u epsilon") ||
        (letter != bound && !tree_small_integer(bound->parts[1], &order)) || order < 1 ||
        order > HIGHEST_ORDER ||
        expr_free_names(reader->arena, reader_binary(reader, EXPR_ADD, shown.tree, letter)).count !=
            1 ||
        !reader_tries(
            reader,
            READER_CALL(reader, "polynomial_degree",
                        expr_lambda(reader->arena, bound->span, &letter->text, 1, shown.tree)),
            &degree) ||
        degree.kind != VALUE_INTEGER || degree.integer >= order)
        return reader_fail(reader, TEX_FREE_VARIABLE, "it is not clear where its O(…) holds");
    Term series = term_of(reader, shown.tree, SORT_POWER_SERIES);
    series.place = (int32_t)order;
    return series;
}

Term terms_with_dots(Reader *reader, Ellipsis kind, Terms before, Terms after)
{
    enum { BY_LAST_TERM = 2 * LATEST_START };
    static Pattern (*const rules[])(const Dots *) = {by_shape, by_differences, by_ratios, by_roots};
    static const char unclear[] = "it is not clear what its dots stand for";
    if (reader->obstacle || !before.count || !are_modest(before) || !are_modest(after) ||
        reader->arithmetic != TEX_ORDINARY ||
        (!after.count && (kind != ELLIPSIS_SUM || before.count < 3)))
        return reader_refuse(reader, unclear);
    if (!after.count && before.items[before.count - 1].tree->has_free)
        return power_series(reader, before);
    Dots dots = {reader,
                 before,
                 after,
                 {.name = text_of(arena_printf(reader->arena, "k#dots%u", reader->depth))}};
    dots.k = reader_leaf(reader, EXPR_FREE, dots.index.name);
    const Expr *found = NULL;
    TexCertainty certainty = TEX_LIKELY;
    for (size_t i = 0; i < BY_LAST_TERM + COUNT_OF(rules); i++) {
        Pattern pattern =
            i < BY_LAST_TERM ? by_last_term(&dots, i) : rules[i - BY_LAST_TERM](&dots);
        if (!fits(&dots, pattern))
            continue;
        const Expr *tree = filled_in(&dots, kind, pattern);
        /* 2 + 4 + ⋯ + 64 has two readings. The shape of a term such as n² says which is meant. */
        if (found && !reader_finds_true(reader, reader_relation(reader, found, EXPR_EQUAL, tree)))
            certainty = TEX_POSSIBLE;
        found = found ? found : tree;
        if (i <= BY_LAST_TERM)
            break;
    }
    if (!found)
        return reader_refuse(reader, unclear);
    reader_guess(reader, certainty,
                 arena_printf(reader->arena, "the dots make %s", expr_text(reader->arena, found)));
    return term_of(reader, found, SORT_NUMBER);
}
