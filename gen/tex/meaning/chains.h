/* Chains of relations: finding them in a formula, and reading their links. */
#ifndef GEN_TEX_MEANING_CHAINS_H
#define GEN_TEX_MEANING_CHAINS_H

#include "gen/tex/meaning/reader.h"
#include "gen/tex/meaning/words.h"

typedef struct ChainSide {
    const Item *relation; /* the one before it; NULL for the first side */
    ItemSpan span;
    const char *doubt; /* why its extent is uncertain, or NULL */
} ChainSide;

typedef struct Chain {
    VECTOR(ChainSide) sides;
} Chain;

typedef struct Outlook {
    VECTOR(Chain) chains;  /* each has a relation */
    ItemSpan items;        /* less the breaks that only lay out an expression */
    const Item *qualifier; /* a word such as "if", or a quantifier; or NULL */
    bool has_logic;
    bool has_other_content; /* mathematics that is in no chain */
} Outlook;

typedef VECTOR(TexLink) Links;

/* chains.c */

Outlook find_chains(Reader *reader, Items items);
/* The span as one chain, which has one side if there is no relation. */
Chain chain_of(Reader *reader, ItemSpan span);
bool item_is_connective(const Item *item);

/* links.c */

bool chain_has_modular_equality(const Chain *chain);
/* Appends the chain's links, and returns its sides. `may_be_modular`: another chain's modulus may
 * cover this one. */
const struct Operand *read_links(Reader *reader, const Chain *chain, bool may_be_modular,
                                 Links *links);
/* Sets the link's obstacle and reason from the reader's failure, preferring a free variable. */
void link_fail(Reader *reader, TexLink *link);
/* Completes a link that has its claim, from what the reader has found. */
void link_finish(Reader *reader, TexLink *link);
/* Whether it has a free variable that no `for` binds. */
bool tree_is_open(Reader *reader, const Expr *tree);
Span range_of(ItemSpan span);

/* read.c */

/* A link that covers the span, and has no claim yet. */
TexLink whole_link(Reader *reader, ItemSpan span);

/* enclosed.c */

/* Appends the relations that no chain holds. `links` has those of the chains, in order. */
void add_unread_relations(Reader *reader, const TexFormula *formula, ItemSpan items, Links *links);

/* relations.c */

typedef struct Operand {
    Term term;
    ItemSpan span;
    Gleanings found;
    Text unit; /* the word after it, which the term leaves out; or empty */
    TexObstacle obstacle;
    const char *reason;
} Operand;

/* Sets the link's claim and sides, or fails. `modulus` is NULL unless it is a congruence. */
void read_relation(Reader *reader, const Item *relation, const Operand *left, const Operand *right,
                   const Term *modulus, TexLink *link);
/* Whether both could be Legendre symbols or their values, and one is written as one. */
bool could_be_symbols(Term a, Term b);
/* ℕ, ℤ or an interval: something that only ∈ can have on its right. */
bool span_is_domain(ItemSpan span);

/* guesses.c */

/* Makes the reader less sure of a relation, or fails it, where a letter probably has another
 * meaning than the customary one. */
void weigh_guesses(Reader *reader, const Item *relation, const Operand *left, const Operand *right);

/* Fails a claim with free variables if some of its signs or letters are probably not those of
 * arithmetic, such as a tensor product or the d of dx. */
void weigh_open_claim(Reader *reader, const Expr *claim);

/* definitions.c */

/* Adds what the chain could define. `first_link` is the range of its first link. */
void find_definitions(Reader *reader, const Chain *chain, const Operand *sides, Span first_link,
                      TexReading *reading);
/* The same for "f: A → B", which is in no chain. */
void find_declaration(Reader *reader, ItemSpan span, TexReading *reading);

#endif
