#include "engine/heap/heap_slow.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t most_taken(const char *code)
{
    return strlen(code) - strlen("0.");
}

static int digit_for(const char *code, size_t take)
{
    char digit = code[take ? take + 1 : 0];
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

uint16_t *slow_grundy_values(const char *code, size_t count)
{
    uint16_t *values = memory_zeroed(count, sizeof *values);
    bool *is_option = memory_zeroed(UINT16_MAX + 2, sizeof *is_option);
    size_t most = most_taken(code), used_bits = 0;
    for (size_t heap = 1; heap < count; heap++) {
        memset(is_option, 0, used_bits + 1);
        for (size_t take = 0; take <= most && take <= heap; take++) {
            size_t rest = heap - take;
            int digit = digit_for(code, take);
            if (digit & 1 && rest == 0)
                is_option[0] = true;
            if (digit & 2 && rest > 0)
                is_option[values[rest]] = true;
            if (digit & 4)
                for (size_t part = 1; part <= rest / 2; part++)
                    is_option[values[part] ^ values[rest - part]] = true;
            for (size_t a = 1; digit & 8 && a < rest; a++)
                for (size_t b = 1; a + b < rest; b++)
                    is_option[values[a] ^ values[b] ^ values[rest - a - b]] = true;
        }
        while (is_option[values[heap]])
            values[heap]++;
        used_bits |= values[heap];
    }
    free(is_option);
    return values;
}

bool slow_period(const char *code, const uint16_t *values, size_t count, size_t *preperiod,
                 size_t *period)
{
    for (*period = 1; 2 * *period < count; ++*period) {
        size_t start = count - *period;
        while (start > 0 && values[start - 1] == values[start - 1 + *period])
            start--;
        *preperiod = start;
        if (2 * (start ? start : 1) + 2 * *period + most_taken(code) <= count)
            return true;
    }
    return false;
}
