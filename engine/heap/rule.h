/* What the files of this folder share. Other modules use heap.h. */
#ifndef ENGINE_HEAP_RULE_H
#define ENGINE_HEAP_RULE_H

#include "engine/heap/heap.h"

typedef uint16_t Grundy;

/* A heap is common if its value has an odd number of the mask's bits, and otherwise rare. Where
 * the space `alternates`, the two swap on every other heap. */
typedef struct SparseSpace {
    uint32_t mask;
    bool alternates;
} SparseSpace;

typedef struct RareHeap {
    uint32_t heap, value;
} RareHeap;

/* The values of the heaps from 0 up, as far as they are known. */
typedef struct GrundySequence {
    VECTOR(Grundy) values;
    uint32_t ceiling;    /* a power of two above every value, and so above every option */
    uint8_t *is_option;  /* working space, indexed by value up to the ceiling */
    uint32_t *undecided; /* working space, with room for as many values */
    SparseSpace space;
    VECTOR(RareHeap) rare;                      /* rising, without the heap 0 */
    size_t next_space_choice, next_period_test; /* each is due when this many values are known */
    /* Where a move may leave three heaps: for each total, the values of its splits into two. */
    VECTOR(Grundy) pair_values;
    VECTOR(size_t) pair_ends;
    HeapPeriod proved; /* the period is 0 until then */
} GrundySequence;

struct HeapRule {
    uint32_t id;
    Text source;
    const HeapDigit *digits;
    size_t digit_count;
    const HeapDigit *splits; /* the digits that may leave two heaps */
    size_t split_count;
    GrundySequence *sequence;
    unsigned most_parts;
    bool splits_unequally;
};

/* Computes values until `count` are known. */
bool sequence_extend(Engine *engine, const HeapRule *rule, size_t count);

/* Marks the values of the moves that leave three heaps, from the next heap in the sequence. */
void mark_triples(Engine *engine, const HeapRule *rule, uint8_t *is_option);

/* The least a from `first` to total/2 with values[a] ^ values[total - a] == wanted, or 0. */
size_t find_split(const Engine *engine, const Grundy *values, size_t total, size_t first,
                  Grundy wanted);

#endif
