#include "base/limits.h"

#include <inttypes.h>

/* Four times the 1 KB that a level of recursion may use, because sanitizers widen frames. */
enum { STACK_PER_LEVEL = 4096 };

static const struct {
    const char *name;
    size_t offset;
    uint64_t standard, largest;
    uint64_t kilo;
} known_limits[] = {
    {"steps", offsetof(Limits, steps), 1500000000, (uint64_t)1 << 62, 1000},
    {"memory", offsetof(Limits, memory), 1 << 30, (uint64_t)1 << 44, 1024},
    {"depth", offsetof(Limits, depth), 250000, 10000000, 1000},
    {"bits", offsetof(Limits, bits), 1 << 24, (uint64_t)1 << 32, 1024},
};

static uint64_t *field(Limits *limits, size_t row)
{
    return (uint64_t *)((char *)limits + known_limits[row].offset);
}

Limits limits_default(void)
{
    Limits limits = {0};
    for (size_t row = 0; row < COUNT_OF(known_limits); row++)
        *field(&limits, row) = known_limits[row].standard;
    return limits;
}

/* Zero if the text is not an amount, or overflows. */
static uint64_t read_amount(Text text, uint64_t kilo)
{
    uint64_t amount = 0;
    size_t i = 0;
    for (; i < text.length && (ascii_is_digit(text.data[i]) || text.data[i] == '_'); i++)
        if (text.data[i] != '_' && (__builtin_mul_overflow(amount, 10, &amount) ||
                                    __builtin_add_overflow(amount, text.data[i] - '0', &amount)))
            return 0;
    Text unit = text_trim(text_slice(text, i, text.length));
    if (!unit.length)
        return amount;
    if (unit.length > 2 || (unit.length == 2 && ascii_lower(unit.data[1]) != 'b'))
        return 0;
    for (const char *prefix = "kmgt"; *prefix; prefix++) {
        if (__builtin_mul_overflow(amount, kilo, &amount))
            return 0;
        if (ascii_lower(unit.data[0]) == *prefix)
            return amount;
    }
    return 0;
}

bool limits_set(Limits *limits, Text name, Text amount, Error *error)
{
    for (size_t row = 0; row < COUNT_OF(known_limits); row++) {
        if (!text_is(name, known_limits[row].name))
            continue;
        uint64_t value = read_amount(text_trim(amount), known_limits[row].kilo);
        if (!value || value > known_limits[row].largest)
            return error_set(error, STATUS_BAD_INPUT,
                             "the %s limit must be a whole number from 1 to %" PRIu64
                             ", such as 500000 or 2M, not '%.*s'",
                             known_limits[row].name, known_limits[row].largest, TEXT_ARGS(amount));
        *field(limits, row) = value;
        return true;
    }
    return error_set(error, STATUS_BAD_INPUT,
                     "unknown limit '%.*s'; the limits are steps, memory, depth and bits",
                     TEXT_ARGS(name));
}

size_t limits_stack_bytes(const Limits *limits)
{
    return limits->depth * STACK_PER_LEVEL;
}
