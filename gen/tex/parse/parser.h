/* What the parts of the parser share.
 *
 * Failure is sticky: it moves the parser to the end of the tokens, so every loop stops, and every
 * function still returns an atom. */
#ifndef GEN_TEX_PARSE_PARSER_H
#define GEN_TEX_PARSE_PARSER_H

#include "gen/tex/parse/parse.h"
#include "gen/tex/tokens.h"

typedef struct Diagram Diagram;

typedef struct TexParser {
    Arena *arena;
    const Token *token, *previous;
    TexFormula *formula;
    const TexMacros *macros;
    Error *error;
    bool is_lenient;
    unsigned depth;
    MathFont font;
    Diagram *diagram; /* the tikzcd whose object is being read, or NULL */
    unsigned open_diagrams;
    Atom **tag; /* where a \label or \tag goes: the row's or the formula's */
} TexParser;

/* A list under construction. A zeroed one is empty. */
typedef struct AtomList {
    Atom *first, *last;
} AtomList;

static inline void list_add(AtomList *list, Atom *atom)
{
    *(list->last ? &list->last->next : &list->first) = atom;
    list->last = atom;
}

static inline const Token *parser_advance(TexParser *parser)
{
    if (parser->token->kind == TOKEN_END)
        return parser->token;
    return parser->previous = parser->token++;
}

static inline bool parser_take_character(TexParser *parser, uint32_t code)
{
    return token_is_character(parser->token, code) && parser_advance(parser);
}

static inline bool parser_take_syntax(TexParser *parser, uint32_t code)
{
    return token_is_syntax(parser->token, code) && parser_advance(parser);
}

/* parse.c */

/* Returns an empty group. */
Atom *parser_refuse(TexParser *parser, const Token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Fails on a token that ends a list where something else should. `opener` began that list. */
void parser_refuse_unclosed(TexParser *parser, const Token *opener, const char *message);
/* Brackets one level of nesting. Leave, by parser->depth--, only if it returns true. */
bool parser_enter(TexParser *parser);
/* An atom that runs from the token to the last one taken. */
Atom *parser_atom(TexParser *parser, AtomKind kind, const Token *first);
Atom *parser_symbol(TexParser *parser, uint32_t code, AtomClass class, const Token *first);
/* A group around the list; or its only atom, if that needs no group. */
Atom *parser_group(TexParser *parser, Atom *list, const Token *first);

/* Atoms up to a token that ends a list, or the character `closer` unless that is 0. */
Atom *parse_list(TexParser *parser, uint32_t closer, bool continues);
/* A group, or one token. */
Atom *parse_argument(TexParser *parser, const Token *command);
/* [list], or NULL. */
Atom *parse_option(TexParser *parser);

/* parse_scripts.c */

bool token_is_prime(const Token *token);
/* The base, which may be NULL, with whatever scripts follow it. `first` is where it starts. */
Atom *parse_scripts(TexParser *parser, Atom *base, const Token *first);

/* parse_commands.c */

/* The command has been taken. NULL if it makes no atom. */
Atom *parse_command(TexParser *parser, const Token *token);
Atom *parser_fraction(TexParser *parser, const Token *token, Atom *above, Atom *below);
/* The body between stretchy delimiters; 0 is none. */
Atom *parser_fenced(TexParser *parser, uint32_t left, Atom *body, uint32_t right,
                    const Token *first);

/* parse_text.c */

Atom *parse_text(TexParser *parser, const Token *command, MathFont font);
/* The characters of a group, such as a label or an environment's name. */
Text parse_name(TexParser *parser, const Token *command);
int32_t parse_length(TexParser *parser, const Token *command);
Text parse_color(TexParser *parser, const Token *command);
/* \char"41 */
Atom *parse_character_code(TexParser *parser, const Token *command);
/* NULL for a diagram's arrow. */
Atom *parse_unknown(TexParser *parser, const Token *token);
Atom *parse_reference(TexParser *parser, const Token *token);
void parse_label(TexParser *parser, const Token *token);
void parse_tag(TexParser *parser, const Token *token);

/* parse_tables.c */

Atom *parse_environment(TexParser *parser, const Token *begin);
Atom *parse_substack(TexParser *parser, const Token *token);
/* The whole formula, which may be broken into rows. */
Atom *parse_lines(TexParser *parser);

bool parser_take_row_break(TexParser *parser);

/* parse_diagrams.c */

/* Each reads the environment's content. */
Atom *parse_cd(TexParser *parser);
Atom *parse_tikzcd(TexParser *parser);
/* False unless the command is an arrow in a tikzcd. */
bool parse_diagram_arrow(TexParser *parser, const Token *token);

/* parse_boards.c */

Atom *parse_board(TexParser *parser, const Token *token);

/* spacing.c */

/* Decides which signs are unary and which bars separate, and then the spaces between the atoms.
 * A list that `continues` a line, after an alignment point, may start with a binary operator. */
void tex_space_list(Atom *list, bool continues);

#endif
