/* Subscripts, superscripts and primes. */
#include "gen/tex/parse/parser.h"

bool token_is_prime(const Token *token)
{
    return token->kind == TOKEN_CHARACTER &&
           (token->code == '\'' || token->code == U'’' || token->code == U'′');
}

/* The ordinary character for a raised or lowered one, such as ² or ₂; or 0. */
static uint32_t unscripted(const Token *token, bool is_above)
{
    static const uint32_t raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", lowered[] = U"₀₁₂₃₄₅₆₇₈₉₊₋ₙ",
                          plain[] = U"0123456789+−n";
    if (token->kind != TOKEN_CHARACTER || token->code < 0x80)
        return 0;
    for (size_t i = 0; plain[i]; i++)
        if ((is_above ? raised : lowered)[i] == token->code)
            return plain[i];
    return 0;
}

static Atom *parse_unicode_script(TexParser *parser, bool is_above)
{
    const Token *first = parser->token;
    size_t count = 0;
    while (unscripted(parser->token, is_above) && parser_advance(parser))
        count++;
    Token *tokens = ARENA_ARRAY(parser->arena, Token, count + 1);
    for (size_t i = 0; i < count; i++)
        tokens[i] =
            (Token){TOKEN_CHARACTER, false, unscripted(&first[i], is_above), first[i].range};
    TexParser inner = *parser;
    inner.token = tokens;
    return parser_group(parser, parse_list(&inner, 0, false), first);
}

/* superscript = "'"+ ["^" argument] | "^" argument */
static Atom *parse_superscript(TexParser *parser)
{
    const Token *first = parser->token;
    AtomList list = {0};
    while (token_is_prime(parser->token))
        list_add(&list, parser_symbol(parser, U'′', CLASS_ORDINARY, parser_advance(parser)));
    if (token_is_syntax(parser->token, '^'))
        list_add(&list, parse_argument(parser, parser_advance(parser)));
    return list.first == list.last ? list.first : parser_group(parser, list.first, first);
}

/* scripted = [nucleus] ("\limits" | subscript | superscript)* */
Atom *parse_scripts(TexParser *parser, Atom *base, const Token *first)
{
    Atom *below = NULL, *above = NULL;
    while (parser->token->kind != TOKEN_END) {
        const Token *token = parser->token;
        bool is_above =
            token_is_syntax(token, '^') || token_is_prime(token) || unscripted(token, true);
        if (base && token_is_command(token, COMMAND_LIMITS)) {
            base->flags &= ~(uint32_t)(ATOM_LIMITS | ATOM_ALWAYS_LIMITS);
            base->flags |= parser_advance(parser)->command->flags;
        } else if (!is_above && !token_is_syntax(token, '_') && !unscripted(token, false)) {
            break;
        } else if (is_above ? above : below) {
            return parser_refuse(parser, token,
                                 "a second %s needs braces to say what it belongs to",
                                 is_above ? "superscript" : "subscript");
        } else if (unscripted(token, is_above)) {
            *(is_above ? &above : &below) = parse_unicode_script(parser, is_above);
        } else if (is_above) {
            above = parse_superscript(parser);
        } else {
            below = parse_argument(parser, parser_advance(parser));
        }
    }
    if (!below && !above)
        return base;
    Atom *scripts = parser_atom(parser, ATOM_SCRIPTS, first);
    scripts->class = base && base->class != CLASS_NONE ? base->class : CLASS_ORDINARY;
    scripts->body = base;
    scripts->below = below;
    scripts->above = above;
    return scripts;
}
