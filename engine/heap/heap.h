/* Take-and-break games on heaps: octal and hexadecimal games, of which subtraction games are a
 * special case, and Grundy's game.
 *
 * A rule is interned and lasts as long as its engine, which also keeps the Grundy values found so
 * far. A function that makes a rule returns NULL if the engine has failed. */
#ifndef ENGINE_HEAP_HEAP_H
#define ENGINE_HEAP_HEAP_H

#include "engine/number/rational.h"

typedef struct HeapRule HeapRule;

/* The bits of a digit: what may be left of a heap once the tokens are taken. */
enum { HEAP_LEAVE_NONE = 1, HEAP_LEAVE_ONE = 2, HEAP_LEAVE_TWO = 4, HEAP_LEAVE_THREE = 8 };
/* The most tokens that a rule may take in one move. */
enum { HEAP_MAX_TAKE = 1000000 };

typedef struct HeapDigit {
    uint32_t take;   /* 0 only for the digit before the point */
    uint32_t leaves; /* HEAP_LEAVE_ bits, at least one */
} HeapDigit;

/* From a code such as "0.77", ".77", "4.7" or "0.3F". */
const HeapRule *heap_octal(Engine *engine, Text code);
/* From the amounts that a move may take: positive, in any order, and perhaps repeated. */
const HeapRule *heap_subtraction(Engine *engine, const uint64_t *amounts, size_t count);

/* A move splits a heap into two of different sizes. */
const HeapRule *heap_grundys_game(Engine *engine);

/* Whether the digits are the whole rule, and each is below 8. */
bool heap_rule_is_octal(const HeapRule *rule);
/* The digits that are not zero, by rising `take`. */
const HeapDigit *heap_digits(const HeapRule *rule, size_t *count);
/* Source that reads back, such as `octal("0.77")` or `subtraction([1, 3, 4])`. It ends in NUL, and
 * is the rule's form as bytes: two rules allow the same moves exactly when it is the same. */
Text heap_rule_source(const HeapRule *rule);
const HeapRule *heap_rule_from_source(Engine *engine, Text source);
/* A small number that names the rule within its engine. */
uint32_t heap_rule_id(const HeapRule *rule);

/* Walks the moves from one heap, each once. A move leaves three heaps of rising size,
 * where 0 is no heap. The caller pays for the steps.
 *
 *     for (HeapMoves move = heap_moves(rule, 10); heap_next_move(&move);) ... */
typedef struct HeapMoves {
    uint64_t parts[3];
    uint64_t heap;
    const HeapDigit *digit, *end;
    uint64_t next_parts[2];
    bool splits_unequally;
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
/* The same for whether one heap is won or lost, in a game that never splits a heap. */
bool heap_outcome_period(Engine *engine, const HeapRule *rule, HeapPeriod *found);

/* Applies the theorem to any values of the heaps from 0 up that, like Grundy values, multiply over
 * sums and follow from the options' values. The period is 0 if they are too few to prove one. */
HeapPeriod heap_proved_period(Engine *engine, const HeapRule *rule, const uint16_t *values,
                              size_t count);
/* Whether the theorem covers the rule. If not, it fails as undecided. */
bool heap_has_periodicity_theorem(Engine *engine, const HeapRule *rule);

#endif
