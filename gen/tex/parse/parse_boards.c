/* \cgboard{clobber("xxo")}: a position, written in the expression language. */
#include "engine/lang/expr.h"
#include "gen/tex/parse/parser.h"

Atom *parse_board(TexParser *parser, const Token *token)
{
    Text source = parse_name(parser, token);
    Error error = {0};
    const Expr *position = expr_parse(parser->arena, source, &error);
    if (!position)
        return parser_refuse(parser, token, "\\cgboard needs a position: %s", error.message);
    Atom *atom = parser_atom(parser, ATOM_BOARD, token);
    atom->text = source;
    atom->board = ARENA_NEW(parser->arena, TexBoard);
    /* Applying it moves every span onto the command, since macros may have made the text. */
    const Expr *lambda = expr_lambda(parser->arena, atom->range, NULL, 0, position);
    atom->board->position = expr_apply(parser->arena, atom->range, lambda, NULL);
    atom->board->range = atom->range;
    VECTOR_PUSH_IN(parser->arena, &parser->formula->boards, atom->board);
    return atom;
}
