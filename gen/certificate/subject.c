#include "gen/certificate/subject.h"

#include "engine/rules/heaps.h"

const char *subject_game(Value value)
{
    const CertifiedGame *game =
        value.kind == VALUE_POSITION ? value.position->ruleset->certified : NULL;
    return game ? game->name : NULL;
}

CertificateSubject subject_of(Engine *engine, Value value)
{
    CertificateSubject subject = {subject_game(value)};
    if (!subject.game)
        return subject;
    subject.position = *value.position;
    subject.certified = subject.position.ruleset->certified;
    subject.rule = heaps_rule(subject.position);
    subject.piles = piles_of(engine, subject.position.board);
    if (subject.piles.count)
        subject.tallest = subject.piles.sizes[subject.piles.count - 1];
    return subject;
}

uint64_t subject_heap_value(Engine *engine, const CertificateSubject *subject, uint64_t heap)
{
    return subject->rule ? heap_grundy(engine, subject->rule, heap) : heap;
}

double subject_heap_moves(const CertificateSubject *subject)
{
    double heaps = (double)subject->tallest + 1, moves = heaps;
    if (!subject->rule)
        return heaps * heaps / 2;
    size_t count;
    const HeapDigit *digits = heap_digits(subject->rule, &count);
    for (size_t i = 0; i < count; i++)
        moves += heaps + (digits[i].leaves & HEAP_LEAVE_TWO ? heaps * heaps / 4 : 0);
    return moves;
}
