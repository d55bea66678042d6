/* Commands and their arguments. */
#include "gen/tex/parse/parser.h"

static Atom *stretchy(TexParser *parser, uint32_t code, AtomClass class, const Token *token)
{
    Atom *atom = parser_symbol(parser, code, class, token);
    atom->flags |= ATOM_STRETCHY;
    return atom;
}

static Atom *finish_fenced(TexParser *parser, Atom *list, const Token *first)
{
    Atom *fenced = parser_atom(parser, ATOM_FENCED, first);
    fenced->body = list;
    return fenced;
}

Atom *parser_fenced(TexParser *parser, uint32_t left, Atom *body, uint32_t right,
                    const Token *first)
{
    if (!left && !right)
        return body;
    AtomList list = {0};
    if (left)
        list_add(&list, stretchy(parser, left, CLASS_OPEN, first));
    list_add(&list, body);
    if (right)
        list_add(&list, stretchy(parser, right, CLASS_CLOSE, first));
    return finish_fenced(parser, list.first, first);
}

/* 0 for the empty delimiter. */
static uint32_t parse_delimiter(TexParser *parser, const Token *command)
{
    const Token *token = parser_advance(parser);
    uint32_t code = token->kind == TOKEN_CHARACTER ? token->code : 0;
    if (token_is_command(token, COMMAND_SYMBOL))
        code = (uint32_t)token->command->value;
    if (code == '.')
        return 0;
    if (code == '<' || code == '>')
        return code == '<' ? U'⟨' : U'⟩';
    if (code == U'∣' || code == U'∥')
        return code == U'∣' ? '|' : U'‖';
    static const uint32_t delimiters[] = U"()[]{}|‖/\\⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯⦃⦄⎰⎱⌜⌝⌞⌟↑↓↕⇑⇓⇕";
    for (size_t i = 0; delimiters[i]; i++)
        if (delimiters[i] == code)
            return code;
    parser_refuse(parser, command,
                  "\\%s needs a delimiter after it, such as ( or \\{ or a full stop",
                  command->command->name);
    return 0;
}

static void add_all(AtomList *list, Atom *atoms)
{
    for (; atoms; atoms = atoms->next)
        list_add(list, atoms);
}

static void add_delimiter(TexParser *parser, AtomList *list, const Token *command, AtomClass class)
{
    uint32_t code = parse_delimiter(parser, command);
    if (code)
        list_add(list, stretchy(parser, code, class, command));
}

/* fenced = "\left" delimiter list ("\middle" delimiter list)* "\right" delimiter */
static Atom *parse_fenced(TexParser *parser, const Token *left)
{
    AtomList list = {0};
    add_delimiter(parser, &list, left, CLASS_OPEN);
    add_all(&list, parse_list(parser, 0, false));
    while (token_is_command(parser->token, COMMAND_MIDDLE)) {
        add_delimiter(parser, &list, parser_advance(parser), CLASS_RELATION);
        add_all(&list, parse_list(parser, 0, false));
    }
    if (token_is_command(parser->token, COMMAND_RIGHT))
        add_delimiter(parser, &list, parser_advance(parser), CLASS_CLOSE);
    else
        parser_refuse_unclosed(parser, left, "this \\left has no \\right");
    tex_space_list(list.first, false);
    return finish_fenced(parser, list.first, left);
}

static Atom *parse_big(TexParser *parser, const Token *token)
{
    bool is_braced = parser_take_syntax(parser, '{');
    uint32_t code = parse_delimiter(parser, token);
    if (is_braced && !parser_take_syntax(parser, '}'))
        parser_refuse(parser, token, "\\%s takes one delimiter", token->command->name);
    if (!code)
        return NULL;
    AtomClass class = token->command->class ? token->command->class : tex_class_of(code);
    Atom *atom = stretchy(parser, code, class, token);
    atom->size = token->command->value;
    return atom;
}

Atom *parser_fraction(TexParser *parser, const Token *token, Atom *above, Atom *below)
{
    const Command *command = token->command;
    Atom *atom = parser_atom(parser, ATOM_FRACTION, token);
    atom->above = above;
    atom->below = below;
    atom->flags |= command->flags;
    if (command->text)
        atom = parser_fenced(parser, (uint32_t)command->text[0], atom, (uint32_t)command->text[1],
                             token);
    atom->style = (uint8_t)command->value;
    return atom;
}

static Atom *parse_fraction(TexParser *parser, const Token *token)
{
    if (strcmp(token->command->name, "cfrac") == 0)
        parse_option(parser);
    Atom *above = parse_argument(parser, token);
    return parser_fraction(parser, token, above, parse_argument(parser, token));
}

/* \genfrac{left}{right}{thickness}{style}{above}{below} */
static Atom *parse_general_fraction(TexParser *parser, const Token *token)
{
    const Atom *left = parse_argument(parser, token), *right = parse_argument(parser, token);
    Text thickness = parse_name(parser, token), style = parse_name(parser, token);
    Atom *atom = parse_fraction(parser, token);
    if (text_starts_with(thickness, "0") && !text_starts_with(thickness, "0."))
        atom->flags |= ATOM_NO_RULE;
    atom =
        parser_fenced(parser, left->kind == ATOM_SYMBOL && left->code != '.' ? left->code : 0, atom,
                      right->kind == ATOM_SYMBOL && right->code != '.' ? right->code : 0, token);
    if (style.length == 1 && style.data[0] >= '0' && style.data[0] <= '3')
        atom->style = (uint8_t)(STYLE_DISPLAY + style.data[0] - '0');
    return atom;
}

/* As in \text{\underline{all $n$}}, where the argument is text too. */
static bool holds_inner_formula(const Token *opener)
{
    int depth = token_is_syntax(opener, '{');
    for (const Token *token = opener + 1; depth && token->kind != TOKEN_END; token++) {
        if (depth == 1 && token_is_syntax(token, '$'))
            return true;
        depth += token_is_syntax(token, '{') - token_is_syntax(token, '}');
    }
    return false;
}

/* An atom around the command's one argument. */
static Atom *parse_wrapper(TexParser *parser, const Token *token, AtomKind kind)
{
    Atom *body = holds_inner_formula(parser->token) ? parse_text(parser, token, FONT_DEFAULT)
                                                    : parse_argument(parser, token);
    Atom *atom = parser_atom(parser, kind, token);
    atom->body = body;
    atom->code = (uint32_t)token->command->value;
    atom->flags |= token->command->flags;
    atom->text = token->command->text ? text_of(token->command->text) : (Text){0};
    return atom;
}

static Atom *parse_root(TexParser *parser, const Token *token)
{
    Atom *index = parse_option(parser);
    Atom *root = parse_wrapper(parser, token, ATOM_ROOT);
    root->above = index;
    return root;
}

static Atom *parse_in_font(TexParser *parser, const Token *token, MathFont font)
{
    MathFont outer = parser->font;
    parser->font = font;
    Atom *atom = parse_argument(parser, token);
    parser->font = outer;
    atom->range = span_through(token->range, atom->range);
    atom->flags =
        (atom->flags & ~(uint32_t)ATOM_AFTER_BLANK) | (token->after_blank ? ATOM_AFTER_BLANK : 0);
    return atom;
}

static Atom *parse_stack(TexParser *parser, const Token *token)
{
    Atom *script = parse_argument(parser, token);
    Atom *stack = parse_wrapper(parser, token, ATOM_STACK);
    Atom *base = stack->body;
    *(stack->flags & ATOM_UNDER ? &stack->below : &stack->above) = script;
    AtomClass class = base->kind == ATOM_SYMBOL ? tex_class_of(base->code) : CLASS_ORDINARY;
    if (token->command->class || class == CLASS_BINARY || class == CLASS_RELATION)
        stack->class = base->class =
            (uint8_t)(token->command->class ? token->command->class : class);
    return stack;
}

/* \xrightarrow[below]{above} */
static Atom *parse_arrow(TexParser *parser, const Token *token)
{
    Atom *below = parse_option(parser), *above = parse_argument(parser, token);
    Atom *stack = parser_atom(parser, ATOM_STACK, token);
    stack->class = CLASS_RELATION;
    stack->body = stretchy(parser, (uint32_t)token->command->value, CLASS_RELATION, token);
    stack->below = below;
    stack->above = above;
    return stack;
}

static Atom *parse_class(TexParser *parser, const Token *token)
{
    Atom *atom = parse_in_font(parser, token, parser->font);
    atom->class = (uint8_t)token->command->class;
    atom->flags |= token->command->flags;
    return atom;
}

/* Whether the list is only characters and spaces, so that it can be one word. */
static bool is_plain(const Atom *list)
{
    for (; list; list = list->next)
        if (list->kind > ATOM_GROUP || list->font > FONT_ROMAN || list->flags & ATOM_NEGATED ||
            !is_plain(list->body))
            return false;
    return true;
}

static Atom *parse_operator_name(TexParser *parser, const Token *token)
{
    bool has_limits = parser_take_character(parser, '*');
    Atom *atom = parse_in_font(parser, token, FONT_ROMAN);
    if (atom->kind != ATOM_WORD && is_plain(atom)) {
        Buffer name = {0};
        tex_add_plain_text(atom, &name);
        atom = parser_atom(parser, ATOM_WORD, token);
        atom->text = text_of(buffer_finish(&name, parser->arena));
        atom->font = FONT_ROMAN;
    }
    atom->class = CLASS_OPERATOR;
    atom->flags |= has_limits ? ATOM_LIMITS : 0;
    return atom;
}

static Atom *parse_not(TexParser *parser, const Token *token)
{
    while (token_is_command(parser->token, COMMAND_SPACE))
        parser_advance(parser);
    Atom *atom = parse_in_font(parser, token, parser->font);
    if (atom->kind != ATOM_SYMBOL || atom->flags & ATOM_NEGATED) {
        Atom *struck = parser_atom(parser, ATOM_ENCLOSURE, token);
        struck->body = atom;
        struck->text = text_of("cancel");
        return struck;
    }
    if (atom->code == '|' || atom->code == U'‖')
        atom->code = atom->code == '|' ? U'∣' : U'∥';
    atom->class = (uint8_t)tex_class_of(atom->code);
    atom->flags |= ATOM_NEGATED;
    return atom;
}

/* \Tiny_G, or \Tiny{G}. With no subscript, \tiny is LaTeX's font size, which is ignored. */
static Atom *parse_tiny(TexParser *parser, const Token *token)
{
    if (strcmp(token->command->name, "tiny") == 0 && !token_is_syntax(parser->token, '_'))
        return NULL;
    Atom *sign = parser_symbol(parser, (uint32_t)token->command->value, CLASS_ORDINARY, token);
    if (!token_is_syntax(parser->token, '{'))
        return sign;
    Atom *below = parse_argument(parser, token);
    Atom *scripts = parser_atom(parser, ATOM_SCRIPTS, token);
    scripts->body = sign;
    scripts->below = below;
    return scripts;
}

static Atom *parse_colored(TexParser *parser, const Token *token)
{
    Text color = parse_color(parser, token);
    const Token *first = parser->token + token_is_syntax(parser->token, '{');
    Atom *group = parse_wrapper(parser, token, ATOM_GROUP);
    group->text = color;
    /* A colour does not change what class its one symbol has. */
    if (group->body->kind == ATOM_SYMBOL)
        group->class =
            (uint8_t)(token_is_command(first, COMMAND_SYMBOL) ? first->command->class
                                                              : tex_class_of(group->body->code));
    return group;
}

static Atom *make_space(TexParser *parser, const Token *token, int32_t size)
{
    Atom *space = parser_atom(parser, ATOM_SPACE, token);
    space->size = size;
    return space;
}

/* \rule[lift]{width}{height}. One that has no area is a strut, and any other is drawn as a line. */
static Atom *parse_bar(TexParser *parser, const Token *token)
{
    parse_option(parser);
    int32_t width = parse_length(parser, token), height = parse_length(parser, token);
    Atom *space = make_space(parser, token, width > 0 ? width : 0);
    if (width <= 0 || height <= 0)
        return space;
    Atom *bar = parser_atom(parser, ATOM_ENCLOSURE, token);
    bar->body = space;
    bar->text = text_of(height < EM / 4 ? "bar" : "bar thick");
    parser->formula->hides_content = true;
    return bar;
}

static Atom *make_verbatim(TexParser *parser, const Token *token)
{
    Atom *text = parser_atom(parser, ATOM_TEXT, token);
    text->text = text_of(arena_text(parser->arena, token_name(token)));
    text->font = FONT_MONO;
    return text;
}

static Atom *make_function(TexParser *parser, const Token *token)
{
    Atom *word = parser_atom(parser, ATOM_WORD, token);
    word->text = text_of(token->command->text);
    word->class = CLASS_OPERATOR;
    word->font = FONT_ROMAN;
    word->flags |= token->command->flags;
    return word;
}

static Atom *make_symbol(TexParser *parser, const Token *token)
{
    const Command *command = token->command;
    Atom *atom = parser_symbol(parser, (uint32_t)command->value, command->class, token);
    atom->flags |= command->flags;
    /* As in amsmath, \dots rise to the level of an operator or relation that follows. */
    if (atom->code == U'…' && strcmp(command->name, "dots") == 0) {
        const Token *next = parser->token;
        AtomClass class = next->command ? next->command->class : tex_class_of(next->code);
        if (class == CLASS_BINARY || class == CLASS_RELATION || token_is_character(next, '-'))
            atom->code = U'⋯';
    }
    return atom;
}

/* The commands that make no atom. */
static void parse_declaration(TexParser *parser, const Token *token)
{
    const Command *command = token->command;
    if (command->kind == COMMAND_FONT_SWITCH)
        parser->font = (MathFont)command->value;
    else if (command->kind == COMMAND_LABEL)
        parse_label(parser, token);
    else if (command->kind == COMMAND_TAG)
        parse_tag(parser, token);
    else if (command->kind != COMMAND_IGNORED)
        parser_refuse(parser, token, "\\%s cannot stand here", command->name);
    else if (command->value)
        parse_name(parser, token);
}

Atom *parse_command(TexParser *parser, const Token *token)
{
    const Command *command = token->command;
    if (!command)
        return parse_unknown(parser, token);
    switch (command->kind) {
    case COMMAND_SYMBOL:
        return make_symbol(parser, token);
    case COMMAND_FUNCTION:
        return make_function(parser, token);
    case COMMAND_SPACE:
        return make_space(parser, token, command->value);
    case COMMAND_KERN:
        return make_space(parser, token, parse_length(parser, token));
    case COMMAND_FONT:
        return parse_in_font(parser, token, (MathFont)command->value);
    case COMMAND_TEXT:
        return parse_text(parser, token, (MathFont)command->value);
    case COMMAND_TEXT_COLOR:
        return parse_colored(parser, token);
    case COMMAND_FRACTION:
        return parse_fraction(parser, token);
    case COMMAND_GENFRAC:
        return parse_general_fraction(parser, token);
    case COMMAND_ROOT:
        return parse_root(parser, token);
    case COMMAND_LEFT:
        return parse_fenced(parser, token);
    case COMMAND_BIG:
        return parse_big(parser, token);
    case COMMAND_BAR:
        return parse_bar(parser, token);
    case COMMAND_CODE:
        return parse_character_code(parser, token);
    case COMMAND_VERBATIM:
        return make_verbatim(parser, token);
    case COMMAND_ACCENT:
        if (command->value == U'⎴' || command->value == U'⎵')
            parse_option(parser);
        return parse_wrapper(parser, token, ATOM_ACCENT);
    case COMMAND_STACK:
        return parse_stack(parser, token);
    case COMMAND_ARROW:
        return parse_arrow(parser, token);
    case COMMAND_CLASS:
        return parse_class(parser, token);
    case COMMAND_OPERATOR_NAME:
        return parse_operator_name(parser, token);
    case COMMAND_NOT:
        return parse_not(parser, token);
    case COMMAND_TINY:
        return parse_tiny(parser, token);
    case COMMAND_ENCLOSURE:
        parser->formula->hides_content |= strcmp(command->text, "reflected") == 0;
        return parse_wrapper(parser, token, ATOM_ENCLOSURE);
    case COMMAND_PHANTOM:
        parser->formula->hides_content = true;
        return parse_wrapper(parser, token, ATOM_PHANTOM);
    case COMMAND_PADDED:
        parser->formula->hides_content |= (command->flags & ATOM_NO_WIDTH) != 0;
        parse_option(parser);
        return parse_wrapper(parser, token, ATOM_PADDED);
    case COMMAND_BEGIN:
        return parse_environment(parser, token);
    case COMMAND_SUBSTACK:
        return parse_substack(parser, token);
    case COMMAND_BOARD:
        return parse_board(parser, token);
    case COMMAND_REFERENCE:
        return parse_reference(parser, token);
    default:
        parse_declaration(parser, token);
        return NULL;
    }
}
