/* Functions that are written as words: sin, log, gcd, det. */
#include "gen/tex/meaning/reader.h"

static const char circular[] = "sin cos tan sec csc cot";
static const char others[] = "sinh cosh tanh arcsin arccos arctan exp ln log lg arg Re Im";
static const char of_matrices[] = "det rank rk tr Tr trace rref";
static const char folds[] = "gcd lcm max min mex";

bool item_is_function(const Item *item)
{
    Text word = item_has_kind(item, ATOM_WORD) ? item_word(item) : (Text){0};
    return word.length && (text_is_listed(word, circular) || text_is_listed(word, others) ||
                           text_is_listed(word, of_matrices) || text_is(word, "lim"));
}

/* gcd, lcm, max, min and mex take a list or a set. */
static Term read_fold(Reader *reader, Text name)
{
    size_t count = 1;
    Term items = reader_sees(reader, '(') ? read_list(reader, read_brackets(reader, ')'), &count)
                 : reader_sees(reader, '{') || reader_sees(reader, U'∅')
                     ? read_bracketed(reader)
                     : reader_refuse(reader, "a function needs its arguments in brackets");
    bool is_divisor = text_is(name, "gcd") || text_is(name, "lcm");
    if (items.sort >= SORT_TUPLE || (is_divisor && reader->arithmetic == TEX_NIMBER))
        return reader_refuse(reader, "a function is applied to something that it does not take");
    bool is_list = count != 1 || items.sort == SORT_SET || items.sort == SORT_UNKNOWN;
    const Expr *list = is_list ? items.tree : reader_list(reader, (Terms){&items, 1});
    bool is_spread = count > 1 && list->kind == EXPR_LIST;
    const Expr *call =
        expr_builtin(reader->arena, reader_span(reader), arena_text(reader->arena, name),
                     is_spread ? list->parts : &list, is_spread ? list->count : 1);
    Term term = term_of(reader, call,
                        is_divisor               ? SORT_NUMBER
                        : items.sort == SORT_SET ? SORT_UNKNOWN
                                                 : items.sort);
    return term_with(term, is_divisor ? TRAIT_INTEGER | TRAIT_NONNEGATIVE : 0);
}

static bool sees_plain_factor(const Reader *reader)
{
    return reader_sees_operand(reader) && !item_is_function(reader->at) &&
           !item_starts_series(reader->at) && reader->at->spacing == SPACING_NONE &&
           reader->at->nesting <= 0 && !reader_sees_atom(reader, ATOM_NUMBER) &&
           !(reader->differential && reader->at->code == 'd');
}

/* With no parentheses, the argument is the factors up to the next function, as in sin 2x cos x. */
static Term read_argument(Reader *reader)
{
    static const char unclear[] = "it is not clear how much a function applies to; add parentheses";
    const Item *closer = span_closer(reader_rest(reader));
    if (reader_sees(reader, '(') && closer < reader->end &&
        !span_grid((ItemSpan){reader->at + 1, closer})) {
        Term argument = read_bracketed(reader);
        return reader_scripts(reader) || reader_sees(reader, '!') ? reader_doubt(reader, unclear)
                                                                  : argument;
    }
    Term argument = read_power(reader);
    while (sees_plain_factor(reader))
        argument = term_multiply(reader, argument, read_power(reader));
    bool has_sign =
        reader_sees(reader, '/') || reader_sees(reader, U'⋅') || reader_sees(reader, U'×');
    const Item *next = reader->at + has_sign;
    bool has_more =
        has_sign || (reader_sees_operand(reader) && !(reader->differential && next->code == 'd'));
    return has_more && !(next < reader->end && item_is_function(next))
               ? reader_doubt(reader, unclear)
               : argument;
}

static Term read_logarithm(Reader *reader, Text name, Atom *subscript)
{
    Term base = subscript ? read_atom(reader, subscript) : term_integer(reader, 2);
    Term argument = read_argument(reader);
    if (!subscript)
        reader_guess(reader, TEX_POSSIBLE,
                     text_is(name, "lg") ? "lg has base 2" : "log is the natural logarithm");
    return subscript || text_is(name, "lg") ? term_call(reader, "log", argument, &base, 0)
                                            : term_call(reader, "ln", argument, NULL, 0);
}

static Term read_circular(Reader *reader, Text name, bool is_inverse)
{
    enum { LEAST_LIKE_DEGREES = 10 };
    unsigned outer = reader->found.uses & (USES_DEGREES | USES_RADIANS);
    Term angle = read_argument(reader);
    reader->found.uses = (reader->found.uses & ~(unsigned)(USES_DEGREES | USES_RADIANS)) | outer;
    if (is_inverse) {
        reader->found.uses |= USES_RADIANS;
        reader_guess(reader, TEX_LIKELY, "a power of −1 on a circular function is its inverse");
    } else if (term_small_integer(angle) >= LEAST_LIKE_DEGREES) {
        reader_guess(reader, TEX_LIKELY, "an angle with no degree sign is in radians");
    }
    return term_call(
        reader, arena_printf(reader->arena, "%s%.*s", is_inverse ? "arc" : "", TEXT_ARGS(name)),
        angle, NULL, 0);
}

static Term read_matrix_function(Reader *reader, Text name)
{
    Term matrix = read_argument(reader);
    if (matrix.sort != SORT_MATRIX && matrix.sort != SORT_UNKNOWN)
        return reader_refuse(reader, "a function of matrices is applied to something else");
    reader->found.uses |= matrix.sort == SORT_UNKNOWN && matrix.tree->has_free ? USES_CAPITAL : 0;
    const char *function = text_is(name, "det")              ? "det"
                           : text_is(name, "rref")           ? "rref"
                           : text_is_listed(name, "rank rk") ? "rank"
                                                             : "trace";
    matrix.tree = READER_CALL(reader, function, matrix.tree);
    return text_is(name, "rref") ? matrix : term_of(reader, matrix.tree, SORT_NUMBER);
}

/* function = word [subscript, for log] [superscript] argument */
static Term read_prefixed(Reader *reader, Text name)
{
    Atom *scripts = reader_scripts(reader);
    reader->at += scripts != NULL;
    Term power = scripts && scripts->above ? read_integer_atom(reader, scripts->above)
                                           : term_integer(reader, 1);
    bool is_inverse = term_is(power, -1) && text_is_listed(name, "sin cos tan");
    bool is_raised = !is_inverse && !term_is(power, 1);
    if ((scripts && scripts->below && !text_is(name, "log")) ||
        (is_raised && (term_small_integer(power) < 2 || text_is_listed(name, of_matrices))))
        return reader_refuse(reader, "a subscript or superscript has no known meaning here");
    if (is_raised && text_is_listed(name, "log ln lg exp"))
        reader_guess(reader, TEX_LIKELY, "a power on a function raises its value");
    reader->found.uses |= text_is(name, "log") ? 0 : USES_ANALYSIS;
    Term value;
    if (text_is_listed(name, circular)) {
        value = read_circular(reader, name, is_inverse);
    } else if (text_is_listed(name, "log lg")) {
        value = read_logarithm(reader, name, scripts ? scripts->below : NULL);
    } else if (text_is_listed(name, of_matrices)) {
        value = read_matrix_function(reader, name);
    } else {
        const char *function = text_is(name, "Re")   ? "re"
                               : text_is(name, "Im") ? "im"
                                                     : arena_text(reader->arena, name);
        value = term_call(reader, function, read_argument(reader), NULL, 0);
        reader->found.uses |= text_starts_with(name, "ar") ? USES_RADIANS : 0;
    }
    return is_raised ? term_power(reader, value, power) : value;
}

Term read_function(Reader *reader, Text name)
{
    if (text_is_listed(name, folds))
        return read_fold(reader, name);
    if (text_is(name, "lim"))
        return read_limit(reader);
    bool is_prefix = text_is_listed(name, circular) || text_is_listed(name, others) ||
                     text_is_listed(name, of_matrices);
    const Function *function =
        name.length > 1 ? function_find(reader->context->engine, name) : NULL;
    if (engine_failed(reader->context->engine))
        engine_recover(reader->context->engine);
    bool is_authors = function && function != function_builtin(name);
    if (function && (is_authors || (!is_prefix && function->most)) &&
        (reader_sees(reader, '(') || reader_sees(reader, '{')))
        return notation_apply(reader, &(NotationBinding){name}, read_arguments(reader));
    if (is_prefix)
        return read_prefixed(reader, name);
    reader->at--;
    return reader_fail_here(reader);
}
