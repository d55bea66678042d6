/* Boxes as MkDocs, mdBook, Obsidian and GitHub write them. */
#include "gen/dialect/syntax/blocks.h"

static Node *build_box(Parser *parser, const Lift *lift)
{
    Text name = parser_slice(parser, lift->name);
    Node *box = box_new(parser, name.length ? name : text_of("tab"), lift->whole);
    box_set_title(parser, box, lift->argument);
    return box;
}

static Node *build_folded_box(Parser *parser, const Lift *lift)
{
    Node *box = build_box(parser, lift);
    box->flags |= NODE_FOLDED;
    return box;
}

/* admonition := ("!!!" | "???" "+"?) word+ quoted? | "===" ("+" | "!")? quoted */
static bool scan_admonition(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] != text[at] || text[at + 2] != text[at])
        return false;
    size_t start = at + 3 + strspn(text + at + 3, "+!");
    lift->name = word_from(text, start + strspn(text + start, " "), "-_");
    Range words = word_from(text, lift->name.to, "-_ ");
    lift->argument = range_unquoted(text, range_of(words.to, scanner->line.end));
    bool has_name = lift->name.to > lift->name.from, has_title = text[words.to] == '"';
    if (text[at] == '=' ? has_name || !has_title : !has_name)
        return false;
    if (!has_title) {
        if (!is_box_name(parser_slice(scanner->parser, lift->name)) &&
            !rest_is_blank(text, lift->name.to))
            return false;
        lift->argument = range_unquoted(text, range_of(lift->name.to, scanner->line.end));
    }
    bool is_folded = text[at] == '?' && text[at + 3] != '+';
    return lift_fence(lift, range_of(at, scanner->line.end),
                      is_folded ? build_folded_box : build_box, HOLDS_INDENTED);
}

const SyntaxRule rule_admonition = {"!?=", scan_admonition, true};

/* fence := "///" word ("|" title)? | "```admonish" word? ("title=" quoted)? | "```ad-" word */
static bool scan_named_fence(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    size_t start = after_fence(text, at, "`~/"), end = scanner->line.end;
    if (!start)
        return false;
    Range word = word_from(text, start, "-");
    Text name = parser_slice(scanner->parser, word);
    if (text[at] == '/') {
        size_t bar = word.to + strspn(text + word.to, " ");
        if (!is_box_name(name) || (bar < end && text[bar] != '|'))
            return false;
        lift->name = word;
        lift->argument = range_trimmed(text, range_of(bar + (bar < end), end));
    } else if (text_is(name, "admonish")) {
        Range kind = word_from(text, word.to + strspn(text + word.to, " "), "-");
        lift->name = kind.to > kind.from && text[kind.to] != '=' ? kind : word;
        lift->argument = range_of(word.to, end);
        lift->argument = argument_of(scanner->parser, lift, "title");
    } else if (text_starts_with(name, "ad-") && name.length > 3) {
        lift->name = range_of(word.from + 3, word.to);
        if (strncmp(text + end, "\ntitle:", 7) == 0) {
            size_t title = end + 7;
            end = title + strcspn(text + title, "\n");
            lift->argument = range_trimmed(text, range_of(title, end));
        }
    } else {
        return false;
    }
    return lift_fence(lift, range_of(at, end), build_box, HOLDS_TO_MARKS);
}

const SyntaxRule rule_named_fence = {"`~/", scan_named_fence, true};

/* callout := "[!" word ("|" word)? "]" ("+" | "-")? title, in a quote */
static bool scan_callout(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (!scanner->line.quotes || text[at + 1] != '!' || !ascii_is_letter(text[at + 2]))
        return false;
    lift->name = word_from(text, at + 2, "-_");
    size_t end = word_from(text, lift->name.to, "|-_*. ").to;
    if (text[end] != ']')
        return false;
    bool is_folded = text[++end] == '-';
    lift->argument =
        range_trimmed(text, range_of(end + (is_folded || text[end] == '+'), scanner->line.end));
    return lift_fence(lift, range_of(at, scanner->line.end),
                      is_folded ? build_folded_box : build_box, HOLDS_ITS_SIBLINGS);
}

static void unwrap_callout(Parser *parser, Node *quote)
{
    (void)parser;
    Node *callout = quote->first_child, *next = quote->next;
    if (!callout || callout->next || !(callout->flags & NODE_NEEDS_NO_CLOSER))
        return;
    *quote = *callout;
    quote->flags &= ~(uint32_t)NODE_NEEDS_NO_CLOSER;
    quote->next = next;
}

const SyntaxRule rule_callout = {"[", scan_callout, true, NODES(NODE_QUOTE), unwrap_callout};
