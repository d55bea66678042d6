/* The author's own notation, bound to functions and names. A symbol's key is what it shows, so
 * \mathcal{G}, \mathcal G and a macro for either are one symbol. */
#include "gen/tex/macros.h"
#include "gen/tex/meaning/reader.h"
#include "gen/tex/parse/parse.h"

enum { LONGEST_KEY = 120 };

typedef struct NotationKey {
    char bytes[LONGEST_KEY];
    size_t length;
} NotationKey;

static bool add_bytes(NotationKey *key, const void *bytes, size_t length)
{
    if (length > LONGEST_KEY - key->length)
        return false;
    if (length)
        memcpy(key->bytes + key->length, bytes, length);
    key->length += length;
    return true;
}

static bool add_atoms(NotationKey *key, const Atom *list, bool is_list)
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

static bool make_key(NotationKey *key, const Atom *atom, const Atom *subscript)
{
    key->length = 0;
    return add_atoms(key, atom, false) &&
           (!subscript || (add_bytes(key, "_", 1) && add_atoms(key, subscript, true))) &&
           key->length;
}

const NotationBinding *notation_find(const TexNotation *notation, const Atom *atom,
                                     const Atom *subscript)
{
    NotationKey key;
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

/* The meaning is parsed here, once, so its own variables can never capture an argument's. */
static bool read_meaning(Arena *arena, Text meaning, const char *letters, NotationBinding *binding,
                         Error *error)
{
    meaning = text_of(arena_text(arena, meaning));
    bool is_name = ascii_is_letter(meaning.data[0]);
    for (size_t i = 0; i < meaning.length; i++)
        is_name &= is_name_character(meaning.data[i]);
    Text names[MOST_PARAMETERS];
    size_t count = strlen(letters);
    for (size_t i = 0; i < count; i++)
        names[i] = text_of(arena_text(arena, (Text){letters + i, 1}));
    const Expr *lambda = expr_parse_template(arena, meaning, names, count, error);
    if (lambda && is_name && lambda->parts[0]->kind == EXPR_NAME)
        binding->name = meaning;
    else
        binding->lambda = lambda;
    return lambda != NULL;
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
    NotationKey key;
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
    NotationBinding binding = {0};
    if (!read_meaning(&notation->arena, meaning, letters, &binding, error))
        return false;
    table_add(&notation->bindings, (Text){key.bytes, key.length}, NULL)->pointer =
        arena_copy(&notation->arena, &binding, sizeof binding);
    return true;
}

void tex_notation_free(TexNotation *notation)
{
    table_free(&notation->bindings);
    arena_free(&notation->arena);
}

/* A meaning may name a `for` variable, as it may a `let`. */
static const Expr *with_ranged_name(void *data, const Expr *node)
{
    Reader *reader = data;
    const ExprNames *ranged = &reader->context->ranged;
    for (size_t i = 0; node->kind == EXPR_NAME && i < ranged->count; i++)
        if (text_equals(node->text, ranged->items[i]))
            return reader_leaf(reader, EXPR_FREE, node->text);
    return NULL;
}

Term notation_apply(Reader *reader, const NotationBinding *binding, Terms arguments)
{
    reader->found.uses |= USES_NAME;
    for (size_t i = 0; i < arguments.count; i++) {
        Term *argument = &arguments.items[i];
        if (argument->sort > SORT_TUPLE)
            return term_as_number(reader, *argument);
        /* A set has each of its items once. */
        if (argument->sort == SORT_SET)
            argument->tree = READER_CALL(reader, "unique", argument->tree);
    }
    const Expr *list = reader_list(reader, arguments), *tree;
    if (binding->lambda && arguments.count != binding->lambda->binder->count)
        return reader_refuse(reader,
                             "the author's notation is given the wrong number of arguments");
    if (binding->lambda)
        tree = expr_apply(reader->arena, reader_span(reader),
                          expr_rewrite(reader->arena, binding->lambda, with_ranged_name, reader),
                          list->parts);
    else if (arguments.count)
        tree =
            expr_call(reader->arena, reader_span(reader), binding->name, list->parts, list->count);
    else
        tree = expr_rewrite(reader->arena, reader_leaf(reader, EXPR_NAME, binding->name),
                            with_ranged_name, reader);
    return term_of(reader, tree, SORT_UNKNOWN);
}
