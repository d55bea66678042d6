/* A thermograph from those of the options (Siegel, Combinatorial Game Theory, section II.5).
 *
 * Left's scaffold is the best of the right walls of her options, less a tax equal to the
 * temperature, and Right's is its mirror image. The walls follow the scaffolds until those meet,
 * and a vertical mast rises from there. */
#include "engine/game/thermograph.h"

#include "engine/game/simple.h"

enum { STEPS_CORNER = 8 };

typedef VECTOR(Corner) Corners;

static Wall wall_of(const Corners *corners)
{
    return (Wall){corners->items, corners->count};
}

/* The same line, starting from another temperature. */
static Corner advance(Engine *engine, Corner corner, Game temperature)
{
    if (corner.slope) {
        Game rise = dyadic_subtract(engine, temperature, corner.temperature);
        corner.value = dyadic_toward(engine, corner.slope > 0 ? PLAYER_LEFT : PLAYER_RIGHT,
                                     corner.value, rise);
    }
    corner.temperature = temperature;
    return corner;
}

static void add_corner(Engine *engine, Corners *corners, Corner corner)
{
    if (corners->count && corners->items[corners->count - 1].temperature == corner.temperature)
        corners->count--;
    if (!corners->count || corners->items[corners->count - 1].slope != corner.slope)
        VECTOR_PUSH_IN(&engine->scratch, corners, corner);
}

/* Climbs two walls together, through the bands of temperature in which both are straight. */
typedef struct Climb {
    Wall above[2];   /* the corners not yet reached */
    Corner lines[2]; /* both start at the foot of the band */
} Climb;

static Climb climb_start(Wall a, Wall b)
{
    return (Climb){{{a.corners + 1, a.count - 1}, {b.corners + 1, b.count - 1}},
                   {a.corners[0], b.corners[0]}};
}

/* The corner that ends the band, or NULL in the last one. */
static const Corner *band_top(Engine *engine, const Climb *climb)
{
    const Corner *a = climb->above[0].count ? climb->above[0].corners : NULL;
    const Corner *b = climb->above[1].count ? climb->above[1].corners : NULL;
    return !a || (b && dyadic_compare(engine, b->temperature, a->temperature) < 0) ? b : a;
}

static bool climb_next(Engine *engine, Climb *climb)
{
    const Corner *top = band_top(engine, climb);
    if (!top || !engine_spend(engine, STEPS_CORNER))
        return false;
    for (size_t side = 0; side < 2; side++) {
        Wall *above = &climb->above[side];
        if (above->count && above->corners->temperature == top->temperature) {
            climb->lines[side] = *above->corners++;
            above->count--;
        } else {
            climb->lines[side] = advance(engine, climb->lines[side], top->temperature);
        }
    }
    return true;
}

/* Whether the two lines meet within the band, short of its top. */
static bool lines_meet(Engine *engine, const Climb *climb, Game *temperature)
{
    const Corner *a = &climb->lines[0], *b = &climb->lines[1];
    Game gap = dyadic_subtract(engine, a->value, b->value);
    int closing = b->slope - a->slope;
    if (gap != GAME_ZERO && dyadic_sign(engine, gap) * closing <= 0)
        return false;
    gap = dyadic_abs(engine, gap);
    Game rise = abs(closing) == 2 ? dyadic_half(engine, gap) : gap;
    *temperature = dyadic_add(engine, a->temperature, rise);
    const Corner *top = band_top(engine, climb);
    return !top || dyadic_compare(engine, *temperature, top->temperature) < 0;
}

/* At each temperature, whichever wall the player prefers. */
static Wall envelope(Engine *engine, Player player, Wall a, Wall b)
{
    Corners corners = {0};
    Climb climb = climb_start(a, b);
    do {
        const Corner *lines = climb.lines;
        size_t better = dyadic_preference(engine, player, lines[0].value, lines[1].value) < 0;
        size_t steeper = (lines[0].slope < lines[1].slope) == (player == PLAYER_LEFT);
        Game meeting;
        add_corner(engine, &corners, lines[better]);
        if (lines_meet(engine, &climb, &meeting))
            add_corner(engine, &corners, advance(engine, lines[steeper], meeting));
    } while (climb_next(engine, &climb));
    return wall_of(&corners);
}

static Wall scaffold(Engine *engine, Game g, Player player, ThermographBase base)
{
    Player opponent = player_opponent(player);
    GameList options = options_of(engine, g, player);
    Game first = options.count ? options.items[0] : GAME_ZERO;
    Wall best = game_thermograph(engine, first, base)->walls[opponent];
    for (size_t i = 1; i < options.count; i++)
        best = envelope(engine, player, best,
                        game_thermograph(engine, options.items[i], base)->walls[opponent]);
    Corner *taxed = arena_copy(&engine->scratch, best.corners, best.count * sizeof *taxed);
    for (size_t i = 0; i < best.count; i++) {
        taxed[i].value = dyadic_toward(engine, opponent, taxed[i].value, taxed[i].temperature);
        taxed[i].slope += player == PLAYER_LEFT ? -1 : 1;
    }
    return (Wall){taxed, best.count};
}

static Wall wall_up_to(Engine *engine, Wall scaffold, Corner mast)
{
    Corners corners = {0};
    for (size_t i = 0; i < scaffold.count; i++)
        if (dyadic_compare(engine, scaffold.corners[i].temperature, mast.temperature) < 0)
            add_corner(engine, &corners, scaffold.corners[i]);
    add_corner(engine, &corners, mast);
    return (Wall){arena_copy(&engine->lasting, corners.items, corners.count * sizeof mast),
                  corners.count};
}

static Thermograph from_options(Engine *engine, Game g, ThermographBase base)
{
    Wall left = scaffold(engine, g, PLAYER_LEFT, base);
    Wall right = scaffold(engine, g, PLAYER_RIGHT, base);
    Climb climb = climb_start(left, right);
    Corner mast = {0};
    while (!lines_meet(engine, &climb, &mast.temperature) && climb_next(engine, &climb))
        continue;
    mast.value = advance(engine, climb.lines[0], mast.temperature).value;
    return (Thermograph){{wall_up_to(engine, left, mast), wall_up_to(engine, right, mast)},
                         mast.value,
                         mast.temperature};
}

static Thermograph mast_alone(Engine *engine, Game g, ThermographBase base)
{
    Corner foot = {base == FROM_ZERO ? GAME_ZERO : GAME_MINUS_ONE, game_mean(engine, g), 0};
    Wall mast = {arena_copy(&engine->lasting, &foot, sizeof foot), 1};
    return (Thermograph){{mast, mast}, foot.value, game_temperature(engine, g)};
}

/* A simple game's thermograph shows only its number and its outcome without that number. */
static Game simplest_alike(Engine *engine, Game g)
{
    if (kind_of(engine, g) != KIND_SIMPLE)
        return g;
    Simple parts = simple_of(engine, g);
    if (game_compare(engine, g, parts.number) == GAME_CONFUSED)
        return simple_game(engine, (Simple){parts.number, .star = GAME_ONE});
    Game ups = dyadic_sign(engine, parts.ups) > 0 ? GAME_ONE : GAME_MINUS_ONE;
    return simple_game(engine, (Simple){parts.number, ups});
}

const Thermograph *game_thermograph(Engine *engine, Game g, ThermographBase base)
{
    static const Corner origin = {0};
    static const Thermograph placeholder = {{{&origin, 1}, {&origin, 1}}};
    g = simplest_alike(engine, g);
    const Thermograph *known = memo_get_record(engine, MEMO_THERMOGRAPH, pair_key(g, base));
    if (known || !engine_spend(engine, 2 * (uint64_t)STEPS_INSERT) || !engine_enter(engine))
        return known ? known : &placeholder;
    ArenaMark mark = arena_mark(&engine->scratch);
    bool is_mast =
        base == FROM_ZERO ? kind_of(engine, g) != KIND_COMPOUND : game_is_integer(engine, g);
    Thermograph made = is_mast ? mast_alone(engine, g, base) : from_options(engine, g, base);
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    const Thermograph *kept = arena_copy(&engine->lasting, &made, sizeof made);
    memo_put_record(engine, MEMO_THERMOGRAPH, pair_key(g, base), kept);
    return engine_failed(engine) ? &placeholder : kept;
}

Game game_mean(Engine *engine, Game g)
{
    Stops stops = stops_of(engine, g);
    return stops.of[0] == stops.of[1] ? stops.of[0] : game_thermograph(engine, g, FROM_ZERO)->mean;
}

Game game_temperature(Engine *engine, Game g)
{
    Stops stops = stops_of(engine, g);
    if (game_is_number(engine, g))
        return dyadic_negate(engine, dyadic_grain(engine, g));
    return stops.of[0] == stops.of[1] ? GAME_ZERO
                                      : game_thermograph(engine, g, FROM_ZERO)->temperature;
}
