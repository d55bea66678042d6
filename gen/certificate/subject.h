/* What a certificate is about, whether it is written as text or in Lean. */
#ifndef GEN_CERTIFICATE_SUBJECT_H
#define GEN_CERTIFICATE_SUBJECT_H

#include "engine/heap/heap.h"
#include "engine/lang/value.h"
#include "engine/rules/piles.h"

/* A position of a game that certificates cover. */
typedef struct CertificateSubject {
    const char *game; /* NULL if the value is no such position */
    Position position;
    const CertifiedGame *certified;
    const HeapRule *rule; /* NULL for Nim and Version B */
    Piles piles;          /* in rising order, in engine->scratch */
    uint64_t tallest;
} CertificateSubject;

const char *subject_game(Value value);
CertificateSubject subject_of(Engine *engine, Value value);
/* The Grundy value of one heap of Nim, or of the subject's heap game. */
uint64_t subject_heap_value(Engine *engine, const CertificateSubject *subject, uint64_t heap);
/* The moves from all single heaps up to the tallest, or a little more: the work of checking. */
double subject_heap_moves(const CertificateSubject *subject);

/* Each appends a whole file, or fails the engine. `effort` is the most work that checking it may
 * take, counted in moves. */
bool certificate_write_table(Engine *engine, const CertificateSubject *subject, double effort,
                             Buffer *out);
bool certificate_write_lean(Engine *engine, const CertificateSubject *subject, Buffer *out);

#endif
