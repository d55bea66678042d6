/* Small things in the running text. */
#include "gen/dialect/syntax/blocks.h"

static Node *first_paragraph(const Node *item)
{
    Node *first = item->first_child;
    return first && first->kind == NODE_PARAGRAPH && first->first_child ? first : NULL;
}

static void take_check_box(Parser *parser, Node *item)
{
    Node *paragraph = first_paragraph(item), *first = paragraph ? paragraph->first_child : NULL;
    if (!first || first->kind != NODE_TEXT || *first->text != '[')
        return;
    const char *box = parser->source->text.data + first->span.offset;
    if (*box != '[' || !box[1] || !strchr(" xX", box[1]) || strncmp(box + 2, "] ", 2) != 0)
        return;
    item->flags |= box[1] == ' ' ? NODE_TO_DO : NODE_DONE;
    for (size_t end = first->span.offset + 3; first && first->span.offset < end;)
        first = first->next;
    paragraph->first_child = first;
}

const SyntaxRule rule_task_list = {.kinds = NODES(NODE_ITEM), .reshape = take_check_box};

static Node *build_item_mark(Parser *parser, const Lift *lift)
{
    Node *mark = parser_node(parser, NODE_SPAN, lift->whole);
    mark->flags = NODE_IS_ITEM_MARK;
    mark->first_child = parser_text_node(parser, parser_slice(parser, lift->name), lift->name);
    return mark;
}

/* As in Pandoc, a lettered list does not start in the middle of a paragraph. */
static bool may_start_item(const Scanner *scanner, Text mark)
{
    const Line *line = &scanner->line;
    size_t start = line->start - (line->start > 0);
    while (start && scanner->text[start - 1] != '\n')
        start--;
    Line above = line_at(scanner->parser->text, start);
    return !scanner->in_paragraph || above.indent > line->indent ||
           (above.content + mark.length <= above.end &&
            scanner->text[above.content + mark.length - 1] == mark.data[mark.length - 1]);
}

/* mark := "("? (letter | roman) ")" | letter "." | ":" and then a wider gap than a caption has */
static bool scan_item_mark(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    size_t start = at + (text[at] == '('), numerals = strspn(text + start, "ivx");
    size_t end = text[at] == ':'
                     ? at
                     : start + (numerals ? numerals : text[start] >= 'a' && text[start] <= 'z');
    if (text[at] != ':' && (end == start || (text[end] != ')' && (text[end] != '.' || start > at))))
        return false;
    size_t gap = strspn(text + ++end, " ");
    lift->name = range_of(at, text[at] == ':' ? at : end);
    lift->is_item = true;
    return gap >= 1U + (text[at] == ':') && end + gap - at <= 5 && !rest_is_blank(text, end) &&
           (text[at] == ':' ||
            may_start_item(scanner, parser_slice(scanner->parser, lift->name))) &&
           lift_as(lift, range_of(at, end + gap), build_item_mark);
}

static void take_item_mark(Parser *parser, Node *item)
{
    Node *paragraph = first_paragraph(item), *mark = paragraph ? paragraph->first_child : NULL;
    if (!mark || !(mark->flags & NODE_IS_ITEM_MARK))
        return;
    paragraph->first_child = mark->next;
    node_set_title(parser->arena, item, mark);
}

const SyntaxRule rule_item_marks = {":(abcdefghijvx", scan_item_mark, true, NODES(NODE_ITEM),
                                    take_item_mark};

/* Each dash is a node of its own, so that the text after it keeps its true span. */
static void split_at_dash(Arena *arena, Node *text)
{
    char *hyphens = strstr(text->text, "--");
    size_t length = hyphens ? strspn(hyphens, "-") : 0;
    if (!length || length > 3 || strstr(text->text, "://"))
        return;
    size_t from = text->span.offset + (size_t)(hyphens - text->text);
    Node *dash =
        node_new_text(arena, text_of(length == 3 ? "—" : "–"), span_between(from, from + length));
    dash->next = node_new(arena, NODE_TEXT, span_between(from + length, span_end(text->span)));
    dash->next->text = hyphens + length;
    dash->next->next = text->next;
    *hyphens = '\0';
    text->span = span_between(text->span.offset, from);
    text->next = dash;
}

static void make_dashes(Parser *parser, Node *parent)
{
    for (Node *child = parent->first_child; child; child = child->next)
        if (child->kind == NODE_TEXT && (*parser->effort_left -= (int64_t)child->span.length) >= 0)
            split_at_dash(parser->arena, child);
}

const SyntaxRule rule_dashes = {
    .kinds = NODES(NODE_PARAGRAPH) | NODES(NODE_HEADING) | NODES(NODE_TITLE) | NODES(NODE_CELL) |
             NODES(NODE_EMPHASIS) | NODES(NODE_STRONG) | NODES(NODE_SPAN) | NODES(NODE_LINK),
    .reshape = make_dashes};

static Node *build_highlight(Parser *parser, const Lift *lift)
{
    Node *span = parser_node(parser, NODE_SPAN, lift->whole);
    node_add_class(parser->arena, span, "mark");
    parse_range(parser, lift->body, lift->quotes, span);
    return span;
}

static bool scan_highlight(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] != '=' || strchr("= \n", text[at + 2]))
        return false;
    size_t closer = scan_find(scanner, at + 2, "==", REACH_CODE), dollars = 0;
    for (size_t i = at; i < closer; i++)
        dollars += text[i] == '$';
    lift->body = range_of(at + 2, closer);
    return closer && dollars % 2 == 0 && !ascii_is_space(text[closer - 1]) &&
           lift_as(lift, range_of(at, closer + 2), build_highlight);
}

const SyntaxRule rule_highlight = {"=", scan_highlight};

static bool scan_percent_comment(Scanner *scanner, size_t at, Lift *lift)
{
    size_t closer = scanner->text[at + 1] == '%'
                        ? scan_find(scanner, at + 2, "%%", REACH_ENVIRONMENT)
                        : NOWHERE;
    *lift = (Lift){LIFT_COMMENT, range_of(at, closer + 2)};
    return closer;
}

const SyntaxRule rule_percent_comment = {"%", scan_percent_comment};

static bool scan_line_comment(Scanner *scanner, size_t at, Lift *lift)
{
    *lift = (Lift){LIFT_COMMENT, range_of(at, scanner->line.end)};
    return true;
}

const SyntaxRule rule_line_comment = {"%", scan_line_comment, true};

static Node *build_block_attributes(Parser *parser, const Lift *lift)
{
    Text written = parser_slice(parser, lift->whole);
    const char *hash = memchr(written.data, '#', written.length);
    if (!hash) {
        parser_warn(parser, parser_span(parser, lift->whole), NULL,
                    "attributes of a paragraph, list or table are dropped");
        return NULL;
    }
    Node *anchor = parser_node(parser, NODE_ANCHOR, lift->whole);
    box_set_id(parser, anchor,
               word_from(parser->text.data, (size_t)(hash + 1 - parser->text.data), "-_:."));
    return anchor;
}

static bool scan_colon_attributes(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    size_t end = text[at + 1] == ':' ? scan_attributes_end(scanner, at) : NOWHERE;
    if (!end)
        return false;
    lift_as(lift, range_of(at, end), build_block_attributes);
    if ((at && text[at - 1] == ')') ||
        (heading_mark_length(text + scanner->line.content) && rest_is_blank(text, end)))
        lift->kind = LIFT_ATTRIBUTES;
    return true;
}

const SyntaxRule rule_colon_attributes = {"{", scan_colon_attributes};

static Node *build_raw_element(Parser *parser, const Lift *lift)
{
    Text name = parser_slice(parser, lift->name);
    if (lift->is_block)
        return code_block_from(parser, lift, text_of(""));
    parser_warn(parser, parser_span(parser, lift->name), NULL,
                "<%.*s> is left out, with all that it holds", TEXT_ARGS(name));
    return text_is_listed_any_case(name, "script style")
               ? NULL
               : placeholder_new(parser, lift->whole, "embedded content", false);
}

static bool scan_raw_element(Scanner *scanner, size_t at, Lift *lift)
{
    Parser *parser = scanner->parser;
    const char *text = scanner->text;
    lift->name = word_from(text, at + 1, "");
    Text name = parser_slice(parser, lift->name);
    if (!text_is_listed_any_case(name, "script style iframe svg video audio object pre") ||
        !strchr(" \n>", text[lift->name.to]))
        return false;
    const char *mark = arena_printf(parser->scratch, "</%.*s>", TEXT_ARGS(name));
    const char *closer = strstr(text + at, mark);
    *parser->effort_left -=
        closer ? closer - text - (int64_t)at : (int64_t)(parser->text.length - at);
    size_t body = at + strcspn(text + at, ">") + 1, end = closer ? (size_t)(closer - text) : 0;
    if (end < body)
        return false;
    lift->body = range_of(body, end);
    lift_as(lift, range_of(at, end + strlen(mark)), build_raw_element);
    if (memmem(text + at, body - at, "math/tex", 8)) {
        lift->kind = LIFT_FORMULA;
        lift->is_display = memmem(text + at, body - at, "display", 7);
    }
    if (!text_is_any_case(name, "pre"))
        return true;
    lift->is_block = at == scanner->line.content && parser->mode == READ_PAGE &&
                     rest_is_blank(text, lift->whole.to);
    lift->whole.to += (uint32_t)strspn(text + lift->whole.to, " \t");
    return lift->is_block;
}

const SyntaxRule rule_raw_element = {"<", scan_raw_element};

static Node *build_raw_command(Parser *parser, const Lift *lift)
{
    parser_warn(parser, parser_span(parser, lift->whole), NULL,
                "LaTeX commands outside formulas are left out");
    return NULL;
}

static bool scan_raw_command(Scanner *scanner, size_t at, Lift *lift)
{
    Range name = word_from(scanner->text, at + 1, "");
    return name.to > name.from && rest_is_blank(scanner->text, name.to) &&
           lift_as(lift, range_of(at, name.to), build_raw_command);
}

const SyntaxRule rule_raw_command = {"\\", scan_raw_command, true};

/* Tools differ on how much indentation makes code. */
static void warn_of_indented_formula(Parser *parser, Node *block)
{
    const char *dollar = strchr(block->text, '$'),
               *written = parser->source->text.data + block->span.offset;
    bool has_formula =
        (dollar && strchr(dollar + 1, '$') && strpbrk(dollar, "=\\")) || strstr(block->text, "\\[");
    if (has_formula && !(block->flags & NODE_REWRITTEN) && !is_code_fence(written))
        parser_warn(parser, block->span, "If it is prose, indent it like the text around it.",
                    "this indented block is read as code, so the formulas in it are not checked");
}

const SyntaxRule rule_indented_formula = {.kinds = NODES(NODE_CODE_BLOCK),
                                          .reshape = warn_of_indented_formula};
