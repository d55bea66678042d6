#include "gen/report/terminal.h"

#include <unistd.h>
#include <utf8proc.h>

enum { MOST_GAPS_LISTED = 100, MOST_NUMBERS_LISTED = 10 };

typedef struct Palette {
    const char *bold, *error, *warning, *plain;
} Palette;

bool stream_is_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool stream_takes_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    return stream_is_terminal(stream) && !(no_colour && *no_colour);
}

/* An author's text must not steer the terminal, nor start a line that CI reads as a command. */
static void add_tamed(Buffer *out, const char *text, const char *line_break)
{
    for (; *text; text++) {
        if (*text == '\n')
            buffer_add(out, text[1] ? line_break : "");
        else
            buffer_add_char(out, (unsigned char)*text < ' ' || *text == 0x7F ? ' ' : *text);
    }
}

/* The columns that the next `characters` take up, moving *text past them. */
static int columns_of(const char **text, size_t characters)
{
    int columns = 0;
    for (; characters && **text; characters--) {
        utf8proc_int32_t codepoint;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &codepoint);
        columns += length > 1 ? utf8proc_charwidth(codepoint) : 1;
        *text += length > 0 ? length : 1;
    }
    return columns;
}

static void add_excerpt(Buffer *out, const Problem *problem, const char *colour, const char *plain)
{
    size_t start = out->length;
    buffer_printf(out, "%5u", problem->place.line);
    int margin = (int)(out->length - start);
    buffer_add(out, " | ");
    add_tamed(out, problem->excerpt, " ");
    const char *rest = problem->excerpt;
    buffer_printf(out, "\n%*s | %*s%s^", margin, "", columns_of(&rest, problem->caret), "", colour);
    for (int i = columns_of(&rest, problem->width); i > 1; i--)
        buffer_add_char(out, '~');
    buffer_printf(out, "%s\n", plain);
}

static void add_problem(Buffer *out, const Problem *problem, const Palette *palette)
{
    const char *colour = problem->status == STATUS_OK ? palette->warning : palette->error;
    buffer_add(out, palette->bold);
    add_tamed(out, problem->path, " ");
    if (problem->place.line)
        buffer_printf(out, ":%u:%u", problem->place.line, problem->place.column);
    buffer_printf(out, ": %s%s:%s ", colour, problem_severity(problem), palette->plain);
    add_tamed(out, problem->message, "\n      | ");
    if (problem->repeats)
        buffer_printf(out, " (%u times in all)", problem->repeats + 1);
    buffer_add_char(out, '\n');
    if (problem->excerpt)
        add_excerpt(out, problem, colour, palette->plain);
    if (problem->hint) {
        buffer_add(out, "      = ");
        add_tamed(out, problem->hint, "\n      | ");
        buffer_add_char(out, '\n');
    }
}

void terminal_add_problems(Buffer *out, const Problems *problems, bool in_colour)
{
    static const Palette coloured = {"\033[1m", "\033[1;31m", "\033[1;35m", "\033[0m"};
    static const Palette uncoloured = {"", "", "", ""};
    for (int are_warnings = 0; are_warnings <= 1; are_warnings++)
        for (size_t i = 0; i < problems->list.count; i++)
            if ((problems->list.items[i].status == STATUS_OK) == are_warnings)
                add_problem(out, &problems->list.items[i], in_colour ? &coloured : &uncoloured);
}

static void add_note(Buffer *out, const char *file, uint32_t line, const char *verb,
                     const char *text)
{
    add_tamed(out, file, " ");
    buffer_printf(out, ":%u: %s: ", line, verb);
    add_tamed(out, text, " ");
}

void terminal_add_changes(Buffer *out, const Changes *changes)
{
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        add_note(out, change->file, change->line, change->verb, change->message);
        buffer_add_char(out, '\n');
    }
    if (!changes->count)
        buffer_add(out, "Nothing differs from the earlier evidence.\n");
}

static void add_gaps(Buffer *out, const Survey *survey, bool are_numbers, size_t most)
{
    size_t count = 0;
    for (size_t i = 0; i < survey->count; i++) {
        const Page *page = survey->items[i].page;
        for (size_t j = 0; j < page->outline->gaps.count; j++) {
            const Gap *gap = &page->outline->gaps.items[j];
            if (gap->is_declared || gap->is_doubt || gap->is_number != are_numbers ||
                count++ >= most)
                continue;
            add_note(out, page_path_at(page, gap->span), gap->line, "not checked", gap->text);
            buffer_add(out, " (");
            add_tamed(out, gap->reason, " ");
            buffer_add(out, ")\n");
        }
    }
    if (count > most)
        buffer_printf(out, "… and %zu more %s, which `surely check --format json` lists\n",
                      count - most, are_numbers ? "that are only a number" : "relations");
}

void terminal_add_gaps(Buffer *out, const Survey *survey)
{
    add_gaps(out, survey, false, MOST_GAPS_LISTED);
    add_gaps(out, survey, true, MOST_NUMBERS_LISTED);
}

static void add_count(Buffer *out, const char *before, uint64_t count, const char *noun)
{
    buffer_add(out, before);
    buffer_add_count(out, count, noun);
}

typedef struct Totals {
    Tally tally;
    size_t claims, by_status[CLAIM_PROVED + 1], exempt;
    size_t gaps, declared_gaps, doubts;
} Totals;

static Totals totals_of(const Survey *survey)
{
    Totals totals = {0};
    for (size_t i = 0; i < survey->count; i++) {
        const Page *page = survey->items[i].page;
        tally_add(&totals.tally, page->outline->tally);
        totals.doubts += page->outline->doubts.count;
        totals.claims += page->claims.count - page_first_claim(page);
        for (size_t j = page_first_claim(page); j < page->claims.count; j++) {
            const Claim *claim = page->claims.items[j];
            bool is_exempt = claim->status == CLAIM_UNCHECKED && !claim_needs_evidence(claim);
            ++*(is_exempt ? &totals.exempt : &totals.by_status[claim->status]);
        }
        for (size_t j = 0; j < page->outline->gaps.count; j++)
            ++*(page->outline->gaps.items[j].is_declared ? &totals.declared_gaps : &totals.gaps);
    }
    return totals;
}

static void add_claim_totals(Buffer *out, const Totals *totals)
{
    add_count(out, "", totals->claims, "claim");
    const char *separator = ": ";
    for (int status = CLAIM_PROVED; status >= 0; status--) {
        if (!totals->by_status[status])
            continue;
        buffer_printf(out, "%s%zu %s", separator, totals->by_status[status],
                      claim_status_name((ClaimStatus)status));
        separator = ", ";
    }
    if (totals->exempt)
        buffer_printf(out, "%s%zu needing no evidence", separator, totals->exempt);
    buffer_add(out, ".\n");
}

static void add_coverage(Buffer *out, Coverage coverage)
{
    add_count(out, "", coverage.relations, "relation");
    buffer_add(out, ": ");
    buffer_add_grouped(out, coverage.checked);
    buffer_add(out, " checked, ");
    buffer_add_grouped(out, coverage.with_variables);
    buffer_add(out, " with variables, ");
    buffer_add_grouped(out, coverage.unread);
    buffer_add(out, " unread.\n");
}

void terminal_add_summary(Buffer *out, const Survey *survey, const Problems *problems,
                          size_t reused_count)
{
    Totals totals = totals_of(survey);
    size_t errors = 0;
    for (size_t i = 0; i < problems->list.count; i++)
        errors += problems->list.items[i].status != STATUS_OK;
    add_count(out, "", survey->count, "page");
    if (reused_count)
        buffer_printf(out, " (%zu from the cache)", reused_count);
    add_count(out, ", ", totals.tally.checks, "check");
    add_count(out, ", ", totals.tally.cases, "case");
    if (errors)
        add_count(out, ": ", errors, "problem");
    else if (totals.tally.checks)
        buffer_add(out, ": all hold");
    if (totals.doubts)
        add_count(out, "; ", totals.doubts, "doubt");
    buffer_add(out, ".\n");
    Coverage coverage = survey_coverage(survey);
    if (coverage.relations)
        add_coverage(out, coverage);
    if (errors)
        return;
    if (totals.claims)
        add_claim_totals(out, &totals);
    if (totals.gaps || totals.declared_gaps)
        buffer_printf(out, "Coverage: %zu not checked in the prose, and %zu marked as unchecked.\n",
                      totals.gaps, totals.declared_gaps);
}

void terminal_print(FILE *stream, Buffer *text)
{
    fwrite(buffer_text(text).data, 1, text->length, stream);
    fflush(stream);
    buffer_free(text);
}

void terminal_print_problems(Problems *problems)
{
    Buffer text = {0};
    problems_sort(problems);
    problems_fold(problems);
    terminal_add_problems(&text, problems, stream_takes_colour(stderr));
    terminal_print(stderr, &text);
}
