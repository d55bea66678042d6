/* The Lean certificate: the rules and a soundness theorem from lean/, then a table for this
 * position, which the kernel checks by evaluation.
 *
 * For Version B the table is a strategy: only the losing positions that the winner moves to. For
 * Nim and the heap games it is the Grundy values. */
#include "engine/rules/solver.h"
#include "gen/certificate/subject.h"
#include "gen/util/embedded.h"

#include <inttypes.h>

/* These keep the kernel to about a minute and a few gigabytes. */
enum {
    LEAN_PILES_LIMIT = 200,
    LEAN_HEIGHT_LIMIT = 200,
    LEAN_STRATEGY_LIMIT = 40000, /* positions, times the tallest pile */
    LEAN_HEAP_LIMIT = 1000,
    LEAN_HEAP_MOVES_LIMIT = 50000,
};
enum { LINE_WIDTH = 100 };

static bool fail_too_large(Engine *engine)
{
    return engine_fail(engine, STATUS_LIMIT,
                       "the position passes the fixed limit on the size of a Lean certificate");
}

/* Adds a space and the word, on a new line if it would not fit. */
static void add_wrapped(Buffer *out, const char *word)
{
    size_t column = 0;
    while (column < out->length && out->data[out->length - 1 - column] != '\n')
        column++;
    buffer_add(out, column + 1 + strlen(word) > LINE_WIDTH ? "\n  " : " ");
    buffer_add(out, word);
}

static void add_list(Buffer *out, Piles list)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(out, "%s%" PRIu64, i ? ", " : "", list.sizes[i]);
    buffer_add_char(out, ']');
}

/* A position's code is as in lean/VersionB/Strategy.lean. */
typedef struct Coded {
    Position position;
    mpz_srcptr code;
} Coded;

typedef struct Strategy {
    Engine *engine;
    unsigned long base;
    VECTOR(Coded) positions;
    Table boards;
} Strategy;

static Coded encode(const Strategy *strategy, Position position)
{
    Piles piles = piles_of(strategy->engine, position.board);
    mpz_t code, digit;
    mpz_inits(code, digit, NULL);
    for (size_t i = 0; i < piles.count; i++) {
        mpz_ui_pow_ui(digit, strategy->base, piles.sizes[i] - 1);
        mpz_add(code, code, digit);
    }
    Coded coded = {position, integer_keep(&strategy->engine->scratch, code)};
    mpz_clears(code, digit, NULL);
    return coded;
}

static void strategy_add(Strategy *strategy, Coded coded)
{
    table_add(&strategy->boards, coded.position.board, NULL);
    VECTOR_PUSH_IN(&strategy->engine->scratch, &strategy->positions, coded);
}

/* Makes sure that the strategy has a move from this winning position. Preferring one that it has
 * already, and then the least code, keeps it small. */
static void strategy_answer(Strategy *strategy, Position position)
{
    Engine *engine = strategy->engine;
    PositionList options = position_options(engine, position, PLAYER_LEFT);
    for (size_t i = 0; i < options.count; i++)
        if (table_find(&strategy->boards, options.items[i].board))
            return;
    Coded best = {0};
    for (size_t i = 0; i < options.count; i++) {
        if (position_wins(engine, options.items[i], PLAYER_LEFT))
            continue;
        Coded reply = encode(strategy, options.items[i]);
        if (!best.code || mpz_cmp(reply.code, best.code) < 0)
            best = reply;
    }
    if (best.code)
        strategy_add(strategy, best);
}

static int compare_codes(const void *a, const void *b)
{
    return mpz_cmp(((const Coded *)a)->code, ((const Coded *)b)->code);
}

static void strategy_find(Strategy *strategy, const CertificateSubject *subject, bool loses)
{
    Engine *engine = strategy->engine;
    if (loses)
        strategy_add(strategy, encode(strategy, subject->position));
    else
        strategy_answer(strategy, subject->position);
    for (size_t done = 0; done < strategy->positions.count && !engine_failed(engine); done++) {
        PositionList options =
            position_options(engine, strategy->positions.items[done].position, PLAYER_LEFT);
        for (size_t i = 0; i < options.count; i++)
            strategy_answer(strategy, options.items[i]);
        if (strategy->positions.count * subject->tallest > LEAN_STRATEGY_LIMIT)
            fail_too_large(engine);
    }
    VECTOR_SORT(&strategy->positions, compare_codes);
    table_free(&strategy->boards);
}

/* Writes a balanced tree of the codes from `low` up to `high`, and then `closers` brackets. */
static void add_tree(const Strategy *strategy, size_t low, size_t high, int closers, Buffer *out)
{
    Arena *arena = &strategy->engine->scratch;
    if (low == high) {
        add_wrapped(out, arena_printf(arena, "nil%.*s", closers, "))))))))))))))))))))))))"));
        return;
    }
    size_t middle = low + (high - low) / 2;
    mpz_srcptr code = strategy->positions.items[middle].code;
    add_wrapped(out, "(node");
    add_tree(strategy, low, middle, 0, out);
    add_wrapped(out, mpz_get_str(arena_bytes(arena, mpz_sizeinbase(code, 10) + 2), 10, code));
    add_tree(strategy, middle + 1, high, closers + 1, out);
}

static void write_strategy(Engine *engine, const CertificateSubject *subject, bool loses,
                           Buffer *out)
{
    Strategy strategy = {engine, subject->piles.count ? subject->piles.count + 1 : 2};
    strategy_find(&strategy, subject, loses);
    buffer_printf(out,
                  "namespace VersionB\n\nopen Codes in\n"
                  "/-- The codes of the %zu positions that the winner keeps to. -/\n"
                  "noncomputable def strategy : Codes :=\n ",
                  strategy.positions.count);
    add_tree(&strategy, 0, strategy.positions.count, 0, out);
    buffer_printf(out, "\n\ntheorem target_%s ", loses ? "loses : Losing" : "wins : Winning");
    add_list(out, subject->piles);
    buffer_printf(
        out,
        " :=\n  %s_of_strategy (base := %lu) (height := %" PRIu64 ") (codes := strategy)\n"
        "    (by decide +kernel) (by decide +kernel) (by decide +kernel)\n\nend VersionB\n",
        loses ? "losing" : "winning", strategy.base, subject->tallest);
}

static void add_rule(Engine *engine, const HeapRule *rule, Buffer *out)
{
    size_t count;
    const HeapDigit *digits = heap_digits(rule, &count);
    buffer_add(out, "(octal");
    for (unsigned bit = HEAP_LEAVE_NONE; bit <= HEAP_LEAVE_TWO; bit *= 2) {
        Piles takes = {ARENA_ARRAY(&engine->scratch, uint64_t, count), 0};
        for (size_t i = 0; i < count; i++)
            if (digits[i].leaves & bit)
                takes.sizes[takes.count++] = digits[i].take;
        buffer_add_char(out, ' ');
        add_list(out, takes);
    }
    buffer_add_char(out, ')');
}

static void add_packed_values(Engine *engine, const CertificateSubject *subject, Buffer *out)
{
    uint64_t bits = 1;
    for (uint64_t heap = 0; heap <= subject->tallest; heap++)
        bits |= subject_heap_value(engine, subject, heap);
    int digits = (67 - __builtin_clzll(bits)) / 4;
    buffer_printf(out, "packed %d\n  0x", 4 * digits);
    for (uint64_t heap = subject->tallest + 1; heap--;)
        buffer_printf(out, "%0*" PRIx64, digits, subject_heap_value(engine, subject, heap));
}

static void write_values(Engine *engine, const CertificateSubject *subject, bool loses, Buffer *out)
{
    buffer_add(out, "namespace Heaps\n\n/-- The Grundy values, from the largest heap down. -/\n"
                    "def values : Nat → Nat := ");
    add_packed_values(engine, subject, out);
    buffer_printf(out, "\n\ntheorem target_%s ", loses ? "loses : Losing" : "wins : Winning");
    if (subject->rule)
        add_rule(engine, subject->rule, out);
    else
        buffer_add(out, "nim");
    buffer_add_char(out, ' ');
    add_list(out, subject->piles);
    buffer_printf(out,
                  " :=\n  %s_of_grundy (value := values) (height := %" PRIu64 ")\n"
                  "    (by decide +kernel) (by decide +kernel) (by decide +kernel)\n\nend Heaps\n",
                  loses ? "losing" : "winning", subject->tallest);
}

static bool write_theorem(Engine *engine, const CertificateSubject *subject, Buffer *out)
{
    bool by_strategy = !subject->certified->is_sum_of_piles;
    if (subject->piles.count > LEAN_PILES_LIMIT ||
        (by_strategy ? subject->tallest > LEAN_HEIGHT_LIMIT
                     : subject->tallest > LEAN_HEAP_LIMIT ||
                           subject_heap_moves(subject) > LEAN_HEAP_MOVES_LIMIT))
        return fail_too_large(engine);
    bool loses = !position_wins(engine, subject->position, PLAYER_LEFT);
    (by_strategy ? write_strategy : write_values)(engine, subject, loses, out);
    return !engine_failed(engine);
}

/* Appends one of the project's Lean files, less its import. */
static void add_module(const char *path, Buffer *out)
{
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            buffer_printf(out, "%s\n", strstr(file->contents.data, "/-!"));
}

bool certificate_write_lean(Engine *engine, const CertificateSubject *subject, Buffer *out)
{
    bool by_strategy = !subject->certified->is_sum_of_piles;
    buffer_add(out,
               "/- Written by `surely certify --lean`. Check it by running `lean` on this file.\n"
               "To trust it, read the definitions under \"Normal play\" and \"The rules\", and\n"
               "the statement of the last theorem. -/\n\n");
    add_module("lean/Play.lean", out);
    add_module(by_strategy ? "lean/VersionB/Rules.lean" : "lean/Heaps/Rules.lean", out);
    add_module(by_strategy ? "lean/VersionB/Strategy.lean" : "lean/Heaps/Grundy.lean", out);
    if (!write_theorem(engine, subject, out))
        return false;
    buffer_printf(out, "\n#print axioms %s.target_%s\n", by_strategy ? "VersionB" : "Heaps",
                  position_wins(engine, subject->position, PLAYER_LEFT) ? "wins" : "loses");
    return !engine_failed(engine);
}
