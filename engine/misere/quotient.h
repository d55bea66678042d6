/* Misère quotients of heap games (Plambeck and Siegel, Misère quotients for impartial games, 2008).
 *
 * Two sums of heaps are alike if they have the same misère outcome beside every sum of heaps. The
 * classes form a commutative monoid, and the pretending function takes each heap to its class. A
 * quotient is returned only once it has been proved for every sum of its heaps. */
#ifndef ENGINE_MISERE_QUOTIENT_H
#define ENGINE_MISERE_QUOTIENT_H

#include "base/buffer.h"
#include "engine/heap/heap.h"

/* Elements count from the identity, 0, in the order of their least positions. Of two positions, the
 * lesser has fewer of the largest heap in which they differ. */
typedef uint16_t MisereClass;

/* An element's least position is its parent's and one more heap, which is at least all the rest. */
typedef struct LeastWord {
    uint32_t parent, heap;
} LeastWord;

/* It lasts as long as its engine. */
typedef struct Quotient {
    const HeapRule *rule;
    uint32_t id;
    uint64_t last_heap; /* as it was asked for */
    HeapPeriod period;  /* the period is 0 unless the theorem proves it */
    size_t order, heap_count;
    const MisereClass *products; /* row by row */
    const bool *is_p;
    const LeastWord *origins;
    const MisereClass *pretences; /* of the first `heap_count` heaps, from 0 */
} Quotient;

#define EVERY_HEAP UINT64_MAX

/* For the heaps up to `last_heap`. NULL after a failure. */
const Quotient *misere_quotient(Engine *engine, const HeapRule *rule, uint64_t last_heap);

static inline MisereClass quotient_product(const Quotient *quotient, MisereClass x, MisereClass y)
{
    return quotient->products[x * quotient->order + y];
}

/* Fails as bad input on a heap that the quotient does not cover. */
MisereClass quotient_pretence(Engine *engine, const Quotient *quotient, mpz_srcptr heap);

/* The presentation. The generators are the heaps that no smaller heaps add up to, and are named a,
 * b, c... An element is written as its least position in them, such as ab^2, or 1. */

typedef struct Presentation {
    VECTOR(MisereClass) generators; /* in engine->scratch, as the relations are */
    /* Each is an element times a generator, which is not a least position though its parts are. */
    VECTOR(LeastWord) relations;
} Presentation;

Presentation quotient_presentation(Engine *engine, const Quotient *quotient);
/* Appends an element's origin, or the left side of a relation. */
void quotient_print_word(const Quotient *quotient, const Presentation *presentation, Buffer *out,
                         LeastWord word, bool as_tex);

/* The element that such a word equals. */
static inline MisereClass quotient_element(const Quotient *quotient, LeastWord word)
{
    return quotient_product(quotient, (MisereClass)word.parent, quotient->pretences[word.heap]);
}

#endif
