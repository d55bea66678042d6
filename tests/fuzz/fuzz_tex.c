/* TeX through the parser, the reader and the writer. The first byte chooses the settings. */
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/meaning/meaning.h"
#include "gen/tex/parse/parse.h"
#include "tests/fuzz/fuzz.h"

static void fill(void *data __attribute__((unused)), TexHoleKind kind __attribute__((unused)),
                 Text id, Buffer *buffer)
{
    buffer_add_markup_escaped(buffer, id);
}

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void read_and_write(TexFormula *formula, const TexContext *context, size_t length)
{
    TexReading reading = tex_read(formula, context);
    require(!reading.statement != !reading.reason);
    for (TexLink *link = reading.links; link && link < reading.links + reading.count; link++) {
        require(span_end(link->range) <= length);
        require(link->obstacle ? link->reason != NULL : link->claim != NULL);
        link->mark = TEX_MARK_CHECKED;
    }
    TexValue value = tex_read_value(formula, context);
    require(value.obstacle ? value.reason != NULL : value.expression != NULL);
    Buffer markup = {0}, filled = {0};
    tex_mark(formula, &reading);
    tex_write_mathml(formula, &markup);
    tex_fill_holes(buffer_text(&markup), fill, NULL, &filled);
    const char *page = buffer_string(&filled);
    require(strlen(page) == filled.length && !strpbrk(page, "\1\2"));
    for (const char *tag = strchr(page, '<'); tag; tag = strchr(tag + 1, '<')) {
        Text name = {tag + 1 + (tag[1] == '/'), strcspn(tag, ">")};
        require(name.data[0] == 'm' || text_starts_with(name, "span>") ||
                text_starts_with(name, "semantics>") || text_starts_with(name, "annotation"));
    }
    buffer_free(&markup);
    buffer_free(&filled);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    Text source = {(const char *)data + 1, size - 1};
    Arena arena = {0};
    TexMacros macros = {0};
    TexNotation notation = {0};
    tex_define_from_source(&macros, source, &(Error){0});
    tex_bind(&notation, text_of("G"), text_of("#1 + #1"), NULL, &(Error){0});
    tex_bind(&notation, text_clip(source, 12), source, &macros, &(Error){0});
    Engine *engine = engine_new(NULL);
    lang_check(engine, text_of("let f(x) = x"), &(LangReport){0});
    lang_check(engine, text_of("let n = 2"), &(LangReport){0});
    TexContext context = {engine, data[0] & 3, .notation = &notation, .is_demanded = data[0] & 4};
    Error error = {0};
    TexFormula *formula = tex_parse(&arena, source, data[0] >> 3 & 3, &macros, &error);
    require(formula ? !error.status : error.status && error.offset + error.length <= source.length);
    if (formula)
        read_and_write(formula, &context, source.length);
    engine_free(engine);
    tex_notation_free(&notation);
    tex_macros_free(&macros);
    arena_free(&arena);
    return 0;
}
