/* The calculator: libedit's line editing, with history, completion and Ctrl-C. */
#include "gen/cli/eval_session.h"

#include "gen/util/files.h"

#include <errno.h>
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>

enum { HISTORY_LINES = 1000 };

typedef struct Terminal {
    EvalSession *session;
    EditLine *editor;
    History *history;
    Buffer statement; /* the lines so far, while a bracket is open */
} Terminal;

/* A signal handler has no argument to reach it by. */
static EvalSession *interruptible;

/* Empties the budget, so that the work stops as it does at a limit. */
static void interrupt(int signal)
{
    (void)signal;
    interruptible->is_interrupted = true;
    interruptible->engine->budget.steps_left = 0;
}

static Terminal *terminal_of(EditLine *editor)
{
    void *terminal;
    el_get(editor, EL_CLIENTDATA, &terminal);
    return terminal;
}

static const char *prompt(EditLine *editor)
{
    return terminal_of(editor)->statement.length ? "... " : "> ";
}

static Text word_before_cursor(EditLine *editor)
{
    const LineInfo *line = el_line(editor);
    const char *start = line->cursor;
    while (start > line->buffer &&
           (ascii_is_letter(start[-1]) || ascii_is_digit(start[-1]) || start[-1] == '_'))
        start--;
    return (Text){start, (size_t)(line->cursor - start)};
}

static EvalNames names_starting(Engine *engine, Text start)
{
    EvalNames names = eval_names(engine);
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++)
        if (strncmp(names.items[i], start.data, start.length) == 0)
            names.items[count++] = names.items[i];
    names.count = count;
    return names;
}

static Text common_start(EvalNames names)
{
    Text common = text_of(names.items[0]);
    for (size_t i = 1; i < names.count; i++)
        while (strncmp(names.items[i], common.data, common.length) != 0)
            common.length--;
    return common;
}

/* Types as much as every matching name shares, or lists the names if that is nothing. */
static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    Engine *engine = terminal_of(editor)->session->engine;
    Text word = word_before_cursor(editor);
    EvalNames names = names_starting(engine, word);
    if (!word.length || !names.count)
        return CC_ERROR;
    Text common = common_start(names);
    if (common.length > word.length) {
        el_insertstr(editor,
                     arena_text(&engine->scratch, text_slice(common, word.length, common.length)));
        return CC_REFRESH;
    }
    putchar('\n');
    for (size_t i = 0; i < names.count; i++)
        printf("%s%s", names.items[i], i + 1 < names.count ? "  " : "\n");
    return CC_REDISPLAY;
}

/* NULL if there is nowhere to keep it. */
static const char *history_path(Arena *arena)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (!state || !*state)
        state = home && *home ? path_join(arena, home, ".local/state") : NULL;
    return state ? path_join(arena, state, "surely/history") : NULL;
}

static void open_editor(Terminal *terminal)
{
    HistEvent event;
    terminal->history = history_init();
    EditLine *editor = terminal->editor = el_init("surely", stdin, stdout, stderr);
    if (!terminal->history || !editor)
        memory_exhausted();
    history(terminal->history, &event, H_SETSIZE, HISTORY_LINES);
    history(terminal->history, &event, H_SETUNIQUE, 1);
    el_set(editor, EL_CLIENTDATA, terminal);
    el_set(editor, EL_PROMPT, prompt);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, terminal->history);
    el_set(editor, EL_ADDFN, "complete", "Complete a name", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_source(editor, NULL);
}

/* False at the end of the session. */
static bool take_line(Terminal *terminal)
{
    int length;
    HistEvent event;
    terminal->session->is_interrupted = false;
    const char *line = el_gets(terminal->editor, &length);
    if (!line) {
        putchar('\n');
        terminal->statement.length = 0;
        return terminal->session->is_interrupted;
    }
    Text text = text_trim(text_of(line));
    if (text_is(text, "quit") || text_is(text, "exit"))
        return false;
    if (text.length)
        history(terminal->history, &event, H_ENTER,
                arena_text(&terminal->session->engine->scratch, text));
    buffer_add(&terminal->statement, line);
    if (!lang_is_unfinished(buffer_text(&terminal->statement))) {
        eval_text(terminal->session, "<input>", buffer_text(&terminal->statement));
        terminal->statement.length = 0;
    }
    return true;
}

/* libedit drops what the locale cannot decode, which would turn −3 into 3. Source is UTF-8. */
static void choose_locale(void)
{
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
            return;
    fputs("surely: warning: the system has no UTF-8 locale, so type ASCII only\n", stderr);
}

void eval_interactively(EvalSession *session)
{
    Arena arena = {0};
    HistEvent event;
    Terminal terminal = {session};
    const char *path = history_path(&arena);
    struct sigaction handler = {.sa_handler = interrupt}, previous;
    interruptible = session;
    sigaction(SIGINT, &handler, &previous);
    choose_locale();
    open_editor(&terminal);
    if (path)
        history(terminal.history, &event, H_LOAD, path);

    puts("Surely " SURELY_VERSION ". Type help for the syntax, and quit or Ctrl-D to leave.");
    while (take_line(&terminal))
        continue;

    if (path && folder_make(path_folder(&arena, path), &(Error){0}))
        history(terminal.history, &event, H_SAVE, path);
    el_end(terminal.editor);
    history_end(terminal.history);
    sigaction(SIGINT, &previous, NULL);
    buffer_free(&terminal.statement);
    arena_free(&arena);
    /* Mistakes at a prompt have been seen and answered, so they do not fail the session. */
    session->status = STATUS_OK;
}
