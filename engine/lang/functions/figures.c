/* Functions that name a figure. Each only records its call, which figures/ draws later. */
#include "engine/lang/function.h"

static Value call_figure(Engine *engine, const Call *call)
{
    return value_figure(engine, call->function->name, call_arguments(call));
}

const Function figure_functions[] = {
    {"gametree", 1, 1, "gametree(g)",
     "The tree of a game's canonical form, of a literal form as written, or of a position's moves.",
     "gametree(^*)", call_figure},
    {"gamegraph", 1, 1, "gamegraph(g)",
     "The graph of a loopy game's canonical form, or of a position's boards, with each position "
     "drawn once. A game that is no stopper is drawn as its onside and offside.",
     "gamegraph(tiny(over))", call_figure},
    {"diagram", 1, 1, "diagram(p)",
     "A small board with no legend. As a value, `` `= diagram(p)` ``, it stands inside a sentence.",
     "diagram(domineering(2, 2))", call_figure},
    {"movechart", 1, 1, "movechart(p)",
     "A position above each board that a player can move to, with the winning moves marked.",
     "movechart(nim([1, 2, 4]))", call_figure},
    {"play", 1, 1, "play(p)", "A position that the reader can play against the winning strategy.",
     "play(nim([1, 2, 3]))", call_figure},
    {"thermograph", 1, 1, "thermograph(g)",
     "The stops of `g` as it is cooled, with its mean and temperature. A list of games is drawn on "
     "shared axes.",
     "thermograph({3|{2|-1}})", call_figure},
    {"birthdaytree", 1, 2, "birthdaytree(n, marked)",
     "The numbers born by day `n`. Those in the optional list are marked, or named below the tree "
     "with the reason why they are not in it.",
     "birthdaytree(3, [3/4, 1/3, omega])", call_figure},
    {"numberline", 1, 1, "numberline(values)",
     "Numbers at their places on a line. A hot game is a bar between its stops, and a value that "
     "has no place is named below with the reason.",
     "numberline([0, 1/4, {1|1/2}, 1/omega])", call_figure},
    {"ledger", 1, 1, "ledger(parts)",
     "The parts of a sum, each with its value, and their total. A part may be a pair of a name "
     "and a value.",
     "ledger([hackenbush(\"BR\"), hackenbush(\"BR\"), -1])", call_figure},
    {"heatmap", 1, 3, "heatmap(rows, first, first_column)",
     "A table of numbers, shaded by size. Rows and columns are numbered from `first`, if it is "
     "given, and columns from `first_column`. Either may be a list of labels.",
     "heatmap([[nimmul(a, b) for b in 0..3] for a in 0..3], 0)", call_figure},
    {"barchart", 1, 2, "barchart(values, first)",
     "One bar for each number, counted from `first`, or from 1. It may be a list of labels.",
     "barchart([grundy(octal(\"0.77\"), n) for n in 0..24], 0)", call_figure},
    {"plot", 3, 4, "plot(f, from, to, points)",
     "The graph of a function, or of a list of up to three. The optional list of points is marked.",
     "plot(x -> x^2 - x - 1, -1, 2, [[(1 + sqrt(5))/2, 0]])", call_figure},
    {"row", 1, 2, "row(items, labels)",
     "Positions and figures side by side, wrapping where they must. The optional second list "
     "has a value or a string to show under each.",
     "row([hackenbush(\"B\"), hackenbush(\"BR\")])", call_figure},
    {0},
};
