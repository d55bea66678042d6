/* The slow twin for transfinite nimbers: the field that 4, omega^3, omega^omega and
 * omega^(omega^2) generate, as polynomials in Conway's generators (On Numbers and Games, chapter
 * 6). */
#ifndef ENGINE_NIMBER_TRANSFINITE_SLOW_H
#define ENGINE_NIMBER_TRANSFINITE_SLOW_H

#include "engine/nimber/nimber_slow.h"

enum { SLOW_TERMS = 9 * 5 * 7 };

/* Term a + 9b + 45c is the coefficient, below 16, of omega^(omega^2 c + omega b + a). */
typedef struct SlowOrdinal {
    uint8_t terms[SLOW_TERMS];
} SlowOrdinal;

SlowOrdinal slow_transfinite_multiply(const SlowNimbers *nimbers, const SlowOrdinal *a,
                                      const SlowOrdinal *b);

#endif
