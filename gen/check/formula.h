/* What the files that check one formula share. */
#ifndef GEN_CHECK_FORMULA_H
#define GEN_CHECK_FORMULA_H

#include "gen/check/checker.h"

/* A formula, with what its attributes ask for. */
typedef struct Formula {
    Checker *checker;
    Node *node;
    TexFormula *tree;
    Settings settings;
    TexContext context;
    TexReading reading;
    /* These have no links until they are needed. */
    TexReading *firm_reading;    /* by no loose definition */
    TexReading *product_reading; /* with no mixed number */
    Exprs clauses;               /* of its `for` */
} Formula;

/* One claim that was run. */
typedef struct Attempt {
    const Expr *claim; /* as it was run, with its variables bound */
    Status status;     /* STATUS_FALSE if it is false */
    LangReport report;
} Attempt;

/* formula.c */

Span formula_span(const Formula *formula, Span range);
NEVER_NULL const char *formula_tex(const Formula *formula, Span range, size_t bytes);
/* The same relation as another context reads it; or NULL. `reading` keeps that for next time. */
TexLink *formula_reread(const Formula *formula, const TexLink *link, const TexContext *context,
                        TexReading *reading);
void formula_add_gap(const Formula *formula, Span range, const char *reason);

/* verdicts.c */

/* Runs a claim over the formula's ranges. Any other free variable makes it an identity. */
Attempt formula_run(const Formula *formula, const Expr *claim);
/* The same for what nobody asked to have checked: on a small budget, which the page does not pay.
 */
Attempt formula_try(const Formula *formula, const Expr *claim);
/* `function` of the claim as a lambda of its free variables. */
NEVER_NULL const Expr *formula_quantify(const Formula *formula, const char *function,
                                        const Expr *claim);
/* Records the attempt as the link's check, and marks the link if it holds. */
void formula_record(const Formula *formula, TexLink *link, const Attempt *attempt,
                    const char *reading);
/* Whether a false equation holds as a rounding, where the settings allow that. It is then recorded.
 */
bool formula_holds_rounded(const Formula *formula, TexLink *link);
/* For a link that is false, unless the reading is not the author's. */
void formula_doubt(const Formula *formula, const TexLink *link, const char *falsehood,
                   const char *why);
/* A link that is sure, or that the author asked to have checked. */
void check_sure_link(const Formula *formula, TexLink *link);
/* The formula must be false as a whole. */
void check_falsehood(Formula *formula);

/* falsehood.c */

/* "the page says 2 + 2 = 5, which is false: the engine computes 4 on the left and 5 on the right"
 */
NEVER_NULL const char *falsehood_message(const Formula *formula, const TexLink *link,
                                         const Attempt *attempt);
/* How to write it, if a rounding or a unit explains it; or NULL. */
const char *falsehood_remedy(const Formula *formula, const TexLink *link);
/* Why the text around a false formula excuses it; or NULL. */
const char *falsehood_excuse(const Formula *formula, const TexLink *link);

/* likely.c */

/* Any other link, with the definition that it may make. */
void check_likely_link(const Formula *formula, TexLink *link);
/* The definitions that belong to no link. */
void note_declarations(const Formula *formula);

/* identities.c */

Attempt formula_prove_or_sample(const Formula *formula, const Expr *claim,
                                Attempt (*run)(const Formula *, const Expr *));
/* Ticks or doubts a link that has free variables, if there is reason to. Whether it did. */
bool check_identity(const Formula *formula, TexLink *link);

/* slips.c */

/* How one numeral or sign would make the equation an identity: "with 4 for 5"; or NULL. */
const char *find_slip(const Formula *formula, const Expr *claim);

#endif
