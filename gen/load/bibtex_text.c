/* The TeX in BibTeX's values, as plain text and as markup. */
#include "gen/load/bibtex.h"

#include "gen/load/load.h"
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/mathml/plain.h"
#include "gen/tex/parse/parse.h"
#include "gen/tex/prose.h"
#include "gen/tex/tokens.h"

typedef struct BibSetter {
    Arena *arena;
    const Bibliography *cited;
    TexLexer lexer;
    Buffer plain, markup;
    size_t marked; /* how much of the plain text the markup has */
    uint32_t accent;
} BibSetter;

static Token peek(const BibSetter *setter)
{
    Token token;
    tex_lex(&(TexLexer){setter->lexer.source, setter->lexer.flags, setter->lexer.at,
                        setter->lexer.after_word},
            &token);
    return token;
}

static Token take(BibSetter *setter)
{
    Token token;
    tex_lex(&setter->lexer, &token);
    return token;
}

/* The source up to the $, \) or } that is outside all braces. */
static Text take_until_closer(BibSetter *setter, bool is_formula)
{
    size_t from = setter->lexer.at;
    for (size_t depth = 0;;) {
        Token token = take(setter);
        bool is_closer = is_formula ? token_is_syntax(&token, '$') || token_is_named(&token, ")")
                                    : token_is_syntax(&token, '}');
        if (token.kind == TOKEN_END || (is_closer && !depth))
            return text_slice(setter->lexer.source, from, token.range.offset);
        depth += token_is_syntax(&token, '{');
        depth -= token_is_syntax(&token, '}') && depth;
    }
}

static Text take_argument(BibSetter *setter)
{
    Token token = take(setter);
    return token_is_syntax(&token, '{') ? take_until_closer(setter, false)
                                        : text_in(setter->lexer.source, token.range);
}

static void add_space(Buffer *buffer)
{
    if (buffer->length && buffer->data[buffer->length - 1] != ' ')
        buffer_add_char(buffer, ' ');
}

static void add_character(BibSetter *setter, uint32_t code)
{
    buffer_add_codepoint(&setter->plain, setter->accent ? tex_dotted(code) : code);
    if (setter->accent)
        buffer_add_codepoint(&setter->plain, setter->accent);
    setter->accent = 0;
}

static void mark_up_words(BibSetter *setter)
{
    Text words = text_slice(buffer_text(&setter->plain), setter->marked, setter->plain.length);
    buffer_add_markup_escaped(&setter->markup, words);
}

static void add_formula(BibSetter *setter, Text tex)
{
    const TexFormula *formula = tex_parse(setter->arena, tex, TEX_LENIENT, NULL, &(Error){0});
    if (!formula) {
        buffer_add_text(&setter->plain, tex);
        return;
    }
    mark_up_words(setter);
    tex_write_mathml(formula, &setter->markup);
    tex_write_plain(formula, &setter->plain);
    setter->marked = setter->plain.length;
}

static void add_citation(BibSetter *setter)
{
    Text key = text_trim(take_argument(setter));
    const BibEntry *entry = setter->cited ? bibliography_find(setter->cited, key) : NULL;
    buffer_add_text(&setter->plain, entry ? text_of(entry->label) : key);
}

/* An unknown command that takes an argument is taken to set a font. Any other shows its name. */
static void add_command(BibSetter *setter, Text name)
{
    const Command *command = tex_command(name);
    const char *symbol = tex_prose_symbol(name);
    Token next = peek(setter);
    if (tex_accent(name))
        setter->accent = tex_accent(name);
    else if (setter->accent && (text_is(name, "i") || text_is(name, "j")))
        add_character(setter, (uint32_t)*name.data);
    else if (symbol)
        buffer_add(&setter->plain, symbol);
    else if (text_is(name, "("))
        add_formula(setter, take_until_closer(setter, true));
    else if (text_is(name, "ensuremath"))
        add_formula(setter, take_argument(setter));
    else if (text_is_listed(name, "url path nolinkurl"))
        buffer_add_text(&setter->plain, take_argument(setter));
    else if (text_is_listed(name, "vphantom hphantom phantom noopsort href hspace"))
        take_argument(setter);
    else if (text_is_listed(name, "cite citet citep textcite parencite"))
        add_citation(setter);
    else if (command && command->kind == COMMAND_SYMBOL)
        add_character(setter, (uint32_t)command->value);
    else if (command && (command->kind == COMMAND_NEW_ROW ||
                         (command->kind == COMMAND_SPACE && command->value > 0)))
        add_space(&setter->plain);
    else if (!(command && command->kind != COMMAND_FUNCTION) && !token_is_syntax(&next, '{') &&
             !text_is_listed(name, "em sc sl @") && !text_ends_with(name, "shape") &&
             !text_ends_with(name, "series"))
        buffer_add_text(&setter->plain, name);
}

static void add_token(BibSetter *setter, Token token)
{
    if (token.kind == TOKEN_COMMAND) {
        add_command(setter, token_name(&token));
    } else if (token_is_syntax(&token, '$')) {
        add_formula(setter, take_until_closer(setter, true));
    } else if (token.kind == TOKEN_PARAMETER) {
        tex_add_token(&setter->plain, &token);
    } else if (token.code == ' ' || token.code == '~') {
        if (!setter->accent)
            add_space(&setter->plain);
    } else if (token.code != '{' && token.code != '}') {
        for (Token next;
             (next = peek(setter)).kind == TOKEN_CHARACTER && tex_ligature(token.code, next.code);)
            token.code = tex_ligature(token.code, take(setter).code);
        add_character(setter, token.code);
    }
}

static const char *finish(Arena *arena, Buffer *buffer)
{
    const char *text = text_composed(arena, text_trim(buffer_text(buffer)));
    buffer_free(buffer);
    return text ? text : "";
}

BibText bibtex_text(Arena *arena, Text tex, const Bibliography *cited)
{
    BibSetter setter = {arena, cited, {tex, LEX_PROSE | LEX_NO_COMMENTS}};
    for (Token token; (token = take(&setter)).kind != TOKEN_END;)
        add_token(&setter, token);
    bool has_formula = setter.markup.length;
    if (has_formula)
        mark_up_words(&setter);
    return (BibText){finish(arena, &setter.plain),
                     has_formula ? finish(arena, &setter.markup) : NULL};
}

const char *bibtex_plain(Arena *arena, Text tex)
{
    return bibtex_text(arena, tex, NULL).plain;
}
