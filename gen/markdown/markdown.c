/* Feeds cmark one line at a time, and looks at where each line landed. A lift that runs over
 * several lines stands only if its first line was not code, so cmark has the last word in one pass.
 *
 * cmark allocates from the scratch arena, which is faster than malloc, and lets a page that needs
 * too much memory be abandoned at any point. */
#include "gen/markdown/markdown.h"

#include "gen/markdown/margins.h"

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>
#include <setjmp.h>

enum { MARKDOWN_MEMORY_LIMIT = 768 << 20 };

typedef struct Feeder {
    Parser *parser;
    Scanner scanner;
    Buffer line;
    cmark_parser *cmark;
    cmark_node *root;
    cmark_node *leaf; /* the deepest block that is last in the tree */
    unsigned depth;
    size_t leaf_start;
    bool in_table, in_comment;
    bool in_outer_code;     /* a fenced block in no container, which only a fence can end */
    const char *code_fence; /* that opened the block in hand, or NULL */
    Margins margins;
    jmp_buf out_of_memory;
} Feeder;

/* cmark's callbacks take no context. */
static _Thread_local Feeder *current_feeder;
static cmark_syntax_extension *root_finder, *tables;

/* Each block follows its size, for realloc. */
static void *scratch_block(size_t size)
{
    Arena *arena = current_feeder->parser->scratch;
    if (arena->used + size > MARKDOWN_MEMORY_LIMIT)
        longjmp(current_feeder->out_of_memory, 1);
    size_t *block = arena_bytes(arena, sizeof size + size);
    *block = size;
    return block + 1;
}

static void *scratch_calloc(size_t count, size_t size)
{
    return memset(scratch_block(count * size), 0, count * size);
}

static void *scratch_realloc(void *block, size_t size)
{
    size_t old_size = block ? ((size_t *)block)[-1] : 0;
    if (block && size <= old_size)
        return block;
    void *larger = scratch_block(size);
    return block ? memcpy(larger, block, old_size) : larger;
}

static void scratch_free(void *block)
{
    (void)block;
}

static cmark_mem scratch_memory = {scratch_calloc, scratch_realloc, scratch_free};

/* The public interface shows an unfinished tree only to an extension. This one opens no block. */
static cmark_node *note_root(cmark_syntax_extension *extension, int indented, cmark_parser *cmark,
                             cmark_node *container, unsigned char *input, int length)
{
    (void)extension, (void)indented, (void)cmark, (void)input, (void)length;
    if (!current_feeder->root)
        current_feeder->root = container;
    return NULL;
}

static void register_extensions(void)
{
    cmark_gfm_core_extensions_ensure_registered();
    tables = cmark_find_syntax_extension("table");
    root_finder = cmark_syntax_extension_new("root");
    cmark_syntax_extension_set_open_block_func(root_finder, note_root);
}

static void prepare_cmark(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_extensions);
}

size_t markdown_line_start(const Parser *parser, int line)
{
    return line > 0 && (size_t)line <= parser->lines.count ? parser->lines.items[line - 1]
                                                           : parser->text.length;
}

/* Below each table rule, cmark splits the whole paragraph above into cells. */
static int64_t effort_to_split(Text paragraph)
{
    int64_t effort = 0, bars = 0;
    for (size_t at = 0; at < paragraph.length; at++) {
        bars = paragraph.data[at] == '\n' ? 0 : bars + (paragraph.data[at] == '|');
        effort += 1 + (paragraph.data[at] == '|' ? bars / 2 : 0);
    }
    return effort;
}

/* cmark's work on a line grows with the square of its block marks, and of its cells. */
static void pay_for_line(Feeder *feeder)
{
    const Line *line = &feeder->scanner.line;
    int64_t marks = line->marks, effort = 0;
    bool is_rule = is_table_rule(feeder->scanner.text + line->content);
    if (feeder->in_table || is_rule)
        for (size_t i = 0; i < feeder->line.length; i++)
            marks += feeder->line.data[i] == '|';
    if (is_rule && cmark_node_get_type(feeder->leaf) == CMARK_NODE_PARAGRAPH)
        effort = effort_to_split(text_slice(feeder->parser->text, feeder->leaf_start, line->start));
    *feeder->parser->effort_left -= effort + marks * marks / 4;
}

static void feed(Feeder *feeder, size_t start)
{
    Parser *parser = feeder->parser;
    VECTOR_PUSH_IN(parser->scratch, &parser->lines, (uint32_t)start);
    buffer_add_char(&feeder->line, '\n');
    cmark_parser_feed(feeder->cmark, feeder->line.data, feeder->line.length);
    feeder->line.length = 0;
    cmark_node *leaf = feeder->root;
    feeder->depth = 0;
    for (cmark_node *child; (child = cmark_node_last_child(leaf)); leaf = child)
        feeder->depth += cmark_node_get_type(child) != CMARK_NODE_ITEM;
    if (leaf != feeder->leaf) {
        feeder->leaf_start = start;
        feeder->code_fence = NULL;
        feeder->scanner.openers = 0;
    }
    feeder->leaf = leaf;
}

/* Notes what the line's landing means for later lines. */
static void follow_landing(Feeder *feeder)
{
    Parser *parser = feeder->parser;
    const Line *line = &feeder->scanner.line;
    Text content = text_slice(parser->text, line->content, line->end);
    cmark_node_type type = cmark_node_get_type(feeder->leaf);
    bool is_new = (size_t)cmark_node_get_start_line(feeder->leaf) == parser->lines.count;
    feeder->scanner.in_paragraph = content.length && type == CMARK_NODE_PARAGRAPH;
    feeder->in_table = content.length && type > CMARK_NODE_FOOTNOTE_DEFINITION;
    feeder->in_comment = type == CMARK_NODE_HTML_BLOCK && (is_new || feeder->in_comment) &&
                         !memmem(content.data, content.length, "-->", 3);
    feeder->in_outer_code &= !is_code_fence(content.data);
    if (type == CMARK_NODE_CODE_BLOCK)
        feeder->scanner.openers = feeder->scanner.code_closer = 0;
    if (feeder->code_fence && is_closing_fence(content.data, feeder->code_fence))
        feeder->code_fence = NULL;
    int length, offset;
    char mark;
    if (is_new && cmark_node_get_fenced(feeder->leaf, &length, &offset, &mark)) {
        VECTOR_PUSH_IN(parser->scratch, &parser->lifts,
                       (Lift){LIFT_FENCED_CODE, range_of(line->content, line->end)});
        cmark_node_set_user_data(feeder->leaf, (void *)(uintptr_t)parser->lifts.count);
        feeder->in_outer_code = feeder->depth == 1;
        feeder->code_fence = content.data;
    }
}

/* Returns where the next line starts, or where this one goes on if *continues is then true. */
static size_t feed_line(Feeder *feeder, size_t start, bool *continues)
{
    Parser *parser = feeder->parser;
    Scanner *scanner = &feeder->scanner;
    Line *line = &scanner->line;
    size_t dropped = 0;
    unsigned open_tags = scanner->open_tags;
    bool is_verbatim = feeder->code_fence || feeder->in_comment;
    if (*continues) {
        scanner->copied = start;
        line->start = start;
        line->end = start + strcspn(scanner->text + start, "\n");
        buffer_add_char(&feeder->line, CONTINUATION);
    } else {
        *line = line_at(parser->text, start);
        line->stands_alone |= feeder->in_table && line->marks == line->quotes;
        dropped = margins_strip(&feeder->margins, scanner, is_verbatim, feeder->in_table);
    }
    size_t stop = line->end, lifts_before = parser->lifts.count;
    if (feeder->in_comment || feeder->in_outer_code)
        buffer_add_text(&feeder->line, text_slice(parser->text, scanner->copied, stop));
    else if (*continues || is_verbatim || !margins_close_at(&feeder->margins, scanner))
        stop = scan_line(scanner, *continues ? start : line->content);
    pay_for_line(feeder);
    if (*parser->effort_left < 0)
        return start;
    feed(feeder, start + dropped);
    cmark_node_type type = cmark_node_get_type(feeder->leaf);
    bool runs_on = stop > line->end && parser->lifts.count > lifts_before;
    if (runs_on && (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK)) {
        parser->lifts.items[parser->lifts.count - 1].whole.to = (uint32_t)(stop = line->end);
        runs_on = false;
    }
    if (type == CMARK_NODE_CODE_BLOCK)
        scanner->open_tags = open_tags;
    const Lift *first =
        parser->lifts.count > lifts_before ? &parser->lifts.items[lifts_before] : NULL;
    if (first && (type == CMARK_NODE_HEADING ? first->is_block
                                             : first->is_item && type == CMARK_NODE_PARAGRAPH))
        margins_follow(&feeder->margins, scanner, first);
    follow_landing(feeder);
    *continues = runs_on && !parser->lifts.items[parser->lifts.count - 1].is_block;
    return *continues ? stop : stop + 1;
}

static void refuse_tangle(Feeder *feeder, const char *limit)
{
    Parser *parser = feeder->parser;
    size_t at = feeder->scanner.line.start;
    problem_at(parser->problems, parser->source, parser_span(parser, range_of(at, at + 1)),
               STATUS_LIMIT, "reading this page's Markdown is past the limit of %s", limit)
        ->hint =
        "Split the page, or its largest paragraph or table, or put the data in a code block.";
}

static void close_holders(Feeder *feeder, size_t start)
{
    while (margins_close_before(&feeder->margins, &feeder->scanner, start)) {
        feed(feeder, start);
        feeder->in_table = feeder->scanner.in_paragraph = false;
    }
}

static cmark_node *feed_all(Feeder *feeder, size_t at)
{
    Parser *parser = feeder->parser;
    feeder->cmark = cmark_parser_new_with_mem(CMARK_OPT_FOOTNOTES, &scratch_memory);
    cmark_parser_attach_syntax_extension(feeder->cmark, root_finder);
    cmark_parser_attach_syntax_extension(feeder->cmark, tables);
    feed(feeder, at);
    for (bool continues = parser->mode != READ_PAGE; at < parser->text.length;) {
        if (!continues)
            close_holders(feeder, at);
        at = feed_line(feeder, at, &continues);
        if (*parser->effort_left < 0) {
            refuse_tangle(feeder, "effort for unmatched brackets, marks and cells");
            return NULL;
        }
        if (feeder->depth + feeder->margins.open.count > NESTING_LIMIT) {
            const Line *line = &feeder->scanner.line;
            parser_refuse_nesting(parser, parser_span(parser, range_of(line->start, line->end)));
            return NULL;
        }
    }
    close_holders(feeder, parser->text.length);
    return cmark_parser_finish(feeder->cmark);
}

/* cmark allocates even to show a node's text, so conversion is inside the limit as well. */
static bool read_within_memory(Feeder *feeder, size_t start, Branch *branch)
{
    if (setjmp(feeder->out_of_memory)) {
        refuse_tangle(feeder, "768 MB of memory");
        return false;
    }
    cmark_node *root = feed_all(feeder, start);
    if (root)
        convert_blocks(feeder->parser, root, branch);
    return root;
}

bool markdown_read(Parser *parser, size_t start, Branch *branch)
{
    prepare_cmark();
    Feeder *outer = current_feeder, *feeder = ARENA_NEW(parser->scratch, Feeder);
    feeder->parser = parser;
    feeder->scanner = (Scanner){parser, parser->text.data, .output = &feeder->line};
    current_feeder = feeder;
    bool is_whole = read_within_memory(feeder, start, branch);
    current_feeder = outer;
    buffer_free(&feeder->line);
    return is_whole;
}
