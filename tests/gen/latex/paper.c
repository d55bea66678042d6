#include "tests/gen/latex/paper.h"

Volume paper_volume(const char *tex)
{
    Arena *arena = sandbox_arena();
    sandbox_write("p/paper.tex", tex);
    InputFile file = {sandbox_path("p/paper.tex"), "paper.tex"};
    Volume volume = {arena, arena_copy(arena, &(Problems){arena}, sizeof(Problems)),
                     ARENA_NEW(arena, Inputs), arena_copy(arena, &file, sizeof file)};
    Source source;
    assert_true(latex_load(arena, file.path, &source, volume.problems));
    latex_read_volume(&volume, &source);
    return volume;
}

const char *paper_sketch(const char *tex)
{
    Volume volume = paper_volume(tex);
    Buffer sketch = {0};
    for (size_t i = 0; i < volume.documents.count; i++)
        buffer_add(&sketch, sketch_tree(volume.arena, volume.documents.items[i].root));
    buffer_add(&sketch, sketch_problems(volume.arena, volume.problems));
    return buffer_finish(&sketch, volume.arena);
}

static void add_formulas(Buffer *sketch, const Source *source, const Node *node)
{
    if (node->kind == NODE_FORMULA) {
        if (!(node->flags & NODE_REWRITTEN))
            assert_memory_equal(source->text.data + node->text_from, node->text,
                                strlen(node->text));
        Node alone = *node;
        alone.next = NULL;
        buffer_add(sketch, sketch_tree(sandbox_arena(), &(Node){.first_child = &alone}));
    }
    for (const Node *child = node->first_child; child; child = child->next)
        add_formulas(sketch, source, child);
}

const char *paper_formulas(const char *tex)
{
    Volume volume = paper_volume(tex);
    Buffer sketch = {0};
    for (size_t i = 0; i < volume.documents.count; i++)
        add_formulas(&sketch, volume.documents.items[i].source, volume.documents.items[i].root);
    buffer_add(&sketch, sketch_problems(volume.arena, volume.problems));
    return buffer_finish(&sketch, volume.arena);
}
