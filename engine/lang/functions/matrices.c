/* Making matrices and vectors, and asking about them. */
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/polynomial.h"

static Matrix argument(Engine *engine, const Call *call, size_t index)
{
    return value_to_matrix(engine, call->arguments[index]);
}

static Value rearranged(Engine *engine, Matrix matrix, bool transposes)
{
    size_t rows = transposes ? matrix.columns : matrix.rows, count = matrix.rows * matrix.columns;
    Value *entries;
    Value result = value_new_matrix(engine, rows, rows ? count / rows : 0, &entries);
    for (size_t i = 0; entries && i < count; i++)
        entries[transposes ? i % matrix.columns * matrix.rows + i / matrix.columns : i] =
            matrix.entries[i];
    return result;
}

static Value call_matrix(Engine *engine, const Call *call)
{
    return rearranged(engine, argument(engine, call, 0), false);
}

static Value call_transpose(Engine *engine, const Call *call)
{
    return rearranged(engine, argument(engine, call, 0), true);
}

static Value call_identity_matrix(Engine *engine, const Call *call)
{
    return matrix_identity(engine,
                           (size_t)value_to_bounded(engine, call->arguments[0], 1, INT32_MAX));
}

static Value call_entries(Engine *engine, const Call *call)
{
    Matrix matrix = argument(engine, call, 0);
    Value *rows;
    Value list = value_new_list(engine, matrix.rows, &rows);
    for (size_t i = 0; rows && i < matrix.rows; i++)
        rows[i] = value_list(engine, matrix.entries + i * matrix.columns, matrix.columns);
    return list;
}

static Value call_det(Engine *engine, const Call *call)
{
    return matrix_determinant(engine, argument(engine, call, 0));
}

static Value call_inverse(Engine *engine, const Call *call)
{
    return matrix_inverse(engine, argument(engine, call, 0));
}

static Value call_rref(Engine *engine, const Call *call)
{
    return matrix_reduced(engine, argument(engine, call, 0), &(size_t){0});
}

static Value call_rank(Engine *engine, const Call *call)
{
    size_t rank;
    matrix_reduced(engine, argument(engine, call, 0), &rank);
    return value_word(engine, rank);
}

static Value call_trace(Engine *engine, const Call *call)
{
    Matrix matrix = argument(engine, call, 0);
    if (matrix.rows != matrix.columns)
        return value_expected(engine, "a square matrix", call->arguments[0]);
    Value sum = value_integer(0);
    for (size_t i = 0; i < matrix.rows; i++)
        sum = value_add(engine, sum, matrix.entries[i * matrix.rows + i]);
    return sum;
}

static Value call_charpoly(Engine *engine, const Call *call)
{
    Value coefficients = matrix_characteristic(engine, argument(engine, call, 0));
    return polynomial_function(engine, value_to_list(engine, coefficients));
}

/* A row or a column, of that length unless it is 0. */
static Values vector_at(Engine *engine, const Call *call, size_t index, size_t length)
{
    Matrix matrix = argument(engine, call, index);
    size_t count = matrix.rows * matrix.columns;
    if ((matrix.rows > 1 && matrix.columns > 1) || (length && count != length))
        value_expected(engine,
                       length ? arena_printf(&engine->scratch, "a vector of %zu entries", length)
                              : "a vector",
                       call->arguments[index]);
    return (Values){matrix.entries, engine_failed(engine) ? 0 : count};
}

static Value call_dot(Engine *engine, const Call *call)
{
    Values u = vector_at(engine, call, 0, 0), v = vector_at(engine, call, 1, u.count);
    Value sum = value_integer(0);
    for (size_t i = 0; i < v.count; i++)
        sum = value_add(engine, sum, value_multiply(engine, u.items[i], v.items[i]));
    return sum;
}

static Value call_cross(Engine *engine, const Call *call)
{
    Values u = vector_at(engine, call, 0, 3), v = vector_at(engine, call, 1, 3);
    Value *entries;
    Value product = value_new_matrix(engine, 3, 1, &entries);
    for (size_t i = 0; entries && i < v.count; i++) {
        size_t next = (i + 1) % 3, last = (i + 2) % 3;
        Value first = value_multiply(engine, u.items[next], v.items[last]);
        entries[i] =
            value_subtract(engine, first, value_multiply(engine, u.items[last], v.items[next]));
    }
    return product;
}

static Value call_norm(Engine *engine, const Call *call)
{
    Values v = vector_at(engine, call, 0, 0);
    Value sum = value_integer(0);
    for (size_t i = 0; i < v.count; i++) {
        Value size = function_apply(engine, "abs", &v.items[i], 1);
        sum = value_add(engine, sum, value_multiply(engine, size, size));
    }
    return function_apply(engine, "sqrt", &sum, 1);
}

const Function matrix_functions[] = {
    {"matrix", 1, 1, "matrix(rows)",
     "The matrix with these rows, or the column of these numbers. Matrices add, multiply and take "
     "integer powers.",
     "matrix([[1, 1], [1, 0]])^5 = matrix([[8, 5], [5, 3]])", call_matrix},
    {"identity_matrix", 1, 1, "identity_matrix(n)", "The identity matrix of `n` rows.",
     "identity_matrix(2) = matrix([[1, 0], [0, 1]])", call_identity_matrix},
    {"entries", 1, 1, "entries(a)", "The rows, as lists.",
     "entries(matrix([[1, 2], [3, 4]]))[2][1] = 3", call_entries},
    {"transpose", 1, 1, "transpose(a)", "The matrix with rows and columns exchanged.",
     "transpose([[1, 2]]) = matrix([1, 2])", call_transpose},
    {"det", 1, 1, "det(a)", "The determinant.", "det([[2, 1], [1, 3]]) = 5", call_det},
    {"inverse", 1, 1, "inverse(a)", "The inverse of a matrix.",
     "inverse([[2, 1], [5, 3]]) = matrix([[3, -1], [-5, 2]])", call_inverse},
    {"trace", 1, 1, "trace(a)", "The sum of the diagonal.", "trace([[1, 2], [3, 4]]) = 5",
     call_trace},
    {"rank", 1, 1, "rank(a)", "The rank of a matrix of fractions.", "rank([[1, 2], [2, 4]]) = 1",
     call_rank},
    {"rref", 1, 1, "rref(a)", "The reduced row echelon form of a matrix of fractions.",
     "rref([[1, 2], [2, 4]]) = matrix([[1, 2], [0, 0]])", call_rref},
    {"charpoly", 1, 1, "charpoly(a)",
     "The characteristic polynomial of a matrix of fractions, with leading coefficient 1.",
     "charpoly([[1, 1], [1, 0]]) = (x -> x^2 - x - 1)", call_charpoly},
    {"dot", 2, 2, "dot(u, v)", "The dot product of two vectors.", "dot([1, 2], [3, 4]) = 11",
     call_dot},
    {"cross", 2, 2, "cross(u, v)", "The cross product of two vectors of three entries.",
     "cross([1, 0, 0], [0, 1, 0]) = matrix([0, 0, 1])", call_cross},
    {"norm", 1, 1, "norm(v)", "The Euclidean length of a vector.", "norm([3, 4]) = 5", call_norm},
    {0},
};
