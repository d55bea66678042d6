/* What the words in a formula do to the relations around them. */
#ifndef GEN_TEX_MEANING_WORDS_H
#define GEN_TEX_MEANING_WORDS_H

#include "base/text.h"

typedef enum WordRole {
    WORD_PLAIN,
    WORD_SEPARATOR, /* "and", "so" */
    WORD_REMARK,    /* "by Lemma 2" */
    WORD_QUALIFIER, /* "if", "or", "in binary" */
} WordRole;

/* `sees_names`: then "for" and "where" restrict variables that have values. */
WordRole word_role(Text text, bool sees_names);
/* Whether even a whole sentence with these words may keep a formula from meaning what it says. */
bool words_change_meaning(Text text);

#endif
