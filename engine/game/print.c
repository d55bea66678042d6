/* Games as text. One walk decides what a game is called; a Notation decides how that is spelt. */
#include "engine/game/notation.h"
#include "engine/game/simple.h"

enum { STEPS_PRINT = 12 };

static const Notation notations[] = {
    [GAME_AS_TEXT] = {.braces = {"{", "}"},
                      .bar = "|",
                      .comma = ",",
                      .plus = "+",
                      .minus = "-",
                      .plus_minus = "+-",
                      .star = "*",
                      .fraction = {"", ""},
                      .over = "/",
                      .arrows = {{"^", "^^", "^^^", "^^^^"}, {"v", "vv", "vvv", "vvvv"}},
                      .many_arrows = {{"up(", ")"}, {"down(", ")"}},
                      .tiny = {{"tiny(", ")"}, {"miny(", ")"}}},
    [GAME_AS_TEX] = {.braces = {"\\{", "\\}"},
                     .bar = " \\mid ",
                     .comma = ", ",
                     .plus = " + ",
                     .minus = "-",
                     .plus_minus = "\\pm ",
                     .star = "{\\ast}",
                     .fraction = {"\\frac{", "}"},
                     .over = "}{",
                     .arrows = {{"{\\uparrow}", "{\\Uparrow}"}, {"{\\downarrow}", "{\\Downarrow}"}},
                     .many_arrows = {{"", " \\cdot {\\uparrow}"}, {"", " \\cdot {\\downarrow}"}},
                     .tiny = {{"{+_{", "}}"}, {"{-_{", "}}"}},
                     .juxtaposes = true},
    [GAME_AS_UNICODE] = {.braces = {"{", "}"},
                         .bar = " | ",
                         .comma = ", ",
                         .plus = " + ",
                         .minus = "−",
                         .plus_minus = "±",
                         .star = "∗",
                         .fraction = {"", ""},
                         .over = "/",
                         .arrows = {{"↑", "⇑"}, {"↓", "⇓"}},
                         .many_arrows = {{"", "·↑"}, {"", "·↓"}},
                         .tiny = {{"tiny(", ")"}, {"miny(", ")"}},
                         .juxtaposes = true},
};

const Notation *notation_named(GameNotation name)
{
    return &notations[name];
}

bool pay_for_text(Engine *engine, const Buffer *out)
{
    return engine_spend(engine, STEPS_PRINT) && engine_has_room(engine, 2 * out->capacity);
}

typedef struct Printer {
    Engine *engine;
    Buffer *out;
    const Notation *notation;
    size_t end; /* nothing more is begun once the text is longer than this */
} Printer;

static void put(const Printer *printer, const char *text)
{
    buffer_add(printer->out, text);
}

static void print_number(const Printer *printer, Game x)
{
    const Notation *notation = printer->notation;
    SmallRational room;
    mpq_srcptr size = dyadic_view(printer->engine, dyadic_abs(printer->engine, x), &room);
    if (dyadic_sign(printer->engine, x) < 0)
        put(printer, notation->minus);
    if (rational_is_integer(size)) {
        integer_print(printer->engine, printer->out, mpq_numref(size));
        return;
    }
    put(printer, notation->fraction.open);
    integer_print(printer->engine, printer->out, mpq_numref(size));
    put(printer, notation->over);
    integer_print(printer->engine, printer->out, mpq_denref(size));
    put(printer, notation->fraction.close);
}

static void print_simple(const Printer *printer, Simple parts)
{
    const Notation *notation = printer->notation;
    Player ahead = dyadic_sign(printer->engine, parts.ups) > 0 ? PLAYER_LEFT : PLAYER_RIGHT;
    Game size = dyadic_abs(printer->engine, parts.ups);
    uint64_t ups = dyadic_count(printer->engine, size);
    const char *arrows = ups && ups <= MOST_ARROWS ? notation->arrows[ahead][ups - 1] : NULL;
    if (parts.number != GAME_ZERO) {
        print_number(printer, parts.number);
        /* 3∗2 would read as a product, and so might 2↑. */
        bool could_multiply = game_is_integer(printer->engine, parts.number) &&
                              dyadic_abs(printer->engine, parts.number) != GAME_ONE;
        bool is_clear = ups ? arrows && !could_multiply : parts.star == GAME_ONE;
        put(printer, notation->juxtaposes && is_clear ? "" : notation->plus);
    }
    if (arrows) {
        put(printer, arrows);
    } else if (ups) {
        put(printer, notation->many_arrows[ahead].open);
        print_number(printer, size);
        put(printer, notation->many_arrows[ahead].close);
        put(printer, parts.star == GAME_ZERO ? "" : notation->plus);
    }
    if (parts.star != GAME_ZERO)
        put(printer, notation->star);
    if (parts.star != GAME_ZERO && parts.star != GAME_ONE)
        print_number(printer, parts.star);
}

static bool is_pair(const Engine *engine, Game g)
{
    return kind_of(engine, g) == KIND_COMPOUND && node_of(engine, g)->counts[PLAYER_LEFT] == 1 &&
           node_of(engine, g)->counts[PLAYER_RIGHT] == 1;
}

static Game only_option(const Engine *engine, Game pair, Player player)
{
    return node_of(engine, pair)->options[player][0];
}

/* What a compound is called. */
typedef struct Name {
    enum { NAME_BRACES, NAME_SWITCH, NAME_TINY } kind;
    Game argument;
    Player ahead; /* Left for x + tiny(argument), and Right for x + miny(argument) */
} Name;

/* x + tiny(t) is {x || x | x - t}. The name is kept for t that exceed some positive number. */
static bool is_tiny(Engine *engine, Game g, Player ahead, Game *argument)
{
    Player behind = player_opponent(ahead);
    Game x = only_option(engine, g, ahead), threat = only_option(engine, g, behind);
    if (!game_is_number(engine, x) || !is_pair(engine, threat) ||
        only_option(engine, threat, ahead) != x)
        return false;
    Game loss = only_option(engine, threat, behind);
    if (dyadic_preference(engine, behind, game_stop(engine, loss, ahead), x) <= 0)
        return false;
    *argument =
        ahead == PLAYER_LEFT ? game_subtract(engine, x, loss) : game_subtract(engine, loss, x);
    return true;
}

static Name name_of(Engine *engine, Game g)
{
    Game argument;
    if (!is_pair(engine, g))
        return (Name){NAME_BRACES};
    for (Player ahead = 0; ahead < 2; ahead++)
        if (is_tiny(engine, g, ahead, &argument))
            return (Name){NAME_TINY, argument, ahead};
    Stops stops = stops_of(engine, g);
    if (stops.of[0] == dyadic_negate(engine, stops.of[1]) && game_negate(engine, g) == g)
        return (Name){NAME_SWITCH, only_option(engine, g, PLAYER_LEFT)};
    return (Name){NAME_BRACES};
}

static void print_game(const Printer *printer, Game g);

static void print_within(const Printer *printer, Brackets brackets, Game g)
{
    put(printer, brackets.open);
    print_game(printer, g);
    put(printer, brackets.close);
}

static void print_braces(const Printer *printer, Game g)
{
    const Notation *notation = printer->notation;
    for (Player player = 0; player < 2; player++) {
        put(printer, player == PLAYER_LEFT ? notation->braces.open : notation->bar);
        GameList options = game_options(printer->engine, g, player);
        for (size_t i = 0; i < options.count; i++)
            print_within(printer, (Brackets){i ? notation->comma : "", ""}, options.items[i]);
    }
    put(printer, notation->braces.close);
}

static void print_switch(const Printer *printer, Game g)
{
    GameKind kind = kind_of(printer->engine, g);
    bool is_one_word = kind == KIND_NUMBER ||
                       (kind == KIND_COMPOUND && name_of(printer->engine, g).kind == NAME_BRACES);
    put(printer, printer->notation->plus_minus);
    print_within(printer, is_one_word ? (Brackets){"", ""} : (Brackets){"(", ")"}, g);
}

static void print_tiny(const Printer *printer, Game number, Name name)
{
    if (number != GAME_ZERO)
        print_within(printer, (Brackets){"", printer->notation->plus}, number);
    print_within(printer, printer->notation->tiny[name.ahead], name.argument);
}

static void print_compound(const Printer *printer, Game g)
{
    Name name = name_of(printer->engine, g);
    if (name.kind == NAME_TINY)
        print_tiny(printer, game_stop(printer->engine, g, name.ahead), name);
    else if (name.kind == NAME_SWITCH)
        print_switch(printer, name.argument);
    else
        print_braces(printer, g);
}

static void print_game(const Printer *printer, Game g)
{
    Engine *engine = printer->engine;
    if (printer->out->length > printer->end || !pay_for_text(engine, printer->out) ||
        !engine_enter(engine))
        return;
    if (kind_of(engine, g) == KIND_NUMBER)
        print_number(printer, g);
    else if (kind_of(engine, g) == KIND_SIMPLE)
        print_simple(printer, simple_of(engine, g));
    else
        print_compound(printer, g);
    engine_leave(engine);
}

bool game_print(Engine *engine, Buffer *out, Game g, GameNotation notation)
{
    print_game(&(Printer){engine, out, notation_named(notation), SIZE_MAX}, g);
    return !engine_failed(engine);
}

bool game_print_brief(Engine *engine, Buffer *out, Game g, GameNotation notation, size_t bytes)
{
    size_t end = out->length + bytes;
    print_game(&(Printer){engine, out, notation_named(notation), end}, g);
    if (out->length <= end)
        return true;
    out->length = text_clip(buffer_text(out), end).length;
    buffer_add(out, "…");
    return false;
}
