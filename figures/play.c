#include "figures/play.h"

#include "engine/rules/piles.h"
#include "engine/rules/solver.h"
#include "figures/artist.h"
#include "figures/label.h"

/* Values are a courtesy, so they get at most this fraction of the steps that are left. */
enum { VALUES_SHARE = 16, STEPS_PER_PART = 10, VIEW_MARGIN = 8 };

typedef struct PlayedBoard {
    bool is_faced; /* by the reader, in some line of play */
    Text svg;      /* empty for piles */
    BoardParts parts;
} PlayedBoard;

typedef struct Match {
    Engine *engine;
    Position start;
    Player reader;
    Arena arena;
    Table boards;         /* each with its PlayedBoard */
    VECTOR(size_t) faced; /* in the order found */
    Table spots;          /* as JSON */
    Box view;
    size_t svg_bytes;
} Match;

static bool fail_too_large(Engine *engine)
{
    return engine_fail(engine, STATUS_LIMIT,
                       "this position is too large to play: the table may hold %d boards in %d MB",
                       PLAY_BOARDS_LIMIT, PLAY_BYTES_LIMIT >> 20);
}

static PlayedBoard *board_at(const Match *match, size_t index)
{
    return match->boards.entries.items[index].pointer;
}

static Position position_at(const Match *match, size_t index)
{
    return (Position){match->start.ruleset, match->boards.entries.items[index].key};
}

static void draw_played_board(Match *match, Position position, PlayedBoard *board)
{
    Engine *engine = match->engine;
    ArenaMark mark = arena_mark(&engine->scratch);
    board->parts.arena = &match->arena;
    Canvas canvas = {.parts = &board->parts};
    Buffer svg = {0};
    draw_board(&(Artist){engine, .start = &match->start}, &canvas, position);
    canvas_write(&canvas, &svg);
    match->view = match->svg_bytes ? box_union(match->view, canvas.bounds) : canvas.bounds;
    match->svg_bytes += svg.length;
    board->svg = text_of(buffer_finish(&svg, &match->arena));
    canvas_free(&canvas);
    arena_rewind(&engine->scratch, mark);
}

static size_t board_index(Match *match, Text bytes)
{
    bool is_new;
    TableEntry *entry = table_add(&match->boards, bytes, &is_new);
    size_t index = (size_t)(entry - match->boards.entries.items);
    if (is_new)
        entry->pointer = ARENA_NEW(&match->arena, PlayedBoard);
    if (index >= PLAY_BOARDS_LIMIT || match->boards.keys.used + match->svg_bytes > PLAY_BYTES_LIMIT)
        fail_too_large(match->engine);
    if (is_new && !position_has_piles(match->start) &&
        engine_has_room(match->engine, match->arena.used))
        draw_played_board(match, position_at(match, index), entry->pointer);
    return index;
}

static size_t face(Match *match, Text bytes)
{
    size_t index = board_index(match, bytes);
    if (!board_at(match, index)->is_faced)
        VECTOR_PUSH(&match->faced, index);
    board_at(match, index)->is_faced = true;
    return index;
}

/* A winning move; if possible one that the table has already, to keep it small. */
static size_t reply_to(Match *match, Position position)
{
    PositionList moves =
        position_winning_moves(match->engine, position, player_opponent(match->reader));
    for (size_t i = 0; i < moves.count; i++) {
        const PlayedBoard *known = table_pointer(&match->boards, moves.items[i].board);
        if (known && known->is_faced)
            return face(match, moves.items[i].board);
    }
    if (moves.count)
        return face(match, moves.items[0].board);
    engine_fail(match->engine, STATUS_BAD_INPUT,
                "the normal form or split of %s disagrees with its moves", position.ruleset->name);
    return 0;
}

static void add_spot_name(Buffer *spot, const BoardPart *part)
{
    if (part->kind == BOARD_CELL)
        buffer_printf(spot, "row %u, column %u", part->numbers[0], part->numbers[1]);
    else if (part->kind == BOARD_VERTEX)
        buffer_printf(spot, "vertex %u", part->numbers[0]);
    else if (part->kind == BOARD_EDGE)
        buffer_printf(spot, "the %s edge from %u to %u", colour_name(part->colour),
                      part->numbers[0], part->numbers[1]);
}

static void add_spots(Match *match, const PartList *parts, Buffer *script)
{
    Buffer spot = {0};
    buffer_add_char(script, '[');
    for (size_t i = 0; i < parts->count; i++) {
        const BoardPart *part = parts->items[i];
        spot.length = 0;
        buffer_add(&spot, "[\"");
        add_spot_name(&spot, part);
        buffer_add_char(&spot, '"');
        for (size_t j = 0; j < (part->is_stroke ? 4U : 2U); j++)
            buffer_printf(&spot, ",%d,%d", part->points[j].x, part->points[j].y);
        buffer_add_char(&spot, ']');
        const TableEntry *entry = table_add(&match->spots, buffer_text(&spot), NULL);
        buffer_add(script, i ? "," : "");
        buffer_add_integer(script, entry - match->spots.entries.items);
    }
    buffer_add_char(script, ']');
    buffer_free(&spot);
}

static void add_move(Match *match, size_t to, const BoardChange *change, Buffer *script)
{
    buffer_printf(script, "[%zu", to);
    if (!position_has_piles(match->start)) {
        buffer_add_char(script, ',');
        add_spots(match, &change->changed, script);
        buffer_add_char(script, ',');
        add_spots(match, &change->covered, script);
        buffer_add(script, ",[");
        for (size_t i = 0; i < change->gestures.count; i++) {
            buffer_add(script, i ? "," : "");
            add_spots(match, &change->gestures.items[i], script);
        }
        buffer_add_char(script, ']');
    }
    buffer_add_char(script, ']');
}

static Colour colour_of(const Match *match, Player player)
{
    return match->start.ruleset->impartial ? COLOUR_GREEN
           : player == PLAYER_LEFT         ? COLOUR_BLUE
                                           : COLOUR_RED;
}

static BoardChange change_between(Match *match, size_t from, size_t to, Player mover)
{
    const BoardParts *before = &board_at(match, from)->parts, *after = &board_at(match, to)->parts;
    if (!engine_spend(match->engine, STEPS_PER_PART * (before->list.count + after->list.count)))
        return (BoardChange){0};
    return board_change(before, after, position_at(match, to).board, colour_of(match, mover),
                        &match->engine->scratch);
}

static void add_reply(Match *match, size_t from, Buffer *script)
{
    size_t to = reply_to(match, position_at(match, from));
    BoardChange change = change_between(match, from, to, player_opponent(match->reader));
    change.gestures.count = 0;
    add_move(match, to, &change, script);
}

static void add_turn(Match *match, size_t index, Buffer *script)
{
    Engine *engine = match->engine;
    ArenaMark mark = arena_mark(&engine->scratch);
    PositionList options = position_options(engine, position_at(match, index), match->reader);
    BoardChange *moves = ARENA_ARRAY(&engine->scratch, BoardChange, options.count);
    for (size_t i = 0; i < options.count && engine_has_room(engine, 0); i++)
        moves[i] =
            change_between(match, index, board_index(match, options.items[i].board), match->reader);
    board_share_gestures(moves, options.count, colour_of(match, match->reader), &engine->scratch);
    buffer_printf(script, "\"%zu\":[", index);
    for (size_t i = 0; i < options.count && !engine_failed(engine); i++) {
        size_t option = board_index(match, options.items[i].board);
        buffer_add(script, i ? ",[" : "[");
        add_move(match, option, &moves[i], script);
        buffer_add_char(script, ',');
        add_reply(match, option, script);
        buffer_add_char(script, ']');
    }
    buffer_add_char(script, ']');
    arena_rewind(&engine->scratch, mark);
}

static void add_piles(Engine *engine, Text board, Buffer *script)
{
    Piles piles = piles_of(engine, board);
    buffer_add_char(script, '[');
    for (size_t i = 0; i < piles.count; i++) {
        if (piles.sizes[i] > INT32_MAX)
            fail_too_large(engine);
        buffer_add(script, i ? "," : "");
        buffer_add_integer(script, (int64_t)piles.sizes[i]);
    }
    buffer_add_char(script, ']');
}

static void add_board(Match *match, size_t index, Buffer *script)
{
    ArenaMark mark = arena_mark(&match->engine->scratch);
    if (position_has_piles(match->start))
        add_piles(match->engine, position_at(match, index).board, script);
    else
        buffer_add_json_string(script, board_at(match, index)->svg);
    arena_rewind(&match->engine->scratch, mark);
}

/* Who wins can be far cheaper to know than a value, and a game is playable without them. */
static void add_values(Match *match, Buffer *script)
{
    Engine *engine = match->engine;
    Budget *budget = &engine->budget, before = *budget;
    int64_t kept = before.steps_left - before.steps_left / VALUES_SHARE;
    size_t start = script->length;
    budget->steps_left -= kept;
    for (size_t i = 0; i < match->boards.entries.count && !engine_failed(engine); i++) {
        ArenaMark mark = arena_mark(&engine->scratch);
        buffer_add_char(script, i ? ',' : '[');
        Game value = position_value(engine, position_at(match, i));
        buffer_add_json_string(script, text_of(label_of_game(engine, value)));
        arena_rewind(&engine->scratch, mark);
    }
    buffer_add_char(script, ']');
    budget->steps_left += kept;
    if (engine_failed(engine)) {
        engine_recover(engine);
        budget->limits_reached = before.limits_reached;
        script->length = start;
        buffer_add(script, "null");
    }
}

static void add_view_and_spots(Match *match, Buffer *script)
{
    Box view = box_grown(match->view, VIEW_MARGIN);
    buffer_printf(script, "\"view\":[%d,%d,%d,%d],\"spots\":[", view.left, view.top,
                  box_width(view), box_height(view));
    for (size_t i = 0; i < match->spots.entries.count; i++) {
        buffer_add(script, i ? "," : "");
        buffer_add_text(script, match->spots.entries.items[i].key);
    }
    buffer_add_char(script, ']');
}

static bool can_go_on(Engine *engine, const Buffer *script)
{
    return script->length > PLAY_BYTES_LIMIT ? fail_too_large(engine) : !engine_failed(engine);
}

/* Gives the reader a side that loses, and sets out the first board that they face. */
static void add_start(Match *match, Position position, Buffer *script)
{
    char outcome = position_outcome(match->engine, position);
    match->reader = outcome == 'L' ? PLAYER_RIGHT : PLAYER_LEFT;
    const char *side = outcome == 'L' ? "\"Right\"" : "\"Left\"";
    buffer_printf(script, "\"side\":%s,\"onePile\":%s,",
                  position.ruleset->impartial ? "null" : side,
                  position.ruleset->split == piles_split ? "true" : "false");
    board_index(match, position.board);
    if (outcome == 'N') {
        buffer_add(script, "\"opening\":");
        add_reply(match, 0, script);
    } else {
        buffer_add(script, "\"opening\":null");
        face(match, position.board);
    }
}

bool play_table(Engine *engine, Buffer *script, Position position)
{
    Match match = {engine, position};
    buffer_add(script, "window.surelyPlay({\"format\":2,");
    add_start(&match, position, script);
    buffer_add(script, ",\n\"turns\":{");
    for (size_t i = 0; i < match.faced.count && can_go_on(engine, script); i++) {
        buffer_add(script, i ? "," : "");
        add_turn(&match, match.faced.items[i], script);
    }
    buffer_add(script, "},\n\"boards\":[");
    for (size_t i = 0; i < match.boards.entries.count && can_go_on(engine, script); i++) {
        buffer_add(script, i ? "," : "");
        add_board(&match, i, script);
    }
    buffer_add(script, "],\n\"values\":");
    if (can_go_on(engine, script))
        add_values(&match, script);
    buffer_add(script, ",\n");
    add_view_and_spots(&match, script);
    buffer_add(script, "});\n");
    table_free(&match.spots);
    arena_free(&match.arena);
    table_free(&match.boards);
    VECTOR_FREE(&match.faced);
    return can_go_on(engine, script);
}
