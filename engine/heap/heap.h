/* Take-and-break games on heaps: octal games, of which subtraction games are a special case.
 *
 * A rule is interned and lasts as long as its engine, which also keeps the Grundy values found so
 * far. A function that makes a rule returns NULL if the engine has failed. */
#ifndef ENGINE_HEAP_HEAP_H
#define ENGINE_HEAP_HEAP_H

#include "engine/number/rational.h"

typedef struct HeapRule HeapRule;

/* The bits of an octal digit: what may be left of a heap once the tokens are taken. */
enum { HEAP_LEAVE_NONE = 1, HEAP_LEAVE_ONE = 2, HEAP_LEAVE_TWO = 4 };
/* The most tokens that a rule may take in one move. */
enum { HEAP_MAX_TAKE = 1000000 };

typedef struct HeapDigit {
    uint32_t take;   /* 0 only in a code that starts with "4." */
    uint32_t leaves; /* HEAP_LEAVE_ bits, at least one */
} HeapDigit;

/* From a code such as "0.77", ".77" or "4.7". */
const HeapRule *heap_octal(Engine *engine, Text code);
/* From the amounts that a move may take: positive, in any order, and perhaps repeated. */
const HeapRule *heap_subtraction(Engine *engine, const uint64_t *amounts, size_t count);

/* The digits that are not zero, by rising `take`. */
const HeapDigit *heap_digits(const HeapRule *rule, size_t *count);
/* Source that reads back, such as `octal("0.77")` or `subtraction([1, 3, 4])`. It ends in NUL, and
 * is the rule's form as bytes: two rules allow the same moves exactly when it is the same. */
Text heap_rule_source(const HeapRule *rule);
const HeapRule *heap_rule_from_source(Engine *engine, Text source);
/* A small number that names the rule within its engine. */
uint32_t heap_rule_id(const HeapRule *rule);

/* Walks the moves from one heap, each once. A move leaves heaps of `smaller` <= `larger` tokens,
 * where 0 is no heap. The caller pays for the steps.
 *
 *     for (HeapMoves move = heap_moves(rule, 10); heap_next_move(&move);) ... */
typedef struct HeapMoves {
    uint64_t smaller, larger;
    uint64_t heap;
    const HeapDigit *digit, *end;
    uint64_t next_smaller;
} HeapMoves;
HeapMoves heap_moves(const HeapRule *rule, uint64_t heap);
bool heap_next_move(HeapMoves *moves);

/* The Grundy value of one heap, or 0 after a failure. A heap too large to reach takes its value
 * from the proved period. A negative heap is bad input. */
uint64_t heap_grundy(Engine *engine, const HeapRule *rule, uint64_t heap);
uint64_t heap_grundy_big(Engine *engine, const HeapRule *rule, mpz_srcptr heap);

/* G(n + period) = G(n) for every n >= preperiod, and both are the least for which that holds. */
typedef struct HeapPeriod {
    uint64_t preperiod, period;
} HeapPeriod;
/* Computes values until the periodicity theorem proves a period, or a limit is reached. */
bool heap_period(Engine *engine, const HeapRule *rule, HeapPeriod *found);

#endif
