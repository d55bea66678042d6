/* Tokens to a tree: lists, characters and groups. */
#include "gen/tex/parse/parser.h"

enum { COMBINING_STROKE = 0x338, MOST_BACKSPACE = EM / 2 };

static void stop(TexParser *parser)
{
    while (parser->token->kind != TOKEN_END)
        parser->token++;
}

Atom *parser_refuse(TexParser *parser, const Token *token, const char *format, ...)
{
    if (!parser->error->status) {
        va_list arguments;
        va_start(arguments, format);
        error_set_list(parser->error, STATUS_BAD_INPUT, format, arguments);
        va_end(arguments);
        parser->error->offset = token->range.offset;
        parser->error->length = token->range.length;
    }
    stop(parser);
    return parser_atom(parser, ATOM_GROUP, token);
}

void parser_refuse_unclosed(TexParser *parser, const Token *opener, const char *message)
{
    const Token *token = parser->token;
    if (token_is_syntax(token, '&'))
        parser_refuse(
            parser, token,
            "& belongs directly in an environment such as aligned; write \\& for the sign");
    else if (token_is_syntax(token, '$'))
        parser_refuse(parser, token,
                      "a formula cannot hold $ outside \\text; write \\$ for the sign");
    else if (token_is_command(token, COMMAND_RULE) || token_is_command(token, COMMAND_INTERTEXT))
        parser_refuse(parser, token, "\\%s belongs between rows", token->command->name);
    else if (opener)
        parser_refuse(parser, opener, "%s", message);
    else if (token->command)
        parser_refuse(parser, token, "this \\%s has no \\%s before it", token->command->name,
                      token_is_command(token, COMMAND_END) ? "begin" : "left");
    else
        parser_refuse(parser, token, "this } has no { before it");
}

bool parser_enter(TexParser *parser)
{
    if (parser->depth < TEX_NESTING_LIMIT) {
        parser->depth++;
        return true;
    }
    error_at(parser->error, STATUS_LIMIT, parser->token->range.offset, 0,
             "this formula passes the nesting limit of %d levels", TEX_NESTING_LIMIT);
    stop(parser);
    return false;
}

Atom *parser_atom(TexParser *parser, AtomKind kind, const Token *first)
{
    Atom *atom = arena_bytes(parser->arena, sizeof *atom);
    *atom = (Atom){
        .kind = (uint8_t)kind,
        .class = kind == ATOM_SPACE ? CLASS_NONE : CLASS_ORDINARY,
        .flags = first->after_blank ? ATOM_AFTER_BLANK : 0,
        .range = span_stretched(first->range, parser->previous->range),
    };
    return atom;
}

Atom *parser_symbol(TexParser *parser, uint32_t code, AtomClass class, const Token *first)
{
    bool is_negated = parser_take_character(parser, COMBINING_STROKE);
    uint32_t plain = is_negated || class == CLASS_BINARY ? 0 : tex_negated_by(code);
    Atom *atom = parser_atom(parser, ATOM_SYMBOL, first);
    atom->code = plain ? plain : parser->font ? tex_styled(code, parser->font) : code;
    atom->flags |= plain || is_negated ? ATOM_NEGATED : 0;
    atom->class = (uint8_t) class;
    atom->font = (uint8_t)parser->font;
    return atom;
}

Atom *parser_group(TexParser *parser, Atom *list, const Token *first)
{
    Atom *group = parser_atom(parser, ATOM_GROUP, first);
    bool is_alone = list && !list->next && list->kind != ATOM_SPACE && list->kind != ATOM_SCRIPTS &&
                    (list->class != CLASS_OPERATOR || list->kind == ATOM_WORD);
    if (!is_alone) {
        group->body = list;
        return group;
    }
    list->class = CLASS_ORDINARY;
    list->space_before = list->space_after = 0;
    list->flags = (list->flags & ~(ATOM_AFTER_BLANK | ATOM_LEADING)) | group->flags | ATOM_BRACED;
    list->range = group->range;
    return list;
}

static Atom *run_of(TexParser *parser, AtomKind kind, const Token *first)
{
    size_t length = (size_t)(parser->token - first);
    char *characters = arena_bytes(parser->arena, length);
    for (size_t i = 0; i < length; i++)
        characters[i] = (char)first[i].code;
    Atom *atom = parser_atom(parser, kind, first);
    atom->text = (Text){characters, length};
    atom->font = (uint8_t)parser->font;
    return atom;
}

static bool is_digit(const Token *token)
{
    return token->kind == TOKEN_CHARACTER && ascii_is_digit((int)token->code);
}

static bool is_letter(const Token *token)
{
    return token->kind == TOKEN_CHARACTER && ascii_is_letter((int)token->code);
}

/* number = digit+ ["." digit+]. Blanks between digits are not seen, so they do not count. */
static Atom *parse_number(TexParser *parser, const Token *first)
{
    while (is_digit(parser->token))
        parser_advance(parser);
    if (token_is_character(parser->token, '.') && is_digit(parser->token + 1))
        do
            parser_advance(parser);
        while (is_digit(parser->token));
    return run_of(parser, ATOM_NUMBER, first);
}

static Atom *number_atom(TexParser *parser, const char *digits, const Token *first)
{
    Atom *atom = parser_atom(parser, ATOM_NUMBER, first);
    atom->text = text_of(digits);
    return atom;
}

/* ½ and its kin; or NULL. */
static Atom *vulgar_fraction(TexParser *parser, const Token *token)
{
    static const struct {
        uint32_t code;
        const char *above, *below;
    } fractions[] = {
        {U'½', "1", "2"}, {U'¼', "1", "4"}, {U'¾', "3", "4"}, {U'⅓', "1", "3"}, {U'⅔', "2", "3"},
        {U'⅛', "1", "8"}, {U'⅜', "3", "8"}, {U'⅝', "5", "8"}, {U'⅞', "7", "8"},
    };
    for (size_t i = 0; i < COUNT_OF(fractions); i++) {
        if (fractions[i].code != token->code)
            continue;
        Atom *atom = parser_atom(parser, ATOM_FRACTION, token);
        atom->style = STYLE_TEXT;
        atom->above = number_atom(parser, fractions[i].above, token);
        atom->below = number_atom(parser, fractions[i].below, token);
        return atom;
    }
    return NULL;
}

/* The width of a character that is a space; or 0. */
static int32_t width_of(uint32_t code)
{
    if (code == 0x2001 || code == 0x2003)
        return EM;
    if (code == 0x2009 || code == 0x200A || code == 0x202F)
        return EM / 6;
    return code == '~' || (code >= 0x2000 && code <= 0x2008) ? EM / 3 : 0;
}

static uint32_t mathematical_form(uint32_t code)
{
    switch (code) {
    case '-':
    case U'‐':
    case U'‑':
    case U'–':
        return U'−';
    case '*':
        return U'∗';
    case U'·':
        return U'⋅';
    case U'µ':
        return U'μ';
    default:
        return code;
    }
}

static Atom *parse_character(TexParser *parser, const Token *token, bool is_argument)
{
    if (is_digit(token))
        return is_argument ? run_of(parser, ATOM_NUMBER, token) : parse_number(parser, token);
    bool spells_words = parser->font == FONT_ROMAN || parser->font == FONT_ITALIC ||
                        parser->font == FONT_BOLD || parser->font >= FONT_SANS;
    if (spells_words && !is_argument && is_letter(token) && is_letter(parser->token)) {
        while (is_letter(parser->token))
            parser_advance(parser);
        return run_of(parser, ATOM_WORD, token);
    }
    if (token->code == '#')
        return parser_refuse(parser, token, "write \\# for the sign #");
    if (width_of(token->code)) {
        Atom *space = parser_atom(parser, ATOM_SPACE, token);
        space->size = width_of(token->code);
        return space;
    }
    Atom *fraction = token->code >= U'¼' ? vulgar_fraction(parser, token) : NULL;
    if (fraction)
        return fraction;
    uint32_t code = mathematical_form(token->code);
    Atom *symbol = parser_symbol(parser, code, tex_class_of(code), token);
    if (symbol->class == CLASS_OPERATOR && (code < U'∫' || code > U'∯'))
        symbol->flags |= ATOM_LIMITS;
    return symbol;
}

/* group = "{" list "}" */
static Atom *parse_group(TexParser *parser, const Token *opener)
{
    Atom *list = parse_list(parser, 0, false);
    if (!parser_take_syntax(parser, '}'))
        parser_refuse_unclosed(parser, opener, "this { is never closed");
    return parser_group(parser, list, opener);
}

static bool ends_list(const Token *token)
{
    if (token->kind == TOKEN_SYNTAX)
        return token->code == '}' || token->code == '&' || token->code == '$';
    if (!token->command)
        return token->kind == TOKEN_END;
    CommandKind kind = token->command->kind;
    return kind == COMMAND_RIGHT || kind == COMMAND_MIDDLE || kind == COMMAND_END ||
           kind == COMMAND_NEW_ROW || kind == COMMAND_RULE || kind == COMMAND_INTERTEXT;
}

/* nucleus = character | group | command. NULL if the command makes no atom. */
static Atom *parse_nucleus(TexParser *parser, bool is_argument)
{
    const Token *token = parser_advance(parser);
    if (token->kind == TOKEN_CHARACTER)
        return parse_character(parser, token, is_argument);
    if (!parser_enter(parser))
        return NULL;
    Atom *atom =
        token->kind == TOKEN_COMMAND ? parse_command(parser, token) : parse_group(parser, token);
    parser->depth--;
    return atom;
}

static bool is_script_sign(const Token *token)
{
    return token_is_syntax(token, '^') || token_is_syntax(token, '_');
}

Atom *parse_argument(TexParser *parser, const Token *command)
{
    Atom *atom = NULL;
    if (!ends_list(parser->token) && !is_script_sign(parser->token))
        atom = parse_nucleus(parser, true);
    if (atom)
        return atom;
    if (command->kind == TOKEN_COMMAND)
        return parser_refuse(parser, command, "\\%.*s is missing an argument",
                             TEXT_ARGS(token_name(command)));
    return parser_refuse(parser, command, "%c needs something after it", (char)command->code);
}

Atom *parse_option(TexParser *parser)
{
    const Token *opener = parser->token;
    if (!parser_take_character(parser, '['))
        return NULL;
    Atom *list = parse_list(parser, ']', false);
    if (!parser_take_character(parser, ']'))
        parser_refuse_unclosed(parser, opener, "this [ is never closed");
    return list ? parser_group(parser, list, opener) : NULL;
}

/* \color and \displaystyle apply to the rest of their list. */
static Atom *parse_switch(TexParser *parser, uint32_t closer, bool continues)
{
    const Token *token = parser_advance(parser);
    Text color = token_is_command(token, COMMAND_COLOR) ? parse_color(parser, token) : (Text){0};
    if (!parser_enter(parser))
        return NULL;
    Atom *list = parse_list(parser, closer, continues);
    parser->depth--;
    Atom *group = parser_atom(parser, ATOM_GROUP, token);
    group->body = list;
    group->text = color;
    group->style = (uint8_t)token->command->value;
    return group;
}

static Atom *parse_atoms(TexParser *parser, uint32_t closer, bool continues)
{
    AtomList list = {0};
    int32_t backspace = 0;
    while (!ends_list(parser->token) && !token_is_command(parser->token, COMMAND_INFIX) &&
           !token_is_character(parser->token, closer)) {
        const Token *token = parser->token;
        Atom *atom;
        if (token_is_command(token, COMMAND_STYLE) || token_is_command(token, COMMAND_COLOR))
            atom = parse_switch(parser, closer, list.last || continues);
        else if (is_script_sign(token) || token_is_prime(token))
            atom = parse_scripts(parser, NULL, token);
        else
            atom = parse_scripts(parser, parse_nucleus(parser, false), token);
        if (!atom)
            continue;
        list_add(&list, atom);
        /* Backing up far enough prints one symbol over another. */
        if (atom->kind == ATOM_SPACE && atom->size < 0 && backspace <= MOST_BACKSPACE + 1)
            backspace -= atom->size;
        else if (atom->kind != ATOM_GROUP && atom->kind != ATOM_SPACE)
            backspace = 0;
        parser->formula->hides_content |= backspace > MOST_BACKSPACE + 1;
    }
    tex_space_list(list.first, continues);
    return list.first;
}

/* list = atom* ["\over" atom*] */
Atom *parse_list(TexParser *parser, uint32_t closer, bool continues)
{
    const Token *first = parser->token;
    MathFont font = parser->font;
    Atom *list = parse_atoms(parser, closer, continues);
    if (token_is_command(parser->token, COMMAND_INFIX)) {
        Atom *above = parser_group(parser, list, first);
        const Token *infix = parser_advance(parser);
        bool has_rule =
            strcmp(infix->command->name, "above") != 0 || parse_length(parser, infix) > 0;
        Atom *below = parser_group(parser, parse_atoms(parser, closer, false), infix);
        if (token_is_command(parser->token, COMMAND_INFIX))
            parser_refuse(parser, parser->token,
                          "two fractions in one group are ambiguous; add braces");
        list = parser_fraction(parser, infix, above, below);
        list->flags |= has_rule ? 0 : ATOM_NO_RULE;
        list->range = span_through(first->range, list->range);
    }
    parser->font = font;
    return list;
}

TexFormula *tex_parse(Arena *arena, Text source, unsigned flags, TexMacros *macros, Error *error)
{
    Error failure;
    failure.status = STATUS_OK;
    failure.offset = failure.length = 0;
    TexFormula *formula = ARENA_NEW(arena, TexFormula);
    *formula = (TexFormula){arena, source, .is_display = flags & TEX_DISPLAY};
    const Token *tokens = tex_tokenize(arena, source, macros, &failure);
    if (tokens) {
        TexParser parser = {arena,
                            tokens,
                            tokens,
                            formula,
                            macros,
                            &failure,
                            flags & TEX_LENIENT,
                            .tag = &formula->tag};
        formula->list = parse_lines(&parser);
    }
    if (failure.status == STATUS_OK)
        return formula;
    error_at(error, failure.status, failure.offset, failure.length, "%s", failure.message);
    return NULL;
}
