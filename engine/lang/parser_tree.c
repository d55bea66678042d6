/* Making nodes, and refusing source. */
#include "engine/lang/parser.h"

/* The evaluator checks its stack once in this many levels of the tree. */
enum { GUARD_HEIGHT = 16, TOKEN_BYTES = 40 };

static Syntax *allocate(Parser *parser, SyntaxKind kind, size_t count)
{
    size_t bytes = sizeof(Syntax) + count * sizeof(Syntax *);
    engine_has_room(parser->engine, bytes);
    Syntax *node = arena_bytes(parser->arena, bytes);
    memset(node, 0, sizeof *node);
    node->kind = (uint8_t)kind;
    node->size = 1;
    node->count = count;
    return node;
}

Syntax *syntax_fail(Parser *parser, const Token *token, const char *format, ...)
{
    Engine *engine = parser->engine;
    if (!engine_failed(engine)) {
        va_list arguments;
        va_start(arguments, format);
        const char *message = arena_vprintf(&engine->scratch, format, arguments);
        va_end(arguments);
        Text text = text_clip(text_of(message), sizeof engine->budget.error.message - 1);
        lexer_fail(engine, token->offset, token->length, "%.*s", TEXT_ARGS(text));
    }
    return allocate(parser, SYNTAX_CONSTANT, 0);
}

Syntax *syntax_fail_expecting(Parser *parser, const char *wanted)
{
    if (parser_at(parser, TOKEN_END))
        return syntax_fail(parser, parser->next, "expected %s, but the text ends", wanted);
    Text found = text_clip(token_text(parser, parser->next), TOKEN_BYTES);
    const char *advice = "";
    if (parser_at(parser, TOKEN_BARS))
        advice = ": bars belong inside braces; for other meanings write abs, divides, `or` or `<>`";
    else if (parser_at(parser, TOKEN_FOR))
        advice = ": a generator stands alone in square brackets or in a call";
    return syntax_fail(parser, parser->next, "expected %s, not `%.*s`%s", wanted, TEXT_ARGS(found),
                       advice);
}

void parser_expect(Parser *parser, TokenKind kind, const char *wanted)
{
    if (!parser_accept(parser, kind))
        syntax_fail_expecting(parser, wanted);
}

Syntax *parser_descend(Parser *parser, GrammarRule *rule)
{
    if (!engine_enter(parser->engine))
        return allocate(parser, SYNTAX_CONSTANT, 0);
    Syntax *node = rule(parser);
    engine_leave(parser->engine);
    return node;
}

Text parser_text_since(const Parser *parser, const Token *first)
{
    size_t end =
        parser->next > first ? parser->next[-1].offset + parser->next[-1].length : first->offset;
    return text_slice(parser->source, first->offset, end);
}

const Syntax *syntax_adopt(Parser *parser, Syntax *node, const Syntax *part)
{
    if (part->height >= GUARD_HEIGHT) {
        Syntax *guard = allocate(parser, SYNTAX_GUARD, 1);
        guard->size = part->size;
        guard->offset = part->offset;
        guard->length = part->length;
        guard->parts[0] = part;
        part = guard;
    }
    if (node->height <= part->height)
        node->height = part->height + 1;
    node->size += part->size;
    return part;
}

Syntax *syntax_new(Parser *parser, SyntaxKind kind, const Token *first, const Syntax *const *parts,
                   size_t count)
{
    Syntax *node = allocate(parser, kind, count);
    node->offset = first->offset;
    node->length = (uint32_t)parser_text_since(parser, first).length;
    for (size_t i = 0; i < count; i++)
        node->parts[i] = syntax_adopt(parser, node, parts[i]);
    return node;
}

Syntax *syntax_constant(Parser *parser, const Token *first, Value value)
{
    Syntax *node = syntax_new(parser, SYNTAX_CONSTANT, first, NULL, 0);
    bool must_move = parser->arena != &parser->engine->scratch;
    node->constant = must_move ? value_keep(parser->engine, parser->arena, value) : value;
    return node;
}
