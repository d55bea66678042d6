/* Functions of birthdays and of the tree of numbers. */
#include "engine/lang/function.h"
#include "engine/lang/functions/games.h"
#include "engine/number/surreal.h"

/* Far more numbers are born on this day than any memory holds. */
enum { DAY_OUT_OF_REACH = 48 };
enum { STEPS_PER_NUMBER = 12 };

static Value call_birthday(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value.kind == VALUE_MISERE)
        return value_integer(misere_birthday(engine, value.misere));
    if (value.kind == VALUE_SURREAL || value.kind == VALUE_RATIONAL)
        return value_surreal(engine, surreal_birthday(engine, value_to_surreal(engine, value)));
    mpz_t day;
    mpz_init(day);
    game_birthday(engine, day, value_to_game(engine, value));
    Value birthday = value_mpz(engine, day);
    mpz_clear(day);
    return birthday;
}

static Value call_formal_birthday(Engine *engine, const Call *call)
{
    mpz_t day;
    mpz_init(day);
    form_birthday(engine, day, value_to_written_form(engine, call->arguments[0]));
    Value birthday = value_mpz(engine, day);
    mpz_clear(day);
    return birthday;
}

/* Lists the tree of numbers in rising order. Numbers are counted in units of 2^-last. */
typedef struct Census {
    Engine *engine;
    int first, last; /* the days that are wanted */
    Value *next;
    mpq_t number;
} Census;

/* `below` and `above` are the gaps to the nearest older numbers, or 0 where there is none. */
static void list_descendants(Census *census, int day, int64_t units, int64_t below, int64_t above)
{
    int64_t one = (int64_t)1 << census->last;
    int64_t down = below ? below / 2 : one, up = above ? above / 2 : one;
    if (!engine_spend(census->engine, STEPS_PER_NUMBER))
        return;
    if (day < census->last)
        list_descendants(census, day + 1, units - down, below / 2, down);
    if (day >= census->first) {
        mpq_set_si(census->number, units, 1);
        mpq_div_2exp(census->number, census->number, census->last);
        *census->next++ = value_mpq(census->engine, census->number);
    }
    if (day < census->last)
        list_descendants(census, day + 1, units + up, up, above / 2);
}

static Value numbers_born(Engine *engine, Value day, bool includes_earlier)
{
    mpz_t wanted;
    mpz_init(wanted);
    value_to_natural(engine, day, wanted);
    int last =
        mpz_cmp_ui(wanted, DAY_OUT_OF_REACH) < 0 ? (int)mpz_get_ui(wanted) : DAY_OUT_OF_REACH;
    mpz_clear(wanted);
    Census census = {engine, includes_earlier ? 0 : last, last};
    if (engine_failed(engine))
        return (Value){0};
    size_t count = ((size_t)2 << last) - ((size_t)1 << census.first);
    Value list = value_new_list(engine, count, &census.next);
    mpq_init(census.number);
    list_descendants(&census, 0, 0, 0, 0);
    mpq_clear(census.number);
    return list;
}

static Value call_numbers_born_on(Engine *engine, const Call *call)
{
    return numbers_born(engine, call->arguments[0], false);
}

static Value call_numbers_born_by(Engine *engine, const Call *call)
{
    return numbers_born(engine, call->arguments[0], true);
}

static Value call_games_born_by(Engine *engine, const Call *call)
{
    int64_t day = value_to_bounded(engine, call->arguments[0], 0, INT64_MAX);
    return value_of_games(engine, games_born_by(engine, (uint64_t)day));
}

static Value call_simplest(Engine *engine, const Call *call)
{
    if (call->arguments[0].kind == VALUE_SURREAL || call->arguments[1].kind == VALUE_SURREAL) {
        const Surreal *below = value_to_surreal(engine, call->arguments[0]);
        const Surreal *above = value_to_surreal(engine, call->arguments[1]);
        return value_surreal(engine, surreal_simplest(engine, below, above));
    }
    mpq_t low, high, simplest;
    mpq_inits(low, high, simplest, NULL);
    if (value_to_mpq(engine, call->arguments[0], low) &&
        value_to_mpq(engine, call->arguments[1], high))
        rational_simplest(engine, simplest, low, high);
    Value result = value_mpq(engine, simplest);
    mpq_clears(low, high, simplest, NULL);
    return result;
}

static Value call_signs(Engine *engine, const Call *call)
{
    mpq_t number;
    mpq_init(number);
    Buffer signs = {0};
    if (value_to_mpq(engine, call->arguments[0], number))
        rational_signs(engine, &signs, number);
    Value result = value_string(engine, buffer_text(&signs));
    buffer_free(&signs);
    mpq_clear(number);
    return result;
}

const Function birthday_functions[] = {
    {"birthday", 1, 1, "birthday(g)",
     "The day on which `g` is born: the height of its canonical form. It is `omega` for a "
     "fraction that is not dyadic.",
     "birthday(3/4) = 3", call_birthday},
    {"formal_birthday", 1, 1, "formal_birthday(g)",
     "The height of a literal form as it is written, or of a position's whole tree of moves.",
     "formal_birthday(form(\"{*|*}\")) = 2", call_formal_birthday},
    {"numbers_born_on", 1, 1, "numbers_born_on(n)",
     "The numbers whose birthday is `n`, in rising order.",
     "numbers_born_on(2) = [-2, -1/2, 1/2, 2]", call_numbers_born_on},
    {"numbers_born_by", 1, 1, "numbers_born_by(n)",
     "The numbers whose birthday is at most `n`, in rising order.",
     "numbers_born_by(1) = [-1, 0, 1]", call_numbers_born_by},
    {"games_born_by", 1, 1, "games_born_by(n)",
     "The games whose birthday is at most `n`, for `n` up to 3.", "count(games_born_by(2)) = 22",
     call_games_born_by},
    {"simplest", 2, 2, "simplest(a, b)",
     "The earliest-born number strictly between the numbers `a` and `b`, where `a < b`.",
     "simplest(1/4, 1) = 1/2", call_simplest},
    {"signs", 1, 1, "signs(x)",
     "The sign expansion of a dyadic number, as a string: its path from 0 down the tree of "
     "numbers.",
     "signs(3/4) = \"+-+\"", call_signs},
    {0},
};
