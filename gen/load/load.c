/* Finds a site's files. Links are followed while they stay in the site and do not loop. */
#include "gen/load/load.h"

#include "base/table.h"
#include "gen/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* A few links to folders can name exponentially many paths. */
enum { FOLDER_DEPTH_LIMIT = 64, LINKED_FOLDER_LIMIT = 1000 };

typedef struct FolderWalk {
    Arena *arena;
    const char *root;
    InputFiles *pages, *others;
    Problems *problems;
    const char *skipped; /* may be NULL */
    unsigned linked_folders;
} FolderWalk;

typedef struct Folder Folder;
struct Folder {
    const Folder *parent;
    const char *path, *name;
    struct stat facts;
    unsigned depth;
};

static bool has_extension(Text name, const char *extension)
{
    size_t length = strlen(extension);
    return name.length > length &&
           text_is_any_case(text_slice(name, name.length - length, name.length), extension);
}

bool is_markdown_name(const char *name)
{
    static const char *const extensions[] = {".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (has_extension(text_of(name), extensions[i]))
            return true;
    return false;
}

bool is_notebook_name(const char *name)
{
    return has_extension(text_of(name), ".ipynb");
}

static bool is_ignored(Text name)
{
    static const char *const leftovers[] = {"~", ".bak", ".swp", ".swo", ".orig", ".rej", ".tmp"};
    for (size_t i = 0; i < COUNT_OF(leftovers); i++)
        if (has_extension(name, leftovers[i]))
            return true;
    return name.data[0] == '.' || (name.data[0] == '#' && text_ends_with(name, "#")) ||
           text_starts_with(name, "~$") || text_is_any_case(name, "Thumbs.db") ||
           text_is_any_case(name, "desktop.ini") || text_is(name, "__MACOSX");
}

static uint64_t stamp_of(const struct stat *facts)
{
    const uint64_t parts[] = {facts->st_size,        facts->st_ino,
                              facts->st_mtim.tv_sec, facts->st_mtim.tv_nsec,
                              facts->st_ctim.tv_sec, facts->st_ctim.tv_nsec};
    return text_hash((Text){(const char *)parts, sizeof parts});
}

uint64_t file_stamp(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? stamp_of(&facts) : 0;
}

static bool refuse(FolderWalk *walk, const char *path, const char *cause)
{
    problem_in_file(walk->problems, path, 0, STATUS_BAD_INPUT, "%s", cause);
    return false;
}

static bool refuse_unreadable(FolderWalk *walk, const char *path)
{
    return refuse(walk, path, arena_printf(walk->arena, "cannot read it: %s", strerror(errno)));
}

/* Whether a path in the root is or leads to a hidden file. A page must not publish one: .git may
 * hold a CI's credentials. */
static bool leads_to_hidden(const char *root, const char *path)
{
    char outer[PATH_MAX], inner[PATH_MAX];
    return realpath(*root ? root : ".", outer) && realpath(path, inner) &&
           strstr(inner + strlen(outer) - (outer[1] == '\0'), "/.");
}

const char *path_within(Arena *arena, const char *root, const char *name, Error *error)
{
    const char *tidy = name[0] == '/' ? NULL : path_tidy(arena, name);
    const char *path = path_join(arena, root, tidy ? tidy : "");
    path = *path ? path : ".";
    if (tidy && !path_exists(path))
        error_set(error, STATUS_BAD_INPUT, "there is no file '%s'", path);
    else if (!tidy || !path_stays_inside(root, path))
        error_set(error, STATUS_BAD_INPUT, "'%s' leads outside the folder '%s'", name,
                  *root ? root : ".");
    else if (leads_to_hidden(root, path))
        error_set(error, STATUS_BAD_INPUT, "'%s' leads to a hidden file", name);
    else
        return path;
    return NULL;
}

bool source_load_within(Arena *arena, const char *root, const char *name, Source *source,
                        Problems *problems, Error *error)
{
    const char *path = path_within(arena, root, name, error);
    return path && source_load(arena, path, source, problems);
}

static bool follow_link(FolderWalk *walk, const char *path, struct stat *facts)
{
    if (stat(path, facts) != 0)
        return refuse(walk, path,
                      errno == ELOOP ? "this symbolic link is part of a loop"
                                     : "this symbolic link leads nowhere");
    if (!path_stays_inside(walk->root, path))
        return refuse(walk, path, "this symbolic link leads outside the site");
    if (leads_to_hidden(walk->root, path))
        return refuse(walk, path, "this symbolic link leads to a hidden file");
    if (!S_ISDIR(facts->st_mode) || ++walk->linked_folders <= LINKED_FOLDER_LIMIT)
        return true;
    if (walk->linked_folders == LINKED_FOLDER_LIMIT + 1)
        problem_in_file(walk->problems, path, 0, STATUS_LIMIT,
                        "there are more links to folders than the limit of %d",
                        LINKED_FOLDER_LIMIT);
    return false;
}

/* NULL if no address could hold it. */
static const char *clean_name(FolderWalk *walk, const char *name)
{
    bool is_ascii = true;
    for (const char *c = name; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            return NULL;
        is_ascii &= (unsigned char)*c < 0x80;
    }
    return is_ascii ? name : text_composed(walk->arena, text_of(name));
}

static void walk_folder(FolderWalk *walk, const Folder *folder);

static void visit_entry(FolderWalk *walk, const Folder *folder, int descriptor, const char *entry)
{
    const char *path = path_join(walk->arena, folder->path, entry);
    const char *name = clean_name(walk, entry);
    struct stat facts;
    if (!name) {
        refuse(walk, folder->path, "a name in this folder is not UTF-8, or holds a control byte");
        return;
    }
    if (fstatat(descriptor, entry, &facts, AT_SYMLINK_NOFOLLOW) != 0) {
        refuse_unreadable(walk, path);
        return;
    }
    if (walk->skipped && !S_ISREG(facts.st_mode) &&
        (text_is_listed(text_of(name), walk->skipped) ||
         path_exists(path_join(walk->arena, path, ".surely-site"))))
        return;
    if (S_ISLNK(facts.st_mode) && !follow_link(walk, path, &facts))
        return;
    name = path_join(walk->arena, folder->name, name);
    if (S_ISDIR(facts.st_mode)) {
        walk_folder(walk, &(Folder){folder, path, name, facts, folder->depth + 1});
    } else if (S_ISREG(facts.st_mode)) {
        InputFiles *list = is_markdown_name(name) ? walk->pages : walk->others;
        if (list)
            VECTOR_PUSH_IN(walk->arena, list, (InputFile){path, name, stamp_of(&facts)});
    } else {
        refuse(walk, path, "cannot read it: not a regular file");
    }
}

static bool may_enter(FolderWalk *walk, const Folder *folder)
{
    for (const Folder *above = folder->parent; above; above = above->parent)
        if (above->facts.st_ino == folder->facts.st_ino &&
            above->facts.st_dev == folder->facts.st_dev)
            return refuse(walk, folder->path,
                          "a symbolic link makes a loop: this folder is inside itself");
    if (folder->depth <= FOLDER_DEPTH_LIMIT)
        return true;
    problem_in_file(walk->problems, folder->path, 0, STATUS_LIMIT,
                    "folders are nested deeper than the limit of %d", FOLDER_DEPTH_LIMIT);
    return false;
}

static void walk_folder(FolderWalk *walk, const Folder *folder)
{
    if (!may_enter(walk, folder))
        return;
    DIR *entries = opendir(*folder->path ? folder->path : ".");
    if (!entries) {
        refuse_unreadable(walk, folder->path);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (!is_ignored(text_of(entry->d_name)))
            visit_entry(walk, folder, dirfd(entries), entry->d_name);
    closedir(entries);
}

static int compare_files(const void *left, const void *right)
{
    const InputFile *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const InputFile *)file)->name);
}

const InputFile *files_find(const InputFiles *files, const char *name)
{
    return files->count
               ? bsearch(name, files->items, files->count, sizeof *files->items, compare_name)
               : NULL;
}

const InputFile *files_insert(Arena *arena, InputFiles *files, InputFile file)
{
    VECTOR_PUSH_IN(arena, files, file);
    InputFile *place = files->items + files->count - 1;
    for (; place > files->items && compare_files(place - 1, &file) > 0; place--)
        *place = place[-1];
    *place = file;
    return place;
}

/* Beside a.md, a.Rmd is what it was made from, and is only copied. */
static void set_knitted_aside(Arena *arena, InputFiles *pages, InputFiles *others)
{
    for (size_t i = pages->count; i--;) {
        Text name = text_of(pages->items[i].name);
        if (!has_extension(name, ".rmd") ||
            !files_find(pages, arena_printf(arena, "%.*s.md", (int)name.length - 4, name.data)))
            continue;
        VECTOR_PUSH_IN(arena, others, pages->items[i]);
        memmove(pages->items + i, pages->items + i + 1,
                (--pages->count - i) * sizeof *pages->items);
    }
}

void load_folder(Arena *arena, const char *root, const char *folder, InputFiles *pages,
                 InputFiles *others, Problems *problems)
{
    load_folder_except(arena, root, folder, NULL, pages, others, problems);
}

void load_folder_except(Arena *arena, const char *root, const char *folder, const char *skipped,
                        InputFiles *pages, InputFiles *others, Problems *problems)
{
    FolderWalk walk = {arena, root, pages, others, problems, skipped};
    Folder top = {.path = *folder ? path_join(arena, root, folder) : root, .name = ""};
    const char *path = *top.path ? top.path : ".";
    if (!path_exists(path) || !follow_link(&walk, path, &top.facts))
        return;
    walk_folder(&walk, &top);
    if (pages)
        VECTOR_SORT(pages, compare_files);
    if (pages && others && pages != others)
        set_knitted_aside(arena, pages, others);
    if (others)
        VECTOR_SORT(others, compare_files);
}

static void keep_lua_files(InputFiles *files)
{
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++)
        if (has_extension(text_of(files->items[i].name), ".lua"))
            files->items[kept++] = files->items[i];
    files->count = kept;
}

void load_content(Arena *arena, Inputs *inputs, Problems *problems)
{
    const char *root = inputs->root, *content = path_join(arena, root, "content");
    if (path_is_folder(content)) {
        load_folder(arena, root, "content", &inputs->pages, &inputs->assets, problems);
        return;
    }
    bool has_root = path_is_folder(*root ? root : ".");
    Problem *problem =
        problem_in_file(problems, has_root ? content : root, 0, STATUS_BAD_INPUT,
                        "there is no such folder; a site keeps its pages in content/");
    problem->hint = "To start a site, run: surely new DIR";
    problem->is_firm = true;
}

void load_rules_and_templates(Arena *arena, Inputs *inputs, Problems *problems)
{
    load_folder(arena, inputs->root, "rules", NULL, &inputs->rules, problems);
    load_folder(arena, inputs->root, "templates", &inputs->templates, &inputs->templates, problems);
    keep_lua_files(&inputs->rules);
}

/* No link is followed here, since one could lead to any other hidden file. */
static void add_host_file(Arena *arena, Inputs *inputs, const char *folder, const char *name,
                          unsigned depth)
{
    const char *path = path_join(arena, folder, name);
    struct stat facts;
    if (lstat(path, &facts) != 0 || depth > FOLDER_DEPTH_LIMIT)
        return;
    if (S_ISREG(facts.st_mode))
        VECTOR_PUSH_IN(arena, &inputs->host_files, (InputFile){path, name, stamp_of(&facts)});
    DIR *entries = S_ISDIR(facts.st_mode) ? opendir(path) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (!is_ignored(text_of(entry->d_name)))
            add_host_file(arena, inputs, folder, path_join(arena, name, entry->d_name), depth + 1);
    if (entries)
        closedir(entries);
}

void load_host_files(Arena *arena, Inputs *inputs)
{
    static const char *const names[] = {".nojekyll", ".well-known"};
    const char *content = path_within(arena, inputs->root, inputs->content, &(Error){0});
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool is_in_content = content && path_exists(path_join(arena, content, names[i]));
        add_host_file(arena, inputs, is_in_content ? content : inputs->root, names[i], 0);
    }
    VECTOR_SORT(&inputs->host_files, compare_files);
}

/* paper/main.tex has its pages in paper/, and notes/nim.tex in notes/nim/. */
static const char *name_of_paper(Arena *arena, const char *name)
{
    Text stem = {name, strlen(name) - strlen(".tex")};
    bool is_main = text_is(text_of(path_name(name)), "main.tex") && strchr(name, '/');
    return is_main ? name : path_join(arena, arena_text(arena, stem), path_name(name));
}

void load_papers(Arena *arena, Inputs *inputs, Problems *problems)
{
    const Config *config = &inputs->config;
    for (size_t i = 0; i < config->papers.count; i++) {
        const char *name = config->papers.items[i];
        Error error = {0};
        const char *path = path_within(arena, inputs->root, name, &error);
        if (path && !has_extension(text_of(name), ".tex"))
            error_set(&error, STATUS_BAD_INPUT, "'%s' is not a .tex file", name);
        if (error.status)
            problem_in_file(problems, config->path, config->papers_line, error.status,
                            "cannot read the paper: %s", error.message);
        else
            VECTOR_PUSH_IN(
                arena, &inputs->pages,
                (InputFile){path, name_of_paper(arena, path_tidy(arena, name)), file_stamp(path)});
    }
    if (config->papers.count)
        VECTOR_SORT(&inputs->pages, compare_files);
}

Inputs load_site(Arena *arena, const char *root, Problems *problems)
{
    Inputs inputs = {root, config_load(arena, root, problems), .content = "content"};
    load_content(arena, &inputs, problems);
    load_rules_and_templates(arena, &inputs, problems);
    return inputs;
}
