#include "engine/number/surreal_slow.h"

void slow_surreal_value(mpq_ptr value, const Surreal *x)
{
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(value, 0, 1);
    for (size_t i = 0; i < x->count; i++) {
        slow_surreal_value(term, x->terms[i].exponent);
        long exponent = mpz_get_si(mpq_numref(term));
        mpz_ui_pow_ui(mpq_numref(term), SLOW_OMEGA, (unsigned long)labs(exponent));
        if (exponent < 0)
            mpq_inv(term, term);
        mpq_mul(term, term, x->terms[i].coefficient);
        mpq_add(value, value, term);
    }
    mpq_clear(term);
}
