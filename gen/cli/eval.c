/* `surely eval`: values go to standard output, and everything else to standard error. */
#include "gen/cli/eval.h"

#include "base/threads.h"
#include "gen/cli/eval_session.h"
#include "gen/report/terminal.h"
#include "gen/script/script.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

typedef struct Batch {
    EvalSession *session;
    Source source;
    Arena arena;
} Batch;

static void show_problems(EvalSession *session, Problems *problems)
{
    fflush(stdout);
    terminal_print_problems(problems);
    session->status = status_combine(session->status, problems_status(problems));
}

static void print_value(Engine *engine, Value value, Error *error)
{
    Buffer text = {0};
    value_print(engine, &text, value_resolve_position(engine, value));
    buffer_add_char(&text, '\n');
    if (engine_failed(engine))
        *error = engine_recover(engine);
    else
        fwrite(text.data, 1, text.length, stdout);
    buffer_free(&text);
}

/* A page's theme colours a figure through CSS variables, which Inkscape and its kin do not read. So
 * each var(--name,colour) becomes its colour. */
static void print_figure(Engine *engine, Value value, Error *error)
{
    Figure figure = {0};
    if (figure_draw(engine, value, &scripts_figure_host, &figure)) {
        bool in_tag = false;
        for (const char *at = buffer_string(&figure.svg); *at; at++) {
            in_tag = *at == '<' || (in_tag && *at != '>');
            if (!in_tag || strncmp(at, "var(--", strlen("var(--")) != 0) {
                putchar(*at);
                continue;
            }
            const char *colour = strchr(at, ',') + 1;
            at = strchr(colour, ')');
            printf("%.*s", (int)(at - colour), colour);
        }
        putchar('\n');
    }
    if (engine_failed(engine))
        *error = engine_recover(engine);
    figure_free(&figure);
}

static void note_counterexample(const LangReport *report)
{
    fflush(stdout);
    fprintf(stderr, "counterexample: %s", report->counterexample);
    if (report->left)
        fprintf(stderr, " (the left side is %s and the right side is %s)", report->left,
                report->right);
    fputc('\n', stderr);
}

static Error run_statement(const EvalSession *session, Text statement)
{
    Engine *engine = session->engine;
    LangReport report;
    Text topic;
    if (eval_is_help(statement, &topic)) {
        report.error = (Error){.length = statement.length};
        eval_print_help(engine, topic, &report.error);
    } else if (lang_run(engine, statement, &report) == STATUS_OK && report.kind != STATEMENT_LET) {
        (session->draws ? print_figure : print_value)(engine, report.value, &report.error);
        if (report.error.status)
            report.error.length = statement.length;
        else if (report.counterexample)
            note_counterexample(&report);
    }
    return report.error;
}

/* Each statement has a whole budget of steps, since each is a question of its own. */
static void run_batch(void *context, unsigned worker, size_t index)
{
    (void)worker, (void)index;
    Batch *batch = context;
    EvalSession *session = batch->session;
    Text text = batch->source.text, statement;
    for (size_t cursor = 0; lang_next_statement(text, &cursor, &statement);) {
        engine_refill(session->engine);
        Error error = run_statement(session, statement);
        arena_reset(&session->engine->scratch);
        if (session->is_interrupted) {
            fputs("\ninterrupted\n", stderr);
            return;
        }
        if (!error.status)
            continue;
        Problems problems = {&batch->arena};
        Span span = {(uint32_t)(statement.data - text.data + error.offset), (uint32_t)error.length};
        problem_at(&problems, &batch->source, span, error.status, "%s", error.message);
        show_problems(session, &problems);
    }
}

void eval_text(EvalSession *session, const char *path, Text text)
{
    Batch batch = {session};
    Problems problems = {&batch.arena};
    if (source_decode(&batch.arena, path, text, &batch.source, &problems))
        threads_run(1, limits_stack_bytes(&session->engine->budget.limits), 1, run_batch, &batch);
    show_problems(session, &problems);
    arena_free(&batch.arena);
}

static void eval_argument(EvalSession *session, const char *expression, Problems *problems)
{
    size_t cursor = 0;
    Text statement;
    if (lang_next_statement(text_of(expression), &cursor, &statement))
        eval_text(session, "<expression>", text_of(expression));
    else
        problem_in_file(problems, "<expression>", 0, STATUS_BAD_INPUT, "the expression is empty");
}

static void eval_input(EvalSession *session, Problems *problems)
{
    Buffer input = {0};
    for (size_t taken = 1; taken && input.length <= SOURCE_BYTES_LIMIT; input.length += taken) {
        buffer_reserve(&input, BUFSIZ);
        taken = fread(input.data + input.length, 1, BUFSIZ, stdin);
    }
    if (ferror(stdin))
        problem_in_file(problems, "<stdin>", 0, STATUS_BAD_INPUT, "%s", strerror(errno));
    else if (input.length > SOURCE_BYTES_LIMIT)
        problem_in_file(problems, "<stdin>", 0, STATUS_LIMIT, "the input is limited to %d MB",
                        SOURCE_BYTES_LIMIT >> 20);
    else
        eval_text(session, "<stdin>", buffer_text(&input));
    buffer_free(&input);
}

static const Scripts *load_rules(Arena *arena, const char *root, const Limits *limits,
                                 Problems *problems)
{
    InputFiles files = {0}, lua_files = {0};
    load_folder(arena, root, "rules", NULL, &files, problems);
    for (size_t i = 0; i < files.count; i++)
        if (text_ends_with(text_of(files.items[i].name), ".lua"))
            VECTOR_PUSH_IN(arena, &lua_files, files.items[i]);
    return scripts_load(arena, &lua_files, limits, problems);
}

static int run_session(const char *expression_or_null, bool draws, const Limits *limits,
                       const char *site_root)
{
    Arena arena = {0};
    Problems problems = {&arena};
    EvalSession session = {engine_new(limits), draws};
    const char *portable = getenv("SURELY_PORTABLE");
    session.engine->portable = portable && strcmp(portable, "1") == 0;
    session.engine->workers = threads_available();
    if (site_root)
        scripts_attach(load_rules(&arena, site_root, &session.engine->budget.limits, &problems),
                       session.engine);

    if (problems_status(&problems) == STATUS_OK) {
        if (expression_or_null)
            eval_argument(&session, expression_or_null, &problems);
        else if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
            eval_interactively(&session);
        else
            eval_input(&session, &problems);
    }
    show_problems(&session, &problems);
    engine_free(session.engine);
    arena_free(&arena);
    return (int)session.status;
}

int command_eval(const char *expression_or_null, const Limits *limits, const char *site_root)
{
    return run_session(expression_or_null, false, limits, site_root);
}

int command_figure(const char *expression, const Limits *limits, const char *site_root)
{
    return run_session(expression, true, limits, site_root);
}
