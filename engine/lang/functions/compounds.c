/* Sums and products other than the usual ones, and uptimals. */
#include "engine/game/compound.h"
#include "engine/lang/function.h"
#include "engine/lang/functions/games.h"

/* The options of a base as it is written, or those of a loopy base's canonical form. */
static void read_base(Engine *engine, Value base, LoopyList options[2])
{
    bool is_loopy = value_is_loopy(engine, &base);
    Form form = is_loopy ? 0 : value_to_written_form(engine, base);
    for (Player player = 0; player < 2; player++) {
        FormList forms = form_options(engine, form, player);
        Loopy *games = ARENA_ARRAY(&engine->scratch, Loopy, forms.count);
        for (size_t i = 0; i < forms.count; i++)
            games[i] = loopy_of_game(engine, form_value(engine, forms.items[i]));
        options[player] =
            is_loopy ? loopy_options(engine, base.loopy, player) : (LoopyList){games, forms.count};
    }
}

static Value ordinal_sum(Engine *engine, Value base, Value h)
{
    if (value_is_loopy(engine, &base) || value_is_loopy(engine, &h)) {
        LoopyList options[2];
        read_base(engine, base, options);
        return value_loopy(engine, loopy_ordinal_sum(engine, options, value_to_loopy(engine, h)));
    }
    Form form = value_to_written_form(engine, base);
    return value_game(engine, form_ordinal_sum(engine, form, value_to_game(engine, h)));
}

static Value call_ordinalsum(Engine *engine, const Call *call)
{
    return ordinal_sum(engine, call->arguments[0], call->arguments[1]);
}

static Value call_subordinate(Engine *engine, const Call *call)
{
    LoopyList base[2];
    read_base(engine, call->arguments[1], base);
    return value_loopy(engine,
                       loopy_subordinate(engine, value_to_loopy(engine, call->arguments[0]), base));
}

static Value call_compound(Engine *engine, const Call *call)
{
    Form g = value_to_written_form(engine, call->arguments[0]);
    Form h = value_to_written_form(engine, call->arguments[1]);
    return value_game(engine,
                      form_compound(engine, *(const Compound *)call->function->context, g, h));
}

/* Between numbers, and between nimbers, it is the product that they have already. */
static Value call_conwayproduct(Engine *engine, const Call *call)
{
    Value a = call->arguments[0], b = call->arguments[1];
    bool are_nimbers = a.kind == VALUE_GAME && b.kind == VALUE_GAME &&
                       game_is_nimber(engine, a.game) && game_is_nimber(engine, b.game);
    return are_nimbers || (value_is_number(a) && value_is_number(b)) ? value_multiply(engine, a, b)
                                                                     : call_compound(engine, call);
}

static Value call_companion(Engine *engine, const Call *call)
{
    return value_game(engine, game_companion(engine, value_to_game(engine, call->arguments[0])));
}

static Value read_exponent(Engine *engine, Value exponent, int64_t least)
{
    exponent = value_resolve(engine, exponent);
    bool is_own_stop = exponent.kind == VALUE_LOOPY &&
                       loopy_compare(engine, loopy_stop(engine, exponent.loopy, PLAYER_LEFT),
                                     exponent.loopy) == GAME_EQUAL;
    if (!(is_own_stop || (value_is_rational(exponent) && value_is_short_game(exponent))) ||
        value_order(engine, exponent, value_integer(least)) == VALUES_LESS)
        return value_expected(engine,
                              least ? "`on` or a dyadic number that is at least 1"
                                    : "`on` or a dyadic number that is at least 0",
                              exponent);
    return exponent;
}

static Value call_uppower(Engine *engine, const Call *call)
{
    Value zero = value_integer(0), one = value_integer(1);
    Value rest = value_subtract(engine, one, read_exponent(engine, call->arguments[0], 1));
    Value threat = ordinal_sum(engine, value_nimber(engine, one), rest);
    return value_from_options(engine, (Values){&zero, 1}, (Values){&threat, 1});
}

static Value call_uppowers(Engine *engine, const Call *call)
{
    Value star = value_nimber(engine, value_integer(1));
    return value_add(engine,
                     ordinal_sum(engine, star, read_exponent(engine, call->arguments[0], 0)), star);
}

static bool take_character(Text *text, char wanted)
{
    bool is_next = text->length && text->data[0] == wanted;
    *text = text_slice(*text, is_next, text->length);
    return is_next;
}

/* At most `most` digits; -1 if there is none. */
static int64_t take_digits(Text *text, size_t most)
{
    int64_t number = -1;
    for (; most && text->length && ascii_is_digit(text->data[0]); most--) {
        number = 10 * (number < 0 ? 0 : number) + text->data[0] - '0';
        *text = text_slice(*text, 1, text->length);
    }
    return number;
}

/* uptimal = ["0" | "*" [size]] "." {(digit | "(" digits ")") ["-"]} ["*" [size]] */
static Value call_uptimal(Engine *engine, const Call *call)
{
    enum { MOST_DIGITS = 18 };
    Text text = text_trim(value_to_text(engine, call->arguments[0]));
    int64_t *digits = ARENA_ARRAY(&engine->scratch, int64_t, text.length);
    Uptimal uptimal = {.digits = digits};
    bool has_star = !take_character(&text, '0') && take_character(&text, '*');
    int64_t star = has_star ? take_digits(&text, MOST_DIGITS) : 0;
    bool is_sound = take_character(&text, '.');
    while (is_sound && text.length && text.data[0] != '*') {
        bool is_long = take_character(&text, '(');
        int64_t digit = take_digits(&text, is_long ? MOST_DIGITS : 1);
        is_sound = digit >= 0 && (!is_long || take_character(&text, ')'));
        digits[uptimal.count++] = take_character(&text, '-') ? -digit : digit;
    }
    if (!has_star && take_character(&text, '*'))
        star = take_digits(&text, MOST_DIGITS);
    if (!is_sound || text.length)
        return value_expected(engine, "an uptimal such as \"0.021\" or \"*.12-\"",
                              call->arguments[0]);
    uptimal.star = game_nimber(engine, star < 0 ? 1 : (uint64_t)star);
    return value_game(engine, game_from_uptimal(engine, uptimal));
}

static Value call_uptimal_expansion(Engine *engine, const Call *call)
{
    Uptimal uptimal;
    if (!game_to_uptimal(engine, value_to_game(engine, call->arguments[0]), &uptimal) ||
        uptimal.number != GAME_ZERO)
        return value_expected(engine, "a nimber plus multiples of the powers of up",
                              call->arguments[0]);
    Buffer text = {0};
    game_print(engine, &text, uptimal.star, GAME_AS_TEXT);
    buffer_add(&text, uptimal.count ? "." : ".0");
    for (size_t i = 0; i < uptimal.count; i++) {
        int64_t size = uptimal.digits[i] < 0 ? -uptimal.digits[i] : uptimal.digits[i];
        buffer_add(&text, size > 9 ? "(" : "");
        buffer_add_integer(&text, size);
        buffer_printf(&text, "%s%s", size > 9 ? ")" : "", uptimal.digits[i] < 0 ? "-" : "");
    }
    Value expansion = value_string(engine, buffer_text(&text));
    buffer_free(&text);
    return expansion;
}

static Value call_isuptimal(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    return value_truth(!value_is_loopy(engine, &value) &&
                       game_to_uptimal(engine, value_to_game(engine, value), &(Uptimal){0}));
}

const Function compound_functions[] = {
    {"ordinalsum", 2, 2, "ordinalsum(g, h)",
     "The ordinal sum, in which a move in `g` wipes out `h`. It depends on the moves of `g`, so a "
     "literal form or a position is used as it is written.",
     "ordinalsum(1, -1) = 1/2", call_ordinalsum},
    {"subordinate", 2, 2, "subordinate(g, base)",
     "The game `h` for which `ordinalsum(base, h)` is `g`.", "subordinate(1/2, 1) = -1",
     call_subordinate},
    {"conjunctivesum", 2, 2, "conjunctivesum(g, h)",
     "The game in which each move is made in both `g` and `h`. Like the next three, it uses a "
     "literal form or a position as it is written, and any other game in canonical form.",
     "conjunctivesum(*5, *6) = *5", call_compound, &(const Compound){COMPOUND_CONJUNCTIVE}},
    {"selectivesum", 2, 2, "selectivesum(g, h)",
     "The game in which each move is made in `g`, in `h`, or in both.", "selectivesum(*2, *3) = *5",
     call_compound, &(const Compound){COMPOUND_SELECTIVE}},
    {"conwayproduct", 2, 2, "conwayproduct(g, h)",
     "Conway's product, which multiplies numbers and nimbers, applied to any short games.",
     "conwayproduct({3|1}, ^) = {^^^|^}", call_conwayproduct,
     &(const Compound){COMPOUND_CONWAY_PRODUCT}},
    {"ordinalproduct", 2, 2, "ordinalproduct(g, h)",
     "The ordinal product. If `h` is a Hackenbush stalk, each blue edge becomes a copy of `g`, and "
     "each red edge a copy of `-g`.",
     "ordinalproduct(1/2, 2) = hackenbush(\"BRBR\")", call_compound,
     &(const Compound){COMPOUND_ORDINAL_PRODUCT}},
    {"companion", 1, 1, "companion(g)",
     "The image of `g` under the symmetry of the games born by each day that exchanges 0 and `*`.",
     "companion(^) = ^*", call_companion},
    {"uppower", 1, 1, "uppower(n)",
     "Up to the power `n`, which is `on` or a dyadic number from 1 up.", "uppower(2) = {0|v*}",
     call_uppower},
    {"uppowers", 1, 1, "uppowers(n)", "The sum of the powers of up, from the first to the `n`-th.",
     "uppowers(2) = ^ + uppower(2)", call_uppowers},
    {"uptimal", 1, 1, "uptimal(text)",
     "The sum of powers of up that has these digits. A `-` after a digit negates it, brackets hold "
     "a digit above 9, and a nimber may stand before the point.",
     "uptimal(\"0.021\") = 2 * uppower(2) + uppower(3)", call_uptimal},
    {"uptimal_expansion", 1, 1, "uptimal_expansion(g)", "The text that `uptimal` reads as `g`.",
     "uptimal_expansion(v*) = \"*.1-\"", call_uptimal_expansion},
    {"isuptimal", 1, 1, "isuptimal(g)",
     "Whether `g` is a number, plus a nimber, plus multiples of the powers of up.",
     "isuptimal(1 + {^|*}) and not isuptimal(tiny(1))", call_isuptimal},
    {0},
};
