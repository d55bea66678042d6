/* Failures as values. A Status is also the process's exit code. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum Status {
    STATUS_OK = 0,
    STATUS_FALSE = 1,     /* a claim is false */
    STATUS_BAD_INPUT = 2, /* syntax, unknown name, broken reference, unreadable file */
    STATUS_LIMIT = 3,     /* a limit was reached, so the answer is undecided */
} Status;

/* Zero means no error. `offset` and `length` are bytes of the text that the callee was given. */
typedef struct Error {
    Status status;
    size_t offset, length;
    bool lacks_proof; /* with STATUS_LIMIT: no method was found, so a higher limit would not help */
    char message[640];
} Error;

/* The first error set is kept. Each returns false, for `return error_set(...)`. */
bool error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_at(Error *error, Status status, size_t offset, size_t length, const char *format, ...)
    PRINTF_LIKE(5, 6);
bool error_set_list(Error *error, Status status, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Where kinds mix, the lowest non-zero status wins. */
static inline Status status_combine(Status a, Status b)
{
    return a == STATUS_OK || (b != STATUS_OK && b < a) ? b : a;
}

#endif
