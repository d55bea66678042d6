/* Questions about a tree, and its packed form. */
#include "gen/document/document.h"

const char *claim_kind_name(ClaimKind kind)
{
    static const char *const names[] = {"definition",  "theorem",   "lemma",
                                        "proposition", "corollary", "conjecture",
                                        "example",     "remark",    "exercise"};
    return names[kind];
}

bool is_math_environment(Text name)
{
    static const char *const names[] = {"equation", "align",    "alignat",     "flalign", "gather",
                                        "multline", "eqnarray", "displaymath", "math"};
    name.length -= text_ends_with(name, "*");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_is(name, names[i]))
            return true;
    return false;
}

enum { IS_BLOCK = 1, HOLDS_BLOCKS = 2, IS_TRANSPARENT = 4, SAYS_ITS_TEXT = 8, IS_SPACE = 16 };

static const struct {
    const char *name;
    unsigned properties;
} node_kinds[NODE_KIND_COUNT] = {
    [NODE_DOCUMENT] = {"document", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_TITLE] = {"title", IS_BLOCK},
    [NODE_PARAGRAPH] = {"paragraph", IS_BLOCK},
    [NODE_HEADING] = {"heading", IS_BLOCK},
    [NODE_QUOTE] = {"quote", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_LIST] = {"list", IS_BLOCK},
    [NODE_ITEM] = {"item", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_RULE] = {"rule", IS_BLOCK},
    [NODE_TABLE] = {"table", IS_BLOCK},
    [NODE_ROW] = {"row", IS_BLOCK},
    [NODE_CELL] = {"cell", IS_BLOCK},
    [NODE_CODE_BLOCK] = {"code_block", IS_BLOCK},
    [NODE_FOOTNOTE] = {"footnote", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_DIV] = {"div", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_CLAIM] = {"claim", IS_BLOCK | HOLDS_BLOCKS},
    [NODE_TEXT] = {"text", SAYS_ITS_TEXT},
    [NODE_SOFT_BREAK] = {"soft_break", IS_SPACE},
    [NODE_LINE_BREAK] = {"line_break", IS_SPACE},
    [NODE_CODE] = {"code", SAYS_ITS_TEXT},
    [NODE_EMPHASIS] = {"emphasis", IS_TRANSPARENT},
    [NODE_STRONG] = {"strong", IS_TRANSPARENT},
    [NODE_STRIKE] = {"strike", IS_TRANSPARENT},
    [NODE_SUBSCRIPT] = {"subscript"},
    [NODE_SUPERSCRIPT] = {"superscript"},
    [NODE_SPAN] = {"span", IS_TRANSPARENT},
    [NODE_HTML] = {"html"},
    [NODE_LINK] = {"link", IS_TRANSPARENT},
    [NODE_IMAGE] = {"image"},
    [NODE_FOOTNOTE_MARK] = {"footnote_mark"},
    [NODE_ANCHOR] = {"anchor", IS_TRANSPARENT},
    [NODE_PLACEHOLDER] = {"placeholder"},
    [NODE_REFERENCE] = {"reference", SAYS_ITS_TEXT},
    [NODE_CITATIONS] = {"citations"},
    [NODE_CITATION] = {"citation", SAYS_ITS_TEXT},
    [NODE_FORMULA] = {"formula", SAYS_ITS_TEXT},
    [NODE_VALUE] = {"value", SAYS_ITS_TEXT},
    [NODE_CHECK_BLOCK] = {"check_block", IS_BLOCK},
    [NODE_FIGURE_BLOCK] = {"figure_block", IS_BLOCK},
    [NODE_TABLE_BLOCK] = {"table_block", IS_BLOCK},
    [NODE_DEFINITIONS] = {"definitions", IS_TRANSPARENT},
};

static bool has_property(const Node *node, unsigned property)
{
    return node_kinds[node->kind].properties & property;
}

bool node_is_block(const Node *node)
{
    return has_property(node, IS_BLOCK);
}

bool node_holds_blocks(const Node *node)
{
    return has_property(node, HOLDS_BLOCKS);
}

bool node_is_transparent(const Node *node)
{
    return has_property(node, IS_TRANSPARENT);
}

const char *node_kind_name(NodeKind kind)
{
    return node_kinds[kind].name;
}

bool node_has_class(const Node *node, const char *name)
{
    for (size_t i = 0; node->attributes && i < node->attributes->classes.count; i++)
        if (strcmp(node->attributes->classes.items[i], name) == 0)
            return true;
    return false;
}

const char *node_attribute(const Node *node, const char *key)
{
    for (size_t i = 0; node->attributes && i < node->attributes->pairs.count; i++)
        if (strcmp(node->attributes->pairs.items[i].key, key) == 0)
            return node->attributes->pairs.items[i].value;
    return NULL;
}

void node_add_plain_text(const Node *node, Buffer *buffer)
{
    for (const Node *child = node->first_child; child; child = child->next) {
        if (has_property(child, SAYS_ITS_TEXT) && !child->first_child)
            buffer_add(buffer, child->text);
        else if (has_property(child, IS_SPACE))
            buffer_add_char(buffer, ' ');
        else
            node_add_plain_text(child, buffer);
    }
}

/* A walk through a node's text and its source together. */
typedef struct Alignment {
    const char *text;
    Text source;
    size_t in_text, in_source;
} Alignment;

/* A line of the text is the end of a line of the source, so this many source bytes are margin. */
static size_t margin_width(const Alignment *walk)
{
    const char *line = walk->source.data + walk->in_source, *text = walk->text + walk->in_text;
    size_t width = strspn(line, " \t>"), kept = strspn(text, " \t>");
    return width > kept ? width - kept : 0;
}

static void align_to(Alignment *walk, size_t offset)
{
    while (walk->in_text < offset && walk->text[walk->in_text] &&
           walk->in_source < walk->source.length) {
        const char *source = walk->source.data + walk->in_source;
        char c = walk->text[walk->in_text++];
        if (c == ' ' && source[0] == '\xC2' && source[1] == '\xA0')
            walk->in_source++;
        walk->in_source++;
        if (source[0] == '\n')
            walk->in_source += margin_width(walk);
    }
}

/* What the node has of the line that a byte of its text came from. */
static Span line_of_rewritten(const Node *node, const Source *source, size_t offset)
{
    size_t from = node->text_from, end = span_end(node->span);
    for (size_t i = 0; i < offset && node->text[i]; i++)
        if (node->text[i] == '\n' && span_end(source_line_around(source, from)) < end)
            from = span_end(source_line_around(source, from)) + 1;
    from += strspn(source->text.data + from, " \t");
    size_t line_end = span_end(source_line_around(source, from));
    return span_between(from, line_end < end ? line_end : end);
}

Span node_span_of(const Node *node, const Source *source, size_t offset, size_t length)
{
    if (node->flags & NODE_SAME_LINES && node->text_from < source->text.length)
        return line_of_rewritten(node, source, offset);
    if (!node->text || node->flags & NODE_REWRITTEN || node->text_from > source->text.length)
        return node->span;
    Alignment walk = {node->text, source->text, 0, node->text_from};
    align_to(&walk, offset);
    size_t from = walk.in_source;
    align_to(&walk, offset + length);
    return (Span){(uint32_t)from, (uint32_t)(walk.in_source - from)};
}

static void pack_pair(Packer *packer, Pair *pair)
{
    pack_string(packer, &pair->key);
    pack_string(packer, &pair->value);
    PACK_NUMBER(packer, pair->line);
}

static void pack_datum(Packer *packer, Datum *datum)
{
    PACK_NUMBER(packer, datum->kind);
    pack_string(packer, &datum->key);
    pack_string(packer, &datum->text);
    pack_span(packer, &datum->span);
    PACK_VECTOR(packer, datum->children, pack_datum);
}

void pack_front_matter(Packer *packer, FrontMatter *front)
{
    pack_string(packer, &front->title);
    pack_string(packer, &front->summary);
    pack_string(packer, &front->order);
    pack_string(packer, &front->label);
    pack_string(packer, &front->division);
    pack_settings(packer, &front->settings);
    PACK_NUMBER(packer, front->draft);
    PACK_VECTOR(packer, front->macros, pack_pair);
    PACK_VECTOR(packer, front->aliases, pack_string);
    PACK_VECTOR(packer, front->bibliographies, pack_pair);
    PACK_POINTER(packer, front->extra, pack_datum);
}

void pack_claim_keys(Packer *packer, ClaimKeys *keys)
{
    PACK_NUMBER(packer, keys->kind);
    pack_string(packer, &keys->name);
    pack_string(packer, &keys->id);
    pack_string(packer, &keys->title);
    PACK_NUMBER(packer, keys->is_whole_page);
    pack_string(packer, &keys->explains);
    PACK_VECTOR(packer, keys->uses, pack_string);
    PACK_VECTOR(packer, keys->refutes, pack_string);
    PACK_VECTOR(packer, keys->cites, pack_string);
    pack_string(packer, &keys->lean);
    pack_string(packer, &keys->lean_docs);
    PACK_NUMBER(packer, keys->says_statement_is_formal);
    PACK_NUMBER(packer, keys->says_proof_is_formal);
    pack_string(packer, &keys->source.file);
    PACK_NUMBER(packer, keys->source.first_line);
    PACK_NUMBER(packer, keys->source.last_line);
    pack_string(packer, &keys->source.sha256);
    pack_span(packer, &keys->span);
}

static void pack_attributes(Packer *packer, Attributes *attributes)
{
    PACK_VECTOR(packer, attributes->classes, pack_string);
    PACK_VECTOR(packer, attributes->pairs, pack_pair);
    pack_span(packer, &attributes->span);
}

/* Most nodes have none of the rarer fields, which then cost one byte together. */
static void pack_node(Packer *packer, Node *node)
{
    PACK_NUMBER(packer, node->kind);
    pack_span(packer, &node->span);
    PACK_NUMBER(packer, node->text_from);
    PACK_NUMBER(packer, node->result);
    pack_string(packer, &node->text);
    if (pack_word(packer, node->flags || node->number || node->detail || node->id || node->label ||
                              node->attributes || node->claim)) {
        PACK_NUMBER(packer, node->flags);
        PACK_NUMBER(packer, node->number);
        pack_string(packer, &node->detail);
        pack_string(packer, &node->id);
        pack_string(packer, &node->label);
        PACK_POINTER(packer, node->attributes, pack_attributes);
        PACK_POINTER(packer, node->claim, pack_claim_keys);
    }
    pack_tree(packer, &node->first_child);
}

void pack_tree(Packer *packer, Node **root)
{
    for (Node **link = root; pack_word(packer, packer->output && *link); link = &(*link)->next) {
        if (packer->input)
            *link = ARENA_NEW(packer->arena, Node);
        pack_node(packer, *link);
    }
}
