/* The input is a paper in a folder of its own, to be read and to have a passage pinned. */
#include "gen/latex/latex.h"
#include "gen/manuscript/pin.h"
#include "gen/util/files.h"
#include "tests/fuzz/fuzz.h"

static char folder[] = "/tmp/surely-fuzz-XXXXXX";

static void remove_folder(void)
{
    path_remove(folder);
}

static void check_tree(const Source *source, const Node *node)
{
    if (span_end(node->span) > source->text.length ||
        (node->kind == NODE_FORMULA && !(node->flags & NODE_REWRITTEN) &&
         strncmp(source->text.data + node->text_from, node->text, strlen(node->text)) != 0))
        abort();
    for (const Node *child = node->first_child; child; child = child->next)
        check_tree(source, child);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool has_folder;
    if (!has_folder && (!mkdtemp(folder) || atexit(remove_folder) != 0))
        abort();
    has_folder = true;
    Arena arena = {0};
    Problems problems = {&arena};
    const char *path = path_join(&arena, folder, "paper.tex");
    path_remove(path); /* ext4 waits for the disk when a file is overwritten */
    if (!file_write(path, (Text){(const char *)data, size}, &(Error){0}))
        abort();
    Volume volume = {&arena, &problems, &(Inputs){folder}, &(InputFile){path, "paper.tex"}};
    Source source;
    if (latex_load(&arena, path, &source, &problems))
        latex_read_volume(&volume, &source);
    for (size_t i = 0; i < volume.documents.count; i++)
        check_tree(volume.documents.items[i].source, volume.documents.items[i].root);

    Manuscripts manuscripts = {&arena, folder};
    Text earlier = text_of("a\nb\nc");
    manuscripts_remember(&manuscripts, earlier);
    manuscript_pin(&manuscripts,
                   &(ClaimKeys){.source = {"paper.tex", 2, 4, passage_hash(&arena, earlier)}});
    manuscripts_free(&manuscripts);
    arena_free(&arena);
    return 0;
}
