/* Thermographs, and the mean and temperature that are read off them. Every coordinate is a Game
 * that is a number, so they are exact at any size. */
#ifndef ENGINE_GAME_THERMOGRAPH_H
#define ENGINE_GAME_THERMOGRAPH_H

#include "engine/game/game.h"

/* From this temperature up to the next corner, the wall gains `slope` for each degree. */
typedef struct Corner {
    Game temperature, value;
    int slope; /* -1, 0 or 1 */
} Corner;

/* One player's stop in the cooled game. The last corner begins the mast. */
typedef struct Wall {
    const Corner *corners; /* at least one, by rising temperature */
    size_t count;
} Wall;

typedef struct Thermograph {
    Wall walls[2]; /* by Player */
    Game mean, temperature;
} Thermograph;

/* Where the walls start. Only below zero do those of numbers and infinitesimals part. */
typedef enum ThermographBase { FROM_ZERO, FROM_MINUS_ONE } ThermographBase;

/* It lasts as long as the engine. After a failure it is that of zero. */
NEVER_NULL const Thermograph *game_thermograph(Engine *engine, Game g, ThermographBase base);

Game game_mean(Engine *engine, Game g);
/* A number's temperature is -1 over its denominator. */
Game game_temperature(Engine *engine, Game g);

#endif
