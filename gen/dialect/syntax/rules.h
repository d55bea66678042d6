/* Pieces of other tools' syntax. Each maps onto the one document, and a dialect is a list of them.
 */
#ifndef GEN_DIALECT_SYNTAX_RULES_H
#define GEN_DIALECT_SYNTAX_RULES_H

#include "gen/markdown/syntax.h"

/* admonitions.c */
extern const SyntaxRule rule_admonition;  /* !!! note "Title", ??? hint, === "Tab" */
extern const SyntaxRule rule_named_fence; /* /// note | Title, ```admonish, ```ad-note */
extern const SyntaxRule rule_callout;     /* > [!theorem] Title */

/* directives.c */
extern const SyntaxRule rule_directive;         /* ```{note}, :::{prf:theorem}, ```{math} */
extern const SyntaxRule rule_any_directive;     /* of a name that is not known */
extern const SyntaxRule rule_unknown_directive; /* where that is taken for code */
extern const SyntaxRule rule_label;             /* (label)= */

/* roles.c */
extern const SyntaxRule rule_role;     /* {ref}`label`, {cite}`key` */
extern const SyntaxRule rule_any_role; /* of a name that is not known */

/* cells.c */
extern const SyntaxRule rule_cell;             /* ```{r}, ```{code-cell}, ```{=html} */
extern const SyntaxRule rule_inline_cell;      /* `r 1 + 1` */
extern const SyntaxRule rule_code_with_equals; /* `= default` is no value */
extern const SyntaxRule rule_data_table;       /* ```table with a YAML header */

/* links.c */
extern const SyntaxRule rule_wikilink;           /* [[Note#Part|words]] */
extern const SyntaxRule rule_bare_address;       /* https://example.org */
extern const SyntaxRule rule_bookdown_reference; /* \@ref(thm:a), (\#eq:a) */
extern const SyntaxRule rule_link_to_label;      /* [](eq:total), where eq is no scheme */
extern const SyntaxRule rule_plain_at_sign;      /* @name is no reference */
extern const SyntaxRule rule_block_id;           /* ^name */

/* template_tags.c */
extern const SyntaxRule rule_template_tag;      /* {% include a.html %}, {{< figure >}} */
extern const SyntaxRule rule_template_variable; /* {{ site.title }} */

/* spellings.c */
extern const SyntaxRule rule_escaped_formula;  /* \\( … \\), and \[ … \] within a line */
extern const SyntaxRule rule_doubled_braces;   /* $\\{ … \\}$ */
extern const SyntaxRule rule_bare_macro_name;  /* \newcommand{half}{…} */
extern const SyntaxRule rule_markdown_escapes; /* $a\_1 \\, b$ */
extern const SyntaxRule rule_padded_formula;   /* $ x $ */
extern const SyntaxRule rule_padded_warning;   /* where that is no formula */
extern const SyntaxRule rule_inline_double_dollar;
extern const SyntaxRule rule_labelled_display; /* $$ … $$ (label) */

/* prose.c */
extern const SyntaxRule rule_task_list;
extern const SyntaxRule rule_item_marks; /* (a), a., and the colon of a definition */
extern const SyntaxRule rule_dashes;
extern const SyntaxRule rule_highlight;        /* ==words== */
extern const SyntaxRule rule_percent_comment;  /* %% words %% */
extern const SyntaxRule rule_line_comment;     /* % words */
extern const SyntaxRule rule_colon_attributes; /* {: .class} */
extern const SyntaxRule rule_raw_element;      /* <script>, <style>, <iframe>, <pre> */
extern const SyntaxRule rule_raw_command;      /* \newpage on a line of its own */
extern const SyntaxRule rule_indented_formula;

/* titles.c */
extern const SyntaxRule rule_div_heading;   /* Quarto's title of a theorem or callout */
extern const SyntaxRule rule_first_heading; /* the page's title, wherever it stands */

#endif
