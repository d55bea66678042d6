/* Building source text, and failing. */
#include "gen/tex/meaning/reader.h"

/* How much source one formula may make, counting every copy, beyond which it is left unchecked. A
 * binding that uses its argument twice doubles it at each level. */
enum { LEAST_ROOM = 256 << 10, ROOM_PER_BYTE = 256, SPARE_BYTES = 24 };

Reader reader_for(const TexFormula *formula, const TexContext *context)
{
    return (Reader){formula->arena, context, .arithmetic = context->arithmetic,
                    .room = LEAST_ROOM + ROOM_PER_BYTE * formula->source.length};
}

Term reader_fail(Reader *reader, TexObstacle obstacle, const char *reason)
{
    if (!reader->obstacle) {
        reader->obstacle = obstacle;
        reader->reason = reason;
    }
    reader->at = reader->end;
    return term_of(text_of("0"), PRECEDENCE_ATOM, SORT_NUMBER);
}

Term reader_fail_here(Reader *reader)
{
    if (reader->obstacle || reader->at == reader->end)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "an expression is incomplete");
    const Item *item = reader->at;
    if (item->kind == ITEM_DOUBT || item_is_break(item))
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "it is not clear where one expression ends and the next begins");
    if (item->code == U'…' || item->code == U'⋯' || item->code == '.')
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "what dots stand for is never guessed");
    if (item->kind == ITEM_SCRIPTS || item->atom->kind == ATOM_SCRIPTS)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "a subscript or superscript has no known meaning here");
    if (item->atom->kind == ATOM_NUMBER)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a number follows another value with no operator between them");
    Buffer shown = {0};
    if (item->code)
        buffer_add_codepoint(&shown, item->code);
    else if (item->atom->kind <= ATOM_TEXT || item->atom->kind == ATOM_UNKNOWN)
        buffer_add_text(&shown, text_clip(text_trim(item->atom->text), 40));
    const char *reason = "some of its notation has no known meaning";
    if (shown.length)
        reason = arena_printf(reader->arena, "`%s%s` has no known meaning here",
                              item->atom->kind == ATOM_UNKNOWN ? "\\" : "", buffer_string(&shown));
    buffer_free(&shown);
    return reader_fail(reader, TEX_UNKNOWN_NOTATION, reason);
}

static char *allocate(Reader *reader, size_t size)
{
    if (size <= reader->room) {
        reader->room -= size;
        return arena_bytes(reader->arena, size);
    }
    reader_fail(reader, TEX_UNKNOWN_NOTATION, "it is too long to check");
    return NULL;
}

/* Returns the length. With no `out`, only measures. */
static size_t fill(char *out, const char *pattern, va_list texts)
{
    size_t length = 0;
    for (const char *at = pattern; *at; at++) {
        if (*at == '%') {
            Text piece = va_arg(texts, Text);
            if (out && piece.length)
                memcpy(out + length, piece.data, piece.length);
            length += piece.length;
        } else if (out) {
            out[length++] = *at;
        } else {
            length++;
        }
    }
    return length;
}

Text reader_format(Reader *reader, const char *pattern, ...)
{
    va_list texts;
    va_start(texts, pattern);
    size_t length = fill(NULL, pattern, texts);
    va_end(texts);
    char *out = allocate(reader, length + 1);
    if (!out)
        return text_of("0");
    va_start(texts, pattern);
    out[fill(out, pattern, texts)] = 0;
    va_end(texts);
    return (Text){out, length};
}

Text term_operand(Reader *reader, Term term, Precedence least)
{
    return term.precedence < least ? reader_format(reader, "(%)", term.text) : term.text;
}

Term term_append(Reader *reader, Term term, const char *joint, Text more)
{
    Text between = text_of(joint);
    size_t extra = between.length + more.length;
    char *out = (char *)term.text.data;
    if (term.spare < extra) {
        term.spare = (uint32_t)(term.text.length + extra + SPARE_BYTES);
        out = allocate(reader, term.text.length + term.spare);
        if (!out)
            return term_of(text_of("0"), PRECEDENCE_ATOM, SORT_NUMBER);
        memcpy(out, term.text.data, term.text.length);
    }
    if (extra) {
        memcpy(out + term.text.length, between.data, between.length);
        memcpy(out + term.text.length + between.length, more.data, more.length);
    }
    return (Term){{out, term.text.length + extra}, term.spare - extra, term.precedence, term.sort};
}

const char *term_string(Reader *reader, Text text)
{
    return arena_text(reader->arena, text);
}

long term_small_integer(Term term)
{
    if (!term_has(term, TRAIT_NUMERAL | TRAIT_INTEGER) || term.text.length > 9)
        return -1;
    long value = 0;
    for (size_t i = 0; i < term.text.length; i++)
        value = value * 10 + (term.text.data[i] - '0');
    return value;
}
