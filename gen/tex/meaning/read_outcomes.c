/* The outcome classes 𝒫, 𝒩, ℒ, ℛ and 𝒟. Elsewhere these letters are power sets, distributions and
 * transforms, so they are outcomes only beside a game or as a stated value. */
#include "gen/tex/meaning/reader.h"

const Expr *outcome_class(Reader *reader, const Atom *atom)
{
    for (const char *letter = "PNLRD"; *letter; letter++)
        if (atom_is(atom, tex_styled((uint32_t)*letter, FONT_SCRIPT)))
            return reader_leaf(reader, EXPR_STRING, (Text){letter, 1});
    return NULL;
}

Term term_outcome(Reader *reader, Term game)
{
    reader_guess(reader, reader_hears_of(reader, "misère misere") ? TEX_POSSIBLE : TEX_LIKELY,
                 "the outcome is that of normal play");
    return term_of(reader, READER_CALL(reader, "outcome", game.tree), SORT_UNKNOWN);
}

bool term_is_outcome(Term term)
{
    return expr_is_call(term.tree, "outcome") || expr_is_call(term.tree, "misere_outcome");
}
