/* Expressions in matrices whose entries have variables, written out entry by entry. */
#include "engine/lang/symbolic/entries.h"

#include "engine/lang/numbers.h"

enum { LONGEST_SIDE = 6, LARGEST_DETERMINANT = 5, HIGHEST_POWER = 8 };

static Entries blank(Engine *engine, size_t rows, size_t columns)
{
    if (!rows || !columns || rows > LONGEST_SIDE || columns > LONGEST_SIDE ||
        !engine_spend(engine, 40 * rows * columns))
        return (Entries){0};
    return (Entries){ARENA_ARRAY(&engine->scratch, const Expr *, rows *columns), rows, columns,
                     true};
}

static Entries number(Engine *engine, const Expr *tree)
{
    return (Entries){arena_copy(&engine->scratch, &tree, sizeof(const Expr *)), 1, 1};
}

static bool is_number(Entries a)
{
    return a.items && !a.is_matrix;
}

static Entries of_constant(Engine *engine, const Expr *tree)
{
    Value value;
    if (!tree_try(engine, tree, &value))
        return (Entries){0};
    if (value.kind != VALUE_MATRIX)
        return value_is_number(value) ? number(engine, tree) : (Entries){0};
    Matrix matrix = value_to_matrix(engine, value);
    Entries result = blank(engine, matrix.rows, matrix.columns);
    for (size_t i = 0; i < entries_count(result); i++) {
        if (!value_is_number(matrix.entries[i]))
            return (Entries){0};
        result.items[i] = tree_of_value(engine, matrix.entries[i]);
    }
    return result;
}

/* A list of rows, or of the numbers in a column. */
static Entries of_rows(Engine *engine, const Expr *rows)
{
    if (rows->kind != EXPR_LIST || !rows->count)
        return (Entries){0};
    bool is_column = rows->parts[0]->kind != EXPR_LIST;
    Entries result = blank(engine, rows->count, is_column ? 1 : rows->parts[0]->count);
    for (size_t i = 0; i < entries_count(result); i++) {
        const Expr *row = rows->parts[i / result.columns];
        if (!is_column && (row->kind != EXPR_LIST || row->count != result.columns))
            return (Entries){0};
        Entries entry = tree_entries(engine, is_column ? row : row->parts[i % result.columns]);
        if (!is_number(entry))
            return (Entries){0};
        result.items[i] = entry.items[0];
    }
    return result;
}

static Entries transposed(Engine *engine, Entries a)
{
    Entries result = blank(engine, a.columns, a.rows);
    for (size_t i = 0; i < entries_count(result); i++)
        result.items[i] = a.items[i % a.rows * a.columns + i / a.rows];
    return result;
}

static Entries product(Engine *engine, Entries a, Entries b)
{
    Entries result = a.columns == b.rows ? blank(engine, a.rows, b.columns) : (Entries){0};
    for (size_t i = 0; i < entries_count(result); i++) {
        result.items[i] = tree_integer(engine, 0);
        for (size_t k = 0; k < a.columns; k++)
            result.items[i] = tree_add(engine, result.items[i],
                                       tree_multiply(engine, a.items[i / b.columns * a.columns + k],
                                                     b.items[k * b.columns + i % b.columns]));
    }
    return result;
}

/* Of the rows from `row` down, in the columns that are not `used`. */
static const Expr *minor(Engine *engine, Entries a, size_t row, unsigned used)
{
    const Expr *sum = tree_integer(engine, row == a.rows);
    for (size_t column = 0, place = 0; row < a.rows && column < a.columns; column++)
        if (!(used >> column & 1))
            sum = (place++ % 2 ? tree_subtract : tree_add)(
                engine, sum,
                tree_multiply(engine, a.items[row * a.columns + column],
                              minor(engine, a, row + 1, used | 1U << column)));
    return sum;
}

static Entries of_one_matrix(Engine *engine, const Expr *tree, Entries a)
{
    if (tree_is(tree, "transpose"))
        return transposed(engine, a);
    if (tree->kind == EXPR_NEGATE) {
        for (size_t i = 0; i < entries_count(a); i++)
            a.items[i] = tree_negate(engine, a.items[i]);
        return a;
    }
    if (a.rows != a.columns)
        return (Entries){0};
    if (tree_is(tree, "det") && a.rows <= LARGEST_DETERMINANT)
        return number(engine, minor(engine, a, 0, 0));
    const Expr *sum = tree_integer(engine, 0);
    for (size_t i = 0; i < a.rows; i++)
        sum = tree_add(engine, sum, a.items[i * a.columns + i]);
    return tree_is(tree, "trace") ? number(engine, sum) : (Entries){0};
}

static Entries power(Engine *engine, Entries a, const Expr *exponent)
{
    int64_t count;
    if (!tree_is_small(engine, exponent, HIGHEST_POWER, &count) || count < 1 || a.rows != a.columns)
        return (Entries){0};
    Entries result = a;
    while (--count && result.items)
        result = product(engine, result, a);
    return result;
}

/* At least one is a matrix. */
static Entries of_two(Engine *engine, const Expr *tree, Entries a, Entries b)
{
    bool are_both = a.is_matrix && b.is_matrix;
    if (tree->kind == EXPR_MULTIPLY && are_both)
        return product(engine, a, b);
    if (tree->kind == EXPR_POWER && !b.is_matrix)
        return power(engine, a, b.items[0]);
    bool is_entrywise =
        tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT
            ? entries_have_one_shape(a, b)
            : tree->kind == EXPR_MULTIPLY || (tree->kind == EXPR_DIVIDE && !b.is_matrix);
    Entries shape = a.is_matrix ? a : b;
    Entries result = is_entrywise ? blank(engine, shape.rows, shape.columns) : (Entries){0};
    for (size_t i = 0; i < entries_count(result); i++)
        result.items[i] = expr_binary(&engine->scratch, tree->span, tree->kind,
                                      a.items[a.is_matrix ? i : 0], b.items[b.is_matrix ? i : 0]);
    return result;
}

static Entries of_operation(Engine *engine, const Expr *tree)
{
    if (tree_is(tree, "matrix") && tree->count == 1)
        return of_rows(engine, tree->parts[0]);
    bool is_arithmetic =
        tree->kind == EXPR_NEGATE || (tree->kind >= EXPR_ADD && tree->kind <= EXPR_POWER);
    if (!is_arithmetic && !(tree->kind == EXPR_CALL && tree->is_builtin && !tree->definition &&
                            tree->count == 1 && !tree_is(tree, "identity_matrix")))
        return (Entries){0};
    Entries a = tree_entries(engine, tree->parts[0]);
    Entries b = tree->count > 1 && a.items ? tree_entries(engine, tree->parts[1]) : a;
    if (!b.items)
        return b;
    if (a.is_matrix || b.is_matrix)
        return tree->count > 1 ? of_two(engine, tree, a, b) : of_one_matrix(engine, tree, a);
    return number(
        engine, expr_with_parts(&engine->scratch, tree, (const Expr *[]){a.items[0], b.items[0]}));
}

Entries tree_entries(Engine *engine, const Expr *tree)
{
    if (!engine_enter(engine))
        return (Entries){0};
    Entries result = tree->kind == EXPR_BOUND         ? number(engine, tree)
                     : tree_is_constant(engine, tree) ? of_constant(engine, tree)
                                                      : of_operation(engine, tree);
    engine_leave(engine);
    for (size_t i = 0; i < entries_count(result); i++)
        if (expr_is_too_large(result.items[i]))
            return (Entries){0};
    return result;
}
