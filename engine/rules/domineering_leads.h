/* What a search has learnt about Domineering boards, each played beside an integer: its lead. */
#ifndef ENGINE_RULES_DOMINEERING_LEADS_H
#define ENGINE_RULES_DOMINEERING_LEADS_H

#include "engine/rules/domino_cells.h"
#include "engine/rules/ruleset.h"

/* By the player to move: the greatest lead known to lose, and the least known to win. */
typedef struct __attribute__((packed)) KnownLeads {
    Cells key; /* 0 in an empty slot */
    int8_t losing[2], winning[2];
} KnownLeads;

/* A zeroed one is empty, and needs leads_reserve before any other use. */
typedef struct LeadTable {
    KnownLeads *slots;
    size_t slot_count, count;
} LeadTable;

static inline KnownLeads *leads_home(const LeadTable *table, Cells key)
{
    uint64_t hash = word_hash((uint64_t)key + word_hash(high_cells(key)));
    return &table->slots[hash & (table->slot_count - 1)];
}

static inline KnownLeads *leads_slot(const LeadTable *table, Cells key)
{
    KnownLeads *slot = leads_home(table, key);
    while (slot->key && slot->key != key)
        slot = slot + 1 == table->slots + table->slot_count ? table->slots : slot + 1;
    return slot;
}

static inline Verdict leads_verdict(const LeadTable *table, Cells key, Player mover, int lead)
{
    const KnownLeads *known = leads_slot(table, key);
    if (!known->key || (lead < known->winning[mover] && lead > known->losing[mover]))
        return VERDICT_UNKNOWN;
    return verdict_of(lead >= known->winning[mover]);
}

static inline void leads_add(LeadTable *table, KnownLeads news)
{
    KnownLeads *known = leads_slot(table, news.key);
    if (!known->key) {
        *known = news;
        table->count++;
    }
    for (Player player = 0; player < 2; player++) {
        if (news.losing[player] > known->losing[player])
            known->losing[player] = news.losing[player];
        if (news.winning[player] < known->winning[player])
            known->winning[player] = news.winning[player];
    }
}

static inline void leads_remember(LeadTable *table, Cells key, Player mover, int lead, bool wins)
{
    KnownLeads news = {key, {INT8_MIN, INT8_MIN}, {INT8_MAX, INT8_MAX}};
    (wins ? news.winning : news.losing)[mover] = (int8_t)lead;
    leads_add(table, news);
}

static inline void leads_merge(LeadTable *table, const LeadTable *from)
{
    enum { FETCHED_AHEAD = 32 };
    for (size_t i = 0; i < from->slot_count; i++) {
        if (i + FETCHED_AHEAD < from->slot_count)
            __builtin_prefetch(leads_home(table, from->slots[i + FETCHED_AHEAD].key));
        if (from->slots[i].key)
            leads_add(table, from->slots[i]);
    }
}

static inline void leads_free(Engine *engine, LeadTable *table)
{
    engine_release(engine, table->slot_count * sizeof *table->slots);
    free(table->slots);
    *table = (LeadTable){0};
}

/* Makes room for this many more boards. False if the engine has failed. */
static inline bool leads_reserve(Engine *engine, LeadTable *table, size_t more)
{
    LeadTable larger = {.slot_count = table->slot_count ? table->slot_count : 1};
    while (4 * (table->count + more) >= 3 * larger.slot_count)
        larger.slot_count *= 2;
    if (larger.slot_count == table->slot_count)
        return !engine_failed(engine);
    if (!engine_spend(engine, table->slot_count) ||
        !engine_hold(engine, larger.slot_count * sizeof *larger.slots))
        return false;
    larger.slots = memory_zeroed(larger.slot_count, sizeof *larger.slots);
    leads_merge(&larger, table);
    leads_free(engine, table);
    *table = larger;
    return true;
}

#endif
