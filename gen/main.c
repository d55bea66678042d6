#include "base/threads.h"
#include "gen/certificate/certificate.h"
#include "gen/cli/commands.h"
#include "gen/cli/eval.h"
#include "gen/cli/new.h"
#include "gen/cli/subject.h"
#include "gen/report/terminal.h"
#include "gen/serve/serve.h"

#include <errno.h>
#include <gmp.h>
#include <signal.h>

typedef struct Calculation {
    const Arguments *arguments;
    const char *expression, *root;
    Limits limits;
    Status status;
} Calculation;

static void certify(void *context, unsigned worker, size_t index)
{
    (void)worker;
    (void)index;
    Calculation *calculation = context;
    calculation->status = command_certify(calculation->expression,
                                          calculation->arguments->build.lean, &calculation->limits);
}

/* eval, figure and certify use the limits and rules of the site that they are run in. */
static Status calculate(Arena *arena, const Arguments *arguments, const char *expression)
{
    const char *root = site_around(arena, "");
    Problems problems = {arena};
    Calculation calculation = {arguments, expression, root ? root : "."};
    calculation.limits = config_load(arena, calculation.root, &problems).limits;
    limits_override(&calculation.limits, &arguments->build.limits, &(Error){0});
    terminal_print_problems(&problems);
    if (problems_status(&problems) != STATUS_OK)
        return problems_status(&problems);
    if (arguments->command == COMMAND_EVAL)
        return (Status)command_eval(expression, &calculation.limits, calculation.root);
    if (arguments->command == COMMAND_FIGURE)
        return (Status)command_figure(expression, &calculation.limits, calculation.root);
    threads_run(1, limits_stack_bytes(&calculation.limits), 1, certify, &calculation);
    return calculation.status;
}

/* The root of the site to build. A paper is a site of its own. */
static const char *site_named(Arena *arena, const char *operand, BuildOptions *options)
{
    Subject subject;
    if (!operand || !subject_identify(arena, operand, &subject, &(Error){0}) ||
        subject.kind != SUBJECT_PAPER)
        return operand ? operand : ".";
    options->paper = operand;
    return subject.root;
}

static Status run(Arena *arena, const Arguments *arguments)
{
    if (arguments->wants_help || arguments->wants_version) {
        Buffer text = {0};
        if (arguments->wants_help)
            arguments_add_help(&text, arguments->command);
        else
            buffer_add(&text, "surely " SURELY_VERSION "\n");
        terminal_print(stdout, &text);
        return STATUS_OK;
    }
    const char *operand = arguments->operands.count ? arguments->operands.items[0] : NULL;
    BuildOptions options = arguments->build;
    switch (arguments->command) {
    case COMMAND_NEW:
        return command_new(operand);
    case COMMAND_BUILD:
        return command_build(site_named(arena, operand, &options), &options);
    case COMMAND_CHECK:
        return command_check(arguments);
    case COMMAND_SERVE:
        return command_serve(site_named(arena, operand, &options), arguments->port, &options);
    case COMMAND_REFERENCE:
        return (Status)command_reference();
    default:
        return calculate(arena, arguments, operand);
    }
}

static void *resize_digits(void *block, size_t old_size, size_t size)
{
    (void)old_size;
    return memory_resize(block, size, 1);
}

int main(int count, char **words)
{
    /* A file-size quota should fail a write, as a full disk does, and not kill the build. */
    signal(SIGXFSZ, SIG_IGN);
    /* GMP's own allocator aborts when memory runs out. */
    mp_set_memory_functions(memory_alloc, resize_digits, NULL);
    Arena arena = {0};
    Arguments arguments;
    Error error = {0};
    Status status;
    if (arguments_read(&arena, count, words, &arguments, &error)) {
        const char *portable = getenv("SURELY_PORTABLE");
        arguments.build.portable = portable && strcmp(portable, "1") == 0;
        arguments.build.shows_progress = stream_is_terminal(stderr);
        status = run(&arena, &arguments);
    } else {
        Buffer text = {0};
        buffer_printf(&text, "surely: error: %s\n\n", error.message);
        arguments_add_help(&text, arguments.command);
        terminal_print(stderr, &text);
        status = error.status;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "surely: error: cannot write the output: %s\n", strerror(errno));
        status = status_combine(status, STATUS_BAD_INPUT);
    }
    arena_free(&arena);
    return (int)status;
}
