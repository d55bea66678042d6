#include "gen/render/data.h"

#include "base/suggest.h"
#include "gen/render/renderer.h"

static void write_raw(Renderer *renderer, const void *markup)
{
    buffer_add(&renderer->out, markup);
}

Data data_raw(const char *markup)
{
    return data_markup(write_raw, markup);
}

Data data_list(Renderer *renderer, size_t count)
{
    return (Data){DATA_LIST, (uint32_t)count,
                  .items = count ? ARENA_ARRAY(&renderer->arena, Data, count) : NULL};
}

Data data_list_of(Renderer *renderer, Describer *describe, const void *structs, size_t size,
                  size_t count)
{
    Data list = data_list(renderer, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = data_lazy(describe, (const char *)structs + i * size);
    return list;
}

Data data_list_of_pointers(Renderer *renderer, Describer *describe, const void *pointers,
                           size_t count)
{
    Data list = data_list(renderer, count);
    for (size_t i = 0; i < count; i++) {
        const void *subject;
        memcpy(&subject, (const char *)pointers + i * sizeof subject, sizeof subject);
        list.items[i] = data_lazy(describe, subject);
    }
    return list;
}

Data data_texts(Renderer *renderer, const char *const *texts, size_t count)
{
    Data list = data_list(renderer, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = data_text(texts[i]);
    return list;
}

Data data_record(Renderer *renderer, const DataField *fields, size_t count)
{
    return (Data){DATA_RECORD, (uint32_t)count,
                  .fields = arena_copy(&renderer->arena, fields, count * sizeof *fields)};
}

static bool has_fields(const Data *data)
{
    return data->kind == DATA_RECORD || data->kind == DATA_MAP;
}

Data *data_field(const Data *data, const char *name, uint32_t *place)
{
    if (!has_fields(data))
        return NULL;
    if (*place < data->count && strcmp(data->fields[*place].name, name) == 0)
        return &data->fields[*place].value;
    for (*place = 0; *place < data->count; ++*place)
        if (strcmp(data->fields[*place].name, name) == 0)
            return &data->fields[*place].value;
    return NULL;
}

const char *data_missing_field(Renderer *renderer, const Data *data, const char *name)
{
    Suggestion guess = suggestion_for(text_of(name));
    for (size_t i = 0; has_fields(data) && i < data->count; i++)
        suggestion_consider(&guess, data->fields[i].name);
    if (guess.best)
        return arena_printf(&renderer->arena, "there is no field '%s': did you mean '%s'?", name,
                            guess.best);
    return arena_printf(&renderer->arena, "there is no field '%s' here", name);
}

bool data_is_true(const Data *data)
{
    switch (data->kind) {
    case DATA_NIL:
        return false;
    case DATA_FLAG:
        return data->flag;
    case DATA_NUMBER:
        return data->number != 0;
    case DATA_TEXT:
        return *data->text != '\0';
    case DATA_LIST:
        return data->count != 0;
    default:
        return true;
    }
}

bool data_write(Renderer *renderer, Data *data)
{
    switch (data_force(renderer, data)->kind) {
    case DATA_FLAG:
        buffer_add(&renderer->out, data->flag ? "true" : "");
        return true;
    case DATA_NUMBER:
        buffer_add_integer(&renderer->out, data->number);
        return true;
    case DATA_TEXT:
        write_text(renderer, data->text);
        return true;
    case DATA_MARKUP:
        data->write(renderer, data->subject);
        return true;
    case DATA_LIST:
        for (size_t i = 0; i < data->count; i++)
            if (!data_write(renderer, &data->items[i]))
                return false;
        return true;
    default:
        return !has_fields(data);
    }
}
