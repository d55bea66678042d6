/* The text certificate. Its table is one of two kinds.
 *
 * Outcomes: every position that fits inside an outline, pile for pile, in dictionary order. No move
 * leaves that set. The outline is the smallest rectangle around the position if that is small
 * enough, and otherwise the position itself.
 *
 * Grundy values, one for each heap: for the heap games, and for Nim with too many outcomes. */
#include "engine/rules/solver.h"
#include "gen/certificate/subject.h"

/* A move costs the checker far more in a table of outcomes, and a number costs disk space. */
enum { EFFORT_PER_LOOKUP = 20, EFFORT_PER_NUMBER = 100 };

static void write_position(Buffer *out, bool loses, const uint64_t *falling, size_t count)
{
    buffer_add_char(out, loses ? 'P' : 'N');
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(out, ' ');
        buffer_add_integer(out, (int64_t)falling[i]);
    }
    buffer_add_char(out, '\n');
}

static Piles falling_piles(Engine *engine, const CertificateSubject *subject, bool as_rectangle)
{
    size_t count = subject->piles.count;
    Piles piles = {ARENA_ARRAY(&engine->scratch, uint64_t, count), count};
    for (size_t i = 0; i < count; i++)
        piles.sizes[i] = as_rectangle ? subject->tallest : subject->piles.sizes[count - 1 - i];
    return piles;
}

static void write_header(Engine *engine, const CertificateSubject *subject, Buffer *out)
{
    buffer_printf(out, "surely certificate 1\ngame %s\n", subject->game);
    size_t count = 0;
    const HeapDigit *digits = subject->rule ? heap_digits(subject->rule, &count) : NULL;
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "take %u digit %u\n", digits[i].take, digits[i].leaves);
    buffer_add(out, "claim ");
    Piles piles = falling_piles(engine, subject, false);
    write_position(out, !position_wins(engine, subject->position, PLAYER_LEFT), piles.sizes,
                   piles.count);
}

/* Steps to the next position inside the outline. False after the last. */
static bool next_inside(Piles outline, Piles *row)
{
    if (row->count < outline.count) {
        row->sizes[row->count++] = 1;
        return true;
    }
    for (; row->count; row->count--) {
        size_t last = row->count - 1;
        if (row->sizes[last] < outline.sizes[last] &&
            (!last || row->sizes[last] < row->sizes[last - 1])) {
            row->sizes[last]++;
            return true;
        }
    }
    return false;
}

/* Zero if checking them would take too much effort. */
static size_t count_inside(Engine *engine, const CertificateSubject *subject, Piles outline,
                           double effort)
{
    double moves_per_pile = subject->certified->takes_any_amount ? (double)subject->tallest : 1;
    double per_pile = EFFORT_PER_NUMBER + EFFORT_PER_LOOKUP * moves_per_pile;
    Piles row = {ARENA_ARRAY(&engine->scratch, uint64_t, outline.count), 0};
    size_t count = 1;
    for (; effort >= 0 && next_inside(outline, &row); count++)
        effort -= per_pile * (double)(row.count + 1);
    return effort >= 0 ? count : 0;
}

static void write_outcomes(Engine *engine, const CertificateSubject *subject, Piles outline,
                           size_t count, Buffer *out)
{
    buffer_printf(out, "outcomes %zu\n", count);
    Piles row = {ARENA_ARRAY(&engine->scratch, uint64_t, outline.count), 0};
    uint64_t *rising = ARENA_ARRAY(&engine->scratch, uint64_t, outline.count);
    ArenaMark mark = arena_mark(&engine->scratch);
    do {
        for (size_t i = 0; i < row.count; i++)
            rising[i] = row.sizes[row.count - 1 - i];
        Position position =
            piles_position(engine, subject->position.ruleset, (Piles){rising, row.count});
        write_position(out, !position_wins(engine, position, PLAYER_LEFT), row.sizes, row.count);
        arena_rewind(&engine->scratch, mark);
    } while (!engine_failed(engine) && next_inside(outline, &row));
}

static void write_values(Engine *engine, const CertificateSubject *subject, Buffer *out)
{
    buffer_printf(out, "grundy %zu\n", (size_t)subject->tallest + 1);
    for (uint64_t heap = 0; heap <= subject->tallest; heap++) {
        buffer_add_integer(out, (int64_t)heap);
        buffer_add_char(out, ' ');
        buffer_add_integer(out, (int64_t)subject_heap_value(engine, subject, heap));
        buffer_add_char(out, '\n');
    }
}

static bool values_fit(const CertificateSubject *subject, double effort)
{
    double numbers = 2 * (double)subject->tallest + (double)subject->piles.count;
    return subject->certified->is_sum_of_piles &&
           subject_heap_moves(subject) + 4 * EFFORT_PER_NUMBER * numbers <= effort;
}

bool certificate_write_table(Engine *engine, const CertificateSubject *subject, double effort,
                             Buffer *out)
{
    Piles outline = {0};
    size_t count = 0;
    if (!subject->certified->is_sum_of_piles) {
        outline = falling_piles(engine, subject, true);
        count = count_inside(engine, subject, outline, effort);
    }
    if (!count && !subject->rule) {
        outline = falling_piles(engine, subject, false);
        count = count_inside(engine, subject, outline, effort);
    }
    if (!count && !values_fit(subject, effort))
        return engine_fail(engine, STATUS_LIMIT,
                           "the table passes the fixed limit on the size of a certificate");
    write_header(engine, subject, out);
    if (count)
        write_outcomes(engine, subject, outline, count, out);
    else
        write_values(engine, subject, out);
    buffer_add(out, "end\n");
    return !engine_failed(engine);
}
