/* Linear algebra. FLINT does it for fractions. Small matrices of other numbers, or of residues,
 * which need not divide, go by cofactors. */
#include "engine/lang/numbers.h"
#include "engine/lang/state.h"

enum { LARGEST_BY_COFACTORS = 8 };

static bool is_square(Engine *engine, Matrix matrix)
{
    return !engine_failed(engine) &&
           (matrix.rows == matrix.columns ||
            engine_fail(engine, STATUS_BAD_INPUT, "expected a square matrix, not one of %zu by %zu",
                        matrix.rows, matrix.columns));
}

static bool is_rational(Matrix matrix)
{
    for (size_t i = 0; i < matrix.rows * matrix.columns; i++)
        if (!value_is_rational(matrix.entries[i]))
            return false;
    return true;
}

/* Pays for an elimination, whose entries grow to the size of a whole row (Hadamard's bound). The
 * result is always to be cleared. */
static bool open_matrix(Engine *engine, fmpq_mat_t opened, Matrix matrix)
{
    flint_open(engine);
    fmpq_mat_init(opened, (slong)matrix.rows, (slong)matrix.columns);
    uint64_t bits = 0, side = matrix.rows > matrix.columns ? matrix.rows : matrix.columns;
    for (size_t i = 0; i < matrix.rows * matrix.columns; i++) {
        SmallRational room;
        mpq_srcptr entry = value_view(engine, matrix.entries[i], &room);
        uint64_t size =
            integer_bits(mpq_numref(entry)) + side * (integer_bits(mpq_denref(entry)) - 1);
        bits = size > bits ? size : bits;
        fmpq_set_mpq(
            fmpq_mat_entry(opened, (slong)(i / matrix.columns), (slong)(i % matrix.columns)),
            entry);
    }
    bits = side * (bits + word_bits(side));
    uint64_t work, entries = matrix.rows * matrix.columns;
    if (__builtin_mul_overflow(entries * side, 4 + product_steps(bits / 64 + 1, bits / 64 + 1),
                               &work))
        work = UINT64_MAX;
    return engine_allows_bits(engine, bits) && engine_spend(engine, work) &&
           engine_has_room(engine, entries * bits / 4);
}

static Value value_of_fmpq(Engine *engine, const fmpq_t fraction)
{
    mpq_ptr value = language_register(engine);
    fmpq_get_mpq(value, fraction);
    return value_mpq(engine, value);
}

static Value close_matrix(Engine *engine, fmpq_mat_t opened)
{
    Value *entries;
    Value matrix = value_new_matrix(engine, (size_t)opened->r, (size_t)opened->c, &entries);
    for (slong i = 0; entries && i < opened->r * opened->c; i++)
        entries[i] = value_of_fmpq(engine, fmpq_mat_entry(opened, i / opened->c, i % opened->c));
    fmpq_mat_clear(opened);
    return matrix;
}

/* The determinant of the rows and columns whose bits are set. */
static Value minor(Engine *engine, Matrix matrix, unsigned rows, unsigned columns)
{
    if (!rows)
        return value_integer(1);
    const Value *row = matrix.entries + (size_t)__builtin_ctz(rows) * matrix.columns;
    Value total = value_integer(0);
    bool subtracts = false;
    for (unsigned rest = columns; rest && engine_spend(engine, 20); rest &= rest - 1) {
        Value term =
            value_multiply(engine, row[__builtin_ctz(rest)],
                           minor(engine, matrix, rows & (rows - 1), columns ^ (rest & -rest)));
        total = (subtracts ? value_subtract : value_add)(engine, total, term);
        subtracts = !subtracts;
    }
    return total;
}

Value matrix_determinant(Engine *engine, Matrix matrix)
{
    if (!is_square(engine, matrix))
        return value_integer(0);
    if (!is_rational(matrix)) {
        if (matrix.rows <= LARGEST_BY_COFACTORS)
            return minor(engine, matrix, (1U << matrix.rows) - 1, (1U << matrix.rows) - 1);
        engine_fail_unproved(engine, "past %d rows, the entries must be fractions",
                             LARGEST_BY_COFACTORS);
        return value_integer(0);
    }
    fmpq_mat_t opened;
    fmpq_t determinant;
    fmpq_init(determinant);
    if (open_matrix(engine, opened, matrix))
        fmpq_mat_det(determinant, opened);
    Value result = value_of_fmpq(engine, determinant);
    fmpq_clear(determinant);
    fmpq_mat_clear(opened);
    return result;
}

static Value inverse_by_cofactors(Engine *engine, Matrix matrix, Value determinant)
{
    Value *entries;
    Value inverse = value_new_matrix(engine, matrix.rows, matrix.rows, &entries);
    unsigned all = (1U << matrix.rows) - 1;
    for (size_t i = 0; entries && i < matrix.rows * matrix.rows; i++) {
        size_t row = i / matrix.rows, column = i % matrix.rows;
        Value cofactor = minor(engine, matrix, all ^ 1U << column, all ^ 1U << row);
        entries[i] = value_divide(
            engine, (row + column) % 2 ? value_negate(engine, cofactor) : cofactor, determinant);
    }
    return inverse;
}

Value matrix_inverse(Engine *engine, Matrix matrix)
{
    Value determinant = matrix_determinant(engine, matrix);
    if (value_equals(engine, determinant, value_integer(0)))
        engine_fail(engine, STATUS_BAD_INPUT, "the matrix is singular, so it has no inverse");
    if (engine_failed(engine))
        return value_integer(0);
    if (!is_rational(matrix))
        return inverse_by_cofactors(engine, matrix, determinant);
    fmpq_mat_t opened;
    if (open_matrix(engine, opened, matrix))
        (void)fmpq_mat_inv(opened, opened);
    return close_matrix(engine, opened);
}

Value matrix_reduced(Engine *engine, Matrix matrix, size_t *rank)
{
    fmpq_mat_t opened;
    *rank = open_matrix(engine, opened, matrix) ? (size_t)fmpq_mat_rref(opened, opened) : 0;
    return close_matrix(engine, opened);
}

Value matrix_characteristic(Engine *engine, Matrix matrix)
{
    fmpq_mat_t opened;
    fmpq_poly_t polynomial;
    fmpq_t coefficient;
    fmpq_poly_init(polynomial);
    fmpq_init(coefficient);
    if (open_matrix(engine, opened, matrix) && is_square(engine, matrix))
        fmpq_mat_charpoly(polynomial, opened);
    Value *items;
    Value list = value_new_list(engine, matrix.rows + 1, &items);
    for (size_t i = 0; items && i <= matrix.rows; i++) {
        fmpq_poly_get_coeff_fmpq(coefficient, polynomial, (slong)i);
        items[i] = value_of_fmpq(engine, coefficient);
    }
    fmpq_poly_clear(polynomial);
    fmpq_clear(coefficient);
    fmpq_mat_clear(opened);
    return list;
}
