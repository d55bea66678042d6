/* The terms of the sums that a search meets, each interned once with its moves.
 *
 * A small part is replaced by its canonical form, which has no dominated or reversible move, and is
 * shared by every part of that value. Only a large part stays a board. */
#ifndef ENGINE_RULES_TERMS_H
#define ENGINE_RULES_TERMS_H

#include "engine/rules/ruleset.h"

typedef uint32_t TermId;

typedef struct TermList {
    const TermId *items;
    size_t count;
} TermList;

/* A guess that adds over a sum, and only orders moves. */
typedef struct Estimate {
    int lean; /* how much it favours Left */
    int bulk; /* how much play is left in it */
} Estimate;

typedef struct TermMove {
    Estimate estimate; /* of what it leaves */
    bool is_split;     /* until then it has a board and no terms */
    union {
        Text board;
        TermList terms;
    };
} TermMove;

typedef struct TermMoves {
    TermMove *items;
    size_t count;
} TermMoves;

/* A term never moves. */
typedef struct SumTerm {
    Text board; /* its data is NULL for a value */
    Game value;
    bool has_weight; /* it is an all-small value */
    Game atomic_weight;
    Estimate estimate;
    uint8_t verdicts[2]; /* when it is played alone, by who starts */
    uint8_t listings[2]; /* how often its moves have been listed */
    TermId negative;     /* 0 until it is known */
    TermMoves moves[2];
} SumTerm;

typedef struct SumTerms {
    Engine *engine;
    const Ruleset *ruleset;
    VECTOR(SumTerm *) all; /* term 0 is zero, and is in no list */
    Table by_board;
    WordMap by_value, merged;
    Table outcomes; /* for the search */
} SumTerms;

NEVER_NULL SumTerms *terms_of(Engine *engine, const Ruleset *ruleset);

static inline SumTerm *term_at(const SumTerms *terms, TermId id)
{
    return terms->all.items[id];
}

TermId term_of_value(SumTerms *terms, Game value);
/* Whether the ruleset knows this board to be the negative of that one. */
bool terms_cancel(SumTerms *terms, TermId a, TermId b);
/* The terms of a real board, in engine->scratch. */
TermList terms_of_board(SumTerms *terms, Text board);
/* In engine->scratch, unless the term has been asked so often that they are kept. */
TermMoves term_moves(SumTerms *terms, TermId id, Player player);
Estimate sum_estimate(const SumTerms *terms, TermList sum);
/* Adds a term to a sum, which is sorted and has room for it. It cancels a negative, and merges with
 * a value if their sum is simpler than the two. Returns the new count. */
size_t sum_insert(SumTerms *terms, TermId *sum, size_t count, TermId id);

#endif
