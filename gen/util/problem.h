/* The problems found in source files. */
#ifndef GEN_UTIL_PROBLEM_H
#define GEN_UTIL_PROBLEM_H

#include "base/error.h"
#include "gen/util/source.h"

/* Both count from 1; columns count characters. Line 0 means the whole file. */
typedef struct Place {
    uint32_t line, column;
} Place;

typedef struct Problem {
    Status status; /* STATUS_OK for a warning */
    const char *path;
    Place place;
    const char *message;
    const char *hint;      /* may be NULL, or several lines */
    const char *excerpt;   /* the line, clipped if long; NULL if there is none */
    uint32_t caret, width; /* characters of the excerpt before the fault, and in it */
    /* Warnings with one cause are reported once. If it is NULL, the message is the cause. */
    const char *cause;
    uint32_t repeats;   /* how many more were folded into this one */
    bool is_firm;       /* it is never forgiven or folded */
    bool is_repetitive; /* it is folded even as an error */
    bool is_forgiven;   /* it was an error */
} Problem;

typedef struct Problems {
    Arena *arena; /* owns the list and every string in it */
    VECTOR(Problem) list;
    /* The last place found, from which the next is counted, so that a long line is read once. */
    struct {
        const char *path;
        size_t line_start, offset;
        Place place;
    } bookmark;
} Problems;

/* Each returns the new problem, which lasts until the next is added, so that a hint can be set. */
NEVER_NULL Problem *problem_at(Problems *problems, const Source *source, Span span, Status status,
                               const char *format, ...) PRINTF_LIKE(5, 6);
NEVER_NULL Problem *problem_in_file(Problems *problems, const char *path, uint32_t line,
                                    Status status, const char *format, ...) PRINTF_LIKE(5, 6);
void problems_add_all(Problems *problems, const Problems *more);

/* For lenient text: the errors from index `first` on become warnings, but for false claims and
 * those that are firm. */
void problems_forgive(Problems *problems, size_t first);
/* Keeps the first warning of each cause, and counts the rest in it. */
void problems_fold(Problems *problems);

/* "error" or "warning" */
const char *problem_severity(const Problem *problem);
/* By path, then place; problems at one place keep their order, and are said once. */
void problems_sort(Problems *problems);
Status problems_status(const Problems *problems);

#endif
