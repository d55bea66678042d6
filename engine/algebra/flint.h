/* FLINT, Arb and Calcium. Version 3 of FLINT holds all three; before it, they were separate. */
#ifndef ENGINE_ALGEBRA_FLINT_H
#define ENGINE_ALGEBRA_FLINT_H

#include "engine/engine.h"

#include <gmp.h>
#include <stdio.h>

/* A complex ball has its real part's address, so gcc may take it to have that part's size too. */
#if __GNUC__ >= 11 && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

#include <flint/arith.h>
#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpq_mat.h>
#include <flint/fmpq_poly.h>
#include <flint/fmpz.h>
#include <flint/fmpz_factor.h>
#include <flint/fmpz_mpoly.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>
#include <flint/ulong_extras.h>

#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/acb_calc.h>
#include <flint/ca.h>
#include <flint/fmpz_mpoly_q.h>
#include <flint/partitions.h>
#include <flint/qqbar.h>
#else
#include <acb.h>
#include <acb_calc.h>
#include <calcium/ca.h>
#include <partitions.h>
#endif

/* Call it before using FLINT for an engine, which then frees FLINT's caches as it ends. */
void flint_open(Engine *engine);

#endif
