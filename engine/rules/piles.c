#include "engine/rules/piles.h"

enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS };

static size_t length_of(uint64_t size)
{
    size_t length = 0;
    for (; size; size >>= DIGIT_BITS)
        length++;
    return length;
}

/* Writes nothing for zero. */
static char *write_pile(char *out, uint64_t size)
{
    for (; size >= MORE; size >>= DIGIT_BITS)
        *out++ = (char)(size | MORE);
    if (size)
        *out++ = (char)size;
    return out;
}

static int compare_sizes(const void *a, const void *b)
{
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static int compare_exact(const void *a, const void *b)
{
    return mpz_cmp(*(const mpz_srcptr *)a, *(const mpz_srcptr *)b);
}

static uint64_t sorting_steps(size_t count)
{
    return count * length_of(count) * DIGIT_BITS;
}

static void sort_piles(Engine *engine, Piles piles)
{
    size_t sorted = 1;
    while (sorted < piles.count && piles.sizes[sorted - 1] <= piles.sizes[sorted])
        sorted++;
    if (sorted < piles.count && engine_spend(engine, sorting_steps(piles.count)))
        qsort(piles.sizes, piles.count, sizeof *piles.sizes, compare_sizes);
}

Position piles_position(Engine *engine, const Ruleset *ruleset, Piles piles)
{
    sort_piles(engine, piles);
    size_t room = piles.count ? piles.count * length_of(piles.sizes[piles.count - 1]) : 0;
    if (!engine_spend(engine, 1 + piles.count / 4) || !engine_has_room(engine, room))
        return (Position){ruleset, {"", 0}};
    char *board = arena_bytes(&engine->scratch, room + 1), *end = board;
    for (size_t i = 0; i < piles.count; i++)
        end = write_pile(end, piles.sizes[i]);
    return (Position){ruleset, {board, (size_t)(end - board)}};
}

Position piles_position_exact(Engine *engine, const Ruleset *ruleset, mpz_srcptr *sizes,
                              size_t count)
{
    size_t room = 1;
    for (size_t i = 0; i < count; i++)
        room += mpz_sizeinbase(sizes[i], 2) / DIGIT_BITS + 1;
    if (!engine_spend(engine, room + sorting_steps(count)) || !engine_has_room(engine, room))
        return (Position){ruleset, {"", 0}};
    qsort(sizes, count, sizeof *sizes, compare_exact);
    char *board = arena_bytes(&engine->scratch, room), *end = board;
    for (size_t i = 0; i < count; i++) {
        size_t length;
        mpz_export(end, &length, -1, 1, 0, 1, sizes[i]);
        for (size_t digit = 0; digit + 1 < length; digit++)
            end[digit] |= (char)MORE;
        end += length;
    }
    return (Position){ruleset, {board, (size_t)(end - board)}};
}

bool position_has_piles(Position position)
{
    return position.ruleset->picture == piles_picture;
}

/* The bytes of the first pile of a board that has one. */
static size_t first_length(Text board)
{
    size_t length = 1;
    while (board.data[length - 1] & MORE)
        length++;
    return length;
}

Piles piles_of(Engine *engine, Text board)
{
    Piles piles = {0};
    if (!engine_spend(engine, 1 + board.length / 2) ||
        !engine_has_room(engine, board.length * sizeof(uint64_t)))
        return piles;
    piles.sizes = arena_bytes(&engine->scratch, (board.length + 1) * sizeof(uint64_t));
    while (board.length) {
        size_t length = first_length(board);
        uint64_t size = 0;
        for (size_t i = length; i-- && size != UINT64_MAX;)
            size = size >> (64 - DIGIT_BITS) ? UINT64_MAX
                                             : size << DIGIT_BITS | (board.data[i] & (MORE - 1));
        piles.sizes[piles.count++] = size;
        board = text_slice(board, length, board.length);
    }
    return piles;
}

bool piles_take(Text *board, mpz_ptr size)
{
    if (!board->length)
        return false;
    size_t length = first_length(*board);
    mpz_import(size, length, -1, 1, 0, 1, board->data);
    *board = text_slice(*board, length, board->length);
    return true;
}

Piles piles_to_play(Engine *engine, Text board)
{
    Piles piles = piles_of(engine, board);
    if (piles.count && piles.sizes[piles.count - 1] == UINT64_MAX) {
        engine_fail_limit(engine, "steps", engine->budget.limits.steps);
        piles.count = 0;
    }
    return piles;
}

/* Room for any board of these piles and two more. end_board gives back what is not used. */
static char *start_board(Boards *out, Piles piles)
{
    size_t longest = piles.count ? length_of(piles.sizes[piles.count - 1]) : 0;
    engine_spend(out->engine, piles.count / 2);
    return boards_add_blank(out, (piles.count + 2) * longest);
}

static bool end_board(Boards *out, const char *end)
{
    out->ends.items[out->ends.count - 1] = out->bytes.length = (size_t)(end - out->bytes.data);
    return true;
}

bool piles_add(Boards *out, Piles piles)
{
    char *end = start_board(out, piles);
    if (!end)
        return false;
    for (size_t i = 0; i < piles.count; i++)
        end = write_pile(end, piles.sizes[i]);
    return end_board(out, end);
}

bool piles_add_move(Boards *out, Piles piles, size_t index, const uint64_t parts[3])
{
    char *end = start_board(out, piles);
    if (!end)
        return false;
    for (size_t i = 0, placed = 0; i < piles.count; i++) {
        while (placed < 3 && parts[placed] <= piles.sizes[i])
            end = write_pile(end, parts[placed++]);
        if (i != index)
            end = write_pile(end, piles.sizes[i]);
    }
    return end_board(out, end);
}

void piles_print_list(Engine *engine, Text board, Buffer *out)
{
    mpz_t size;
    mpz_init(size);
    buffer_add_char(out, '[');
    for (bool first = true; piles_take(&board, size); first = false) {
        if (!engine_spend(engine, 8 + mpz_size(size) * 256))
            break;
        buffer_add(out, first ? "" : ", ");
        buffer_reserve(out, mpz_sizeinbase(size, 10) + 1);
        out->length += strlen(mpz_get_str(out->data + out->length, 10, size));
    }
    buffer_add_char(out, ']');
    mpz_clear(size);
}

void piles_print(Engine *engine, Position position, Buffer *out)
{
    buffer_add(out, position.ruleset->name);
    buffer_add_char(out, '(');
    piles_print_list(engine, position.board, out);
    buffer_add_char(out, ')');
}

void piles_split(Engine *engine, Position position, Boards *out)
{
    (void)engine;
    for (Text board = position.board; board.length;) {
        size_t length = first_length(board);
        boards_add(out, text_slice(board, 0, length));
        board = text_slice(board, length, board.length);
    }
}

void piles_picture(Engine *engine, Position position, Picture *out)
{
    Piles piles = piles_of(engine, position.board);
    *out = (Picture){PICTURE_PILES, .piles = {piles.count, piles.sizes}};
}
