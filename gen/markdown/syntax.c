#include "gen/markdown/syntax.h"

bool lift_as(Lift *lift, Range whole, LiftBuilder *build)
{
    lift->kind = LIFT_BUILT;
    lift->whole = whole;
    lift->build = build;
    return true;
}

bool lift_fence(Lift *lift, Range whole, LiftBuilder *build, Holding holding)
{
    lift_as(lift, whole, build);
    lift->kind = LIFT_DIV_FENCE;
    lift->is_block = true;
    lift->holding = holding;
    return true;
}

void parse_range(Parser *parser, Range range, unsigned quotes, Node *parent)
{
    /* Quote marks become spaces, so that every byte keeps its place. */
    char *line = arena_text(parser->scratch, parser_slice(parser, range));
    for (char *end = line; quotes && (end = strchr(end, '\n'));) {
        size_t margin = after_quote_marks(++end, 0, quotes);
        memset(end, ' ', margin);
    }
    parse_line(parser, READ_LINE, line, parser_span(parser, range), parent);
}

void parser_warn(Parser *parser, Span span, const char *hint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(parser->scratch, format, arguments);
    va_end(arguments);
    TableEntry *first = table_add(&parser->grammar->warnings, text_of(message), NULL);
    if (first->number) {
        parser->problems->list.items[first->number - 1].repeats++;
        return;
    }
    problem_at(parser->problems, parser->source, span, STATUS_OK, "%s", message)->hint = hint;
    first->number = parser->problems->list.count;
}

void grammar_set_rules(Grammar *grammar, const SyntaxRule *const *rules)
{
    strcpy(grammar->stops, "$\\`[{<&:@\n");
    memset(grammar->marks, 0, sizeof grammar->marks);
    grammar->kinds = 0;
    for (grammar->rules = rules; *rules; rules++) {
        grammar->kinds |= (*rules)->kinds;
        for (const char *mark = (*rules)->marks; mark && *mark; mark++) {
            grammar->marks[(*rules)->starts_line][(unsigned char)*mark] = true;
            if (!(*rules)->starts_line && !strchr(grammar->stops, *mark))
                strncat(grammar->stops, mark, 1);
        }
    }
}

bool scan_by_rules(Scanner *scanner, size_t at, bool starts_line, Lift *lift)
{
    const Grammar *grammar = scanner->parser->grammar;
    unsigned char mark = (unsigned char)scanner->text[at];
    if (!grammar->marks[starts_line][mark])
        return false;
    for (const SyntaxRule *const *next = grammar->rules; *next; next++) {
        const SyntaxRule *rule = *next;
        if (!rule->marks || rule->starts_line != starts_line || !strchr(rule->marks, mark))
            continue;
        *lift = (Lift){0};
        if (rule->scan(scanner, at, lift))
            return true;
    }
    return false;
}

void reshape_by_rules(Parser *parser, Node *node)
{
    for (Node *child = node->first_child; child; child = child->next)
        reshape_by_rules(parser, child);
    if (!(parser->grammar->kinds & NODES(node->kind)))
        return;
    for (const SyntaxRule *const *rule = parser->grammar->rules; *rule; rule++)
        if ((*rule)->kinds & NODES(node->kind))
            (*rule)->reshape(parser, node);
}
