/* Files that are published with a page. Each is named by its contents, so pages can share one. */
#include "gen/check/checker.h"

#include "gen/certificate/certificate.h"

#include <inttypes.h>

/* A certificate has a budget of its own, so their number must be bounded too. */
enum { MOST_CERTIFICATES_PER_PAGE = 100 };

static const char *attach(Checker *checker, const char *stem, const char *extension, Text contents)
{
    const char *path =
        arena_printf(checker->arena, "%s-%016" PRIx64 ".%s", stem, text_hash(contents), extension);
    for (size_t i = 0; i < checker->body.attachments.count; i++)
        if (strcmp(checker->body.attachments.items[i].path, path) == 0)
            return checker->body.attachments.items[i].path;
    Attachment attachment = {path, {arena_text(checker->arena, contents), contents.length}};
    VECTOR_PUSH_IN(checker->arena, &checker->body.attachments, attachment);
    return path;
}

const char *checker_attach_play(Checker *checker, Text table)
{
    return table.length ? attach(checker, "play/table", "js", table) : NULL;
}

static const char *certify(Checker *checker, Value position, const char *game)
{
    Buffer table = {0};
    const char *path = NULL;
    size_t attached = checker->body.attachments.count;
    if (certificate_write(checker->engine, position, &table))
        path = attach(checker, arena_printf(checker->arena, "certificates/%s", game), "txt",
                      buffer_text(&table));
    if (checker->body.attachments.count > attached)
        VECTOR_PUSH_IN(
            checker->arena, &checker->outline.certificates,
            (OutlineCertificate){path,
                                 arena_string(checker->arena, value_brief(checker->engine, position,
                                                                          SHOWN_IN_MESSAGE)),
                                 checker->scope.claim - 1});
    buffer_free(&table);
    return path;
}

const char *checker_attach_certificate(Checker *checker, Values decided)
{
    const char *first = NULL;
    for (size_t i = 0; checker->scope.claim && i < decided.count; i++) {
        const char *game = certificate_game(checker->engine, decided.items[i]);
        if (!game || checker->certified.entries.count == MOST_CERTIFICATES_PER_PAGE)
            continue;
        bool is_new;
        checker->markup.length = 0;
        value_identity(checker->engine, &checker->markup, decided.items[i]);
        if (engine_failed(checker->engine)) {
            engine_recover(checker->engine);
            break;
        }
        TableEntry *entry = table_add(&checker->certified, buffer_text(&checker->markup), &is_new);
        if (is_new)
            entry->pointer = (void *)certify(checker, decided.items[i], game);
        first = first ? first : entry->pointer;
    }
    return first;
}
