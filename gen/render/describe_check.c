/* Checks, and the check blocks that they stand in. */
#include "gen/render/describe.h"

#include "engine/lang/lang.h"
#include "gen/render/highlight.h"
#include "gen/render/prose.h"
#include "gen/render/rerun.h"

Text name_of_let(Text statement)
{
    if (!text_starts_with(statement, "let") || !ascii_is_space(statement.data[strlen("let")]))
        return (Text){0};
    const char *name = statement.data + strlen("let");
    return text_trim((Text){name, strcspn(name, "(=")});
}

static Data describe_code(Renderer *renderer, const void *source)
{
    return data_highlighted(renderer, source, "check");
}

static Data describe_cases(Renderer *renderer, const void *subject)
{
    const Check *check = subject;
    return data_counted(renderer, check->cases,
                        check->method == METHOD_SAMPLED ? "sample" : "case");
}

Data describe_check(Renderer *renderer, const void *subject)
{
    const Check *check = subject;
    return RECORD(
        renderer, {"expression", data_text(check->expression)},
        {"computed", data_text(check->computed)}, {"is_bounded", data_flag(check->is_bounded)},
        {"lets",
         data_list_of_pointers(renderer, describe_code, check->lets.items, check->lets.count)},
        {"counterexample", data_text(check->counterexample)},
        {"certificate", data_href(renderer, check->certificate)},
        {"kind", data_text(check_kind_name(check->kind))},
        {"method", data_text(check_method_name(check->method))},
        {"reading", data_text(check->reading)}, {"rerun", data_lazy(describe_rerun_text, check)},
        {"stated", data_text(check->stated)}, {"range", data_text(check->range)},
        {"cases", data_number(check->cases)}, {"counted_cases", data_lazy(describe_cases, check)},
        {"line", data_number(check->line)},
        {"highlighted", data_lazy(describe_code, check->expression)});
}

Data data_checks_of(Renderer *renderer, const Node *node)
{
    const NodeResult *result = node_result(renderer, node);
    if (!result->check_count)
        return data_nil();
    return data_list_of(renderer, describe_check, &renderer->body.checks.items[result->first_check],
                        sizeof(Check), result->check_count);
}

Data data_weakest_method(const Renderer *renderer, const Node *node)
{
    const NodeResult *result = node_result(renderer, node);
    CheckMethod weakest = METHOD_EXACT;
    for (size_t i = 0; i < result->check_count; i++) {
        CheckMethod method = renderer->body.checks.items[result->first_check + i].method;
        weakest = method > weakest ? method : weakest;
    }
    return data_text(result->check_count ? check_method_name(weakest) : NULL);
}

/* The end of the line that starts here, or of the later line where its brackets close. */
static const char *statement_end(const char *c, uint32_t *line)
{
    bool in_string = false, in_comment = false;
    for (int depth = 0; *c && (*c != '\n' || depth > 0); c++) {
        if (*c == '\n') {
            ++*line;
            in_string = in_comment = false;
        } else if (in_string || in_comment) {
            in_string = in_string && *c != '"';
            c += in_string && *c == '\\' && c[1] && c[1] != '\n';
        } else {
            in_string = *c == '"';
            in_comment = *c == '#';
            depth += (strchr("([{", *c) != NULL) - (strchr(")]}", *c) != NULL);
        }
    }
    return c;
}

typedef VECTOR(Data) Rows;

static void add_row(Renderer *renderer, Rows *rows, Text source, Data checks)
{
    while (source.length && *source.data == '\n')
        source = text_slice(source, 1, source.length);
    while (source.length && ascii_is_space(source.data[source.length - 1]))
        source.length--;
    if (!source.length && !checks.count)
        return;
    Data code = data_highlighted(renderer, arena_text(&renderer->arena, source), "check");
    Data row = RECORD(renderer, {"code", code}, {"checks", checks});
    VECTOR_PUSH_IN(&renderer->arena, rows, row);
}

/* Each statement that was checked is one row, and so is each run of lets and comments. */
static Data describe_check_rows(Renderer *renderer, const void *subject)
{
    const Node *block = subject;
    Data checks = data_checks_of(renderer, block);
    size_t next = 0;
    Rows rows = {0};
    const char *unwritten = block->text;
    uint32_t line = source_line_of(&renderer->body.source, block->text_from);
    for (const char *start = block->text; *start; line++) {
        const char *end = statement_end(start, &line);
        bool is_last = !*end || !end[1];
        size_t first = next;
        while (next < checks.count &&
               (is_last || ((const Check *)checks.items[next].subject)->line <= line))
            next++;
        if (next > first) {
            add_row(renderer, &rows, (Text){unwritten, (size_t)(start - unwritten)}, data_nil());
            add_row(renderer, &rows, (Text){start, (size_t)(end - start)},
                    (Data){DATA_LIST, (uint32_t)(next - first), .items = &checks.items[first]});
            unwritten = end;
        }
        start = *end ? end + 1 : end;
    }
    add_row(renderer, &rows, text_of(unwritten), data_nil());
    return (Data){DATA_LIST, (uint32_t)rows.count, .items = rows.items};
}

/* The comment that opens the block, as a sentence on one line. */
static Data describe_comment(Renderer *renderer, const void *subject)
{
    Buffer comment = {0};
    for (const char *line = subject; *(line += strspn(line, " \t\n")) == '#';) {
        Text words = {line + 1, strcspn(line + 1, "\n")};
        buffer_add(&comment, comment.length ? " " : "");
        buffer_add_text(&comment, text_trim(words));
        line = words.data + words.length;
    }
    if (comment.length && !strchr(".!?", comment.data[comment.length - 1]))
        buffer_add_char(&comment, '.');
    return data_text(comment.length ? buffer_finish(&comment, &renderer->arena) : NULL);
}

static Data describe_names(Renderer *renderer, const void *subject)
{
    Strings names = {0};
    Text statement;
    for (size_t cursor = 0; lang_next_statement(text_of(subject), &cursor, &statement);) {
        Text name = name_of_let(statement);
        if (name.length)
            VECTOR_PUSH_IN(&renderer->arena, &names, arena_text(&renderer->arena, name));
    }
    return data_texts(renderer, names.items, names.count);
}

static bool has_counterexample(const Renderer *renderer, const Node *block)
{
    const NodeResult *result = node_result(renderer, block);
    for (size_t i = 0; i < result->check_count; i++)
        if (renderer->body.checks.items[result->first_check + i].counterexample)
            return true;
    return false;
}

Data describe_check_block(Renderer *renderer, const void *subject)
{
    const Node *block = subject;
    return RECORD(renderer, {"id", data_text(block->id)},
                  {"rows", data_lazy(describe_check_rows, block)},
                  {"checks", data_checks_of(renderer, block)},
                  {"method", data_weakest_method(renderer, block)},
                  {"refutes", data_flag(has_counterexample(renderer, block))},
                  {"finding", data_lazy(describe_finding,
                                        node_result(renderer, block)->check_count ? block : NULL)},
                  {"comment", data_lazy(describe_comment, block->text)},
                  {"names", data_lazy(describe_names, block->text)});
}
