/* Code that knitr, Quarto or Jupyter would run. Surely runs none of it, and says so. */
#include "gen/dialect/syntax/blocks.h"

static void warn_not_run(Parser *parser, Range where)
{
    parser_warn(parser, parser_span(parser, where), NULL,
                "code cells are not run, so their output is neither shown nor checked");
}

static Range setting_of(const Parser *parser, const Lift *lift, const char *keys)
{
    Range value = option_of(parser, lift, keys);
    return value.to > value.from ? value : argument_of(parser, lift, keys);
}

static bool is_off(const Parser *parser, const Lift *lift, const char *key)
{
    return text_is_listed_any_case(parser_slice(parser, setting_of(parser, lift, key)), "false f");
}

static bool has_tag(const Parser *parser, const Lift *lift, const char *tag)
{
    Text tags = parser_slice(parser, option_of(parser, lift, "tags"));
    return tags.length && memmem(tags.data, tags.length, tag, strlen(tag));
}

/* In knitr, the first argument is the label if it has no key. */
static Range label_of(const Parser *parser, const Lift *lift, const char *keys)
{
    const char *text = parser->text.data;
    Range label = setting_of(parser, lift, keys);
    if (label.to > label.from || text[lift->name.to] == '}')
        return label;
    label = word_from(text, lift->argument.from + strspn(text + lift->argument.from, ", "), "-_.");
    return text[label.to + strspn(text + label.to, " ")] == '=' ? (Range){0} : label;
}

/* In R's strings, and YAML's double quotes, each backslash of TeX is doubled. */
static void parse_string(Parser *parser, Range range, Node *parent)
{
    char *line = arena_text(parser->scratch, parser_slice(parser, range));
    for (char *pair = line; (pair = strstr(pair, "\\\\")); pair += 2) {
        size_t run = strspn(pair, "\\") / 2;
        memset(pair, ' ', run);
        pair += 2 * run - 2;
    }
    parse_line(parser, READ_LINE, line + (*line == '"'), parser_span(parser, range), parent);
}

static Node *build_cell(Parser *parser, const Lift *lift)
{
    warn_not_run(parser, lift->name);
    if (is_off(parser, lift, "include") || has_tag(parser, lift, "remove-cell"))
        return NULL;
    bool is_jupyter = text_is(parser_slice(parser, lift->name), "code-cell");
    Node *cell =
        is_off(parser, lift, "echo") || has_tag(parser, lift, "remove-input")
            ? placeholder_new(parser, lift->whole, "the output of a code cell", true)
            : code_block_from(parser, lift,
                              parser_slice(parser, is_jupyter ? lift->argument : lift->name));
    Range label = label_of(parser, lift, "label name");
    Range caption = setting_of(parser, lift, "fig-cap fig.cap tbl-cap caption");
    Text id = parser_slice(parser, label);
    if (caption.to > caption.from || text_starts_with(id, "fig-") || text_starts_with(id, "tbl-")) {
        Node *words =
            caption.to > caption.from ? parser_node(parser, NODE_PARAGRAPH, caption) : NULL;
        if (words)
            parse_string(parser, caption, words);
        node_make_figure(parser->arena, cell, words, NULL);
    }
    if (cell->kind == NODE_DIV || is_jupyter)
        box_set_id(parser, cell, label);
    return cell;
}

static Node *build_raw(Parser *parser, const Lift *lift)
{
    parser_warn(parser, parser_span(parser, lift->name), NULL,
                "raw blocks for other formats are left out, and nothing in them is checked");
    return NULL;
}

static Node *build_box(Parser *parser, const Lift *lift)
{
    Text name = parser_slice(parser, lift->name);
    Node *box = box_new(parser, is_box_name(name) ? name : text_of("div"), lift->whole);
    box_set_id(parser, box, label_of(parser, lift, "label"));
    Range title = argument_of(parser, lift, "name");
    if (title.to > title.from) {
        Node *words = parser_node(parser, NODE_TITLE, title);
        parse_string(parser, title, words);
        node_set_title(parser->arena, box, words);
    }
    return box;
}

/* opener := "```{" "="? engine arguments "}" | "```{code-cell}" language */
static bool scan_cell(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    size_t brace = after_fence(text, at, "`~:");
    if (!brace || text[brace] != '{')
        return false;
    lift->name = word_from(text, brace + 1, "=-");
    Text engine = parser_slice(scanner->parser, lift->name);
    Range rest = range_trimmed(text, range_of(lift->name.to, scanner->line.end));
    if (text_is(engine, "code-cell") && text[rest.from] == '}') {
        lift->argument = range_trimmed(text, range_of(rest.from + 1, rest.to));
        return scan_literal_block(scanner, at, lift, build_cell);
    }
    if (text[at] == ':' || rest.to == rest.from || text[rest.to - 1] != '}' ||
        text[rest.from] == '#' || text[rest.from] == '.')
        return false;
    lift->argument = range_of(rest.from, rest.to - 1);
    if ((is_box_name(engine) && lift->argument.to > lift->argument.from) ||
        text_is_listed(engine, "asis =html"))
        return lift_fence(lift, range_of(at, scanner->line.end), build_box, HOLDS_TO_MARKS);
    if (text_starts_with(engine, "="))
        return scan_literal_block(scanner, at, lift, build_raw);
    return text_is_listed_any_case(
               engine,
               "r python julia ojs bash sh sql stan rcpp tikz dot mermaid js css sage octave") &&
           scan_literal_block(scanner, at, lift, build_cell);
}

const SyntaxRule rule_cell = {"`~:", scan_cell, true};

static void note_inline_cell(Parser *parser, Node *code)
{
    Text text = text_of(code->text);
    if (text_starts_with(text, "r ") || text_starts_with(text, "{r} ") ||
        text_starts_with(text, "{python} "))
        warn_not_run(parser, range_of(code->span.offset, span_end(code->span)));
}

const SyntaxRule rule_inline_cell = {.kinds = NODES(NODE_CODE), .reshape = note_inline_cell};

static Node *build_code(Parser *parser, const Lift *lift)
{
    parser_warn(
        parser, parser_span(parser, lift->whole), NULL,
        "code that starts with = and follows no stated value is shown as code, and is not run");
    Node *code = parser_node(parser, NODE_CODE, lift->whole);
    code->text = lifted_text(parser, lift->body, lift->quotes);
    return code;
}

/* In text that was not written for Surely, it is C++, a spreadsheet's formula or a query. */
static bool scan_code_with_equals(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (!scanner->parser->grammar->is_lenient || (at && !strchr(" \n(|*_", text[at - 1])) ||
        !scan_value_span(scanner, at, false, lift))
        return false;
    size_t end = scan_code_end(scanner, at);
    *lift = (Lift){.body = range_of(at + 1, end - 1)};
    return end && lift_as(lift, range_of(at, end), build_code);
}

const SyntaxRule rule_code_with_equals = {"`", scan_code_with_equals};

static Node *build_data_table(Parser *parser, const Lift *lift)
{
    parser_warn(parser, parser_span(parser, lift->name),
                "In Surely, a `table` block holds one expression.",
                "a table for Pandoc's filters is shown as code, and nothing in it is checked");
    Lift whole = *lift;
    whole.body.from = lift->attributes.from + 1;
    return code_block_from(parser, &whole, text_of(""));
}

static bool scan_data_table(Scanner *scanner, size_t at, Lift *lift)
{
    size_t name = after_fence(scanner->text, at, "`~");
    lift->name = range_of(name, name + strlen("table"));
    return name && strncmp(scanner->text + name, "table\n---\n", 10) == 0 &&
           scan_literal_block(scanner, at, lift, build_data_table);
}

const SyntaxRule rule_data_table = {"`~", scan_data_table, true};
