/* Other ways to link and to refer. */
#include "gen/dialect/syntax/blocks.h"
#include "gen/markdown/tags.h"

/* In a table, the bar has a backslash before it. */
static Node *build_wikilink(Parser *parser, const Lift *lift)
{
    Text target = text_trim(parser_slice(parser, lift->name));
    target.length -= text_ends_with(target, "\\");
    Text words = parser_slice(parser, lift->body);
    bool is_image = parser->text.data[lift->whole.from] == '!' && is_image_name(target);
    Node *link = parser_node(parser, is_image ? NODE_IMAGE : NODE_LINK, lift->whole);
    link->flags = NODE_BY_NAME | NODE_MAY_BE_DEAD;
    link->text = arena_text(parser->arena, target);
    if (is_image && words.length && ascii_is_digit(*words.data)) {
        node_set_attribute(parser->arena, link, "width", arena_text(parser->arena, words));
    } else if (words.length) {
        parse_range(parser, lift->body, 0, link);
    } else if (!is_image) {
        const char *block = strstr(link->text, "#^");
        size_t from = *target.data == '#' ? 1 + (block == link->text) : 0;
        size_t to = block && !from ? (size_t)(block - link->text) : target.length;
        link->first_child = parser_text_node(parser, text_slice(target, from, to), lift->name);
    }
    return link;
}

/* wikilink := "!"? "[[" target ("|" words)? "]]". A matrix such as [[1, 2]] is none. */
static bool scan_wikilink(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] != '[' || scanner->parser->mode == READ_TITLE ||
        (at && (ascii_is_letter(text[at - 1]) || ascii_is_digit(text[at - 1]))))
        return false;
    lift->name = range_of(at + 2, at + 2 + strcspn(text + at + 2, "[]|$`\n"));
    size_t end = lift->name.to;
    if (text[end] == '|') {
        while (end < scanner->line.end && strncmp(text + end, "]]", 2) != 0 &&
               --*scanner->parser->effort_left >= 0)
            end++;
        lift->body = range_of(lift->name.to + 1, end);
    }
    Text target = parser_slice(scanner->parser, lift->name);
    bool has_word = false;
    for (size_t i = 1; i < target.length; i++)
        has_word |= target.data[i] & 0x80 || (ascii_is_letter(target.data[i]) &&
                                              (i > 1 ? ascii_is_letter(target.data[i - 1]) : true));
    has_word |= target.length >= 4 && strspn(target.data, "0123456789-") == target.length;
    bool is_embedded = at > scanner->copied && text[at - 1] == '!';
    return has_word && strncmp(text + end, "]]", 2) == 0 && text[end + 2] != '(' &&
           text[end + 2] != '[' &&
           lift_as(lift, range_of(at - is_embedded, end + 2), build_wikilink);
}

const SyntaxRule rule_wikilink = {"[", scan_wikilink};

static Node *build_address(Parser *parser, const Lift *lift)
{
    Text address = parser_slice(parser, lift->whole);
    Node *link = link_new(parser, NODE_LINK, lift->whole, address);
    link->first_child = parser_text_node(parser, address, lift->whole);
    return link;
}

/* As on GitHub, it leaves out the punctuation that ends it, and a parenthesis that it did not open.
 */
static size_t address_end(const char *text, size_t at)
{
    size_t end = at;
    for (size_t depth = 0; !strchr(" \t\n<>[]{`|\\\"", text[end]) && !(text[end] & 0x80) &&
                           (text[end] != ')' || depth);
         end++)
        depth += (text[end] == '(') - (text[end] == ')');
    while (strchr("?!.,:;*_~'", text[end - 1]))
        end--;
    return end;
}

static bool scan_address(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (strncmp(text + at, "://", 3) != 0 || scanner->parser->mode == READ_TITLE)
        return false;
    Text before = text_slice(scanner->parser->text, scanner->copied, at);
    size_t scheme = text_ends_with(before, "https") ? 5 : text_ends_with(before, "http") ? 4 : 0;
    before = text_slice(scanner->parser->text, 0, at - scheme);
    bool is_markdowns = text_ends_with(before, "](") || follows_link_label(text, before.length);
    size_t end = address_end(text, at);
    return scheme && !is_markdowns &&
           (!before.length || strchr(" \t\n*_~(>", text[before.length - 1]) ||
            text[before.length - 1] & 0x80) &&
           end > at + 3 && lift_as(lift, range_of(at - scheme, end), build_address);
}

const SyntaxRule rule_bare_address = {":", scan_address};

/* An equation's label has its prefix where it is defined. No other label does. */
static Node *build_reference(Parser *parser, const Lift *lift)
{
    Text id = parser_slice(parser, lift->name);
    Node *reference = parser_node(parser, NODE_REFERENCE, lift->whole);
    reference->flags = text_starts_with(id, "eq:") ? 0 : NODE_NUMBER_ALONE;
    if (id.length > 4 && id.data[3] == ':')
        id = text_slice(id, 4, id.length);
    reference->text = arena_text(parser->arena, id);
    return reference;
}

static bool scan_bookdown_reference(Scanner *scanner, size_t at, Lift *lift)
{
    if (strncmp(scanner->text + at, "\\@ref(", 6) != 0)
        return false;
    lift->name = word_from(scanner->text, at + 6, ":-_./");
    return scanner->text[lift->name.to] == ')' &&
           lift_as(lift, range_of(at, lift->name.to + 1), build_reference);
}

static void respell_labels(Parser *parser, Node *formula)
{
    Buffer tex = {0};
    const char *rest = formula->text;
    for (const char *label; (label = strstr(rest, "(\\#eq:"));) {
        Range id = word_from(label, 3, ":-_./");
        if (label[id.to] != ')')
            break;
        buffer_printf(&tex, "%.*s\\label{%.*s}", (int)(label - rest), rest, (int)(id.to - id.from),
                      label + id.from);
        rest = label + id.to + 1;
    }
    if (!tex.length)
        return;
    buffer_add(&tex, rest);
    formula->text = buffer_finish(&tex, parser->arena);
}

const SyntaxRule rule_bookdown_reference = {"\\", scan_bookdown_reference, false,
                                            NODES(NODE_FORMULA), respell_labels};

static Node *build_link_to_label(Parser *parser, const Lift *lift)
{
    Node *reference = parser_node(parser, NODE_REFERENCE, lift->whole);
    reference->text = id_made_valid(parser->arena, parser_slice(parser, lift->name));
    if (lift->body.to > lift->body.from)
        parse_range(parser, lift->body, 0, reference);
    return reference;
}

static bool scan_link_to_label(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    lift->body = range_of(at + 1, at + 1 + strcspn(text + at + 1, "[]\n"));
    if (strncmp(text + lift->body.to, "](", 2) != 0)
        return false;
    lift->name = word_from(text, lift->body.to + 2, ":-_");
    return text[lift->name.to] == ')' &&
           !has_safe_scheme(
               arena_text(scanner->parser->scratch, parser_slice(scanner->parser, lift->name))) &&
           lift_as(lift, range_of(at, lift->name.to + 1), build_link_to_label);
}

const SyntaxRule rule_link_to_label = {"[", scan_link_to_label};

static bool scan_at_sign(Scanner *scanner, size_t at, Lift *lift)
{
    *lift = (Lift){LIFT_LITERAL, range_of(at, at + 1)};
    return scan_reference(scanner, at, &(Lift){0});
}

const SyntaxRule rule_plain_at_sign = {"@", scan_at_sign};

static Node *build_block_id(Parser *parser, const Lift *lift)
{
    Node *anchor = parser_node(parser, NODE_ANCHOR, lift->whole);
    box_set_id(parser, anchor, lift->name);
    return anchor;
}

static bool scan_block_id(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    lift->name = word_from(text, at + 1, "-");
    return (!at || strchr(" \n>$", text[at - 1])) && lift->name.to > lift->name.from &&
           rest_is_blank(text, lift->name.to) &&
           lift_as(lift, range_of(at, lift->name.to), build_block_id);
}

const SyntaxRule rule_block_id = {"^", scan_block_id};
