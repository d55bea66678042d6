/* Reads prose as a value: "Thirty-one", "6,005", "1½", "1, 2, 4 and 8". */
#ifndef GEN_CHECK_STATED_H
#define GEN_CHECK_STATED_H

#include "engine/lang/expr.h"

/* An item that is not an English number or a numeral is read as the language reads it; if
 * `as_strings`, each item is a string. NULL, with the error set, if it is empty or ambiguous. */
const Expr *stated_read(Arena *arena, Text text, bool as_strings, Error *error);
/* NULL unless it is one numeral. */
const Expr *stated_read_number(Arena *arena, Text text);

#endif
