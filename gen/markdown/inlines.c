/* cmark's inlines to ours. A cursor follows the source beside the tree, so that each text node is
 * either the source's own bytes or one escape, and has a true span. Spans and strikethrough are
 * matched here, since cmark's extensions for inlines are not safe across threads. */
#include "gen/markdown/attributes.h"
#include "gen/markdown/markdown.h"
#include "gen/markdown/scan.h"
#include "gen/markdown/tags.h"

typedef struct Cursor {
    Parser *parser;
    const char *text;
    size_t at;
    unsigned depth;
    bool in_link, in_image;
    Node *block;
} Cursor;

/* A [ or ~~ that is a text node until its partner is found. */
typedef VECTOR(Node *) Openers;

typedef struct Siblings {
    Branch branch;
    Openers brackets, tildes;
    Node *formula; /* the last one */
} Siblings;

static void convert_children(Cursor *cursor, cmark_node *source, Node *parent);

/* Moves past the next of these characters, if the line has one. */
static char skip_past(Cursor *cursor, const char *characters)
{
    for (size_t at = cursor->at; cursor->text[at] && cursor->text[at] != '\n'; at++) {
        if (--*cursor->parser->effort_left < 0)
            break;
        if (strchr(characters, cursor->text[at])) {
            cursor->at = at + 1;
            return cursor->text[at];
        }
    }
    return '\0';
}

static void end_span(const Cursor *cursor, Node *node)
{
    uint32_t end = parser_span(cursor->parser, range_of(cursor->at, cursor->at)).offset;
    node->span.length = end > node->span.offset ? end - node->span.offset : 0;
}

static Node *add_node(Cursor *cursor, Siblings *siblings, NodeKind kind, size_t from)
{
    Node *node = parser_node(cursor->parser, kind, range_of(from, cursor->at));
    branch_add(&siblings->branch, node);
    return node;
}

/* Adds `text`, which the next `width` bytes of the source stand for. */
static Node *add_text(Cursor *cursor, Siblings *siblings, Text text, size_t width)
{
    cursor->at += width;
    Node *node = add_node(cursor, siblings, NODE_TEXT, cursor->at - width);
    node->text = arena_text(cursor->parser->arena, text);
    return node;
}

static void drop_openers_after(Openers *openers, const Node *node)
{
    while (openers->count && openers->items[openers->count - 1]->span.offset >= node->span.offset)
        openers->count--;
}

/* Makes the opener the parent of all that follows it. */
static Node *wrap_from(Cursor *cursor, Siblings *siblings, Openers *openers, NodeKind kind)
{
    Node *opener = openers->items[openers->count - 1];
    drop_openers_after(&siblings->brackets, opener);
    drop_openers_after(&siblings->tildes, opener);
    *opener = (Node){kind, .span = opener->span, .first_child = opener->next};
    end_span(cursor, opener);
    return siblings->branch.last = opener;
}

static void apply_lifted_attributes(Cursor *cursor, Node *node, Lift *lift)
{
    lift->is_placed = true;
    attributes_set(cursor->parser, node, lift->whole, lift->quotes);
}

static void trim_end(Node *node)
{
    if (!node || node->kind != NODE_TEXT)
        return;
    char *text = (char *)node->text;
    for (size_t length = strlen(text); length && ascii_is_space(text[length - 1]);)
        text[--length] = '\0';
}

/* Attributes on code name its language, which inline code does not show. */
static bool attach_attributes(Cursor *cursor, Siblings *siblings, Lift *lift, bool is_last)
{
    Node *last = siblings->branch.last;
    if (last && (last->kind == NODE_IMAGE || last->kind == NODE_LINK) && !last->attributes) {
        apply_lifted_attributes(cursor, last, lift);
    } else if (is_last && (siblings->branch.node->kind == NODE_HEADING ||
                           caption_mark_length(siblings->branch.node))) {
        trim_end(last);
        apply_lifted_attributes(cursor, siblings->branch.node, lift);
    } else if (!last || last->kind != NODE_CODE) {
        return false;
    }
    return true;
}

static void add_lift(Cursor *cursor, Siblings *siblings, Lift *lift, bool is_last)
{
    Parser *parser = cursor->parser;
    cursor->at = lift->whole.to;
    if (lift->kind == LIFT_ATTRIBUTES && attach_attributes(cursor, siblings, lift, is_last))
        return;
    bool is_link = lift->kind == LIFT_REFERENCE || lift->kind == LIFT_CITATIONS;
    if ((cursor->in_link && is_link) || (cursor->in_image && lift->kind == LIFT_TAG))
        lift->kind = LIFT_LITERAL;
    Node *node = node_from_lift(parser, lift, cursor->block->kind == NODE_CELL);
    if (siblings->formula && (lift->kind == LIFT_ATTRIBUTES || lift->kind == LIFT_FAULT))
        siblings->formula->flags |= NODE_IS_IN_DOUBT;
    if (!node)
        return;
    if (cursor->in_link && node->kind == NODE_LINK)
        *node = (Node){NODE_SPAN, .span = node->span, .first_child = node->first_child};
    if (node->kind == NODE_FORMULA)
        siblings->formula = node;
    if (cursor->in_image && node->kind == NODE_VALUE && !node->first_child)
        parser_fault(parser, node->span, "State it, as in [31]`= …`.",
                     "a value cannot be typeset in an image's description");
    branch_add(&siblings->branch, node);
}

/* Returns what follows the bracket, and the attributes if they make a span. */
static const char *add_closing_bracket(Cursor *cursor, Siblings *siblings, const char *text)
{
    const char *rest = text + 1;
    Lift *lift = *rest == PLACEHOLDER_OPEN ? take_placeholder(cursor->parser, &rest) : NULL;
    if (lift && lift->kind == LIFT_ATTRIBUTES && siblings->brackets.count) {
        cursor->at = lift->whole.to;
        apply_lifted_attributes(cursor, wrap_from(cursor, siblings, &siblings->brackets, NODE_SPAN),
                                lift);
        return rest;
    }
    siblings->brackets.count -= siblings->brackets.count > 0;
    add_text(cursor, siblings, text_of("]"), 1);
    return text + 1;
}

static void add_opening_bracket(Cursor *cursor, Siblings *siblings, const char *text)
{
    size_t label = footnote_label_length(text);
    if (label && id_length(text + 2) == label - 3)
        parser_fault(cursor->parser,
                     parser_span(cursor->parser, range_of(cursor->at, cursor->at + label)), NULL,
                     "the footnote %.*s is not defined", (int)label, text);
    Node *opener = add_text(cursor, siblings, text_of("["), 1);
    VECTOR_PUSH_IN(cursor->parser->scratch, &siblings->brackets, opener);
}

static void add_tildes(Cursor *cursor, Siblings *siblings, Text run)
{
    size_t at = cursor->at;
    bool may_close = run.length == 2 && at && !ascii_is_space(cursor->text[at - 1]);
    bool may_open =
        run.length == 2 && cursor->text[at + 2] && !ascii_is_space(cursor->text[at + 2]);
    if (may_close && siblings->tildes.count) {
        cursor->at += 2;
        wrap_from(cursor, siblings, &siblings->tildes, NODE_STRIKE);
        return;
    }
    Node *opener = add_text(cursor, siblings, run, run.length);
    if (may_open)
        VECTOR_PUSH_IN(cursor->parser->scratch, &siblings->tildes, opener);
}

/* How many source bytes spell the next character as an escape or an entity; 0 if it is plain. */
static size_t escape_width(const char *source, const char *text)
{
    if (source[0] == '\\')
        return source[1] == *text && strchr(markdown_escapable, *text) ? 2 : 0;
    if (source[0] != '&')
        return 0;
    size_t width = 1 + (source[1] == '#');
    while (ascii_is_letter(source[width]) || ascii_is_digit(source[width]))
        width++;
    return source[width] == ';' && strncmp(source, text, width + 1) != 0 ? width + 1 : 0;
}

static Text first_character(const char *text)
{
    size_t length = 1;
    while ((text[length] & 0xC0) == 0x80)
        length++;
    return (Text){text, length};
}

static size_t plain_run_length(const char *source, const char *text)
{
    size_t length = 1 + strcspn(text + 1, "\x01[]~\\&");
    if (strncmp(source, text, length) == 0)
        return length;
    for (length = 0; source[length] == text[length];)
        length++;
    while ((text[length] & 0xC0) == 0x80 && length)
        length--;
    return length;
}

/* Adds the first piece of the text, and returns the rest. */
static const char *add_piece(Cursor *cursor, Siblings *siblings, const char *text)
{
    Text piece = first_character(text);
    const char *source = cursor->text + cursor->at;
    size_t width = escape_width(source, text);
    /* What cmark dropped, such as a quote's mark or a cell's bar, is passed over. */
    while (!width && *source && *source != '\n' && strncmp(source, text, piece.length) != 0 &&
           --*cursor->parser->effort_left >= 0)
        width = escape_width(++source, text);
    bool is_found = width || strncmp(source, text, piece.length) == 0;
    if (is_found)
        cursor->at = (size_t)(source - cursor->text);
    if (*text == ']' && !width && is_found)
        return add_closing_bracket(cursor, siblings, text);
    if (width || !is_found) {
        add_text(cursor, siblings, piece, width);
    } else if (*text == '[') {
        add_opening_bracket(cursor, siblings, text);
    } else if (*text == '~') {
        while (text[piece.length] == '~' && source[piece.length] == '~')
            piece.length++;
        add_tildes(cursor, siblings, piece);
    } else {
        piece.length = plain_run_length(source, text);
        add_text(cursor, siblings, piece, piece.length);
    }
    return text + piece.length;
}

static void add_literal(Cursor *cursor, Siblings *siblings, const char *text, bool is_last)
{
    while (*text) {
        if (*text == CONTINUATION) {
            text++;
        } else if (*text == PLACEHOLDER_OPEN) {
            Lift *lift = take_placeholder(cursor->parser, &text);
            add_lift(cursor, siblings, lift, is_last && !*text);
        } else {
            text = add_piece(cursor, siblings, text);
        }
    }
}

static void add_break(Cursor *cursor, Siblings *siblings, cmark_node *source)
{
    cmark_node *next = cmark_node_next(source);
    if (cmark_node_get_type(next) == CMARK_NODE_TEXT &&
        *cmark_node_get_literal(next) == CONTINUATION)
        return;
    size_t from = cursor->at;
    cursor->at += strcspn(cursor->text + cursor->at, "\n");
    cursor->at += !!cursor->text[cursor->at];
    cursor->at += strspn(cursor->text + cursor->at, " \t");
    bool is_hard = cmark_node_get_type(source) == CMARK_NODE_LINEBREAK;
    add_node(cursor, siblings, is_hard ? NODE_LINE_BREAK : NODE_SOFT_BREAK, from);
}

/* From just inside its first backtick to past the run that closes it. */
static void skip_code(Cursor *cursor)
{
    const char *text = cursor->text;
    size_t ticks = 1 + strspn(text + cursor->at, "`"), run = 0;
    for (size_t at = cursor->at + ticks - 1; text[at] && --*cursor->parser->effort_left >= 0;
         at++) {
        run = text[at] == '`' ? run + 1 : 0;
        if (run == ticks && text[at + 1] != '`') {
            cursor->at = at + 1;
            return;
        }
    }
}

static void add_code(Cursor *cursor, Siblings *siblings, const char *literal)
{
    size_t from = cursor->at;
    if (skip_past(cursor, "`")) {
        from = cursor->at - 1;
        report_code_meant_as_block(cursor->parser, from);
        skip_code(cursor);
    }
    add_node(cursor, siblings, NODE_CODE, from)->text =
        restored_text(cursor->parser, text_of(literal), RESTORING_CODE);
}

static void add_emphasis(Cursor *cursor, Siblings *siblings, cmark_node *source, size_t width)
{
    for (size_t i = 0; i < width; i++)
        skip_past(cursor, "*_");
    Node *node = add_node(cursor, siblings, width == 2 ? NODE_STRONG : NODE_EMPHASIS,
                          cursor->at > width ? cursor->at - width : 0);
    convert_children(cursor, source, node);
    for (size_t i = 0; i < width; i++)
        skip_past(cursor, "*_");
    end_span(cursor, node);
}

/* Past (address "title") or [label], if one follows the link's text. */
static void skip_link_target(Cursor *cursor)
{
    const char *text = cursor->text;
    size_t at = cursor->at, depth = 0;
    const char *pair = text[at] == '(' ? "()" : text[at] == '[' ? "[]" : NULL;
    for (; pair && text[at] && --*cursor->parser->effort_left >= 0; at++) {
        depth += (text[at] == pair[0]) - (text[at] == pair[1]);
        if (!depth) {
            cursor->at = at + 1;
            return;
        }
        if (text[at] == '\n' && (text[at + 1] == '\n' || *pair == '['))
            return;
        at += text[at] == '\\' && text[at + 1];
    }
}

/* A link that may not be one is shown as it was written. */
static void show_link_as_text(Cursor *cursor, Node *link, size_t from, size_t target, bool is_bare)
{
    Parser *parser = cursor->parser;
    const char *opening = is_bare ? "<" : link->kind == NODE_IMAGE ? "![" : "[";
    const char *closing = is_bare ? ">" : arena_printf(parser->scratch, "](%s)", link->text);
    Node *first = parser_text_node(parser, text_of(opening), range_of(from, from + 1));
    first->next = link->first_child;
    Node *last = first;
    while (last->next)
        last = last->next;
    last->next = parser_text_node(parser, text_of(closing), range_of(target, cursor->at));
    *link = (Node){NODE_SPAN, .span = link->span, .first_child = first};
}

static void add_link(Cursor *cursor, Siblings *siblings, cmark_node *source)
{
    Parser *parser = cursor->parser;
    bool is_image = cmark_node_get_type(source) == CMARK_NODE_IMAGE;
    bool is_bare = skip_past(cursor, "[<") == '<';
    size_t from = cursor->at > 1U + is_image ? cursor->at - 1 - is_image : 0;
    Node *link = add_node(cursor, siblings, is_image ? NODE_IMAGE : NODE_LINK, from);
    Cursor inside = *cursor;
    inside.in_link = true;
    inside.in_image |= is_image;
    convert_children(&inside, source, link);
    size_t target = cursor->at = inside.at;
    if (skip_past(cursor, is_bare ? ">" : "]") == ']')
        skip_link_target(cursor);
    end_span(cursor, link);
    const char *title = cmark_node_get_title(source);
    link->text = restored_text(parser, text_of(cmark_node_get_url(source)), RESTORING_ADDRESS);
    link->detail = *title ? restored_text(parser, text_of(title), RESTORING_TITLE) : NULL;
    if (!has_safe_scheme(link->text) || parser->mode == READ_TITLE)
        show_link_as_text(cursor, link, from, target, is_bare);
}

static void add_footnote_mark(Cursor *cursor, Siblings *siblings, cmark_node *source)
{
    size_t from = cursor->at;
    skip_past(cursor, "]");
    add_node(cursor, siblings, NODE_FOOTNOTE_MARK, from)->number =
        (uint32_t)strtoul(cmark_node_get_literal(source), NULL, 10);
}

static void add_inline(Cursor *cursor, Siblings *siblings, cmark_node *source)
{
    cmark_node_type type = cmark_node_get_type(source);
    const char *literal = cmark_node_get_literal(source);
    if (type == CMARK_NODE_HTML_INLINE && strncmp(literal, "<!--", 4) == 0)
        restored_text(cursor->parser, text_of(literal), RESTORING_CODE);
    else if (type == CMARK_NODE_TEXT || type == CMARK_NODE_HTML_INLINE)
        add_literal(cursor, siblings, literal, !cmark_node_next(source));
    else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
        add_break(cursor, siblings, source);
    else if (type == CMARK_NODE_CODE)
        add_code(cursor, siblings, literal);
    else if (type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG)
        add_emphasis(cursor, siblings, source, type == CMARK_NODE_STRONG ? 2 : 1);
    else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE)
        add_link(cursor, siblings, source);
    else if (type == CMARK_NODE_FOOTNOTE_REFERENCE)
        add_footnote_mark(cursor, siblings, source);
}

static void convert_children(Cursor *cursor, cmark_node *source, Node *parent)
{
    if (cursor->depth >= NESTING_LIMIT) {
        parser_refuse_nesting(cursor->parser, parent->span);
        return;
    }
    Siblings siblings = {{parent}};
    cursor->depth++;
    for (cmark_node *child = cmark_node_first_child(source); child; child = cmark_node_next(child))
        add_inline(cursor, &siblings, child);
    cursor->depth--;
}

void convert_inlines(Parser *parser, cmark_node *block, Node *parent, size_t *at)
{
    Cursor cursor = {parser, parser->text.data, *at, .block = parent};
    convert_children(&cursor, block, parent);
    end_span(&cursor, parent);
    *at = cursor.at;
}
