/* copy the sources -> lake build -> Inspect.lean -> verdicts
 *
 * What the build prints comes from the author's code, so it only ever explains a rejection. A
 * verdict rests on Inspect.lean's report alone. */
#include "gen/lean/lean.h"

#include "base/buffer.h"
#include "gen/lean/workspace.h"
#include "gen/util/embedded.h"
#include "gen/util/files.h"
#include "gen/util/program.h"

#include <errno.h>
#include <jansson.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NAME_LIMIT = 1000,
    SOURCE_LIMIT = 64 << 20,
    QUOTED_SOURCE_LIMIT = 20000,
    REASON_LIMIT = 500
};

typedef struct Session {
    Arena *arena;
    const char *root, *sources; /* the site, and its Lean folder within it */
    const LeanProject *project;
    const char *temporary, *workspace;
    struct sha256_ctx contents; /* of all that the verdicts depend on */
    const char *tools;          /* the folder of lean and lake */
    ProgramRun build, inspection;
    Error *error;
} Session;

/* Lean decides what the name means. This only keeps it from being read as an option. */
static bool is_plausible_name(const char *name)
{
    size_t length = strlen(name);
    for (size_t i = 0; i < length; i++) {
        bool is_plain = ascii_is_letter(name[i]) || name[i] == '_' || (name[i] & 0x80);
        if (!is_plain && (!i || !(ascii_is_digit(name[i]) || strchr(".'!?", name[i]))))
            return false;
    }
    return length && length <= NAME_LIMIT && name[length - 1] != '.' && !strstr(name, "..");
}

static Text line_at(const char *start)
{
    return (Text){start, strcspn(start, "\n")};
}

static const char *brief(Arena *arena, Text text)
{
    return arena_text(arena, text_clip(text_trim(text), REASON_LIMIT));
}

/* The variables left out could point Lean at files that were compiled earlier. */
static bool run_tool(Session *session, const char *const *arguments, ProgramRun *run)
{
    const char *threads = getenv("LEAN_NUM_THREADS");
    const char *added[] = {
        "LAKE_ARTIFACT_CACHE=false", "LAKE_NO_CACHE=true",
        threads ? arena_printf(session->arena, "LEAN_NUM_THREADS=%s", threads) : NULL, NULL};
    unsigned seconds = session->project->config->lean_seconds;
    Program program = {
        session->workspace, arguments,
        program_environment(session->arena, (const char *[]){"LEAN_", "LAKE_", NULL}, added),
        seconds ? seconds : LEAN_SECONDS};
    Error error = {0};
    return program_run(session->arena, &program, run, &error) ||
           error_set(session->error, error.status, "%s; %s", error.message,
                     error.status == STATUS_LIMIT
                         ? "`lean_seconds` in surely.yaml raises it"
                         : "install Lean 4 and put it on PATH, or name the program in SURELY_LEAN");
}

bool lean_is_recent(const char *version)
{
    char *minor, *oldest_minor;
    long major = strtol(version, &minor, 10), oldest = strtol(LEAN_OLDEST, &oldest_minor, 10);
    return major != oldest
               ? major > oldest
               : *minor && strtol(minor + 1, NULL, 10) >= strtol(oldest_minor + 1, NULL, 10);
}

static const char *ask(Session *session, const char *program, const char *option)
{
    ProgramRun run;
    if (!run_tool(session, (const char *[]){program, option, NULL}, &run))
        return NULL;
    Text output = text_trim(run.output);
    if (!run.succeeded || !output.length) {
        error_set(session->error, STATUS_BAD_INPUT, "`%s %s` failed: %s", program, option,
                  brief(session->arena, output));
        return NULL;
    }
    /* A toolchain manager may first say what it is doing. */
    const char *all = arena_text(session->arena, output), *last = strrchr(all, '\n');
    return last ? last + 1 : all;
}

/* It asks from the workspace, where a lean-toolchain file can choose the version. */
static bool find_toolchain(Session *session, const char **version)
{
    const char *program = getenv("SURELY_LEAN");
    if (!program || !*program)
        program = "lean";
    char *here = program[0] != '/' && strchr(program, '/') ? getcwd(NULL, 0) : NULL;
    if (here)
        program = path_join(session->arena, here, program);
    free(here);
    const char *prefix = ask(session, program, "--print-prefix");
    if (!prefix)
        return false;
    session->tools = path_join(session->arena, prefix, "bin");
    *version = ask(session, path_join(session->arena, session->tools, "lean"), "--short-version");
    return *version != NULL;
}

static bool build(Session *session)
{
    const char *command[] = {path_join(session->arena, session->tools, "lake"), "build", NULL};
    return run_tool(session, command, &session->build);
}

static Text inspector(void)
{
    const EmbeddedFile *file = embedded_files;
    while (strcmp(file->path, "gen/lean/Inspect.lean") != 0)
        file++;
    return file->contents;
}

static bool inspect(Session *session, const char *const *names, size_t count)
{
    /* Written only now that the author's code has finished running. */
    const char *script = path_join(session->arena, session->temporary, "Inspect.lean");
    path_remove(script);
    if (!file_write(script, inspector(), session->error))
        return false;
    const char **command = ARENA_ARRAY(session->arena, const char *, count + 5), **next = command;
    *next++ = path_join(session->arena, session->tools, "lean");
    *next++ = "--run";
    *next++ = script;
    *next++ = session->project->config->reuses_lean_packages ? "reuse" : "afresh";
    for (size_t i = 0; i < count; i++)
        if (is_plausible_name(names[i]))
            *next++ = names[i];
    if (!run_tool(session, command, &session->inspection))
        return false;
    return session->inspection.succeeded ||
           error_set(session->error, STATUS_BAD_INPUT,
                     "Lean could not inspect the compiled files: %s",
                     brief(session->arena, session->inspection.output));
}

static const char *string_field(const Session *session, const json_t *finding, const char *key)
{
    return arena_string(session->arena, json_string_value(json_object_get(finding, key)));
}

/* From the site's own file, and only if the build left its copy the same. */
static void quote_source(const Session *session, const json_t *finding, LeanReport *report)
{
    Arena *arena = session->arena;
    const char *copy = string_field(session, finding, "file"), *file = copy;
    json_int_t first = json_integer_value(json_object_get(finding, "first"));
    json_int_t last = json_integer_value(json_object_get(finding, "last"));
    if (!file || !(file = path_tidy(arena, path_join(arena, session->sources, file))))
        return;
    const char *path = path_join(arena, session->root, file);
    Text text, compiled;
    if (!path_stays_inside(session->root, path) ||
        !file_read(arena, path, SOURCE_LIMIT, &text, &(Error){0}) ||
        !file_read(arena, path_join(arena, session->workspace, copy), SOURCE_LIMIT, &compiled,
                   &(Error){0}) ||
        !text_equals(text, compiled))
        return;
    Source source = source_make(arena, path, text);
    if (first < 1 || last < first || (size_t)last > source.line_count)
        return;
    Text end = source_line(&source, (uint32_t)last);
    Text lines = text_slice(text, source.line_starts[first - 1],
                            (size_t)(end.data - text.data) + end.length);
    report->file = file;
    report->line = (uint32_t)first;
    report->source = arena_printf(arena, "%.*s%s", TEXT_ARGS(text_clip(lines, QUOTED_SOURCE_LIMIT)),
                                  lines.length > QUOTED_SOURCE_LIMIT ? " …" : "");
}

/* Each is printed by Lean, or quoted if what Lean made of it is too long to read. */
static const char *definitions_in(const Session *session, const json_t *finding)
{
    const json_t *all = json_object_get(finding, "definitions");
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(all); i++) {
        const char *printed = string_field(session, json_array_get(all, i), "printed");
        LeanReport quoted = {0};
        quote_source(session, json_array_get(all, i), &quoted);
        buffer_printf(&text, "%s%s", i ? "\n\n" : "", printed ? printed : "");
        if (quoted.source)
            buffer_printf(&text, "\n-- written at %s:%u as\n%s", quoted.file, quoted.line,
                          quoted.source);
    }
    return text.length ? buffer_finish(&text, session->arena) : NULL;
}

/* NULL if the declaration is sound. */
static const char *objection(const Session *session, const json_t *finding, Strings axioms)
{
    const char *error = string_field(session, finding, "error");
    if (error)
        return brief(session->arena, text_of(error));
    if (!json_is_array(json_object_get(finding, "axioms")))
        return "it is not a theorem";
    for (size_t i = 0; i < axioms.count; i++) {
        const char *axiom = axioms.items[i];
        if (strcmp(axiom, "sorryAx") == 0)
            return "its proof rests on `sorry`";
        if (strcmp(axiom, "propext") != 0 && strcmp(axiom, "Classical.choice") != 0 &&
            strcmp(axiom, "Quot.sound") != 0)
            return arena_printf(session->arena, "its proof rests on the axiom %s", axiom);
    }
    return NULL;
}

static LeanReport read_finding(const Session *session, const json_t *finding)
{
    LeanReport report = {.statement = string_field(session, finding, "statement")};
    const json_t *axioms = json_object_get(finding, "axioms");
    for (size_t i = 0; i < json_array_size(axioms); i++) {
        const char *axiom = json_string_value(json_array_get(axioms, i));
        VECTOR_PUSH_IN(session->arena, &report.axioms,
                       arena_string(session->arena, axiom ? axiom : "?"));
    }
    quote_source(session, finding, &report);
    report.reason = objection(session, finding, report.axioms);
    report.definitions = definitions_in(session, finding);
    if (!json_is_true(json_object_get(finding, "theorem")) && !json_object_get(finding, "error")) {
        report.is_definition = !report.reason;
        report.reason = report.reason ? arena_printf(session->arena, "it is not a theorem, and %s",
                                                     report.reason)
                                      : "it is not a theorem";
    }
    report.verdict = report.reason ? LEAN_REJECTED : LEAN_ACCEPTED;
    return report;
}

static const char *why_missing(const Session *session)
{
    if (session->build.succeeded)
        return arena_printf(session->arena, "no Lean file built from %s/ declares it",
                            session->sources);
    const char *output = session->build.output.data, *error = strstr(output, "error: ");
    return arena_printf(session->arena,
                        "no Lean file that compiles declares it, and the build of %s/ failed: %s",
                        session->sources,
                        brief(session->arena, line_at(error ? error + strlen("error: ") : output)));
}

static void judge(const Session *session, const char *const *names, size_t count,
                  LeanReport *reports)
{
    const char *missing = why_missing(session);
    for (size_t i = 0; i < count; i++) {
        reports[i].verdict = LEAN_REJECTED;
        reports[i].reason = is_plausible_name(names[i]) ? missing : "it is not a Lean name";
    }
    for (const char *next = session->inspection.output.data; *next;) {
        Text line = line_at(next);
        next += line.length + (next[line.length] == '\n');
        json_t *finding = json_loadb(line.data, line.length, JSON_REJECT_DUPLICATES, NULL);
        const char *name = json_string_value(json_object_get(finding, "name"));
        for (size_t i = 0; name && i < count; i++)
            if (strcmp(names[i], name) == 0 && is_plausible_name(name))
                reports[i] = read_finding(session, finding);
        json_decref(finding);
    }
}

static bool open_session(Session *session)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && parent[0] == '/' ? parent : "/tmp";
    session->temporary = mkdtemp(arena_printf(session->arena, "%s/surely-lean-XXXXXX", parent));
    if (!session->temporary)
        return error_set(session->error, STATUS_BAD_INPUT, "cannot make a folder in %s: %s", parent,
                         strerror(errno));
    session->workspace = path_join(session->arena, session->temporary, "workspace");
    sha256_init(&session->contents);
    Workspace workspace = {
        session->root, path_join(session->arena, session->root, session->sources),
        session->workspace, session->project->config->reuses_lean_packages, &session->contents};
    return workspace_make(session->arena, &workspace, session->error);
}

/* NULL if nothing is kept. The folder's own identity is part of the name, so a verdict that came
 * with a checkout is never found. */
static const char *kept_path(Session *session, const char *version, const char *const *names,
                             size_t count)
{
    const char *cache = session->project->cache_folder;
    const char *folder = cache ? path_join(session->arena, cache, "lean") : NULL;
    struct stat facts;
    if (!folder || !path_stays_inside(session->root, cache) || !folder_make(folder, &(Error){0}) ||
        lstat(folder, &facts) != 0 || !S_ISDIR(facts.st_mode))
        return NULL;
    workspace_hash(
        &session->contents,
        text_of(arena_printf(session->arena, "%s %s %d %llu %llu", version, session->tools,
                             session->project->config->reuses_lean_packages,
                             (unsigned long long)facts.st_dev, (unsigned long long)facts.st_ino)));
    workspace_hash(&session->contents, inspector());
    for (size_t i = 0; i < count; i++)
        workspace_hash(&session->contents, text_of(names[i]));
    uint64_t digest[2];
    sha256_digest(&session->contents, sizeof digest, (uint8_t *)digest);
    return arena_printf(session->arena, "%s/%016llx%016llx", folder, (unsigned long long)digest[0],
                        (unsigned long long)digest[1]);
}

/* Only a build that succeeded is kept, since one that failed may have lacked a network or memory.
 */
static bool recall_or_inspect(Session *session, const char *version, const char *const *names,
                              size_t count)
{
    const char *kept = kept_path(session, version, names, count);
    session->build.succeeded = kept && file_read(session->arena, kept, SOURCE_LIMIT,
                                                 &session->inspection.output, &(Error){0});
    if (session->build.succeeded)
        return true;
    if (!build(session))
        return false;
    if (!inspect(session, names, count)) {
        if (!lean_is_recent(version)) {
            *session->error = (Error){0};
            error_set(session->error, STATUS_BAD_INPUT, LEAN_TOO_OLD, version);
        }
        return false;
    }
    if (kept && session->build.succeeded)
        file_write(kept, session->inspection.output, &(Error){0});
    return true;
}

bool lean_check(Arena *arena, const LeanProject *project, const char *const *names, size_t count,
                LeanReport *reports, const char **version, Error *error)
{
    *version = NULL;
    if (!count)
        return true;
    memset(reports, 0, count * sizeof *reports);
    Session session = {arena, *project->root ? project->root : ".", project->config->lean, project,
                       .error = error};
    bool ran = open_session(&session) && find_toolchain(&session, version) &&
               recall_or_inspect(&session, *version, names, count);
    if (ran)
        judge(&session, names, count, reports);
    if (session.temporary)
        path_remove(session.temporary);
    return ran;
}
