/* MyST's roles: {name}`contents`, where the contents may be `words <target>`. */
#include "gen/dialect/syntax/blocks.h"

static Range target_of(const Parser *parser, const Lift *lift, Range *words)
{
    const char *text = parser->text.data;
    size_t angle = lift->body.to;
    while (angle > lift->body.from && text[angle - 1] != '<')
        angle--;
    bool has_words = angle > lift->body.from && text[lift->body.to - 1] == '>';
    *words =
        range_trimmed(text, range_of(lift->body.from, has_words ? angle - 1 : lift->body.from));
    return range_trimmed(text, has_words ? range_of(angle, lift->body.to - 1) : lift->body);
}

static Node *build_reference(Parser *parser, const Lift *lift)
{
    Range words, target = target_of(parser, lift, &words);
    Node *reference = parser_node(parser, NODE_REFERENCE, lift->whole);
    reference->text = id_made_valid(parser->arena, parser_slice(parser, target));
    Text written = parser_slice(parser, words);
    if (written.length && !memmem(written.data, written.length, "%s", 2) &&
        !memmem(written.data, written.length, "{number}", 8))
        parse_range(parser, words, lift->quotes, reference);
    return reference;
}

static Node *build_words(Parser *parser, const Lift *lift)
{
    Range words, target = target_of(parser, lift, &words);
    Text name = parser_slice(parser, lift->name);
    NodeKind kind = text_is_listed(name, "sub subscript")     ? NODE_SUBSCRIPT
                    : text_is_listed(name, "sup superscript") ? NODE_SUPERSCRIPT
                                                              : NODE_SPAN;
    Node *node = parser_node(parser, kind, lift->whole);
    parse_range(parser, words.to > words.from ? words : target, lift->quotes, node);
    return node;
}

static Node *build_link(Parser *parser, const Lift *lift)
{
    Range words, target = target_of(parser, lift, &words);
    Text address = parser_slice(parser, target);
    if (memchr(address.data, ':', address.length) && !text_starts_with(address, "http")) {
        parser_warn(parser, parser_span(parser, lift->whole), NULL,
                    "a reference to another Sphinx site is not linked");
        return build_words(parser, lift);
    }
    Node *link = link_new(parser, NODE_LINK, lift->whole, address);
    if (words.to > words.from)
        parse_range(parser, words, lift->quotes, link);
    return link;
}

static Node *build_citations(Parser *parser, const Lift *lift)
{
    const char *text = parser->text.data;
    Branch list = {parser_node(parser, NODE_CITATIONS, lift->whole)};
    for (size_t at = lift->body.from, end; at < lift->body.to; at = end + 1) {
        end = at + strcspn(text + at, ",;`");
        Range key = range_trimmed(text, range_of(at, end));
        branch_add(&list, parser_node(parser, NODE_CITATION, key));
        list.last->text = arena_text(parser->arena, parser_slice(parser, key));
    }
    return list.node;
}

static Node *build_code(Parser *parser, const Lift *lift)
{
    Node *code = parser_node(parser, NODE_CODE, lift->whole);
    code->text = lifted_text(parser, lift->body, lift->quotes);
    return code;
}

static Node *build_unknown(Parser *parser, const Lift *lift)
{
    parser_warn(parser, parser_span(parser, lift->name), NULL,
                "unknown role '%.*s'; it is shown as code",
                TEXT_ARGS(parser_slice(parser, lift->name)));
    return build_code(parser, lift);
}

static const struct {
    const char *names;
    LiftBuilder *build;
} roles[] = {
    {"ref eq numref prf:ref math:numref", build_reference},
    {"doc download", build_link},
    {"cite cite:p cite:t cite:ps cite:ts cite:ct cite:author footcite", build_citations},
    {"math", formula_from_lift},
    {"term index abbr sub sup subscript superscript guilabel", build_words},
    {"code kbd file command", build_code},
};

static bool scan_any_role(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    lift->name = word_from(text, at + 1, ":-_");
    size_t tick = lift->name.to + 1;
    if (!ascii_is_letter(text[at + 1]) || text[lift->name.to] != '}' || text[tick] != '`' ||
        text[tick + 1] == '=')
        return false;
    size_t end = scan_code_end(scanner, tick), ticks = strspn(text + tick, "`");
    if (!end)
        return false;
    lift->body = range_of(tick + ticks, end - ticks);
    lift_as(lift, range_of(at, end), build_unknown);
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (text_is_listed(parser_slice(scanner->parser, lift->name), roles[i].names))
            lift->build = roles[i].build;
    if (lift->build == formula_from_lift)
        lift->kind = LIFT_FORMULA;
    return true;
}

static bool scan_role(Scanner *scanner, size_t at, Lift *lift)
{
    return scan_any_role(scanner, at, lift) && lift->build != build_unknown;
}

const SyntaxRule rule_role = {"{", scan_role};
const SyntaxRule rule_any_role = {"{", scan_any_role};
