/* What a check block's checks found, summed up for its one line. */
#include "gen/render/describe.h"

#include "gen/render/prose.h"

enum { MOST_RANGES = 2, MOST_CLAUSES = 12 };

Data data_counted(Renderer *renderer, uint64_t count, const char *noun)
{
    Buffer words = {0};
    buffer_add_count(&words, count, noun);
    return data_text(buffer_finish(&words, &renderer->arena));
}

typedef struct RangeClause {
    Text name, set, condition;
} RangeClause;

/* Where `mark` first stands outside brackets and strings, or the end. */
static const char *outer_mark(const char *c, const char *mark)
{
    bool in_string = false;
    for (int depth = 0; *c && (strncmp(c, mark, strlen(mark)) != 0 || depth || in_string); c++) {
        in_string ^= *c == '"';
        depth += in_string ? 0
                           : (*c == '(' || *c == '[' || *c == '{') -
                                 (*c == ')' || *c == ']' || *c == '}');
    }
    return c;
}

/* A whole number with a true minus sign, or one letter; or nil. */
static Data data_bound(Renderer *renderer, Text bound)
{
    size_t sign = text_starts_with(bound, "-"), end = sign;
    while (end < bound.length && ascii_is_digit(bound.data[end]))
        end++;
    if (!(end > sign && end == bound.length) &&
        !(bound.length == 1 && ascii_is_letter(*bound.data)))
        return data_nil();
    return data_text(sign ? arena_printf(&renderer->arena, "−%.*s", (int)end - 1, bound.data + 1)
                          : arena_text(&renderer->arena, bound));
}

static Data data_clause(Renderer *renderer, const RangeClause *clause, Text next_set)
{
    Text set = clause->set, condition = clause->condition;
    const char *dots = memmem(set.data, set.length, "..", 2);
    size_t at = dots ? (size_t)(dots - set.data) : 0;
    Data from = data_bound(renderer, text_slice(set, 0, at));
    Data to = from.kind ? data_bound(renderer, text_slice(set, at + 2, set.length)) : from;
    return RECORD(renderer, {"name", data_text(arena_text(&renderer->arena, clause->name))},
                  {"condition", condition.length
                                    ? data_text(arena_text(&renderer->arena, condition))
                                    : data_nil()},
                  {"set", data_text(arena_text(&renderer->arena, set))}, {"from", from}, {"to", to},
                  {"shares_set", data_flag(!condition.length && text_equals(set, next_set))},
                  {"is_last", data_flag(!next_set.length)});
}

/* Nil unless each part is "NAME in SET", perhaps with "if CONDITION". */
static Data data_clauses(Renderer *renderer, const char *range)
{
    RangeClause parts[MOST_CLAUSES + 1] = {0};
    size_t count = 0;
    for (const char *at = range; *at; count++) {
        const char *end = outer_mark(at += strspn(at, " "), ","), *space = at + strcspn(at, " ");
        if (count == MOST_CLAUSES || end - space <= 4 || !text_starts_with(text_of(space), " in "))
            return data_nil();
        const char *set = space + strlen(" in "), *word = outer_mark(set, " if ");
        bool is_filtered = word < end && outer_mark(set, " then ") >= end;
        const char *condition = is_filtered ? word + strlen(" if ") : end;
        parts[count] = (RangeClause){{at, (size_t)(space - at)},
                                     {set, (size_t)((is_filtered ? word : end) - set)},
                                     {condition, (size_t)(end - condition)}};
        at = end + (*end == ',');
    }
    Data clauses = data_list(renderer, count);
    for (size_t i = 0; i < count; i++)
        clauses.items[i] = data_clause(renderer, &parts[i], parts[i + 1].set);
    return clauses;
}

Data describe_finding(Renderer *renderer, const void *block)
{
    const NodeResult *result = node_result(renderer, block);
    const Check *checks = renderer->body.checks.items + result->first_check;
    const char *counterexample = NULL;
    uint64_t cases = 0;
    bool is_bounded = false, is_exact = true, is_new;
    Data ranges = data_list(renderer, MOST_RANGES);
    Table seen = {0};
    for (const Check *check = checks; check < checks + result->check_count; check++) {
        cases += check->cases;
        is_bounded |= check->is_bounded;
        is_exact &= check->method == METHOD_EXACT;
        counterexample = counterexample ? counterexample : check->counterexample;
        if (!check->range)
            continue;
        table_add(&seen, text_of(check->range), &is_new);
        if (is_new && seen.entries.count <= MOST_RANGES)
            ranges.items[seen.entries.count - 1] =
                RECORD(renderer, {"range", data_text(check->range)},
                       {"clauses", data_clauses(renderer, check->range)});
    }
    size_t range_count = seen.entries.count;
    table_free(&seen);
    ranges.count = range_count < MOST_RANGES ? (uint32_t)range_count : MOST_RANGES;
    return RECORD(
        renderer, {"count", data_number(result->check_count)},
        {"is_one", data_flag(result->check_count == 1)},
        {"is_two", data_flag(result->check_count == 2)}, {"is_bounded", data_flag(is_bounded)},
        {"is_exact", data_flag(is_exact)}, {"counterexample", data_text(counterexample)},
        {"cases", data_counted(renderer, cases, "case")}, {"ranges", ranges},
        {"more_ranges", range_count > MOST_RANGES
                            ? data_counted(renderer, range_count - MOST_RANGES, "more range")
                            : data_nil()});
}
