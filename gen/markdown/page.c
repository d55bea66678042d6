/* The steps of parsing a page, in order. */
#include "gen/markdown/page.h"

#include "gen/document/neighbours.h"
#include "gen/markdown/markdown.h"
#include "gen/markdown/syntax.h"
#include "gen/markdown/tags.h"

/* Searches may look at each byte this often, after a start that no real page uses up. */
enum { EFFORT_PER_BYTE = 32, EFFORT_ALLOWANCE = 60 * 1000 * 1000 };

static const ValueSyntax value_syntax = {"Put all of the stated value in brackets, as in [-1/2]`= "
                                         "…`, or put a space between it and the other text.",
                                         NODE_IS_BARE, is_separating_tag};

static void limit_depth(Parser *parser, Node *root)
{
    const Node *cut = node_limit_depth(root);
    if (cut)
        parser_refuse_nesting(parser, cut->span);
}

static void read_markdown(Parser *parser, size_t start, Branch *branch)
{
    size_t problems_before = parser->problems->list.count;
    if (!markdown_read(parser, start, branch))
        return;
    for (size_t i = problems_before; i < parser->problems->list.count; i++)
        if (parser->problems->list.items[i].status == STATUS_LIMIT)
            return;
    report_lost_lifts(parser);
}

void parse_line(Parser *outer, int mode, const char *line, Span span, Node *parent)
{
    char *text = arena_text(outer->scratch, text_of(line));
    for (char *c = text; (c = strchr(c, '\n'));)
        *c = ' ';
    Parser parser = {{outer->metadata},
                     outer->scratch,
                     text_of(text),
                     span.offset,
                     mode,
                     .effort_left = outer->effort_left,
                     .grammar = outer->grammar};
    if (!strpbrk(text, "$\\`[]{<&*_~@:")) {
        parent->first_child =
            parser_text_node(&parser, parser.text, range_of(0, parser.text.length));
        return;
    }
    Node holder = {NODE_DOCUMENT};
    read_markdown(&parser, 0, &(Branch){&holder});
    parent->first_child = holder.first_child ? holder.first_child->first_child : NULL;
}

Node *parse_title(Parser *parser, const char *title, Span span)
{
    Node *node = ARENA_NEW(parser->arena, Node);
    *node = (Node){NODE_TITLE, .span = span};
    parse_line(parser, READ_TITLE, title, span, node);
    limit_depth(parser, node);
    return node;
}

/* An opening level-1 heading is the title, if there is none or it says the same. */
static Node *take_title(Parser *parser, Node *root, Node *declared)
{
    Node *first = root->first_child;
    if (!first || first->kind != NODE_HEADING || first->number != 1 || !first->first_child)
        return declared;
    if (declared && (!declared->first_child || declared->first_child->next ||
                     declared->first_child->kind != NODE_TEXT ||
                     strcmp(node_plain_text(parser->arena, declared),
                            node_plain_text(parser->arena, first)) != 0))
        return declared;
    root->first_child = first->next;
    first->kind = NODE_TITLE;
    first->number = 0;
    return first;
}

/* Footnotes stay last in the document. */
static Node **end_of_blocks(Node *root)
{
    Node **end = &root->first_child;
    while (*end && (*end)->kind != NODE_FOOTNOTE)
        end = &(*end)->next;
    return end;
}

static void wrap_in_claim(Node *root, Node *claim)
{
    Node **end = end_of_blocks(root);
    claim->next = *end;
    *end = NULL;
    claim->first_child = root->first_child;
    root->first_child = claim;
}

static void add_summary(Parser *parser, Node *root, Node *summary)
{
    if (!root->first_child)
        root->first_child = parser_text_node(parser, text_of(""), range_of(0, 0));
    Node **end = end_of_blocks(root);
    summary->next = *end;
    *end = summary;
}

/* Adds what the front matter declared to the page's blocks. */
static void add_preamble(Parser *parser, Node *root, Preamble *preamble)
{
    Node *title = take_title(parser, root, preamble->title);
    if (preamble->claim)
        wrap_in_claim(root, preamble->claim);
    if (title) {
        title->next = root->first_child;
        root->first_child = title;
        preamble->front.title = node_plain_text(parser->arena, title);
    }
    if (preamble->claim)
        preamble->claim->claim->title = preamble->front.title;
    if (preamble->summary)
        add_summary(parser, root, preamble->summary);
}

static void choose_rules(Parser *parser, const Volume *volume, const Field *front,
                         RuleChooser *choose)
{
    static const SyntaxRule *const none[] = {NULL};
    const SyntaxRule *const *rules = NULL;
    const Field *name = field_named(front, "dialect");
    if (choose && name && name->kind == FIELD_TEXT)
        rules = choose(parser->scratch, &volume->inputs->config, name->text);
    if (choose && !rules)
        rules = choose(parser->scratch, &volume->inputs->config, NULL);
    grammar_set_rules(parser->grammar, rules ? rules : none);
}

static bool has_error_since(const Problems *problems, size_t first)
{
    while (first < problems->list.count && problems->list.items[first].status == STATUS_OK)
        first++;
    return first < problems->list.count;
}

static Node *read_blocks(Parser *parser, size_t start)
{
    Node *root = parser_node(parser, NODE_DOCUMENT, range_of(0, parser->text.length));
    read_markdown(parser, start, &(Branch){root});
    limit_depth(parser, root);
    if (parser->grammar->has_tags)
        balance_tags(parser, root);
    reshape_by_rules(parser, root);
    return root;
}

Document markdown_read_page(Volume *volume, const Source *source, RuleChooser *choose)
{
    Arena scratch = {0};
    Problems *problems = volume->problems;
    int64_t effort = EFFORT_ALLOWANCE + EFFORT_PER_BYTE * (int64_t)source->text.length;
    Grammar grammar = {0};
    Parser parser = {{{volume->arena, source, problems}},
                     &scratch,
                     source->text,
                     .effort_left = &effort,
                     .grammar = &grammar};
    size_t problems_before = problems->list.count, start;
    Field front = find_front_matter(&parser, &start);
    choose_rules(&parser, volume, &front, choose);
    Preamble preamble = read_front_matter(&parser, &front);
    grammar.is_lenient = volume_is_lenient(volume, &preamble.front);
    bool is_in_doubt =
        has_error_since(problems, problems_before) &&
        may_concern_formulas(text_slice(source->text, 0, start ? start : source->text.length));
    Node *root = read_blocks(&parser, start);
    root->id = preamble.claim ? preamble.claim->id : NULL;
    assign_heading_ids(volume->arena, root);
    root->id = NULL;
    add_preamble(&parser, root, &preamble);
    Document document = {preamble.front, root, source};
    for (const SyntaxRule *const *rule = grammar.rules; *rule; rule++)
        if ((*rule)->finish)
            (*rule)->finish(&parser, &document);
    check_neighbours(&parser.metadata, &value_syntax, root);
    /* A lenient page builds in spite of its faults, so its formulas must still be judged. */
    if (has_error_since(problems, problems_before) && !grammar.is_lenient)
        withhold_doubtful_formulas(&parser, root, is_in_doubt);
    table_free(&grammar.warnings);
    arena_free(&scratch);
    return document;
}

Document parse_page(Arena *arena, const Source *source, Problems *problems)
{
    return markdown_read_page(&(Volume){arena, problems}, source, NULL);
}
