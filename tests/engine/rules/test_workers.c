/* One search, shared among workers. */
#include "engine/rules/domineering_search.h"
#include "tests/support/test.h"

typedef struct SearchBill {
    Verdict verdict;
    Status status;
    int64_t steps_left;
    size_t memory;
} SearchBill;

static SearchBill search_on(unsigned workers, size_t rows, size_t columns, Player first,
                            Limits limits)
{
    char cells[128];
    memset(cells, GRID_EMPTY, sizeof cells);
    Engine *engine = engine_new(&limits);
    engine->workers = workers;
    SearchBill bill = {domineering_search(engine, (Grid){rows, columns, cells}, first, 0)};
    bill.status = engine->budget.error.status;
    bill.steps_left = engine->budget.steps_left;
    bill.memory = budget_memory_used(&engine->budget);
    engine_free(engine);
    return bill;
}

static SearchBill same_on_any_workers(size_t rows, size_t columns, Player first, Limits limits)
{
    SearchBill alone = search_on(1, rows, columns, first, limits);
    for (unsigned workers = 2; workers <= 4; workers *= 2) {
        SearchBill shared = search_on(workers, rows, columns, first, limits);
        assert_int_equal(shared.verdict, alone.verdict);
        assert_int_equal(shared.status, alone.status);
        assert_int_equal(shared.steps_left, alone.steps_left);
        assert_int_equal(shared.memory, alone.memory);
    }
    return alone;
}

/* The outcome is from the table of Breuker, Uiterwijk and van den Herik (2000). */
TEST(a_search_has_the_same_verdict_and_steps_for_any_number_of_workers)
{
    SearchBill bill = same_on_any_workers(6, 8, PLAYER_LEFT, limits_default());
    assert_int_equal(bill.status, STATUS_OK);
    assert_int_equal(bill.verdict, VERDICT_LOSES);
}

TEST(a_search_stops_at_the_same_point_for_any_number_of_workers)
{
    Limits few_steps = limits_default(), little_memory = limits_default();
    few_steps.steps = 9000000;
    little_memory.memory = 1 << 21;
    assert_int_equal(same_on_any_workers(9, 9, PLAYER_LEFT, few_steps).status, STATUS_LIMIT);
    assert_int_equal(same_on_any_workers(8, 8, PLAYER_LEFT, little_memory).status, STATUS_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_has_the_same_verdict_and_steps_for_any_number_of_workers),
        cmocka_unit_test(a_search_stops_at_the_same_point_for_any_number_of_workers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
