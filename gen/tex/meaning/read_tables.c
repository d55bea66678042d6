/* Grids: matrices, and definitions by cases. */
#include "gen/tex/meaning/reader.h"

enum { LARGEST_SIDE = 1000 };

Atom *span_grid(ItemSpan span)
{
    bool is_grid = span.to - span.from == 1 && item_has_kind(span.from, ATOM_TABLE) &&
                   span.from->atom->code == LAYOUT_GRID;
    return is_grid ? span.from->atom : NULL;
}

/* Two rows, of which the first is 1, 2, 3... and the second holds no other numbers. */
static bool could_be_permutation(const Expr *rows)
{
    const Expr *first = rows->parts[0];
    bool could = rows->count == 2 && first->count > 1;
    uint64_t seen = 0;
    for (size_t i = 0; could && i < first->count; i++) {
        int64_t above, below;
        could = tree_small_integer(first->parts[i], &above) && above == (int64_t)i + 1 &&
                tree_small_integer(rows->parts[1]->parts[i], &below) && below >= 1 &&
                below <= (int64_t)first->count && !(seen >> below % 64 & 1);
        seen |= could ? 1ULL << below % 64 : 0;
    }
    return could;
}

/* A subscript names the bases, and the entries are taken as they stand. */
static Term with_bases(Reader *reader, Term matrix)
{
    const Atom *scripts = reader_scripts(reader);
    if (!scripts || !scripts->below)
        return matrix;
    reader_guess(reader, TEX_POSSIBLE, "a matrix's subscript only names its bases");
    reader->found.uses |= USES_LETTER;
    return take_subscript(reader, matrix);
}

Term read_matrix(Reader *reader, Atom *grid)
{
    Terms rows = {0};
    size_t columns = 0;
    for (const Atom *row = grid->body; row && !reader->obstacle; row = row->next) {
        Terms entries = {0};
        for (const Atom *cell = row->body; cell && !reader->obstacle; cell = cell->next) {
            Term entry = term_as_number(reader, read_atom(reader, cell->body));
            VECTOR_PUSH_IN(reader->arena, &entries, entry);
        }
        if (rows.count && entries.count != columns)
            reader_refuse(reader, "the rows of a matrix differ in length");
        columns = entries.count;
        VECTOR_PUSH_IN(reader->arena, &rows, (Term){reader_list(reader, entries)});
    }
    if (reader->obstacle || !columns || rows.count > LARGEST_SIDE || columns > LARGEST_SIDE ||
        reader->arithmetic != TEX_ORDINARY)
        return reader_refuse(reader, "a matrix needs ordinary numbers as its entries");
    const Expr *list = reader_list(reader, rows);
    reader->found.uses |= USES_ANALYSIS;
    if (could_be_permutation(list))
        reader_guess(reader, TEX_LIKELY, "two rows are a matrix, and not a permutation");
    Term matrix = term_of(reader, READER_CALL(reader, "matrix", list), SORT_MATRIX);
    matrix.rows = (uint16_t)rows.count;
    matrix.columns = (uint16_t)columns;
    return with_bases(reader, matrix);
}

Term tuple_as_vector(Reader *reader, Term term)
{
    if (term.sort != SORT_TUPLE || term.tree->kind != EXPR_LIST || term.tree->count < 2 ||
        term.tree->count > LARGEST_SIDE || term_has(term, TRAIT_BRACKETED) ||
        reader->arithmetic != TEX_ORDINARY)
        return term;
    /* Points of a curve, ideals and cycles are written so too, and add in their own ways. */
    reader_guess(reader, reader_hears_of(reader, "vector vectors") ? TEX_LIKELY : TEX_POSSIBLE,
                 "tuples are vectors");
    reader->found.uses |= USES_VECTOR | USES_ANALYSIS;
    Term vector = term_of(reader, READER_CALL(reader, "matrix", term.tree), SORT_MATRIX);
    vector.rows = (uint16_t)term.tree->count;
    vector.columns = 1;
    return vector;
}

bool read_matrix_script(Reader *reader, Term *matrix, const Atom *above)
{
    while (above->kind == ATOM_GROUP && above->body && !above->body->next)
        above = above->body;
    Text word =
        above->kind == ATOM_TEXT || above->kind == ATOM_WORD ? text_trim(above->text) : (Text){0};
    bool is_letter = atom_is(above, tex_styled('T', above->font)) ||
                     atom_is(above, tex_styled('t', above->font));
    if (!(is_letter && !atom_is_bound(reader, above, NULL)) && !atom_is(above, U'⊤') &&
        !atom_is(above, U'⊺') && !text_is_listed(word, "T t tr trans"))
        return false;
    *matrix = (Term){READER_CALL(reader, "transpose", matrix->tree), SORT_MATRIX,
                     .rows = matrix->columns, .columns = matrix->rows};
    return true;
}

static ItemSpan without_punctuation(ItemSpan span)
{
    while (span.from < span.to && (item_is_break(span.to - 1) || span.to[-1].code == ',' ||
                                   span.to[-1].code == '.' || span.to[-1].code == ';'))
        span.to--;
    return span;
}

static Text bare_word(const Item *item)
{
    Text word = item_word(item);
    while (word.length && !ascii_is_letter(word.data[word.length - 1]))
        word.length--;
    return word;
}

/* condition = ["if"] (statement | value "is even") | "otherwise", which gives NULL. */
static const Expr *read_case_condition(Reader *reader, Atom *cell)
{
    ItemSpan span = without_punctuation(span_of(tex_items(reader->arena, cell)));
    if (span.to - span.from == 1 && text_is_listed(bare_word(span.from), "otherwise else"))
        return NULL;
    span.from += span.from < span.to && text_is_listed(item_word(span.from), "if for when");
    Text last = span.from < span.to ? bare_word(span.to - 1) : (Text){"", 0};
    last = text_starts_with(last, "is ") ? text_slice(last, strlen("is "), last.length) : last;
    if (!text_is_listed(last, "even odd"))
        return read_condition(reader, span);
    Term number = read_span(reader, (ItemSpan){span.from, span.to - 1});
    return term_call(reader, text_is(last, "even") ? "even" : "odd", number, NULL, 0).tree;
}

/* Where no case applies there is no value. Where two
 * apply, each must give the same one, or the reader could follow a case that was not checked. */
Term read_cases(Reader *reader)
{
    const Atom *row = reader->at[1].atom->body;
    reader->at += 2;
    Terms cases = {0};
    const Expr *otherwise = NULL;
    Sort sort = SORT_NUMBER;
    for (; row && !reader->obstacle; row = row->next) {
        const Atom *cell = row->body;
        if (otherwise || !cell || !cell->next || cell->next->next)
            return reader_refuse(reader, "each case needs a value and a condition");
        Term value =
            read_span(reader, without_punctuation(span_of(tex_items(reader->arena, cell->body))));
        sort = value.sort > sort ? value.sort : sort;
        const Expr *condition = read_case_condition(reader, cell->next->body);
        if (!condition) {
            otherwise = value.tree;
            continue;
        }
        const Expr *parts[] = {condition, reader_list(reader, (Terms){&value, 1}),
                               reader_list(reader, (Terms){0})};
        VECTOR_PUSH_IN(reader->arena, &cases,
                       (Term){expr_new(reader->arena, condition->span, EXPR_IF, parts, 3)});
    }
    if (sort > SORT_MATRIX || !cases.count)
        return reader_refuse(reader, "only numbers, games and matrices are given by cases");
    const Expr *chosen = READER_CALL(reader, "one_case", reader_list(reader, cases));
    if (!otherwise)
        return term_of(reader, chosen, sort);
    const Expr *applies = cases.items[0].tree->parts[0];
    for (size_t i = 1; i < cases.count; i++)
        applies = reader_binary(reader, EXPR_OR, applies, cases.items[i].tree->parts[0]);
    const Expr *parts[] = {
        applies, cases.count == 1 ? cases.items[0].tree->parts[1]->parts[0] : chosen, otherwise};
    return term_of(reader, expr_new(reader->arena, applies->span, EXPR_IF, parts, 3), sort);
}
