#include "gen/load/config.h"

#include "base/buffer.h"
#include "base/suggest.h"
#include "gen/load/load.h"
#include "gen/load/metadata.h"
#include "gen/util/files.h"

typedef void SettingReader(const Metadata *metadata, const Field *field, void *setting);

static void read_text(const Metadata *metadata, const Field *field, void *setting)
{
    *(const char **)setting = field_text(metadata, field);
}

bool is_web_address(const char *address)
{
    const char *host = strstr(address, "://");
    if (!host || !host[3] || host[3] == '/' || strpbrk(address, " \t\n\"<>\\"))
        return false;
    Text scheme = {address, (size_t)(host - address)};
    return text_is_any_case(scheme, "http") || text_is_any_case(scheme, "https");
}

static void read_address(const Metadata *metadata, const Field *field, void *setting)
{
    const char *address = field_text(metadata, field);
    if (address && is_web_address(address))
        *(const char **)setting = address;
    else if (address && *address)
        field_problem(metadata, field, "'%s' must be an http:// or https:// address, not '%s'",
                      field->key, address);
}

bool is_language_tag(const char *tag)
{
    for (const char *c = tag; *c; c++)
        if (!ascii_is_letter(*c) && !ascii_is_digit(*c) && *c != '-')
            return false;
    return ascii_is_letter(*tag);
}

static void read_language(const Metadata *metadata, const Field *field, void *setting)
{
    char *tag = arena_string(metadata->arena, field_text(metadata, field));
    if (!tag)
        return;
    for (char *underscore; (underscore = strchr(tag, '_'));)
        *underscore = '-';
    if (is_language_tag(tag))
        *(const char **)setting = tag;
    else
        field_problem(metadata, field,
                      "'lang' must be a language tag such as en or pt-BR, not '%s'", field->text);
}

static void read_setting(const Metadata *metadata, const Field *field, void *setting)
{
    field_set_setting(metadata, field, setting);
}

static void read_folder(const Metadata *metadata, const Field *field, void *setting)
{
    const char *folder = field_text(metadata, field);
    if (folder && (folder[0] == '/' || !path_tidy(metadata->arena, folder)))
        field_problem(metadata, field, "'%s' leads outside the site", folder);
    else if (folder)
        *(const char **)setting = folder;
}

static void read_bibliography(const Metadata *metadata, const Field *field, void *setting)
{
    Config *config = setting;
    field_add_strings(metadata, field, &config->bibliography);
    config->bibliography_line = source_line_of(metadata->source, field->key_span.offset);
}

static void read_papers(const Metadata *metadata, const Field *field, void *setting)
{
    Config *config = setting;
    field_add_strings(metadata, field, &config->papers);
    config->papers_line = source_line_of(metadata->source, field->key_span.offset);
}

static void read_lean_packages(const Metadata *metadata, const Field *field, void *setting)
{
    const char *choice = field_text(metadata, field);
    if (choice && !text_is_listed(text_of(choice), "reuse rebuild"))
        field_problem(metadata, field, "'lean_packages' must be reuse or rebuild");
    *(bool *)setting = choice && strcmp(choice, "reuse") == 0;
}

static void read_seconds(const Metadata *metadata, const Field *field, void *setting)
{
    const char *text = field_text(metadata, field);
    size_t digits = text ? strspn(text, "0123456789") : 0;
    *(unsigned *)setting =
        digits && digits < 8 && !text[digits] ? (unsigned)strtoul(text, NULL, 10) : 0;
    if (text && !*(unsigned *)setting)
        field_problem(metadata, field, "'%s' must be a whole number of seconds, such as 3600",
                      field->key);
}

static void read_dialect(const Metadata *metadata, const Field *field, void *setting)
{
    Config *config = setting;
    config->dialect = field_text(metadata, field);
    config->dialect_line = source_line_of(metadata->source, field->key_span.offset);
}

static void read_pairs(const Metadata *metadata, const Field *field, void *setting)
{
    field_add_pairs(metadata, field, setting);
}

static void read_limits(const Metadata *metadata, const Field *field, void *setting)
{
    if (!field_is_map(metadata, field))
        return;
    for (size_t i = 0; i < field->children.count; i++) {
        const Field *limit = &field->children.items[i];
        const char *amount = field_text(metadata, limit);
        Error error = {0};
        if (!limits_set(setting, text_of(limit->key), text_of(amount ? amount : ""), &error))
            field_problem(metadata, limit, "%s", error.message);
    }
}

static const struct {
    const char *key;
    SettingReader *read;
    size_t offset;
} settings[] = {
    {"title", read_text, offsetof(Config, title)},
    {"base_url", read_address, offsetof(Config, base_url)},
    {"lang", read_language, offsetof(Config, lang)},
    {"arithmetic", read_setting, offsetof(Config, settings)},
    {"lenient", read_setting, offsetof(Config, settings)},
    {"doubts", read_setting, offsetof(Config, settings)},
    {"decimals", read_setting, offsetof(Config, settings)},
    {"source_url", read_address, offsetof(Config, source_url)},
    {"bibliography", read_bibliography, 0},
    {"papers", read_papers, 0},
    {"dialect", read_dialect, 0},
    {"macros", read_pairs, offsetof(Config, macros)},
    {"notation", read_pairs, offsetof(Config, notation)},
    {"redirects", read_pairs, offsetof(Config, redirects)},
    {"lean", read_folder, offsetof(Config, lean)},
    {"lean_docs", read_address, offsetof(Config, lean_docs)},
    {"lean_packages", read_lean_packages, offsetof(Config, reuses_lean_packages)},
    {"lean_seconds", read_seconds, offsetof(Config, lean_seconds)},
    {"limits", read_limits, offsetof(Config, limits)},
};

static void report_unknown_key(const Metadata *metadata, const Field *field)
{
    Suggestion guess = suggestion_for(text_of(field->key));
    Buffer known = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        suggestion_consider(&guess, settings[i].key);
        buffer_printf(&known, "%s%s", i ? ", " : "", settings[i].key);
    }
    if (guess.best)
        field_problem(metadata, field, "unknown key '%s'; did you mean '%s'?", field->key,
                      guess.best);
    else
        field_problem(metadata, field, "unknown key '%s'; the keys are %s", field->key,
                      buffer_string(&known));
    buffer_free(&known);
}

static Config config_default(const char *path)
{
    return (Config){path, text_of(""), .lean = "lean", .limits = limits_default()};
}

Config config_read(Arena *arena, const Source *source, Problems *problems)
{
    Config config = config_default(source->path);
    config.text = source->text;
    Metadata metadata = {arena, source, problems};
    Field top = metadata_read(&metadata, (Span){0, (uint32_t)source->text.length});
    for (size_t i = 0; i < top.children.count; i++) {
        const Field *field = &top.children.items[i];
        size_t row = 0;
        while (row < COUNT_OF(settings) && strcmp(settings[row].key, field->key) != 0)
            row++;
        if (row < COUNT_OF(settings))
            settings[row].read(&metadata, field, (char *)&config + settings[row].offset);
        else
            report_unknown_key(&metadata, field);
    }
    return config;
}

Config config_load(Arena *arena, const char *root, Problems *problems)
{
    const char *usual = path_join(arena, root, "surely.yaml");
    const char *other = path_join(arena, root, "surely.yml");
    bool has_usual = path_exists(usual), has_other = path_exists(other);
    if (!has_usual && !has_other)
        return config_default(usual);
    if (has_usual && has_other)
        problem_in_file(problems, other, 0, STATUS_BAD_INPUT,
                        "there is a surely.yaml as well; keep one of the two");
    const char *path = has_usual ? usual : other;
    Source source;
    Error error = {0};
    if (source_load_within(arena, root, path_name(path), &source, problems, &error))
        return config_read(arena, &source, problems);
    if (error.status)
        problem_in_file(problems, path, 0, error.status, "%s", error.message);
    return config_default(path);
}
