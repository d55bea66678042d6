/* Fills a compiled pattern with data. */
#include "gen/render/pattern.h"

#include "gen/render/renderer.h"

/* The data that the piece names, forced; NULL stands for nil. */
static Data *look_up(Renderer *renderer, const PatternPiece *piece, Data *data)
{
    data = data_force(renderer, piece->from_site ? &renderer->site_data : data);
    for (size_t i = 0; i < piece->steps.count; i++) {
        PathStep *step = &piece->steps.items[i];
        Data *field = data_field(data, step->name, &step->place);
        if (!field) {
            if (data->kind != DATA_MAP && data_is_true(data))
                templates_fail(renderer, piece->origin, "%s",
                               data_missing_field(renderer, data, step->name));
            return NULL;
        }
        data = data_force(renderer, field);
    }
    return data;
}

static void fill_each(Renderer *renderer, const PatternPiece *piece, Data *list)
{
    if (list->kind != DATA_LIST) {
        if (list->kind != DATA_NIL)
            templates_fail(renderer, piece->origin, "{{#each}} needs a list");
        return;
    }
    for (size_t i = 0; i < list->count && templates_go_on(renderer, piece->origin); i++) {
        if (i)
            pattern_fill(renderer, piece->other, &list->items[i]);
        pattern_fill(renderer, piece->body, &list->items[i]);
    }
}

static void fill_tag(Renderer *renderer, const PatternPiece *piece, Data *data)
{
    Data nil = data_nil(), *named = look_up(renderer, piece, data);
    named = named ? named : &nil;
    if (piece->kind == PIECE_SLOT) {
        if (!data_write(renderer, named))
            templates_fail(renderer, piece->origin, "this is a record: name one of its fields");
    } else if (piece->kind == PIECE_INCLUDE) {
        template_include(renderer, piece->text, named, piece->origin);
    } else if (piece->kind == PIECE_EACH) {
        fill_each(renderer, piece, named);
    } else if (data_is_true(named) == (piece->kind == PIECE_UNLESS)) {
        pattern_fill(renderer, piece->other, data);
    } else {
        pattern_fill(renderer, piece->body, piece->kind == PIECE_WITH ? named : data);
    }
}

void pattern_fill(Renderer *renderer, const PatternPiece *pattern, Data *data)
{
    for (const PatternPiece *piece = pattern; piece; piece = piece->next) {
        if (piece->kind == PIECE_LITERAL)
            buffer_add_text(&renderer->out, piece->text);
        else
            fill_tag(renderer, piece, data);
    }
}
