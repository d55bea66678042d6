/* The moves of a hexadecimal game that leave three heaps. Such a move leaves its smallest heap and
 * a split of the rest, and each total has few distinct values among its splits, so those are kept.
 */
#include "engine/heap/rule.h"

enum { MARKS_PER_STEP = 4 };

/* Adds the splits of the next total, whose parts are all known. */
static void add_pairs(Engine *engine, GrundySequence *sequence)
{
    size_t total = sequence->pair_ends.count;
    const Grundy *values = sequence->values.items;
    if (!engine_spend(engine, 1 + (total + sequence->ceiling) / MARKS_PER_STEP) ||
        !engine_has_room(engine, 2 * sequence->pair_values.capacity * sizeof(Grundy)))
        return;
    ArenaMark mark = arena_mark(&engine->scratch);
    bool *is_listed = ARENA_ARRAY(&engine->scratch, bool, sequence->ceiling);
    for (size_t part = 1; part <= total / 2; part++) {
        Grundy value = values[part] ^ values[total - part];
        if (!is_listed[value])
            VECTOR_PUSH_IN(&engine->lasting, &sequence->pair_values, value);
        is_listed[value] = true;
    }
    VECTOR_PUSH_IN(&engine->lasting, &sequence->pair_ends, sequence->pair_values.count);
    arena_rewind(&engine->scratch, mark);
}

void mark_triples(Engine *engine, const HeapRule *rule, uint8_t *is_option)
{
    GrundySequence *sequence = rule->sequence;
    size_t heap = sequence->values.count;
    while (sequence->pair_ends.count < heap && !engine_failed(engine))
        add_pairs(engine, sequence);
    const size_t *ends = sequence->pair_ends.items;
    for (size_t i = 0; i < rule->digit_count && rule->digits[i].take <= heap; i++) {
        size_t total = rule->digits[i].leaves & HEAP_LEAVE_THREE ? heap - rule->digits[i].take : 0;
        for (size_t part = 1; part <= total / 3 && engine_spend(engine, 1); part++) {
            size_t first = ends[total - part - 1], end = ends[total - part];
            engine_spend(engine, (end - first) / MARKS_PER_STEP);
            for (size_t pair = first; pair < end; pair++)
                is_option[sequence->values.items[part] ^ sequence->pair_values.items[pair]] = 1;
        }
    }
}
