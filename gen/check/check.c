/* Walks a page in reading order, so that each `let` and macro holds from where it stands. */
#include "gen/check/checker.h"

#include "gen/check/coverage.h"
#include "gen/check/titles.h"

/* For what the author gave no id: "nim-theorem-3" in nim.md. */
static const char *made_up_id(const Checker *checker, const char *kind, size_t number)
{
    const char *dot = strrchr(checker->name, '.');
    Text stem = {checker->name, dot ? (size_t)(dot - checker->name) : strlen(checker->name)};
    Buffer id = {0};
    for (size_t i = 0; i < stem.length; i++) {
        unsigned char c = (unsigned char)stem.data[i];
        if (ascii_is_letter(c) || ascii_is_digit(c) || c >= 0x80 || c == '-' || c == '_')
            buffer_add_char(&id, (char)c);
        else
            buffer_add_char(&id, c == '/' ? '.' : '_');
    }
    buffer_printf(&id, "-%s-%zu", kind, number);
    return buffer_finish(&id, checker->arena);
}

static const char *label_of(const Node *node)
{
    return node->flags & NODE_UNNUMBERED ? "" : node->label;
}

static void enter_claim(Checker *checker, Node *node)
{
    OutlineClaim claim = {*node->claim, !node->claim->id, checker_line(checker, node->claim->span)};
    if (claim.is_anonymous)
        claim.keys.id = made_up_id(checker, claim_kind_name(claim.keys.kind),
                                   checker->outline.claims.count + 1);
    VECTOR_PUSH_IN(checker->arena, &checker->outline.claims, claim);
    node->id = claim.keys.id;
    node->result = checker->scope.claim = (uint32_t)checker->outline.claims.count;
    checker_add_anchor(checker,
                       (Anchor){ANCHOR_CLAIM, node->id, NULL, claim.keys.span, label_of(node)});
}

static void note_anchor(Checker *checker, Node *node)
{
    Anchor anchor = {ANCHOR_PLAIN, node->id,       NULL,
                     node->span,   label_of(node), .is_derived = node->flags & NODE_ID_DERIVED};
    if (node->kind == NODE_DIV && node_has_class(node, "figure")) {
        anchor.kind = ANCHOR_FIGURE;
        checker->figure_count++;
        if (!node->id)
            anchor.id = node->id = made_up_id(checker, "figure", checker->figure_count);
    }
    if (anchor.id)
        checker_add_anchor(checker, anchor);
}

static void narrow_scope(Checker *checker, const Node *node)
{
    checker->scope.settings = checker_settings(checker, node);
    checker->scope.is_unchecked |= node_has_class(node, "unchecked");
}

static void check_node(Checker *checker, Node *node)
{
    switch (node->kind) {
    case NODE_FORMULA:
        check_formula(checker, node);
        break;
    case NODE_VALUE:
        if (!node->result)
            check_value(checker, node);
        break;
    case NODE_TABLE:
        check_headed_table(checker, node);
        break;
    case NODE_CHECK_BLOCK:
        check_statements(checker, node);
        break;
    case NODE_FIGURE_BLOCK:
        check_figure(checker, node);
        break;
    case NODE_TABLE_BLOCK:
        check_table(checker, node);
        break;
    case NODE_DEFINITIONS:
        checker_parse_formula(checker, node);
        break;
    case NODE_LINK:
    case NODE_IMAGE:
        checker_add_mention(checker,
                            (Mention){node->flags & NODE_BY_NAME ? MENTION_NAME : MENTION_LINK,
                                      node->text, node->span, node->flags & NODE_MAY_BE_DEAD});
        break;
    case NODE_REFERENCE:
        checker_add_mention(checker, (Mention){MENTION_REFERENCE, node->text, node->span});
        break;
    case NODE_CITATION:
        checker_add_mention(checker, (Mention){MENTION_CITATION, node->text, node->span});
        break;
    default:
        return;
    }
    checker_finish_node(checker);
}

static void walk(Checker *checker, Node *node)
{
    Scope outer = checker->scope;
    size_t first_anchor = checker->outline.anchors.count;
    if (node->attributes)
        narrow_scope(checker, node);
    if (node->kind == NODE_CLAIM)
        enter_claim(checker, node);
    else if (node->kind != NODE_FORMULA)
        note_anchor(checker, node);

    narrative_hear(&checker->narrative, node);
    checker->scope.names_a_case |= (node->flags & NODE_NAMES_A_CASE) != 0;
    bool bounds_definitions =
        node->kind == NODE_CLAIM || node->kind == NODE_DIV || node->kind == NODE_ITEM;
    if (bounds_definitions)
        VECTOR_PUSH(&checker->glossary.blocks, node);

    check_node(checker, node);

    if (node->kind != NODE_VALUE)
        for (Node *child = node->first_child; child; child = child->next)
            walk(checker, child);
    titles_reread(checker->arena, &checker->body, node, first_anchor, &checker->outline);
    checker->glossary.blocks.count -= bounds_definitions;
    checker->scope = outer;
}

static int compare_gaps(const void *left, const void *right)
{
    const Gap *a = left, *b = right;
    if (a->span.offset != b->span.offset)
        return a->span.offset < b->span.offset ? -1 : 1;
    int order = strcmp(a->text, b->text);
    return order ? order : strcmp(a->reason, b->reason);
}

static void check_document(Checker *checker, const Document *document)
{
    const CheckSetup *setup = checker->setup;
    Outline *outline = &checker->outline;
    outline->front = document->front;
    outline->url = document->url;
    outline->is_unread = problems_status(&outline->problems) == STATUS_LIMIT;
    outline->parts = document->source->parts;
    outline->settings = checker->scope.settings = settings_within(
        settings_within(setup->config->settings, document->front.settings), setup->forced);
    if (document->front.draft && !setup->drafts)
        return;
    checker->body.root = document->root;
    checker->glossary.arena = checker->arena;
    checker->glossary.narrative = &checker->narrative;
    checker->narrative.section++;
    define_macros(&checker->macros, &document->front.macros, document->source->path,
                  &outline->problems);
    if (outline->settings.lenient == SWITCH_ON)
        problems_forgive(&outline->problems, 0);
    walk(checker, document->root);
    coverage_scan_prose(checker->arena, &checker->body, outline);
    VECTOR_SORT(&outline->gaps, compare_gaps);
}

/* The macros and `let`s stay. */
static void turn_page(Checker *checker, const Source *source)
{
    checker->outline = (Outline){.problems = {checker->arena}};
    checker->body = (Body){.source = *source};
    checker->figure_count = 0;
    table_free(&checker->certified);
    budget_refill(&checker->engine->budget);
}

Findings *check_volume(const CheckSetup *setup, const Volume *volume)
{
    const Document *documents = volume->documents.items;
    Findings *findings = ARENA_ARRAY(volume->arena, Findings, volume->documents.count);
    Checker checker = checker_open(setup, NULL, documents[0].source, *volume->problems);
    for (size_t i = 0; i < volume->documents.count; i++) {
        if (i)
            turn_page(&checker, documents[i].source);
        checker.name = documents[i].url ? documents[i].url : volume->file->name;
        check_document(&checker, &documents[i]);
        findings[i] = (Findings){checker.outline, checker.body};
    }
    checker_close(&checker);
    return findings;
}
