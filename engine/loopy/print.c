/* Loopy games as text. A cycle with no name of its own is written with `pass`, or with a label
 * that a later option repeats. */
#include "engine/game/notation.h"
#include "engine/loopy/node.h"

typedef struct LoopySpelling {
    Brackets word, quotation, sides;
    const char *label_end, *between_sides;
} LoopySpelling;

static const LoopySpelling spellings[] = {
    [GAME_AS_TEXT] = {{"", ""}, {"loopy(\"", "\")"}, {"sided(", ")"}, ":", ", "},
    [GAME_AS_TEX] = {{"\\mathbf{", "}"}, {"", ""}, {"", ""}, "{:}", " \\mathbin{\\&} "},
    [GAME_AS_UNICODE] = {{"", ""}, {"", ""}, {"", ""}, ":", " & "},
};

typedef struct LoopyPrinter {
    Engine *engine;
    Buffer *out;
    GameNotation notation;
    size_t limit;
    Listing listing;
    uint32_t *labels; /* of each vertex: ON_PATH while it is being printed, plus its label if any */
    uint32_t label_count;
    bool needs_quotes;
} LoopyPrinter;

#define ON_PATH ((uint32_t)1 << 31)

static void put_word(const LoopyPrinter *printer, const char *word)
{
    Brackets brackets = spellings[printer->notation].word;
    buffer_printf(printer->out, "%s%s%s", brackets.open, word, brackets.close);
}

static const Sides *options_of(const LoopyPrinter *printer, Side vertex, Player player)
{
    return &printer->listing.draft.vertices.items[vertex - DRAFTED].options[player];
}

/* Whether it is a number plus nothing, or plus a star if that is asked for. */
static bool is_number_plus(Engine *engine, Side side, bool star, Game *number)
{
    if (side >= DRAFTED)
        return false;
    *number = game_add(engine, side_node(engine, side)->game, game_nimber(engine, star));
    return game_is_number(engine, *number);
}

/* The names of the games in which one player may pass: see `passing_name`. */
typedef struct PassingName {
    const char *word;
    Game number;
    bool is_negative, has_star;
} PassingName;

/* With Left to pass, on = {pass|}, x + under = {pass|x}, x + upon = {pass|x*} and
 * x + upon* = {x, pass|x}. Short options are listed first. */
static PassingName passing_name(const LoopyPrinter *printer, Side vertex, Player passer)
{
    Engine *engine = printer->engine;
    const Sides *own = options_of(printer, vertex, passer);
    const Sides *other = options_of(printer, vertex, player_opponent(passer));
    bool is_left = passer == PLAYER_LEFT;
    Game x;
    if (!own->count || own->items[own->count - 1] != vertex || other->count > 1)
        return (PassingName){0};
    if (!other->count)
        return (PassingName){own->count > 1 ? NULL : is_left ? "on" : "off"};
    if (own->count == 1 && is_number_plus(engine, other->items[0], false, &x))
        return (PassingName){is_left ? "under" : "over", x};
    bool has_star = own->count == 2 && own->items[0] == other->items[0];
    if ((own->count == 1 || has_star) && is_number_plus(engine, other->items[0], !has_star, &x))
        return (PassingName){"upon", x, !is_left, has_star};
    return (PassingName){0};
}

static void print_name(const LoopyPrinter *printer, PassingName name)
{
    const Notation *notation = notation_named(printer->notation);
    if (name.number != GAME_ZERO)
        game_print(printer->engine, printer->out, name.number, printer->notation);
    if (name.is_negative || name.number != GAME_ZERO)
        buffer_add(printer->out, name.is_negative ? notation->minus : notation->plus);
    put_word(printer, name.word);
    if (name.has_star)
        buffer_printf(printer->out, "%s%s", notation->plus, notation->star);
}

static void print_side(LoopyPrinter *printer, Side side);

/* tiny(on) = {0||0|off} and tiny(over) = {0||0|under}, and their negatives. */
static bool print_tiny(const LoopyPrinter *printer, Side vertex, Player ahead)
{
    Player behind = player_opponent(ahead);
    for (int depth = 0; depth < 2; depth++) {
        if (vertex < DRAFTED)
            return false;
        const Sides *own = options_of(printer, vertex, ahead);
        if (own->count != 1 || own->items[0] || options_of(printer, vertex, behind)->count != 1)
            return false;
        vertex = options_of(printer, vertex, behind)->items[0];
    }
    if (vertex < DRAFTED)
        return false;
    PassingName endless = passing_name(printer, vertex, behind);
    PassingName small = passing_name(printer, vertex, ahead);
    bool is_on = endless.word && !options_of(printer, vertex, ahead)->count;
    const Sides *exits = options_of(printer, vertex, behind);
    if (!is_on && !(small.word && !small.has_star && exits->count == 1 && !exits->items[0]))
        return false;
    Brackets brackets = notation_named(printer->notation)->tiny[ahead];
    buffer_add(printer->out, brackets.open);
    put_word(printer, is_on ? "on" : "over");
    buffer_add(printer->out, brackets.close);
    return true;
}

/* a to u, and then a1...: no v, which is down. */
static void add_label(Buffer *out, uint32_t label)
{
    enum { LETTERS = 21 };
    buffer_add_char(out, (char)('a' + (label - 1) % LETTERS));
    if (label > LETTERS)
        buffer_add_integer(out, (label - 1) / LETTERS);
}

static void insert_text(Buffer *out, size_t at, Text text)
{
    size_t moved = out->length - at;
    buffer_add_text(out, text);
    memmove(out->data + at + text.length, out->data + at, moved);
    memcpy(out->data + at, text.data, text.length);
}

static void print_braces(LoopyPrinter *printer, Side vertex)
{
    const Notation *notation = notation_named(printer->notation);
    Buffer *out = printer->out;
    size_t start = out->length;
    uint32_t *label = &printer->labels[vertex - DRAFTED];
    *label = ON_PATH;
    for (Player player = 0; player < 2; player++) {
        const Sides *options = options_of(printer, vertex, player);
        buffer_add(out, player == PLAYER_LEFT ? notation->braces.open : notation->bar);
        for (size_t i = 0; i < options->count; i++) {
            buffer_add(out, i ? notation->comma : "");
            printer->needs_quotes |= options->items[i] == vertex;
            if (options->items[i] == vertex)
                put_word(printer, "pass");
            else
                print_side(printer, options->items[i]);
        }
    }
    buffer_add(out, notation->braces.close);
    if (*label != ON_PATH && engine_spend(printer->engine, (out->length - start) / 64)) {
        Buffer prefix = {0};
        add_label(&prefix, *label - ON_PATH);
        buffer_add(&prefix, spellings[printer->notation].label_end);
        insert_text(out, start, buffer_text(&prefix));
        buffer_free(&prefix);
    }
    *label = 0;
}

static void print_vertex(LoopyPrinter *printer, Side vertex)
{
    uint32_t *label = &printer->labels[vertex - DRAFTED];
    if (*label) {
        *label += *label == ON_PATH ? ++printer->label_count : 0;
        printer->needs_quotes = true;
        add_label(printer->out, *label - ON_PATH);
        return;
    }
    for (Player player = 0; player < 2; player++) {
        PassingName name = passing_name(printer, vertex, player);
        if (name.word)
            print_name(printer, name);
        if (name.word || print_tiny(printer, vertex, player))
            return;
    }
    print_braces(printer, vertex);
}

static void print_side(LoopyPrinter *printer, Side side)
{
    Engine *engine = printer->engine;
    if (printer->out->length > printer->limit || !pay_for_text(engine, printer->out) ||
        !engine_enter(engine))
        return;
    if (side >= DRAFTED)
        print_vertex(printer, side);
    else if (printer->limit == SIZE_MAX)
        game_print(engine, printer->out, side_node(engine, side)->game, printer->notation);
    else
        game_print_brief(engine, printer->out, side_node(engine, side)->game, printer->notation,
                         printer->limit);
    engine_leave(engine);
}

static void print_whole_side(LoopyPrinter printer, Side side)
{
    Engine *engine = printer.engine;
    ArenaMark mark = arena_mark(&engine->scratch);
    size_t start = printer.out->length;
    printer.listing = side_listing(engine, side);
    printer.labels = ARENA_ARRAY(&engine->scratch, uint32_t, printer.listing.sides.count);
    print_side(&printer, printer.listing.sides.count ? DRAFTED : side);
    if (printer.needs_quotes) {
        insert_text(printer.out, start, text_of(spellings[printer.notation].quotation.open));
        buffer_add(printer.out, spellings[printer.notation].quotation.close);
    }
    arena_rewind(&engine->scratch, mark);
}

static bool is_on(Engine *engine, Side side)
{
    const SideNode *node = side_node(engine, side);
    return node->kind == SIDE_STOPPER && !node->options[PLAYER_RIGHT].count;
}

bool loopy_print(Engine *engine, Buffer *out, Loopy g, GameNotation notation, size_t limit)
{
    LoopyPrinter printer = {engine, out, notation, limit};
    const LoopySpelling *spelling = &spellings[notation];
    Side mirrored = g.onsides[PLAYER_RIGHT];
    if (is_on(engine, g.onsides[PLAYER_LEFT]) && is_on(engine, mirrored)) {
        put_word(&printer, "dud");
    } else if (loopy_is_stopper(engine, g) == DECIDED_YES) {
        print_whole_side(printer, g.onsides[PLAYER_LEFT]);
    } else {
        bool is_rough = side_kind(engine, mirrored) == SIDE_ROUGH;
        buffer_add(out, spelling->sides.open);
        print_whole_side(printer, g.onsides[PLAYER_LEFT]);
        buffer_add(out, spelling->between_sides);
        buffer_add(out, is_rough ? notation_named(notation)->minus : "");
        print_whole_side(printer, is_rough ? mirrored : side_negate(engine, mirrored));
        buffer_add(out, spelling->sides.close);
    }
    return !engine_failed(engine);
}
