/* Draws a TikZ picture with the author's own TeX: latex, then dvisvgm. Each drawing is kept under
 * the hash of its text and of the preamble's files. */
#include "gen/latex/reader.h"

#include "gen/util/files.h"
#include "gen/util/program.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>

enum { DRAWING_SECONDS = 60, DRAWING_BYTES = 16 << 20 };

/* TeX may read by relative names alone, write only in its folder, and start no program. */
static bool run(Latex *latex, const char *folder, const char *const *arguments, Error *error)
{
    char paper[PATH_MAX];
    if (!realpath(*latex->volume->folder ? latex->volume->folder : ".", paper))
        return error_set(error, STATUS_BAD_INPUT, "%s", strerror(errno));
    const char *dropped[] = {"TEXINPUTS",   "TEXMFOUTPUT",  "openin_any",
                             "openout_any", "shell_escape", NULL};
    const char *added[] = {arena_printf(&latex->scratch, "TEXINPUTS=.:%s//:", paper),
                           "openin_any=p", "openout_any=p", "shell_escape=f", NULL};
    Program program = {folder, arguments, program_environment(&latex->scratch, dropped, added),
                       DRAWING_SECONDS};
    ProgramRun result;
    if (!program_run(&latex->scratch, &program, &result, error) || result.succeeded)
        return !error->status;
    const char *cause = strstr(result.output.data, "\n! ");
    cause = cause ? cause + strlen("\n! ") : "it failed";
    const char *line =
        text_composed(&latex->scratch, text_clip((Text){cause, strcspn(cause, "\n")}, 200));
    return error_set(error, STATUS_BAD_INPUT, "%s says: %s", arguments[0],
                     line ? line : "it failed");
}

static bool draw(Latex *latex, Text picture, const char *path, Error *error)
{
    Arena *arena = &latex->scratch;
    const char *drawings = latex->volume->drawings;
    if (!folder_make(drawings, error))
        return false;
    if (!path_stays_inside(*latex->volume->inputs->root ? latex->volume->inputs->root : ".",
                           drawings))
        return error_set(error, STATUS_BAD_INPUT, "%s leads out of the site", drawings);
    const char *folder = mkdtemp(arena_printf(arena, "%s/work-XXXXXX", drawings));
    if (!folder)
        return error_set(error, STATUS_BAD_INPUT, "cannot make a folder in %s: %s", drawings,
                         strerror(errno));
    /* The preamble has been decoded, whatever it tells inputenc. */
    const char *tex = arena_printf(
        arena,
        "\\def\\pgfsysdriver{pgfsys-dvisvgm.def}%.*s\n\\begin{document}"
        "\\ifdefined\\inputencoding\\inputencoding{utf8}\\fi"
        "\\shipout\\hbox{%.*s}\\end{document}\n",
        TEXT_ARGS(text_in(buffer_text(&latex->joint.text), latex->preamble)), TEXT_ARGS(picture));
    Text svg;
    bool is_drawn =
        file_write(path_join(arena, folder, "surely-picture.tex"), text_of(tex), error) &&
        run(latex, folder,
            (const char *[]){"latex", "-no-shell-escape", "-halt-on-error",
                             "-interaction=nonstopmode", "surely-picture.tex", NULL},
            error) &&
        run(latex, folder,
            (const char *[]){"dvisvgm", "--no-fonts", "--exact-bbox", "--zoom=1.3",
                             "--no-specials=ps,pdf,html", "--output=out.svg", "surely-picture.dvi",
                             NULL},
            error) &&
        file_read(arena, path_join(arena, folder, "out.svg"), DRAWING_BYTES, &svg, error) &&
        file_write(path, svg, error);
    path_remove(folder);
    return is_drawn;
}

const char *latex_draw(Latex *latex, Span span, Error *error)
{
    Volume *volume = latex->volume;
    Text all = buffer_text(&latex->joint.text), picture = text_in(all, span);
    if (!latex->preamble.length || !text_starts_with(picture, "\\") ||
        !text_ends_with(picture, "}") ||
        latex_file_at(latex, span.offset) != latex_file_at(latex, span_end(span) - 1)) {
        error_set(error, STATUS_BAD_INPUT,
                  "it needs the paper's preamble, and to be written out in one file");
        return NULL;
    }
    const LatexFile *main = latex_file_at(latex, latex->preamble.offset);
    uint64_t preamble = text_hash(text_in(all, latex->preamble)) ^
                        word_hash(text_hash(text_slice(all, main->base + main->source.text.length,
                                                       latex->preamble_read)));
    const char *name = arena_printf(latex->arena, "%016" PRIx64 "%016" PRIx64 ".svg", preamble,
                                    text_hash(picture));
    const char *path = path_join(latex->arena, volume->drawings, name);
    if (!path_stays_inside(*volume->inputs->root ? volume->inputs->root : ".", path) &&
        !(path_remove(path) && draw(latex, picture, path, error)))
        return NULL;
    InputFile file = {
        path,
        path_join(latex->arena, latex_site_folder(latex), path_join(latex->arena, "images", name)),
        file_stamp(path)};
    VECTOR_PUSH_IN(latex->arena, &volume->files, file);
    VECTOR_PUSH_IN(latex->arena, &volume->assets, file);
    return file.name;
}
