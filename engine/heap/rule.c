/* Rules: reading them, interning them by their source, and walking their moves. */
#include "engine/heap/rule.h"

typedef VECTOR(HeapDigit) Digits;

enum { SUBTRACT = HEAP_LEAVE_NONE | HEAP_LEAVE_ONE };

static const char octal_opening[] = "octal(\"", octal_closing[] = "\")";
static const char subtraction_opening[] = "subtraction([", subtraction_closing[] = "])";

static const char grundys_name[] = "grundys_game", hexadecimal[] = "0123456789ABCDEF";

static void release_rules(void *state)
{
    Table *rules = state;
    for (size_t i = 0; i < rules->entries.count; i++) {
        const HeapRule *rule = rules->entries.items[i].pointer;
        VECTOR_FREE(&rule->sequence->values);
        VECTOR_FREE(&rule->sequence->rare);
    }
    table_free(rules);
}

static Table *rules_of(Engine *engine)
{
    return engine_part(engine, PART_HEAPS, sizeof(Table), release_rules);
}

static bool only_subtracts(const Digits *digits)
{
    for (size_t i = 0; i < digits->count; i++)
        if (digits->items[i].leaves != SUBTRACT)
            return false;
    return digits->count > 0;
}

static void print_subtraction(Buffer *out, const Digits *digits)
{
    for (size_t i = 0; i < digits->count; i++) {
        buffer_add(out, i ? ", " : subtraction_opening);
        buffer_add_integer(out, digits->items[i].take);
    }
    buffer_add(out, subtraction_closing);
}

static void print_octal(Buffer *out, const Digits *digits)
{
    buffer_add(out, octal_opening);
    size_t next = 0;
    for (uint32_t take = 0; take < 2 || next < digits->count; take++) {
        bool is_listed = next < digits->count && digits->items[next].take == take;
        buffer_add_char(out, hexadecimal[is_listed ? digits->items[next++].leaves : 0]);
        buffer_add(out, take ? "" : ".");
    }
    buffer_add(out, octal_closing);
}

static HeapRule *new_rule(Arena *arena, const Digits *digits, Text source, size_t id)
{
    HeapDigit *all = ARENA_ARRAY(arena, HeapDigit, 2 * digits->count + 1);
    HeapDigit *splits = all + digits->count;
    HeapRule *rule = ARENA_NEW(arena, HeapRule);
    *rule = (HeapRule){
        (uint32_t)id, source, all, digits->count, splits, 0, ARENA_NEW(arena, GrundySequence)};
    for (size_t i = 0; i < digits->count; i++) {
        all[i] = digits->items[i];
        if (all[i].leaves & HEAP_LEAVE_TWO)
            splits[rule->split_count++] = all[i];
        rule->most_parts = all[i].leaves & HEAP_LEAVE_THREE ? 3 : rule->most_parts;
    }
    if (!rule->most_parts)
        rule->most_parts = rule->split_count ? 2 : 1;
    rule->splits_unequally = text_is(source, grundys_name);
    return rule;
}

/* Frees the digits. `name` is NULL unless they are not the whole rule. */
static const HeapRule *intern(Engine *engine, Digits *digits, const char *name)
{
    Buffer source = {0};
    if (name)
        buffer_add(&source, name);
    else
        (only_subtracts(digits) ? print_subtraction : print_octal)(&source, digits);
    Table *rules = rules_of(engine);
    TableEntry *entry = engine_spend(engine, 16 + source.length)
                            ? engine_table_add(engine, rules, buffer_text(&source), NULL)
                            : NULL;
    if (entry && !entry->pointer)
        entry->pointer = new_rule(&engine->lasting, digits, entry->key, rules->entries.count - 1);
    buffer_free(&source);
    VECTOR_FREE(digits);
    return entry ? entry->pointer : NULL;
}

static bool allows_take(Engine *engine, uint64_t take)
{
    return take <= HEAP_MAX_TAKE ||
           engine_fail(engine, STATUS_LIMIT,
                       "undecided: a move may take at most %d tokens, and that limit is fixed",
                       HEAP_MAX_TAKE);
}

/* Above 15 if it is no digit. */
static uint32_t digit_of(char c)
{
    uint32_t digit = 0;
    while (hexadecimal[digit] && ascii_lower(hexadecimal[digit]) != ascii_lower(c))
        digit++;
    return digit;
}

/* A move that takes nothing must split the heap. */
static bool is_code(Text code, size_t point)
{
    if (point >= code.length || code.data[point] != '.' || code.length == 1 ||
        (point && digit_of(code.data[0]) & SUBTRACT))
        return false;
    for (size_t i = 0; i < code.length; i++)
        if (i != point && digit_of(code.data[i]) > 15)
            return false;
    return true;
}

const HeapRule *heap_octal(Engine *engine, Text code)
{
    code = text_trim(code);
    size_t point = !text_starts_with(code, ".");
    if (!is_code(code, point)) {
        engine_fail(engine, STATUS_BAD_INPUT,
                    "\"%.*s\" is not an octal code: write 0, 4, 8 or C, a point, and digits from 0 "
                    "to F, as in \"0.77\"",
                    TEXT_ARGS(text_clip(code, 60)));
        return NULL;
    }
    if (!allows_take(engine, code.length - point - 1) || !engine_spend(engine, code.length))
        return NULL;
    Digits digits = {0};
    if (point && code.data[0] != '0')
        VECTOR_PUSH(&digits, (HeapDigit){0, digit_of(code.data[0])});
    for (uint32_t take = 1; point + take < code.length; take++)
        if (code.data[point + take] != '0')
            VECTOR_PUSH(&digits, (HeapDigit){take, digit_of(code.data[point + take])});
    return intern(engine, &digits, NULL);
}

const HeapRule *heap_grundys_game(Engine *engine)
{
    Digits digits = {0};
    VECTOR_PUSH(&digits, (HeapDigit){0, HEAP_LEAVE_TWO});
    return intern(engine, &digits, grundys_name);
}

bool heap_rule_is_octal(const HeapRule *rule)
{
    return rule->most_parts < 3 && !rule->splits_unequally;
}

static int compare_digits(const void *a, const void *b)
{
    uint32_t first = ((const HeapDigit *)a)->take, second = ((const HeapDigit *)b)->take;
    return (first > second) - (first < second);
}

const HeapRule *heap_subtraction(Engine *engine, const uint64_t *amounts, size_t count)
{
    Digits digits = {0};
    for (size_t i = 0; i < count && engine_spend(engine, 1 + word_bits(count)); i++) {
        if (!amounts[i])
            engine_fail(engine, STATUS_BAD_INPUT, "a move must take at least one token");
        if (allows_take(engine, amounts[i]))
            VECTOR_PUSH(&digits, (HeapDigit){(uint32_t)amounts[i], SUBTRACT});
    }
    VECTOR_SORT(&digits, compare_digits);
    size_t distinct = 0;
    for (size_t i = 0; i < digits.count; i++)
        if (!distinct || digits.items[i].take != digits.items[distinct - 1].take)
            digits.items[distinct++] = digits.items[i];
    digits.count = distinct;
    return intern(engine, &digits, NULL);
}

const HeapDigit *heap_digits(const HeapRule *rule, size_t *count)
{
    *count = rule->digit_count;
    return rule->digits;
}

Text heap_rule_source(const HeapRule *rule)
{
    return rule->source;
}

static bool unwrap(Text source, const char *opening, const char *closing, Text *inside)
{
    if (source.length < strlen(opening) + strlen(closing) || !text_starts_with(source, opening) ||
        !text_ends_with(source, closing))
        return false;
    *inside = text_slice(source, strlen(opening), source.length - strlen(closing));
    return true;
}

/* From "1, 3, 4". Whatever is not a number reads as 0, which is refused. */
static const HeapRule *read_amounts(Engine *engine, Text list)
{
    VECTOR(uint64_t) amounts = {0};
    for (size_t at = 0; at < list.length; at += strlen(", ")) {
        uint64_t amount = 0;
        for (; at < list.length && ascii_is_digit(list.data[at]) && amount <= HEAP_MAX_TAKE; at++)
            amount = 10 * amount + (uint64_t)(list.data[at] - '0');
        bool is_separated =
            at == list.length || text_starts_with(text_slice(list, at, list.length), ", ");
        VECTOR_PUSH(&amounts, is_separated ? amount : 0);
    }
    const HeapRule *rule = heap_subtraction(engine, amounts.items, amounts.count);
    VECTOR_FREE(&amounts);
    return rule;
}

const HeapRule *heap_rule_from_source(Engine *engine, Text source)
{
    if (!engine_spend(engine, 4 + source.length / 16))
        return NULL;
    const HeapRule *known = table_pointer(rules_of(engine), source);
    Text inside;
    if (known)
        return known;
    if (text_is(source, grundys_name))
        return heap_grundys_game(engine);
    if (unwrap(source, octal_opening, octal_closing, &inside))
        return heap_octal(engine, inside);
    if (unwrap(source, subtraction_opening, subtraction_closing, &inside))
        return read_amounts(engine, inside);
    engine_fail(engine, STATUS_BAD_INPUT, "this is not the rule of a heap game");
    return NULL;
}

uint32_t heap_rule_id(const HeapRule *rule)
{
    return rule->id;
}

HeapMoves heap_moves(const HeapRule *rule, uint64_t heap)
{
    return (HeapMoves){.heap = heap,
                       .digit = rule->digits,
                       .end = rule->digits + rule->digit_count,
                       .splits_unequally = rule->splits_unequally};
}

bool heap_next_move(HeapMoves *moves)
{
    uint64_t *next = moves->next_parts;
    while (moves->digit < moves->end && moves->digit->take <= moves->heap) {
        uint64_t rest = moves->heap - moves->digit->take, first = next[0], second = next[1]++;
        uint32_t leaves = moves->digit->leaves;
        uint32_t shape = first    ? HEAP_LEAVE_THREE
                         : second ? HEAP_LEAVE_TWO
                         : rest   ? HEAP_LEAVE_ONE
                                  : HEAP_LEAVE_NONE;
        if (leaves & shape && first + 2 * second + moves->splits_unequally <= rest) {
            memcpy(moves->parts, (uint64_t[]){first, second, rest - first - second},
                   sizeof moves->parts);
            return true;
        }
        if (!second)
            continue;
        bool has_more = leaves & HEAP_LEAVE_THREE && first < rest / 3;
        next[0] = next[1] = has_more ? first + 1 : 0;
        moves->digit += !has_more;
    }
    return false;
}
