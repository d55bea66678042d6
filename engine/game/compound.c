/* Each compound is one recursion over pairs of positions, with its own rule for the options. */
#include "engine/game/compound.h"

#include "engine/game/store.h"

typedef struct Pairing {
    Engine *engine;
    Compound compound;
    WordMap known; /* from a pair of forms to a game, or for an ordinal product to a form */
} Pairing;

static Game compound_of(Pairing *pairing, Form g, Form h);

static void add_single_moves(Pairing *pairing, Form g, Form h, Player player, Games *out)
{
    Engine *engine = pairing->engine;
    FormList in_g = form_options(engine, g, player), in_h = form_options(engine, h, player);
    for (size_t i = 0; i < in_g.count; i++)
        games_add(engine, out, compound_of(pairing, in_g.items[i], h));
    for (size_t i = 0; i < in_h.count; i++)
        games_add(engine, out, compound_of(pairing, g, in_h.items[i]));
}

/* In a product the move is to g'h + gh' - g'h'. */
static void add_double_moves(Pairing *pairing, Form g, Player in_g, Form h, Player in_h, Games *out)
{
    Engine *engine = pairing->engine;
    FormList gs = form_options(engine, g, in_g), hs = form_options(engine, h, in_h);
    for (size_t i = 0; i < gs.count; i++)
        for (size_t j = 0; j < hs.count && !engine_failed(engine); j++) {
            Game option = compound_of(pairing, gs.items[i], hs.items[j]);
            if (pairing->compound == COMPOUND_CONWAY_PRODUCT) {
                option = game_subtract(engine, compound_of(pairing, gs.items[i], h), option);
                option = game_add(engine, option, compound_of(pairing, g, hs.items[j]));
            }
            games_add(engine, out, option);
        }
}

static Game compound_of(Pairing *pairing, Form g, Form h)
{
    Engine *engine = pairing->engine;
    uint64_t known;
    engine_spend(engine, STEPS_PROBE);
    if (word_map_get(&pairing->known, pair_key(g, h), &known))
        return (Game)known;
    if (!engine_spend(engine, STEPS_INSERT) || !engine_enter(engine))
        return GAME_ZERO;
    ArenaMark mark = arena_mark(&engine->scratch);
    Games sides[2] = {{0}};
    for (Player player = 0; player < 2; player++) {
        if (pairing->compound == COMPOUND_CONWAY_PRODUCT) {
            add_double_moves(pairing, g, PLAYER_LEFT, h, player, &sides[player]);
            add_double_moves(pairing, g, PLAYER_RIGHT, h, player_opponent(player), &sides[player]);
        } else {
            add_double_moves(pairing, g, player, h, player, &sides[player]);
        }
        if (pairing->compound == COMPOUND_SELECTIVE)
            add_single_moves(pairing, g, h, player, &sides[player]);
    }
    Game value = game_from_options(engine, list_of(&sides[0]), list_of(&sides[1]));
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, &pairing->known, pair_key(g, h), value);
    return value;
}

/* The ordinal product has the options (g ⊛ h') : ±g', where the sign is minus for a Right move in
 * h. Its base matters as a form, which here is its options' values. */
static Form ordinal_product(Pairing *pairing, Form g, Form h)
{
    Engine *engine = pairing->engine;
    uint64_t known;
    if (word_map_get(&pairing->known, h, &known))
        return (Form)known;
    if (!engine_spend(engine, STEPS_INSERT) || !engine_enter(engine))
        return 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    VECTOR(Form) sides[2] = {{0}};
    for (Player in_h = 0; in_h < 2; in_h++) {
        FormList hs = form_options(engine, h, in_h);
        for (size_t j = 0; j < hs.count; j++) {
            Form base = ordinal_product(pairing, g, hs.items[j]);
            for (Player in_g = 0; in_g < 2; in_g++) {
                FormList gs = form_options(engine, g, in_g);
                for (size_t i = 0; i < gs.count && !engine_failed(engine); i++) {
                    Game top = form_value(engine, gs.items[i]);
                    top = in_h == PLAYER_LEFT ? top : game_negate(engine, top);
                    Form option = form_of_game(engine, form_ordinal_sum(engine, base, top));
                    VECTOR_PUSH_IN(&engine->scratch, &sides[in_g ^ in_h], option);
                }
            }
        }
    }
    Form product = form_from_options(engine, (FormList){sides[0].items, sides[0].count},
                                     (FormList){sides[1].items, sides[1].count});
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, &pairing->known, h, product);
    return product;
}

Game form_compound(Engine *engine, Compound compound, Form g, Form h)
{
    Pairing pairing = {engine, compound};
    Game value = compound == COMPOUND_ORDINAL_PRODUCT
                     ? form_value(engine, ordinal_product(&pairing, g, h))
                     : compound_of(&pairing, g, h);
    engine_word_map_free(engine, &pairing.known);
    return value;
}

/* Each option gives way to its companion, and a player who wins g moving second gains a move to 0.
 */
Game game_companion(Engine *engine, Game g)
{
    uint64_t known;
    if (memo_get(engine, MEMO_COMPANION, g, &known))
        return (Game)known;
    if (!engine_enter(engine))
        return GAME_ZERO;
    ArenaMark mark = arena_mark(&engine->scratch);
    GameOrder sign = game_compare(engine, g, GAME_ZERO);
    Games sides[2] = {{0}};
    for (Player player = 0; player < 2; player++) {
        GameList options = options_of(engine, g, player);
        for (size_t i = 0; i < options.count && !engine_failed(engine); i++)
            games_add(engine, &sides[player], game_companion(engine, options.items[i]));
        if (sign & (player == PLAYER_LEFT ? GAME_GREATER : GAME_LESS))
            games_add(engine, &sides[player], GAME_ZERO);
    }
    Game companion = game_from_options(engine, list_of(&sides[0]), list_of(&sides[1]));
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    return (Game)memo_put(engine, MEMO_COMPANION, g, companion);
}
