#include "engine/lang/functions/boards.h"

#include "engine/rules/heaps.h"

enum { LAST_VERTEX = 1000000 };

static Value from_position(Engine *engine, Position position)
{
    return value_position(engine, position.ruleset, position.board);
}

static Value exact_piles(Engine *engine, const Ruleset *ruleset, Values sizes)
{
    if (!engine_has_room(engine, sizes.count * 4 * sizeof(mpz_t)))
        return (Value){0};
    mpz_t *numbers = ARENA_ARRAY(&engine->scratch, mpz_t, sizes.count);
    mpz_srcptr *piles = ARENA_ARRAY(&engine->scratch, mpz_srcptr, sizes.count);
    for (size_t i = 0; i < sizes.count; i++) {
        mpz_init(numbers[i]);
        value_to_natural(engine, sizes.items[i], numbers[i]);
        piles[i] = numbers[i];
    }
    Position position = piles_position_exact(engine, ruleset, piles, sizes.count);
    for (size_t i = 0; i < sizes.count; i++)
        mpz_clear(numbers[i]);
    return from_position(engine, position);
}

static Value make_piles(Engine *engine, const Ruleset *ruleset, Values sizes)
{
    if (!engine_has_room(engine, sizes.count * sizeof(uint64_t)))
        return (Value){0};
    Piles piles = {arena_bytes(&engine->scratch, sizes.count * sizeof(uint64_t)), sizes.count};
    for (size_t i = 0; i < sizes.count; i++) {
        if (sizes.items[i].kind != VALUE_INTEGER || sizes.items[i].integer < 0)
            return exact_piles(engine, ruleset, sizes);
        piles.sizes[i] = (uint64_t)sizes.items[i].integer;
    }
    return from_position(engine, piles_position(engine, ruleset, piles));
}

Value call_piles_game(Engine *engine, const Call *call)
{
    return make_piles(engine, call->function->context, call_items(engine, call));
}

Value call_wythoff(Engine *engine, const Call *call)
{
    Values sizes = call_items(engine, call);
    if (sizes.count != 2)
        engine_fail(engine, STATUS_BAD_INPUT, "expected two piles, not %zu", sizes.count);
    return make_piles(engine, &wythoff_ruleset, sizes);
}

Value call_heaps(Engine *engine, const Call *call)
{
    const HeapRule *rule = value_to_heap_rule(engine, call->arguments[0]);
    Call sizes = {call->function, call->arguments + 1, call->count - 1};
    return rule ? make_piles(engine, heaps_ruleset(engine, rule), call_items(engine, &sizes))
                : (Value){0};
}

Value call_board(Engine *engine, const Call *call)
{
    const BoardReader *reader = call->function->context;
    return from_position(engine, reader->read(engine, value_to_text(engine, call->arguments[0])));
}

Value call_rectangle(Engine *engine, const Call *call)
{
    if (call->count == 1)
        return call_board(engine, call);
    int64_t rows = value_to_bounded(engine, call->arguments[0], 0, INT64_MAX);
    int64_t columns = value_to_bounded(engine, call->arguments[1], 0, INT64_MAX);
    const BoardReader *reader = call->function->context;
    return from_position(
        engine, grid_rectangle(engine, reader->of_rectangles, (uint64_t)rows, (uint64_t)columns));
}

static Text read_coins(Engine *engine, Value coins)
{
    if (coins.kind == VALUE_STRING)
        return value_to_text(engine, coins);
    size_t place = (size_t)value_to_bounded(engine, coins, 1, INT32_MAX);
    if (!engine_has_room(engine, place))
        return text_of("");
    char *row = memset(arena_bytes(&engine->scratch, place), 'T', place);
    row[place - 1] = 'H';
    return (Text){row, place};
}

Value call_coins(Engine *engine, const Call *call)
{
    CoinRule rule = *(const CoinRule *)call->function->context;
    if (call->count == 3) {
        rule.least = (uint8_t)value_to_bounded(engine, call->arguments[1], 1, UINT8_MAX);
        rule.most = (uint8_t)value_to_bounded(engine, call->arguments[2], rule.least, UINT8_MAX);
    }
    return from_position(engine, coins_board(engine, rule, read_coins(engine, call->arguments[0])));
}

static PictureEdge read_edge(Engine *engine, Value value, bool coloured)
{
    const char *wanted =
        coloured ? "an edge such as [0, 1, \"B\"], coloured B, R or G" : "an edge such as [1, 2]";
    Values items = value.kind == VALUE_LIST ? value_to_list(engine, value) : (Values){0};
    Colour colour = COLOUR_NONE;
    if (items.count == 3 && items.items[2].kind == VALUE_STRING && items.items[2].length == 1)
        colour = colour_of_letter(items.items[2].string[0]);
    if (coloured ? colour == COLOUR_NONE : items.count != 2) {
        value_expected(engine, wanted, value);
        return (PictureEdge){0};
    }
    uint32_t from = (uint32_t)value_to_bounded(engine, items.items[0], 0, LAST_VERTEX);
    uint32_t to = (uint32_t)value_to_bounded(engine, items.items[1], 0, LAST_VERTEX);
    return (PictureEdge){from, to, colour};
}

static EdgeList read_edges(Engine *engine, Value list, bool coloured)
{
    if (list.kind != VALUE_LIST)
        value_expected(engine, "a string or a list of edges", list);
    Values items = value_to_list(engine, list);
    if (!engine_has_room(engine, items.count * sizeof(PictureEdge)))
        return (EdgeList){0};
    PictureEdge *edges = ARENA_ARRAY(&engine->scratch, PictureEdge, items.count);
    for (size_t i = 0; i < items.count; i++)
        edges[i] = read_edge(engine, items.items[i], coloured);
    return (EdgeList){edges, items.count};
}

Value call_hackenbush(Engine *engine, const Call *call)
{
    if (call->arguments[0].kind == VALUE_STRING)
        return call_board(engine, call);
    return from_position(engine,
                         hackenbush_graph(engine, read_edges(engine, call->arguments[0], true)));
}

Value call_colouring(Engine *engine, const Call *call)
{
    const GraphReader *reader = call->function->context;
    Text colours = call->count == 2 ? value_to_text(engine, call->arguments[1]) : text_of("");
    EdgeList edges =
        call->count == 1 && call->arguments[0].kind == VALUE_STRING
            ? colouring_grid(engine, value_to_text(engine, call->arguments[0]), &colours)
            : read_edges(engine, call->arguments[0], false);
    return from_position(engine, reader->read(engine, edges, colours));
}
