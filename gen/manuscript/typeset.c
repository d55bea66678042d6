#include "gen/manuscript/typeset.h"

#include "gen/latex/latex.h"
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/parse/parse.h"
#include "gen/util/files.h"

typedef struct Quotation {
    Arena *arena;
    const ClaimKeys *keys;
    const char *path;
    const Source *source;
    Buffer markup;
    bool starts_line, is_incomplete;
} Quotation;

static const Volume *paper_named(Manuscripts *manuscripts, const char *name)
{
    Arena *arena = manuscripts->arena;
    TableEntry *entry = table_add(&manuscripts->papers, text_of(name), NULL);
    if (entry->pointer)
        return entry->pointer;
    InputFile file = {path_join(arena, manuscripts->root, name), path_name(name)};
    Volume volume = {arena, arena_copy(arena, &(Problems){arena}, sizeof(Problems)),
                     arena_copy(arena, &(Inputs){manuscripts->root}, sizeof(Inputs)),
                     arena_copy(arena, &file, sizeof file)};
    Source source;
    if (latex_load(arena, file.path, &source, volume.problems))
        latex_read_volume(&volume, &source);
    return entry->pointer = arena_copy(arena, &volume, sizeof volume);
}

static bool is_quoted(const Quotation *quotation, size_t offset)
{
    uint32_t line = source_line_of(quotation->source, offset);
    return line >= quotation->keys->source.first_line &&
           line <= quotation->keys->source.last_line &&
           strcmp(source_path_at(quotation->source, offset), quotation->path) == 0;
}

static Buffer *go_on(Quotation *quotation)
{
    buffer_add(&quotation->markup,
               quotation->starts_line && quotation->markup.length ? "<br>" : "");
    quotation->starts_line = false;
    return &quotation->markup;
}

/* Its labels are the paper's, which the site may not have. */
static void add_formula(Quotation *quotation, const Node *node)
{
    char *tex = arena_string(quotation->arena, node->text);
    for (char *label; (label = strstr(tex, "\\label{")) && strchr(label, '}');)
        memset(label, ' ', strcspn(label, "}") + 1);
    const TexFormula *formula =
        tex_parse(quotation->arena, text_of(tex), node->flags & NODE_DISPLAY ? TEX_DISPLAY : 0,
                  NULL, &(Error){0});
    if (formula)
        tex_write_mathml(formula, go_on(quotation));
    quotation->is_incomplete |= !formula || !is_quoted(quotation, node->span.offset) ||
                                !is_quoted(quotation, span_end(node->span) - 1);
}

static void add_node(Quotation *quotation, const Node *node)
{
    bool is_inside = is_quoted(quotation, node->span.offset);
    NodeKind kind = node->kind;
    quotation->starts_line |= node_is_block(node) || kind == NODE_LINE_BREAK;
    if (kind == NODE_FORMULA && (is_inside || is_quoted(quotation, span_end(node->span) - 1)))
        add_formula(quotation, node);
    else if (is_inside && (kind == NODE_TEXT || kind == NODE_CODE))
        buffer_add_markup_escaped(go_on(quotation), text_of(node->text));
    else if (is_inside && kind == NODE_SOFT_BREAK)
        buffer_add_char(&quotation->markup, ' ');
    else if (is_inside && kind == NODE_CITATION && !node->first_child)
        buffer_add_markup_escaped(go_on(quotation),
                                  text_of(arena_printf(quotation->arena, "[%s]", node->text)));
    else if (is_inside && (kind == NODE_PLACEHOLDER || kind == NODE_IMAGE || kind == NODE_TABLE ||
                           kind == NODE_CODE_BLOCK))
        quotation->is_incomplete = true;
    const char *tag = !is_inside                 ? NULL
                      : kind == NODE_EMPHASIS    ? "em"
                      : kind == NODE_STRONG      ? "strong"
                      : kind == NODE_SUPERSCRIPT ? "sup"
                      : kind == NODE_SUBSCRIPT   ? "sub"
                      : kind == NODE_STRIKE      ? "del"
                                                 : NULL;
    if (tag)
        buffer_printf(go_on(quotation), "<%s>", tag);
    for (const Node *child = node->first_child; child; child = child->next)
        add_node(quotation, child);
    if (tag)
        buffer_printf(&quotation->markup, "</%s>", tag);
}

const char *manuscript_typeset(Manuscripts *manuscripts, const ClaimKeys *keys)
{
    if (!is_latex_name(keys->source.file))
        return NULL;
    const Volume *paper = paper_named(manuscripts, keys->source.file);
    Quotation quotation = {manuscripts->arena, keys, paper->file->path};
    for (size_t i = 0; i < paper->documents.count; i++) {
        quotation.source = paper->documents.items[i].source;
        add_node(&quotation, paper->documents.items[i].root);
    }
    const char *markup = buffer_finish(&quotation.markup, manuscripts->arena);
    return *markup && !quotation.is_incomplete && problems_status(paper->problems) == STATUS_OK
               ? markup
               : NULL;
}
