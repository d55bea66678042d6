/* A formula's tree to one line of plain text with the same meaning, for places that can hold no
 * markup: a tab's title, a search result, evidence.json. */
#ifndef GEN_TEX_MATHML_PLAIN_H
#define GEN_TEX_MATHML_PLAIN_H

#include "gen/tex/tex.h"

/* $\sqrt[3]{27} \div \frac32 = 2^{1}$ is "∛27 ÷ (3/2) = 2¹". A formula that is marked as refuted
 * ends in " (false)". Equation numbers are left out. */
void tex_write_plain(const TexFormula *formula, Buffer *buffer);

#endif
