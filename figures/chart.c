#include "figures/chart.h"

#include "figures/label.h"
#include "figures/layout.h"

bool chart_size(Engine *engine, Value value, Value *size)
{
    value = value.kind == VALUE_TRUTH ? value_integer(value.truth) : value_resolve(engine, value);
    if (value.kind == VALUE_GAME && game_is_nimber(engine, value.game)) {
        mpz_t heap;
        mpz_init(heap);
        game_parts(engine, value.game, NULL, NULL, heap);
        value = value_mpz(engine, heap);
        mpz_clear(heap);
    }
    *size = value;
    return value_is_rational(value);
}

ChartAxis chart_axis(Engine *engine, Value given, size_t count)
{
    if (given.kind != VALUE_LIST)
        return (ChartAxis){.first = value_to_bounded(engine, given, -INT64_MAX, INT64_MAX)};
    Values labels = value_to_list(engine, given);
    if (labels.count == count)
        return (ChartAxis){labels};
    engine_fail(engine, STATUS_BAD_INPUT, "an axis of %zu place%s cannot take %zu label%s", count,
                plural(count), labels.count, plural(labels.count));
    return (ChartAxis){0};
}

const char *chart_index(Engine *engine, ChartAxis axis, size_t offset)
{
    if (axis.labels.count)
        return label_of(engine, axis.labels.items[offset]);
    return label_of(engine,
                    value_add(engine, value_integer(axis.first), value_integer((int64_t)offset)));
}

int chart_index_width(Engine *engine, ChartAxis axis, size_t count)
{
    int widest = 0;
    /* Of a run of integers, the widest is at one end. */
    for (size_t i = 0; i < count; i += axis.labels.count || count == 1 ? 1 : count - 1)
        widest = larger(widest, label_width(chart_index(engine, axis, i), MUTED_FONT));
    return widest + 6;
}

int chart_stride(int pixels_each, int room)
{
    static const int leading_digits[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(leading_digits); i++)
            if (leading_digits[i] * power * pixels_each >= room)
                return leading_digits[i] * power;
}
