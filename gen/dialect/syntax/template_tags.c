/* Liquid's and Jinja's tags, and Hugo's shortcodes. None is run. The prose and pictures that one
 * is given are still shown, and checked. */
#include "gen/dialect/syntax/blocks.h"
#include "gen/markdown/tags.h"

static void warn_not_run(Parser *parser, const Lift *lift)
{
    parser_warn(
        parser, parser_span(parser, lift->whole), NULL,
        "template tags are not run, so only the text and pictures that they are given are shown");
}

/* The next quoted string from *at, and the key before it, which may be empty. */
static bool next_string(const char *text, size_t *at, size_t end, Range *key, Range *string)
{
    while (*at < end && text[*at] != '"' && text[*at] != '\'')
        ++*at;
    size_t quote = *at;
    *key = range_of(quote - (text[quote - 1] == '='), quote - (text[quote - 1] == '='));
    while (key->to < quote && ascii_is_letter(text[key->from - 1]))
        key->from--;
    do
        *at += 1 + (*at < end && text[*at] == '\\');
    while (*at < end && text[*at] != text[quote]);
    *string = range_of(quote + 1, *at < end ? *at : end);
    ++*at;
    return quote < end;
}

static bool holds_formula(Text text)
{
    return memchr(text.data, '$', text.length) || memmem(text.data, text.length, "\\(", 2) ||
           memmem(text.data, text.length, "\\[", 2);
}

static Node *build_tag(Parser *parser, const Lift *lift)
{
    warn_not_run(parser, lift);
    Branch note = {parser_node(parser, NODE_SPAN, lift->whole)};
    node_add_class(parser->arena, note.node, "sidenote");
    Range key, string;
    for (size_t at = lift->body.from;
         next_string(parser->text.data, &at, lift->body.to, &key, &string);) {
        Text name = parser_slice(parser, key), value = parser_slice(parser, string);
        if (holds_formula(value) ||
            text_is_listed(name, "note description caption text title content")) {
            branch_add(&note, parser_node(parser, NODE_SPAN, string));
            parse_range(parser, string, lift->quotes, note.last);
        } else if (is_image_name(value)) {
            branch_add(&note, link_new(parser, NODE_IMAGE, string, value));
        }
    }
    if (note.last)
        return note.node;
    Text name = parser_slice(parser, lift->name);
    if (text_starts_with(name, "/") || text_starts_with(name, "end"))
        return NULL;
    Node *placeholder = placeholder_new(parser, lift->whole, "a template tag", false);
    placeholder->text = arena_text(parser->arena, name);
    return placeholder;
}

/* Its opening brace alone, so that the rest is read as any text is. */
static Node *build_brace(Parser *parser, const Lift *lift)
{
    warn_not_run(parser, lift);
    return parser_text_node(parser, text_of("{"), lift->whole);
}

static Node *build_code(Parser *parser, const Lift *lift)
{
    return code_block_from(parser, lift, parser_slice(parser, lift->argument));
}

/* Sets the lift's whole, its first word as the name, and the rest as the body. */
static bool scan_between(Scanner *scanner, size_t at, size_t opener, const char *closer, Lift *lift)
{
    const char *text = scanner->text;
    size_t end = scan_find(scanner, at + opener, closer, REACH_ENVIRONMENT);
    lift->name = word_from(text, at + opener + strspn(text + at + opener, "- "), "/_.");
    lift->body = range_of(lift->name.to, end);
    return end >= lift->name.to && lift_as(lift, range_of(at, end + strlen(closer)), build_tag);
}

static bool scan_one_tag(Scanner *scanner, size_t at, Lift *lift)
{
    static const char *const pairs[][2] = {
        {"{%", "%}"}, {"{{<", ">}}"}, {"{{%", "%}}"}, {"{{#", "}}"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (strncmp(scanner->text + at, pairs[i][0], strlen(pairs[i][0])) == 0)
            return scan_between(scanner, at, strlen(pairs[i][0]), pairs[i][1], lift) &&
                   lift->name.to > lift->name.from;
    return false;
}

/* Makes the lift reach to its closing tag, with what is between them as its body. */
static bool reach_closing_tag(Scanner *scanner, Lift *lift)
{
    Parser *parser = scanner->parser;
    Text name = parser_slice(parser, lift->name);
    for (size_t at = lift->whole.to; scanner->text[at] && --*parser->effort_left >= 0; at++) {
        Lift closer = {0};
        if (scanner->text[at] != '{' || !scan_one_tag(scanner, at, &closer))
            continue;
        Text other = parser_slice(parser, closer.name);
        size_t prefix = text_starts_with(other, "end") ? 3 : text_starts_with(other, "/");
        if (prefix && text_equals(text_slice(other, prefix, other.length), name)) {
            lift->argument = word_from(
                scanner->text, lift->body.from + strspn(scanner->text + lift->body.from, " "), "+");
            lift->body = range_of(lift->whole.to, at);
            lift->whole.to = closer.whole.to;
            return true;
        }
    }
    return false;
}

static bool has_bare_formula(const Parser *parser, const Lift *lift)
{
    Range key, string;
    size_t from = lift->body.from;
    for (size_t at = from; next_string(parser->text.data, &at, lift->body.to, &key, &string);
         from = string.to)
        if (holds_formula(text_slice(parser->text, from, string.from)))
            return true;
    return holds_formula(text_slice(parser->text, from, lift->body.to));
}

static bool settle_tag(Scanner *scanner, size_t at, Lift *lift)
{
    if (has_bare_formula(scanner->parser, lift)) {
        *lift = (Lift){0};
        lift_as(lift, range_of(at, at + 1), build_brace);
    }
    return true;
}

static bool scan_template_tag(Scanner *scanner, size_t at, Lift *lift)
{
    if (!scan_one_tag(scanner, at, lift))
        return false;
    Text name = parser_slice(scanner->parser, lift->name),
         rest = parser_slice(scanner->parser, lift->body);
    Lift pair = *lift;
    if (text_is_listed(name, "raw endraw")) {
        lift->kind = LIFT_COMMENT;
        return true;
    }
    if (!text_is_listed(name, "comment katex highlight") || !reach_closing_tag(scanner, &pair))
        return settle_tag(scanner, at, lift);
    pair.kind = text_is(name, "comment") ? LIFT_COMMENT
                : text_is(name, "katex") ? LIFT_FORMULA
                                         : LIFT_BUILT;
    pair.is_display = memmem(rest.data, rest.length, "display", 7);
    pair.is_block = pair.kind == LIFT_BUILT;
    pair.build = build_code;
    if (!pair.is_block || (at == scanner->line.content && scanner->parser->mode == READ_PAGE &&
                           rest_is_blank(scanner->text, pair.whole.to))) {
        *lift = pair;
        if (pair.is_block)
            lift->whole.to += (uint32_t)strcspn(scanner->text + pair.whole.to, "\n");
    }
    return true;
}

/* {{< ref "a.md" >}}, {% link a.md %}, {{ "/a" | relative_url }} and {{ site.baseurl }}/a */
static void resolve_address(Parser *parser, Node *link)
{
    const char *tag = link->text, *rest = *tag == '{' ? strrchr(tag, '}') : NULL;
    if (!rest || (tag[1] != '{' && tag[1] != '%'))
        return;
    const char *from = strpbrk(tag, "\"'"), *word = strstr(tag, "link ");
    from = from && from < rest ? from + 1 : word && word < rest ? word + strlen("link ") : NULL;
    const char *address =
        arena_printf(parser->arena, "%s%.*s%s", from && from[-1] == ' ' && *from != '/' ? "/" : "",
                     from ? (int)strcspn(from, "\"' %}") : 0, from ? from : "", rest + 1);
    if (has_safe_scheme(address))
        link->text = address;
    if (tag[2] == '<' || tag[2] == '%')
        link->flags |= NODE_BY_NAME;
}

const SyntaxRule rule_template_tag = {"{", scan_template_tag, false,
                                      NODES(NODE_LINK) | NODES(NODE_IMAGE), resolve_address};

static bool scan_variable(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] != '{')
        return false;
    char first = text[at + 2 + strspn(text + at + 2, " ")];
    return (ascii_is_letter(first) || first == '"' || first == '\'') &&
           scan_between(scanner, at, 2, "}}", lift) && settle_tag(scanner, at, lift);
}

const SyntaxRule rule_template_variable = {"{", scan_variable};
