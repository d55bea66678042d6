/* Claims, with all that backs them or weakens them. */
#include "gen/render/describe.h"

#include "gen/lean/lean.h"

#include "gen/render/highlight.h"
#include "gen/render/overview.h"
#include "gen/render/prose.h"
#include "gen/render/rerun.h"
#include "gen/util/files.h"

Data describe_bib_entry(Renderer *renderer, const void *subject)
{
    const BibEntry *entry = subject;
    Arena *arena = &renderer->arena;
    size_t index =
        renderer->catalogue->cited_index[entry - renderer->site->bibliography.entries.items];
    const char *url = catalogue_item_url(renderer->catalogue, OVERVIEW_BIBLIOGRAPHY, index, arena);
    return RECORD(renderer, {"key", data_text(entry->key)}, {"type", data_text(entry->type)},
                  {"label", data_text(entry->label)},
                  {"href", data_text(href_to(renderer, url, entry->key))},
                  {"authors", data_text(entry->authors)}, {"title", data_text(entry->title)},
                  {"year", data_text(entry->year)}, {"venue", data_text(entry->venue)},
                  {"url", data_text(entry->url ? address_tidied(entry->url, arena) : NULL)},
                  {"typeset_title", data_typeset(entry->typeset_title, entry->title)},
                  {"typeset_note", data_typeset(entry->typeset_note, entry->note)},
                  {"note", data_text(entry->note)});
}

Data describe_citation(Renderer *renderer, const void *subject)
{
    const Citation *citation = subject;
    return RECORD(renderer, {"entry", data_lazy(describe_bib_entry, citation->entry)},
                  {"text", data_text(citation->text)});
}

static Data describe_declarations(Renderer *renderer, const void *subject)
{
    const ClaimKeys *keys = subject;
    const char *docs = keys->lean_docs ? keys->lean_docs : renderer->site->inputs->config.lean_docs;
    Strings names = lean_names(&renderer->arena, keys->lean);
    Data list = data_list(renderer, names.count);
    for (size_t i = 0; i < names.count; i++) {
        Buffer href = {0};
        if (docs) {
            buffer_add_percent_encoded(&href, text_of(docs), PLAIN_IN_ADDRESS);
            buffer_add(&href, text_ends_with(text_of(docs), "/") ? "find/#doc/" : "/find/#doc/");
            buffer_add_percent_encoded(&href, text_of(names.items[i]), PLAIN_IN_PATH);
        }
        list.items[i] =
            RECORD(renderer, {"name", data_text(names.items[i])},
                   {"href", data_text(docs ? buffer_finish(&href, &renderer->arena) : NULL)});
    }
    return list;
}

static Data describe_lean(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    const LeanReport *lean = &claim->lean;
    return RECORD(
        renderer, {"name", data_text(claim->outline->keys.lean)},
        {"ran", data_flag(lean->verdict != LEAN_NOT_RUN)},
        {"accepted", data_flag(lean->verdict == LEAN_ACCEPTED)},
        {"defined", data_flag(lean->verdict == LEAN_DEFINED)},
        {"declarations", data_lazy(describe_declarations, &claim->outline->keys)},
        {"definitions", data_highlighted(renderer, lean->definitions, "lean")},
        {"trusts_packages", data_flag(renderer->site->inputs->config.reuses_lean_packages)},
        {"reason", data_text(lean->reason)},
        {"statement", data_highlighted(renderer, lean->statement, "lean")},
        {"source", data_highlighted(renderer, lean->source, "lean")},
        {"file", data_text(lean->file)}, {"line", data_number(lean->line)},
        {"axioms", data_texts(renderer, lean->axioms.items, lean->axioms.count)});
}

static Data describe_manuscript(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    const ClaimKeys *keys = &claim->outline->keys;
    return RECORD(renderer, {"file", data_text(keys->source.file)},
                  {"first_line", data_number(keys->source.first_line)},
                  {"last_line", data_number(keys->source.last_line)},
                  {"sha256", data_text(keys->source.sha256)},
                  {"typeset", data_typeset(claim->typeset_passage, NULL)},
                  {"passage", data_highlighted(renderer, claim->passage, "tex")});
}

static Data describe_rests_on(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    const Claim *nearest[] = {claim->rests_on[CLAIM_REFUTED], claim->rests_on_disputed,
                              claim->rests_on[CLAIM_UNCHECKED], claim->rests_on[CLAIM_BOUNDED]};
    const Claim *weak[COUNT_OF(nearest)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(nearest); i++)
        if (nearest[i] && (i < 2 || (nearest[i] != nearest[0] && nearest[i] != nearest[1])))
            weak[count++] = nearest[i];
    return data_list_of_pointers(renderer, describe_claim, weak, count);
}

Data describe_claims(Renderer *renderer, const void *subject)
{
    const Claims *claims = subject;
    return data_list_of_pointers(renderer, describe_claim, claims->items, claims->count);
}

static Data describe_citations(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    return data_list_of(renderer, describe_citation, claim->citations.items, sizeof(Citation),
                        claim->citations.count);
}

static const char *kind_label(const Claim *claim, Arena *arena)
{
    if (claim->outline->keys.name)
        return claim->outline->keys.name;
    char *label = arena_string(arena, claim_kind_name(claim->outline->keys.kind));
    *label += 'A' - 'a';
    return label;
}

const char *claim_name(const Claim *claim, Arena *arena)
{
    return arena_printf(arena, "%s %s", kind_label(claim, arena), claim->number);
}

static Data data_claim_at(const Renderer *renderer, size_t index)
{
    const Claims *claims = &renderer->site->claims;
    return data_lazy(describe_claim, index < claims->count ? claims->items[index] : NULL);
}

const char *claim_standing(const Claim *claim)
{
    if (claim->refutation == REFUTATION_NONE || claim->status == CLAIM_REFUTED)
        return claim_status_name(claim->status);
    return claim->refutation == REFUTATION_BACKED ? "refuted" : "disputed";
}

Data describe_claim(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    const OutlineClaim *outline = claim->outline;
    const ClaimKeys *keys = &outline->keys;
    return RECORD(
        renderer, {"id", data_text(claim->id)}, {"kind", data_text(claim_kind_name(keys->kind))},
        {"label", data_text(kind_label(claim, &renderer->arena))},
        {"number", data_text(claim->number)}, {"title", data_text(keys->title)},
        {"href", data_text(href_to(renderer, claim->page->url, claim->id))},
        {"permalink", data_href(renderer, claim->url)},
        {"status", data_text(claim_status_name(claim->status))},
        {"group", data_text(group_name(claim_group(claim)))},
        {"is_backed", data_flag(claim_is_backed(claim))},
        {"standing", data_text(claim_standing(claim))},
        {"typeset_title", data_typeset(outline->typeset_title, keys->title)},
        {"is_anonymous", data_flag(outline->is_anonymous)},
        {"rests_on_cited", data_lazy(describe_claim, claim->rests_on_cited)},
        {"needs_evidence", data_flag(claim_needs_evidence(claim))},
        {"check_count", data_number(outline->evidence.checks)},
        {"bounded_count", data_number(outline->evidence.bounded)},
        {"cases", data_number(outline->evidence.cases)},
        {"rests_on", data_lazy(describe_rests_on, claim)},
        {"uses", data_lazy(describe_claims, &claim->uses)},
        {"used_by", data_lazy(describe_claims, &claim->used_by)},
        {"refutes", data_lazy(describe_claims, &claim->refutes)},
        {"refuted_by", data_lazy(describe_claims, &claim->refuted_by)},
        {"citations", data_lazy(describe_citations, claim)},
        {"says_statement_is_formal", data_flag(keys->says_statement_is_formal)},
        {"says_proof_is_formal", data_flag(keys->says_proof_is_formal)},
        {"lean", data_lazy(describe_lean, keys->lean ? claim : NULL)},
        {"manuscript", data_lazy(describe_manuscript, keys->source.file ? claim : NULL)},
        {"file", data_text(page_name_at(renderer->site, claim->page, keys->span))},
        {"companion", data_lazy(describe_page, claim->companion)},
        {"page", data_lazy(describe_page, claim->page)}, {"line", data_number(outline->line)},
        {"previous", data_claim_at(renderer, claim->index - 1)},
        {"next", data_claim_at(renderer, claim->index + 1)},
        {"is_whole_page", data_flag(keys->is_whole_page)});
}

/* A claim's statement ends where its evidence, proof, pictures or sections begin. */
static bool ends_statement(const Node *node)
{
    return node->kind == NODE_CHECK_BLOCK || node->kind == NODE_FIGURE_BLOCK ||
           node->kind == NODE_HEADING || node->kind == NODE_CLAIM ||
           (node->kind == NODE_DIV &&
            (node_has_class(node, "proof") || node_has_class(node, "figure")));
}

static Checks checks_within(Renderer *renderer, const Node *parent, Checks checks)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == NODE_CLAIM)
            continue;
        const NodeResult *result = node_result(renderer, node);
        for (size_t i = 0; i < result->check_count; i++)
            VECTOR_PUSH_IN(&renderer->arena, &checks,
                           &renderer->body.checks.items[result->first_check + i]);
        checks = checks_within(renderer, node, checks);
    }
    return checks;
}

static Data data_checks(Renderer *renderer, Checks all, bool is_evidence)
{
    Checks chosen = {0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i]->is_evidence == is_evidence)
            VECTOR_PUSH_IN(&renderer->arena, &chosen, all.items[i]);
    return data_list_of_pointers(renderer, describe_check, chosen.items, chosen.count);
}

static Data describe_certificate_file(Renderer *renderer, const void *path)
{
    return RECORD(renderer, {"name", data_text(path_name(path))}, {"url", data_text(path)},
                  {"href", data_href(renderer, path)});
}

static Data data_certificates(Renderer *renderer, Checks checks)
{
    Table seen = {0};
    Strings paths = {0};
    for (size_t i = 0; i < checks.count; i++) {
        bool is_new = false;
        if (checks.items[i]->certificate)
            table_add(&seen, text_of(checks.items[i]->certificate), &is_new);
        if (is_new)
            VECTOR_PUSH_IN(&renderer->arena, &paths, checks.items[i]->certificate);
    }
    table_free(&seen);
    return data_list_of_pointers(renderer, describe_certificate_file, paths.items, paths.count);
}

/* Writes a part of the claim's page from the companion's own tree. */
static void write_from_companion(Renderer *renderer, const Page *companion, const char *template)
{
    const Page *page = renderer->page;
    Body body = renderer->body;
    CheckPlace *places = renderer->places;
    renderer->page = companion;
    renderer->body = page_body(companion, &renderer->arena);
    rerun_prepare(renderer);
    const Node *node = renderer->body.root->first_child;
    while (node->kind != NODE_CLAIM)
        node = node->next;
    template_write(renderer, template, data_lazy(describe_claim_article, node));
    renderer->page = page;
    renderer->body = body;
    renderer->places = places;
}

static void write_companion_text(Renderer *renderer, const void *companion)
{
    write_from_companion(renderer, companion, "companion_text");
}

static void write_companion_checks(Renderer *renderer, const void *companion)
{
    write_from_companion(renderer, companion, "companion_checks");
}

Data describe_claim_article(Renderer *renderer, const void *subject)
{
    const Node *node = subject, *title = node_title(node);
    Nodes statement = {0}, explanation = {0}, definitions = {0}, *part = &statement;
    for (const Node *child = title ? title->next : node->first_child; child; child = child->next) {
        if (statement.count && ends_statement(child))
            part = &explanation;
        /* The page lists every check in full, so the blocks that made them are left out. */
        if (child->kind != NODE_CHECK_BLOCK)
            VECTOR_PUSH_IN(&renderer->arena, part, child);
        else if (!node_result(renderer, child)->check_count)
            VECTOR_PUSH_IN(&renderer->arena, &definitions, child);
    }
    const Claim *claim = renderer->page->claims.items[node->result - 1];
    Checks checks = checks_within(renderer, node, (Checks){0});
    return RECORD(renderer, {"claim", data_lazy(describe_claim, claim)},
                  {"title", title ? data_markup(write_children, title)
                                  : data_text(claim->outline->keys.title)},
                  {"statement", data_nodes(renderer, statement)},
                  {"explanation", data_nodes(renderer, explanation)},
                  {"definitions", data_list_of_pointers(renderer, describe_check_block,
                                                        definitions.items, definitions.count)},
                  {"checks", data_checks(renderer, checks, true)},
                  {"other_checks", data_checks(renderer, checks, false)},
                  {"companion_text", data_markup(write_companion_text, claim->companion)},
                  {"companion_checks", data_markup(write_companion_checks, claim->companion)},
                  {"rerun", data_rerun(renderer, checks)},
                  {"certificates", data_certificates(renderer, checks)},
                  {"neighbourhood", data_lazy(describe_neighbourhood, claim)});
}
