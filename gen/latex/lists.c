/* Lists. HTML counts the items, unless one has a label of its own. */
#include "gen/latex/reader.h"

enum { PLAIN_LIST, NUMBERED_LIST, TERM_LIST };

typedef struct LatexList {
    const char *counter; /* NULL unless it is numbered */
    TokenList label;     /* a pattern such as (\alph*), or absent */
    const char *outer;   /* the number of the item that it stands in, or NULL */
} LatexList;

static void finish_list(Latex *latex, Flow *flow)
{
    (void)latex;
    Node *list = flow->children.node;
    for (Node **item = &list->first_child; *item && list->flags & NODE_TERMS;) {
        if ((*item)->first_child)
            item = &(*item)->next;
        else
            *item = (*item)->next;
    }
    list->flags |= NODE_TIGHT;
    for (const Node *item = list->first_child; item; item = item->next) {
        unsigned paragraphs = 0;
        for (const Node *child = item->first_child; child; child = child->next)
            paragraphs += child->kind == NODE_PARAGRAPH;
        if (paragraphs > 1)
            list->flags &= ~(uint32_t)NODE_TIGHT;
    }
}

static LatexList *open_list(Latex *latex, Node *list)
{
    Flow *flow = latex_enter_block(latex, FLOW_LIST, list);
    flow->finish = finish_list;
    return flow->data = ARENA_NEW(&latex->scratch, LatexList);
}

/* enumitem's `label=(\alph*)` or enumerate's `(a)`, with the counter written in. */
static TokenList label_pattern(Latex *latex, TokenList options, const char *counter)
{
    static const char *const styles[] = {"arabic", "alph", "Alph", "roman", "Roman"},
                             letters[] = "1aAiI";
    TokenList label = latex_key(latex, options, "label");
    const char *written = latex_spelling(latex, options);
    bool is_short = !label.items;
    if (is_short && (!options.count || strchr(written, '=') || strstr(written, "sep") ||
                     strstr(written, "resume")))
        return (TokenList){0};
    label = is_short ? options : label;
    Buffer tex = {0};
    for (size_t i = 0, depth = 0; i < label.count; i++) {
        const Token *token = &label.items[i];
        depth += (size_t)token_is_syntax(token, '{') - (size_t)token_is_syntax(token, '}');
        const char *letter = token->kind == TOKEN_CHARACTER && token->code < 0x80
                                 ? strchr(letters, (int)token->code)
                                 : NULL;
        if (is_short && !depth && letter)
            buffer_printf(&tex, "\\%s{%s}", styles[letter - letters], counter);
        else if (token_is_character(token, '*') && !is_short)
            buffer_printf(&tex, "{%s}", counter);
        else
            tex_add_token(&tex, token);
    }
    latex_push_tex(latex,
                   arena_printf(&latex->scratch, "{%s}", buffer_finish(&tex, &latex->scratch)));
    return latex_argument(latex);
}

static void begin_numbered(Latex *latex, LatexList *listing, TokenList options)
{
    static const char *const counters[] = {"enumi", "enumii", "enumiii", "enumiv"};
    unsigned depth = latex->local.list_depth++;
    listing->counter = counters[depth < COUNT_OF(counters) ? depth : COUNT_OF(counters) - 1];
    listing->label = label_pattern(latex, options, listing->counter);
    const Meaning *usual = latex_meaning(
        latex, text_of(depth ? arena_printf(&latex->scratch, "@list@enumerate@%u", depth + 1)
                             : "@list@enumerate"));
    if (!listing->label.items && usual && usual->flags & IS_MACRO)
        listing->label =
            label_pattern(latex, ((const Definition *)usual->data)->body, listing->counter);
    listing->outer = depth ? latex->local.referent.number : NULL;
    TokenList start = latex_key(latex, options, "start");
    if (!latex_key(latex, options, "resume").items)
        latex_counter(latex, listing->counter)->value =
            start.items ? latex_number_of(latex, start) - 1 : 0;
}

static void begin_list(Latex *latex)
{
    int kind = latex->call.meaning->value;
    TokenList options = latex_option(latex);
    Node *list = latex_node(latex, NODE_LIST);
    list->flags = kind == NUMBERED_LIST ? NODE_ORDERED : kind == TERM_LIST ? NODE_TERMS : 0;
    list->number = kind == NUMBERED_LIST;
    LatexList *listing = open_list(latex, list);
    if (kind == NUMBERED_LIST)
        begin_numbered(latex, listing, options);
}

/* \list{label}{settings}, whose settings may say \usecounter. */
static void begin_general_list(Latex *latex)
{
    TokenList label = latex_argument(latex), settings = latex_argument(latex);
    Node *list = latex_node(latex, NODE_LIST);
    list->flags = NODE_TERMS;
    LatexList *listing = open_list(latex, list);
    listing->label = label.count ? label : (TokenList){0};
    latex_push(latex, settings);
}

static void use_counter(Latex *latex)
{
    Counter *counter = latex_counter(latex, latex_string_argument(latex));
    counter->value = 0;
    if (latex_flow(latex)->kind == FLOW_LIST)
        ((LatexList *)latex_flow(latex)->data)->counter = counter->name;
}

/* Ends the open item of the innermost list. False if the text here is in none. */
static bool return_to_list(Latex *latex)
{
    size_t at = latex->flows.count - 1;
    while (at && latex->flows.items[at].kind == FLOW_BLOCKS)
        at--;
    if (latex->flows.items[at].kind != FLOW_LIST)
        return false;
    while (latex->flows.count > at + 1)
        latex_pop_flow(latex);
    return true;
}

static void end_list(Latex *latex)
{
    if (return_to_list(latex))
        latex_pop_flow(latex);
}

void latex_open_item(Latex *latex)
{
    Flow *list = latex_flow(latex);
    size_t owner = list->owner;
    Node *item = latex_node(latex, NODE_ITEM);
    branch_add(&list->children, item);
    latex_push_flow(latex, FLOW_BLOCKS, item)->owner = owner;
}

/* Gives the label, unless HTML's own count says the same. */
static TokenList count_item(Latex *latex, const LatexList *listing, Node *list, bool is_first)
{
    const char *number = latex_step(latex, listing->counter);
    TokenList label = listing->label;
    if (label.items && list->flags & NODE_ORDERED)
        number = latex_printed(latex, label);
    else if (listing->outer)
        number = arena_printf(latex->arena, "%s%s", listing->outer, number);
    latex->local.referent = (Referent){NULL, number, "Item"};
    if (label.items || !(list->flags & NODE_ORDERED))
        return label;
    const char *command = arena_printf(&latex->scratch, "label%s", listing->counter);
    int64_t value = latex_counter(latex, listing->counter)->value;
    if (is_first && value > 0)
        list->number = (uint32_t)value;
    if (strcmp(latex_string_of(latex, command),
               arena_printf(&latex->scratch, "%lld.", (long long)value)) == 0)
        return label;
    latex_push_command(latex, command);
    return latex_argument(latex);
}

static void begin_item(Latex *latex)
{
    TokenList label = latex_option(latex);
    if (!return_to_list(latex)) {
        Node *list = latex_node(latex, NODE_LIST);
        list->flags = label.items ? NODE_TERMS : 0;
        open_list(latex, list);
    }
    Flow *flow = latex_flow(latex);
    const LatexList *listing = flow->data;
    if (!label.items)
        label = listing->counter
                    ? count_item(latex, listing, flow->children.node, !flow->children.last)
                    : listing->label;
    latex_open_item(latex);
    latex_enter_title(latex, label);
}

const Meaning latex_list_primitives[] = {
    {"itemize", begin_list, IS_PROSE, PLAIN_LIST},
    {"enumerate", begin_list, IS_PROSE, NUMBERED_LIST},
    {"description", begin_list, IS_PROSE, TERM_LIST},
    {"list", begin_general_list},
    {"usecounter", use_counter},
    {"endlist", end_list},
    {"item", begin_item},
    {0},
};
