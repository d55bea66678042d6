/* Quotients, one heap at a time, and their presentations.
 *
 * The periodicity theorem of Guy and Smith holds for the pretending function too. Once it applies,
 * the quotient so far is that of every heap. */
#include "engine/misere/trial.h"

static void release_quotients(void *state)
{
    table_free(state);
}

static void add_heap(Trial *trial)
{
    Engine *engine = trial->engine;
    ArenaMark mark = arena_mark(&engine->scratch);
    if (!trial_extend(trial) && !engine_failed(engine)) {
        trial_add_free_heap(trial);
        while (!engine_failed(engine)) {
            arena_rewind(&engine->scratch, mark);
            TrialTally failure = trial_least_failure(trial);
            if (!failure || engine_failed(engine))
                break;
            trial_mend(trial, failure);
        }
    }
    arena_rewind(&engine->scratch, mark);
}

static const Quotient *keep(const Trial *trial, Quotient quotient)
{
    Arena *lasting = &trial->engine->lasting;
    size_t order = quotient.order = trial->order;
    if (!engine_has_room(trial->engine, trial->arena.used))
        return NULL;
    quotient.heap_count = trial->pretences.count;
    quotient.products = arena_copy(lasting, trial->products, order * order * sizeof(MisereClass));
    quotient.is_p = arena_copy(lasting, trial->is_p, order * sizeof(bool));
    quotient.origins = arena_copy(lasting, trial->origins, order * sizeof(LeastWord));
    quotient.pretences =
        arena_copy(lasting, trial->pretences.items, quotient.heap_count * sizeof(MisereClass));
    return arena_copy(lasting, &quotient, sizeof quotient);
}

const Quotient *misere_quotient(Engine *engine, const HeapRule *rule, uint64_t last_heap)
{
    Table *known = engine_part(engine, PART_QUOTIENTS, sizeof *known, release_quotients);
    uint64_t words[] = {heap_rule_id(rule), last_heap};
    Text key = {(const char *)words, sizeof words};
    const Quotient *found = table_pointer(known, key);
    if (found || (last_heap == EVERY_HEAP && !heap_has_periodicity_theorem(engine, rule)))
        return found;
    Trial trial = trial_new(engine, rule);
    HeapPeriod period = {0};
    while (trial.pretences.count <= last_heap && !period.period && !engine_failed(engine)) {
        add_heap(&trial);
        if (!engine_failed(engine))
            period = heap_proved_period(engine, rule, trial.pretences.items, trial.pretences.count);
    }
    found = keep(&trial, (Quotient){rule, (uint32_t)known->entries.count, last_heap, period});
    trial_free(&trial);
    TableEntry *entry = engine_table_add(engine, known, key, NULL);
    if (!entry)
        return NULL;
    entry->pointer = (void *)found;
    return found;
}

MisereClass quotient_pretence(Engine *engine, const Quotient *quotient, mpz_srcptr heap)
{
    if (mpz_sgn(heap) < 0 ||
        (quotient->last_heap != EVERY_HEAP && mpz_cmp_ui(heap, quotient->last_heap) > 0)) {
        engine_fail(engine, STATUS_BAD_INPUT, "this quotient has no heap of that size");
        return 0;
    }
    if (mpz_cmp_ui(heap, quotient->heap_count) < 0)
        return quotient->pretences[mpz_get_ui(heap)];
    HeapPeriod proved = quotient->period;
    engine_spend(engine, mpz_size(heap));
    uint64_t offset =
        mpz_fdiv_ui(heap, proved.period) + proved.period - proved.preperiod % proved.period;
    return quotient->pretences[proved.preperiod + offset % proved.period];
}

/* Whether the least position of x, with one more heap, is the least position of their product. That
 * heap must be no smaller than those of x. */
static bool stays_least(const Quotient *quotient, MisereClass x, uint32_t heap)
{
    LeastWord origin = quotient->origins[quotient_product(quotient, x, quotient->pretences[heap])];
    return origin.parent == x && origin.heap == heap;
}

/* Whether it stays least with any one heap of x taken away first. */
static bool parts_stay_least(const Quotient *quotient, MisereClass x, uint32_t heap)
{
    MisereClass larger = 0;
    for (LeastWord origin; x; x = (MisereClass)origin.parent) {
        origin = quotient->origins[x];
        if (!stays_least(quotient, quotient_product(quotient, (MisereClass)origin.parent, larger),
                         heap))
            return false;
        larger = quotient_product(quotient, larger, quotient->pretences[origin.heap]);
    }
    return true;
}

Presentation quotient_presentation(Engine *engine, const Quotient *quotient)
{
    Presentation presentation = {0};
    for (size_t generator = 1; generator < quotient->order; generator++) {
        if (quotient->origins[generator].parent)
            continue;
        uint32_t heap = quotient->origins[generator].heap;
        VECTOR_PUSH_IN(&engine->scratch, &presentation.generators, (MisereClass)generator);
        for (uint32_t x = 1;
             x < quotient->order && quotient->origins[x].heap <= heap && engine_spend(engine, 8);
             x++)
            if (!stays_least(quotient, (MisereClass)x, heap) &&
                parts_stay_least(quotient, (MisereClass)x, heap))
                VECTOR_PUSH_IN(&engine->scratch, &presentation.relations, (LeastWord){x, heap});
    }
    return presentation;
}

static void print_generator(const Quotient *quotient, const Presentation *presentation, Buffer *out,
                            uint32_t heap)
{
    enum { LETTERS = 26 };
    size_t index = 0;
    while (quotient->origins[presentation->generators.items[index]].heap != heap)
        index++;
    buffer_add_char(out, (char)('a' + index % LETTERS));
    for (size_t primes = index / LETTERS; primes--;)
        buffer_add_char(out, '\'');
}

void quotient_print_word(const Quotient *quotient, const Presentation *presentation, Buffer *out,
                         LeastWord word, bool as_tex)
{
    if (!word.heap) {
        buffer_add_char(out, '1');
        return;
    }
    size_t power = 1;
    LeastWord smaller = quotient->origins[word.parent];
    for (; smaller.heap == word.heap; smaller = quotient->origins[smaller.parent])
        power++;
    if (smaller.heap)
        quotient_print_word(quotient, presentation, out, smaller, as_tex);
    print_generator(quotient, presentation, out, word.heap);
    if (power > 1)
        buffer_printf(out, as_tex ? "^{%zu}" : "^%zu", power);
}
