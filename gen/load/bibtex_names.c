/* The names of people, as BibTeX and BibLaTeX write them. */
#include "gen/load/bibtex.h"

#include "base/buffer.h"

#include <utf8proc.h>

/* A name's words and commas. Braces keep words together. */
typedef VECTOR(Text) NameWords;

static Text take_word(const char **at)
{
    *at += strspn(*at, " \t\n~");
    Text word = {*at, **at == ','};
    for (size_t depth = 0; word.data[0] != ',' && word.data[word.length]; word.length++) {
        char c = word.data[word.length];
        bool is_escaped = word.length && word.data[word.length - 1] == '\\';
        if (!depth && !is_escaped && strchr(" \t\n~,", c))
            break;
        depth += (c == '{') - (c == '}' && depth);
    }
    *at += word.length;
    return word;
}

static const char *joined(Arena *arena, const NameWords *words, size_t from, size_t to)
{
    if (from >= to)
        return "";
    const char *start = words->items[from].data;
    Text last = words->items[to - 1];
    return bibtex_plain(arena, (Text){start, (size_t)(last.data + last.length - start)});
}

static size_t next_comma(const NameWords *words, size_t from)
{
    while (from < words->count && !text_is(words->items[from], ","))
        from++;
    return from;
}

static bool is_particle(Arena *arena, Text word)
{
    int32_t first;
    utf8proc_iterate((const uint8_t *)bibtex_plain(arena, word), -1, &first);
    return word.data[0] != '{' && utf8proc_category(first) == UTF8PROC_CATEGORY_LL;
}

/* What follows `key=` in BibLaTeX's "family=Voorbeeld, given=F.", or "". */
static const char *keyed_part(Arena *arena, const char *name, const char *key)
{
    const char *at = strstr(name, key);
    at = at ? at + strlen(key) : "";
    return bibtex_plain(arena, (Text){at, strcspn(at, ",")});
}

static const char *spaced(Arena *arena, const char *first, const char *second)
{
    return arena_printf(arena, "%s%s%s", first, *first && *second ? " " : "", second);
}

static BibNames read_keyed_name(Arena *arena, const char *name)
{
    const char *family = keyed_part(arena, name, "family=");
    bool uses_prefix = strstr(name, "useprefix=true");
    const char *whole = arena_printf(arena, " %s", name);
    const char *prefixed = spaced(arena, keyed_part(arena, whole, " prefix="), family);
    const char *full = spaced(arena, keyed_part(arena, name, "given="), prefixed);
    return (BibNames){spaced(arena, full, keyed_part(arena, name, "suffix=")),
                      uses_prefix ? prefixed : family};
}

/* name := first* von* last | von* last "," (junior ",")? first* */
static BibNames read_name(Arena *arena, const NameWords *words)
{
    const char *whole = joined(arena, words, 0, words->count);
    if (strstr(whole, "family="))
        return read_keyed_name(arena, whole);
    size_t comma = next_comma(words, 0);
    if (comma == words->count) {
        size_t surname = 0;
        while (surname + 1 < words->count && !is_particle(arena, words->items[surname]))
            surname++;
        return (BibNames){joined(arena, words, 0, comma), joined(arena, words, surname, comma)};
    }
    size_t second = next_comma(words, comma + 1);
    bool has_junior = second < words->count;
    const char *surname = joined(arena, words, 0, comma);
    const char *given = joined(arena, words, (has_junior ? second : comma) + 1, words->count);
    return (BibNames){arena_printf(arena, "%s%s%s%s%s", given, *given ? " " : "", surname,
                                   has_junior ? " " : "",
                                   has_junior ? joined(arena, words, comma + 1, second) : ""),
                      surname};
}

BibNames bibtex_names(Arena *arena, const char *tex)
{
    VECTOR(BibNames) people = {0};
    bool has_others = false;
    while (*tex) {
        NameWords words = {0};
        for (Text word; (word = take_word(&tex)).length && !text_is_any_case(word, "and");)
            VECTOR_PUSH_IN(arena, &words, word);
        if (words.count == 1 && text_is(words.items[0], "others"))
            has_others = true;
        else if (words.count)
            VECTOR_PUSH_IN(arena, &people, read_name(arena, &words));
    }
    if (!people.count)
        return (BibNames){0};
    Buffer full = {0};
    for (size_t i = 0; i < people.count; i++)
        buffer_printf(&full, "%s%s",
                      !i                                   ? ""
                      : i + 1 < people.count || has_others ? ", "
                                                           : " and ",
                      people.items[i].full);
    buffer_add(&full, has_others ? " et al." : "");
    const char *brief = people.items[0].brief;
    if (has_others || people.count > 2)
        brief = arena_printf(arena, "%s et al.", brief);
    else if (people.count == 2)
        brief = arena_printf(arena, "%s and %s", brief, people.items[1].brief);
    return (BibNames){buffer_finish(&full, arena), brief};
}
