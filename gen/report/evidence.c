/* One object to a line, so that two files diff well. Each object is written with a comma before
 * it, which lets workers write runs of them apart; a list's first comma is dropped. */
#include "gen/report/evidence.h"

#include "base/threads.h"

enum { PAGES_PER_RUN = 32, RUNS_PER_ROUND = 16 };

const char evidence_url[] = "evidence.json";

static inline void add_key(Buffer *out, const char *key)
{
    buffer_add(out, out->data[out->length - 1] == '{' ? "\"" : ", \"");
    buffer_add(out, key);
    buffer_add(out, "\": ");
}

static inline void add_string(Buffer *out, const char *key, const char *value)
{
    add_key(out, key);
    if (value)
        buffer_add_json_string(out, text_of(value));
    else
        buffer_add(out, "null");
}

static inline void add_optional(Buffer *out, const char *key, const char *value)
{
    if (value)
        add_string(out, key, value);
}

static inline void add_number(Buffer *out, const char *key, uint64_t value)
{
    add_key(out, key);
    buffer_add_integer(out, (int64_t)value);
}

static void add_truth(Buffer *out, const char *key, bool value)
{
    add_key(out, key);
    buffer_add(out, value ? "true" : "false");
}

static void add_item(Buffer *out, const char *value)
{
    buffer_add(out, out->data[out->length - 1] == '[' ? "" : ", ");
    buffer_add_json_string(out, text_of(value));
}

static void open_nested(Buffer *out, const char *key, char bracket)
{
    add_key(out, key);
    buffer_add_char(out, bracket);
}

static void add_strings(Buffer *out, const char *key, const Strings *strings)
{
    open_nested(out, key, '[');
    for (size_t i = 0; i < strings->count; i++)
        add_item(out, strings->items[i]);
    buffer_add_char(out, ']');
}

static void add_ids(Buffer *out, const char *key, const Claims *claims)
{
    open_nested(out, key, '[');
    for (size_t i = 0; i < claims->count; i++)
        add_item(out, claims->items[i]->id);
    buffer_add_char(out, ']');
}

static void add_backing(Buffer *out, const Claim *claim)
{
    static const char *const verdicts[] = {"not run", "accepted", "rejected", "defined"};
    const ClaimKeys *keys = &claim->outline->keys;
    if (keys->lean) {
        open_nested(out, "lean", '{');
        add_string(out, "name", keys->lean);
        add_string(out, "result", verdicts[claim->lean.verdict]);
        add_optional(out, "statement", claim->lean.statement);
        add_optional(out, "definitions", claim->lean.definitions);
        add_strings(out, "axioms", &claim->lean.axioms);
        buffer_add_char(out, '}');
    }
    if (keys->source.file) {
        open_nested(out, "source", '{');
        add_string(out, "file", keys->source.file);
        add_number(out, "first_line", keys->source.first_line);
        add_number(out, "last_line", keys->source.last_line);
        add_string(out, "sha256", keys->source.sha256);
        add_string(out, "text", claim->passage);
        buffer_add_char(out, '}');
    }
}

static void add_claims(Buffer *out, SurveyedPage at, Arena *arena)
{
    (void)arena;
    for (size_t i = page_first_claim(at.page); i < at.page->claims.count; i++) {
        const Claim *claim = at.page->claims.items[i];
        buffer_add(out, ",\n{");
        add_string(out, "id", claim->id);
        add_string(out, "kind", claim_kind_name(claim->outline->keys.kind));
        add_string(out, "page", at.page->url);
        add_string(out, "status", claim_status_name(claim->status));
        add_truth(out, "needs_evidence", claim_needs_evidence(claim));
        add_ids(out, "uses", &claim->uses);
        open_nested(out, "rests_on", '{');
        for (ClaimStatus weakness = CLAIM_REFUTED; weakness <= CLAIM_BOUNDED; weakness++)
            if (claim->rests_on[weakness])
                add_string(out, claim_status_name(weakness), claim->rests_on[weakness]->id);
        add_optional(out, "disputed",
                     claim->rests_on_disputed ? claim->rests_on_disputed->id : NULL);
        buffer_add_char(out, '}');
        add_ids(out, "refutes", &claim->refutes);
        add_ids(out, "refuted_by", &claim->refuted_by);
        add_optional(out, "rests_on_cited",
                     claim->rests_on_cited ? claim->rests_on_cited->id : NULL);
        add_strings(out, "cites", &claim->outline->keys.cites);
        add_string(out, "number", claim->number);
        add_string(out, "title", claim->outline->keys.title);
        add_string(out, "url", claim->url);
        add_string(out, "file", page_name_at(at.site, at.page, claim->outline->keys.span));
        add_number(out, "line", claim->outline->line);
        add_number(out, "checks", claim->outline->evidence.checks);
        add_number(out, "cases", claim->outline->evidence.cases);
        add_backing(out, claim);
        buffer_add_char(out, '}');
    }
}

static void add_checks(Buffer *out, SurveyedPage at, Arena *arena)
{
    Body body = record_checks(at.page->record, arena);
    for (size_t i = 0; i < body.checks.count; i++) {
        const Check *check = &body.checks.items[i];
        buffer_add(out, ",\n{");
        add_string(out, "file", page_name_at(at.site, at.page, check->span));
        add_number(out, "line", check->line);
        add_string(out, "kind", check_kind_name(check->kind));
        add_string(out, "stated", check->stated);
        add_string(out, "expression", check->expression);
        add_string(out, "computed", check->computed);
        add_number(out, "cases", check->cases);
        add_string(out, "result", check_result_name(check->result));
        add_string(out, "method", check_method_name(check->method));
        add_optional(out, "reading", check->reading);
        add_optional(out, "context", check->context);
        if (check->claim && check->is_evidence)
            add_string(out, "claim", at.page->claims.items[check->claim - 1]->id);
        add_optional(out, "range", check->range);
        add_optional(out, "counterexample", check->counterexample);
        add_optional(out, "certificate", check->certificate);
        if (check->lets.count)
            add_strings(out, "lets", &check->lets);
        buffer_add_char(out, '}');
    }
}

static void add_gaps(Buffer *out, SurveyedPage at, Arena *arena)
{
    (void)arena;
    for (size_t i = 0; i < at.page->outline->gaps.count; i++) {
        const Gap *gap = &at.page->outline->gaps.items[i];
        buffer_add(out, ",\n{");
        add_string(out, "file", page_name_at(at.site, at.page, gap->span));
        add_number(out, "line", gap->line);
        add_string(out, "text", gap->text);
        add_string(out, "reason", gap->reason);
        add_truth(out, "declared", gap->is_declared);
        buffer_add_char(out, '}');
    }
}

static void add_doubts(Buffer *out, SurveyedPage at, Arena *arena)
{
    (void)arena;
    for (size_t i = 0; i < at.page->outline->doubts.count; i++) {
        const Doubt *doubt = &at.page->outline->doubts.items[i];
        buffer_add(out, ",\n{");
        add_string(out, "file", page_name_at(at.site, at.page, doubt->span));
        add_number(out, "line", doubt->line);
        add_string(out, "text", doubt->text);
        add_string(out, "reason", doubt->reason);
        buffer_add_char(out, '}');
    }
}

static void add_coverage(Buffer *out, Coverage coverage)
{
    buffer_add(out, ",\n\"coverage\": {");
    add_number(out, "relations", coverage.relations);
    add_number(out, "checked", coverage.checked);
    add_number(out, "with_variables", coverage.with_variables);
    add_number(out, "unread", coverage.unread);
    buffer_add_char(out, '}');
}

typedef struct Writer {
    const Survey *survey;
    unsigned workers;
    Sink sink;
    bool is_list_empty;
    void (*add_page)(Buffer *out, SurveyedPage at, Arena *arena);
    size_t first_page;
    Buffer runs[RUNS_PER_ROUND];
} Writer;

static void put(Writer *writer, const char *text)
{
    writer->sink.take(writer->sink.context, text_of(text));
}

static void open_list(Writer *writer, const char *opening)
{
    put(writer, opening);
    writer->is_list_empty = true;
}

static void put_objects(Writer *writer, Buffer *objects)
{
    if (!objects->length)
        return;
    writer->sink.take(writer->sink.context,
                      text_slice(buffer_text(objects), writer->is_list_empty, objects->length));
    writer->is_list_empty = false;
    objects->length = 0;
}

static void write_run(void *context, unsigned worker, size_t run)
{
    (void)worker;
    Writer *writer = context;
    Buffer out = writer->runs[run];
    Arena arena = {0};
    size_t first = writer->first_page + run * PAGES_PER_RUN;
    for (size_t i = first; i < first + PAGES_PER_RUN && i < writer->survey->count; i++) {
        writer->add_page(&out, writer->survey->items[i], &arena);
        arena_reset(&arena);
    }
    arena_free(&arena);
    writer->runs[run] = out;
}

static void put_list(Writer *writer, const char *opening,
                     void (*add_page)(Buffer *out, SurveyedPage at, Arena *arena))
{
    open_list(writer, opening);
    writer->add_page = add_page;
    for (writer->first_page = 0; writer->first_page < writer->survey->count;
         writer->first_page += RUNS_PER_ROUND * PAGES_PER_RUN) {
        threads_run(writer->workers, 0, RUNS_PER_ROUND, write_run, writer);
        for (size_t run = 0; run < RUNS_PER_ROUND; run++)
            put_objects(writer, &writer->runs[run]);
    }
    put(writer, "\n]");
}

static void put_problems(Writer *writer, const Problems *problems)
{
    Buffer *out = &writer->runs[0];
    open_list(writer, ",\n\"problems\": [");
    for (size_t i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        buffer_add(out, ",\n{");
        add_string(out, "file", problem->path);
        add_number(out, "line", problem->place.line);
        add_number(out, "column", problem->place.column);
        add_string(out, "severity", problem_severity(problem));
        add_number(out, "code", problem->status);
        add_string(out, "message", problem->message);
        add_optional(out, "hint", problem->hint);
        add_number(out, "count", problem->repeats + 1);
        buffer_add_char(out, '}');
    }
    put_objects(writer, out);
    put(writer, "\n]");
}

static void put_changes(Writer *writer, const Changes *changes)
{
    Buffer *out = &writer->runs[0];
    open_list(writer, ",\n\"changes\": [");
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        buffer_add(out, ",\n{");
        add_string(out, "change", change->verb);
        add_string(out, "file", change->file);
        add_number(out, "line", change->line);
        add_optional(out, "claim", change->claim);
        add_string(out, "message", change->message);
        buffer_add_char(out, '}');
    }
    put_objects(writer, out);
    put(writer, "\n]");
}

void evidence_write(const Survey *survey, const Conclusion *conclusion, unsigned workers, Sink sink)
{
    Writer writer = {survey, workers, sink};
    buffer_printf(&writer.runs[0], "{\n\"format\": %d,\n\"generator\": \"surely %s\"",
                  EVIDENCE_FORMAT, SURELY_VERSION);
    sink_drain(sink, &writer.runs[0]);
    put_list(&writer, ",\n\"claims\": [", add_claims);
    put_list(&writer, ",\n\"checks\": [", add_checks);
    put_list(&writer, ",\n\"unchecked\": [", add_gaps);
    put_list(&writer, ",\n\"doubts\": [", add_doubts);
    add_coverage(&writer.runs[0], survey_coverage(survey));
    sink_drain(sink, &writer.runs[0]);
    if (conclusion)
        put_problems(&writer, conclusion->problems);
    if (conclusion && conclusion->changes)
        put_changes(&writer, conclusion->changes);
    put(&writer, "\n}\n");
    for (size_t run = 0; run < RUNS_PER_ROUND; run++)
        buffer_free(&writer.runs[run]);
}
