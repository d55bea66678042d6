/* Patterns: the HTML with {{slots}} that a template passes to `html`. One is compiled once to a
 * tree of pieces, which C then fills with no call into Lua. */
#ifndef GEN_RENDER_PATTERN_H
#define GEN_RENDER_PATTERN_H

#include "base/error.h"
#include "base/vector.h"
#include "gen/render/data.h"

enum { PATTERN_NESTING_LIMIT = 100 };

typedef enum PieceKind {
    PIECE_LITERAL,
    PIECE_SLOT,    /* {{a.b}} */
    PIECE_INCLUDE, /* {{> name a.b}} */
    PIECE_IF,
    PIECE_UNLESS,
    PIECE_WITH,
    PIECE_EACH,
} PieceKind;

/* Where something is written in a template. */
typedef struct Origin {
    const char *path;
    uint32_t line;
} Origin;

/* One name of a path such as a.b. */
typedef struct PathStep {
    const char *name;
    uint32_t place; /* where the field was last found, and is likely to be next time */
} PathStep;

typedef struct PatternPiece PatternPiece;
struct PatternPiece {
    PieceKind kind;
    bool from_site; /* the steps start at the site, and not at the current data */
    Text text;      /* a literal, or the name of a template */
    VECTOR(PathStep) steps;
    PatternPiece *body, *other; /* `other` follows {{else}} or {{between}} */
    PatternPiece *next;
    Origin origin;
};

/* `origin` is where the source starts. On failure, it is moved to the line at fault. */
const PatternPiece *pattern_compile(Arena *arena, Text source, Origin *origin, Error *error);

/* Writes the pattern to the renderer's output. A failure stays in the templates' budget. */
void pattern_fill(Renderer *renderer, const PatternPiece *pattern, Data *data);

#endif
