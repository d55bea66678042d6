/* Matrices of numbers or residues. A vector is a matrix of one column. */
#include "engine/lang/kind.h"
#include "engine/lang/list.h"
#include "engine/lang/numbers.h"

enum { ENTRY_STEPS = 6 };

static Matrix matrix_in(Value value)
{
    return *(const Matrix *)value.data;
}

static size_t entry_count(Matrix matrix)
{
    return matrix.rows * matrix.columns;
}

static bool is_scalar(Value value)
{
    return value_is_rational(value) || value.kind == VALUE_REAL || value.kind == VALUE_RESIDUE;
}

Value value_new_matrix(Engine *engine, size_t rows, size_t columns, Value **entries)
{
    size_t count;
    if (!rows || !columns)
        engine_fail(engine, STATUS_BAD_INPUT, "a matrix needs at least one row and one column");
    value_new_list(engine, __builtin_mul_overflow(rows, columns, &count) ? SIZE_MAX / 32 : count,
                   entries);
    if (engine_failed(engine)) {
        *entries = NULL;
        return value_integer(0);
    }
    return (Value){
        VALUE_MATRIX,
        .data = arena_copy(&engine->scratch, &(Matrix){rows, columns, *entries}, sizeof(Matrix))};
}

Matrix value_to_matrix(Engine *engine, Value value)
{
    if (value.kind == VALUE_MATRIX)
        return matrix_in(value);
    if (value.kind != VALUE_LIST)
        value_expected(engine, "a matrix", value);
    Values rows = value_to_list(engine, value);
    bool is_column = !rows.count || rows.items[0].kind != VALUE_LIST;
    size_t columns = is_column ? 1 : value_to_list(engine, rows.items[0]).count;
    Value *entries;
    value = value_new_matrix(engine, rows.count, columns, &entries);
    for (size_t i = 0; i < rows.count && !engine_failed(engine); i++) {
        Values row = is_column ? (Values){&rows.items[i], 1} : value_to_list(engine, rows.items[i]);
        if (row.count != columns)
            value_expected(engine, "rows of one length", rows.items[i]);
        for (size_t k = 0; k < columns && !engine_failed(engine); k++)
            *entries++ = is_scalar(row.items[k])
                             ? row.items[k]
                             : value_expected(engine, "a number as an entry", row.items[k]);
    }
    return engine_failed(engine) ? (Matrix){0} : matrix_in(value);
}

Value matrix_identity(Engine *engine, size_t size)
{
    Value *entries;
    Value identity = value_new_matrix(engine, size, size, &entries);
    for (size_t i = 0; entries && i < size; i++)
        entries[i * size + i] = value_integer(1);
    return identity;
}

static Value keep(Engine *engine, Arena *arena, Value value)
{
    Matrix matrix = matrix_in(value);
    matrix.entries = kind_keep_items(engine, arena, (Values){matrix.entries, entry_count(matrix)});
    value.data = arena_copy(arena, &matrix, sizeof matrix);
    return value;
}

static void identify(Engine *engine, Buffer *key, Value value)
{
    Matrix matrix = matrix_in(value);
    key_add_word(key, matrix.rows);
    key_add_word(key, matrix.columns);
    for (size_t i = 0; i < entry_count(matrix) && engine_spend(engine, 1); i++)
        value_identity(engine, key, matrix.entries[i]);
}

static void print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    Matrix matrix = matrix_in(value);
    buffer_add(out, "matrix([[");
    for (size_t i = 0;
         i < entry_count(matrix) && out->length <= limit && engine_spend(engine, ENTRY_STEPS);
         i++) {
        buffer_add(out, !i ? "" : i % matrix.columns ? ", " : "], [");
        kind_print(engine, out, matrix.entries[i], limit);
    }
    buffer_add(out, "]])");
}

static void print_tex(Engine *engine, Buffer *out, Value value)
{
    Matrix matrix = matrix_in(value);
    buffer_add(out, "\\begin{pmatrix} ");
    for (size_t i = 0; i < entry_count(matrix) && engine_spend(engine, ENTRY_STEPS); i++) {
        buffer_add(out, !i ? "" : i % matrix.columns ? " & " : " \\\\ ");
        value_print_tex(engine, out, matrix.entries[i]);
    }
    buffer_add(out, " \\end{pmatrix}");
}

static bool have_one_shape(Value a, Value b)
{
    return a.kind == b.kind && matrix_in(a).rows == matrix_in(b).rows &&
           matrix_in(a).columns == matrix_in(b).columns;
}

/* As in books, 0 is also the zero matrix, and a matrix of one entry is that entry. */
static Decision equals(Engine *engine, Value a, Value b)
{
    if (a.kind != VALUE_MATRIX)
        return equals(engine, b, a);
    Matrix matrix = matrix_in(a);
    bool is_plain = b.kind != VALUE_MATRIX && (value_is_zero(b) || entry_count(matrix) == 1);
    if (!is_plain && !have_one_shape(a, b))
        return decision_of(kind_cannot_compare(engine, a, b, "their shapes differ"));
    Decision answer = DECIDED_YES;
    for (size_t i = 0; i < entry_count(matrix) && answer != DECIDED_NO && engine_spend(engine, 2);
         i++)
        answer = decision_and(
            answer, kind_equals(engine, matrix.entries[i], is_plain ? b : matrix_in(b).entries[i]));
    return answer;
}

/* Either may be a scalar. */
static Value entrywise(Engine *engine, Operation operation, Value a, Value b)
{
    Matrix shape = matrix_in(a.kind == VALUE_MATRIX ? a : b);
    Value *entries;
    Value result = value_new_matrix(engine, shape.rows, shape.columns, &entries);
    for (size_t i = 0; i < entry_count(shape) && engine_spend(engine, ENTRY_STEPS); i++)
        entries[i] =
            value_operate(engine, operation, a.kind == VALUE_MATRIX ? matrix_in(a).entries[i] : a,
                          b.kind == VALUE_MATRIX ? matrix_in(b).entries[i] : b);
    return result;
}

static Value product(Engine *engine, Value a, Value b)
{
    if (engine_failed(engine))
        return value_integer(0);
    Matrix left = matrix_in(a), right = matrix_in(b);
    if (left.columns != right.rows)
        return kind_refuse(engine, OPERATION_MULTIPLY, a, b, "their shapes do not fit");
    Value *entries;
    Value result = value_new_matrix(engine, left.rows, right.columns, &entries);
    for (size_t i = 0; i < left.rows * right.columns && engine_has_room(engine, 0); i++) {
        const Value *row = left.entries + i / right.columns * left.columns;
        const Value *column = right.entries + i % right.columns;
        for (size_t k = 0; k < left.columns && engine_spend(engine, 2); k++)
            entries[i] = value_add(engine, entries[i],
                                   value_multiply(engine, row[k], column[k * right.columns]));
    }
    return result;
}

static Value power(Engine *engine, Value base, Value exponent)
{
    if (base.kind != VALUE_MATRIX || matrix_in(base).rows != matrix_in(base).columns ||
        exponent.kind != VALUE_INTEGER)
        return kind_refuse(engine, OPERATION_POWER, base, exponent,
                           "a square matrix has powers, and they are integers");
    Value result = matrix_identity(engine, matrix_in(base).rows);
    uint64_t count =
        exponent.integer < 0 ? -(uint64_t)exponent.integer : (uint64_t)exponent.integer;
    if (exponent.integer < 0)
        base = matrix_inverse(engine, matrix_in(base));
    for (uint64_t bit = word_bits(count); bit--;) {
        result = product(engine, result, result);
        result = count >> bit & 1 ? product(engine, result, base) : result;
    }
    return result;
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    if (operation == OPERATION_POWER)
        return power(engine, a, b);
    if (operation == OPERATION_MULTIPLY && a.kind == b.kind)
        return product(engine, a, b);
    /* A sum starts from 0. */
    bool adds = operation <= OPERATION_SUBTRACT;
    if (adds ? have_one_shape(a, b) || value_is_zero(a) || value_is_zero(b)
             : operation == OPERATION_MULTIPLY || b.kind != VALUE_MATRIX)
        return entrywise(engine, operation, a, b);
    return kind_refuse(engine, operation, a, b,
                       adds ? "their shapes differ" : "multiply by the inverse instead");
}

const Kind matrix_kind = {
    .noun = "matrix",
    .traits = KIND_QUANTITY,
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = is_scalar,
    .equals = equals,
    .operate = operate,
};
