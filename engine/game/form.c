/* A literal form is either a leaf, which stands for a canonical form, or a list of options for each
 * player. Its value, height and canonicity follow from its options', so none needs a walk. */
#include "engine/game/form.h"

#include "engine/game/birthday.h"
#include "engine/game/dyadic.h"
#include "engine/game/notation.h"

typedef struct FormNode {
    Game value, birthday;
    bool is_leaf, is_canonical;
    FormList sides[2];
} FormNode;

/* A form's id is its place in the table plus one, which leaves 0 for the leaf 0. */
static const FormNode *form_node(Engine *engine, Form form)
{
    static const FormNode zero = {.is_leaf = true, .is_canonical = true};
    return form ? game_store(engine)->forms.entries.items[form - 1].pointer : &zero;
}

static Form intern_form(Engine *engine, const uint32_t *words, size_t count, FormNode node)
{
    Table *forms = &game_store(engine)->forms;
    bool added;
    engine_spend(engine, STEPS_INSERT + count);
    TableEntry *entry =
        engine_table_add(engine, forms, (Text){(const char *)words, count * sizeof *words}, &added);
    if (!entry)
        return 0;
    for (Player player = 0; player < 2 && added; player++)
        if (node.sides[player].count)
            node.sides[player].items = arena_copy(&engine->lasting, node.sides[player].items,
                                                  node.sides[player].count * sizeof(Form));
    if (added)
        entry->pointer = arena_copy(&engine->lasting, &node, sizeof node);
    return (Form)(entry - forms->entries.items) + 1;
}

Form form_of_game(Engine *engine, Game g)
{
    if (g == GAME_ZERO)
        return 0;
    FormNode leaf = {g, birthday_of(engine, g), .is_leaf = true, .is_canonical = true};
    return intern_form(engine, &g, 1, leaf);
}

/* Whether the values, less repeats, are exactly the player's canonical options in g. */
static bool are_canonical_options(Engine *engine, Games *values, Game g, Player player)
{
    GameList canonical = game_options(engine, g, player);
    game_sort(engine, values->items, values->count);
    size_t matched = 0;
    for (size_t i = 0; i < values->count; i++) {
        if (i && values->items[i] == values->items[i - 1])
            continue;
        if (matched == canonical.count || canonical.items[matched++] != values->items[i])
            return false;
    }
    return matched == canonical.count;
}

Form form_from_options(Engine *engine, FormList left, FormList right)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    FormNode node = {.is_canonical = true, .sides = {left, right}};
    Games key = {0}, values[2] = {{0}};
    for (Player player = 0; player < 2; player++) {
        games_add(engine, &key, (uint32_t)node.sides[player].count);
        for (size_t i = 0; i < node.sides[player].count; i++) {
            const FormNode *option = form_node(engine, node.sides[player].items[i]);
            games_add(engine, &key, node.sides[player].items[i]);
            games_add(engine, &values[player], option->value);
            Game day_after = dyadic_add(engine, option->birthday, GAME_ONE);
            node.birthday = dyadic_best(engine, PLAYER_LEFT, node.birthday, day_after);
            node.is_canonical &= option->is_canonical;
        }
    }
    node.value = game_from_options(engine, list_of(&values[0]), list_of(&values[1]));
    for (Player player = 0; player < 2 && node.is_canonical; player++)
        node.is_canonical = are_canonical_options(engine, &values[player], node.value, player);
    Form form = intern_form(engine, key.items, key.count, node);
    arena_rewind(&engine->scratch, mark);
    return form;
}

Game form_value(Engine *engine, Form form)
{
    return form_node(engine, form)->value;
}

FormList form_options(Engine *engine, Form form, Player player)
{
    const FormNode *node = form_node(engine, form);
    if (!node->is_leaf)
        return node->sides[player];
    GameList options = game_options(engine, node->value, player);
    Form *forms = ARENA_ARRAY(&engine->scratch, Form, options.count);
    for (size_t i = 0; i < options.count; i++)
        forms[i] = form_of_game(engine, options.items[i]);
    return engine_failed(engine) ? (FormList){0} : (FormList){forms, options.count};
}

void form_birthday(Engine *engine, mpz_ptr birthday, Form form)
{
    SmallRational room;
    mpz_set(birthday, mpq_numref(dyadic_view(engine, form_node(engine, form)->birthday, &room)));
}

bool form_is_canonical(Engine *engine, Form form)
{
    return form_node(engine, form)->is_canonical;
}

/* `known` holds base : h for each h met so far. */
static Game ordinal_sum(Engine *engine, Form base, Game h, WordMap *known)
{
    uint64_t found;
    if (word_map_get(known, h, &found))
        return (Game)found;
    if (!engine_spend(engine, STEPS_INSERT) || !engine_enter(engine))
        return GAME_ZERO;
    ArenaMark mark = arena_mark(&engine->scratch);
    Games sides[2];
    for (Player player = 0; player < 2; player++) {
        FormList in_base = form_options(engine, base, player);
        GameList in_h = options_of(engine, h, player);
        sides[player] = games_with_room(engine, in_base.count + in_h.count);
        for (size_t i = 0; i < in_base.count; i++)
            games_add(engine, &sides[player], form_value(engine, in_base.items[i]));
        for (size_t i = 0; i < in_h.count && !engine_failed(engine); i++)
            games_add(engine, &sides[player], ordinal_sum(engine, base, in_h.items[i], known));
    }
    Game sum = game_from_options(engine, list_of(&sides[0]), list_of(&sides[1]));
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, known, h, sum);
    return sum;
}

Game form_ordinal_sum(Engine *engine, Form base, Game h)
{
    if (form_is_canonical(engine, base))
        return game_ordinal_sum(engine, form_value(engine, base), h);
    WordMap known = {0};
    Game sum = ordinal_sum(engine, base, h, &known);
    engine_word_map_free(engine, &known);
    return sum;
}

bool form_print(Engine *engine, Buffer *out, Form form, GameNotation notation)
{
    const FormNode *node = form_node(engine, form);
    if (node->is_leaf)
        return game_print(engine, out, node->value, notation);
    if (!pay_for_text(engine, out) || !engine_enter(engine))
        return false;
    const Notation *spelling = notation_named(notation);
    for (Player player = 0; player < 2; player++) {
        buffer_add(out, player == PLAYER_LEFT ? spelling->braces.open : spelling->bar);
        for (size_t i = 0; i < node->sides[player].count; i++) {
            buffer_add(out, i ? spelling->comma : "");
            form_print(engine, out, node->sides[player].items[i], notation);
        }
    }
    buffer_add(out, spelling->braces.close);
    engine_leave(engine);
    return !engine_failed(engine);
}
