/* YAML as a tree of text. No scalar has a type until a key's reader gives it one, so `title: No`
 * and `order: 1.10` stay as they were written. */
#ifndef GEN_LOAD_METADATA_H
#define GEN_LOAD_METADATA_H

#include "gen/load/config.h"

enum {
    YAML_DEPTH_LIMIT = 64,
    YAML_ALIAS_LIMIT = 1 << 20, /* bytes and nodes that aliases may repeat */
};

typedef struct Field Field;
struct Field {
    enum { FIELD_EMPTY, FIELD_TEXT, FIELD_LIST, FIELD_MAP } kind;
    const char *key; /* in a map */
    const char *text;
    Span key_span, span; /* the span of quoted text leaves out the quotes */
    VECTOR(Field) children;
};

/* Where the fields come from, and where their faults go. */
typedef struct Metadata {
    Arena *arena;
    const Source *source;
    Problems *problems;
} Metadata;

/* Reads part of the source, starting at a line. Always gives a map: after a fault, an empty one. */
Field metadata_read(const Metadata *metadata, Span span);

/* The map's field of this key. NULL if there is none, or no map. */
const Field *field_named(const Field *map, const char *key);

/* Each of these reports a field of the wrong shape. An empty field gives NULL or adds nothing. */
const char *field_text(const Metadata *metadata, const Field *field);
bool field_truth(const Metadata *metadata, const Field *field);
/* A list of text, or one text. */
void field_add_strings(const Metadata *metadata, const Field *field, Strings *strings);
void field_add_pairs(const Metadata *metadata, const Field *field, Pairs *pairs);
bool field_is_map(const Metadata *metadata, const Field *field);

NEVER_NULL Problem *field_problem(const Metadata *metadata, const Field *field, const char *format,
                                  ...) PRINTF_LIKE(3, 4);
/* Reports bad input at a span. The hint may be NULL. */
void metadata_fault(const Metadata *metadata, Span span, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The field's key must be a setting's. False, with a problem, if its value is not one. */
bool field_set_setting(const Metadata *metadata, const Field *field, Settings *settings);

#endif
