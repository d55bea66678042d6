/* Whether a claim holds for all values of its variables.
 *
 * A variable is real, unless it counts something, as a bound of a sum or in a binomial: then it is
 * a natural number. An equation is meant wherever both sides are defined, and no sum is empty. */
#ifndef ENGINE_LANG_SYMBOLIC_IDENTITY_H
#define ENGINE_LANG_SYMBOLIC_IDENTITY_H

#include "engine/decision.h"
#include "engine/lang/closure.h"

typedef enum IdentityEffort {
    IDENTITY_BY_PROOF,   /* yes needs a proof */
    IDENTITY_QUIETLY,    /* the same, but a counterexample is not reported */
    IDENTITY_BY_SAMPLES, /* yes if it holds exactly at enough points */
} IdentityEffort;

/* The closed lambda's body is the claim. No always rests on a counterexample. */
Decision identity_decide(Engine *engine, const Expr *lambda, IdentityEffort effort);
/* Whether the lambda's variable of that index is taken as a natural number. */
bool identity_counts_with(Engine *engine, const Expr *lambda, size_t index);

#endif
