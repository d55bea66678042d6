/* Where what is read goes. Paragraphs open when text needs one, and a setting such as italics
 * wraps each run of text that has it, so that it may span paragraphs as it does in TeX. */
#include "gen/latex/reader.h"

/* A text's span grows only over what stands near it, and not to a macro's far argument. */
enum { NEAR = 1000 };

Flow *latex_flow(Latex *latex)
{
    return &latex->flows.items[latex->flows.count - 1];
}

Node *latex_node(Latex *latex, NodeKind kind)
{
    return node_new(latex->arena, kind, latex->call.span);
}

void latex_flush_text(Latex *latex)
{
    if (!latex->text.length)
        return;
    Flow *flow = latex_flow(latex);
    Text text = buffer_text(&latex->text);
    Node *node = node_new_text(latex->arena, text, latex->text_span);
    node->kind = flow->run_setting & SET_CODE ? NODE_CODE : NODE_TEXT;
    if (!text_equals(text, text_in(buffer_text(&latex->joint.text), node->span)))
        node->flags |= NODE_REWRITTEN;
    branch_add(flow->run.node ? &flow->run : &flow->line, node);
    latex->text.length = 0;
}

Flow *latex_push_flow(Latex *latex, FlowKind kind, Node *node)
{
    if (latex->flows.count)
        latex_flush_text(latex);
    Flow flow = {kind, latex->groups.count};
    *(kind == FLOW_LINE ? &flow.line : &flow.children) = branch_of(node);
    VECTOR_PUSH_IN(&latex->scratch, &latex->flows, flow);
    return latex_flow(latex);
}

void latex_pop_flow(Latex *latex)
{
    latex_flush_text(latex);
    Flow flow = latex->flows.items[--latex->flows.count];
    if (flow.finish)
        flow.finish(latex, &flow);
}

static void end_run(Latex *latex)
{
    latex_flush_text(latex);
    latex_flow(latex)->run = (Branch){0};
    latex_flow(latex)->run_setting = 0;
}

static void begin_run(Latex *latex, unsigned setting, Span span)
{
    static const struct {
        unsigned setting;
        NodeKind kind;
        const char *class;
    } wrappers[] = {
        {SET_UNCHECKED, NODE_SPAN, "unchecked"},
        {SET_BOLD, NODE_STRONG},
        {SET_ITALIC, NODE_EMPHASIS},
        {SET_SMALL_CAPS, NODE_SPAN, "smallcaps"},
        {SET_UNDERLINED, NODE_SPAN, "underline"},
        {SET_STRUCK, NODE_STRIKE},
        {SET_RAISED, NODE_SUPERSCRIPT},
        {SET_LOWERED, NODE_SUBSCRIPT},
    };
    Flow *flow = latex_flow(latex);
    flow->run_setting = setting;
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        if (!(setting & wrappers[i].setting))
            continue;
        Node *wrapper = node_new(latex->arena, wrappers[i].kind, span);
        if (wrappers[i].class)
            node_add_class(latex->arena, wrapper, wrappers[i].class);
        branch_add(flow->run.node ? &flow->run : &flow->line, wrapper);
        flow->run = (Branch){wrapper};
    }
}

static void append_text(Latex *latex, Text text, Span span)
{
    if (!latex->text.length)
        latex->text_span = span;
    else if (span.offset - latex->text_span.offset < NEAR + latex->text.length)
        latex->text_span = span_stretched(latex->text_span, span);
    buffer_add_text(&latex->text, text);
}

static void write_gap(Latex *latex, Span span)
{
    Flow *flow = latex_flow(latex);
    Span before = {span.offset - (span.offset > 0), 1};
    if (flow->gap == '\n') {
        latex_flush_text(latex);
        branch_add(flow->run.node ? &flow->run : &flow->line,
                   node_new(latex->arena, NODE_SOFT_BREAK, before));
    } else if (flow->gap) {
        append_text(latex, text_of(" "), before);
    }
    flow->gap = 0;
}

static void open_container(Latex *latex)
{
    if (latex_flow(latex)->kind == FLOW_LIST)
        latex_open_item(latex);
    if (latex_flow(latex)->kind == FLOW_TABLE)
        latex_pop_flow(latex);
}

/* Makes ready for something inline that stands at `span`. */
static void prepare(Latex *latex, Span span)
{
    open_container(latex);
    Flow *flow = latex_flow(latex);
    latex->has_text = true;
    if (!flow->line.node) {
        flow->line = (Branch){node_new(latex->arena, NODE_PARAGRAPH, span)};
        branch_add(&flow->children, flow->line.node);
    }
    unsigned setting = latex->local.setting | (latex->is_off ? SET_UNCHECKED : 0);
    bool changes = setting != flow->run_setting;
    if (changes)
        end_run(latex);
    write_gap(latex, span);
    if (changes) {
        latex_flush_text(latex);
        begin_run(latex, setting, span);
    }
}

static bool is_muted(const Latex *latex)
{
    return latex->is_preamble || latex->local.is_picture;
}

void latex_add_text(Latex *latex, Text text, Span span)
{
    if (is_muted(latex) || !text.length)
        return;
    prepare(latex, span);
    append_text(latex, text, span);
}

void latex_add_character(Latex *latex, uint32_t code, Span span)
{
    if (is_muted(latex))
        return;
    prepare(latex, span);
    append_text(latex, text_of(""), span);
    buffer_add_codepoint(&latex->text, code);
}

void latex_add_gap(Latex *latex, char gap)
{
    Flow *flow = latex_flow(latex);
    if (flow->line.node && (flow->line.last || latex->text.length) && flow->gap != '\n')
        flow->gap = gap;
}

static void add_to_picture(Latex *latex, Node *formula)
{
    for (size_t i = latex->flows.count; i--;) {
        Branch *line = &latex->flows.items[i].line;
        if (line->node && line->node->kind == NODE_PLACEHOLDER) {
            branch_add(line, node_new(latex->arena, NODE_SOFT_BREAK, formula->span));
            branch_add(line, formula);
            return;
        }
    }
}

void latex_add_inline(Latex *latex, Node *node)
{
    if (latex->local.is_picture && node->kind == NODE_FORMULA)
        add_to_picture(latex, node);
    if (is_muted(latex))
        return;
    prepare(latex, node->span);
    latex_flush_text(latex);
    Flow *flow = latex_flow(latex);
    branch_add(flow->run.node ? &flow->run : &flow->line, node);
}

void latex_end_paragraph(Latex *latex)
{
    Flow *flow = latex_flow(latex);
    if (flow->kind == FLOW_LINE) {
        latex_add_gap(latex, '\n');
        return;
    }
    end_run(latex);
    flow->line = (Branch){0};
    flow->gap = 0;
}

/* A check counts wherever it stands. */
void latex_add_block(Latex *latex, Node *node)
{
    if (is_muted(latex) && node->kind != NODE_CHECK_BLOCK)
        return;
    open_container(latex);
    end_run(latex);
    latex_end_paragraph(latex);
    Flow *flow = latex_flow(latex);
    branch_add(flow->kind == FLOW_LINE ? &flow->line : &flow->children, node);
}

Flow *latex_enter_block(Latex *latex, FlowKind kind, Node *node)
{
    latex_add_block(latex, node);
    return latex_push_flow(latex, kind, node);
}

static void finish_title(Latex *latex, Flow *flow)
{
    Flow *outer = latex_flow(latex);
    Node *title = flow->line.node, *node = flow->data;
    if (node->claim)
        latex_trim_claim_title(node, title);
    if (!title->first_child)
        return;
    node_set_title(latex->arena, node, title);
    if (outer->children.node == node)
        outer->children = branch_of(node);
}

void latex_enter_title(Latex *latex, TokenList tokens)
{
    Node *node = latex_flow(latex)->children.node;
    if (!tokens.count)
        return;
    latex_enter_tokens(latex, tokens);
    latex->local.setting &= SET_UNCHECKED;
    Flow *flow = latex_push_flow(latex, FLOW_LINE, latex_node(latex, NODE_TITLE));
    flow->finish = finish_title;
    flow->data = node;
}

Node *latex_add_placeholder(Latex *latex, const char *what)
{
    Node *placeholder = latex_node(latex, NODE_PLACEHOLDER);
    placeholder->detail = what;
    latex_add_inline(latex, placeholder);
    return placeholder;
}
