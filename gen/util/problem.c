#include "gen/util/problem.h"

#include "base/table.h"

/* How much of a long line an excerpt keeps on each side of the fault, in bytes. */
enum { EXCERPT_BEFORE = 160, EXCERPT_AFTER = 240 };

static Problem *add_problem(Problems *problems, Problem problem)
{
    problem.path = arena_string(problems->arena, problem.path);
    VECTOR_PUSH_IN(problems->arena, &problems->list, problem);
    return &problems->list.items[problems->list.count - 1];
}

static void quote_line(Arena *arena, Problem *problem, const Source *source, Span span)
{
    Span around = source_line_around(source, span.offset);
    Text line = text_in(source->text, around);
    size_t at = text_clip(line, span.offset - around.offset).length;
    size_t from = at > EXCERPT_BEFORE ? text_clip(line, at - EXCERPT_BEFORE).length : 0;
    Text before = text_slice(line, from, at);
    Text after = text_clip(text_slice(line, at, line.length), EXCERPT_AFTER);
    problem->excerpt = arena_printf(arena, "%s%.*s%.*s%s", from ? "…" : "", TEXT_ARGS(before),
                                    TEXT_ARGS(after), at + after.length < line.length ? "…" : "");
    problem->caret = (uint32_t)text_characters(before) + (from > 0);
    problem->width = (uint32_t)text_characters(text_clip(after, span.length));
}

static Place place_of(Problems *problems, const Source *source, size_t offset)
{
    offset = offset < source->text.length ? offset : source->text.length;
    Place place = {source_line_of(source, offset), 1};
    size_t from = source_line_around(source, offset).offset;
    if (problems->bookmark.path && problems->bookmark.line_start == from &&
        strcmp(problems->bookmark.path, source_path_at(source, offset)) == 0 &&
        problems->bookmark.place.line == place.line && problems->bookmark.offset <= offset) {
        from = problems->bookmark.offset;
        place = problems->bookmark.place;
    }
    place.column += (uint32_t)text_characters(text_slice(source->text, from, offset));
    return place;
}

Problem *problem_at(Problems *problems, const Source *source, Span span, Status status,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Problem problem = {status, source_path_at(source, span.offset),
                       place_of(problems, source, span.offset),
                       arena_vprintf(problems->arena, format, arguments)};
    va_end(arguments);
    quote_line(problems->arena, &problem, source, span);
    Problem *added = add_problem(problems, problem);
    problems->bookmark.path = added->path;
    problems->bookmark.line_start = source_line_around(source, span.offset).offset;
    problems->bookmark.offset = span.offset;
    problems->bookmark.place = problem.place;
    return added;
}

Problem *problem_in_file(Problems *problems, const char *path, uint32_t line, Status status,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Problem problem = {
        status, path, {line, line > 0}, arena_vprintf(problems->arena, format, arguments)};
    va_end(arguments);
    return add_problem(problems, problem);
}

void problems_add_all(Problems *problems, const Problems *more)
{
    for (size_t i = 0; i < more->list.count; i++) {
        Problem problem = more->list.items[i];
        problem.message = arena_string(problems->arena, problem.message);
        problem.hint = arena_string(problems->arena, problem.hint);
        problem.excerpt = arena_string(problems->arena, problem.excerpt);
        problem.cause = arena_string(problems->arena, problem.cause);
        add_problem(problems, problem);
    }
}

void problems_forgive(Problems *problems, size_t first)
{
    for (size_t i = first; i < problems->list.count; i++) {
        Problem *problem = &problems->list.items[i];
        if (problem->status > STATUS_FALSE && !problem->is_firm) {
            problem->status = STATUS_OK;
            problem->is_forgiven = true;
        }
    }
}

void problems_fold(Problems *problems)
{
    Table firsts = {0};
    size_t kept = 0;
    for (size_t i = 0; i < problems->list.count; i++) {
        Problem problem = problems->list.items[i];
        if ((problem.status == STATUS_OK || problem.is_repetitive) && !problem.is_firm) {
            bool is_new;
            TableEntry *first = table_add(
                &firsts, text_of(problem.cause ? problem.cause : problem.message), &is_new);
            if (!is_new && problems->list.items[first->number].status >= problem.status) {
                problems->list.items[first->number].repeats += problem.repeats + 1;
                continue;
            }
            first->number = kept;
        }
        problems->list.items[kept++] = problem;
    }
    problems->list.count = kept;
    table_free(&firsts);
}

const char *problem_severity(const Problem *problem)
{
    return problem->status == STATUS_OK ? "warning" : "error";
}

static int compare_problems(const void *left, const void *right)
{
    const Problem *a = *(const Problem *const *)left, *b = *(const Problem *const *)right;
    int order = strcmp(a->path, b->path);
    if (order)
        return order;
    if (a->place.line != b->place.line)
        return a->place.line < b->place.line ? -1 : 1;
    if (a->place.column != b->place.column)
        return a->place.column < b->place.column ? -1 : 1;
    return a < b ? -1 : a > b;
}

/* Whether it is among the last few, as when two pages include one file. */
static bool is_said_already(const Problem *problem, const Problem *said, size_t count)
{
    enum { MOST_AT_ONE_PLACE = 8 };
    for (size_t back = 1; back <= count && back <= MOST_AT_ONE_PLACE; back++) {
        const Problem *other = &said[count - back];
        if (problem->place.column && other->place.line == problem->place.line &&
            other->place.column == problem->place.column && other->status == problem->status &&
            strcmp(other->path, problem->path) == 0 &&
            strcmp(other->message, problem->message) == 0)
            return true;
    }
    return false;
}

void problems_sort(Problems *problems)
{
    VECTOR(const Problem *) order = {0};
    for (size_t i = 0; i < problems->list.count; i++)
        VECTOR_PUSH(&order, &problems->list.items[i]);
    VECTOR_SORT(&order, compare_problems);
    Problem *sorted = ARENA_ARRAY(problems->arena, Problem, order.count);
    problems->list.count = 0;
    for (size_t i = 0; i < order.count; i++)
        if (!is_said_already(order.items[i], sorted, problems->list.count))
            sorted[problems->list.count++] = *order.items[i];
    problems->list.items = sorted;
    problems->list.capacity = order.count;
    VECTOR_FREE(&order);
}

Status problems_status(const Problems *problems)
{
    Status status = STATUS_OK;
    for (size_t i = 0; i < problems->list.count; i++)
        status = status_combine(status, problems->list.items[i].status);
    return status;
}
