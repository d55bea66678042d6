/* Version B, a word of positions at a time.
 *
 * Pad a position with empty piles until it has K, and let d(j) count its piles below j. Then
 * K >= d(M) >= ... >= d(1) >= 0, and such sequences are ranked in dictionary order, d(M) first.
 * The positions that agree from d(M) down to d(j) are consecutive: a block of level j.
 *
 * - A token from a pile of j raises d(j) alone. That leads to the same offset in the next block of
 *   level j, so a whole block learns of these moves by one run of ORs.
 * - A token from every pile shifts d down a place and drops d(1). So all the positions in a block
 *   of level 2, called a row, move to one position, and successive rows to successive positions.
 *
 * Both moves raise the rank, so the table is filled downwards. Until its row is settled a bit means
 * "has a move to a losing position", and afterwards it means "loses".
 *
 * For threads, the blocks of level M - 2 are tasks. Every move out of a task raises the sum of its
 * three counts, so the tasks with one sum, a wave, are independent. */
#include "engine/rules/versionb_table.h"

#include "base/threads.h"

enum { WORD_BITS = 64, TASK_LEVELS = 3, LEAST_SHARED_POSITIONS = 1 << 21 };

static const uint64_t most_positions = (uint64_t)1 << 30;

/* Bits anywhere in an array, which has a spare word at its end. `count` is from 1 to 63. */

static inline uint64_t low_bits(unsigned count)
{
    return ((uint64_t)1 << count) - 1;
}

static inline uint64_t read_bits(const uint64_t *bits, uint64_t at, unsigned count)
{
    const uint64_t *word = bits + at / WORD_BITS;
    unsigned shift = at % WORD_BITS;
    return (word[0] >> shift | word[1] << 1 << (WORD_BITS - 1 - shift)) & low_bits(count);
}

static inline void flip_bits(uint64_t *bits, uint64_t at, uint64_t flips)
{
    uint64_t *word = bits + at / WORD_BITS;
    unsigned shift = at % WORD_BITS;
    word[0] ^= flips << shift;
    word[1] ^= flips >> 1 >> (WORD_BITS - 1 - shift);
}

static inline void or_range(uint64_t *to, uint64_t at, const uint64_t *from, uint64_t start,
                            uint64_t length)
{
    for (uint64_t done = 0; done < length; done += WORD_BITS - 1) {
        unsigned count = length - done < WORD_BITS ? (unsigned)(length - done) : WORD_BITS - 1;
        flip_bits(to, at + done,
                  read_bits(from, start + done, count) & ~read_bits(to, at + done, count));
    }
}

/* A run of the table being filled: in place, or in a task's own words. */
typedef struct Block {
    uint64_t *bits;
    uint64_t at;
    uint64_t shifted; /* the rank that its first row reaches by a token from every pile */
    unsigned level, count;
} Block;

static uint64_t block_length(const VersionBTable *table, unsigned level, unsigned count)
{
    return table->starts[level - 1][count + 1];
}

static Block inner_block(const VersionBTable *table, Block outer, unsigned count)
{
    unsigned level = outer.level - 1;
    return (Block){outer.bits, outer.at + table->starts[level][count],
                   outer.shifted + table->starts[level - 1][count], level, count};
}

/* In a row, a token from a pile of one leads to the next bit up. So each run of candidates loses
 * at its top, and at every second place below that. */
static inline uint64_t settle_row(uint64_t candidates)
{
    uint64_t losing = 0;
    while (candidates) {
        uint64_t tops = candidates & ~(candidates >> 1);
        losing |= tops;
        candidates &= ~(tops | tops >> 1);
    }
    return losing;
}

/* Requires a block of level 3. */
static void fill_rows(const VersionBTable *table, Block block)
{
    uint64_t above = 0;
    for (unsigned count = block.count + 1; count--;) {
        uint64_t at = block.at + count * (count + 1) / 2, shifted = block.shifted + count;
        uint64_t winning = read_bits(block.bits, at, count + 1);
        uint64_t candidates = ~(winning | above) & low_bits(count + 1);
        if (count == table->box.piles) /* piles of one: any of them can be cleared at once */
            candidates = (uint64_t)1 << count;
        else
            candidates &= (table->losing[shifted / WORD_BITS] >> shifted % WORD_BITS & 1) - 1;
        above = settle_row(candidates);
        flip_bits(block.bits, at, winning ^ above);
    }
}

static void fill_block(const VersionBTable *table, Block block)
{
    if (block.level == 3) {
        fill_rows(table, block);
        return;
    }
    for (unsigned count = block.count + 1; count--;) {
        Block inner = inner_block(table, block, count);
        uint64_t length = block_length(table, inner.level, count);
        if (count < block.count)
            or_range(block.bits, inner.at, block.bits, inner.at + length, length);
        fill_block(table, inner);
    }
}

static Block whole_table(const VersionBTable *table)
{
    PileBox box = table->box;
    return (Block){table->losing, 0, table->starts[box.size][box.piles], box.size + 1, box.piles};
}

typedef struct Task {
    Block block;
    uint64_t length, first_word;
    uint64_t neighbours[TASK_LEVELS]; /* the ranks that a token from a large pile leads to */
    unsigned neighbour_count;
} Task;

typedef struct Wave {
    const VersionBTable *table;
    VECTOR(Task) tasks;
    uint64_t *words, word_count; /* each task writes here, so no two threads share a word */
} Wave;

static void add_task(Wave *wave, const unsigned counts[TASK_LEVELS])
{
    const VersionBTable *table = wave->table;
    Task task = {whole_table(table), .first_word = wave->word_count};
    for (unsigned i = 0; i < TASK_LEVELS; i++) {
        bool can_rise = counts[i] < task.block.count;
        task.block = inner_block(table, task.block, counts[i]);
        task.length = block_length(table, task.block.level, counts[i]);
        if (can_rise)
            task.neighbours[task.neighbour_count++] = task.length;
    }
    for (unsigned i = 0; i < task.neighbour_count; i++)
        task.neighbours[i] += task.block.at;
    wave->word_count += task.length / WORD_BITS + 2;
    VECTOR_PUSH(&wave->tasks, task);
}

static void run_task(void *context, unsigned worker, size_t index)
{
    (void)worker;
    const Wave *wave = context;
    const Task *task = &wave->tasks.items[index];
    Block block = task->block;
    block.bits = wave->words + task->first_word;
    block.at = 0;
    for (unsigned i = 0; i < task->neighbour_count; i++)
        or_range(block.bits, 0, wave->table->losing, task->neighbours[i], task->length);
    fill_block(wave->table, block);
}

static void fill_wave(VersionBTable *table, unsigned sum, unsigned workers)
{
    Wave wave = {table};
    for (unsigned a = table->box.piles + 1; a--;)
        for (unsigned b = 0; b <= a && a + b <= sum; b++)
            if (sum - a - b <= b)
                add_task(&wave, (unsigned[]){a, b, sum - a - b});
    wave.words = memory_zeroed(wave.word_count, sizeof *wave.words);
    threads_share(workers, wave.tasks.count, run_task, &wave);
    for (size_t i = 0; i < wave.tasks.count; i++) {
        const Task *task = &wave.tasks.items[i];
        or_range(table->losing, task->block.at, wave.words + task->first_word, 0, task->length);
    }
    free(wave.words);
    VECTOR_FREE(&wave.tasks);
}

static void fill_in_waves(VersionBTable *table, unsigned workers)
{
    /* The first task moves into itself, so it is filled in place. */
    Block first = whole_table(table);
    for (unsigned i = 0; i < TASK_LEVELS; i++)
        first = inner_block(table, first, table->box.piles);
    fill_block(table, first);
    for (unsigned sum = TASK_LEVELS * table->box.piles; sum--;)
        fill_wave(table, sum, workers);
}

/* The multisets of at most `piles` piles of at most `size`, or more than most_positions. */
static uint64_t count_positions(unsigned piles, unsigned size)
{
    uint64_t count = 1;
    for (unsigned i = 1; i <= piles && count <= most_positions; i++)
        count = count * (size + i) / i;
    return count;
}

uint64_t versionb_table_steps(PileBox box)
{
    if (box.piles > BOX_MAX_PILES || box.size > BOX_MAX_SIZE)
        return UINT64_MAX;
    uint64_t positions = count_positions(box.piles, box.size);
    if (positions > most_positions)
        return UINT64_MAX;
    uint64_t blocks = positions * box.size / (box.piles + 1);
    return blocks + positions * box.size / WORD_BITS + box.size * BOX_MAX_PILES;
}

/* starts[j][d] is where the block of level j with count d starts, within the block around it. */
static void list_starts(VersionBTable *table)
{
    table->starts = memory_zeroed(table->box.size + 1, sizeof *table->starts);
    for (unsigned count = 1; count <= table->box.piles + 1; count++) {
        table->starts[0][count] = 1;
        for (unsigned level = 1; level <= table->box.size; level++)
            table->starts[level][count] =
                table->starts[level][count - 1] + table->starts[level - 1][count];
    }
}

bool versionb_table_fill(Engine *engine, VersionBTable *table, PileBox box)
{
    *table = (VersionBTable){box, count_positions(box.piles, box.size)};
    size_t words = table->positions / WORD_BITS + 2;
    table->held = words * sizeof(uint64_t) + (box.size + 1) * sizeof *table->starts;
    /* A wave takes less room than the table. It is allowed for whether or not threads run. */
    if (!engine_spend(engine, versionb_table_steps(box)) ||
        !engine_has_room(engine, 2 * table->held) || !engine_hold(engine, table->held))
        return false;
    table->losing = memory_zeroed(words, sizeof(uint64_t));
    list_starts(table);
    if (engine->workers > 1 && table->positions >= LEAST_SHARED_POSITIONS &&
        box.size >= TASK_LEVELS + 2)
        fill_in_waves(table, engine->workers);
    else
        fill_block(table, whole_table(table));
    return true;
}

void versionb_table_free(VersionBTable *table)
{
    free(table->losing);
    free(table->starts);
}

bool versionb_table_loses(const VersionBTable *table, Text board)
{
    uint64_t rank = 0;
    size_t empty = table->box.piles - board.length, below = 0;
    for (unsigned level = 1; level <= table->box.size; level++) {
        while (below < board.length && (unsigned char)board.data[below] < level)
            below++;
        rank += table->starts[level][empty + below];
    }
    return table->losing[rank / WORD_BITS] >> rank % WORD_BITS & 1;
}
