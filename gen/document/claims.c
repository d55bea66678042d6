/* A claim's keys, which mean the same on a div and in front matter. */
#include "gen/document/attributes.h"

enum { HASH_DIGITS = 64 };

bool claim_kind_named(const char *name, ClaimKind *kind)
{
    for (*kind = 0; *kind <= CLAIM_REMARK; ++*kind)
        if (strcmp(name, claim_kind_name(*kind)) == 0)
            return true;
    return false;
}

static void add_pieces(const Metadata *metadata, const char *text, const char *separators,
                       Strings *pieces)
{
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        Text piece = {text, strcspn(text, separators)};
        text += piece.length;
        if (text_trim(piece).length)
            VECTOR_PUSH_IN(metadata->arena, pieces, arena_text(metadata->arena, text_trim(piece)));
    }
}

static Strings strings_of(const Metadata *metadata, const Field *field)
{
    Strings strings = {0};
    field_add_strings(metadata, field, &strings);
    return strings;
}

static void add_ids(const Metadata *metadata, const Field *field, Strings *ids)
{
    Strings items = strings_of(metadata, field);
    for (size_t i = 0; i < items.count; i++)
        add_pieces(metadata, items.items[i], " \t\n,;@#[]", ids);
}

static bool is_only_keys(const char *text)
{
    for (; *text; text += strspn(text, " ,")) {
        if (*text != '@')
            return false;
        text += strcspn(text, " ,");
    }
    return true;
}

/* "@a @b" and "[@a, p. 5; @b]" are two citations each. Plain text is one. */
static void add_citations(const Metadata *metadata, const Field *field, Strings *cites)
{
    Strings items = strings_of(metadata, field);
    for (size_t i = 0; i < items.count; i++) {
        const char *text = items.items[i];
        bool has_keys = text[text[0] == '['] == '@';
        add_pieces(metadata, text, is_only_keys(text) ? " ,;" : has_keys ? ";[]" : "", cites);
    }
}

static uint32_t take_line_number(const char **at)
{
    *at += **at == 'L';
    size_t digits = strspn(*at, "0123456789");
    uint32_t number = digits && digits < 10 ? (uint32_t)strtoul(*at, NULL, 10) : 0;
    *at += digits;
    return number;
}

/* lines := number (("-" | "–" | "..") number)? */
static bool read_lines(const char *text, ClaimKeys *keys)
{
    uint32_t first = take_line_number(&text), last = first;
    if (*text) {
        text += strspn(text, " -–.,");
        last = take_line_number(&text);
    }
    if (*text || !first || last < first)
        return false;
    keys->source.first_line = first;
    keys->source.last_line = last;
    return true;
}

static void set_lines(const Metadata *metadata, ClaimKeys *keys, const Field *field)
{
    Strings parts = strings_of(metadata, field);
    const char *text = parts.count == 1 ? parts.items[0] : "";
    if (parts.count == 2)
        text = arena_printf(metadata->arena, "%s-%s", parts.items[0], parts.items[1]);
    if (read_lines(text, keys))
        return;
    metadata_fault(metadata, field->key_span, NULL,
                   "'lines' must be a line's number, or a rising range such as 10-14");
    keys->source.first_line = UINT32_MAX;
}

static char *last_separator(char *text)
{
    char *last = NULL;
    for (char *at = text; (at = strpbrk(at, ":#@ ")); at++)
        last = at;
    return last;
}

/* compact := file (":" lines ("@" hash)?)? */
static void set_compact_source(const Metadata *metadata, ClaimKeys *keys, const char *compact)
{
    char *file = arena_text(metadata->arena, text_of(compact)), *separator = last_separator(file);
    if (separator && strlen(separator + 1) == HASH_DIGITS &&
        strspn(separator + 1, "0123456789abcdefABCDEF") == HASH_DIGITS) {
        keys->source.sha256 = separator + 1;
        *separator = '\0';
        separator = last_separator(file);
    }
    if (separator && read_lines(separator + 1, keys))
        *separator = '\0';
    keys->source.file = file;
}

static bool set_source_part(const Metadata *metadata, ClaimKeys *keys, const Field *field)
{
    if (strcmp(field->key, "file") == 0)
        keys->source.file = field_text(metadata, field);
    else if (strcmp(field->key, "lines") == 0)
        set_lines(metadata, keys, field);
    else if (strcmp(field->key, "sha256") == 0)
        keys->source.sha256 = field_text(metadata, field);
    else
        return false;
    return true;
}

static void set_source(const Metadata *metadata, ClaimKeys *keys, const Field *field)
{
    if (field->kind != FIELD_MAP) {
        const char *compact = field_text(metadata, field);
        if (compact)
            set_compact_source(metadata, keys, compact);
        return;
    }
    for (size_t i = 0; i < field->children.count; i++) {
        const Field *part = &field->children.items[i];
        if (!set_source_part(metadata, keys, part))
            metadata_fault(metadata, part->key_span, NULL,
                           "unknown key '%s'; a source has file, lines and sha256", part->key);
    }
}

bool claim_set_key(const Metadata *metadata, ClaimKeys *keys, const Field *field)
{
    Text key = text_of(field->key);
    if (text_is(key, "uses"))
        add_ids(metadata, field, &keys->uses);
    else if (text_is(key, "refutes"))
        add_ids(metadata, field, &keys->refutes);
    else if (text_is(key, "cites"))
        add_citations(metadata, field, &keys->cites);
    else if (text_is(key, "lean"))
        keys->lean = field_text(metadata, field);
    else if (text_is(key, "source"))
        set_source(metadata, keys, field);
    else
        return set_source_part(metadata, keys, field);
    return true;
}

void claim_finish(const Metadata *metadata, ClaimKeys *keys)
{
    if (keys->source.sha256 && !*keys->source.sha256)
        keys->source.sha256 = NULL;
    bool has_file = keys->source.file && *keys->source.file;
    bool has_part = keys->source.file || keys->source.first_line || keys->source.sha256;
    if (has_part && (!has_file || !keys->source.first_line))
        metadata_fault(metadata, keys->span, "Write source=\"paper.tex\" lines=\"10-14\".",
                       "this claim's source has no %s", has_file ? "lines" : "file");
    if (!has_file || !keys->source.last_line)
        keys->source.file = NULL;
}
