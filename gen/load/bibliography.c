/* BibTeX's records as entries that a page can show. */
#include "gen/load/bibliography.h"

#include "base/buffer.h"
#include "gen/load/bibtex.h"
#include "gen/load/load.h"
#include "gen/util/files.h"

/* A record, and the one that its `crossref` names. */
typedef struct Fields {
    Arena *arena;
    const BibRecord *record, *parent;
} Fields;

static const char *own_field(const BibRecord *record, const char *name)
{
    for (size_t i = 0; record && i < record->fields.count; i++)
        if (strcmp(record->fields.items[i].key, name) == 0 && *record->fields.items[i].value)
            return record->fields.items[i].value;
    return NULL;
}

static const char *raw_field(const Fields *fields, const char *name)
{
    const char *value = own_field(fields->record, name);
    if (value || strcmp(name, "subtitle") == 0)
        return value;
    value = own_field(fields->parent, name);
    return !value && strcmp(name, "booktitle") == 0 ? own_field(fields->parent, "title") : value;
}

static const char *plain_field(const Fields *fields, const char *name)
{
    const char *value = raw_field(fields, name);
    return value ? bibtex_plain(fields->arena, text_of(value)) : NULL;
}

static void add_part(Buffer *venue, const char *separator, const char *part, const char *suffix)
{
    if (part && *part)
        buffer_printf(venue, "%s%s%s", venue->length ? separator : "", part, suffix);
}

/* "2" is "2nd edition". */
static const char *edition_of(const Fields *fields)
{
    const char *edition = plain_field(fields, "edition"), *ending = "";
    if (!edition || strstr(edition, "ed"))
        return edition;
    size_t digits = strspn(edition, "0123456789");
    if (digits && !edition[digits]) {
        int last = digits > 1 && edition[digits - 2] == '1' ? '0' : edition[digits - 1];
        ending = last == '1' ? "st" : last == '2' ? "nd" : last == '3' ? "rd" : "th";
    }
    return arena_printf(fields->arena, "%s%s edition", edition, ending);
}

static const char *kind_of(const Fields *fields)
{
    const char *type = own_field(fields->record, "type");
    Text kind = text_of(type ? type : fields->record->type);
    if (text_is(kind, "phdthesis"))
        return "PhD thesis";
    if (text_is_listed(kind, "mastersthesis mathesis"))
        return "Master’s thesis";
    if (text_is_listed(kind, "techreport report"))
        return "Technical report";
    bool is_named = text_is_listed(text_of(fields->record->type),
                                   "thesis phdthesis mastersthesis techreport report");
    return type && is_named ? bibtex_plain(fields->arena, kind) : NULL;
}

static const char *venue_of(const Fields *fields)
{
    static const char *const containers[] = {"journal", "journaltitle", "booktitle",
                                             "howpublished"};
    static const char *const issuers[] = {"publisher", "school", "institution", "organization"};
    Buffer venue = {0};
    for (size_t i = 0; i < COUNT_OF(containers) && !venue.length; i++)
        add_part(&venue, "", plain_field(fields, containers[i]), "");
    bool is_article = strcmp(fields->record->type, "article") == 0;
    if (!is_article)
        add_part(&venue, ", ", plain_field(fields, "series"), "");
    const char *volume = plain_field(fields, "volume");
    if (volume && !venue.length)
        buffer_add(&venue, "Volume");
    add_part(&venue, " ", volume, "");
    if (volume)
        add_part(&venue, "(", plain_field(fields, "number"), ")");
    add_part(&venue, ", ", kind_of(fields), "");
    if (!volume && kind_of(fields))
        add_part(&venue, " ", plain_field(fields, "number"), "");
    add_part(&venue, ", ", edition_of(fields), "");
    for (size_t i = 0; i < COUNT_OF(issuers) && !is_article; i++)
        add_part(&venue, ", ", plain_field(fields, issuers[i]), "");
    add_part(&venue, ", ", plain_field(fields, "pages"), "");
    const char *text = buffer_finish(&venue, fields->arena);
    return *text ? text : NULL;
}

/* In an address, TeX's escapes go, but a tilde and a double hyphen stay. */
static const char *address_field(const Fields *fields, const char *name, const char *prefix)
{
    const char *value = own_field(fields->record, name);
    if (!value)
        return NULL;
    Buffer address = {0};
    Text text = text_trim(text_of(value + (strncmp(value, "\\url", 4) == 0 ? 4 : 0)));
    bool is_bare = !strstr(value, "://");
    if (is_bare)
        buffer_add(&address, prefix);
    for (size_t i = 0; i < text.length; i++)
        if (!strchr("{}\\\n\t", text.data[i]))
            buffer_add_percent_encoded(&address, text_slice(text, i, i + 1),
                                       is_bare ? PLAIN_IN_PATH "():;" : PLAIN_IN_ADDRESS);
    const char *url = buffer_finish(&address, fields->arena);
    return is_web_address(url) ? url : NULL;
}

/* 2101.01234 or math/0102003 */
static bool is_arxiv_id(const char *id)
{
    size_t digits = id ? strspn(id, "0123456789") : 0;
    const char *slash = id && !digits ? strchr(id, '/') : NULL;
    return slash ? strspn(slash + 1, "0123456789") == 7 : digits == 4 && id[digits] == '.';
}

static const char *url_of(const Fields *fields)
{
    const char *url = address_field(fields, "url", "");
    const char *archive = raw_field(fields, "archiveprefix");
    archive = archive ? archive : raw_field(fields, "eprinttype");
    if (!url)
        url = address_field(fields, "doi", "https://doi.org/");
    if (!url && (archive ? text_is_any_case(text_of(archive), "arxiv")
                         : is_arxiv_id(own_field(fields->record, "eprint"))))
        url = address_field(fields, "eprint", "https://arxiv.org/abs/");
    return url ? url : address_field(fields, "howpublished", "");
}

static Text lower_case(Arena *arena, const char *key)
{
    char *lower = arena_text(arena, text_trim(text_of(key)));
    for (char *c = lower; *c; c++)
        *c = ascii_lower(*c);
    return text_of(lower);
}

/* A title may cite another entry, so these wait until every label is known. */
static void set_texts(const Fields *fields, const Bibliography *bibliography, BibEntry *entry)
{
    const char *title = raw_field(fields, "title"), *subtitle = raw_field(fields, "subtitle");
    const char *note = raw_field(fields, "note");
    if (title && subtitle)
        title = arena_printf(fields->arena, "%s: %s", title, subtitle);
    BibText text = title ? bibtex_text(fields->arena, text_of(title), bibliography) : (BibText){0};
    entry->title = text.plain;
    entry->typeset_title = text.typeset;
    text = note ? bibtex_text(fields->arena, text_of(note), bibliography) : (BibText){0};
    entry->note = text.plain;
    entry->typeset_note = text.typeset;
}

/* As in BibTeX, a crossref finds its key in any case. */
static Fields *fields_of_records(const BibDatabase *database)
{
    Arena *arena = database->arena;
    BibRecord *records = database->records.items;
    Fields *fields = ARENA_ARRAY(arena, Fields, database->records.count);
    Table parents = {0};
    for (size_t i = 0; i < database->records.count; i++)
        table_add(&parents, lower_case(arena, records[i].key), NULL)->pointer = &records[i];
    for (size_t i = 0; i < database->records.count; i++) {
        const char *crossref = own_field(&records[i], "crossref");
        fields[i] =
            (Fields){arena, &records[i],
                     crossref ? table_pointer(&parents, lower_case(arena, crossref)) : NULL};
    }
    table_free(&parents);
    return fields;
}

static BibEntry entry_from(Fields fields)
{
    Arena *arena = fields.arena;
    const BibRecord *record = fields.record;
    const char *people = raw_field(&fields, "author"), *date = plain_field(&fields, "date");
    people = people ? people : raw_field(&fields, "editor");
    BibNames names = bibtex_names(arena, people ? people : "");
    BibEntry entry = {record->key,
                      record->type,
                      .authors = names.full,
                      .year = plain_field(&fields, "year"),
                      .venue = venue_of(&fields),
                      .url = url_of(&fields)};
    if (!entry.year && date)
        entry.year = arena_text(arena, (Text){date, strcspn(date, "-/")});
    entry.label = !names.brief ? record->key
                  : entry.year ? arena_printf(arena, "%s %s", names.brief, entry.year)
                               : names.brief;
    return entry;
}

static int compare_entries(const void *left, const void *right)
{
    const BibEntry *a = left, *b = right;
    size_t i = 0;
    while (a->label[i] && ascii_lower(a->label[i]) == ascii_lower(b->label[i]))
        i++;
    int order = (unsigned char)ascii_lower(a->label[i]) - (unsigned char)ascii_lower(b->label[i]);
    return order ? order : strcmp(a->key, b->key);
}

/* Conway 1976a, Conway 1976b */
static void tell_labels_apart(Arena *arena, BibEntry *entries, size_t count)
{
    for (size_t first = 0, end; first < count; first = end) {
        const char *label = entries[first].label;
        for (end = first + 1; end < count && strcmp(entries[end].label, label) == 0;)
            end++;
        for (size_t i = first; i < end && end - first > 1; i++)
            entries[i].label = entries[i].year && end - first <= 26
                                   ? arena_printf(arena, "%s%c", label, (int)('a' + i - first))
                                   : arena_printf(arena, "%s (%zu)", label, i - first + 1);
    }
}

static Bibliography bibliography_of(BibDatabase database)
{
    Arena *arena = database.arena;
    Bibliography bibliography = {0};
    const Fields *fields = fields_of_records(&database);
    for (size_t i = 0; i < database.records.count; i++)
        VECTOR_PUSH_IN(arena, &bibliography.entries, entry_from(fields[i]));
    VECTOR_SORT(&bibliography.entries, compare_entries);
    tell_labels_apart(arena, bibliography.entries.items, bibliography.entries.count);
    for (size_t i = 0; i < bibliography.entries.count; i++)
        table_add(&bibliography.by_key, text_of(bibliography.entries.items[i].key), NULL)->pointer =
            &bibliography.entries.items[i];
    for (size_t i = 0; i < database.records.count; i++)
        set_texts(&fields[i], &bibliography,
                  table_pointer(&bibliography.by_key, text_of(fields[i].record->key)));
    table_free(&database.by_key);
    table_free(&database.strings);
    return bibliography;
}

Bibliography bibliography_read(Arena *arena, const Source *sources, size_t count,
                               Problems *problems)
{
    BibDatabase database = {arena, problems};
    for (size_t i = 0; i < count; i++)
        bibtex_read(&database, &sources[i]);
    return bibliography_of(database);
}

static void read_papers(BibDatabase *database, const Pairs *papers)
{
    size_t first = database->problems->list.count;
    database->may_repeat_keys = true;
    for (size_t i = 0; i < papers->count; i++) {
        Source source;
        if (source_load_as(database->arena, papers->items[i].key, papers->items[i].value, &source,
                           database->problems))
            bibtex_read(database, &source);
    }
    problems_forgive(database->problems, first);
}

Bibliography bibliography_load(Arena *arena, const char *root, const Config *config,
                               const Pairs *papers, Problems *problems)
{
    const char *usual = "references.bib";
    Strings names = config->bibliography;
    if (!names.count && path_exists(path_join(arena, root, usual)))
        names = (Strings){&usual, 1};
    BibDatabase database = {arena, problems};
    for (size_t i = 0; i < names.count; i++) {
        Error error = {0};
        Source source;
        if (source_load_within(arena, root, names.items[i], &source, problems, &error))
            bibtex_read(&database, &source);
        if (error.status)
            problem_in_file(problems, config->path, config->bibliography_line, error.status,
                            "cannot read the bibliography: %s", error.message);
    }
    read_papers(&database, papers);
    return bibliography_of(database);
}

const BibEntry *bibliography_find(const Bibliography *bibliography, Text key)
{
    return table_pointer(&bibliography->by_key, key);
}

void bibliography_free(Bibliography *bibliography)
{
    table_free(&bibliography->by_key);
}
