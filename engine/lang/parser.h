/* Source text to trees. The parser knows the grammar and the variables in scope, and no other
 * name. Private to this folder; expr.h has the public ways in. */
#ifndef ENGINE_LANG_PARSER_H
#define ENGINE_LANG_PARSER_H

#include "engine/lang/expr.h"
#include "engine/lang/lexer.h"

typedef struct ParseRoom {
    Arena *tree, *scratch;
    Budget *budget; /* pays for the work, and takes the failure */
} ParseRoom;

typedef struct ParsedStatement {
    LangTokenKind keyword; /* TOKEN_LET or TOKEN_REFUTE; anything else for an expression */
    Span head;             /* the name after `let`, or else the first token */
    bool has_parameters;
    const Expr *tree; /* a lambda if it has parameters */
} ParsedStatement;

/* After a failure the tree is a placeholder. */
ParsedStatement parse_statement(ParseRoom room, Text source);
NEVER_NULL const Expr *parse_expression(ParseRoom room, Text source);

#endif
