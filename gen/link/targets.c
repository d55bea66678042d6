/* Gives each id its meaning, and each claim, figure and equation its number. */
#include "gen/link/linker.h"

#include "base/suggest.h"

#include <utf8proc.h>

typedef struct Chapter {
    const char *number;
    size_t counts[ANCHOR_EQUATION + 1];
} Chapter;

const char *case_folded(Arena *arena, const char *id)
{
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)id);
    const char *copy = arena_string(arena, folded ? folded : id);
    free(folded);
    return copy;
}

/* Anything that a file system might not take is spelt in hexadecimal. So are letters whose case
 * matters, since some disks ignore it. */
static const char *claim_url(Arena *arena, const char *id, bool case_matters)
{
    Buffer url = {0};
    buffer_add(&url, text_is_any_case(text_of(id), "index") || *id == '.' ? "claims/~" : "claims/");
    for (const unsigned char *c = (const unsigned char *)id; *c; c++) {
        bool may_have_case = (*c >= 'A' && *c <= 'Z') || *c >= 0x80;
        if (may_have_case ? !case_matters
                          : ascii_is_letter(*c) || ascii_is_digit(*c) || strchr("-_.", *c))
            buffer_add_char(&url, (char)*c);
        else
            buffer_printf(&url, "~%02x", *c);
    }
    buffer_add(&url, ".html");
    return buffer_finish(&url, arena);
}

static void give_url(Linker *linker, Claim *claim, bool case_matters)
{
    Site *site = linker->site;
    claim->url = claim_url(linker->arena, claim->id, case_matters);
    /* A lenient site may use an id twice. */
    if (table_find(&site->other_urls, text_of(claim->url)))
        claim->url = arena_printf(linker->arena, "%.*s~~%zu.html", (int)strlen(claim->url) - 5,
                                  claim->url, claim->index);
    Text url = text_of(claim->url);
    table_add(&site->other_urls, url, NULL)->pointer = claim->page;
    if (case_matters && !site->is_loose)
        claim_problem(linker, claim,
                      "another id differs from '%s' only in case, so this claim's page is %s",
                      claim->id, claim->url)
            ->status = STATUS_OK;
    if (!site->is_loose &&
        (table_find(&site->pages_by_url, url) || table_find(&site->assets_by_url, url)))
        claim_problem(linker, claim, "this claim's page, %s, would replace a file in content/",
                      claim->url);
}

static void give_urls(Linker *linker)
{
    const Claims *claims = &linker->site->claims;
    const char **folded = ARENA_ARRAY(linker->arena, const char *, claims->count);
    Table spellings = {0}; /* the one id that folds to each key, or NULL if there are several */
    for (size_t i = 0; i < claims->count; i++) {
        const char *id = claims->items[i]->id;
        bool is_new;
        folded[i] = case_folded(linker->arena, id);
        TableEntry *entry = table_add(&spellings, text_of(folded[i]), &is_new);
        if (is_new || (entry->pointer && strcmp(entry->pointer, id) != 0))
            entry->pointer = is_new ? (void *)id : NULL;
    }
    for (size_t i = 0; i < claims->count; i++)
        give_url(linker, claims->items[i],
                 !table_pointer(&spellings, text_of(folded[i])) &&
                     strcmp(folded[i], claims->items[i]->id) != 0);
    table_free(&spellings);
}

static Claim *add_claim(Linker *linker, Page *page, const char *number)
{
    Site *site = linker->site;
    Claim *claim = ARENA_NEW(linker->arena, Claim);
    claim->outline = &page->outline->claims.items[page->claims.count];
    claim->index = site->claims.count;
    claim->id = claim->outline->keys.id;
    claim->number = number;
    claim->page = page;
    Backing backing = backing_of(linker->options->backings, claim->outline);
    claim->passage = backing.passage;
    claim->typeset_passage = backing.typeset_passage;
    claim->lean = backing.lean;
    VECTOR_PUSH_IN(linker->arena, &page->claims, claim);
    VECTOR_PUSH_IN(linker->arena, &site->claims, claim);
    return claim;
}

/* It stands in for the claim that it explains, until link_companions finds that. */
static void add_companion(Linker *linker, Page *page)
{
    Claim *companion = add_claim(linker, page, "");
    companion->url = page->url;
    linker->site->claims.count--;
}

static const char *next_number(Linker *linker, Chapter *chapter, const Anchor *anchor)
{
    if (anchor->label)
        return anchor->label;
    if (anchor->kind == ANCHOR_EQUATION && anchor->title)
        return anchor->title;
    size_t count = ++chapter->counts[anchor->kind];
    return chapter->number ? arena_printf(linker->arena, "%s.%zu", chapter->number, count)
                           : arena_printf(linker->arena, "%zu", count);
}

static void report_duplicate(Linker *linker, const Target *first, const Target *second)
{
    uint32_t line = source_line_of(linker_source(linker, first->page), first->anchor->span.offset);
    Problem *problem =
        page_fault(linker, second->page, second->anchor->span,
                   "duplicate id '%s': it is already used at %s:%u", second->anchor->id,
                   page_path_at(first->page, first->anchor->span), line);
    problem->cause = "duplicate id";
    if (page_is_in_paper(first->page) || page_is_in_paper(second->page))
        problem->hint = "A theorem's label names its page in the site, so change one of the two.";
}

static int compare_targets(const void *left, const void *right)
{
    const Target *a = *(Target *const *)left, *b = *(Target *const *)right;
    int order = strcmp(a->anchor->id, b->anchor->id);
    return order ? order : (a > b) - (a < b);
}

static void index_within_page(Linker *linker, Page *page)
{
    size_t count = page->outline->anchors.count;
    Target **sorted = page->targets_by_id = ARENA_ARRAY(linker->arena, Target *, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = &page->targets[i];
    qsort(sorted, count, sizeof *sorted, compare_targets);
    for (size_t i = 1; i < count; i++)
        if (strcmp(sorted[i - 1]->anchor->id, sorted[i]->anchor->id) == 0)
            report_duplicate(linker, sorted[i - 1], sorted[i]);
}

/* An id that an author gave outranks one made from a heading, and a citation's key outranks both.
 */
static void add_far_target(Linker *linker, Target *target)
{
    Site *site = linker->site;
    Text id = text_of(target->anchor->id);
    unsigned rank = target->anchor->is_derived ? 1 : 2;
    if ((rank == 1 && !site->inputs->config.dialect) || bibliography_find(&site->bibliography, id))
        return;
    TableEntry *known = table_add(&linker->far_ranks, id, NULL);
    if (rank >= known->number)
        table_add(&site->far_targets, id, NULL)->pointer = rank > known->number ? target : NULL;
    known->number = rank > known->number ? rank : known->number;
}

static void add_paper_target(Site *site, Target *target)
{
    const Anchor *anchor = target->anchor;
    if (anchor->is_derived || (anchor->kind == ANCHOR_PLAIN &&
                               bibliography_find(&site->bibliography, text_of(anchor->id))))
        return;
    Buffer key = {0};
    TableEntry *entry =
        table_add(&site->paper_targets, paper_target_key(&key, target->page, anchor->id), NULL);
    entry->pointer = entry->pointer ? entry->pointer : target;
    buffer_free(&key);
}

/* A paper finds its own equations and figures, so their labels give way to any other id. */
static bool gives_way(const Target *target)
{
    return !target->claim && page_is_in_paper(target->page);
}

static void add_targets(Linker *linker, Page *page, Chapter *chapter)
{
    page->targets = ARENA_ARRAY(linker->arena, Target, page->outline->anchors.count);
    for (size_t i = 0; i < page->outline->anchors.count; i++) {
        Target *target = &page->targets[i];
        const Anchor *anchor = &page->outline->anchors.items[i];
        *target = (Target){anchor, page, anchor->label};
        if (anchor->kind == ANCHOR_CLAIM &&
            page->outline->claims.items[page->claims.count].keys.explains) {
            add_companion(linker, page);
            continue;
        }
        if (page_is_in_paper(page))
            add_paper_target(linker->site, target);
        if (anchor->kind == ANCHOR_PLAIN) {
            add_far_target(linker, target);
            continue;
        }
        target->number = next_number(linker, chapter, anchor);
        if (anchor->kind == ANCHOR_CLAIM)
            target->claim = add_claim(linker, page, target->number);
        TableEntry *entry = table_add(&linker->site->targets, text_of(anchor->id), NULL);
        const Target *first = entry->pointer;
        if (!first || (gives_way(first) && !gives_way(target)))
            entry->pointer = target;
        else if (first->page != page && !gives_way(target))
            report_duplicate(linker, first, target);
    }
    index_within_page(linker, page);
}

void link_targets(Linker *linker)
{
    Chapter chapter = {0};
    for (size_t i = 0; i < linker->site->pages.count; i++) {
        Page *page = linker->site->pages.items[i];
        if (page->parent && !page->parent->parent)
            chapter = (Chapter){page->number};
        add_targets(linker, page, &chapter);
    }
    give_urls(linker);
    table_free(&linker->far_ranks);
}

const char *linker_hint_for_id(const Linker *linker, const char *id)
{
    const Site *site = linker->site;
    if (linker->problems->list.count > MOST_SUGGESTIONS)
        return NULL;
    Suggestion guess = suggestion_for(text_of(id));
    for (size_t i = 0; i < site->targets.entries.count; i++)
        suggestion_consider(&guess, site->targets.entries.items[i].key.data);
    for (size_t i = 0; i < site->bibliography.entries.count; i++)
        suggestion_consider(&guess, site->bibliography.entries.items[i].key);
    return guess.best ? arena_printf(linker->problems->arena, "did you mean '%s'?", guess.best)
                      : NULL;
}
