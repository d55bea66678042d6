/* @id, \eqref{id} and [@key, p. 5; @other]. */
#include "gen/markdown/scan.h"

/* The length of \ref{id} or \eqref{id}, or 0. */
static size_t tex_reference_length(const char *text, Text *id)
{
    size_t opening = strncmp(text, "\\ref{", 5) == 0     ? 5
                     : strncmp(text, "\\eqref{", 7) == 0 ? 7
                                                         : 0;
    if (!opening)
        return 0;
    *id = (Text){text + opening, strcspn(text + opening, "{}\\$`\n")};
    return id->length && id->data[id->length] == '}' ? opening + id->length + 1 : 0;
}

Text lone_reference(Text tex)
{
    Text id = {0};
    tex = text_trim(tex);
    return tex_reference_length(tex.data, &id) == tex.length ? id : (Text){0};
}

/* An e-mail address has a word or a dot before its @, and a web address a slash. */
static bool may_start_reference(const char *text, size_t at)
{
    if (!at)
        return true;
    size_t before = at - 1;
    while (before && (text[before] & 0xC0) == 0x80)
        before--;
    if (text[before] == '_')
        return !before || ascii_is_space(text[before - 1]);
    return !id_length(text + before) && !strchr("./@+", text[before]);
}

bool scan_reference(const Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    Text id = {text + at + 1, 0};
    size_t length = 0;
    if (text[at] == '\\') {
        length = tex_reference_length(text + at, &id);
    } else if (may_start_reference(text, at) && !ascii_is_digit(*id.data) && *id.data != '_') {
        id.length = id_length(id.data);
        while (text_ends_with(id, "_"))
            id.length--;
        length = id.length && id.data[id.length] != '@' ? id.length + 1 : 0;
    }
    size_t from = (size_t)(id.data - text);
    *lift = (Lift){LIFT_REFERENCE, range_of(at, at + length), range_of(from, from + id.length)};
    return length && scanner->parser->mode != READ_TITLE;
}

/* BibTeX's keys may also hold a slash or a plus. */
static size_t key_length(const char *text)
{
    size_t length = id_length(text);
    while (length && (text[length] == '/' || text[length] == '+') && id_length(text + length + 1))
        length += 1 + id_length(text + length + 1);
    return length;
}

/* The length of the @ or -@ that starts a citation, or 0. */
static size_t citation_mark_length(const char *text)
{
    size_t length = (*text == '-') + 1;
    return text[length - 1] == '@' && id_length(text + length) ? length : 0;
}

bool scan_citations(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (!citation_mark_length(text + at + 1))
        return false;
    size_t end = at + 1;
    while (end && !strchr("[]$`\\<", text[end]))
        end = scan_step(scanner, end, REACH_CODE);
    *lift = (Lift){LIFT_CITATIONS, range_of(at, end + 1), range_of(at + 1, end)};
    return end && text[end] == ']' && text[end + 1] != '(';
}

/* A semicolon ends a citation only if another follows. */
static size_t citation_length(const char *text)
{
    size_t length = strcspn(text, ";");
    while (text[length] &&
           !citation_mark_length(text + length + 1 + strspn(text + length + 1, " ")))
        length += 1 + strcspn(text + length + 1, ";");
    return length;
}

Node *citations_from_lift(Parser *parser, const Lift *lift)
{
    char *all = lifted_text(parser, lift->body, lift->quotes);
    for (char *c = all; *c; c++)
        *c = ascii_is_space(*c) ? ' ' : *c;
    Branch list = {parser_node(parser, NODE_CITATIONS, lift->whole)};
    for (const char *at = all; *at; at += strspn(at, "; ")) {
        const char *end = at + citation_length(at), *key = at + citation_mark_length(at);
        const char *rest = key + key_length(key);
        size_t from = lift->body.from + (size_t)(at - all);
        Node *citation = parser_node(parser, NODE_CITATION, range_of(from, from + (rest - at)));
        citation->flags = *at == '-' ? NODE_NUMBER_ALONE : 0;
        citation->text = arena_text(parser->arena, (Text){key, rest - key});
        rest += strspn(rest, ", ");
        if (rest < end)
            citation->detail = arena_text(parser->arena, text_trim((Text){rest, end - rest}));
        branch_add(&list, citation);
        at = end;
    }
    return list.node;
}
