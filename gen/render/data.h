/* The data that C hands to templates. docs/templates.md lists every record and its fields.
 *
 * Whatever is costly is lazy: a record or list is computed when a template first looks at it, and
 * markup is written straight to the output when a template places it. Everything lives in the
 * renderer's arena, and lasts until the file is finished. */
#ifndef GEN_RENDER_DATA_H
#define GEN_RENDER_DATA_H

#include "base/arena.h"

typedef struct Renderer Renderer;
typedef struct Data Data;
typedef struct DataField DataField;

typedef Data Describer(Renderer *renderer, const void *subject);
typedef void MarkupWriter(Renderer *renderer, const void *subject);

typedef enum DataKind {
    DATA_NIL,
    DATA_FLAG,
    DATA_NUMBER,
    DATA_TEXT, /* escaped when it is placed */
    DATA_LIST,
    DATA_RECORD, /* asking for a field that it lacks is an error */
    DATA_MAP,    /* a key that it lacks gives nil */
    DATA_MARKUP,
    DATA_LAZY,
} DataKind;

struct Data {
    DataKind kind;
    uint32_t count; /* of items or fields */
    union {
        bool flag;
        int64_t number;
        const char *text;
        Data *items;
        DataField *fields;
        const void *subject;
    };
    union {
        MarkupWriter *write;
        Describer *describe;
    };
};

struct DataField {
    const char *name;
    Data value;
};

static inline Data data_nil(void)
{
    return (Data){DATA_NIL};
}

static inline Data data_flag(bool flag)
{
    return (Data){DATA_FLAG, .flag = flag};
}

static inline Data data_number(uint64_t number)
{
    return (Data){DATA_NUMBER, .number = number > INT64_MAX ? INT64_MAX : (int64_t)number};
}

/* This and the next two give nil for NULL. */
static inline Data data_text(const char *text)
{
    return (Data){text ? DATA_TEXT : DATA_NIL, .text = text};
}

static inline Data data_markup(MarkupWriter *write, const void *subject)
{
    return (Data){subject ? DATA_MARKUP : DATA_NIL, .subject = subject, .write = write};
}

static inline Data data_lazy(Describer *describe, const void *subject)
{
    return (Data){subject ? DATA_LAZY : DATA_NIL, .subject = subject, .describe = describe};
}

/* Markup that is safe as it is. */
Data data_raw(const char *markup);

/* A list of nils, to be filled. */
Data data_list(Renderer *renderer, size_t count);
/* A list that describes each of `count` structs, or each of `count` pointers. */
Data data_list_of(Renderer *renderer, Describer *describe, const void *structs, size_t size,
                  size_t count);
Data data_list_of_pointers(Renderer *renderer, Describer *describe, const void *pointers,
                           size_t count);
Data data_texts(Renderer *renderer, const char *const *texts, size_t count);

/* RECORD(renderer, {"title", data_text(title)}, ...). The names must be constant strings. */
#define RECORD(renderer, ...)                                                                      \
    data_record(renderer, (DataField[]){__VA_ARGS__},                                              \
                sizeof((DataField[]){__VA_ARGS__}) / sizeof(DataField))
Data data_record(Renderer *renderer, const DataField *fields, size_t count);

/* Computes lazy data in place. */
static inline Data *data_force(Renderer *renderer, Data *data)
{
    while (data->kind == DATA_LAZY)
        *data = data->describe(renderer, data->subject);
    return data;
}

/* The field of a forced record or map, or NULL. It is sought first at `place`, which is then set
 * to where it was found. */
Data *data_field(const Data *data, const char *name, uint32_t *place);
/* Says that there is no such field, and suggests one. */
const char *data_missing_field(Renderer *renderer, const Data *data, const char *name);
/* Forced data is false if it is nil, false, zero, empty text or an empty list. */
bool data_is_true(const Data *data);
/* Places data in the output. False if it is, or holds, a record or a map. */
bool data_write(Renderer *renderer, Data *data);

#endif
