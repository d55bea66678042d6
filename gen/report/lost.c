#include "gen/report/lost.h"

/* A stretch of a page that no stated value interrupts. Spaces are left out, so that wrapping a
 * line changes nothing. */
typedef struct Stretch {
    Buffer text;
    Span span;
    uint32_t first_line, last_line;
} Stretch;

typedef struct Inquest {
    Arena *arena;
    Problems *problems;
    Table values;     /* by file and text, those that vanished; 1 once one is reported */
    Table known_gaps; /* for each file and text, how many gaps there were */
    Sayings earlier_gaps;
    SurveyedPage at;
    Body body;
    VECTOR(Stretch) prose, formulas;
} Inquest;

static void add_unspaced(Buffer *out, const char *text)
{
    for (; *text; text++)
        if (!ascii_is_space(*text))
            buffer_add_char(out, *text);
}

/* Less the mark of a text that was cut short. */
static const char *unspaced(Arena *arena, const char *text)
{
    Buffer out = {0};
    add_unspaced(&out, text);
    out.length -= text_ends_with(buffer_text(&out), "…") ? strlen("…") : 0;
    return buffer_finish(&out, arena);
}

static void extend(Inquest *inquest, Stretch *stretch, const Node *node)
{
    if (!stretch->text.length) {
        stretch->span = node->span;
        stretch->first_line = source_line_of(&inquest->body.source, node->span.offset);
    }
    stretch->last_line = source_line_of(&inquest->body.source, span_end(node->span));
    add_unspaced(&stretch->text, node->text);
}

static void gather(Inquest *inquest, const Node *node)
{
    if (node_is_block(node) || node->kind == NODE_VALUE)
        VECTOR_PUSH(&inquest->prose, (Stretch){0});
    if (node->kind == NODE_TEXT || node->kind == NODE_FORMULA)
        extend(inquest, &inquest->prose.items[inquest->prose.count - 1], node);
    if (node->kind == NODE_FORMULA) {
        VECTOR_PUSH(&inquest->formulas, (Stretch){0});
        extend(inquest, &inquest->formulas.items[inquest->formulas.count - 1], node);
    }
    for (const Node *child = node->first_child; child && node->kind != NODE_VALUE;
         child = child->next)
        gather(inquest, child);
}

static void report(Inquest *inquest, Span span, const char *text)
{
    problem_in_file(inquest->problems, page_path_at(inquest->at.page, span),
                    source_line_of(&inquest->body.source, span.offset), STATUS_FALSE,
                    "'%s' lost its evidence: it was checked, and no longer is", text);
}

static bool stands_in(const Inquest *inquest, Span span, const char *file)
{
    return strcmp(page_name_at(inquest->at.site, inquest->at.page, span), file) == 0;
}

static bool holds(Inquest *inquest, const char *text, const char *part)
{
    ArenaMark mark = arena_mark(inquest->arena);
    bool is_found = strstr(unspaced(inquest->arena, text), part);
    arena_rewind(inquest->arena, mark);
    return is_found;
}

/* It is lost if more formulas say it than are checked now or were gaps before. */
static void seek_formula(Inquest *inquest, const Saying *saying)
{
    const char *sought = unspaced(inquest->arena, saying->text);
    size_t explained = 0;
    for (size_t i = 0; i < inquest->body.checks.count; i++) {
        const Check *check = &inquest->body.checks.items[i];
        explained += check->stated && check->method != METHOD_SAMPLED &&
                     stands_in(inquest, check->span, saying->file) &&
                     holds(inquest, check->stated, sought);
    }
    for (size_t i = 0; i < inquest->earlier_gaps.count; i++) {
        const Saying *gap = &inquest->earlier_gaps.items[i];
        explained += strcmp(gap->file, saying->file) == 0 && holds(inquest, gap->text, sought);
    }
    for (Stretch *formula = inquest->formulas.items;
         formula < inquest->formulas.items + inquest->formulas.count; formula++) {
        if (stands_in(inquest, formula->span, saying->file) &&
            strstr(buffer_string(&formula->text), sought) && !explained--) {
            report(inquest, formula->span, saying->text);
            return;
        }
    }
}

/* A word such as "losing" is known by its context, or by its line where the evidence has none. */
static void seek_value(Inquest *inquest, const Saying *saying)
{
    bool has_context = *saying->context;
    const char *sought = unspaced(inquest->arena, has_context ? saying->context : saying->text);
    for (Stretch *prose = inquest->prose.items; prose < inquest->prose.items + inquest->prose.count;
         prose++) {
        bool is_placed =
            has_context || (prose->first_line <= saying->line && saying->line <= prose->last_line);
        if (is_placed && prose->text.length && stands_in(inquest, prose->span, saying->file) &&
            strstr(buffer_string(&prose->text), sought)) {
            report(inquest, prose->span, saying->text);
            return;
        }
    }
}

static Text gap_key(Arena *arena, const char *file, const char *text)
{
    return text_of(arena_printf(arena, "%s\n%s", file, text));
}

static bool is_numeral(const char *text)
{
    return !text[strspn(text, "0123456789.-/")];
}

/* A value is lost if it is one more gap than before. */
static void seek_among_gaps(Inquest *inquest)
{
    const Outline *outline = inquest->at.page->outline;
    for (const Gap *gap = outline->gaps.items; gap < outline->gaps.items + outline->gaps.count;
         gap++) {
        Text key = gap_key(inquest->arena,
                           page_name_at(inquest->at.site, inquest->at.page, gap->span), gap->text);
        TableEntry *known = table_add(&inquest->known_gaps, key, NULL);
        TableEntry *value = table_find(&inquest->values, key);
        if (known->number) {
            known->number--;
        } else if (value) {
            value->number = 1;
            report(inquest, gap->span, gap->text);
        }
    }
}

static bool is_from(const Inquest *inquest, const char *file)
{
    const SourceParts *parts = &inquest->at.page->outline->parts;
    for (size_t i = 0; i < parts->count; i++)
        if (stands_in(inquest, (Span){parts->items[i].offset}, file))
            return true;
    return stands_in(inquest, (Span){0}, file);
}

static void seek_in_page(Inquest *inquest, Sayings vanished)
{
    seek_among_gaps(inquest);
    for (size_t i = 0; i < vanished.count; i++) {
        const Saying *saying = &vanished.items[i];
        if (saying->is_likely || !is_from(inquest, saying->file))
            continue;
        if (!inquest->prose.count) {
            inquest->body = record_body(inquest->at.page->record, inquest->arena);
            VECTOR_PUSH(&inquest->prose, (Stretch){0});
            if (inquest->body.root)
                gather(inquest, inquest->body.root);
        }
        if (saying->is_formula)
            seek_formula(inquest, saying);
        else if (!is_numeral(saying->text) &&
                 !table_find(&inquest->values, gap_key(inquest->arena, saying->file, saying->text))
                      ->number)
            seek_value(inquest, saying);
    }
    while (inquest->prose.count)
        buffer_free(&inquest->prose.items[--inquest->prose.count].text);
    while (inquest->formulas.count)
        buffer_free(&inquest->formulas.items[--inquest->formulas.count].text);
}

void report_lost_evidence(const Survey *survey, Sayings vanished, Sayings earlier_gaps,
                          Problems *problems)
{
    Arena scratch = {0};
    Inquest inquest = {&scratch, problems, .earlier_gaps = earlier_gaps};
    for (const Saying *gap = earlier_gaps.items; earlier_gaps.count--; gap++)
        table_add(&inquest.known_gaps, gap_key(&scratch, gap->file, gap->text), NULL)->number++;
    for (size_t i = 0; i < vanished.count; i++)
        if (!vanished.items[i].is_formula)
            table_add(&inquest.values,
                      gap_key(&scratch, vanished.items[i].file, vanished.items[i].text), NULL);
    for (size_t i = 0; i < survey->count && vanished.count; i++) {
        ArenaMark mark = arena_mark(&scratch);
        inquest.at = survey->items[i];
        seek_in_page(&inquest, vanished);
        arena_rewind(&scratch, mark);
    }
    VECTOR_FREE(&inquest.prose);
    VECTOR_FREE(&inquest.formulas);
    table_free(&inquest.known_gaps);
    table_free(&inquest.values);
    arena_free(&scratch);
}
