/* Letters and words that something binds: indices, the page's names and the author's notation. */
#include "gen/tex/macros.h"
#include "gen/tex/meaning/reader.h"

enum { LONGEST_NAME = 40 };

typedef enum NameMeaning { MEANS_NOTHING, MEANS_RANGED, MEANS_VALUE, MEANS_FUNCTION } NameMeaning;

Text atom_name(Reader *reader, const Atom *atom)
{
    if (atom->kind == ATOM_WORD || atom->kind == ATOM_TEXT || atom->kind == ATOM_NUMBER) {
        Text word = text_trim(atom->text);
        for (size_t i = 0; i < word.length; i++)
            if (!ascii_is_letter(word.data[i]) && !ascii_is_digit(word.data[i]) &&
                word.data[i] != '_')
                return (Text){0};
        return word;
    }
    /* \mathrm{nim\_sum} and \mathit{g2} are several atoms, which are not joined. */
    if (atom->kind != ATOM_SYMBOL || atom->flags & ATOM_NEGATED)
        return (Text){0};
    if (atom->code < 0x80)
        return ascii_is_letter((int)atom->code)
                   ? (Text){arena_copy(reader->arena, &(char){(char)atom->code}, 1), 1}
                   : (Text){0};
    const SymbolFamily *letters = &tex_symbol_families[0];
    for (size_t i = 0; i < letters->count; i++)
        if (letters->symbols[i].code == atom->code)
            return text_of(letters->symbols[i].name);
    return (Text){0};
}

static NameMeaning meaning_of(const Reader *reader, Text name)
{
    const TexContext *context = reader->context;
    for (size_t i = 0; i < context->ranged.count; i++)
        if (text_equals(name, context->ranged.items[i]))
            return MEANS_RANGED;
    NameKind kind = context->is_demanded && name.length ? lang_lookup(context->engine, name, 0).kind
                                                        : NAME_UNKNOWN;
    return kind == NAME_LET_VALUE      ? MEANS_VALUE
           : kind == NAME_LET_FUNCTION ? MEANS_FUNCTION
                                       : MEANS_NOTHING;
}

Term take_subscript(Reader *reader, Term term)
{
    if (reader->obstacle)
        return term;
    Atom *scripts = reader->at++->atom;
    return scripts->above ? read_raised(reader, term, scripts) : term;
}

Terms read_arguments(Reader *reader)
{
    Terms arguments = {0};
    if (reader_sees(reader, '{') || reader_sees(reader, U'∅')) {
        Term set = read_bracketed(reader);
        VECTOR_PUSH_IN(reader->arena, &arguments, set);
        return arguments;
    }
    if (!reader_sees(reader, '('))
        reader_refuse(reader, "a function needs its arguments in parentheses");
    ItemSpan inside = reader->obstacle ? (ItemSpan){0} : read_brackets(reader, ')');
    for (const Item *from = inside.from; !reader->obstacle;) {
        const Item *comma = span_find((ItemSpan){from, inside.to}, ',');
        Term argument = read_span(reader, (ItemSpan){from, comma});
        VECTOR_PUSH_IN(reader->arena, &arguments, argument);
        if (arguments.count > MOST_PARAMETERS)
            reader_refuse(reader, "a function has too many arguments");
        if (comma == inside.to)
            break;
        from = comma + 1;
    }
    return arguments;
}

/* call = name (arguments | subscript): F_n is F(n). */
static Term read_call(Reader *reader, const NotationBinding *function)
{
    Atom *scripts = reader_scripts(reader);
    if (!scripts || !scripts->below)
        return notation_apply(reader, function, read_arguments(reader));
    if (reader->at + 1 < reader->end && reader->at[1].code == '(')
        return reader_doubt(reader, "a function has both a subscript and parentheses");
    Term argument = read_integer_atom(reader, scripts->below);
    return take_subscript(reader, notation_apply(reader, function, (Terms){&argument, 1}));
}

static Term read_bound_symbol(Reader *reader, const NotationBinding *binding)
{
    bool has_arguments =
        reader_sees(reader, '(') || (reader_scripts(reader) && reader_scripts(reader)->below);
    bool is_call;
    if (binding->lambda) {
        is_call = binding->lambda->binder->count > 0;
    } else {
        NameInfo info = lang_lookup(reader->context->engine, binding->name, LANG_HIDE_LETS);
        NameMeaning meaning = meaning_of(reader, binding->name);
        is_call = meaning != MEANS_VALUE && meaning != MEANS_RANGED &&
                  (info.kind == NAME_FUNCTION ? info.most > 0 : has_arguments);
    }
    return is_call ? read_call(reader, binding) : notation_apply(reader, binding, (Terms){0});
}

/* x_1 may be the name x_1 or x1. Empty if it is neither. */
static Text subscripted_name(Reader *reader, Text name, const Atom *subscript)
{
    Text suffix = name.length && subscript ? atom_name(reader, subscript) : (Text){0};
    if (!suffix.length)
        return suffix;
    Text joined =
        text_of(arena_printf(reader->arena, "%.*s_%.*s", TEXT_ARGS(name), TEXT_ARGS(suffix)));
    if (!meaning_of(reader, joined) && subscript->kind == ATOM_NUMBER)
        joined =
            text_of(arena_printf(reader->arena, "%.*s%.*s", TEXT_ARGS(name), TEXT_ARGS(suffix)));
    return meaning_of(reader, joined) ? joined : (Text){0};
}

/* A run of single letters that spells a name, as in $target$. Empty if there is none. */
static Text spelt_name(Reader *reader)
{
    char letters[LONGEST_NAME];
    size_t count = 0;
    for (const Item *item = reader->at;
         item < reader->end && count < LONGEST_NAME && item->code < 0x80 &&
         ascii_is_letter((int)item->code) && (!count || item_is_tight(item));
         item++)
        letters[count++] = (char)item->code;
    if (count < 2 || !meaning_of(reader, (Text){letters, count}))
        return (Text){0};
    return (Text){arena_copy(reader->arena, letters, count), count};
}

static Term read_visible_name(Reader *reader, Text name)
{
    return meaning_of(reader, name) == MEANS_FUNCTION
               ? read_call(reader, &(NotationBinding){name})
               : notation_apply(reader, &(NotationBinding){name}, (Terms){0});
}

static bool sees_names(const Reader *reader)
{
    return reader->context->is_demanded || reader->context->ranged.count;
}

bool atom_is_bound(Reader *reader, const Atom *atom, const Atom *subscript)
{
    const TexNotation *notation = reader->context->notation;
    for (const Index *index = reader->indices; index; index = index->outer)
        if (atom_is(atom, index->letter))
            return true;
    if (notation_find(notation, atom, NULL) ||
        (subscript && notation_find(notation, atom, subscript)))
        return true;
    Text name = sees_names(reader) ? atom_name(reader, atom) : (Text){0};
    return meaning_of(reader, name) || subscripted_name(reader, name, subscript).length;
}

/* The page's name for the item, which has been taken, if it has one. */
static bool read_page_name(Reader *reader, const Item *item, Term *term)
{
    const Atom *scripts = reader_scripts(reader);
    Text name = atom_name(reader, item->atom);
    Text longer = subscripted_name(reader, name, scripts ? scripts->below : NULL);
    if (longer.length && meaning_of(reader, longer) != MEANS_FUNCTION) {
        *term = take_subscript(reader, read_visible_name(reader, longer));
    } else if (longer.length && !scripts->above) {
        reader->at++;
        *term = read_visible_name(reader, longer);
    } else if (meaning_of(reader, name)) {
        *term = read_visible_name(reader, name);
    } else {
        return false;
    }
    return true;
}

Term read_name(Reader *reader)
{
    Text spelt = sees_names(reader) ? spelt_name(reader) : (Text){0};
    if (spelt.length) {
        reader->at += spelt.length;
        return read_visible_name(reader, spelt);
    }
    const Item *item = reader->at++;
    if (reader->differential && item->code == 'd' && reader_takes(reader, reader->differential))
        return term_integer(reader, 1);
    for (Index *index = reader->indices; index; index = index->outer) {
        if (index->letter == item->code) {
            index->mentions++;
            /* The items of a set may be anything, and those of a range are integers. */
            return term_of(reader, reader_leaf(reader, EXPR_FREE, index->name), SORT_UNKNOWN);
        }
    }
    const Atom *scripts = reader_scripts(reader), *subscript = scripts ? scripts->below : NULL;
    const NotationBinding *binding =
        subscript && !scripts->above
            ? notation_find(reader->context->notation, item->atom, subscript)
            : NULL;
    reader->at += binding != NULL;
    binding = binding ? binding : notation_find(reader->context->notation, item->atom, NULL);
    if (binding)
        return read_bound_symbol(reader, binding);
    if (item->code == U'ω') {
        reader->found.uses |= USES_OMEGA;
        return term_of(reader, expr_new(reader->arena, item->atom->range, EXPR_OMEGA, NULL, 0),
                       SORT_TRANSFINITE);
    }
    Term term;
    if (sees_names(reader) && read_page_name(reader, item, &term))
        return term;
    if (atom_loopy_name(item->atom))
        return read_loopy_name(reader, item->atom);
    if (item->code == U'ℜ' || item->code == U'ℑ')
        return read_function(reader, text_of(item->code == U'ℜ' ? "Re" : "Im"));
    if (letter_name(reader, item->atom).length)
        return read_letter(reader, item->atom);
    if (item->atom->font == FONT_MONO && !reader->context->is_demanded)
        return reader_fail(reader, TEX_FREE_VARIABLE, "a name in typewriter type is a program's");
    return read_function(reader, item->code ? (Text){"", 0} : atom_name(reader, item->atom));
}
