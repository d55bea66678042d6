/* MyST's directives and labels. */
#include "gen/dialect/syntax/blocks.h"

static const char id_keys[] = "label name";

/* "prf:theorem" and "exercise-start" are a theorem and an exercise. */
static Text kind_of(const Parser *parser, const Lift *lift)
{
    Text name = parser_slice(parser, lift->name);
    if (text_starts_with(name, "prf:"))
        name = text_slice(name, strlen("prf:"), name.length);
    name.length -= text_ends_with(name, "-start") ? strlen("-start") : 0;
    return name;
}

static Node *image_of(Parser *parser, const Lift *lift)
{
    Node *image =
        link_new(parser, NODE_IMAGE, lift->argument, parser_slice(parser, lift->argument));
    Range description = option_of(parser, lift, "alt"), width = option_of(parser, lift, "width");
    if (description.to > description.from)
        image->first_child =
            parser_text_node(parser, parser_slice(parser, description), description);
    if (width.to > width.from)
        node_set_attribute(parser->arena, image, "width",
                           arena_text(parser->arena, parser_slice(parser, width)));
    return paragraph_around(parser, image);
}

static Node *build_image(Parser *parser, const Lift *lift)
{
    Node *paragraph = image_of(parser, lift);
    box_set_id(parser, paragraph->first_child, option_of(parser, lift, id_keys));
    return paragraph;
}

static Node *build_figure(Parser *parser, const Lift *lift)
{
    Node *figure = parser_node(parser, NODE_DIV, lift->whole);
    node_add_class(parser->arena, figure, "figure");
    box_set_id(parser, figure, option_of(parser, lift, id_keys));
    if (text_is(kind_of(parser, lift), "figure"))
        figure->first_child = image_of(parser, lift);
    else
        box_set_title(parser, figure, lift->argument);
    figure->flags = text_is(kind_of(parser, lift), "list-table") ? NODE_IS_LIST_TABLE : 0;
    Range rows = option_of(parser, lift, "header-rows");
    figure->flags |= rows.to > rows.from && parser->text.data[rows.from] != '0' ? NODE_HEADER : 0;
    return figure;
}

static Node *build_box(Parser *parser, const Lift *lift)
{
    Text kind = kind_of(parser, lift),
         classes = parser_slice(parser, option_of(parser, lift, "class"));
    if (!is_box_name(kind))
        parser_warn(parser, parser_span(parser, lift->name), NULL,
                    "unknown directive '%.*s'; its contents are read as text", TEXT_ARGS(kind));
    Node *box = box_new(parser, kind, lift->whole);
    box_set_id(parser, box, option_of(parser, lift, id_keys));
    /* The argument of these is a format, a layout or another block's label. */
    if (!text_is_listed(kind, "only raw div container grid solution"))
        box_set_title(parser, box, lift->argument);
    if (text_is_listed(kind, "dropdown toggle") ||
        memmem(classes.data, classes.length, "dropdown", 8))
        box->flags |= NODE_FOLDED;
    return box;
}

static Node *build_formula(Parser *parser, const Lift *lift)
{
    Lift formula = {
        .whole = lift->whole, .body = lift->body, .quotes = lift->quotes, .is_display = true};
    if (!text_trim(parser_slice(parser, lift->body)).length)
        formula.body = lift->argument;
    else if (lift->argument.to > lift->argument.from &&
             lift->attributes.to == lift->attributes.from)
        formula.body.from = lift->argument.from;
    else if (lift->argument.to > lift->argument.from)
        parser_fault(parser, parser_span(parser, lift->argument), NULL,
                     "put this TeX below the options");
    Node *node = formula_from_lift(parser, &formula);
    box_set_id(parser, node, option_of(parser, lift, id_keys));
    return paragraph_around(parser, node);
}

static Node *build_code(Parser *parser, const Lift *lift)
{
    Node *block = code_block_from(parser, lift, parser_slice(parser, lift->argument));
    box_set_id(parser, block, option_of(parser, lift, id_keys));
    return block;
}

static Node *build_nothing(Parser *parser, const Lift *lift)
{
    (void)parser, (void)lift;
    return NULL;
}

static Node *build_unread(Parser *parser, const Lift *lift)
{
    const char *what =
        arena_printf(parser->arena, "the directive '%.*s'", TEXT_ARGS(kind_of(parser, lift)));
    parser_warn(parser, parser_span(parser, lift->name), NULL,
                "%s is not run, and nothing in it is checked", what);
    Node *placeholder = placeholder_new(parser, lift->whole, what, true);
    if (lift->body.to > lift->body.from)
        placeholder->text = code_block_from(parser, lift, text_of(""))->text;
    return placeholder;
}

/* Directives whose body is not Markdown. */
static const struct {
    const char *names;
    LiftBuilder *build;
} literals[] = {
    {"math", build_formula},
    {"image", build_image},
    {"code code-block sourcecode", build_code},
    /* Surely makes its own lists of these. */
    {"index bibliography tableofcontents toctree contents", build_nothing},
    {"eval-rst literalinclude include youtube iframe glue glue:figure nb-exec-table", build_unread},
};

/* opener := fence "{" name "}" argument */
static bool scan_opener(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    size_t brace = after_fence(text, at, "`~:");
    if (!brace || text[brace] != '{' || !ascii_is_letter(text[brace + 1]))
        return false;
    lift->name = word_from(text, brace + 1, ":-_");
    if (text[lift->name.to] != '}')
        return false;
    lift->argument = range_trimmed(text, range_of(lift->name.to + 1, scanner->line.end));
    return text[lift->argument.from] != '{' || text[lift->argument.from + 1] != '#';
}

/* Colons are closed as any div's are. */
static bool scan_box(Scanner *scanner, size_t at, Lift *lift, LiftBuilder *build)
{
    return lift_fence(lift, range_of(at, scan_options(scanner, lift)), build,
                      scanner->text[at] == ':' ? HOLDS_TO_CLOSER : HOLDS_TO_MARKS);
}

/* A box may be written as two empty directives, NAME-start and NAME-end, around its contents. */
static bool scan_gate(Scanner *scanner, size_t at, Lift *lift, bool is_end)
{
    if (!scan_literal_block(scanner, at, lift, NULL) ||
        text_trim(parser_slice(scanner->parser, lift->body)).length)
        return false;
    lift->body = (Range){0};
    return lift_fence(lift, lift->whole, is_end ? NULL : build_box, HOLDS_TO_CLOSER);
}

static bool scan_directive(Scanner *scanner, size_t at, Lift *lift)
{
    if (!scan_opener(scanner, at, lift))
        return false;
    Text name = parser_slice(scanner->parser, lift->name);
    /* With nothing more, these are Surely's own blocks. */
    if (text_is_listed(name, "math figure table") && scanner->text[at] != ':' &&
        lift->argument.from == lift->argument.to &&
        scan_options(scanner, lift) == scanner->line.end)
        return false;
    for (size_t i = 0; i < COUNT_OF(literals); i++)
        if (text_is_listed(name, literals[i].names))
            return scan_literal_block(scanner, at, lift, literals[i].build);
    if (text_is(name, "raw") &&
        text_is_listed(parser_slice(scanner->parser, lift->argument), "latex tex"))
        return scan_literal_block(scanner, at, lift, build_unread);
    if (text_is_listed(name, "figure table list-table csv-table"))
        return scan_box(scanner, at, lift, build_figure);
    if (text_is_listed(name, "exercise-start exercise-end solution-start solution-end") &&
        scan_gate(scanner, at, lift, text_ends_with(name, "-end")))
        return true;
    return (is_box_name(kind_of(scanner->parser, lift)) || text_starts_with(name, "prf:")) &&
           scan_box(scanner, at, lift, build_box);
}

static bool is_row_of_cells(const Node *item)
{
    const Node *cells = item->first_child;
    return cells && cells->kind == NODE_LIST && !cells->next;
}

static void make_table(Parser *parser, Node *div)
{
    (void)parser;
    Node *list = div->first_child && div->first_child->kind == NODE_TITLE ? div->first_child->next
                                                                          : div->first_child;
    if (!(div->flags & NODE_IS_LIST_TABLE) || !list || list->kind != NODE_LIST)
        return;
    for (const Node *item = list->first_child; item; item = item->next)
        if (!is_row_of_cells(item))
            return;
    *list = (Node){NODE_TABLE, .span = list->span, .first_child = list->first_child,
                   .next = list->next};
    for (Node *row = list->first_child; row; row = row->next) {
        row->kind = NODE_ROW;
        row->flags = row == list->first_child ? div->flags & NODE_HEADER : 0;
        row->first_child = row->first_child->first_child;
        for (Node *cell = row->first_child; cell; cell = cell->next) {
            const Node *only = cell->first_child;
            cell->kind = NODE_CELL;
            if (only && only->kind == NODE_PARAGRAPH && !only->next)
                cell->first_child = only->first_child;
        }
    }
}

const SyntaxRule rule_directive = {"`~:", scan_directive, true, NODES(NODE_DIV), make_table};

static bool scan_any_directive(Scanner *scanner, size_t at, Lift *lift)
{
    return scan_opener(scanner, at, lift) &&
           !text_is_listed(parser_slice(scanner->parser, lift->name), "math check") &&
           scan_box(scanner, at, lift,
                    text_is(parser_slice(scanner->parser, lift->name), "table") ? build_figure
                                                                                : build_box);
}

const SyntaxRule rule_any_directive = {"`~:", scan_any_directive, true};

static void warn_of_unknown(Parser *parser, Node *block)
{
    const char *text = parser->source->text.data;
    size_t brace =
        block->flags & NODE_REWRITTEN ? NOWHERE : after_fence(text, block->span.offset, "`~");
    if (brace && text[brace] == '{' && ascii_is_letter(text[brace + 1]) &&
        text[word_from(text, brace + 1, ":-_").to] == '}' &&
        (strchr(block->text, '$') || strchr(block->text, '\\')))
        parser_warn(parser, block->span, "If it is a MyST directive, set `dialect: myst`.",
                    "this block is read as code, so the formulas in it are not checked");
}

const SyntaxRule rule_unknown_directive = {.kinds = NODES(NODE_CODE_BLOCK),
                                           .reshape = warn_of_unknown};

static Node *build_label(Parser *parser, const Lift *lift)
{
    Node *anchor = parser_node(parser, NODE_ANCHOR, lift->whole);
    anchor->flags = NODE_IS_LABEL;
    box_set_id(parser, anchor, lift->name);
    return anchor;
}

static bool scan_label(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    lift->name = range_of(at + 1, at + 1 + strcspn(text + at + 1, "()$`\\\n"));
    lift->is_block = true;
    return lift->name.to > lift->name.from && strncmp(text + lift->name.to, ")=", 2) == 0 &&
           rest_is_blank(text, lift->name.to + 2) &&
           lift_as(lift, range_of(at, scanner->line.end), build_label);
}

/* A heading or claim takes the label above it as its id, so that a reference shows its name. */
static void hand_on_label(Parser *parser, Node *anchor)
{
    Node *named = anchor->next;
    if (!(anchor->flags & NODE_IS_LABEL) || !named ||
        (named->id && strcmp(named->id, anchor->id) != 0) ||
        (named->kind != NODE_HEADING && !named->claim))
        return;
    named->id = anchor->id;
    if (named->claim)
        named->claim->id = anchor->id;
    *anchor = *named;
    reshape_by_rules(parser, anchor);
}

const SyntaxRule rule_label = {"(", scan_label, true, NODES(NODE_ANCHOR), hand_on_label};
