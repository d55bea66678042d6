/* The English around a formula, which tells a claim from a definition, a supposition or a question.
 * The walk hands it each node, and it reads nothing until it is asked. Lists of words are in lower
 * case, with spaces between. */
#ifndef GEN_CHECK_NARRATIVE_H
#define GEN_CHECK_NARRATIVE_H

#include "base/table.h"
#include "gen/document/document.h"

enum { MOST_MODULI = 4 };

/* A zeroed one has heard nothing. */
typedef struct Narrative {
    VECTOR(const Node *) passages; /* texts, formulas and the blocks that they start */
    uint32_t paragraph, section;   /* how many have begun */
    Table last_heard;              /* for each word, how many bytes had been read by then */
    size_t indexed, bytes_indexed;
    int64_t moduli[MOST_MODULI]; /* of the latest rings among those indexed, or 0 */
} Narrative;

/* What the nearest telling word before the latest formula, in its sentence, makes of it. */
typedef enum Cue {
    CUE_NONE,
    CUE_DEFINES,   /* let, put */
    CUE_SUPPOSES,  /* if, suppose, when */
    CUE_POSES,     /* solve, find, such that */
    CUE_CONCLUDES, /* then, so */
} Cue;

void narrative_hear(Narrative *narrative, const Node *node);
void narrative_free(Narrative *narrative);

/* All of these are about the latest node heard. */

Cue narrative_cue(const Narrative *narrative);
/* The first of the words that is in its sentence, before or after it; or empty. "?" is a word. */
Text narrative_sentence_has(const Narrative *narrative, const char *words);
/* The same for the few sentences around it, and the commands in their formulas. */
Text narrative_vicinity_has(const Narrative *narrative, const char *words);
/* Whether a formula in its vicinity is such as ℤ/7 or 𝔽_2. */
bool narrative_names_finite_ring(const Narrative *narrative);
/* The moduli of the last few such rings in its section, and then zeros. */
NEVER_NULL const int64_t *narrative_moduli(Narrative *narrative);
/* Whether it is all of its paragraph, as an item of a list may be. */
bool narrative_stands_alone(const Narrative *narrative);
/* Whether the word right before it, apart from one such as "that", is one of these. */
bool narrative_follows(const Narrative *narrative, const char *words);
/* Whether one is in the last few pages, or in the rest of its sentence. */
bool narrative_speaks_of(Narrative *narrative, const char *words);
/* Whether the passage of that index is in its sentence. */
bool narrative_sentence_reaches(const Narrative *narrative, size_t passage);

#endif
