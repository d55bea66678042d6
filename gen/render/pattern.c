/* Compiles a pattern, by recursive descent. */
#include "gen/render/pattern.h"

typedef struct PatternParser {
    Arena *arena;
    Text source;
    size_t at;
    Origin *origin;
    Error *error;
    unsigned depth;
} PatternParser;

static const char *const block_names[] = {
    [PIECE_IF] = "if", [PIECE_UNLESS] = "unless", [PIECE_WITH] = "with", [PIECE_EACH] = "each"};

static PatternPiece *parse_pieces(PatternParser *parser, Text *closer);

static PatternPiece *new_piece(PatternParser *parser, PieceKind kind)
{
    PatternPiece *piece = ARENA_NEW(parser->arena, PatternPiece);
    *piece = (PatternPiece){kind, .origin = *parser->origin};
    return piece;
}

/* Moves to the next `mark`, or to the end, and gives what was passed. */
static Text read_until(PatternParser *parser, const char *mark)
{
    Text rest = text_slice(parser->source, parser->at, parser->source.length);
    const char *found = memmem(rest.data, rest.length, mark, strlen(mark));
    Text passed = {rest.data, found ? (size_t)(found - rest.data) : rest.length};
    for (size_t i = 0; i < passed.length; i++)
        parser->origin->line += passed.data[i] == '\n';
    parser->at += passed.length;
    return passed;
}

static Text take_word(Text *text)
{
    size_t length = 0;
    while (length < text->length && !ascii_is_space(text->data[length]))
        length++;
    Text word = text_slice(*text, 0, length);
    *text = text_trim(text_slice(*text, length, text->length));
    return word;
}

/* A line break and its indentation vanish at either end of the pattern, and between two tags or
 * slots. Elsewhere they are one space. */
static bool break_vanishes(Text source, const char *from, const char *to)
{
    return from == source.data || to == source.data + source.length ||
           ((from[-1] == '>' || from[-1] == '}') && (*to == '<' || *to == '{'));
}

static PatternPiece *parse_literal(PatternParser *parser)
{
    PatternPiece *piece = new_piece(parser, PIECE_LITERAL);
    Text text = read_until(parser, "{{");
    char *kept = arena_bytes(parser->arena, text.length + 1);
    size_t length = 0;
    for (const char *c = text.data, *end = c + text.length; c < end;) {
        if (*c != '\n') {
            kept[length++] = *c++;
            continue;
        }
        const char *from = c;
        while (c < end && ascii_is_space(*c))
            c++;
        if (!break_vanishes(parser->source, from, c))
            kept[length++] = ' ';
    }
    piece->text = (Text){kept, length};
    return piece;
}

/* path = "." | name ("." name)* */
static void parse_path(PatternParser *parser, PatternPiece *piece, Text path)
{
    if (text_is(path, "."))
        return;
    for (size_t from = 0, to = 0; from <= path.length; from = ++to) {
        while (to < path.length &&
               (ascii_is_letter(path.data[to]) || ascii_is_digit(path.data[to]) ||
                path.data[to] == '_' || path.data[to] == '-' || (path.data[to] & 0x80)))
            to++;
        Text name = text_slice(path, from, to);
        if (!name.length || (to < path.length && path.data[to] != '.')) {
            error_set(parser->error, STATUS_BAD_INPUT, "'%.*s' is not a field's name",
                      TEXT_ARGS(path));
            return;
        }
        if (from == 0 && text_is(name, "site"))
            piece->from_site = true;
        else
            VECTOR_PUSH_IN(parser->arena, &piece->steps,
                           (PathStep){arena_text(parser->arena, name)});
    }
}

static PieceKind block_kind(PatternParser *parser, Text word)
{
    for (PieceKind kind = PIECE_IF; kind <= PIECE_EACH; kind++)
        if (text_is(word, block_names[kind]))
            return kind;
    error_set(parser->error, STATUS_BAD_INPUT, "'%.*s' is not one of if, unless, with and each",
              TEXT_ARGS(word));
    return PIECE_IF;
}

/* branches = kind path "}}" pieces ("{{else" branches | "{{else}}" pieces | "{{between}}" pieces)?
 */
static PatternPiece *parse_branches(PatternParser *parser, Text head, Text *closer)
{
    PatternPiece *piece = new_piece(parser, block_kind(parser, take_word(&head)));
    parse_path(parser, piece, head);
    if (++parser->depth > PATTERN_NESTING_LIMIT)
        error_set(parser->error, STATUS_BAD_INPUT, "blocks nest more than %d deep",
                  PATTERN_NESTING_LIMIT);
    piece->body = parse_pieces(parser, closer);
    Text rest = *closer;
    if (text_is(take_word(&rest), piece->kind == PIECE_EACH ? "between" : "else"))
        piece->other =
            rest.length ? parse_branches(parser, rest, closer) : parse_pieces(parser, closer);
    parser->depth--;
    return piece;
}

/* block = "{{#" branches "{{/" kind "}}" */
static PatternPiece *parse_block(PatternParser *parser, Text head)
{
    Text closer;
    PatternPiece *piece = parse_branches(parser, head, &closer);
    const char *name = block_names[piece->kind];
    if (parser->error->status)
        return piece;
    if (!closer.length) {
        *parser->origin = piece->origin;
        error_set(parser->error, STATUS_BAD_INPUT, "{{#%s}} is never closed", name);
    } else if (*closer.data != '/' || !text_is(text_slice(closer, 1, closer.length), name)) {
        error_set(parser->error, STATUS_BAD_INPUT, "expected {{/%s}}, not {{%.*s}}", name,
                  TEXT_ARGS(closer));
    }
    return piece;
}

/* tag = block | "{{>" name path? "}}" | "{{" path "}}" */
static PatternPiece *parse_tag(PatternParser *parser, Text tag)
{
    if (text_starts_with(tag, "#"))
        return parse_block(parser, text_slice(tag, 1, tag.length));
    PatternPiece *piece =
        new_piece(parser, text_starts_with(tag, ">") ? PIECE_INCLUDE : PIECE_SLOT);
    if (piece->kind == PIECE_INCLUDE) {
        tag = text_trim(text_slice(tag, 1, tag.length));
        piece->text = text_of(arena_text(parser->arena, take_word(&tag)));
    }
    if (piece->kind == PIECE_SLOT || tag.length)
        parse_path(parser, piece, tag);
    return piece;
}

static Text read_tag(PatternParser *parser)
{
    Origin opening = *parser->origin;
    parser->at += strlen("{{");
    Text tag = text_trim(read_until(parser, "}}"));
    if (parser->at == parser->source.length) {
        *parser->origin = opening;
        error_set(parser->error, STATUS_BAD_INPUT, "{{ is never closed");
    }
    parser->at += strlen("}}");
    return tag;
}

static bool is_closer(Text tag)
{
    Text word = take_word(&tag);
    return text_starts_with(word, "/") || text_is(word, "else") || text_is(word, "between");
}

/* pieces = (literal | tag)*, up to the end or to a tag that closes a branch. */
static PatternPiece *parse_pieces(PatternParser *parser, Text *closer)
{
    PatternPiece *first = NULL, **last = &first;
    *closer = text_of("");
    while (!parser->error->status && parser->at < parser->source.length) {
        Text rest = text_slice(parser->source, parser->at, parser->source.length);
        if (text_starts_with(rest, "{{")) {
            Text tag = read_tag(parser);
            if (is_closer(tag)) {
                *closer = tag;
                break;
            }
            *last = parse_tag(parser, tag);
        } else {
            *last = parse_literal(parser);
        }
        if ((*last)->kind != PIECE_LITERAL || (*last)->text.length)
            last = &(*last)->next;
        *last = NULL;
    }
    return first;
}

const PatternPiece *pattern_compile(Arena *arena, Text source, Origin *origin, Error *error)
{
    PatternParser parser = {arena, source, 0, origin, error};
    Text closer;
    PatternPiece *pattern = parse_pieces(&parser, &closer);
    if (closer.length)
        error_set(error, STATUS_BAD_INPUT, "{{%.*s}} closes nothing", TEXT_ARGS(closer));
    return pattern;
}
