/* What a formula could define: a = 4, f(x) = x² + 1, a_n = 2a_{n−1} + 1, a_0 = 1. */
#include "gen/tex/meaning/chains.h"

enum { LARGEST_DEFINITION = 2000, MOST_LETTERS = 4 };

/* The left side of a definition. */
typedef struct Head {
    Text name; /* as in TexDefinition */
    Index parameters[MOST_LETTERS];
    size_t count;
    int64_t shift; /* 1 for a_{n+1} */
} Head;

static Text with_suffix(Reader *reader, Text name, char opener, Text digits)
{
    return text_of(
        arena_printf(reader->arena, "%.*s%c%.*s", TEXT_ARGS(name), opener, TEXT_ARGS(digits)));
}

/* arguments = digits | letter ["+" digit] | letter {"," letter} */
static bool read_head_arguments(Reader *reader, ItemSpan span, char opener, Head *head)
{
    ptrdiff_t length = span.to - span.from;
    bool is_term = length == 1 && item_has_kind(span.from, ATOM_NUMBER);
    head->name =
        with_suffix(reader, head->name, opener, is_term ? span.from->atom->text : text_of(""));
    if (length == 3 && span.from[1].code == '+' && item_has_kind(span.from + 2, ATOM_NUMBER) &&
        span.from[2].atom->text.length == 1) {
        head->shift = span.from[2].atom->text.data[0] - '0';
        span.to -= 2;
    }
    for (const Item *item = span.from; !is_term && item < span.to; item += 2) {
        Index *parameter = &head->parameters[head->count];
        if (head->count == MOST_LETTERS || !index_of(reader, item, parameter) ||
            (item + 1 < span.to && (item[1].code != ',' || item + 2 == span.to)))
            return false;
        parameter->outer = head->count++ ? parameter - 1 : NULL;
    }
    return length > 0;
}

static bool read_head(Reader *reader, ItemSpan span, Head *head)
{
    span.to -= span.to > span.from && span.to[-1].code == ':';
    if (span.from == span.to || span.from->kind != ITEM_ATOM)
        return false;
    const Item *next = span.from + 1;
    const Atom *scripts = next < span.to && next->kind == ITEM_SCRIPTS ? next->atom : NULL;
    head->name = letter_name(reader, span.from->atom);
    if (!head->name.length ||
        atom_is_bound(reader, span.from->atom, scripts ? scripts->below : NULL))
        return false;
    if (scripts)
        return next + 1 == span.to && !scripts->above &&
               read_head_arguments(reader, span_of(tex_items(reader->arena, scripts->below)), '_',
                                   head);
    return next == span.to ||
           (next->code == '(' && span_closer((ItemSpan){next, span.to}) == span.to - 1 &&
            read_head_arguments(reader, (ItemSpan){next + 1, span.to - 1}, '(', head));
}

static void define(TexDefinition *definition, Term term, Gleanings found)
{
    if (term.tree->has_free || term.sort > SORT_TUPLE || term.tree->size > LARGEST_DEFINITION ||
        found.uses & (USES_PLUS_MINUS | USES_DEGREES | USES_BARE_E))
        return;
    definition->tree = term.tree;
    definition->sort = term.sort;
    definition->rows = term.rows;
    definition->columns = term.columns;
    definition->certainty = found.certainty > TEX_LIKELY ? found.certainty : TEX_LIKELY;
}

/* The body is read again, now that its parameters and its own name are known. */
static void define_rule(Reader *reader, Head *head, ItemSpan body, TexDefinition *definition)
{
    Reader inner = *reader;
    inner.found = (Gleanings){0};
    inner.indices = &head->parameters[head->count - 1];
    inner.defining = head->name;
    inner.depth++;
    Term term = read_span(&inner, body);
    if (inner.obstacle || term.sort > SORT_MATRIX)
        return;
    Text names[MOST_LETTERS] = {0};
    size_t mentions = 0;
    for (size_t i = 0; i < head->count; i++) {
        names[i] = head->parameters[i].name;
        mentions += head->parameters[i].mentions;
    }
    /* P(Ω) = 1 and f(y) = 0 are about one argument. */
    if (!mentions)
        return;
    if (head->shift)
        term.tree = expr_substitute(reader->arena, term.tree, names[0],
                                    reader_binary(reader, EXPR_SUBTRACT,
                                                  reader_leaf(reader, EXPR_FREE, names[0]),
                                                  reader_integer(reader, head->shift)));
    term.tree = with_plain_names(
        expr_lambda(reader->arena, term.tree->span, names, head->count, term.tree));
    define(definition, term, inner.found);
}

/* x = 1 ± 2 is read again with each sign. */
static void define_either(Reader *reader, ItemSpan value, TexDefinition *definition)
{
    TexDefinition branches[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        Reader inner = *reader;
        inner.found = (Gleanings){0};
        inner.chosen_sign = i ? -1 : 1;
        inner.depth++;
        Term term = read_span(&inner, value);
        if (inner.obstacle || term.sort > SORT_UNKNOWN || inner.found.places)
            return;
        define(&branches[i], term, inner.found);
    }
    for (size_t i = 0; i < 2 && branches[0].tree && branches[1].tree; i++)
        definition->either[i] = branches[i].tree;
}

/* (x, y) = (1, 2) defines each letter. */
static void find_components(Reader *reader, const Operand *sides, Span link, TexReading *reading)
{
    const Expr *names = sides[0].term.tree, *values = sides[1].term.tree;
    if (sides[0].obstacle || sides[1].obstacle || sides[0].term.sort != SORT_TUPLE ||
        sides[1].term.sort != SORT_TUPLE || names->kind != EXPR_LIST || values->kind != EXPR_LIST ||
        names->count != values->count)
        return;
    for (size_t i = 0; i < names->count; i++) {
        TexDefinition definition = {names->parts[i]->text, .span = link, .link = link};
        define(&definition, (Term){values->parts[i], SORT_UNKNOWN}, sides[1].found);
        if (names->parts[i]->kind == EXPR_FREE)
            VECTOR_PUSH_IN(reader->arena, &reading->definitions, definition);
    }
}

static bool is_equals(const Item *relation)
{
    return !item_is_negated(relation) &&
           (relation->code == '=' || relation->code == U'≔' || relation->code == U'≜');
}

void find_definitions(Reader *reader, const Chain *chain, const Operand *sides, Span first_link,
                      TexReading *reading)
{
    const ChainSide *written = chain->sides.items;
    Head head = {0};
    if (!read_head(reader, written[0].span, &head)) {
        if (is_equals(written[1].relation))
            find_components(reader, sides, first_link, reading);
        /* In 0 ≤ i < n, the letter is a variable. */
        bool is_bounded = chain->sides.count == 3 && !is_equals(written[1].relation) &&
                          !is_equals(written[2].relation);
        head = (Head){0};
        if (is_bounded && (sides[2].obstacle || sides[2].term.tree->has_free) &&
            read_head(reader, written[1].span, &head))
            VECTOR_PUSH_IN(reader->arena, &reading->definitions, (TexDefinition){head.name});
        return;
    }
    uint32_t code = written[1].relation->code;
    bool is_declaration = code == U'∈' && sides[1].obstacle;
    if (!is_equals(written[1].relation) && !is_declaration)
        return;
    TexDefinition definition = {head.name, .link = first_link};
    /* The last side of a = 3·4 = 12 is the simplest, and the one that the text goes on with. */
    for (size_t i = 1;
         i < chain->sides.count && is_equals(written[i].relation) && sides[i].term.tree; i++) {
        const Expr *earlier = definition.tree;
        if (written[i].doubt || sides[i].span.to != written[i].span.to || sides[i].unit.length)
            break;
        if (head.count && !earlier)
            define_rule(reader, &head, written[i].span, &definition);
        else if (!head.count && !sides[i].obstacle)
            define(&definition, sides[i].term, sides[i].found);
        if (definition.tree != earlier)
            definition.span = range_of((ItemSpan){written[0].span.from, written[i].span.to});
    }
    if (chain->sides.count == 2 && is_equals(written[1].relation) && !head.count &&
        !written[1].doubt && sides[1].found.uses & USES_PLUS_MINUS)
        define_either(reader, written[1].span, &definition);
    VECTOR_PUSH_IN(reader->arena, &reading->definitions, definition);
    /* a_1 = a_2 = 1 */
    for (size_t i = 1; definition.tree && !head.count && i + 1 < chain->sides.count; i++) {
        Head other = {0};
        if (sides[i].obstacle || sides[i].term.tree->kind != EXPR_FREE ||
            !read_head(reader, written[i].span, &other) || other.count)
            break;
        definition.name = other.name;
        VECTOR_PUSH_IN(reader->arena, &reading->definitions, definition);
    }
}

void find_declaration(Reader *reader, ItemSpan span, TexReading *reading)
{
    bool is_mention = span.to - span.from == 1;
    bool is_map = span.to - span.from > 3 && span.from[1].code == ':' && span.from[2].code != '=';
    Text name = (is_mention || is_map) && span.from->kind == ITEM_ATOM
                    ? letter_name(reader, span.from->atom)
                    : (Text){0};
    for (size_t i = 0; name.length && i < 1U + is_map; i++)
        VECTOR_PUSH_IN(reader->arena, &reading->definitions,
                       (TexDefinition){i ? with_suffix(reader, name, '(', text_of("")) : name,
                                       .is_mention = is_mention});
}
