#include "engine/nimber/transfinite_slow.h"

/* Adds n times the monomial with these degrees in omega, omega^omega and omega^(omega^2), whose
 * powers come down by the rules omega^3 = 2, (omega^3)^3 = omega, (omega^omega)^5 = 4 and
 * (omega^(omega^2))^7 = omega + 1. `low` is the degree in omega, and `high` that in omega^3. */
static void add_monomial(const SlowNimbers *nimbers, SlowOrdinal *sum, uint8_t n, int low, int high,
                         int fifths, int sevenths)
{
    if (sevenths >= 7) {
        add_monomial(nimbers, sum, n, low + 1, high, fifths, sevenths - 7);
        add_monomial(nimbers, sum, n, low, high, fifths, sevenths - 7);
    } else if (fifths >= 5) {
        add_monomial(nimbers, sum, nimbers->product[n][4], low, high, fifths - 5, sevenths);
    } else if (high >= 3) {
        add_monomial(nimbers, sum, n, low + 1, high - 3, fifths, sevenths);
    } else if (low >= 3) {
        add_monomial(nimbers, sum, nimbers->product[n][2], low - 3, high, fifths, sevenths);
    } else {
        uint8_t *term = &sum->terms[low + 3 * high + 9 * fifths + 45 * sevenths];
        *term = nimbers->sum[*term][n];
    }
}

SlowOrdinal slow_transfinite_multiply(const SlowNimbers *nimbers, const SlowOrdinal *a,
                                      const SlowOrdinal *b)
{
    SlowOrdinal product = {{0}};
    for (int i = 0; i < SLOW_TERMS; i++)
        for (int j = 0; a->terms[i] && j < SLOW_TERMS; j++)
            if (b->terms[j])
                add_monomial(nimbers, &product, nimbers->product[a->terms[i]][b->terms[j]],
                             i % 3 + j % 3, i / 3 % 3 + j / 3 % 3, i / 9 % 5 + j / 9 % 5,
                             i / 45 + j / 45);
    return product;
}
