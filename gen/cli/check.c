/* surely check. A page inside a site is checked with its site, so that its references resolve,
 * and the report then leaves out the site's other pages. */
#include "gen/cli/commands.h"

#include "gen/cli/subject.h"
#include "gen/report/ci.h"
#include "gen/report/terminal.h"
#include "gen/util/files.h"

typedef struct Inquiry {
    Arena arena;
    const Arguments *arguments;
    VECTOR(Subject) subjects;
    VECTOR(Build *) builds;
    Survey survey;
    Problems problems;
    size_t reused_count;
    bool is_partial;
} Inquiry;

static Build *run_pipeline(Inquiry *inquiry, const Subject *subject)
{
    BuildOptions options = inquiry->arguments->build;
    /* A page that is asked for by name is checked even if it is a draft. */
    options.drafts |= !path_is_folder(subject->path);
    Build *build = build_new(&options);
    VECTOR_PUSH_IN(&inquiry->arena, &inquiry->builds, build);
    if (subject->kind == SUBJECT_SITE || subject->kind == SUBJECT_PART)
        build_load(build, subject->root);
    else
        build_load_loose(build, subject->root, subject->path);
    build_check(build, NULL);
    build_link(build);
    return build;
}

static bool are_parts_of_one_site(const Subject *a, const Subject *b)
{
    return a->kind == SUBJECT_PART && b->kind == SUBJECT_PART &&
           path_stays_inside(a->root, b->root) && path_stays_inside(b->root, a->root);
}

/* Adds the paths of the subject's pages to `wanted`. */
static void want_part(Inquiry *inquiry, const Build *build, const Subject *subject, Table *wanted)
{
    const char *content = path_join(&inquiry->arena, build->inputs.root, "content");
    const char *part = path_join(&inquiry->arena, content, subject->part ? subject->part : "");
    const char *folder = path_join(&inquiry->arena, part, "");
    bool is_found = false;
    for (size_t i = 0; i < build->inputs.pages.count; i++) {
        Text path = text_of(build->inputs.pages.items[i].path);
        if (subject->part ? text_is(path, part) || text_starts_with(path, folder)
                          : path_stays_inside(subject->path, path.data)) {
            table_add(wanted, path, NULL)->number = true;
            is_found = true;
        } else {
            table_add(wanted, path, NULL);
        }
    }
    if (!is_found && !build->is_misconfigured)
        problem_in_file(&inquiry->problems, subject->path, 0, STATUS_BAD_INPUT,
                        "this holds no page of its site: hidden files and backups are left out");
}

static bool is_wanted(const Table *wanted, const char *path)
{
    const TableEntry *page = table_find(wanted, text_of(path));
    return !page || page->number;
}

static void gather(Inquiry *inquiry, Build *build, const Table *wanted)
{
    Survey survey = survey_of_site(&build->arena, build->site);
    for (size_t i = 0; i < survey.count; i++)
        if (is_wanted(wanted, survey.items[i].page->file->path))
            VECTOR_PUSH_IN(&inquiry->arena, &inquiry->survey, survey.items[i]);
    for (size_t i = 0; i < build->problems.list.count; i++)
        if (is_wanted(wanted, build->problems.list.items[i].path))
            VECTOR_PUSH_IN(&inquiry->arena, &inquiry->problems.list, build->problems.list.items[i]);
    if (!wanted->entries.count)
        inquiry->reused_count += build->reused_count;
}

static void examine(Inquiry *inquiry, size_t index)
{
    const Subject *subjects = inquiry->subjects.items, *subject = &subjects[index];
    for (size_t i = 0; i < index; i++)
        if (are_parts_of_one_site(&subjects[i], subject))
            return;
    Build *build = run_pipeline(inquiry, subject);
    Table wanted = {0};
    for (size_t i = index; i < inquiry->subjects.count; i++)
        if (are_parts_of_one_site(subject, &subjects[i]))
            want_part(inquiry, build, &subjects[i], &wanted);
    gather(inquiry, build, &wanted);
    inquiry->is_partial |= subject->kind != SUBJECT_SITE;
    table_free(&wanted);
}

static void add_subject(Inquiry *inquiry, const char *path)
{
    Subject subject;
    Error error = {0};
    if (subject_identify(&inquiry->arena, path, &subject, &error))
        VECTOR_PUSH_IN(&inquiry->arena, &inquiry->subjects, subject);
    else
        problem_in_file(&inquiry->problems, path, 0, error.status, "%s", error.message);
}

static void print_piece(void *stream, Text piece)
{
    fwrite(piece.data, 1, piece.length, stream);
}

static void report_as_text(Inquiry *inquiry, const Changes *changes)
{
    terminal_print_problems(&inquiry->problems);
    Buffer text = {0};
    if (changes)
        terminal_add_changes(&text, changes);
    if (!inquiry->arguments->build.strict)
        terminal_add_gaps(&text, &inquiry->survey);
    terminal_add_summary(&text, &inquiry->survey, &inquiry->problems, inquiry->reused_count);
    terminal_print(stdout, &text);
}

static void write_step_summary(const Inquiry *inquiry, const Conclusion *conclusion)
{
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    if (!path || !*path)
        return;
    Buffer summary = {0};
    Error error = {0};
    github_add_summary(&summary, &inquiry->survey, conclusion);
    if (!file_append(path, buffer_text(&summary), &error))
        fprintf(stderr, "%s: warning: %s\n", path, error.message);
    buffer_free(&summary);
}

static void report(Inquiry *inquiry)
{
    const BuildOptions *options = &inquiry->arguments->build;
    Changes changes = {0};
    if (options->against)
        changes = changes_since(options->against, &inquiry->survey, inquiry->is_partial,
                                &inquiry->problems);
    problems_sort(&inquiry->problems);
    problems_fold(&inquiry->problems);
    Conclusion conclusion = {&inquiry->problems, options->against ? &changes : NULL};
    Sink sink = {print_piece, stdout};
    switch (inquiry->arguments->format) {
    case FORMAT_TEXT:
        report_as_text(inquiry, conclusion.changes);
        break;
    case FORMAT_JSON:
        evidence_write(&inquiry->survey, &conclusion, options->jobs, sink);
        break;
    case FORMAT_JUNIT:
        junit_write(&inquiry->survey, &conclusion, sink);
        break;
    case FORMAT_GITHUB:
        github_write(&conclusion, sink);
        write_step_summary(inquiry, &conclusion);
        break;
    }
}

Status command_check(const Arguments *arguments)
{
    Inquiry inquiry = {.arguments = arguments};
    inquiry.problems.arena = &inquiry.arena;
    for (size_t i = 0; i < arguments->operands.count; i++)
        add_subject(&inquiry, arguments->operands.items[i]);
    if (!arguments->operands.count)
        add_subject(&inquiry, ".");
    for (size_t i = 0; i < inquiry.subjects.count; i++)
        examine(&inquiry, i);
    report(&inquiry);
    Status status = problems_status(&inquiry.problems);
    for (size_t i = 0; i < inquiry.builds.count; i++)
        build_free(inquiry.builds.items[i]);
    arena_free(&inquiry.arena);
    return status;
}
