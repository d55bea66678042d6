/* The text's own definitions, and how long each holds.
 *
 * After "let", a definition is likely for a few paragraphs of its block. After that, and with no
 * such word, it is only possible: it can confirm a formula, and never doubt one. After "if" or
 * "for", it ends with its sentence. A heading ends them all. */
#ifndef GEN_CHECK_GLOSSARY_H
#define GEN_CHECK_GLOSSARY_H

#include "gen/check/narrative.h"
#include "gen/tex/meaning/meaning.h"

/* An equation that was neither true nor false, and so may be solved later. */
typedef struct OpenEquation {
    const Expr *claim; /* NULL if there is none */
    const char *tex;
    size_t passage;
    uint32_t paragraph, section;
} OpenEquation;

enum { MOST_OPEN_EQUATIONS = 6 };

/* Set the first two, and zero the rest. */
typedef struct Glossary {
    Arena *arena;
    const Narrative *narrative;
    struct GlossaryEntry *latest_rule;
    Table entries;
    VECTOR(const Node *) blocks; /* the claims, divs and items that are open */
    OpenEquation equations[MOST_OPEN_EQUATIONS];
    size_t equation_count;
} Glossary;

/* It is made by the latest formula, whose TeX is given. */
void glossary_add(Glossary *glossary, TexDefinition definition, Text tex, Cue cue);
/* With `is_firm`, only one that is likely. NULL if the name means nothing here. */
const TexDefinition *glossary_find(Glossary *glossary, Text name, bool is_firm);
/* If the sentence has just defined a function, as in "f(x) = x² for x < 0", it has no value where
 * this condition on its variable fails. */
void glossary_restrict(Glossary *glossary, Arena *arena, const Expr *condition);
/* The letter now names some other function or sequence. */
void glossary_forget_rules(Glossary *glossary, Arena *arena, Text letter);
void glossary_free(Glossary *glossary);

void glossary_add_equation(Glossary *glossary, const Expr *claim, Text tex);

/* The recent equations in this name, with the values that have been given since put into them. */
typedef struct Solution {
    const Expr *claim; /* NULL if there are none */
    const char *equations;
    bool is_simple; /* one equation in one unknown, given just before */
} Solution;

/* The recent equations in the name, with the value for it. */
Solution glossary_put_back(Glossary *glossary, Arena *arena, Text name, const Expr *value);

#endif
