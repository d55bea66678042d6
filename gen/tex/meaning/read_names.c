/* Letters and words: indices, the page's names, functions and the author's notation. */
#include "gen/tex/macros.h"
#include "gen/tex/meaning/reader.h"

enum { LONGEST_NAME = 40 };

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

static TexNameKind kind_of(const Reader *reader, Text name)
{
    const TexContext *context = reader->context;
    return context->name_kind && name.length ? context->name_kind(context->data, name)
                                             : TEX_NAME_UNKNOWN;
}

static bool is_function(const Reader *reader, Text name)
{
    const TexContext *context = reader->context;
    return context->is_function && name.length > 1 && context->is_function(context->data, name);
}

static Term named(Reader *reader, Text text)
{
    reader->uses |= USES_NAME;
    return term_of(text, PRECEDENCE_ATOM, SORT_UNKNOWN);
}

/* The subscript that comes next is taken; a superscript beside it is left as the next item. */
static Term take_subscript(Reader *reader, Term term)
{
    Atom *scripts = reader->at++->atom;
    return scripts->above ? term_power(reader, term, read_integer_atom(reader, scripts->above))
                          : term;
}

/* arguments = "(" list ")" | "{" … "}". Returns how many there are. */
static size_t read_arguments(Reader *reader, Term *arguments)
{
    if (reader_sees(reader, '{') || reader_sees(reader, U'∅')) {
        arguments[0] = read_bracketed(reader);
        return 1;
    }
    if (!reader_sees(reader, '(')) {
        reader_fail(reader, TEX_UNKNOWN_NOTATION, "a function needs its arguments in parentheses");
        return 0;
    }
    ItemSpan inside = read_brackets(reader, ')');
    size_t count = 0;
    for (const Item *from = inside.from; from <= inside.to && !reader->obstacle; count++) {
        const Item *comma = span_find((ItemSpan){from, inside.to}, ',');
        if (count == MOST_PARAMETERS)
            reader_fail(reader, TEX_UNKNOWN_NOTATION, "a function has too many arguments");
        else
            arguments[count] = read_span(reader, (ItemSpan){from, comma});
        from = comma + 1;
    }
    return reader->obstacle ? 0 : count;
}

/* call = name (arguments | subscript): F_n is F(n). */
static Term read_call(Reader *reader, const Binding *function)
{
    Term arguments[MOST_PARAMETERS];
    Atom *scripts = reader_scripts(reader);
    if (!scripts || !scripts->below) {
        size_t count = read_arguments(reader, arguments);
        return reader->obstacle ? reader_fail_here(reader)
                                : notation_apply(reader, function, arguments, count);
    }
    if (reader->at + 1 < reader->end && reader->at[1].code == '(')
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a function has both a subscript and parentheses");
    arguments[0] = read_integer_atom(reader, scripts->below);
    return reader->obstacle
               ? arguments[0]
               : take_subscript(reader, notation_apply(reader, function, arguments, 1));
}

static Term read_bound_symbol(Reader *reader, const Binding *binding)
{
    bool has_arguments =
        reader_sees(reader, '(') || (reader_scripts(reader) && reader_scripts(reader)->below);
    bool is_call = binding->is_name
                       ? is_function(reader, binding->meaning) ||
                             (has_arguments && kind_of(reader, binding->meaning) != TEX_NAME_VALUE)
                       : binding->parameters > 0;
    return is_call ? read_call(reader, binding) : notation_apply(reader, binding, NULL, 0);
}

/* gcd, lcm, max, min and mex take a list or a set. */
static Term read_fold(Reader *reader, Text name)
{
    size_t count = 1;
    Term items = reader_sees(reader, '(') ? read_list(reader, read_brackets(reader, ')'), &count)
                 : reader_sees(reader, '{') || reader_sees(reader, U'∅')
                     ? read_bracketed(reader)
                     : reader_fail(reader, TEX_UNKNOWN_NOTATION,
                                   "a function needs its arguments in brackets");
    bool is_divisor = text_is(name, "gcd") || text_is(name, "lcm");
    if (items.sort == SORT_TUPLE || (is_divisor && reader->arithmetic == TEX_NIMBER))
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "a function is applied to something that it does not take");
    bool is_list = count == 1 && (items.sort == SORT_SET || items.sort == SORT_UNKNOWN);
    Term term =
        term_of(reader_format(reader, is_list || count > 1 ? "%(%)" : "%([%])", name, items.text),
                PRECEDENCE_ATOM,
                is_divisor               ? SORT_NUMBER
                : items.sort == SORT_SET ? SORT_UNKNOWN
                                         : items.sort);
    term.traits = is_divisor ? TRAIT_INTEGER | TRAIT_NONNEGATIVE : 0;
    return term;
}

/* logarithm = "log" subscript power */
static Term read_logarithm(Reader *reader)
{
    Atom *scripts = reader_scripts(reader);
    if (!scripts || !scripts->below || scripts->above)
        return reader_fail(reader, TEX_AMBIGUOUS, "a logarithm needs its base");
    reader->at++;
    Term base = read_atom(reader, scripts->below);
    bool is_enclosed = reader_sees(reader, '(');
    Term argument = is_enclosed ? read_bracketed(reader) : read_power(reader);
    bool has_more = reader_sees_operand(reader) || reader_sees(reader, '/') ||
                    reader_sees(reader, U'⋅') || reader_sees(reader, U'×');
    if (is_enclosed ? reader_scripts(reader) || reader_sees(reader, '!') : has_more)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "it is not clear how much a logarithm applies to; add parentheses");
    return term_logarithm(reader, argument, base);
}

static Term read_word(Reader *reader, Text name)
{
    static const char *const folds[] = {"gcd", "lcm", "max", "min", "mex"};
    for (size_t i = 0; i < COUNT_OF(folds); i++)
        if (text_is(name, folds[i]))
            return read_fold(reader, name);
    if (text_is(name, "log"))
        return read_logarithm(reader);
    if (is_function(reader, name) && (reader_sees(reader, '(') || reader_sees(reader, '{')))
        return read_call(reader, &(Binding){name, .is_name = true});
    reader->at--;
    return reader_fail_here(reader);
}

/* x_1 may be the name x_1 or x1. Empty if it is neither. */
static Text subscripted_name(Reader *reader, Text name, const Atom *subscript)
{
    Text suffix = atom_name(reader, subscript);
    if (!reader->context->name_kind || !name.length || !suffix.length)
        return (Text){0};
    Text joined = reader_format(reader, "%_%", name, suffix);
    if (!kind_of(reader, joined) && subscript->kind == ATOM_NUMBER)
        joined = reader_format(reader, "%%", name, suffix);
    return kind_of(reader, joined) ? joined : (Text){0};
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
    if (count < 2 || !kind_of(reader, (Text){letters, count}))
        return (Text){0};
    return (Text){arena_copy(reader->arena, letters, count), count};
}

static Term read_visible_name(Reader *reader, Text name)
{
    if (kind_of(reader, name) == TEX_NAME_FUNCTION)
        return read_call(reader, &(Binding){name, .is_name = true});
    return named(reader, name);
}

static Term read_omega(Reader *reader)
{
    reader->uses |= USES_OMEGA;
    return term_of(text_of("omega"), PRECEDENCE_ATOM, SORT_TRANSFINITE);
}

static Term read_index(Index *index)
{
    index->mentions++;
    /* The items of a set may be anything, and those of a range are integers. */
    return term_of(index->name, PRECEDENCE_ATOM, SORT_UNKNOWN);
}

Term read_name(Reader *reader)
{
    Text spelt = reader->context->name_kind ? spelt_name(reader) : (Text){0};
    if (spelt.length) {
        reader->at += spelt.length;
        return read_visible_name(reader, spelt);
    }
    const Item *item = reader->at++;
    for (Index *index = reader->indices; index; index = index->outer)
        if (index->letter == item->code)
            return read_index(index);
    const Atom *scripts = reader_scripts(reader), *subscript = scripts ? scripts->below : NULL;
    const Binding *binding = subscript && !scripts->above
                                 ? notation_find(reader->context->notation, item->atom, subscript)
                                 : NULL;
    reader->at += binding != NULL;
    binding = binding ? binding : notation_find(reader->context->notation, item->atom, NULL);
    if (binding)
        return read_bound_symbol(reader, binding);
    if (item->code == U'ω')
        return read_omega(reader);

    Text name =
        item->code && !reader->context->name_kind ? (Text){0} : atom_name(reader, item->atom);
    Text longer = subscript ? subscripted_name(reader, name, subscript) : (Text){0};
    if (longer.length && kind_of(reader, longer) == TEX_NAME_VALUE)
        return take_subscript(reader, named(reader, longer));
    if (longer.length && !scripts->above) {
        reader->at++;
        return read_visible_name(reader, longer);
    }
    if (kind_of(reader, name))
        return read_visible_name(reader, name);
    if (tex_is_letter(item->code))
        return reader_fail(reader, TEX_FREE_VARIABLE, "it has a free variable");
    if (item->atom->font == FONT_MONO && !reader->context->name_kind)
        return reader_fail(reader, TEX_FREE_VARIABLE, "a name in typewriter type is a program's");
    return read_word(reader, name);
}

typedef struct Search {
    Reader *reader;
    uint32_t indices[16]; /* the letters that sums bind */
    size_t index_count;
} Search;

static bool is_known(Search *search, const Atom *atom, const Atom *subscript)
{
    Reader *reader = search->reader;
    const TexNotation *notation = reader->context->notation;
    for (size_t i = 0; i < search->index_count; i++)
        if (atom_is(atom, search->indices[i]))
            return true;
    if (atom->font == FONT_BLACKBOARD || atom_is(atom, U'π') || atom_is(atom, U'ω') ||
        notation_find(notation, atom, NULL))
        return true;
    Text name = reader->context->name_kind ? atom_name(reader, atom) : (Text){0};
    return kind_of(reader, name) || (subscript && subscripted_name(reader, name, subscript).length);
}

static void note_index(Search *search, const Atom *scripts)
{
    const Atom *base = scripts->body, *below = scripts->below;
    if (!base || base->class != CLASS_OPERATOR || !below)
        return;
    for (const Atom *atom = below->kind == ATOM_GROUP ? below->body : below; atom;
         atom = atom->next) {
        if (atom->kind == ATOM_SYMBOL && tex_is_letter(atom->code)) {
            if (base->kind == ATOM_SYMBOL && search->index_count < COUNT_OF(search->indices))
                search->indices[search->index_count++] = atom->code;
            return;
        }
    }
}

static const Atom *find_in_list(Search *search, const Atom *list);

static const Atom *find_in_scripts(Search *search, const Atom *scripts)
{
    const Atom *base = scripts->body;
    note_index(search, scripts);
    bool is_one_name = base && scripts->below &&
                       notation_find(search->reader->context->notation, base, scripts->below);
    const Atom *found = is_one_name ? NULL : find_in_list(search, scripts->below);
    return found ? found : find_in_list(search, scripts->above);
}

static const Atom *find_in_atom(Search *search, const Atom *atom, const Atom *scripts)
{
    const Atom *subscript = scripts ? scripts->below : NULL;
    if (subscript && notation_find(search->reader->context->notation, atom, subscript))
        return NULL;
    if (atom->kind <= ATOM_TEXT) {
        bool is_word =
            atom->kind == ATOM_TEXT || (atom->kind == ATOM_WORD && atom->class == CLASS_ORDINARY &&
                                        !text_is(atom->text, "mod"));
        bool is_variable =
            atom->kind == ATOM_SYMBOL ? tex_is_letter(atom->code) || atom->code == U'′' : is_word;
        return is_variable && !is_known(search, atom, subscript) ? atom : NULL;
    }
    if (atom->kind == ATOM_SCRIPTS) {
        const Atom *found = atom->body ? find_in_atom(search, atom->body, atom) : NULL;
        return found ? found : find_in_scripts(search, atom);
    }
    const Atom *found = find_in_list(search, atom->body);
    found = found ? found : find_in_list(search, atom->above);
    return found ? found : find_in_list(search, atom->below);
}

static const Atom *find_in_list(Search *search, const Atom *list)
{
    const Atom *found = NULL;
    for (; list && !found; list = list->next)
        found = list->kind == ATOM_TAG ? NULL : find_in_atom(search, list, NULL);
    return found;
}

const Atom *span_free_variable(Reader *reader, ItemSpan span)
{
    Search search = {reader};
    const Atom *found = NULL;
    for (const Item *item = span.from; item < span.to && !found; item++) {
        const Atom *scripts =
            item + 1 < span.to && item[1].kind == ITEM_SCRIPTS ? item[1].atom : NULL;
        if (item->kind == ITEM_SCRIPTS)
            found = find_in_scripts(&search, item->atom);
        else if (item->kind == ITEM_ATOM)
            found = find_in_atom(&search, item->atom, scripts);
    }
    return found;
}
