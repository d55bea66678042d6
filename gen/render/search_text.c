#include "gen/render/search_text.h"

#include "gen/render/describe.h"
#include "gen/render/prose.h"

enum { MOST_EXTRAS = 64 };

/* A document's text is gathered at the end of renderer->out, and moves to the arena when the
 * document ends. So a claim's text can interrupt its section's. */
typedef struct Gatherer {
    Renderer *renderer;
    VECTOR(SearchDocument) documents;
    size_t open;    /* the document being gathered */
    size_t start;   /* of its text */
    Strings extras; /* what follows its prose: the functions that it calls, and whom it cites */
} Gatherer;

static void gather_children(Gatherer *gatherer, const Node *parent);

static void begin_document(Gatherer *gatherer, const char *url, const char *id,
                           SearchDocument document)
{
    Renderer *renderer = gatherer->renderer;
    document.url = text_of(address_between("", url, id, &renderer->arena));
    gatherer->open = gatherer->documents.count;
    gatherer->start = renderer->out.length;
    VECTOR_PUSH_IN(&renderer->arena, &gatherer->documents, document);
}

static void end_document(Gatherer *gatherer)
{
    Buffer *out = &gatherer->renderer->out;
    for (size_t i = 0; i < gatherer->extras.count; i++) {
        buffer_add(out, " · ");
        buffer_add(out, gatherer->extras.items[i]);
    }
    gatherer->extras.count = 0;
    Text text = text_trim(text_slice(buffer_text(out), gatherer->start, out->length));
    text.data = arena_text(&gatherer->renderer->arena, text);
    gatherer->documents.items[gatherer->open].text = text;
    out->length = gatherer->start;
}

static void add_extra(Gatherer *gatherer, Text extra)
{
    Arena *arena = &gatherer->renderer->arena;
    for (size_t i = 0; i < gatherer->extras.count; i++)
        if (text_is(extra, gatherer->extras.items[i]))
            return;
    if (gatherer->extras.count < MOST_EXTRAS)
        VECTOR_PUSH_IN(arena, &gatherer->extras, arena_text(arena, extra));
}

/* Each name that stands before a bracket, but for those that only bind variables. */
static void add_functions(Gatherer *gatherer, const char *code)
{
    for (const char *bracket = code; (bracket = strchr(bracket, '(')); bracket++) {
        const char *start = bracket;
        while (start > code &&
               (ascii_is_letter(start[-1]) || ascii_is_digit(start[-1]) || start[-1] == '_'))
            start--;
        Text name = {start, (size_t)(bracket - start)};
        if (name.length > 1 && !text_is_listed(name, "all any"))
            add_extra(gatherer, name);
    }
}

static void add_authors(Gatherer *gatherer, const BibEntry *entry)
{
    if (entry && entry->authors)
        add_extra(gatherer, text_of(entry->authors));
}

static Text text_or_empty(const char *text)
{
    return text_of(text ? text : "");
}

static void gather_claim(Gatherer *gatherer, const Node *node)
{
    Renderer *renderer = gatherer->renderer;
    const Claim *claim = renderer->page->claims.items[node->result - 1];
    const ClaimKeys *keys = &claim->outline->keys;
    const char *name = claim_name(claim, &renderer->arena);
    const char *names =
        arena_printf(&renderer->arena, "%s %s %s", name,
                     claim->outline->is_anonymous ? "" : claim->id, keys->lean ? keys->lean : "");
    size_t open = gatherer->open, start = gatherer->start;
    Strings extras = gatherer->extras;
    gatherer->extras = (Strings){0};
    begin_document(gatherer, claim->url, NULL,
                   (SearchDocument){.title = text_of(keys->title ? keys->title : name),
                                    .kind = text_of(keys->title ? name : renderer->page->title),
                                    .names = text_of(names)});
    gather_children(gatherer, node);
    for (size_t i = 0; i < claim->citations.count; i++) {
        const Citation *citation = &claim->citations.items[i];
        add_authors(gatherer, citation->entry);
        if (!citation->entry)
            add_extra(gatherer, text_of(citation->text));
    }
    end_document(gatherer);
    gatherer->extras = extras;
    gatherer->open = open;
    gatherer->start = start;
}

static void begin_section(Gatherer *gatherer, const Node *heading)
{
    const Page *page = gatherer->renderer->page;
    const Target *target = page_target(page, heading->id);
    end_document(gatherer);
    begin_document(gatherer, page->url, heading->id,
                   (SearchDocument){.title = text_or_empty(target ? target->anchor->title : NULL),
                                    .kind = text_of(page->title),
                                    .names = text_of("")});
}

static void add_formula(Renderer *renderer, const Node *node)
{
    const char *plain = node_result(renderer, node)->plain;
    const char *gap = node->flags & NODE_DISPLAY ? " " : "";
    buffer_add(&renderer->out, gap);
    buffer_add(&renderer->out, plain ? plain : node->text);
    buffer_add(&renderer->out, gap);
}

static void add_mention(Gatherer *gatherer, const Node *node)
{
    Renderer *renderer = gatherer->renderer;
    const Target *target = site_target(renderer->site, renderer->page, node->text);
    const BibEntry *entry = bibliography_find(&renderer->site->bibliography, text_of(node->text));
    add_authors(gatherer, target ? NULL : entry);
    buffer_add(&renderer->out, target && target->anchor->kind == ANCHOR_FIGURE ? "Figure " : "");
    if (target && target->claim)
        buffer_add(&renderer->out, claim_name(target->claim, &renderer->arena));
    else if (target ? target->number != NULL : entry != NULL)
        buffer_add(&renderer->out, target ? target->number : entry->label);
}

static void gather_node(Gatherer *gatherer, const Node *node)
{
    Renderer *renderer = gatherer->renderer;
    Buffer *out = &renderer->out;
    const Target *figure =
        node->kind == NODE_DIV && node->id ? page_target(renderer->page, node->id) : NULL;
    if (figure && figure->anchor->kind == ANCHOR_FIGURE && figure->number)
        buffer_printf(out, "Figure %s. ", figure->number);
    if (node->kind == NODE_VALUE || node->kind == NODE_CHECK_BLOCK ||
        node->kind == NODE_FIGURE_BLOCK || node->kind == NODE_TABLE_BLOCK)
        add_functions(gatherer, node->text);
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE)
        buffer_add(out, node->text);
    else if (node->kind == NODE_FORMULA || (node->kind == NODE_VALUE && !node->first_child))
        add_formula(renderer, node);
    else if (node->kind == NODE_REFERENCE || node->kind == NODE_CITATION)
        add_mention(gatherer, node);
    else if (node->kind == NODE_CLAIM)
        gather_claim(gatherer, node);
    else
        gather_children(gatherer, node);
    bool ends_words =
        node_is_block(node) || node->kind == NODE_SOFT_BREAK || node->kind == NODE_LINE_BREAK;
    if (ends_words && out->length && out->data[out->length - 1] != ' ')
        buffer_add_char(out, ' ');
}

static void gather_children(Gatherer *gatherer, const Node *parent)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == NODE_HEADING && parent->kind == NODE_DOCUMENT)
            begin_section(gatherer, node);
        else if (node->kind != NODE_TITLE || parent->kind == NODE_DIV)
            gather_node(gatherer, node);
    }
}

void search_add_page(Renderer *renderer, SearchIndex *index, unsigned worker)
{
    const Page *page = renderer->page;
    Gatherer gatherer = {renderer};
    renderer->out.length = 0;
    begin_document(
        &gatherer, page->url, NULL,
        (SearchDocument){.title = text_of(page->title),
                         .kind = text_or_empty(page->parent ? page->parent->title : NULL),
                         .names = text_of("")});
    if (page->outline->front.summary)
        buffer_printf(&renderer->out, "%s ", page->outline->front.summary);
    if (renderer->body.root)
        gather_children(&gatherer, renderer->body.root);
    end_document(&gatherer);
    search_index_add(index, worker, page->index, gatherer.documents.items,
                     gatherer.documents.count);
}
