/* Code blocks, and the check, figure, table and math blocks that are written like them. */
#include "base/suggest.h"
#include "gen/markdown/attributes.h"
#include "gen/markdown/markdown.h"
#include "gen/markdown/scan.h"

static const struct {
    const char *name;
    NodeKind kind;
} evaluated[] = {{"check", NODE_CHECK_BLOCK},
                 {"figure", NODE_FIGURE_BLOCK},
                 {"table", NODE_TABLE_BLOCK},
                 {"math", NODE_FORMULA}};

typedef struct Info {
    NodeKind kind;
    Text name;         /* the word that decided the kind, or the language */
    const char *meant; /* set for a near miss */
} Info;

static const char *near_miss_of(Text name)
{
    Suggestion guess = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(evaluated); i++)
        suggestion_consider(&guess, evaluated[i].name);
    if (text_starts_with(name, "check") && !text_starts_with(name, "checksum") &&
        !text_starts_with(name, "checkstyle"))
        return "check";
    return text_is(name, "fig") ? "figure" : text_is(name, "path") ? NULL : guess.best;
}

static Info info_named(Text name)
{
    for (size_t i = 0; i < COUNT_OF(evaluated); i++)
        if (text_is(name, evaluated[i].name))
            return (Info){evaluated[i].kind, name};
    return (Info){NODE_CODE_BLOCK, name, near_miss_of(name)};
}

static Text word_at(const char *text)
{
    return (Text){text, strcspn(text, " \t\n{},:=\"\xC2")};
}

/* The kind is the first word, as in check or {check}, or any class, as in {#id .check}. */
static Info read_info(const Parser *parser, Range fence)
{
    const char *at = parser->text.data + fence.from, *end = parser->text.data + fence.to;
    at += strspn(at, "`~");
    at += strspn(at, " \t{");
    Info info = *at == '#' ? (Info){NODE_CODE_BLOCK} : info_named(word_at(at + (*at == '.')));
    for (; at < end && *at != '"' && info.kind == NODE_CODE_BLOCK && !info.meant; at++) {
        if (at[0] != '.' || !strchr(" {", at[-1]))
            continue;
        Info other = info_named(word_at(at + 1));
        if (!info.name.length || other.kind != NODE_CODE_BLOCK || other.meant)
            info = other;
    }
    return info;
}

bool opens_evaluated_block(Parser *parser, Range line)
{
    Info info = read_info(parser, line);
    return info.kind != NODE_CODE_BLOCK || info.meant;
}

void report_code_meant_as_block(Parser *parser, size_t at)
{
    const char *text = parser->text.data;
    size_t ticks = strspn(text + at, "`");
    Text name = word_at(text + at + ticks);
    size_t end = at + ticks + name.length;
    if (ticks > 1 && rest_is_blank(text, end) && info_named(name).kind != NODE_CODE_BLOCK)
        parser_fault(parser, parser_span(parser, range_of(at, end)),
                     "A block opens with three backticks at the start of a line, indented like "
                     "the text around it.",
                     "Markdown reads this %.*s block as inline code", TEXT_ARGS(name));
}

/* The name that chose the kind is not one of the attributes. */
static void apply_info(Parser *parser, Node *node, Range fence, Text name)
{
    fence.from += (uint32_t)strspn(parser->text.data + fence.from, "`~");
    Text info = text_trim(parser_slice(parser, fence));
    if (text_equals(info, name) ||
        (info.length == name.length + 2 && info.data[0] == '{' && text_ends_with(info, "}")))
        return;
    Field attributes = attributes_read(parser, fence, 0);
    size_t kept = 0;
    for (size_t i = 0; i < attributes.children.count; i++) {
        Field field = attributes.children.items[i];
        if (strcmp(field.key, "class") != 0 || !text_is(name, field.text))
            attributes.children.items[kept++] = field;
    }
    attributes.children.count = kept;
    attributes_give(parser, node, &attributes);
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

/* CommonMark lets an unclosed block run to the end, where it would swallow checks in silence. */
static void require_closing_fence(Parser *parser, const Node *node, Range fence, size_t closer)
{
    bool matters = node->kind != NODE_CODE_BLOCK || strchr(node->text, '$') ||
                   strstr(node->text, "`=") || strstr(node->text, "```") ||
                   strstr(node->text, "\\(") || strstr(node->text, "\\[") ||
                   strstr(node->text, "\\begin") || strstr(node->text, ":::");
    const char *line = parser->text.data + closer;
    if (matters && !is_closing_fence(line + strspn(line, " \t>"), parser->text.data + fence.from))
        parser_fault(parser, parser_span(parser, fence), "End it with a line like its first fence.",
                     "unclosed %s block", node->kind == NODE_FORMULA ? "formula" : "fenced");
}

static void make_spaces_plain(char *text)
{
    char *end = text;
    for (const char *at = text; *at; at++) {
        bool is_no_break = at[0] == '\xC2' && at[1] == '\xA0';
        at += is_no_break;
        *end++ = is_no_break ? ' ' : *at;
    }
    *end = '\0';
}

static void place_text(Parser *parser, Node *node, size_t line_start)
{
    size_t margin = strspn(parser->text.data + line_start, " \t>");
    size_t kept = strspn(node->text, " \t>");
    size_t from = line_start + (margin > kept ? margin - kept : 0);
    node->text_from = parser_span(parser, range_of(from, from)).offset;
}

static Node *convert_fenced(Parser *parser, cmark_node *block, Range fence, char *text)
{
    Info info = read_info(parser, fence);
    int line = cmark_node_get_start_line(block);
    size_t closer = markdown_line_start(parser, line + 1 + (int)count_lines(text));
    Node *node =
        parser_node(parser, info.kind,
                    range_of(fence.from, closer + strcspn(parser->text.data + closer, "\n")));
    node->text = text;
    place_text(parser, node, markdown_line_start(parser, line + 1));
    require_closing_fence(parser, node, fence, closer);
    if (info.meant)
        parser_fault(parser, parser_span(parser, fence), "For plain code, write ```text.",
                     "unknown block '%.*s'; did you mean '%s'?", TEXT_ARGS(info.name), info.meant);
    if (info.kind == NODE_CODE_BLOCK) {
        node->detail = info.name.length ? arena_text(parser->arena, info.name) : NULL;
        return node;
    }
    make_spaces_plain(text);
    apply_info(parser, node, fence, info.name);
    if (info.kind != NODE_FORMULA)
        return node;
    node->flags = NODE_DISPLAY;
    Node *paragraph = parser_node(parser, NODE_PARAGRAPH, fence);
    paragraph->span = node->span;
    paragraph->first_child = node;
    return paragraph;
}

Node *convert_code_block(Parser *parser, cmark_node *block)
{
    char *text = restored_text(parser, text_of(cmark_node_get_literal(block)), RESTORING_CODE);
    restored_text(parser, text_of(cmark_node_get_fence_info(block)), RESTORING_CODE);
    uintptr_t fence = (uintptr_t)cmark_node_get_user_data(block);
    if (fence) {
        parser->lifts.items[fence - 1].is_placed = true;
        return convert_fenced(parser, block, parser->lifts.items[fence - 1].whole, text);
    }
    int line = cmark_node_get_start_line(block);
    size_t start = markdown_line_start(parser, line);
    Node *node =
        parser_node(parser, NODE_CODE_BLOCK,
                    range_of(start, markdown_line_start(parser, line + (int)count_lines(text))));
    node->text = text;
    place_text(parser, node, start);
    return node;
}
