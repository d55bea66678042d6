/* Turns lifts into nodes, and accounts for those that cmark dropped. */
#include "gen/markdown/attributes.h"
#include "gen/markdown/markdown.h"
#include "gen/markdown/scan.h"
#include "gen/markdown/tags.h"

static Node *node_with_body(Parser *parser, NodeKind kind, const Lift *lift)
{
    Node *node = parser_node(parser, kind, lift->whole);
    node->text = lifted_text(parser, lift->body, lift->quotes);
    node->text_from = parser_span(parser, lift->body).offset;
    return node;
}

Node *formula_from_lift(Parser *parser, const Lift *lift)
{
    Node *node = node_with_body(parser, NODE_FORMULA, lift);
    node->flags = lift->is_display ? NODE_DISPLAY : 0;
    if (lift->attributes.to)
        attributes_set(parser, node, lift->attributes, lift->quotes);
    return node;
}

/* As in LaTeX, \ref gives the number alone, since the author writes "Theorem \ref{id}". */
static uint32_t reference_flags(const Parser *parser, const Lift *lift)
{
    Text written = parser_slice(parser, lift->whole);
    return memmem(written.data, written.length, "\\ref{", 5) ? NODE_NUMBER_ALONE : 0;
}

static Node *reference_from(Parser *parser, const Lift *lift)
{
    Node *node = node_with_body(parser, NODE_REFERENCE, lift);
    node->flags = reference_flags(parser, lift);
    return node;
}

static Node *formula_or_reference_from(Parser *parser, const Lift *lift)
{
    Node *node = formula_from_lift(parser, lift);
    Text id = lone_reference(text_of(node->text));
    if (id.length && !node->attributes && parser->mode != READ_TITLE) {
        node->kind = NODE_REFERENCE;
        node->flags = reference_flags(parser, lift);
        node->text = arena_text(parser->arena, id);
    }
    return node;
}

/* As drop_escapes, and it makes line ends spaces. */
static const char *unescaped(char *text, const char *escapable)
{
    char *end = text;
    for (const char *at = drop_escapes(text, escapable); *at; at++) {
        bool ends_line = *at == '\n';
        *end++ = ends_line ? ' ' : *at;
        at += ends_line ? strspn(at + 1, " \t") : 0;
    }
    *end = '\0';
    return text;
}

static Node *stated_text_from(Parser *parser, const Lift *lift, Range range)
{
    Text written = parser_slice(parser, range);
    Node *node = parser_node(parser, NODE_TEXT, range);
    char *text = memchr(written.data, '\n', written.length)
                     ? lifted_text(parser, range, lift->quotes)
                     : arena_text(parser->arena, written);
    node->text = unescaped(text, "*_|^{}[]<>+-.");
    return node;
}

/* The stars around [**31**] are emphasis. Those of [*2] and [*, *] are the value's. */
static size_t emphasis_width(Text text)
{
    size_t width = text_starts_with(text, "**") || text_starts_with(text, "__") ? 2 : 1;
    if (text.length <= 2 * width || !strchr("*_", text.data[0]) ||
        memcmp(text.data, text.data + text.length - width, width) != 0)
        return 0;
    Text inside = text_slice(text, width, text.length - width);
    bool is_plain = !memchr(inside.data, text.data[0], inside.length) &&
                    text_trim(inside).length == inside.length &&
                    (ascii_is_letter(inside.data[inside.length - 1]) ||
                     ascii_is_digit(inside.data[inside.length - 1]));
    return is_plain ? width : 0;
}

static Node *value_from(Parser *parser, const Lift *lift, bool in_cell)
{
    Node *value = node_with_body(parser, NODE_VALUE, lift);
    if (in_cell && strchr(value->text, '\\'))
        unescaped((char *)value->text, "|");
    if (lift->stated == STATED_FORMULA)
        value->first_child = formula_from_lift(parser, lift - 1);
    if (lift->stated == STATED_NOTHING || lift->stated == STATED_NUMERAL)
        value->flags = NODE_IS_BARE;
    if (lift->stated == STATED_NOTHING || lift->stated == STATED_FORMULA)
        return value;
    Range range = lift->stated_text;
    size_t width = emphasis_width(parser_slice(parser, range));
    value->first_child =
        stated_text_from(parser, lift, range_of(range.from + width, range.to - width));
    if (!width)
        return value;
    Node *emphasis = parser_node(parser, width == 2 ? NODE_STRONG : NODE_EMPHASIS, lift->whole);
    emphasis->first_child = value;
    return emphasis;
}

static Node *code_from(Parser *parser, const Lift *lift, bool in_cell)
{
    Node *code = node_with_body(parser, NODE_CODE, lift);
    Text text = text_of(unescaped((char *)code->text, in_cell ? "|" : ""));
    if (text_starts_with(text, " ") && text_ends_with(text, " ") && text_trim(text).length)
        code->text = arena_text(parser->arena, text_slice(text, 1, text.length - 1));
    return code;
}

static Node *fault_from(Parser *parser, const Lift *lift)
{
    Span span = parser_span(parser, lift->whole);
    if (lift->kind == LIFT_FAULT)
        parser_fault(parser, span, lift->hint, "%s", lift->fault);
    else if (lift->build)
        parser_fault(parser, span, "Indent it like the text around it.",
                     "this block is indented too far to be read");
    else if (lift->kind == LIFT_DIV_FENCE)
        parser_fault(parser, span, "Indent it like the text around it.",
                     "this ::: is indented too far to open or close a div");
    else
        parser_fault(parser, span,
                     "They must touch a formula, a [span] or an image, or end a heading. Remove "
                     "the space before them, or write \\{ for a brace.",
                     "these attributes belong to nothing");
    return NULL;
}

Node *node_from_lift(Parser *parser, Lift *lift, bool in_cell)
{
    lift->is_placed = true;
    switch (lift->kind) {
    case LIFT_FORMULA:
        return formula_or_reference_from(parser, lift);
    case LIFT_VALUE:
        return value_from(parser, lift, in_cell);
    case LIFT_CODE:
        return code_from(parser, lift, in_cell);
    case LIFT_LITERAL:
        return parser_text_node(parser, parser_slice(parser, lift->whole), lift->whole);
    case LIFT_COMMENT:
        return NULL;
    case LIFT_TAG:
        return tag_node_new(parser, lift->whole);
    case LIFT_REFERENCE:
        return reference_from(parser, lift);
    case LIFT_CITATIONS:
        return citations_from_lift(parser, lift);
    case LIFT_BUILT:
        return lift->is_block ? fault_from(parser, lift) : lift->build(parser, lift);
    default:
        return fault_from(parser, lift);
    }
}

/* NULL if nothing is lost with it that would have been checked. */
static const char *name_if_checked(Parser *parser, const Lift *lift)
{
    Text body = parser_slice(parser, lift->body);
    switch (lift->kind) {
    case LIFT_FORMULA:
    case LIFT_FAULT:
        return "formula";
    case LIFT_VALUE:
        return "value";
    case LIFT_DIV_FENCE:
        return lift->build || text_trim(body).length ? "div" : NULL;
    case LIFT_BUILT:
        return lift->is_block || lift->is_display || memchr(body.data, '$', body.length) ? "formula"
                                                                                         : NULL;
    case LIFT_FENCED_CODE:
        return opens_evaluated_block(parser, lift->whole) ? "block" : NULL;
    default:
        return NULL;
    }
}

void report_lost_lifts(Parser *parser)
{
    for (size_t i = 0; i < parser->lifts.count; i++) {
        const Lift *lift = &parser->lifts.items[i];
        const char *name = lift->is_placed ? NULL : name_if_checked(parser, lift);
        if (name)
            parser_fault(parser, parser_span(parser, lift->whole),
                         "Markdown does not show an unused footnote, a cell beyond a table's "
                         "header, or a link's address, title or label. Move it, or write \\$ for "
                         "a dollar sign.",
                         "this %s would not appear in the page, so it cannot be checked", name);
    }
}
