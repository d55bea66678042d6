/* What the language keeps in an engine. Private to this folder. */
#ifndef ENGINE_LANG_STATE_H
#define ENGINE_LANG_STATE_H

#include "engine/lang/function.h"

typedef struct Let Let;
typedef struct Evaluator Evaluator;

typedef struct Language {
    Table let_names;    /* to the latest Let of each name */
    VECTOR(Let *) lets; /* in the page's order, in engine->lasting */
    uint64_t visits;    /* counts walks over the lets */
    size_t unnamed;     /* counts functions that are no `let` of the page */

    Table hosted; /* names to Function rows */
    FunctionLoader *loader;
    void *loader_context;

    Evaluator *running; /* NULL between statements */
    Table calls;        /* a let function and its arguments, to the remembered result */
    Buffer key;         /* for looking up calls */
    bool has_register;
    mpq_t result_register;
} Language;

void language_release(void *state);

static inline Language *language_of(Engine *engine)
{
    return engine_part(engine, PART_LANGUAGE, sizeof(Language), language_release);
}

/* Where GMP puts a result on its way to the arena, so that arithmetic in a loop never reaches
 * malloc. Whoever takes it must call no other value_ function until value_mpq copies it out. */
mpq_ptr language_register(Engine *engine);

#endif
