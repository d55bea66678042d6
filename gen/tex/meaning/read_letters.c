/* Letters that nothing binds. One means what the text has defined it to be, or else what custom
 * says, or else it is a free variable. */
#include "gen/tex/meaning/reader.h"

enum {
    MOST_FIRST_TERMS = 4,
    DEEPEST_FACTOR = 8,
    LEAST_TELLING_ARGUMENT = 10,
    LEAST_TELLING_INDEX = 6
};

/* What a letter before an argument or a subscript may stand for. With no word about it in the text,
 * only one that is `common` is tried, and only on an argument too large to be a mere label. */
typedef struct Custom {
    uint32_t letter;
    char opener;
    uint8_t arguments;
    bool is_common;
    const char *function, *hints, *words;
} Custom;

static const Custom customs[] = {
    {U'φ', '(', 1, true, "totient", "totient euler", "φ is Euler's totient"},
    {U'ϕ', '(', 1, true, "totient", "totient euler", "ϕ is Euler's totient"},
    {U'σ', '(', 1, true, "divisor_sum", "divisors", "σ is the sum of the divisors"},
    {U'τ', '(', 1, false, "divisor_count", "divisors", "τ counts the divisors"},
    {U'π', '(', 1, true, "primepi", "primes", "π counts the primes"},
    {U'μ', '(', 1, true, "moebius", "möbius moebius mobius", "μ is the Möbius function"},
    {U'ζ', '(', 1, true, "zeta", "zeta riemann", "ζ is Riemann's zeta function"},
    {U'Γ', '(', 1, true, "gamma", "gamma", "Γ is the gamma function"},
    {'P', '(', 2, false, "falling_factorial", "permutations", "P(n, k) counts arrangements"},
    {'C', '(', 2, false, "binomial", "combinations binomial", "C(n, k) is a binomial coefficient"},
    {'S', '(', 2, false, "stirling2", "stirling", "S(n, k) is a Stirling number"},
    {'p', '(', 1, false, "partitions", "partitions", "p counts partitions"},
    {'F', '_', 1, true, "fibonacci", "fibonacci", "F is the Fibonacci sequence"},
    {'L', '_', 1, false, "lucas", "lucas", "L is the Lucas sequence"},
    {'C', '_', 1, false, "catalan", "catalan", "C is the Catalan sequence"},
    {'B', '_', 1, false, "bell", "bell", "B is the sequence of Bell numbers"},
    {'D', '_', 1, false, "derangements", "derangements", "D counts derangements"},
    {'H', '_', 1, false, "harmonic", "harmonic", "H is the sequence of harmonic numbers"},
};

Text letter_name(Reader *reader, const Atom *atom)
{
    const Atom *letter =
        atom->kind == ATOM_ACCENT && !(atom->flags & ATOM_UNDER) ? atom->body : atom;
    if (!letter || letter->kind != ATOM_SYMBOL || !tex_is_letter(letter->code) ||
        letter->font == FONT_BLACKBOARD || letter->flags & ATOM_NEGATED)
        return (Text){0};
    Text name = atom_name(reader, atom);
    if (name.length)
        return name;
    Buffer spelt = {0};
    buffer_add_codepoint(&spelt, letter->code);
    if (letter != atom)
        buffer_add_codepoint(&spelt, atom->code);
    return text_of(buffer_finish(&spelt, reader->arena));
}

static Text joined(Reader *reader, Text name, const char *suffix)
{
    size_t length = name.length + strlen(suffix);
    char *both = memcpy(arena_bytes(reader->arena, length + 1), name.data, name.length);
    memcpy(both + name.length, suffix, length - name.length + 1);
    return (Text){both, length};
}

static const TexDefinition *definition_of(const Reader *reader, Text name)
{
    const TexContext *context = reader->context;
    return context->definition_of ? context->definition_of(context->data, name) : NULL;
}

static const Expr *use(Reader *reader, const TexDefinition *definition)
{
    reader->found.uses |=
        USES_DEFINITION | USES_LETTER | USES_NAME | (definition->sort == SORT_GAME ? USES_GAME : 0);
    reader_guess(reader, definition->certainty, definition->words);
    return definition->tree;
}

static Term defined_value(Reader *reader, const TexDefinition *definition)
{
    Term term = term_of(reader, use(reader, definition), definition->sort);
    term.rows = definition->rows;
    term.columns = definition->columns;
    term.traits = tree_small_integer(term.tree, &(int64_t){0}) ? TRAIT_INTEGER : 0;
    return term;
}

static Term free_variable(Reader *reader, const Atom *atom, Text name)
{
    bool is_plain = atom->kind == ATOM_SYMBOL &&
                    ((atom->code >= 'a' && atom->code <= 'z') || atom->code == 'N' ||
                     (atom->code >= U'α' && atom->code <= U'ϵ') || atom->code == U'ℓ');
    const TexDefinition *said = is_plain ? definition_of(reader, name) : NULL;
    reader->found.uses |= is_plain && !(said && said->is_no_number) ? 0 : USES_CAPITAL;
    return term_of(reader, reader_leaf(reader, EXPR_FREE, name), SORT_UNKNOWN);
}

/* Rules */

typedef struct Recursion {
    Arena *arena;
    const ExprDefinition *function;
    Text key;
    bool is_found;
} Recursion;

static const Expr *tied(void *data, const Expr *node)
{
    Recursion *recursion = data;
    if (node->kind != EXPR_CALL || node->definition || !text_equals(node->text, recursion->key))
        return NULL;
    recursion->is_found = true;
    const Expr **arguments = ARENA_ARRAY(recursion->arena, const Expr *, node->count);
    for (size_t i = 0; i < node->count; i++)
        arguments[i] = expr_rewrite(recursion->arena, node->parts[i], tied, recursion);
    return expr_defined_call(recursion->arena, node->span, recursion->function, arguments,
                             node->count);
}

/* The first terms come before the rule, and below them there is no value. */
static const Expr *with_first_terms(Reader *reader, Text key, const Expr *lambda)
{
    Expr *n = reader_leaf(reader, EXPR_BOUND, lambda->binder->variables->name);
    n->variable = lambda->binder->variables;
    const Expr *body = lambda->parts[0];
    int64_t least = -1;
    for (int64_t k = MOST_FIRST_TERMS; k--;) {
        const TexDefinition *first =
            definition_of(reader, joined(reader, key, (char[]){(char)('0' + k), 0}));
        if (!first || !first->tree)
            continue;
        const Expr *parts[] = {reader_relation(reader, n, EXPR_EQUAL, reader_integer(reader, k)),
                               use(reader, first), body};
        body = expr_new(reader->arena, body->span, EXPR_IF, parts, 3);
        least = k;
    }
    if (least < 0 && body->kind != EXPR_IF && !expr_is_call(body, "one_case"))
        reader_fail(reader, TEX_FREE_VARIABLE, "a recurrence has no first terms");
    const Expr *parts[] = {
        reader_relation(reader, n, EXPR_LESS, reader_integer(reader, least < 0 ? 0 : least)),
        READER_CALL(reader, "one_case", reader_list(reader, (Terms){0})), body};
    body = expr_new(reader->arena, body->span, EXPR_IF, parts, 3);
    return expr_with_parts(reader->arena, lambda, &body);
}

static const ExprDefinition *function_of(Reader *reader, Text name, const TexDefinition *rule)
{
    Arena *lasting = reader->context->lasting;
    ExprDefinition *function = ARENA_NEW(lasting, ExprDefinition);
    /* The evidence names it as a `let` would, which an accent or a v cannot be. */
    const Expr *as_name = expr_parse(reader->arena, name, &(Error){0});
    function->name =
        text_of(as_name && as_name->kind == EXPR_NAME && !text_is(name, "v")
                    ? arena_text(lasting, name)
                    : arena_printf(lasting, "rule%u", (unsigned)(text_hash(name) % 1000)));
    reader->found.uses |= USES_RULE;
    Recursion recursion = {reader->arena, function, rule->name};
    const Expr *lambda = expr_rewrite(reader->arena, use(reader, rule), tied, &recursion);
    if (recursion.is_found && lambda->binder->count == 1)
        lambda = with_first_terms(reader, rule->name, lambda);
    function->lambda = recursion.is_found ? expr_keep(lasting, lambda) : lambda;
    return function;
}

static bool is_telling(const Custom *custom, Term argument)
{
    int64_t value;
    if (!tree_small_integer(argument.tree, &value))
        return !argument.tree->has_free;
    return custom->letter == U'ζ' || custom->letter == U'Γ' ||
           value >= (custom->opener == '_' ? LEAST_TELLING_INDEX : LEAST_TELLING_ARGUMENT);
}

static bool has_custom(const Atom *atom)
{
    for (size_t i = 0; i < COUNT_OF(customs); i++)
        if (customs[i].letter == atom->code)
            return true;
    return false;
}

static const Custom *custom_for(Reader *reader, const Atom *atom, char opener, Terms arguments)
{
    for (const Custom *custom = customs; custom < customs + COUNT_OF(customs); custom++) {
        if (!atom_is(atom, custom->letter) || custom->opener != opener ||
            custom->arguments != arguments.count || arguments.items[0].sort > SORT_UNKNOWN ||
            reader->arithmetic != TEX_ORDINARY)
            continue;
        bool is_asked = reader_hears_of(reader, custom->hints) ||
                        (custom->is_common && reader->context->is_demanded);
        bool is_sampled = custom->opener == '_' && arguments.items[0].tree->has_free;
        if (!is_asked &&
            !(custom->is_common && (is_sampled || is_telling(custom, arguments.items[0]))))
            return NULL;
        reader->found.uses |= USES_LETTER | (is_asked && custom->is_common ? 0 : USES_SEQUENCE);
        /* Authors start their sequences in different places. */
        int64_t index;
        bool is_first = opener == '_' && tree_small_integer(arguments.items[0].tree, &index) &&
                        index < MOST_FIRST_TERMS;
        reader_guess(
            reader,
            (custom->is_common ? is_asked || !is_sampled : !arguments.items[0].tree->has_free) &&
                    !is_first
                ? TEX_LIKELY
                : TEX_POSSIBLE,
            custom->words);
        return custom;
    }
    return NULL;
}

/* f(3) or a_4, if the text or custom says what that is. */
static bool apply_letter(Reader *reader, const Atom *atom, Text name, char opener, Terms arguments,
                         Term *term)
{
    Text key = joined(reader, name, (char[]){opener, 0});
    const Expr *list = reader_list(reader, arguments);
    const TexDefinition *rule = definition_of(reader, key), *one = NULL;
    if (list->count == 1 && list->parts[0]->kind == EXPR_NUMBER)
        one = definition_of(reader,
                            joined(reader, key, arena_text(reader->arena, list->parts[0]->text)));
    if (text_equals(key, reader->defining)) {
        *term =
            term_of(reader, expr_call(reader->arena, atom->range, key, list->parts, list->count),
                    SORT_UNKNOWN);
    } else if (rule && rule->tree && rule->tree->binder->count == list->count) {
        const ExprDefinition *function = function_of(reader, name, rule);
        *term = term_of(
            reader,
            expr_defined_call(reader->arena, atom->range, function, list->parts, list->count),
            rule->sort == SORT_MATRIX ? SORT_MATRIX : SORT_UNKNOWN);
    } else {
        bool is_taken = rule || definition_of(reader, opener == '(' ? name : key);
        for (char k = '0'; opener == '_' && k <= '2' && has_custom(atom); k++)
            is_taken |= definition_of(reader, joined(reader, key, (char[]){k, 0})) != NULL;
        const Custom *custom = is_taken ? NULL : custom_for(reader, atom, opener, arguments);
        if (custom)
            *term = term_of(reader,
                            expr_builtin(reader->arena, atom->range, custom->function, list->parts,
                                         list->count),
                            SORT_NUMBER);
        else if (one && one->tree)
            *term = defined_value(reader, one);
        else if (!is_taken && atom_is(atom, 'o') && opener == '(' && arguments.count == 1 &&
                 arguments.items[0].sort == SORT_GAME)
            *term = term_outcome(reader, arguments.items[0]);
        else
            return false;
    }
    return true;
}

/* n(n + 1) is a product, and f(n + 1) and n(2) are not known to be. */
static bool starts_factor(const Reader *reader, const Atom *atom)
{
    ItemSpan inside = {reader->at + 1, span_closer(reader_rest(reader))};
    bool names_function = atom->code >= 'f' && atom->code <= 'h';
    if (span_grid(inside))
        return true;
    if (inside.to - inside.from == 1 && item_has_kind(inside.from, ATOM_FRACTION))
        return !names_function;
    bool is_sum = span_find(inside, '+') < inside.to || span_find(inside, U'−') < inside.to;
    return is_sum && atom->code >= 'a' && atom->code <= 'z' && !names_function &&
           span_find(inside, ',') == inside.to;
}

Term fail_on_function(Reader *reader)
{
    return reader_fail(reader, TEX_FREE_VARIABLE, "it has a function that is not defined");
}

/* With nothing known of it, a_{n-1} is one more variable, and x_1(0) is no product. */
static Term read_subscripted(Reader *reader, const Atom *atom, Text name, Atom *subscript)
{
    Terms arguments = {0};
    Term term, index = read_integer_atom(reader, subscript);
    VECTOR_PUSH_IN(reader->arena, &arguments, index);
    if (reader->obstacle || apply_letter(reader, atom, name, '_', arguments, &term))
        return take_subscript(reader, reader->obstacle ? index : term);
    if (reader->indices || reader->context->ranged.count || reader->defining.length)
        return reader_fail(reader, TEX_FREE_VARIABLE, "it has a free variable");
    name = joined(reader, joined(reader, name, "_"), expr_text(reader->arena, index.tree));
    /* δ_{ij} is an entry of something, with rules of its own. */
    if (index.tree->kind == EXPR_MULTIPLY && index.tree->parts[0]->has_free)
        reader_guess(reader, TEX_POSSIBLE, "a letter with two indices is one more variable");
    bool is_raised = reader_scripts(reader)->above;
    term = take_subscript(reader, free_variable(reader, atom, name));
    return !is_raised && reader_sees(reader, '(') && !starts_factor(reader, atom)
               ? fail_on_function(reader)
               : term;
}

size_t primes_of(const Atom *scripts)
{
    const Atom *above = scripts && !scripts->below ? scripts->above : NULL;
    size_t count = 0;
    for (above = above && above->kind == ATOM_GROUP ? above->body : above; above;
         above = above->next, count++)
        if (!atom_is(above, U'′'))
            return 0;
    return count;
}

/* f′(2), of a function that the text defines. */
static Term read_primed(Reader *reader, Text name, size_t primes)
{
    const TexDefinition *rule = definition_of(reader, joined(reader, name, "("));
    reader->at++;
    if (!rule || !rule->tree || !reader_sees(reader, '('))
        return reader_fail(reader, TEX_FREE_VARIABLE, "a primed letter is a free variable");
    const Expr *function = function_of(reader, name, rule)->lambda;
    while (--primes)
        function = READER_CALL(reader, "derivative", function);
    Term point = term_as_number(reader, read_bracketed(reader));
    reader_guess(reader, TEX_LIKELY, "a prime is a derivative");
    return term_of(reader, READER_CALL(reader, "derivative", function, point.tree), SORT_NUMBER);
}

bool reader_sees_composition(const Reader *reader)
{
    const Item *opener = reader->at;
    if (opener->code != '(' || reader->end - opener < 6 || opener[2].code != U'∘')
        return false;
    const Item *closer = span_closer(reader_rest(reader));
    return closer + 1 < reader->end && closer[1].code == '(';
}

Term read_composition(Reader *reader)
{
    ItemSpan chain = read_brackets(reader, ')');
    Term term = read_bracketed(reader);
    reader_guess(reader, TEX_LIKELY, "f ∘ g applies g first");
    for (ptrdiff_t i = chain.to - chain.from - 1; i >= 0 && !reader->obstacle; i -= 2) {
        const Item *letter = chain.from + i;
        Text name =
            letter->kind == ITEM_ATOM && i % 2 == 0 ? letter_name(reader, letter->atom) : (Text){0};
        Term argument = term;
        if (!name.length || (i && letter[-1].code != U'∘') ||
            atom_is_bound(reader, letter->atom, NULL) ||
            !apply_letter(reader, letter->atom, name, '(', (Terms){&argument, 1}, &term))
            return fail_on_function(reader);
    }
    return term;
}

bool term_conjugate(Reader *reader, Term *term)
{
    Value is_real;
    if (!(reader->found.uses & USES_CONSTANT) &&
        (term->tree->has_free || term->sort > SORT_UNKNOWN ||
         !reader_tries(reader, READER_CALL(reader, "isreal", term->tree), &is_real) ||
         is_real.truth))
        return false;
    reader_guess(reader, TEX_LIKELY, "a bar is the complex conjugate");
    *term = term_call(reader, "conjugate", *term, NULL, 0);
    return true;
}

/* z̄, where the text has defined z. */
static bool read_barred_letter(Reader *reader, const Atom *atom, Term *term)
{
    const TexDefinition *plain =
        atom->kind == ATOM_ACCENT && (atom->code == U'‾' || atom->code == U'¯')
            ? definition_of(reader, letter_name(reader, atom->body))
            : NULL;
    if (!plain || !plain->tree)
        return false;
    Reader inner = *reader;
    inner.found = (Gleanings){0};
    *term = defined_value(&inner, plain);
    if (!term_conjugate(&inner, term))
        return false;
    gleanings_add(reader, &reader->found, inner.found);
    return true;
}

static bool read_constant(Reader *reader, const Atom *atom, Term *term)
{
    bool is_pi = atom_is(atom, U'π'), is_e = atom_is(atom, 'e');
    if ((!is_pi && (reader->frees_constants || (!is_e && !atom_is(atom, 'i')))) ||
        reader->arithmetic != TEX_ORDINARY || reader->context->modulus.length)
        return false;
    reader->found.uses |= USES_CONSTANT | USES_LETTER | (is_pi ? USES_RADIANS : 0) |
                          (is_e && !reader_scripts(reader) ? USES_BARE_E : 0);
    reader_guess(reader, TEX_LIKELY,
                 is_pi  ? "π is the circle's constant"
                 : is_e ? "e is Euler's number"
                        : "i is the imaginary unit");
    *term = term_of(reader,
                    expr_constant(reader->arena, atom->range,
                                  is_pi  ? "pi"
                                  : is_e ? "e"
                                         : "i"),
                    SORT_NUMBER);
    return true;
}

/* Whether the letter that was taken starts a word such as sin, which lacks its backslash. */
static bool starts_function_name(const Reader *reader, const Atom *atom)
{
    static const char names[] =
        "ln lg sin cos tan cot sec csc log exp max min gcd lcm det lim arc sqr";
    char word[3] = {(char)atom->code};
    for (size_t length = 1; length < sizeof word && ascii_is_letter((int)atom->code);) {
        const Item *next = reader->at + length - 1;
        if (next >= reader->end || !ascii_is_letter((int)next->code) || !item_is_tight(next))
            break;
        word[length++] = (char)next->code;
        if (text_is_listed((Text){word, length}, names))
            return true;
    }
    return false;
}

Term read_letter(Reader *reader, const Atom *atom)
{
    if (starts_function_name(reader, atom))
        return fail_on_function(reader);
    Text name = letter_name(reader, atom);
    Atom *scripts = reader_scripts(reader);
    if (scripts && scripts->below)
        return read_subscripted(reader, atom, name, scripts->below);
    if (primes_of(scripts))
        return read_primed(reader, name, primes_of(scripts));
    const TexDefinition *definition = definition_of(reader, name);
    /* After y = 3, y(0) is the value of a function that happens to be constant. */
    bool is_applied = reader_sees(reader, '(') && reader->end - reader->at > 2 &&
                      reader->at[2].code == ')' && !starts_factor(reader, atom);
    if (definition && definition->tree && !(is_applied && definition->sort <= SORT_UNKNOWN))
        return defined_value(reader, definition);
    Term term;
    if (!definition && read_barred_letter(reader, atom, &term))
        return term;
    if (reader_sees(reader, '(')) {
        Reader before = *reader;
        Terms arguments = read_arguments(reader);
        if (reader->obstacle || apply_letter(reader, atom, name, '(', arguments, &term))
            return reader->obstacle ? reader_fail_here(reader) : term;
        *reader = before;
        bool is_circle = atom_is(atom, U'π') && arguments.count == 1 &&
                         arguments.items[0].tree->kind != EXPR_NUMBER &&
                         arguments.items[0].tree->kind != EXPR_FREE;
        if (!is_circle && !starts_factor(reader, atom))
            return fail_on_function(reader);
        /* The brackets are read again as a factor, which would double the work at each level. */
        if (reader->depth > DEEPEST_FACTOR)
            return reader_refuse(reader, "it is nested too deeply to check");
    }
    if (reader->reads_value && !definition && outcome_class(reader, atom))
        return term_of(reader, outcome_class(reader, atom), SORT_UNKNOWN);
    return !definition && read_constant(reader, atom, &term) ? term
                                                             : free_variable(reader, atom, name);
}

/* Finding a letter in what could not be read */

typedef struct LetterSearch {
    Reader *reader;
    uint32_t indices[16]; /* the letters that sums bind */
    size_t index_count;
} LetterSearch;

static bool is_known(LetterSearch *search, const Atom *atom, const Atom *subscript)
{
    for (size_t i = 0; i < search->index_count; i++)
        if (atom_is(atom, search->indices[i]))
            return true;
    return atom->font == FONT_BLACKBOARD || atom_is(atom, U'ω') || atom_loopy_name(atom) ||
           atom_is_bound(search->reader, atom, subscript);
}

static void note_index(LetterSearch *search, const Atom *scripts)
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

static const Atom *find_in_list(LetterSearch *search, const Atom *list);

static const Atom *find_in_scripts(LetterSearch *search, const Atom *scripts)
{
    const Atom *base = scripts->body;
    note_index(search, scripts);
    bool is_one_name = base && scripts->below &&
                       notation_find(search->reader->context->notation, base, scripts->below);
    const Atom *found = is_one_name ? NULL : find_in_list(search, scripts->below);
    return found ? found : find_in_list(search, scripts->above);
}

static const Atom *find_in_atom(LetterSearch *search, const Atom *atom, const Atom *scripts)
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

static const Atom *find_in_list(LetterSearch *search, const Atom *list)
{
    const Atom *found = NULL;
    for (; list && !found; list = list->next)
        found = list->kind == ATOM_TAG ? NULL : find_in_atom(search, list, NULL);
    return found;
}

const Atom *span_free_variable(Reader *reader, ItemSpan span)
{
    LetterSearch search = {reader};
    const Atom *found = NULL;
    for (const Item *item = span.from; item < span.to && !found; item++) {
        const Atom *scripts =
            item + 1 < span.to && item[1].kind == ITEM_SCRIPTS ? item[1].atom : NULL;
        if (item->kind == ITEM_SCRIPTS)
            found = find_in_scripts(&search, item->atom);
        else if (item->kind == ITEM_ATOM && !(item > span.from && item_is_unit(item)))
            found = find_in_atom(&search, item->atom, scripts);
    }
    return found;
}
