/* Values of empty Domineering boards. The baseline memoises whole boards, as bit masks, and makes
 * its canonical forms with the same code as the engine. */
#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"
#include "tools/bench/bench.h"

typedef struct Job {
    unsigned rows, columns;
    Engine *engine;
    WordMap memo;
    Buffer value;
} Job;

static Game whole_board_value(Job *job, uint64_t covered)
{
    uint64_t known;
    if (word_map_get(&job->memo, covered, &known))
        return (Game)known;
    Game left[64], right[64];
    size_t left_count = 0, right_count = 0;
    for (unsigned row = 0; row < job->rows; row++)
        for (unsigned column = 0; column < job->columns; column++) {
            uint64_t cell = (uint64_t)1 << (row * job->columns + column);
            uint64_t upright = cell | cell << job->columns, flat = cell | cell << 1;
            if (row + 1 < job->rows && !(covered & upright))
                left[left_count++] = whole_board_value(job, covered | upright);
            if (column + 1 < job->columns && !(covered & flat))
                right[right_count++] = whole_board_value(job, covered | flat);
        }
    Game value = game_from_options(job->engine, (GameList){left, left_count},
                                   (GameList){right, right_count});
    word_map_put(&job->memo, covered, value);
    return value;
}

static void finish(Job *job, Game value)
{
    job->value.length = 0;
    if (!game_print(job->engine, &job->value, value, GAME_AS_TEXT))
        job->value.length = 0;
    word_map_free(&job->memo);
    engine_free(job->engine);
}

static void by_whole_boards(void *context)
{
    Job *job = context;
    Limits limits = limits_default();
    limits.steps *= 100;
    job->engine = engine_new(&limits);
    finish(job, whole_board_value(job, 0));
}

static void by_regions(void *context)
{
    Job *job = context;
    job->engine = engine_new(NULL);
    finish(job, position_value(job->engine, grid_rectangle(job->engine, &domineering_ruleset,
                                                           job->rows, job->columns)));
}

static bool compare(const char *work, unsigned rows, unsigned columns, bool has_target)
{
    Job fast = {rows, columns}, plain = {rows, columns};
    double seconds = bench_best(5, by_regions, &fast);
    double baseline = bench_best(1, by_whole_boards, &plain);
    bench_row(work, seconds, baseline, has_target ? 20 : 0);
    bool agree =
        fast.value.length && text_equals(buffer_text(&fast.value), buffer_text(&plain.value));
    buffer_free(&fast.value);
    buffer_free(&plain.value);
    return agree;
}

int main(void)
{
    return !(compare("Value of 5×5 Domineering, an integer found by search", 5, 5, true) &&
             compare("Value of 4×7 Domineering, likewise", 4, 7, true) &&
             compare("Value of 4×6 Domineering, which needs canonical forms", 4, 6, false));
}
