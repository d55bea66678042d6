#include "engine/rules/sum.h"

#include "engine/rules/parts.h"
#include "engine/rules/state.h"

enum { INTERN_STEPS = 30, BYTES_PER_STEP = 8 };

typedef VECTOR(uint32_t) Ids;

/* A player's moves in one component: for each, a count and then that many components. */
typedef struct Moves {
    const uint32_t *words;
    size_t word_count;
    bool known;
} Moves;

struct Sums {
    Engine *engine;
    SumMode mode;
    /* A key is the ruleset's address and the board, or NULL and a form. It points to two Moves. */
    Table components;
};

static void release_sums(void *state)
{
    table_free(&((Sums *)state)->components);
}

Sums *sums_of(Engine *engine, SumMode mode)
{
    static const char owners[SUM_MODE_COUNT] = {0};
    Sums *sums = rules_state(engine, &owners[mode], sizeof *sums, release_sums);
    sums->engine = engine;
    sums->mode = mode;
    return sums;
}

static void push_id(Sums *sums, const Ruleset *ruleset, Text bytes, Ids *ids)
{
    Engine *engine = sums->engine;
    if (!engine_spend(engine, INTERN_STEPS + bytes.length / BYTES_PER_STEP))
        return;
    ArenaMark mark = arena_mark(&engine->scratch);
    char *key = arena_bytes(&engine->scratch, sizeof ruleset + bytes.length);
    memcpy(key, &ruleset, sizeof ruleset);
    memcpy(key + sizeof ruleset, bytes.data, bytes.length);
    const TableEntry *entry = engine_table_add(engine, &sums->components,
                                               (Text){key, sizeof ruleset + bytes.length}, NULL);
    arena_rewind(&engine->scratch, mark);
    if (entry)
        VECTOR_PUSH(ids, (uint32_t)(entry - sums->components.entries.items));
}

static Component component_of(const Sums *sums, uint32_t id)
{
    Text key = sums->components.entries.items[id].key;
    Component component = {{NULL, text_slice(key, sizeof(Ruleset *), key.length)}};
    memcpy(&component.position.ruleset, key.data, sizeof(Ruleset *));
    if (!component.position.ruleset)
        memcpy(&component.form, component.position.board.data, sizeof component.form);
    return component;
}

static void push_parts(Sums *sums, Component component, Ids *ids)
{
    const Ruleset *ruleset = component.position.ruleset;
    if (!ruleset) {
        push_id(sums, NULL, (Text){(const char *)&component.form, sizeof component.form}, ids);
    } else if (sums->mode == SUM_AS_WRITTEN || !ruleset->keeps_trees) {
        push_id(sums, ruleset, component.position.board, ids);
    } else {
        Boards parts = {sums->engine}, spare = {sums->engine};
        position_parts(sums->engine, component.position, &spare, &parts);
        for (size_t i = 0; i < boards_count(&parts); i++)
            push_id(sums, ruleset, boards_get(&parts, i), ids);
        boards_free(&parts);
        boards_free(&spare);
    }
}

static int compare_ids(const void *a, const void *b)
{
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

/* Pushes a count, and then the option's parts in order. */
static void push_move(Sums *sums, Component option, Ids *words)
{
    size_t start = words->count;
    VECTOR_PUSH(words, 0);
    push_parts(sums, option, words);
    words->items[start] = (uint32_t)(words->count - start - 1);
    qsort(words->items + start + 1, words->items[start], sizeof(uint32_t), compare_ids);
}

static Moves list_moves(Sums *sums, Component component, Player player)
{
    Engine *engine = sums->engine;
    const Ruleset *ruleset = component.position.ruleset;
    Ids words = {0};
    if (ruleset) {
        Boards options = {engine};
        ruleset->options(engine, component.position, player, &options);
        for (size_t i = 0; i < boards_count(&options) && !engine_failed(engine); i++)
            push_move(sums, (Component){{ruleset, boards_get(&options, i)}}, &words);
        boards_free(&options);
    } else {
        FormList options = form_options(engine, component.form, player);
        for (size_t i = 0; i < options.count && !engine_failed(engine); i++)
            push_move(sums, (Component){.form = options.items[i]}, &words);
    }
    Moves moves = {0};
    size_t bytes = words.count * sizeof(uint32_t);
    if (engine_has_room(engine, bytes))
        moves = (Moves){arena_copy(&engine->lasting, words.items, bytes), words.count, true};
    VECTOR_FREE(&words);
    return moves;
}

static Moves moves_of(Sums *sums, uint32_t id, Player player)
{
    TableEntry *entry = &sums->components.entries.items[id];
    if (!entry->pointer)
        entry->pointer = ARENA_ARRAY(&sums->engine->lasting, Moves, 2);
    Moves *moves = entry->pointer;
    Component component = component_of(sums, id);
    if (component.position.ruleset && component.position.ruleset->impartial)
        player = PLAYER_LEFT;
    if (!moves[player].known)
        moves[player] = list_moves(sums, component, player);
    return moves[player];
}

Text sum_node(Sums *sums, ComponentList sum)
{
    Ids ids = {0};
    for (size_t i = 0; i < sum.count; i++)
        push_parts(sums, sum.items[i], &ids);
    VECTOR_SORT(&ids, compare_ids);
    size_t bytes = ids.count * sizeof(uint32_t);
    Text node = {arena_copy(&sums->engine->scratch, ids.items, bytes), bytes};
    VECTOR_FREE(&ids);
    return node;
}

static uint32_t id_at(Text node, size_t index)
{
    uint32_t id;
    memcpy(&id, node.data + index * sizeof id, sizeof id);
    return id;
}

/* Adds the node with the component at `moved` taken out, and a move's parts merged in. */
static bool add_merged(Text node, size_t moved, const uint32_t *move, Boards *out)
{
    size_t count = node.length / sizeof(uint32_t), part_count = move[0];
    const uint32_t *parts = move + 1;
    char *merged = boards_add_blank(out, (count - 1 + part_count) * sizeof(uint32_t));
    if (!merged || !engine_spend(out->engine, count / 2))
        return false;
    for (size_t i = 0, j = 0, k = 0; k < count - 1 + part_count; k++) {
        i += i == moved;
        bool from_node = i < count && (j == part_count || id_at(node, i) < parts[j]);
        uint32_t id = from_node ? id_at(node, i++) : parts[j++];
        memcpy(merged + k * sizeof id, &id, sizeof id);
    }
    return true;
}

void sum_add_options(Sums *sums, Text node, Player player, Boards *out)
{
    for (size_t i = 0; i < node.length / sizeof(uint32_t); i++) {
        if (i && id_at(node, i) == id_at(node, i - 1))
            continue;
        Moves moves = moves_of(sums, id_at(node, i), player);
        for (size_t word = 0; word < moves.word_count; word += 1 + moves.words[word])
            if (!add_merged(node, i, moves.words + word, out))
                return;
    }
}

static bool holds_all(const Boards *some, size_t from, const Boards *others, size_t others_from)
{
    for (size_t i = others_from; i < boards_count(others); i++) {
        size_t j = from;
        while (j < boards_count(some) && !text_equals(boards_get(some, j), boards_get(others, i)))
            j++;
        if (j == boards_count(some) || !engine_spend(some->engine, j - from))
            return false;
    }
    return true;
}

void sum_add_impartial_options(Sums *sums, Text node, bool check_sides, Boards *out)
{
    size_t from = boards_count(out);
    sum_add_options(sums, node, PLAYER_LEFT, out);
    if (!check_sides)
        return;
    Boards right = {sums->engine};
    sum_add_options(sums, node, PLAYER_RIGHT, &right);
    if (!holds_all(out, from, &right, 0) || !holds_all(&right, 0, out, from))
        engine_fail(sums->engine, STATUS_BAD_INPUT,
                    "expected an impartial game, but here the players' moves differ");
    boards_free(&right);
}

bool sum_add_components(Text node, Boards *out)
{
    if (node.length == sizeof(uint32_t))
        return false;
    for (size_t at = 0; at < node.length; at += sizeof(uint32_t))
        boards_add(out, text_slice(node, at, at + sizeof(uint32_t)));
    return true;
}

void sum_describe(Sums *sums, Text node, Buffer *out)
{
    for (size_t i = 0; i < node.length / sizeof(uint32_t); i++) {
        Component component = component_of(sums, id_at(node, i));
        buffer_add(out, i ? " + " : "");
        if (component.position.ruleset)
            position_print(sums->engine, out, component.position);
        else
            form_print(sums->engine, out, component.form, GAME_AS_TEXT);
    }
}

bool sum_has_impartial_rules(ComponentList sum)
{
    for (size_t i = 0; i < sum.count; i++)
        if (!sum.items[i].position.ruleset || !sum.items[i].position.ruleset->impartial)
            return false;
    return true;
}
