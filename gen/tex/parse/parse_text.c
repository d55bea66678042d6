/* Arguments that are not mathematics: text, names, lengths, colours, labels and tags. */
#include "gen/tex/parse/parser.h"

#include "gen/tex/prose.h"

#include <utf8proc.h>

enum { WIDEST_SPACE = 40 * EM };

typedef struct TextRun {
    AtomList atoms;
    Buffer characters;
    MathFont font;
    const Token *first;
} TextRun;

static void parse_text_argument(TexParser *parser, const Token *command, TextRun *run,
                                MathFont font);

static Text keep(TexParser *parser, Buffer *buffer)
{
    return text_of(buffer_finish(buffer, parser->arena));
}

static void end_run(TexParser *parser, TextRun *run)
{
    if (run->characters.length) {
        Atom *atom = parser_atom(parser, ATOM_TEXT, run->first);
        atom->text = keep(parser, &run->characters);
        atom->font = (uint8_t)run->font;
        list_add(&run->atoms, atom);
    }
    run->characters = (Buffer){0};
    run->first = parser->token;
}

static void add_atom(TexParser *parser, TextRun *run, Atom *atom)
{
    end_run(parser, run);
    if (atom)
        list_add(&run->atoms, atom);
}

static void set_font(TexParser *parser, TextRun *run, MathFont font)
{
    if (font != run->font)
        end_run(parser, run);
    run->font = font;
}

static uint32_t text_character(TexParser *parser, uint32_t code)
{
    for (uint32_t joined; parser->token->kind == TOKEN_CHARACTER && !parser->token->after_blank &&
                          (joined = tex_ligature(code, parser->token->code));
         parser_advance(parser))
        code = joined;
    return code == '~' ? ' ' : tex_prose_form(code);
}

static Atom *parse_inner_formula(TexParser *parser, const Token *opener, bool follows_words)
{
    MathFont font = parser->font;
    parser->font = FONT_DEFAULT;
    Atom *list = parse_list(parser, 0, false);
    parser->font = font;
    if (!parser_take_syntax(parser, '$'))
        parser_refuse_unclosed(parser, opener, "this formula in \\text is never closed");
    Atom *formula = parser_group(parser, list, opener);
    formula->flags |= follows_words ? ATOM_AMONG_WORDS : 0;
    return formula;
}

/* Accents and letters that exist only in text. False if the command is not one of them. */
static bool parse_text_symbol(TexParser *parser, const Token *token, TextRun *run)
{
    uint32_t accent = tex_accent(token_name(token));
    const char *letters = tex_prose_symbol(token_name(token));
    if (accent) {
        parse_text_argument(parser, token, run, run->font);
        buffer_add_codepoint(&run->characters, accent);
    } else if (letters) {
        buffer_add(&run->characters, letters);
    }
    return accent || letters;
}

static void parse_text_command(TexParser *parser, const Token *token, TextRun *run)
{
    const Command *command = token->command;
    if (parse_text_symbol(parser, token, run))
        return;
    if (token_is_command(token, COMMAND_SYMBOL))
        buffer_add_codepoint(&run->characters, (uint32_t)command->value);
    else if (token_is_command(token, COMMAND_SPACE) && command->value == 333)
        buffer_add_char(&run->characters, ' ');
    else if (token_is_command(token, COMMAND_TEXT))
        parse_text_argument(parser, token, run,
                            command->value ? (MathFont)command->value : run->font);
    else if (token_is_command(token, COMMAND_FONT_SWITCH))
        set_font(parser, run, (MathFont)command->value);
    else
        add_atom(parser, run, parse_command(parser, token));
}

static void parse_text_token(TexParser *parser, TextRun *run)
{
    const Token *token = parser->token;
    if (token_is_syntax(token, '{')) {
        parse_text_argument(parser, token, run, run->font);
        return;
    }
    parser_advance(parser);
    if (token_is_syntax(token, '$'))
        add_atom(
            parser, run,
            parse_inner_formula(parser, token, text_trim(buffer_text(&run->characters)).length));
    else if (token->kind == TOKEN_COMMAND)
        parse_text_command(parser, token, run);
    else
        buffer_add_codepoint(&run->characters, text_character(parser, token->code));
}

/* text = "{" (character | command | "$" list "$" | text)* "}" | character */
static void parse_text_argument(TexParser *parser, const Token *command, TextRun *run,
                                MathFont font)
{
    const Token *opener = parser->token;
    if (opener->kind == TOKEN_END || token_is_syntax(opener, '}')) {
        parser_refuse(parser, command, "this command is missing its text");
        return;
    }
    if (!parser_enter(parser))
        return;
    MathFont outer = run->font;
    set_font(parser, run, font);
    if (!parser_take_syntax(parser, '{')) {
        parse_text_token(parser, run);
    } else {
        for (;; parse_text_token(parser, run)) {
            if (parser->token->after_blank)
                buffer_add_char(&run->characters, ' ');
            if (parser->token->kind == TOKEN_END || token_is_syntax(parser->token, '}'))
                break;
        }
        if (!parser_take_syntax(parser, '}'))
            parser_refuse(parser, opener, "this { is never closed");
    }
    set_font(parser, run, outer);
    parser->depth--;
}

static void add_piece(TexParser *parser, AtomList *list, AtomKind kind, Text *rest, size_t length,
                      const Token *command)
{
    if (!length)
        return;
    Atom *atom = parser_atom(parser, kind, command);
    if (kind == ATOM_SYMBOL) {
        atom->code = (uint32_t)rest->data[0];
        atom->class = (uint8_t)tex_class_of(atom->code);
    } else {
        atom->text = text_slice(*rest, 0, length);
    }
    list_add(list, atom);
    *rest = text_slice(*rest, length, rest->length);
}

/* \text{ (mod 5)} looks just like the mathematics that it stands for, so it becomes that. */
static Atom *with_modulus_apart(TexParser *parser, Atom *atoms, const Token *command)
{
    if (!atoms || atoms->kind != ATOM_TEXT || !strstr(atoms->text.data, "mod"))
        return atoms;
    AtomList list = {0};
    Text rest = atoms->text;
    add_piece(parser, &list, ATOM_TEXT, &rest, strspn(rest.data, " "), command);
    add_piece(parser, &list, ATOM_SYMBOL, &rest, rest.data[0] == '(', command);
    size_t word = text_starts_with(rest, "modulo") ? 6 : text_starts_with(rest, "mod") ? 3 : 0;
    add_piece(parser, &list, ATOM_TEXT, &rest, word + strspn(rest.data + word, " "), command);
    add_piece(parser, &list, ATOM_NUMBER, &rest, strspn(rest.data, "0123456789"), command);
    add_piece(parser, &list, ATOM_SYMBOL, &rest, rest.data[0] == ')', command);
    if (!word || rest.length)
        return atoms;
    list.last->next = atoms->next;
    return list.first;
}

Atom *parse_text(TexParser *parser, const Token *command, MathFont font)
{
    TextRun run = {.first = command, .font = font};
    parse_text_argument(parser, command, &run, font);
    end_run(parser, &run);
    return parser_group(parser, with_modulus_apart(parser, run.atoms.first, command), command);
}

Text parse_name(TexParser *parser, const Token *command)
{
    Buffer name = {0};
    if (!parser_take_syntax(parser, '{'))
        parser_refuse(parser, command, "\\%s needs an argument in braces", command->command->name);
    for (size_t depth = 0; parser->token->kind != TOKEN_END;) {
        const Token *token = parser_advance(parser);
        if (token_is_syntax(token, '}') && !depth--)
            return keep(parser, &name);
        depth += token_is_syntax(token, '{');
        if (token->after_blank && name.length)
            buffer_add_char(&name, ' ');
        if (token->kind != TOKEN_COMMAND)
            buffer_add_codepoint(&name, token->code);
        else if (token->code > 1 || token->name[0] >= ' ')
            buffer_add_text(&name, token_name(token));
    }
    parser_refuse(parser, command, "the argument of \\%s is never closed", command->command->name);
    return keep(parser, &name);
}

static double parse_decimal(TexParser *parser, bool *has_digit)
{
    double value = 0, place = 1;
    bool is_negative = parser_take_character(parser, '-'), has_point = false;
    for (; parser->token->kind == TOKEN_CHARACTER; parser_advance(parser)) {
        uint32_t code = parser->token->code;
        if (code == '.' && !has_point) {
            has_point = true;
        } else if (ascii_is_digit((int)code)) {
            *has_digit = true;
            place = has_point ? place / 10 : 1;
            value =
                value > WIDEST_SPACE ? value : value * (has_point ? 1 : 10) + (code - '0') * place;
        } else {
            break;
        }
    }
    return is_negative ? -value : value;
}

/* length = decimal unit, perhaps in braces. An em is taken as ten points. */
int32_t parse_length(TexParser *parser, const Token *command)
{
    static const struct {
        char name[3];
        double size;
    } units[] = {
        {"em", EM},  {"ex", 431},  {"mu", EM / 18.0}, {"pt", 100},  {"px", 75},
        {"bp", 100}, {"pc", 1200}, {"mm", 285},       {"cm", 2845}, {"in", 7227},
    };
    parser_take_character(parser, '*');
    bool is_braced = parser_take_syntax(parser, '{'), has_digit = false;
    double value = parse_decimal(parser, &has_digit);
    const Token *first = parser_advance(parser), *second = parser_advance(parser);
    for (size_t i = 0; has_digit && i < COUNT_OF(units); i++) {
        if (token_is_character(first, (uint32_t)units[i].name[0]) &&
            token_is_character(second, (uint32_t)units[i].name[1]) &&
            (!is_braced || parser_take_syntax(parser, '}'))) {
            value *= units[i].size;
            value = value > WIDEST_SPACE    ? WIDEST_SPACE
                    : value < -WIDEST_SPACE ? -WIDEST_SPACE
                                            : value;
            return (int32_t)(value + (value < 0 ? -0.5 : 0.5));
        }
    }
    parser_refuse(parser, command, "\\%s needs a length, such as 1em", command->command->name);
    return 0;
}

static bool is_shade_of(Text name, const char *color)
{
    size_t length = strlen(color);
    return name.length >= length &&
           text_is_any_case((Text){name.data + name.length - length, length}, color);
}

/* Each is legible on the light and the dark theme, so no colour can hide anything. RoyalBlue and
 * blue!40 are blue, and a colour that is none of them is left out. */
Text parse_color(TexParser *parser, const Token *command)
{
    static const char *const colors[] = {
        "black", "blue",   "brown",  "cyan", "gray", "green",  "magenta",
        "olive", "orange", "purple", "red",  "teal", "violet",
    };
    bool has_model = parse_option(parser);
    Text name = parse_name(parser, command);
    const char *mixture = name.length ? memchr(name.data, '!', name.length) : NULL;
    name.length = mixture ? (size_t)(mixture - name.data) : name.length;
    for (size_t i = 0; !has_model && i < COUNT_OF(colors); i++)
        if (is_shade_of(name, colors[i]))
            return text_of(colors[i]);
    if (!has_model && is_shade_of(name, "grey"))
        return text_of("gray");

    parser->formula->hides_content |= text_is_any_case(name, "white");
    return (Text){0};
}

Atom *parse_character_code(TexParser *parser, const Token *command)
{
    uint32_t base = parser_take_character(parser, '"')    ? 16
                    : parser_take_character(parser, '\'') ? 8
                                                          : 10;
    uint32_t code = 0;
    if (parser_take_character(parser, '`')) {
        const Token *token = parser_advance(parser);
        code = token->kind == TOKEN_COMMAND ? (uint8_t)*token->name : token->code;
        base = 0;
    }
    for (const char *digits = "0123456789ABCDEF";
         parser->token->kind == TOKEN_CHARACTER && parser->token->code < 0x80 && code < 0x110000 &&
         !(code && parser->token->after_blank);
         parser_advance(parser)) {
        const char *digit = memchr(digits, (int)parser->token->code, base);
        if (!digit)
            break;
        code = code * base + (uint32_t)(digit - digits);
    }
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_SO)
        return parser_refuse(parser, command, "\\char needs the number of a visible character");
    return parser_symbol(parser, code, tex_class_of(code), command);
}

/* The macro may make a matrix of it, so it may hold rows and cells. */
static Atom *parse_unknown_argument(TexParser *parser)
{
    const Token *opener = parser_advance(parser);
    AtomList parts = {0};
    for (;;) {
        const Token *first = parser->token;
        list_add(&parts, parser_group(parser, parse_list(parser, 0, false), first));
        bool is_row = parser_take_row_break(parser);
        if (!is_row && !parser_take_syntax(parser, '&'))
            break;
        list_add(&parts,
                 parser_symbol(parser, is_row ? ';' : ',', CLASS_PUNCTUATION, parser->previous));
    }
    if (!parser_take_syntax(parser, '}'))
        parser_refuse_unclosed(parser, opener, "this { is never closed");
    return parser_group(parser, parts.first, opener);
}

Atom *parse_unknown(TexParser *parser, const Token *token)
{
    Text name = token_name(token);
    if (parse_diagram_arrow(parser, token))
        return NULL;
    /* One letter, such as \L, is more likely a macro that was never defined. */
    if (name.length > 1 && tex_prose_symbol(name)) {
        Atom *text = parser_atom(parser, ATOM_TEXT, token);
        text->text = text_of(tex_prose_symbol(name));
        return text;
    }
    if (!parser->is_lenient) {
        Suggestion guess = suggestion_for(name);
        tex_suggest_macro(parser->macros, &guess);
        tex_suggest_command(&guess);
        name = text_clip(name, 60);
        if (guess.best && name.length > 1)
            return parser_refuse(parser, token, "unknown command \\%.*s; did you mean \\%s?",
                                 TEXT_ARGS(name), guess.best);
        return parser_refuse(parser, token, "unknown command \\%.*s; define it under `macros`",
                             TEXT_ARGS(name));
    }
    AtomList arguments = {0};
    while (token_is_syntax(parser->token, '{'))
        list_add(&arguments, parse_unknown_argument(parser));
    Atom *atom = parser_atom(parser, ATOM_UNKNOWN, token);
    atom->text = name;
    atom->body = arguments.first;
    return atom;
}

static TexLabel parse_id(TexParser *parser, const Token *token)
{
    Text id = parse_name(parser, token);
    if (!id.length)
        parser_refuse(parser, token, "\\%s needs a name", token->command->name);
    return (TexLabel){id.data, NULL, span_through(token->range, parser->previous->range)};
}

Atom *parse_reference(TexParser *parser, const Token *token)
{
    TexLabel reference = parse_id(parser, token);
    VECTOR_PUSH_IN(parser->arena, &parser->formula->references, reference);
    Atom *atom = parser_atom(parser, ATOM_REFERENCE, token);
    atom->text = text_of(reference.id);
    atom->flags |= token->command->flags;
    return atom;
}

static Atom *current_tag(TexParser *parser, const Token *token)
{
    if (!*parser->tag) {
        *parser->tag = parser_atom(parser, ATOM_TAG, token);
        (*parser->tag)->flags |= ATOM_PARENTHESISED;
    }
    return *parser->tag;
}

/* A row's \label and \tag come in either order. The tag atom's `size` is its label's index. */
static void copy_tag_to_label(TexParser *parser, const Atom *tag)
{
    if (!tag->text.length || !tag->body)
        return;
    Buffer text = {0};
    tex_add_plain_text(tag->body, &text);
    parser->formula->labels.items[tag->size].tag = buffer_finish(&text, parser->arena);
}

void parse_label(TexParser *parser, const Token *token)
{
    TexLabel label = parse_id(parser, token);
    Atom *tag = current_tag(parser, token);
    if (tag->text.length && !parser->is_lenient)
        parser_refuse(parser, token, "this equation already has a label");
    tag->text = text_of(label.id);
    tag->size = (int32_t)parser->formula->labels.count;
    VECTOR_PUSH_IN(parser->arena, &parser->formula->labels, label);
    copy_tag_to_label(parser, tag);
}

void parse_tag(TexParser *parser, const Token *token)
{
    bool is_bare = parser_take_character(parser, '*');
    Atom *text = parse_text(parser, token, FONT_DEFAULT);
    Atom *tag = current_tag(parser, token);
    if (tag->body)
        parser_refuse(parser, token, "this equation already has a tag");
    tag->body = text;
    tag->flags &= is_bare ? ~(uint32_t)ATOM_PARENTHESISED : UINT32_MAX;
    copy_tag_to_label(parser, tag);
}
