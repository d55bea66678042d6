/* Functions of heap games. */
#include "engine/lang/function.h"

#include "engine/heap/heap.h"

static Value rule_or_placeholder(const HeapRule *rule)
{
    return rule ? value_heap_rule(rule) : value_integer(0);
}

static Value call_octal(Engine *engine, const Call *call)
{
    if (call->arguments[0].kind != VALUE_STRING)
        return value_expected(engine, "a code in quotes, such as \"0.77\"", call->arguments[0]);
    return rule_or_placeholder(heap_octal(engine, value_to_text(engine, call->arguments[0])));
}

static Value call_subtraction(Engine *engine, const Call *call)
{
    Values items = call_items(engine, call);
    if (!engine_has_room(engine, items.count * sizeof(uint64_t)))
        return value_integer(0);
    uint64_t *amounts = ARENA_ARRAY(&engine->scratch, uint64_t, items.count);
    for (size_t i = 0; i < items.count && engine_spend(engine, 1); i++)
        if (!value_is_word(items.items[i], &amounts[i]) || !amounts[i])
            value_expected(engine, "a positive whole number of tokens", items.items[i]);
    return rule_or_placeholder(heap_subtraction(engine, amounts, items.count));
}

static Value call_grundys_game(Engine *engine, const Call *call)
{
    (void)call;
    return rule_or_placeholder(heap_grundys_game(engine));
}

typedef struct PeriodQuestion {
    bool is_of_outcomes, wants_start;
} PeriodQuestion;

static Value call_period(Engine *engine, const Call *call)
{
    const PeriodQuestion *question = call->function->context;
    Value subject = call->arguments[0];
    HeapPeriod found = {0};
    if (subject.kind == VALUE_QUOTIENT && !question->is_of_outcomes) {
        found = subject.quotient->period;
        if (!found.period)
            engine_fail(engine, STATUS_LIMIT,
                        "undecided: these heaps are too few to prove a period; give "
                        "misere_quotient no limit on the heaps");
    } else if (value_to_heap_rule(engine, subject)) {
        (question->is_of_outcomes ? heap_outcome_period : heap_period)(engine, subject.heap_rule,
                                                                       &found);
    }
    return value_word(engine, question->wants_start ? found.preperiod : found.period);
}

static Value call_grundy_values(Engine *engine, const Call *call)
{
    const HeapRule *rule = value_to_heap_rule(engine, call->arguments[0]);
    size_t count = (size_t)value_to_bounded(engine, call->arguments[1], 0, UINT32_MAX);
    Value *values = NULL;
    Value list = value_new_list(engine, count, &values);
    for (size_t i = 0; values && i < count && !engine_failed(engine); i++)
        values[i] = value_word(engine, heap_grundy(engine, rule, i + 1));
    return list;
}

const Function heap_functions[] = {
    {"octal", 1, 1, "octal(code)",
     "The rule of an octal game, such as `\"0.77\"`, `\".137\"` or `\"4.7\"`. Digit `k` says what "
     "taking `k` tokens from a heap may leave: 1 for nothing, plus 2 for one heap, plus 4 for two. "
     "A hexadecimal digit adds 8 for three.",
     "grundy_values(octal(\"0.77\"), 5) = [1, 2, 3, 1, 4]", call_octal},
    {"subtraction", 1, ANY_NUMBER, "subtraction(amounts)",
     "The rule that a move takes one of the listed amounts from a heap.",
     "grundy_values(subtraction([1, 2]), 4) = [1, 2, 0, 1]", call_subtraction},
    {"grundys_game", 0, 0, "grundys_game",
     "The rule that a move splits a heap into two of different sizes.",
     "grundy_values(grundys_game, 5) = [0, 0, 1, 0, 2]", call_grundys_game},
    {"grundy_values", 2, 2, "grundy_values(rule, n)",
     "The Grundy values of the heaps of 1 to `n` tokens.",
     "grundy_values(octal(\"0.07\"), 6) = [0, 1, 1, 2, 0, 3]", call_grundy_values},
    {"period", 1, 1, "period(rule)",
     "The least period of the Grundy values. It is undecided until the periodicity theorem proves "
     "it. `period(q)` is that of a misère quotient's pretending function.",
     "period(octal(\"0.77\")) = 12", call_period, &(const PeriodQuestion){false, false}},
    {"preperiod", 1, 1, "preperiod(rule)",
     "The first heap of the periodic part, counting from the heap of 0 tokens.",
     "preperiod(octal(\"0.77\")) = 71", call_period, &(const PeriodQuestion){false, true}},
    {"outcome_period", 1, 1, "outcome_period(rule)",
     "The least period of the outcomes of single heaps, in a game that never splits a heap. It "
     "divides the period of the Grundy values.",
     "outcome_period(subtraction([1, 3, 4])) = 7", call_period,
     &(const PeriodQuestion){true, false}},
    {"outcome_preperiod", 1, 1, "outcome_preperiod(rule)",
     "The first heap from which the outcomes are periodic.",
     "outcome_preperiod(subtraction([1, 3, 4])) = 0", call_period,
     &(const PeriodQuestion){true, true}},
    {0},
};
