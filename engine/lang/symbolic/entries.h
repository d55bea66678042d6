#ifndef ENGINE_LANG_SYMBOLIC_ENTRIES_H
#define ENGINE_LANG_SYMBOLIC_ENTRIES_H

#include "engine/lang/symbolic/tree.h"

/* A small matrix row by row, or one number. No item has a matrix in it that has a variable. */
typedef struct Entries {
    const Expr **items;
    size_t rows, columns;
    bool is_matrix;
} Entries;

/* Of a plain tree whose variables are numbers. A zeroed result means that it cannot be done. */
Entries tree_entries(Engine *engine, const Expr *tree);

static inline size_t entries_count(Entries a)
{
    return a.rows * a.columns;
}

static inline bool entries_have_one_shape(Entries a, Entries b)
{
    return a.items && a.is_matrix == b.is_matrix && a.rows == b.rows && a.columns == b.columns;
}

#endif
