/* Functions of misère canonical forms and of misère quotients. */
#include "engine/lang/function.h"
#include "engine/lang/functions/games.h"

/* Canonical forms */

typedef struct MisereReader {
    Engine *engine;
    Text rest;
    bool is_sound;
} MisereReader;

static bool take(MisereReader *reader, char wanted)
{
    reader->rest = text_trim(reader->rest);
    bool is_next = reader->rest.length && reader->rest.data[0] == wanted;
    reader->rest = text_slice(reader->rest, is_next, reader->rest.length);
    return is_next;
}

static Misere read_sum(MisereReader *reader);

/* term = ["*"] (size | "{" [sum {"," sum}] "}") | "*" */
static Misere read_term(MisereReader *reader)
{
    Engine *engine = reader->engine;
    bool has_star = take(reader, '*');
    if (take(reader, '{')) {
        VECTOR(Misere) options = {0};
        for (bool has_more = !take(reader, '}'); has_more && reader->is_sound;) {
            Misere option = read_sum(reader);
            VECTOR_PUSH_IN(&engine->scratch, &options, option);
            has_more = take(reader, ',');
            reader->is_sound &= has_more || take(reader, '}');
        }
        return misere_from_options(engine, (MisereList){options.items, options.count});
    }
    uint64_t size = 0;
    size_t length = 0;
    for (; length < reader->rest.length && ascii_is_digit(reader->rest.data[length]); length++)
        size = size > UINT32_MAX ? size : 10 * size + (uint64_t)(reader->rest.data[length] - '0');
    reader->rest = text_slice(reader->rest, length, reader->rest.length);
    reader->is_sound &= length || has_star;
    return misere_heap(engine, length ? size : 1);
}

/* sum = term {"+" term} */
static Misere read_sum(MisereReader *reader)
{
    if (!engine_spend(reader->engine, 10) || !engine_enter(reader->engine)) {
        reader->is_sound = false;
        return 0;
    }
    Misere sum = read_term(reader);
    while (reader->is_sound && take(reader, '+'))
        sum = misere_add(reader->engine, sum, read_term(reader));
    engine_leave(reader->engine);
    return sum;
}

Misere value_to_misere(Engine *engine, Value value)
{
    if (value.kind == VALUE_MISERE)
        return value.misere;
    if (value.kind != VALUE_STRING)
        return misere_form(engine, values_to_components(engine, (Values){&value, 1}, false));
    MisereReader reader = {engine, value_to_text(engine, value), true};
    Misere g = read_sum(&reader);
    if (!reader.is_sound || text_trim(reader.rest).length)
        value_expected(
            engine, "sizes of heaps, sums and sets of options, such as \"{2 + 2, {2}, 1}\"", value);
    return g;
}

Misere values_to_misere(Engine *engine, Values summands)
{
    Misere sum = 0;
    for (size_t i = 0; i < summands.count && !engine_failed(engine); i++)
        sum = misere_add(engine, sum, value_to_misere(engine, summands.items[i]));
    return sum;
}

Value value_of_misere_games(Engine *engine, MisereList games)
{
    Value *items, list = value_new_list(engine, games.count, &items);
    for (size_t i = 0; items && i < games.count; i++)
        items[i] = value_misere(games.items[i]);
    return list;
}

static Value call_misere(Engine *engine, const Call *call)
{
    return value_misere(values_to_misere(engine, call_items(engine, call)));
}

static Value call_misere_game(Engine *engine, const Call *call)
{
    Values items = call_items(engine, call);
    Misere *options = ARENA_ARRAY(&engine->scratch, Misere, items.count);
    for (size_t i = 0; i < items.count; i++)
        options[i] = value_to_misere(engine, items.items[i]);
    return value_misere(misere_from_options(engine, (MisereList){options, items.count}));
}

static Value call_misere_heap(Engine *engine, const Call *call)
{
    int64_t size = value_to_bounded(engine, call->arguments[0], 0, INT64_MAX);
    return value_misere(misere_heap(engine, (uint64_t)size));
}

static Value call_mate(Engine *engine, const Call *call)
{
    return value_misere(misere_mate(engine, value_to_misere(engine, call->arguments[0])));
}

static Value call_linked(Engine *engine, const Call *call)
{
    Misere g = value_to_misere(engine, call->arguments[0]);
    return value_truth(misere_are_linked(engine, g, value_to_misere(engine, call->arguments[1])));
}

static Value call_born_by(Engine *engine, const Call *call)
{
    int64_t day = value_to_bounded(engine, call->arguments[0], 0, INT64_MAX);
    return value_of_misere_games(engine, misere_born_by(engine, (uint64_t)day));
}

/* Quotients */

static Value call_quotient(Engine *engine, const Call *call)
{
    const HeapRule *rule = value_to_heap_rule(engine, call->arguments[0]);
    uint64_t last_heap = call->count == 2
                             ? (uint64_t)value_to_bounded(engine, call->arguments[1], 0, INT64_MAX)
                             : EVERY_HEAP;
    const Quotient *quotient =
        engine_failed(engine) ? NULL : misere_quotient(engine, rule, last_heap);
    return quotient ? (Value){.kind = VALUE_QUOTIENT, .quotient = quotient} : value_integer(0);
}

/* A quotient with its elements' names. */
typedef struct Named {
    Engine *engine;
    const Quotient *quotient;
    Presentation presentation;
    VECTOR(Value) results;
} Named;

/* Adds the word as a string; or as an equation, if `equated`. */
static void add_word(Named *named, LeastWord word, bool equated)
{
    const Quotient *quotient = named->quotient;
    Buffer text = {0};
    quotient_print_word(quotient, &named->presentation, &text, word, false);
    if (equated) {
        buffer_add(&text, " = ");
        quotient_print_word(quotient, &named->presentation, &text,
                            quotient->origins[quotient_element(quotient, word)], false);
    }
    engine_spend(named->engine, 20 + text.length);
    Value string = value_string(named->engine, buffer_text(&text));
    VECTOR_PUSH_IN(&named->engine->scratch, &named->results, string);
    buffer_free(&text);
}

static void add_element(Named *named, size_t element)
{
    add_word(named, named->quotient->origins[element], false);
}

static void list_elements(Named *named)
{
    for (size_t x = 0; x < named->quotient->order; x++)
        add_element(named, x);
}

static void list_p_positions(Named *named)
{
    for (size_t x = 0; x < named->quotient->order; x++)
        if (named->quotient->is_p[x])
            add_element(named, x);
}

static void list_generators(Named *named)
{
    for (size_t i = 0; i < named->presentation.generators.count; i++)
        add_element(named, named->presentation.generators.items[i]);
}

static void list_relations(Named *named)
{
    for (size_t i = 0; i < named->presentation.relations.count; i++)
        add_word(named, named->presentation.relations.items[i], true);
}

/* Its quotient is NULL after a failure. */
static Named named_argument(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value.kind == VALUE_QUOTIENT)
        return (Named){engine, value.quotient, quotient_presentation(engine, value.quotient)};
    value_expected(engine, "a misère quotient", value);
    return (Named){0};
}

typedef struct QuotientListing {
    void (*list)(Named *named);
} QuotientListing;

static Value call_listing(Engine *engine, const Call *call)
{
    Named named = named_argument(engine, call);
    if (!engine_failed(engine))
        ((const QuotientListing *)call->function->context)->list(&named);
    return value_list(engine, named.results.items, named.results.count);
}

static Value call_order(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    return value.kind == VALUE_QUOTIENT ? value_word(engine, value.quotient->order)
                                        : value_expected(engine, "a misère quotient", value);
}

static Value call_pretend(Engine *engine, const Call *call)
{
    Named named = named_argument(engine, call);
    if (!named.quotient)
        return value_integer(0);
    Values heaps =
        call_items(engine, &(Call){call->function, call->arguments + 1, call->count - 1});
    MisereClass product = 0;
    for (size_t i = 0; named.quotient && i < heaps.count && engine_spend(engine, 4); i++) {
        SmallRational room;
        mpz_srcptr heap = value_view_integer(engine, heaps.items[i], &room);
        product = quotient_product(named.quotient, product,
                                   quotient_pretence(engine, named.quotient, heap));
    }
    if (!named.quotient || engine_failed(engine))
        return value_integer(0);
    add_element(&named, product);
    return named.results.items[0];
}

const Function misere_functions[] = {
    {"misere", 1, ANY_NUMBER, "misere(p)",
     "The misère canonical form of an impartial position or form, or of a list of them played as a "
     "sum. In a string, a number is a Nim heap and braces hold options. Such forms add, subtract "
     "where they can, and have a `birthday`, `moves` and a `misere_outcome`.",
     "misere(nim([2, 2])) = misere(\"{2, 3}\")", call_misere},
    {"misere_heap", 1, 1, "misere_heap(n)", "A Nim heap of `n`, as a misère game.",
     "misere_heap(2) + misere_heap(1) = misere_heap(3)", call_misere_heap},
    {"misere_game", 0, ANY_NUMBER, "misere_game(options)",
     "The misère game whose options are these games.",
     "misere_game([misere_heap(1)]) = misere_heap(0)", call_misere_game},
    {"mate", 1, 1, "mate(g)",
     "The misère game made by putting a heap of one at each end of `g`. Their sum is lost.",
     "misere_outcome(misere(\"{2}\") + mate(misere(\"{2}\"))) = \"P\"", call_mate},
    {"linked", 2, 2, "linked(g, h)",
     "Whether some game, added to each of the two, makes both of them lost in misère play.",
     "not linked(misere(\"{2}\"), misere(\"2\"))", call_linked},
    {"misere_games_born_by", 1, 1, "misere_games_born_by(n)",
     "The impartial misère games whose birthday is at most `n`, for `n` up to 5.",
     "count(misere_games_born_by(4)) = 22", call_born_by},
    {"misere_quotient", 1, 2, "misere_quotient(rule, n)",
     "The misère quotient of a heap game, for the heaps of up to `n` tokens. Without `n` it covers "
     "every heap, and is undecided until the periodicity theorem proves that.",
     "order(misere_quotient(octal(\"0.123\"))) = 20", call_quotient},
    {"order", 1, 1, "order(q)", "The number of elements in a misère quotient.",
     "order(misere_quotient(subtraction([1, 2]))) = 6", call_order},
    {"quotient_elements", 1, 1, "quotient_elements(q)",
     "The elements of a quotient, as words in its generators.",
     "quotient_elements(misere_quotient(subtraction([1]))) = [\"1\", \"a\"]", call_listing,
     &(const QuotientListing){list_elements}},
    {"p_positions", 1, 1, "p_positions(q)",
     "The elements of a quotient whose positions are lost by the player to move.",
     "p_positions(misere_quotient(subtraction([1, 2]))) = [\"a\", \"b^2\"]", call_listing,
     &(const QuotientListing){list_p_positions}},
    {"generators", 1, 1, "generators(q)",
     "The generators of a quotient: a letter for each heap that is like no sum of smaller ones.",
     "generators(misere_quotient(subtraction([1, 2]))) = [\"a\", \"b\"]", call_listing,
     &(const QuotientListing){list_generators}},
    {"relations", 1, 1, "relations(q)",
     "Relations that present the quotient. Rewriting a word by them, from left to right, gives the "
     "name of its element.",
     "relations(misere_quotient(subtraction([1, 2]))) = [\"a^2 = 1\", \"b^3 = b\"]", call_listing,
     &(const QuotientListing){list_relations}},
    {"pretend", 2, ANY_NUMBER, "pretend(q, sizes)",
     "The pretending function: the element of the quotient for a heap, or for a sum of heaps.",
     "pretend(misere_quotient(subtraction([1, 2])), [1, 2, 5]) = \"ab^2\"", call_pretend},
    {0},
};
