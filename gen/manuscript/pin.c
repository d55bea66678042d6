#include "gen/manuscript/pin.h"

#include "gen/load/load.h"
#include "gen/manuscript/diff.h"
#include "gen/util/files.h"

#include <nettle/sha2.h>

/* Bytes that may be hashed in looking for one moved passage. */
enum { SEARCH_LIMIT = 256 << 20 };
enum { HASH_DIGITS = 2 * SHA256_DIGEST_SIZE };

typedef struct Manuscript {
    Source source;
    const char *problem; /* why it cannot be read, or NULL */
    uint32_t line_count;
    /* Made when first searched: the normalised text, and how much of it each line ends. */
    Text words;
    size_t *ends;
} Manuscript;

typedef struct Lines {
    uint32_t first, last;
} Lines;

static void write_digest(struct sha256_ctx hasher, char hex[HASH_DIGITS + 1])
{
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(&hasher, sizeof digest, digest);
    for (size_t i = 0; i < HASH_DIGITS; i++)
        hex[i] = "0123456789abcdef"[digest[i / 2] >> (i % 2 ? 0 : 4) & 15];
    hex[HASH_DIGITS] = '\0';
}

const char *passage_hash(Arena *arena, Text passage)
{
    Buffer words = {0};
    add_normalised(&words, passage);
    struct sha256_ctx hasher;
    sha256_init(&hasher);
    sha256_update(&hasher, words.length, (const uint8_t *)buffer_string(&words));
    buffer_free(&words);
    char *hex = arena_bytes(arena, HASH_DIGITS + 1);
    write_digest(hasher, hex);
    return hex;
}

void manuscripts_remember(Manuscripts *manuscripts, Text passage)
{
    table_add(&manuscripts->earlier, text_of(passage_hash(manuscripts->arena, passage)), NULL)
        ->pointer = arena_text(manuscripts->arena, passage);
}

static Manuscript *manuscript_named(Manuscripts *manuscripts, const char *name)
{
    Arena *arena = manuscripts->arena;
    TableEntry *entry = table_add(&manuscripts->files, text_of(name), NULL);
    if (entry->pointer)
        return entry->pointer;
    Manuscript *manuscript = entry->pointer = ARENA_NEW(arena, Manuscript);
    const Source *source = &manuscript->source;
    Problems problems = {arena};
    Error error = {0};
    if (source_load_within(arena, manuscripts->root, name, &manuscript->source, &problems, &error))
        manuscript->line_count = (uint32_t)source->line_count -
                                 !source_line(source, (uint32_t)source->line_count).length;
    if (error.status)
        manuscript->problem = arena_printf(arena, "cannot quote the source: %s", error.message);
    else if (problems.list.count)
        manuscript->problem =
            arena_printf(arena, "cannot quote %s, line %u: %s", name,
                         problems.list.items[0].place.line, problems.list.items[0].message);
    return manuscript;
}

static Text text_of_lines(const Manuscript *manuscript, Lines lines)
{
    const char *start = source_line(&manuscript->source, lines.first).data;
    Text last = source_line(&manuscript->source, lines.last);
    return (Text){start, (size_t)(last.data + last.length - start)};
}

static void index_words(Arena *arena, Manuscript *manuscript)
{
    Buffer words = {0};
    manuscript->ends = ARENA_ARRAY(arena, size_t, manuscript->line_count + 1);
    for (uint32_t line = 1; line <= manuscript->line_count; line++) {
        size_t before = words.length;
        add_normalised(&words, source_line(&manuscript->source, line));
        if (words.length > before)
            buffer_add_char(&words, ' ');
        manuscript->ends[line] = words.length;
    }
    manuscript->words.length = words.length;
    manuscript->words.data = buffer_finish(&words, arena);
}

/* The last of up to `most` lines from `first` that together have the hash, or 0. */
static uint32_t end_of_passage(const Manuscript *manuscript, uint32_t first, uint32_t most,
                               const char *hash, size_t *effort)
{
    const size_t *ends = manuscript->ends;
    size_t hashed = ends[first - 1];
    struct sha256_ctx hasher;
    sha256_init(&hasher);
    for (uint32_t last = first; last <= manuscript->line_count && last - first < most; last++) {
        if (ends[last] == ends[last - 1]) {
            ++*effort;
            continue;
        }
        sha256_update(&hasher, ends[last] - 1 - hashed,
                      (const uint8_t *)manuscript->words.data + hashed);
        *effort += ends[last] - hashed + 4 * SHA256_BLOCK_SIZE;
        hashed = ends[last] - 1;
        char hex[HASH_DIGITS + 1];
        write_digest(hasher, hex);
        if (strcmp(hex, hash) == 0)
            return last;
    }
    return 0;
}

/* Looks outward from where it was. It may have been wrapped to more lines or fewer. */
static Lines find_moved(Arena *arena, Manuscript *manuscript, Lines was, const char *hash)
{
    if (!manuscript->ends)
        index_words(arena, manuscript);
    uint32_t count = manuscript->line_count, centre = was.first < count ? was.first : count;
    uint32_t most = was.last - was.first < count ? 2 * (was.last - was.first) + 12 : count;
    size_t effort = 0;
    for (uint32_t step = 0; step <= 2 * count && effort < SEARCH_LIMIT; step++) {
        uint32_t first = step % 2 ? centre + (step + 1) / 2 : centre - step / 2;
        if (!first || first > count || manuscript->ends[first] == manuscript->ends[first - 1])
            continue;
        uint32_t last = end_of_passage(manuscript, first, most, hash, &effort);
        if (last)
            return (Lines){first, last};
    }
    return (Lines){0};
}

static const char *kept_path(const Manuscripts *manuscripts, const char *hash)
{
    return arena_printf(manuscripts->arena, "%s/passages/%s", manuscripts->cache_folder, hash);
}

/* A kept file is trusted only if it has the hash, so a damaged one is as good as none. */
static const char *earlier_text(Manuscripts *manuscripts, const char *hash)
{
    const char *text = table_pointer(&manuscripts->earlier, text_of(hash));
    Text kept;
    if (!text && manuscripts->cache_folder &&
        file_read(manuscripts->arena, kept_path(manuscripts, hash), SOURCE_BYTES_LIMIT, &kept,
                  &(Error){0}) &&
        strcmp(passage_hash(manuscripts->arena, kept), hash) == 0)
        return kept.data;
    return text;
}

static void keep(Manuscripts *manuscripts, const char *hash, const char *text)
{
    const char *path = manuscripts->cache_folder ? kept_path(manuscripts, hash) : NULL;
    if (path && !path_exists(path))
        file_write(path, text_of(text), &(Error){0});
}

static const char *change_hint(Manuscripts *manuscripts, const char *pinned, const char *text,
                               const char *hash)
{
    Buffer hint = {0};
    const char *earlier = earlier_text(manuscripts, pinned);
    if (!earlier)
        buffer_add(&hint, "No earlier build recorded the pinned text, so here are the lines as "
                          "they stand now:\n");
    diff_add_lines(&hint, text_of(earlier ? earlier : ""), text_of(text));
    buffer_printf(&hint, "If the claim still says what the passage says, set sha256=\"%s\"", hash);
    return buffer_finish(&hint, manuscripts->arena);
}

/* In lower case; NULL unless it is a whole hash. */
static const char *pinned_hash(Arena *arena, const char *written)
{
    if (!written || strlen(written) != HASH_DIGITS ||
        strspn(written, "0123456789abcdefABCDEF") != HASH_DIGITS)
        return NULL;
    char *hash = arena_text(arena, text_of(written));
    for (char *c = hash; *c; c++)
        *c = ascii_lower(*c);
    return hash;
}

Passage manuscript_pin(Manuscripts *manuscripts, const ClaimKeys *keys)
{
    Arena *arena = manuscripts->arena;
    const char *name = keys->source.file, *pinned = pinned_hash(arena, keys->source.sha256);
    Lines lines = {keys->source.first_line, keys->source.last_line};
    Manuscript *manuscript = manuscript_named(manuscripts, name);
    if (manuscript->problem)
        return (Passage){.problem = manuscript->problem};
    const char *text = lines.last <= manuscript->line_count
                           ? arena_text(arena, text_of_lines(manuscript, lines))
                           : NULL;
    const char *hash = text ? passage_hash(arena, text_of(text)) : NULL;
    if (hash && pinned && strcmp(hash, pinned) == 0) {
        keep(manuscripts, hash, text);
        return (Passage){text};
    }
    const char *place = arena_printf(arena, "lines %u-%u of %s", lines.first, lines.last, name);
    Lines moved = pinned ? find_moved(arena, manuscript, lines, pinned) : (Lines){0};
    if (moved.first)
        return (Passage){text,
                         arena_printf(arena, "the passage at %s has moved to lines %u-%u", place,
                                      moved.first, moved.last),
                         arena_printf(arena, "Set lines=\"%u-%u\".", moved.first, moved.last)};
    if (!text)
        return (Passage){NULL, arena_printf(arena, "cannot quote %s: it has %u lines", place,
                                            manuscript->line_count)};
    if (!pinned)
        return (Passage){
            text,
            arena_printf(arena, "the passage at %s is not pinned: set sha256=\"%s\"", place, hash)};
    return (Passage){
        text, arena_printf(arena, "the passage at %s has changed since it was pinned", place),
        change_hint(manuscripts, pinned, text, hash)};
}

void manuscripts_free(Manuscripts *manuscripts)
{
    table_free(&manuscripts->files);
    table_free(&manuscripts->papers);
    table_free(&manuscripts->earlier);
}
