/* Values beyond fractions and games: real and complex numbers, residues and matrices. Each has its
 * file in kinds/. Failure is as in value.h. */
#ifndef ENGINE_LANG_NUMBERS_H
#define ENGINE_LANG_NUMBERS_H

#include "engine/algebra/real.h"
#include "engine/lang/value.h"

/* One that is known to be rational becomes a fraction. */
Value value_real(Engine *engine, Real *real);
/* Takes fractions too. */
NEVER_NULL Real *value_to_real(Engine *engine, Value value);
Value value_apply_real(Engine *engine, RealOperation function, Value x);
Value value_pi(Engine *engine);
/* These two fail as undecided where there is no proof. */
bool value_is_complex(Engine *engine, Value value);
/* A real number becomes a fraction if it is one. */
Value value_settle(Engine *engine, Value value);

static inline Value value_infinity(int sign)
{
    return (Value){VALUE_INFINITY, .integer = sign};
}

/* Of a fraction whose denominator is prime to the modulus, or of a residue of that modulus. */
Value value_residue(Engine *engine, Value value, Value modulus);
/* From 0 to one less than the modulus. */
Value residue_lift(Engine *engine, Value residue);

typedef struct Matrix {
    size_t rows, columns;
    const Value *entries; /* row by row; numbers or residues */
} Matrix;

/* A matrix of zeros for the caller to fill through *entries, which is NULL on failure. */
Value value_new_matrix(Engine *engine, size_t rows, size_t columns, Value **entries);
/* Takes a list of rows too, and a list of numbers as a column. Empty on failure. */
Matrix value_to_matrix(Engine *engine, Value value);
Value matrix_identity(Engine *engine, size_t size);
Value matrix_determinant(Engine *engine, Matrix matrix);
Value matrix_inverse(Engine *engine, Matrix matrix);
/* These two take only fractions as entries. */
Value matrix_reduced(Engine *engine, Matrix matrix, size_t *rank);
/* The coefficients of det(xI - A), from the constant up, as a list. */
Value matrix_characteristic(Engine *engine, Matrix matrix);

#endif
