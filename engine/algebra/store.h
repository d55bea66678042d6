/* What an engine keeps for its real numbers. Private to this folder. */
#ifndef ENGINE_ALGEBRA_STORE_H
#define ENGINE_ALGEBRA_STORE_H

#include "engine/algebra/real.h"

typedef struct RealStore {
    VECTOR(Real *) reals, representatives;
    Real *zero;
    uint64_t departures;
    bool is_rough;          /* see real_set_rough */
    ca_ctx_struct *calcium; /* NULL until it is needed */
    bool has_aborted;       /* then nothing of Calcium's is touched again */
} RealStore;

NEVER_NULL RealStore *real_store(Engine *engine);

/* calcium.c. Each is undecided if the work would be too great, and fails only on the page's limits.
 */
Decision calcium_equals(Engine *engine, Real *a, Real *b);
Decision calcium_is_real(Engine *engine, Real *x);
Decision calcium_is_rational(Engine *engine, Real *x, mpq_ptr value);
void calcium_release(RealStore *store);

#endif
