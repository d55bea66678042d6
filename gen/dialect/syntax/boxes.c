/* The words that name boxes, which are much the same in every tool. */
#include "gen/dialect/syntax/blocks.h"
#include "gen/markdown/tags.h"

typedef struct BoxKind {
    const char *words;
    const char *class; /* of a div; NULL for a claim */
    ClaimKind kind;
    bool shows_word; /* as its title, or as the name of its kind */
} BoxKind;

static const BoxKind box_kinds[] = {
    {"theorem thm", NULL, CLAIM_THEOREM},
    {"lemma lem", NULL, CLAIM_LEMMA},
    {"proposition prop prp", NULL, CLAIM_PROPOSITION},
    {"corollary cor", NULL, CLAIM_COROLLARY},
    {"conjecture cnj", NULL, CLAIM_CONJECTURE},
    {"definition def dfn", NULL, CLAIM_DEFINITION},
    {"example exm", NULL, CLAIM_EXAMPLE},
    {"remark rem rmk", NULL, CLAIM_REMARK},
    {"exercise exr", NULL, CLAIM_EXERCISE},
    {"claim observation property criterion fact", NULL, CLAIM_PROPOSITION, true},
    {"axiom assumption algorithm notation hypothesis", NULL, CLAIM_DEFINITION, true},
    {"proof proofsketch pf", "proof"},
    {"solution", "solution"},
    {"tip hint success", "tip", .shows_word = true},
    {"important", "important"},
    {"warning attention", "warning", .shows_word = true},
    {"caution danger error bug failure", "caution", .shows_word = true},
    {"margin sidebar aside epigraph quote pull-quote highlights", "aside"},
    {"admonition admonish dropdown toggle topic details seealso tab tab-item card", "note"},
    {"only div container block block2 tab-set grid grid-item grid-item-card glossary raw", ""},
    {"note info abstract summary tldr todo question faq help", "note", .shows_word = true},
};

static const BoxKind *box_kind(Text name)
{
    for (size_t i = 0; i < COUNT_OF(box_kinds); i++)
        if (text_is_listed_any_case(name, box_kinds[i].words))
            return &box_kinds[i];
    return NULL;
}

bool is_box_name(Text name)
{
    return box_kind(name);
}

Node *box_new(Parser *parser, Text name, Range whole)
{
    const BoxKind *kind = is_box_name(name) ? box_kind(name) : box_kind(text_of("note"));
    Node *box = parser_node(parser, NODE_DIV, whole);
    char *word = arena_text(parser->arena, name);
    for (char *c = word; *c; c++)
        *c = ascii_lower(*c);
    *word -= ascii_is_letter(*word) ? 'a' - 'A' : 0;
    if (!kind->class)
        node_make_claim(parser->arena, box, kind->kind)->name = kind->shows_word ? word : NULL;
    else if (*kind->class)
        node_add_class(parser->arena, box, kind->class);
    if (kind->class && kind->shows_word && !text_is_any_case(name, kind->class)) {
        Node *title = node_new(parser->arena, NODE_TITLE, box->span);
        title->first_child = node_new_text(parser->arena, text_of(word), box->span);
        node_set_title(parser->arena, box, title);
    }
    return box;
}

/* "Theorem: Even sums" in a theorem would show its kind twice. */
static Range without_kind(const Parser *parser, const Node *box, Range title)
{
    const char *text = parser->text.data;
    Range word = word_from(text, title.from, "");
    const char *kind = !box->claim        ? "proof"
                       : box->claim->name ? box->claim->name
                                          : claim_kind_name(box->claim->kind);
    if ((!box->claim && !node_has_class(box, kind)) ||
        !text_is_any_case(parser_slice(parser, word), kind) ||
        (word.to < title.to && !strchr(":.", text[word.to])))
        return title;
    return range_trimmed(text, range_of(word.to + (word.to < title.to), title.to));
}

void box_set_title(Parser *parser, Node *box, Range title)
{
    title = title.to > title.from ? without_kind(parser, box, title) : title;
    if (title.to <= title.from)
        return;
    Node *node = parser_node(parser, NODE_TITLE, title);
    parse_range(parser, title, 0, node);
    if (node->first_child)
        node_set_title(parser->arena, box, node);
}

void box_set_id(Parser *parser, Node *box, Range id)
{
    if (id.to > id.from)
        box->id = id_made_valid(parser->arena, parser_slice(parser, id));
    if (box->claim)
        box->claim->id = box->id;
}

Node *placeholder_new(Parser *parser, Range whole, const char *what, bool is_block)
{
    Node *node = parser_node(parser, NODE_PLACEHOLDER, whole);
    node->detail = what;
    node->flags = is_block ? NODE_DISPLAY : 0;
    return node;
}

Node *paragraph_around(Parser *parser, Node *child)
{
    Node *paragraph = node_new(parser->arena, NODE_PARAGRAPH, child->span);
    paragraph->first_child = child;
    return paragraph;
}

Node *link_new(Parser *parser, NodeKind kind, Range whole, Text address)
{
    Node *link = parser_node(parser, kind, whole);
    link->text = arena_text(parser->arena, text_trim(address));
    if (has_safe_scheme(link->text))
        return link;
    parser_warn(parser, link->span, NULL, "an address of an unknown scheme is not linked");
    return placeholder_new(parser, whole, "a link", false);
}

bool is_image_name(Text name)
{
    size_t start = name.length;
    while (start && name.data[start - 1] != '.')
        start--;
    return start && text_is_listed_any_case(text_slice(name, start, name.length),
                                            "png jpg jpeg gif svg webp avif bmp");
}
