#include "figures/parts.h"

#include "base/table.h"

/* A move that changes more parts than this is not told from its rivals by a second press. */
enum { MOST_PAIRED_PARTS = 8 };

static void note(Canvas *canvas, BoardPart part)
{
    if (canvas->parts)
        VECTOR_PUSH_IN(canvas->parts->arena, &canvas->parts->list, part);
}

void canvas_note_box(Canvas *canvas, Box box, BoardPart part)
{
    part.points[0] = (Point){box.left, box.top};
    part.points[1] = (Point){box.right, box.bottom};
    note(canvas, part);
}

void canvas_note_stroke(Canvas *canvas, const Point points[4], BoardPart part)
{
    part.is_stroke = true;
    memcpy(part.points, points, sizeof part.points);
    note(canvas, part);
}

static uint64_t hash_of_box(Box box)
{
    return text_hash((Text){(const char *)&box, sizeof box});
}

void canvas_note_shape(Canvas *canvas, Box box, Text look)
{
    if (canvas->parts && canvas->parts->takes_shapes)
        canvas_note_box(
            canvas, box,
            (BoardPart){BOARD_SHAPE, .place = hash_of_box(box), .look = text_hash(look)});
}

void canvas_note_move(Canvas *canvas, Box box, Text board)
{
    if (!canvas->parts)
        return;
    board.data = arena_text(canvas->parts->arena, board);
    canvas_note_box(canvas, box,
                    (BoardPart){BOARD_MOVE, .place = hash_of_box(box), .board = board});
}

static uint64_t place_key(const BoardPart *part)
{
    return word_hash(part->place) >> 1;
}

static uint64_t whole_key(const BoardPart *part)
{
    return word_hash(word_hash(part->place) + part->look) >> 1;
}

static uint64_t number_at(const WordMap *map, uint64_t key)
{
    uint64_t number;
    return word_map_get(map, key, &number) ? number : 0;
}

static WordMap count_parts(const BoardParts *parts)
{
    WordMap counts = {0};
    for (size_t i = 0; i < parts->list.count; i++) {
        uint64_t key = whole_key(&parts->list.items[i]);
        word_map_put(&counts, key, number_at(&counts, key) + 1);
    }
    return counts;
}

/* The parts that the other board has fewer of. Parallel edges of one colour go together. */
static PartList parts_not_in(const BoardParts *parts, const BoardParts *other, Arena *arena)
{
    WordMap own = count_parts(parts), others = count_parts(other);
    PartList list = {0};
    for (size_t i = 0; i < parts->list.count; i++) {
        const BoardPart *part = &parts->list.items[i];
        if (number_at(&others, whole_key(part)) < number_at(&own, whole_key(part)))
            VECTOR_PUSH_IN(arena, &list, part);
    }
    word_map_free(&own);
    word_map_free(&others);
    return list;
}

static void add_gesture(BoardChange *change, const BoardPart *first, const BoardPart *second,
                        Arena *arena)
{
    PartList gesture = {0};
    VECTOR_PUSH_IN(arena, &gesture, first);
    if (second)
        VECTOR_PUSH_IN(arena, &gesture, second);
    VECTOR_PUSH_IN(arena, &change->gestures, gesture);
}

/* An author who names the places of moves is taken at their word. */
static bool take_named_moves(BoardChange *change, const BoardParts *from, Text board, Arena *arena)
{
    for (size_t i = 0; i < from->list.count; i++) {
        const BoardPart *part = &from->list.items[i];
        change->is_settled |= part->kind == BOARD_MOVE;
        if (part->kind == BOARD_MOVE && text_equals(part->board, board))
            add_gesture(change, part, NULL, arena);
    }
    return change->is_settled;
}

static const BoardPart *first_of_colour(const PartList *parts, Colour colour)
{
    for (size_t i = 0; i < parts->count; i++)
        if (parts->items[i]->colour == colour && parts->items[i]->kind == BOARD_CELL)
            return parts->items[i];
    return NULL;
}

/* A piece that travels is pressed, then where it lands, and then any cell that it covers. */
static void take_journey(BoardChange *change, const BoardPart *start, const BoardPart *end,
                         Arena *arena)
{
    add_gesture(change, start, end, arena);
    for (size_t i = 0; i < change->covered.count; i++)
        VECTOR_PUSH_IN(arena, &change->gestures.items[0], change->covered.items[i]);
    change->is_settled = true;
}

BoardChange board_change(const BoardParts *from, const BoardParts *to, Text board, Colour mover,
                         Arena *arena)
{
    BoardChange change = {0};
    if (take_named_moves(&change, from, board, arena))
        return change;
    change.changed = parts_not_in(from, to, arena);
    PartList fresh = parts_not_in(to, from, arena);
    const BoardPart *start = first_of_colour(&change.changed, mover);
    WordMap places = {0};
    for (size_t i = 0; i < change.changed.count; i++)
        word_map_put(&places, place_key(change.changed.items[i]), true);
    for (size_t i = 0; i < fresh.count; i++) {
        if (!number_at(&places, place_key(fresh.items[i])))
            VECTOR_PUSH_IN(arena, &change.changed, fresh.items[i]);
        if (fresh.items[i]->is_covered)
            VECTOR_PUSH_IN(arena, &change.covered, fresh.items[i]);
    }
    word_map_free(&places);
    const BoardPart *end = first_of_colour(&fresh, mover);
    if (start && end)
        take_journey(&change, start, end, arena);
    return change;
}

static bool may_press(const BoardPart *part, Colour mover)
{
    return part->colour == COLOUR_NONE || part->colour == COLOUR_GREEN || part->colour == mover;
}

/* A part belongs to the smallest move that changes it: a square of Chomp to the bite there, and an
 * edge of Hackenbush to its own cut. Where several are as small, as dominoes are, a second press
 * chooses. */
void board_share_gestures(BoardChange *moves, size_t count, Colour mover, Arena *arena)
{
    WordMap least = {0}, ties = {0};
    for (const BoardChange *move = moves; move < moves + count; move++) {
        for (size_t i = 0; !move->is_settled && i < move->changed.count; i++) {
            uint64_t key = place_key(move->changed.items[i]), size = number_at(&least, key);
            if (size && size < move->changed.count)
                continue;
            word_map_put(&ties, key, size == move->changed.count);
            word_map_put(&least, key, move->changed.count);
        }
    }
    for (BoardChange *move = moves; move < moves + count; move++) {
        const PartList *changed = &move->changed;
        for (size_t i = 0; !move->is_settled && i < changed->count; i++) {
            const BoardPart *part = changed->items[i];
            if (!may_press(part, mover) || number_at(&least, place_key(part)) != changed->count)
                continue;
            size_t known = move->gestures.count;
            bool is_paired =
                number_at(&ties, place_key(part)) && changed->count <= MOST_PAIRED_PARTS;
            for (size_t j = 0; is_paired && j < changed->count; j++)
                if (changed->items[j]->place != part->place)
                    add_gesture(move, part, changed->items[j], arena);
            if (move->gestures.count == known)
                add_gesture(move, part, NULL, arena);
        }
    }
    word_map_free(&least);
    word_map_free(&ties);
}
