/* Misère games as text, in an order that depends on the games alone. */
#include "engine/game/notation.h"
#include "engine/misere/misere.h"

enum { COMPARISON_STEPS = 6 };

static int print_order(Engine *engine, Misere g, Misere h);

/* Of two sets, the later is the one that has the latest game in which they differ. */
static int order_by_options(Engine *engine, Misere g, Misere h)
{
    MisereList lists[] = {misere_options(engine, g), misere_options(engine, h)};
    Misere latest = 0;
    int order = 0;
    for (size_t at[2] = {0}; at[0] < lists[0].count || at[1] < lists[1].count;) {
        if (at[0] < lists[0].count && at[1] < lists[1].count &&
            lists[0].items[at[0]] == lists[1].items[at[1]]) {
            at[0]++, at[1]++;
            continue;
        }
        bool in_h = at[0] == lists[0].count ||
                    (at[1] < lists[1].count && lists[1].items[at[1]] < lists[0].items[at[0]]);
        Misere own = lists[in_h].items[at[in_h]++];
        if (!order || print_order(engine, own, latest) > 0) {
            latest = own;
            order = in_h ? -1 : 1;
        }
    }
    engine_spend(engine, lists[0].count + lists[1].count);
    return order;
}

static int print_order(Engine *engine, Misere g, Misere h)
{
    uint32_t days[] = {misere_birthday(engine, g), misere_birthday(engine, h)};
    if (g == h || !engine_spend(engine, COMPARISON_STEPS) || days[0] != days[1])
        return (days[0] > days[1]) - (days[0] < days[1]);
    if (misere_is_heap(engine, g) || misere_is_heap(engine, h))
        return misere_is_heap(engine, g) ? -1 : 1;
    if (!engine_enter(engine))
        return 0;
    int order = order_by_options(engine, g, h);
    engine_leave(engine);
    return order;
}

MisereList misere_sorted(Engine *engine, MisereList games)
{
    Misere *sorted = ARENA_ARRAY(&engine->scratch, Misere, games.count);
    for (size_t count = 0; count < games.count; count++) {
        size_t at = count;
        for (; at && print_order(engine, sorted[at - 1], games.items[count]) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = games.items[count];
        if (engine_failed(engine))
            return (MisereList){0};
    }
    return (MisereList){sorted, games.count};
}

bool misere_print(Engine *engine, Buffer *out, Misere g, GameNotation notation, size_t limit)
{
    if (out->length > limit || !pay_for_text(engine, out) || !engine_enter(engine))
        return !engine_failed(engine);
    if (misere_is_heap(engine, g)) {
        buffer_add_integer(out, misere_birthday(engine, g));
    } else {
        ArenaMark mark = arena_mark(&engine->scratch);
        Brackets braces = notation_named(notation)->braces;
        MisereList options = misere_sorted(engine, misere_options(engine, g));
        for (size_t i = 0; i < options.count; i++) {
            buffer_add(out, i ? ", " : braces.open);
            misere_print(engine, out, options.items[i], notation, limit);
        }
        buffer_add(out, braces.close);
        arena_rewind(&engine->scratch, mark);
    }
    engine_leave(engine);
    return !engine_failed(engine);
}
