/* The YAML between the lines of dashes that may open a page. */
#include "base/suggest.h"
#include "gen/load/toml.h"
#include "gen/markdown/attributes.h"
#include "gen/markdown/scan.h"

static const char *const known_keys[] = {"title",      "summary", "order", "draft", "macros",
                                         "arithmetic", "aliases", "kind",  "id",    "uses",
                                         "refutes",    "cites",   "lean",  "source"};
/* Other tools' keys that happen to be near misses of ours. */
static const char foreign_keys[] =
    "lead uid alias resource resources user users border header folder course";

static Datum datum_from(Arena *arena, const Field *field)
{
    Datum datum = {DATUM_TEXT, field->key, field->kind == FIELD_TEXT ? field->text : "",
                   field->span};
    if (field->kind == FIELD_LIST || field->kind == FIELD_MAP)
        datum = (Datum){field->kind == FIELD_MAP ? DATUM_MAP : DATUM_LIST, field->key, NULL,
                        field->span};
    for (size_t i = 0; i < field->children.count; i++) {
        Datum child = datum_from(arena, &field->children.items[i]);
        VECTOR_PUSH_IN(arena, &datum.children, child);
    }
    return datum;
}

static void keep_for_templates(Parser *parser, FrontMatter *front, const Field *field)
{
    Suggestion guess = suggestion_for(text_of(field->key));
    for (size_t i = 0; i < COUNT_OF(known_keys); i++)
        suggestion_consider(&guess, known_keys[i]);
    if (guess.best && strcmp(guess.best, field->key) != 0 &&
        !text_is_listed(text_of(field->key), foreign_keys)) {
        parser_fault(parser, field->key_span, NULL, "unknown key '%s'; did you mean '%s'?",
                     field->key, guess.best);
        return;
    }
    if (!front->extra) {
        front->extra = ARENA_NEW(parser->arena, Datum);
        front->extra->kind = DATUM_MAP;
    }
    Datum datum = datum_from(parser->arena, field);
    VECTOR_PUSH_IN(parser->arena, &front->extra->children, datum);
}

/* order := "-"? digits ("." digits)* */
static bool is_order(const char *text)
{
    for (text += *text == '-'; ascii_is_digit(*text); text++) {
        text += strspn(text, "0123456789");
        if (*text != '.')
            return !*text;
    }
    return false;
}

static bool has_unstated_value(const Node *node)
{
    bool found = node->kind == NODE_VALUE && !node->first_child;
    for (node = node->first_child; node && !found; node = node->next)
        found = has_unstated_value(node);
    return found;
}

static void set_summary(Parser *parser, Preamble *preamble, const Field *field)
{
    const char *text = field_text(&parser->metadata, field);
    if (!text || !*text)
        return;
    /* A folded scalar's text starts on the line after its mark. */
    Span span = field->span;
    const char *written = parser->text.data + span.offset;
    if ((*written == '>' || *written == '|') && *written != *text) {
        size_t skipped = strcspn(written, "\n");
        span.offset += skipped + strspn(written + skipped, " \t\n");
        span.length = 0;
    }
    preamble->summary = parse_title(parser, text, span);
    preamble->summary->flags = NODE_SUMMARY;
    preamble->front.summary = node_plain_text(parser->arena, preamble->summary);
    if (has_unstated_value(preamble->summary))
        parser_fault(parser, field->key_span, "State it, as in [31]`= …`.",
                     "a value cannot be typeset in a summary, which is shown as plain text");
}

/* `decimals: 3` or a list of `doubts` is data for a template, as any unknown key is. */
static bool is_setting(const Field *field)
{
    if (strcmp(field->key, "arithmetic") == 0)
        return true;
    return is_setting_key(field->key) && field->kind == FIELD_TEXT &&
           ascii_is_letter(*field->text) && !strchr(field->text, ' ');
}

static bool set_page_key(Parser *parser, Preamble *preamble, const Field *field)
{
    FrontMatter *front = &preamble->front;
    Text key = text_of(field->key);
    if (text_is(key, "title")) {
        const char *title = field_text(&parser->metadata, field);
        preamble->title = title && *title ? parse_title(parser, title, field->span) : NULL;
    } else if (text_is(key, "summary")) {
        set_summary(parser, preamble, field);
    } else if (text_is(key, "order")) {
        const char *order = field_text(&parser->metadata, field);
        if (!order || is_order(order))
            front->order = order;
        else
            field_problem(&parser->metadata, field,
                          "'order' must be a number such as 3 or 1.10, not '%s'", order);
    } else if (is_setting(field)) {
        field_set_setting(&parser->metadata, field, &front->settings);
    } else if (text_is(key, "draft")) {
        front->draft = field_truth(&parser->metadata, field);
    } else if (text_is(key, "macros")) {
        field_add_pairs(&parser->metadata, field, &front->macros);
    } else if (text_is(key, "aliases")) {
        field_add_strings(&parser->metadata, field, &front->aliases);
    } else {
        return false;
    }
    return true;
}

/* Other tools use `kind` and `id` too, so only a pair of them, or one of our kinds, is a claim. */
static Node *declared_claim(Parser *parser, const Field *map)
{
    const Field *kind = field_named(map, "kind"), *id = field_named(map, "id");
    if (!kind || kind->kind != FIELD_TEXT)
        return NULL;
    ClaimKeys keys = {.is_whole_page = true, .span = kind->key_span};
    if (!claim_kind_named(kind->text, &keys.kind)) {
        Suggestion guess = suggestion_for(text_of(kind->text));
        for (int i = 0; i <= CLAIM_REMARK; i++)
            suggestion_consider(&guess, claim_kind_name(i));
        if (!id && !guess.best)
            return NULL;
        parser_fault(parser, kind->span, NULL, "unknown kind of claim '%s'; did you mean '%s'?",
                     kind->text, guess.best ? guess.best : "theorem");
        keys.kind = CLAIM_REMARK;
    }
    if (!id || id->kind == FIELD_EMPTY)
        parser_fault(parser, kind->key_span, NULL, "a page that is a claim needs an 'id' as well");
    Node *claim = parser_node(parser, NODE_CLAIM, range_of(keys.span.offset, parser->text.length));
    claim->id = keys.id = id ? id_checked(&parser->metadata, id) : NULL;
    claim->claim = arena_copy(parser->arena, &keys, sizeof keys);
    return claim;
}

/* A companion is wrapped as a claim is, so that its checks count as evidence. */
static Node *declared_companion(Parser *parser, const Field *map)
{
    const Field *explains = field_named(map, "explains");
    if (!explains || explains->kind != FIELD_TEXT)
        return NULL;
    ClaimKeys keys = {CLAIM_REMARK, .explains = id_of_label(parser->arena, explains->text),
                      .span = explains->key_span};
    Node *claim = parser_node(parser, NODE_CLAIM, range_of(keys.span.offset, parser->text.length));
    claim->claim = arena_copy(parser->arena, &keys, sizeof keys);
    return claim;
}

static void set_other_key(Parser *parser, Preamble *preamble, const Field *field)
{
    static const char claim_keys[] = "uses refutes cites lean";
    Text key = text_of(field->key);
    if (preamble->claim) {
        if (text_is(key, "kind") || text_is(key, "id") ||
            claim_set_key(&parser->metadata, preamble->claim->claim, field))
            return;
        if (text_is(key, "status"))
            parser_fault(parser, field->key_span, NULL,
                         "'status' is reserved: a status is derived from what ran, and nothing "
                         "sets it");
    } else if (text_is_listed(text_of(field->key), claim_keys) ||
               (text_is(key, "source") &&
                field_named(field->kind == FIELD_MAP ? field : &(Field){0}, "lines"))) {
        parser_fault(parser, field->key_span, "Add `kind` and `id` to make the page a claim.",
                     "'%s' belongs to a claim, and this page is not one", field->key);
    }
    keep_for_templates(parser, &preamble->front, field);
}

static void read_fields(Parser *parser, Preamble *preamble, const Field *map)
{
    preamble->claim = declared_claim(parser, map);
    if (!preamble->claim)
        preamble->claim = declared_companion(parser, map);
    for (size_t i = 0; i < map->children.count; i++)
        if (!set_page_key(parser, preamble, &map->children.items[i]))
            set_other_key(parser, preamble, &map->children.items[i]);
    if (preamble->claim)
        claim_finish(&parser->metadata, preamble->claim->claim);
    /* Hugo's names for two of our keys. */
    const Field *weight = field_named(map, "weight"),
                *description = field_named(map, "description");
    if (!preamble->front.order && weight && weight->kind == FIELD_TEXT && is_order(weight->text))
        preamble->front.order = weight->text;
    if (!preamble->front.summary && description && description->kind == FIELD_TEXT)
        set_summary(parser, preamble, description);
}

static bool is_fence(const char *text, size_t at, const char *fence)
{
    return strncmp(text + at, fence, 3) == 0 && rest_is_blank(text, at + 3);
}

static size_t next_line(const char *text, size_t at)
{
    at += strcspn(text + at, "\n");
    return at + !!text[at];
}

static size_t find_fence(const char *text, size_t at, const char *fence, const char *other)
{
    while (text[at] && !is_fence(text, at, fence) && !is_fence(text, at, other))
        at = next_line(text, at);
    return at;
}

static bool starts_with_key(const char *text)
{
    text += strspn(text, " \t\n");
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length && text[length] == ':';
}

/* Front matter that is not seen as such would be shown as text, and its arithmetic ignored. */
static void report_near_miss(Parser *parser, size_t at)
{
    const char *text = parser->text.data;
    size_t length = strspn(text + at, "-–—");
    if (length >= 2 && rest_is_blank(text, at + length) &&
        starts_with_key(text + next_line(text, at)))
        parser_fault(parser, parser_span(parser, range_of(at, at + length)), NULL,
                     "front matter must open and close with a line of exactly three hyphens");
}

Field find_front_matter(Parser *parser, size_t *end)
{
    const char *text = parser->text.data;
    size_t opener = strspn(text, " \t\n"), body = next_line(text, opener);
    Span fence = parser_span(parser, range_of(opener, opener + 3));
    bool is_toml = is_fence(text, opener, "+++");
    *end = 0;
    if (!is_toml && !is_fence(text, opener, "---")) {
        report_near_miss(parser, opener);
        return (Field){FIELD_MAP};
    }
    size_t closer =
        is_toml ? find_fence(text, body, "+++", "+++") : find_fence(text, body, "---", "...");
    bool has_key = is_toml || starts_with_key(text + body);
    bool is_rule =
        !has_key && rest_is_blank(text, body) && body + strspn(text + body, " \t\n") < closer;
    if (!text[closer] && has_key)
        parser_fault(parser, fence,
                     is_toml ? "End it with a line of +++." : "End it with a line of ---.",
                     "unclosed front matter");
    if (!text[closer] || is_rule)
        return (Field){FIELD_MAP};
    *end = next_line(text, closer);
    return (is_toml ? toml_read : metadata_read)(&parser->metadata,
                                                 parser_span(parser, range_of(body, closer)));
}

Preamble read_front_matter(Parser *parser, const Field *map)
{
    Preamble preamble = {0};
    read_fields(parser, &preamble, map);
    return preamble;
}
