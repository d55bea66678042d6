#include "gen/render/highlight.h"

#include "gen/render/renderer.h"

typedef struct HighlightedLanguage {
    const char *names;
    const char *keywords;
    const char *declarers; /* keywords that the name being declared follows */
    const char *line_comment, *comment_opens, *comment_closes;
    const char *quotes;
    const char *name_marks; /* what a name may hold besides letters, digits and _ */
    char command_mark;
    bool has_long_strings;
} HighlightedLanguage;

static const HighlightedLanguage languages[] = {
    {" check figure table surely ",
     " let refute for in if then else not and or implies iff true false mod ", " let ", "#",
     .quotes = "\"", .name_marks = ""},
    {" lua ",
     " and break do else elseif end false for function goto if in local nil not or repeat return "
     "then true until while ",
     " function ", "--", "--[[", "]]", "\"'", "", .has_long_strings = true},
    {" lean lean4 ",
     " abbrev at axiom by calc class decreasing_by def deriving do else end example fun have if "
     "import in inductive instance lemma let match mutual namespace noncomputable obtain open "
     "partial private protected section show sorry structure suffices termination_by then theorem "
     "universe variable where with Prop Sort Type ",
     " abbrev axiom class def inductive lemma structure theorem ", "--", "/-", "-/", "\"", "'.?!"},
    {" tex latex ", "", "", "%", .quotes = "", .name_marks = "", .command_mark = '\\'},
};

typedef struct HighlightedToken {
    const char *end;
    char class; /* zero for plain text */
} HighlightedToken;

static bool opens_with(const char *code, const char *mark)
{
    return mark && *code == *mark && strncmp(code, mark, strlen(mark)) == 0;
}

static const char *after(const char *code, const char *mark)
{
    const char *found = strstr(code, mark);
    return found ? found + strlen(mark) : code + strlen(code);
}

static const char *string_end(const char *code)
{
    const char *c = code + 1;
    for (; *c && *c != *code && *c != '\n'; c++)
        c += *c == '\\' && c[1];
    return c + (*c == *code);
}

static const char *name_end(const HighlightedLanguage *language, const char *c)
{
    while (ascii_is_letter(*c) || ascii_is_digit(*c) || *c == '_' ||
           (*c && strchr(language->name_marks, *c)))
        c++;
    return c;
}

static HighlightedToken read_command(const char *code)
{
    const char *c = code + 1;
    while (ascii_is_letter(*c))
        c++;
    return (HighlightedToken){c + (c == code + 1 && *c > 0 && !(*c & 0x80)), 'k'};
}

static HighlightedToken read_name(const HighlightedLanguage *language, const char *code,
                                  bool is_declared)
{
    const char *end = name_end(language, code);
    if (text_is_listed((Text){code, (size_t)(end - code)}, language->keywords))
        return (HighlightedToken){end, 'k'};
    return (HighlightedToken){end,
                              is_declared || (*end == '(' && !language->command_mark) ? 'f' : 0};
}

static HighlightedToken read_token(const HighlightedLanguage *language, const char *code,
                                   bool is_declared)
{
    if (opens_with(code, language->comment_opens))
        return (HighlightedToken){after(code + 2, language->comment_closes), 'c'};
    if (opens_with(code, language->line_comment))
        return (HighlightedToken){code + strcspn(code, "\n"), 'c'};
    if (language->has_long_strings && opens_with(code, "[["))
        return (HighlightedToken){after(code, "]]"), 's'};
    if (strchr(language->quotes, *code))
        return (HighlightedToken){string_end(code), 's'};
    if (*code == language->command_mark)
        return read_command(code);
    if (ascii_is_digit(*code))
        return (HighlightedToken){code + strspn(code, "0123456789"), 'n'};
    if (ascii_is_letter(*code) || *code == '_')
        return read_name(language, code, is_declared);
    return (HighlightedToken){code + 1};
}

static const HighlightedLanguage *language_named(const char *name)
{
    for (size_t i = 0; name && *name && i < COUNT_OF(languages); i++)
        if (text_is_listed(text_of(name), languages[i].names))
            return &languages[i];
    return NULL;
}

void highlight(Buffer *out, const char *code, const char *language_name)
{
    const HighlightedLanguage *language = language_named(language_name);
    const char *plain = code;
    for (bool is_declared = false; language && *code;) {
        HighlightedToken token = read_token(language, code, is_declared);
        Text text = {code, (size_t)(token.end - code)};
        if (token.class) {
            buffer_add_markup_escaped(out, (Text){plain, (size_t)(code - plain)});
            buffer_add(out, "<span class=\"");
            buffer_add_char(out, token.class);
            buffer_add(out, "\">");
            buffer_add_markup_escaped(out, text);
            buffer_add(out, "</span>");
            plain = token.end;
        }
        if (*code != ' ')
            is_declared = token.class == 'k' && text_is_listed(text, language->declarers);
        code = token.end;
    }
    buffer_add_markup_escaped(out, text_of(plain));
}

static void write_highlighted(Renderer *renderer, const void *subject)
{
    const Pair *code = subject;
    highlight(&renderer->out, code->value, code->key);
}

Data data_highlighted(Renderer *renderer, const char *code, const char *language)
{
    Pair pair = {language, code};
    return data_markup(write_highlighted,
                       code ? arena_copy(&renderer->arena, &pair, sizeof pair) : NULL);
}
