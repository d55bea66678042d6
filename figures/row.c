/* Several pictures side by side. */
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_ITEMS = 400, ITEM_GAP = 28 };

/* A caption takes the place of the value that a stalk would show. */
static void draw_captioned(Artist *artist, Canvas *part, Value item, Value caption)
{
    if (item.kind == VALUE_POSITION)
        draw_board(artist, part, *item.position);
    else
        draw_value(artist, part, item);
    const char *label = label_of(artist->engine, caption);
    caption_below(part, label, PLAIN_FONT);
    DESCRIBE(part, " It is labelled %s.", label);
}

void draw_row(Artist *artist, Canvas *canvas, Values arguments)
{
    Engine *engine = artist->engine;
    Values items = value_to_list(engine, arguments.items[0]);
    Values captions = arguments.count > 1 ? value_to_list(engine, arguments.items[1]) : (Values){0};
    if (!items.count)
        engine_fail(engine, STATUS_BAD_INPUT, "a row needs at least one thing to draw");
    if (arguments.count > 1 && captions.count != items.count)
        engine_fail(engine, STATUS_BAD_INPUT, "a row of %zu item%s cannot take %zu label%s",
                    items.count, plural(items.count), captions.count, plural(captions.count));
    if (!artist_can_draw(artist, items.count, MOST_ITEMS, "items"))
        return;
    Canvas *parts = ARENA_ARRAY(&engine->scratch, Canvas, items.count);
    DESCRIBE(canvas, "%zu picture%s in a row.", items.count, plural(items.count));
    for (size_t i = 0; i < items.count && !engine_failed(engine); i++) {
        if (captions.count)
            draw_captioned(artist, &parts[i], items.items[i], captions.items[i]);
        else
            draw_value(artist, &parts[i], items.items[i]);
        DESCRIBE(canvas, " (%zu) %s", i + 1, buffer_string(&parts[i].alternative));
    }
    flow_below(canvas, parts, items.count, ITEM_GAP, artist_width(artist));
}
