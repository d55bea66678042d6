/* The author's own notation, bound to functions and names. A symbol's key is what it shows, so
 * \mathcal{G}, \mathcal G and a macro for either are one symbol. */
#include "gen/tex/macros.h"
#include "gen/tex/meaning/reader.h"
#include "gen/tex/parse/parse.h"

enum { LONGEST_KEY = 120 };

typedef struct Key {
    char bytes[LONGEST_KEY];
    size_t length;
} Key;

static bool add_bytes(Key *key, const void *bytes, size_t length)
{
    if (length > LONGEST_KEY - key->length)
        return false;
    if (length)
        memcpy(key->bytes + key->length, bytes, length);
    key->length += length;
    return true;
}

static bool add_atoms(Key *key, const Atom *list, bool is_list)
{
    for (const Atom *atom = list; atom; atom = is_list ? atom->next : NULL) {
        uint32_t code = atom->code | (atom->flags & ATOM_NEGATED ? 1U << 31 : 0);
        Text word = atom->kind <= ATOM_TEXT ? text_trim(atom->text) : (Text){0};
        if (word.length == 1 && atom->kind != ATOM_NUMBER)
            code = tex_styled((uint8_t)word.data[0], atom->font);
        bool is_added =
            atom->kind == ATOM_SPACE || atom->kind == ATOM_GROUP ||
            (atom->kind > ATOM_TEXT && atom->kind != ATOM_ACCENT && atom->kind != ATOM_SCRIPTS
                 ? false
             : code ? add_bytes(key, &code, sizeof code)
                    : add_bytes(key, word.data, word.length));
        if (!is_added || !add_atoms(key, atom->body, true) ||
            (atom->below && (!add_bytes(key, "_", 1) || !add_atoms(key, atom->below, true))) ||
            (atom->above && (!add_bytes(key, "^", 1) || !add_atoms(key, atom->above, true))))
            return false;
    }
    return true;
}

static bool make_key(Key *key, const Atom *atom, const Atom *subscript)
{
    key->length = 0;
    return add_atoms(key, atom, false) &&
           (!subscript || (add_bytes(key, "_", 1) && add_atoms(key, subscript, true))) &&
           key->length;
}

const Binding *notation_find(const TexNotation *notation, const Atom *atom, const Atom *subscript)
{
    Key key;
    if (!notation || !notation->bindings.entries.count || !make_key(&key, atom, subscript))
        return NULL;
    return table_pointer(&notation->bindings, (Text){key.bytes, key.length});
}

static bool is_name_character(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

/* The letters in "(m, n)"; or false if the span is anything else. */
static bool read_parameters(ItemSpan span, char *letters)
{
    size_t count = 0;
    if (span.from == span.to)
        return true;
    for (const Item *item = span.from; item + 2 < span.to && count < MOST_PARAMETERS; item += 2) {
        if (item->code != (count ? ',' : '(') || item[1].code > 'z' ||
            !ascii_is_letter((int)item[1].code))
            return false;
        letters[count++] = (char)item[1].code;
        if (item + 3 == span.to)
            return item[2].code == ')';
    }
    return false;
}

/* Writes #1 for the first of the letters wherever it is a whole name, and so on. */
static Binding binding_of(Arena *arena, Text meaning, const char *letters)
{
    Binding binding = {.is_name = ascii_is_letter(meaning.data[0])};
    for (size_t i = 0; i < meaning.length; i++)
        binding.is_name &= is_name_character(meaning.data[i]);
    binding.is_name &= meaning.length > 1 || !strchr(letters, meaning.data[0]);
    Buffer text = {0};
    bool in_string = false;
    for (size_t i = 0; i < meaning.length; i++) {
        char c = meaning.data[i], next = i + 1 < meaning.length ? meaning.data[i + 1] : ' ';
        bool is_alone = c && !in_string && !is_name_character(next) &&
                        (!i || !is_name_character(meaning.data[i - 1]));
        const char *letter = is_alone ? strchr(letters, c) : NULL;
        unsigned parameter = letter ? (unsigned)(letter - letters) + 1 : 0;
        if (c == '#' && !in_string && next >= '1' && next <= '9')
            parameter = (unsigned)(meaning.data[++i] - '0');
        in_string ^= c == '"';
        /* A control byte stands for each argument, since # may be part of a board. */
        buffer_add_char(&text, (char)(parameter                             ? (int)parameter
                                      : (unsigned char)c <= MOST_PARAMETERS ? ' '
                                                                            : c));
        binding.parameters = parameter > binding.parameters ? parameter : binding.parameters;
    }
    binding.meaning = text_of(buffer_finish(&text, arena));
    return binding;
}

bool tex_bind(TexNotation *notation, Text symbol, Text meaning, TexMacros *macros, Error *error)
{
    TexFormula *formula = tex_parse(&notation->arena, symbol, 0, macros, error);
    if (!formula)
        return false;
    ItemSpan span = span_of(tex_items(&notation->arena, formula->list));
    bool has_symbol =
        span.from < span.to && span.from->kind == ITEM_ATOM && span.from->atom->kind != ATOM_NUMBER;
    const Atom *scripts = has_symbol && span.from + 1 < span.to && span.from[1].kind == ITEM_SCRIPTS
                              ? span.from[1].atom
                              : NULL;
    char letters[MOST_PARAMETERS + 1] = {0};
    Key key;
    if (!has_symbol || (scripts && scripts->above) ||
        !make_key(&key, span.from->atom, scripts ? scripts->below : NULL) ||
        !read_parameters((ItemSpan){span.from + 1 + (scripts != NULL), span.to}, letters))
        return error_set(error, STATUS_BAD_INPUT,
                         "`%.*s` is not one symbol, such as \\mathcal{G} or \\operatorname{sg}",
                         TEXT_ARGS(text_clip(symbol, 60)));
    meaning = text_trim(meaning);
    if (!meaning.length)
        return error_set(error, STATUS_BAD_INPUT,
                         "`%.*s` needs a function or an expression to stand for",
                         TEXT_ARGS(text_clip(symbol, 60)));
    Binding binding = binding_of(&notation->arena, meaning, letters);
    table_add(&notation->bindings, (Text){key.bytes, key.length}, NULL)->pointer =
        arena_copy(&notation->arena, &binding, sizeof binding);
    return true;
}

void tex_notation_free(TexNotation *notation)
{
    table_free(&notation->bindings);
    arena_free(&notation->arena);
}

Term notation_apply(Reader *reader, const Binding *binding, const Term *arguments, size_t count)
{
    Text meaning = binding->meaning;
    reader->uses |= USES_NAME;
    if (!binding->is_name && count != binding->parameters)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "the author's notation is given the wrong number of arguments");
    Term term = term_of(binding->is_name ? meaning : text_of(""), PRECEDENCE_ATOM, SORT_UNKNOWN);
    if (binding->is_name) {
        for (size_t i = 0; i < count; i++)
            term = term_append(reader, term, i ? ", " : "(", arguments[i].text);
        return term_append(reader, term, count ? ")" : "", text_of(""));
    }
    for (size_t i = 0; i < meaning.length; i++) {
        unsigned char c = (unsigned char)meaning.data[i];
        term = term_append(reader, term, "",
                           c <= MOST_PARAMETERS
                               ? term_operand(reader, arguments[c - 1], PRECEDENCE_ATOM)
                               : text_slice(meaning, i, i + 1));
    }
    /* Only the language knows how tightly the author's expression binds. */
    term.text = reader_format(reader, "(%)", term.text);
    term.spare = 0;
    return term;
}
