/* The parts of a board that a reader may press, and what a move does to them.
 *
 * Nothing here knows any rules. A move is compared with the board before it, part by part, and is
 * made by pressing what it changes. */
#ifndef FIGURES_PARTS_H
#define FIGURES_PARTS_H

#include "engine/rules/picture.h"
#include "figures/canvas.h"

typedef enum BoardPartKind {
    BOARD_SHAPE,  /* anything that an author's picture drew */
    BOARD_MOVE,   /* a place that an author named for a move */
    BOARD_CELL,   /* numbers: its row and column */
    BOARD_EDGE,   /* numbers: its ends */
    BOARD_VERTEX, /* numbers: its own */
} BoardPartKind;

typedef struct BoardPart {
    BoardPartKind kind;
    bool is_stroke;
    Point points[4];      /* a cubic curve; or a box, by the first two */
    uint64_t place, look; /* on two boards, it is the same part if both are equal */
    Colour colour;
    bool is_covered;
    uint32_t numbers[2];
    Text board; /* where a BOARD_MOVE leads */
} BoardPart;

typedef struct BoardParts {
    Arena *arena;
    VECTOR(BoardPart) list;
    bool takes_shapes; /* each shape that is drawn is a part */
} BoardParts;

/* Each does nothing unless the canvas has `parts`. */
void canvas_note_box(Canvas *canvas, Box box, BoardPart part);
void canvas_note_stroke(Canvas *canvas, const Point points[4], BoardPart part);
/* `look` is any bytes that tell this shape from others in the same box. */
void canvas_note_shape(Canvas *canvas, Box box, Text look);
/* Pressing the box is the move to this board. */
void canvas_note_move(Canvas *canvas, Box box, Text board);

typedef VECTOR(const BoardPart *) PartList;

typedef struct BoardChange {
    PartList changed; /* parts of the first board, and then any new ones of the second */
    PartList covered; /* those that the mover covered, as with a domino */
    /* To make the move, press the parts of any one of these in turn. There may be none. */
    VECTOR(PartList) gestures;
    bool is_settled; /* its gestures do not depend on the other moves */
} BoardChange;

/* What the player of this colour did to get from one board to the other, whose bytes are `board`.
 * COLOUR_GREEN is either player. */
BoardChange board_change(const BoardParts *from, const BoardParts *to, Text board, Colour mover,
                         Arena *arena);
/* Completes the gestures of all the moves from one board. */
void board_share_gestures(BoardChange *moves, size_t count, Colour mover, Arena *arena);

#endif
