/* Functions of short games. A position or a literal form stands for its value. */
#include "engine/lang/functions/games.h"
#include "engine/lang/numbers.h"

#include "engine/game/operators.h"
#include "engine/game/thermograph.h"
#include "engine/lang/function.h"
#include "engine/number/surreal.h"

/* What a row's `context` points to, where rows share a `call`. */
typedef struct GameFunction {
    Player player;
    bool (*test)(Engine *engine, Game g);
    Game (*of_one)(Engine *engine, Game g);
    Game (*of_two)(Engine *engine, Game g, Game h);
} GameFunction;

static const GameFunction for_left = {.player = PLAYER_LEFT}, for_right = {.player = PLAYER_RIGHT};

static const GameFunction *function_of(const Call *call)
{
    return call->function->context;
}

static Game game_argument(Engine *engine, const Call *call, size_t index)
{
    return value_to_game(engine, call->arguments[index]);
}

/* 1/3 and omega are numbers, though they are not short games. */
static bool is_number(Value value)
{
    return value_is_rational(value) || value.kind == VALUE_SURREAL;
}

Value value_of_games(Engine *engine, GameList games)
{
    Value *items;
    Value list = value_new_list(engine, games.count, &items);
    for (size_t i = 0; items && i < games.count; i++)
        items[i] = value_game(engine, games.items[i]);
    return list;
}

/* `known` holds the form of each board met so far. */
static Form form_of_position(Engine *engine, Position position, Table *known)
{
    const TableEntry *entry = table_find(known, position.board);
    if (entry || !engine_enter(engine))
        return entry ? (Form)entry->number : 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    FormList sides[2];
    for (Player player = 0; player < 2; player++) {
        PositionList options = position_options(engine, position, player);
        Form *forms = ARENA_ARRAY(&engine->scratch, Form, options.count);
        for (size_t i = 0; i < options.count; i++)
            forms[i] = form_of_position(engine, options.items[i], known);
        sides[player] = (FormList){forms, options.count};
    }
    Form form = form_from_options(engine, sides[PLAYER_LEFT], sides[PLAYER_RIGHT]);
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    TableEntry *added = engine_table_add(engine, known, position.board, NULL);
    if (added)
        added->number = form;
    return form;
}

Form value_to_written_form(Engine *engine, Value value)
{
    if (value.kind != VALUE_POSITION)
        return value_to_form(engine, value);
    Table known = {0};
    Form form = form_of_position(engine, *value.position, &known);
    engine_table_free(engine, &known);
    return form;
}

static Value call_of_one(Engine *engine, const Call *call)
{
    return value_game(engine, function_of(call)->of_one(engine, game_argument(engine, call, 0)));
}

static Value call_of_two(Engine *engine, const Call *call)
{
    Game g = game_argument(engine, call, 0), h = game_argument(engine, call, 1);
    return value_game(engine, function_of(call)->of_two(engine, g, h));
}

static Value call_keeping_numbers(Engine *engine, const Call *call)
{
    return is_number(call->arguments[0]) ? call->arguments[0] : call_of_one(engine, call);
}

/* For properties that 0 has and that no other number does. */
static Value call_test(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (is_number(value))
        return value_truth(value.kind == VALUE_INTEGER && value.integer == 0);
    return value_truth(function_of(call)->test(engine, value_to_game(engine, value)));
}

static Value call_isnumber(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value.kind == VALUE_REAL)
        return value_truth(!value_is_complex(engine, value));
    return value_truth(!value_is_loopy(engine, &value) &&
                       (is_number(value) || game_is_number(engine, value_to_game(engine, value))));
}

static Value call_isnimber(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    return value_is_loopy(engine, &value) ? value_truth(false) : call_test(engine, call);
}

/* Neither stop may be beyond `over`, as seen by the player who starts. */
static bool is_loopy_infinitesimal(Engine *engine, Loopy g)
{
    Loopy zero = {0};
    Loopy over = loopy_with_passes(engine, (LoopyList[2]){{&zero, 1}}, (bool[]){false, true});
    for (Player player = 0; player < 2; player++) {
        Loopy stop = loopy_stop(engine, loopy_side(engine, g, player), player);
        if (!(loopy_compare(engine, player == PLAYER_LEFT ? stop : loopy_negate(stop), over) &
              GAME_LESS))
            return false;
    }
    return true;
}

static Value call_isinfinitesimal(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value_is_loopy(engine, &value))
        return value_truth(is_loopy_infinitesimal(engine, value.loopy));
    if (value.kind == VALUE_SURREAL)
        return value_truth(surreal_sign(value.surreal->terms[0].exponent) < 0);
    return call_test(engine, call);
}

static Value call_options(Engine *engine, const Call *call)
{
    Player player = function_of(call)->player;
    Value value = call->arguments[0];
    if (value_is_loopy(engine, &value))
        return value_of_loopy_games(engine, loopy_options(engine, value.loopy, player));
    if (value.kind != VALUE_FORM)
        return value_of_games(engine, game_options(engine, game_argument(engine, call, 0), player));
    FormList options = form_options(engine, call->arguments[0].form, player);
    Value *items;
    Value list = value_new_list(engine, options.count, &items);
    for (size_t i = 0; items && i < options.count; i++) {
        Form option = options.items[i];
        items[i] = form_is_canonical(engine, option)
                       ? value_game(engine, form_value(engine, option))
                       : value_form(option);
    }
    return list;
}

static Value call_stop(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value_is_loopy(engine, &value))
        return value_loopy(engine, loopy_stop(engine, value.loopy, function_of(call)->player));
    if (is_number(value))
        return value;
    Game g = value_to_game(engine, value);
    return value_game(engine, game_stop(engine, g, function_of(call)->player));
}

static Value call_incentives(Engine *engine, const Call *call)
{
    Game g = game_argument(engine, call, 0);
    const GameFunction *side = function_of(call);
    return value_of_games(engine, side ? game_incentives(engine, g, side->player)
                                       : game_best_incentives(engine, g));
}

static Value call_overheat(Engine *engine, const Call *call)
{
    Game g = game_argument(engine, call, 0), s = game_argument(engine, call, 1);
    return value_game(engine, game_overheat(engine, g, s, game_argument(engine, call, 2)));
}

static Value call_switch(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    return value_is_loopy(engine, &value) ? value_plus_minus(engine, value)
                                          : call_of_one(engine, call);
}

static Value call_tiny(Engine *engine, const Call *call)
{
    Value value = call->arguments[0], zero = value_integer(0);
    if (!value_is_loopy(engine, &value))
        return call_of_one(engine, call);
    Value loss = value_negate(engine, value);
    Value threat = value_from_options(engine, (Values){&zero, 1}, (Values){&loss, 1});
    Value tiny = value_from_options(engine, (Values){&zero, 1}, (Values){&threat, 1});
    return function_of(call)->player == PLAYER_LEFT ? tiny : value_negate(engine, tiny);
}

static Value call_iscanonical(Engine *engine, const Call *call)
{
    return value_truth(
        form_is_canonical(engine, value_to_written_form(engine, call->arguments[0])));
}

static Value call_up(Engine *engine, const Call *call)
{
    mpz_t count;
    mpz_init_set_ui(count, 1);
    if (call->count)
        value_to_mpz(engine, call->arguments[0], count);
    if (function_of(call)->player == PLAYER_RIGHT)
        mpz_neg(count, count);
    Game ups = game_from_parts(engine, NULL, count, NULL);
    mpz_clear(count);
    return value_game(engine, ups);
}

static Value call_star(Engine *engine, const Call *call)
{
    return value_nimber(engine, call->count ? call->arguments[0] : value_integer(1));
}

const Function game_functions[] = {
    {"left", 1, 1, "left(g)",
     "Left's options in the canonical form of `g`, or as written if `g` is a literal form.",
     "left(^*) = [0, *]", call_options, &for_left},
    {"right", 1, 1, "right(g)", "Right's options, as for `left`.", "right(1/2) = [1]", call_options,
     &for_right},
    {"iscanonical", 1, 1, "iscanonical(g)",
     "Whether a literal form, or the tree of a position, has no dominated or reversible option "
     "at any depth.",
     "not iscanonical(form(\"{*|*}\"))", call_iscanonical},
    {"isnumber", 1, 1, "isnumber(g)", "Whether `g` equals a number.", "isnumber({0|1})",
     call_isnumber},
    {"isnimber", 1, 1, "isnimber(g)", "Whether `g` equals a Nim heap. Zero does.",
     "isnimber({0,*|0,*})", call_isnimber, &(const GameFunction){.test = game_is_nimber}},
    {"isinfinitesimal", 1, 1, "isinfinitesimal(g)",
     "Whether `g` lies between every negative and every positive fraction. Zero does.",
     "isinfinitesimal(tiny(2))", call_isinfinitesimal,
     &(const GameFunction){.test = game_is_infinitesimal}},
    {"isallsmall", 1, 1, "isallsmall(g)",
     "Whether both players can move, or neither can, throughout the canonical form of `g`.",
     "isallsmall(^*) and not isallsmall(tiny(2))", call_test,
     &(const GameFunction){.test = game_is_all_small}},

    {"star", 0, 1, "star(n)", "The nimber `*n`, for a size that is computed.", "star(2 + 3) = *5",
     call_star},
    {"nimber", 1, 1, "nimber(n)", "Another name for `star`.", "nimber(2 + 3) = *5", call_star},
    {"up", 0, 1, "up(n)", "The sum of `n` ups.", "up(2) = ^^", call_up, &for_left},
    {"down", 0, 1, "down(n)", "The sum of `n` downs.", "down(2) = -up(2)", call_up, &for_right},
    {"switch", 1, 1, "switch(g)", "The game `{g|-g}`, also written `+-g`.", "3 + switch(2) = {5|1}",
     call_switch, &(const GameFunction){.of_one = game_plus_minus}},
    {"tiny", 1, 1, "tiny(g)", "The game `{0||0|-g}`.", "0 < tiny(2) < tiny(1) < ^", call_tiny,
     &(const GameFunction){.of_one = game_tiny}},
    {"miny", 1, 1, "miny(g)", "The game `{g|0||0}`, the negative of `tiny(g)`.",
     "miny(2) = -tiny(2)", call_tiny, &(const GameFunction){PLAYER_RIGHT, .of_one = game_miny}},

    {"leftstop", 1, 1, "leftstop(g)",
     "The number reached by best play when Left starts and play stops at the first number.",
     "leftstop({3|{2|1}}) = 3", call_stop, &for_left},
    {"rightstop", 1, 1, "rightstop(g)", "The same when Right starts.", "rightstop({3|{2|1}}) = 2",
     call_stop, &for_right},
    {"incentives", 1, 1, "incentives(g)",
     "The incentives of either player that no other incentive exceeds.", "incentives(^) = [^*]",
     call_incentives},
    {"left_incentives", 1, 1, "left_incentives(g)",
     "What Left gains by each canonical move: the option less `g`.", "left_incentives(^) = [v]",
     call_incentives, &for_left},
    {"right_incentives", 1, 1, "right_incentives(g)",
     "What Right gains by each canonical move: `g` less the option.",
     "right_incentives(1/2) = [-1/2]", call_incentives, &for_right},

    {"temperature", 1, 1, "temperature(g)",
     "The tax on moves at which `g` stops being worth playing. For a number it is -1 over the "
     "denominator.",
     "temperature({4|-1}) = 5/2", call_of_one, &(const GameFunction){.of_one = game_temperature}},
    {"mean", 1, 1, "mean(g)", "What each of many copies of `g` is worth.", "mean({4|-1}) = 3/2",
     call_keeping_numbers, &(const GameFunction){.of_one = game_mean}},
    {"cool", 2, 2, "cool(g, t)",
     "`g` with each move taxed by `t`, a dyadic number that is at least -1. Past its temperature "
     "a game cools to its mean.",
     "cool({4|-1}, 1) = {3|0}", call_of_two, &(const GameFunction){.of_two = game_cool}},
    {"freeze", 1, 1, "freeze(g)", "`g` cooled by its own temperature.", "freeze({3|1}) = 2+*",
     call_of_one, &(const GameFunction){.of_one = game_freeze}},
    {"heat", 2, 2, "heat(g, t)",
     "`g` with each move rewarded by the game `t`, until a number is reached.", "heat(*, 1) = +-1",
     call_of_two, &(const GameFunction){.of_two = game_heat}},
    {"overheat", 3, 3, "overheat(g, s, t)",
     "`g` overheated from `s` to `t`: each move is rewarded by `t` until an integer is reached, "
     "and that counts copies of `s`.",
     "overheat(1/2, 1, 2) = {2|-1}", call_overheat},
    {"norton", 2, 2, "norton(g, u)", "The Norton product: `g` copies of the positive unit `u`.",
     "norton(1/2, ^) + norton(1/2, ^) = ^", call_of_two,
     &(const GameFunction){.of_two = game_norton_product}},
    {"reduced", 1, 1, "reduced(g)",
     "The reduced canonical form: the simplest game within an infinitesimal of `g`.",
     "reduced({2+*|^}) = {2|0}", call_keeping_numbers,
     &(const GameFunction){.of_one = game_reduced}},
    {"rcf", 1, 1, "rcf(g)", "Another name for `reduced`.", "rcf(1+^*) = 1", call_keeping_numbers,
     &(const GameFunction){.of_one = game_reduced}},
    {"atomicweight", 1, 1, "atomicweight(g)",
     "How many ups `g` is worth beside a remote star. Every all-small game has an atomic weight; "
     "another infinitesimal gets one only if the definition confirms it.",
     "atomicweight(^^*) = 2", call_of_one, &(const GameFunction){.of_one = game_atomic_weight}},
    {0},
};
