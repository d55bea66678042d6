/* English numbers: "Thirty-one", "minus two", "one hundred and five", "two and three quarters". */
#ifndef GEN_CHECK_NUMBER_WORDS_H
#define GEN_CHECK_NUMBER_WORDS_H

#include "engine/lang/expr.h"

/* NULL unless all of the text is one number. */
const Expr *number_words_read(Arena *arena, Text text);

#endif
