/* The packed form of each page is its offsets, then the outline, the checks and the tree. */
#include "gen/check/record.h"

#include <unistd.h>

typedef struct Offsets {
    uint32_t checks_from, tree_from, length;
} Offsets;

static void pack_tally(Packer *packer, Tally *tally)
{
    PACK_NUMBER(packer, tally->checks);
    PACK_NUMBER(packer, tally->bounded);
    PACK_NUMBER(packer, tally->failed);
    PACK_NUMBER(packer, tally->cases);
}

static void pack_claim(Packer *packer, OutlineClaim *claim)
{
    pack_claim_keys(packer, &claim->keys);
    pack_string(packer, &claim->typeset_title);
    PACK_NUMBER(packer, claim->is_anonymous);
    PACK_NUMBER(packer, claim->line);
    pack_tally(packer, &claim->evidence);
    PACK_NUMBER(packer, claim->has_counterexample);
}

static void pack_anchor(Packer *packer, Anchor *anchor)
{
    PACK_NUMBER(packer, anchor->kind);
    pack_string(packer, &anchor->id);
    pack_string(packer, &anchor->title);
    pack_span(packer, &anchor->span);
    pack_string(packer, &anchor->label);
    PACK_NUMBER(packer, anchor->is_derived);
    pack_string(packer, &anchor->typeset_title);
}

static void pack_mention(Packer *packer, Mention *mention)
{
    PACK_NUMBER(packer, mention->kind);
    pack_string(packer, &mention->target);
    pack_span(packer, &mention->span);
    PACK_NUMBER(packer, mention->may_be_dead);
}

static void pack_gap(Packer *packer, Gap *gap)
{
    pack_span(packer, &gap->span);
    PACK_NUMBER(packer, gap->line);
    pack_string(packer, &gap->text);
    pack_string(packer, &gap->reason);
    PACK_NUMBER(packer, gap->is_declared);
    PACK_NUMBER(packer, gap->is_number);
    PACK_NUMBER(packer, gap->is_doubt);
}

static void pack_doubt(Packer *packer, Doubt *doubt)
{
    pack_span(packer, &doubt->span);
    PACK_NUMBER(packer, doubt->line);
    pack_string(packer, &doubt->text);
    pack_string(packer, &doubt->reason);
}

static void pack_coverage(Packer *packer, Coverage *coverage)
{
    PACK_NUMBER(packer, coverage->relations);
    PACK_NUMBER(packer, coverage->checked);
    PACK_NUMBER(packer, coverage->with_variables);
    PACK_NUMBER(packer, coverage->unread);
}

static void pack_problem(Packer *packer, Problem *problem)
{
    PACK_NUMBER(packer, problem->status);
    pack_string(packer, &problem->path);
    PACK_NUMBER(packer, problem->place.line);
    PACK_NUMBER(packer, problem->place.column);
    pack_string(packer, &problem->message);
    pack_string(packer, &problem->hint);
    pack_string(packer, &problem->excerpt);
    PACK_NUMBER(packer, problem->caret);
    PACK_NUMBER(packer, problem->width);
    pack_string(packer, &problem->cause);
    PACK_NUMBER(packer, problem->repeats);
    PACK_NUMBER(packer, problem->is_firm);
    PACK_NUMBER(packer, problem->is_forgiven);
}

static void pack_part(Packer *packer, SourcePart *part)
{
    pack_string(packer, &part->path);
    PACK_NUMBER(packer, part->offset);
    PACK_NUMBER(packer, part->first_line);
}

static void pack_certificate(Packer *packer, OutlineCertificate *certificate)
{
    pack_string(packer, &certificate->path);
    pack_string(packer, &certificate->position);
    PACK_NUMBER(packer, certificate->claim);
}

static void pack_outline(Packer *packer, Outline *outline)
{
    pack_front_matter(packer, &outline->front);
    pack_string(packer, &outline->url);
    PACK_NUMBER(packer, outline->is_unread);
    PACK_VECTOR(packer, outline->parts, pack_part);
    pack_string(packer, &outline->typeset_title);
    pack_string(packer, &outline->typeset_summary);
    pack_settings(packer, &outline->settings);
    PACK_VECTOR(packer, outline->claims, pack_claim);
    PACK_VECTOR(packer, outline->anchors, pack_anchor);
    PACK_VECTOR(packer, outline->mentions, pack_mention);
    PACK_VECTOR(packer, outline->gaps, pack_gap);
    PACK_VECTOR(packer, outline->doubts, pack_doubt);
    pack_coverage(packer, &outline->coverage);
    PACK_VECTOR(packer, outline->functions, pack_string);
    PACK_VECTOR(packer, outline->certificates, pack_certificate);
    pack_tally(packer, &outline->tally);
    PACK_VECTOR(packer, outline->problems.list, pack_problem);
}

static void pack_check(Packer *packer, Check *check)
{
    PACK_NUMBER(packer, check->kind);
    PACK_NUMBER(packer, check->result);
    PACK_NUMBER(packer, check->method);
    PACK_NUMBER(packer, check->line);
    PACK_NUMBER(packer, check->claim);
    PACK_NUMBER(packer, check->is_evidence);
    PACK_NUMBER(packer, check->is_bounded);
    pack_string(packer, &check->stated);
    pack_string(packer, &check->context);
    pack_string(packer, &check->expression);
    pack_string(packer, &check->reading);
    pack_string(packer, &check->computed);
    PACK_NUMBER(packer, check->cases);
    pack_string(packer, &check->range);
    pack_string(packer, &check->counterexample);
    PACK_VECTOR(packer, check->lets, pack_string);
    pack_string(packer, &check->certificate);
    pack_span(packer, &check->span);
}

static void pack_result(Packer *packer, NodeResult *result)
{
    pack_string(packer, &result->markup);
    pack_string(packer, &result->plain);
    pack_string(packer, &result->alternative);
    pack_string(packer, &result->narrow_markup);
    pack_string(packer, &result->play);
    PACK_NUMBER(packer, result->first_check);
    PACK_NUMBER(packer, result->check_count);
    PACK_VECTOR(packer, result->cells, pack_string);
    PACK_NUMBER(packer, result->columns);
    PACK_NUMBER(packer, result->has_header);
}

static void pack_attachment(Packer *packer, Attachment *attachment)
{
    pack_string(packer, &attachment->path);
    pack_text(packer, &attachment->contents);
}

static void pack_checks(Packer *packer, Body *body)
{
    PACK_VECTOR(packer, body->checks, pack_check);
}

static void pack_contents(Packer *packer, Body *body)
{
    pack_string(packer, &body->source.path);
    pack_text(packer, &body->source.text);
    pack_tree(packer, &body->root);
    PACK_VECTOR(packer, body->results, pack_result);
    PACK_VECTOR(packer, body->attachments, pack_attachment);
}

void record_pack(Outline *outline, Body *body, Buffer *packed)
{
    Packer packer = {.output = packed};
    Offsets offsets = {0};
    size_t start = packed->length;
    buffer_add_bytes(packed, &offsets, sizeof offsets);
    pack_outline(&packer, outline);
    offsets.checks_from = (uint32_t)(packed->length - start);
    pack_checks(&packer, body);
    offsets.tree_from = (uint32_t)(packed->length - start);
    pack_contents(&packer, body);
    offsets.length = (uint32_t)(packed->length - start);
    memcpy(packed->data + start, &offsets, sizeof offsets);
}

static PageRecord *unpack_page(const char *packed, Shelf shelf)
{
    Offsets offsets;
    memcpy(&offsets, packed, sizeof offsets);
    bool is_shelved = shelf.descriptor >= 0;
    size_t kept = is_shelved ? offsets.checks_from : offsets.length;
    PageRecord *record = memory_alloc(sizeof *record + kept);
    const char *copy = memcpy(record + 1, packed, kept);
    *record = (PageRecord){.packed = {is_shelved ? NULL : copy, offsets.length},
                           .shelf = shelf,
                           .checks_from = offsets.checks_from,
                           .tree_from = offsets.tree_from,
                           .holders = 1};
    pack_outline(&(Packer){.input = copy + sizeof offsets, .arena = &record->arena},
                 &record->outline);
    return record;
}

PageRecord *record_new(Text packed, Shelf shelf)
{
    PageRecord *first = unpack_page(packed.data, shelf), *last = first;
    for (size_t at = first->packed.length; at < packed.length; at += last->packed.length) {
        last->next = unpack_page(packed.data + at, (Shelf){shelf.descriptor, shelf.offset + at});
        last = last->next;
    }
    return first;
}

PageRecord *record_share(PageRecord *record)
{
    record->holders++;
    return record;
}

void record_release(PageRecord *record)
{
    if (!record || --record->holders)
        return;
    for (PageRecord *next; record; record = next) {
        next = record->next;
        arena_free(&record->arena);
        free(record);
    }
}

static Packer unpacker(const PageRecord *record, size_t from, size_t to, Arena *arena)
{
    if (record->packed.data)
        return (Packer){.input = record->packed.data + from, .arena = arena};
    char *bytes = arena_bytes(arena, to - from);
    for (size_t done = 0; done < to - from;) {
        ssize_t count = pread(record->shelf.descriptor, bytes + done, to - from - done,
                              (off_t)(record->shelf.offset + from + done));
        /* The shelf is this process's own overflow memory, and losing it is as final. */
        if (count <= 0)
            memory_exhausted();
        done += (size_t)count;
    }
    return (Packer){.input = bytes, .arena = arena};
}

Body record_checks(const PageRecord *record, Arena *arena)
{
    Body body = {0};
    Packer packer = unpacker(record, record->checks_from, record->tree_from, arena);
    pack_checks(&packer, &body);
    return body;
}

Body record_body(const PageRecord *record, Arena *arena)
{
    Body body = {0};
    Packer packer = unpacker(record, record->checks_from, record->packed.length, arena);
    pack_checks(&packer, &body);
    pack_contents(&packer, &body);
    body.source = source_make(arena, body.source.path, body.source.text);
    body.source.parts = record->outline.parts;
    return body;
}
