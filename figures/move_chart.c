/* A position above its options, with the winning ones framed and named. */
#include "engine/rules/solver.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_MOVES = 200, CARD_PADDING = 7, CARD_GAP = 10, SECTION_GAP = 12 };

static void draw_card(Artist *artist, Canvas *card, Position option, bool wins)
{
    draw_board(artist, card, option);
    caption_below(card, wins ? "winning move" : "losing move",
                  wins ? (Font){INK_ACCENT, FONT_SIZE_SMALL, .is_bold = true} : MUTED_FONT);
    canvas_box(card, box_grown(card->bounds, CARD_PADDING), CARD_PADDING,
               wins ? (Pen){INK_ACCENT, .width = 2} : (Pen){INK_FAINT, .width = 1});
}

static const char *heading(Engine *engine, const char *mover, size_t moves, size_t winning)
{
    if (!moves)
        return arena_printf(&engine->scratch, "%s has no move, and so loses.", mover);
    if (!winning)
        return arena_printf(&engine->scratch, "%s has %zu move%s, and no way to win.", mover, moves,
                            plural(moves));
    return arena_printf(&engine->scratch, "%s has %zu move%s, of which %zu win%s.", mover, moves,
                        plural(moves), winning, winning == 1 ? "s" : "");
}

static bool is_among(PositionList list, Position position)
{
    for (size_t i = 0; i < list.count; i++)
        if (position_equals(list.items[i], position))
            return true;
    return false;
}

static void draw_moves(Artist *artist, Canvas *canvas, Position position, Player player)
{
    Engine *engine = artist->engine;
    PositionList options = position_options(engine, position, player);
    if (!artist_can_draw(artist, options.count, MOST_MOVES, "moves"))
        return;
    PositionList winning = position_winning_moves(engine, position, player);
    const char *mover = position.ruleset->impartial ? "The player to move" : player_name(player);
    const char *summary = heading(engine, mover, options.count, winning.count);
    label_draw(canvas, point_below(canvas, 2 * SECTION_GAP), summary, PLAIN_FONT);
    DESCRIBE(canvas, " %s", summary);
    Canvas *cards = ARENA_ARRAY(&engine->scratch, Canvas, options.count);
    for (size_t i = 0; i < options.count; i++) {
        bool wins = is_among(winning, options.items[i]);
        draw_card(artist, &cards[i], options.items[i], wins);
        if (wins)
            DESCRIBE(canvas, " A winning move leaves: %s", buffer_string(&cards[i].alternative));
    }
    flow_below(canvas, cards, options.count, CARD_GAP, artist_width(artist));
}

void draw_movechart(Artist *artist, Canvas *canvas, Values arguments)
{
    const Position *position = value_to_position(artist->engine, arguments.items[0]);
    if (!position)
        return;
    draw_board(artist, canvas, *position);
    bool was_small = artist->is_small;
    artist->is_small = true;
    draw_moves(artist, canvas, *position, PLAYER_LEFT);
    if (!position->ruleset->impartial)
        draw_moves(artist, canvas, *position, PLAYER_RIGHT);
    artist->is_small = was_small;
}
