/* The slow twin for surreal arithmetic: omega is replaced by a large integer. That keeps sums,
 * products and quotients exactly, and keeps order while the coefficients are small beside it. */
#ifndef ENGINE_NUMBER_SURREAL_SLOW_H
#define ENGINE_NUMBER_SURREAL_SLOW_H

#include "engine/number/surreal.h"

enum { SLOW_OMEGA = 1024 };

/* Requires that each exponent becomes a small integer. */
void slow_surreal_value(mpq_ptr value, const Surreal *x);

#endif
