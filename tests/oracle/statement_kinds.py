"""Kinds of statement. Each gives a true page and a false one, with values from PARI/GP or a definition."""
import re
import subprocess
from fractions import Fraction
from random import Random

KINDS = []
rng = Random()
pari = subprocess.Popen(["gp", "-q", "-f", "-D", "realprecision=150", "-D", "breakloop=0", "-D", "parisize=64M"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)


class Unsuitable(Exception):
    """The random choices made no statement, as when they divide by zero."""


def gp(expression):
    pari.stdin.write(f'print(iferr({expression}, failure, "!"))\n')
    answer = pari.stdout.readline().strip()
    if answer == "!":
        raise Unsuitable
    return answer


def need(condition):
    if gp(condition) != "1":
        raise Unsuitable


def kind(weight):
    def register(function):
        KINDS.extend([function] * weight)
        return function
    return register


def small(most=9):
    return rng.randint(1, most)


def signed(most=9):
    return small(most) * rng.choice([1, -1])


def value(expression):
    return Fraction(gp(expression))


def number(x):
    x = Fraction(x)
    return str(x) if x.denominator == 1 else rf"{'-' * (x < 0)}\frac{{{abs(x.numerator)}}}{{{x.denominator}}}"


def slip(x):
    return rng.choice([x + 1, x - 1, x + 2, x + 10, -x if x else 1, 2 * x if x else 2])


def combination(coefficients, names):
    terms = [("-" if c < 0 else "+") + (number(abs(c)) if abs(c) != 1 or not name else "") + " " + name
             for c, name in zip(coefficients, names) if c]
    return " ".join(terms).lstrip("+") or "0"


def numbers(expression):
    return [Fraction(entry) for entry in gp(expression).strip("[]~").split(",")]


def slipped(entries):
    place = rng.randrange(len(entries))
    return [slip(x) if i == place else x for i, x in enumerate(entries)]


def powers(count):
    return ["", "x", *(f"x^{{{k}}}" for k in range(2, count))][:count]


def polynomial(degree):
    coefficients = [signed() for _ in range(degree + 1)]
    return combination(coefficients[::-1], powers(degree + 1)[::-1]), f"Polrev({coefficients})"


def equals(left, right, x):
    """`right` writes a value or a list of them."""
    wrong = slipped(x) if isinstance(x, list) else slip(x)
    return f"${left} = {right(x)}$", f"${left} = {right(wrong)}$"


def equals_number(left, expression):
    return equals(left, number, value(expression))


def equals_polynomial(left, expression):
    return equals(left, lambda c: combination(c, powers(len(c))[::-1]), numbers(f"Vec(Pol({expression}))"))


def real(depth):
    """As TeX, and for GP."""
    if not depth:
        n, d = small(30), rng.randint(2, 9)
        return rng.choice([(str(n), str(n)), (rf"\frac{{{n}}}{{{d}}}", f"{n}/{d}"), (r"\pi", "Pi"),
                           (rf"\sqrt{{{n}}}", f"sqrt({n})"), (f"{n}.{d}", f"{n}{d}/10")])
    (a, x), (b, y) = real(depth - 1), real(rng.randrange(depth))
    k = rng.randint(2, 5)
    tex, code = rng.choice([
        (f"{a} + {b}", f"({x})+({y})"), (rf"{a} - \left({b}\right)", f"({x})-({y})"),
        (rf"\left({a}\right) \cdot \left({b}\right)", f"({x})*({y})"), (rf"\frac{{{a}}}{{{b}}}", f"({x})/({y})"),
        (rf"\left({a}\right)^{k}", f"({x})^{k}"), (rf"\sqrt[{k}]{{{a}}}", f"sqrtn({x},{k})"),
        (rf"\log_{k}\left({a}\right)", f"log({x})/log({k})"), (f"e^{{{a}}}", f"exp({x})"),
        (f"{k}^{{{a}}}", f"{k}^({x})"), (rf"\left|{a}\right|", f"abs({x})"),
        *((rf"\{name}\left({a}\right)", f"{function}({x})") for name, function in
          [("sin", "sin"), ("cos", "cos"), ("tan", "tan"), ("ln", "log"), ("arctan", "atan"), ("tanh", "tanh")])])
    need(f"imag({code}) == 0 && abs({code}) < 10^6 && abs({code}) > 10^-6")
    return tex, code


def decimal(units, places):
    return f"{'-' * (units < 0)}{abs(units) // 10**places}.{abs(units) % 10**places:0{places}}"


def rounded(tex, code, places):
    need(f"abs(frac(({code}) * 10^{places} * 2 + 10^-50)) > 10^-40")
    units = int(gp(f"round(({code}) * 10^{places})"))
    return [rf"${tex} \approx {decimal(u, places)}$" for u in (units, units + rng.choice([-1, 1]))]


@kind(4)
def roundings():
    return rounded(*real(small(3)), small(12))


@kind(2)
def digits_and_dots():
    (tex, code), places = real(small(2)), rng.randint(2, 20)
    need(f"abs(frac(({code}) * 10^{places} + 10^-50)) > 10^-40")
    units = int(gp(f"truncate(({code}) * 10^{places})"))
    need(f"abs({units}) > 3")
    return [rf"${tex} = {decimal(u, places)}\ldots$" for u in (units, units + rng.choice([-2, 2]))]


@kind(2)
def close_comparisons():
    (tex, code), places = real(small(3)), rng.choice([1, 3, 20, 60])
    need(f"abs(frac(({code}) * 10^{places} + 10^-75)) > 10^-70")
    below = decimal(int(gp(f"floor(({code}) * 10^{places})")), places)
    return f"${tex} > {below}$", f"${tex} " + rng.choice(["<", r"\le", "="]) + f" {below}$"


@kind(1)
def floors():
    tex, code = real(small(3))
    need(f"abs(frac({code} + 10^-50)) > 10^-40")
    return equals_number(rf"\left\lfloor {tex} \right\rfloor", f"floor({code})")


@kind(3)
def quadratic_and_complex_numbers():
    d = rng.choice([2, 3, 5, 6, 7, 11, -1, -1, -1])
    names = ["", "i" if d < 0 else rf"\sqrt{{{d}}}"]
    a, b, k = [signed(), signed()], [signed(), signed()], rng.choice([-2, -1, 2, 3, 4, 7, 25])
    x, y = (f"Mod(Polrev({c}), x^2 - ({d}))" for c in (a, b))
    a, b = combination(a, names), combination(b, names)
    tex, code = rng.choice([(f"({a})^{{{k}}}", f"{x}^({k})"), (f"({a})({b})", f"{x} * {y}"),
                            (rf"\frac{{{a}}}{{{b}}}", f"{x} / {y}")])
    return equals(tex, lambda c: combination(c, names), numbers(f"Vecrev(Pol(lift({code})), 2)"))


def matrix(entries, columns):
    rows = [entries[i:i + columns] for i in range(0, len(entries), columns)]
    return (r"\begin{pmatrix} " + r" \\ ".join(" & ".join(map(number, row)) for row in rows) + r" \end{pmatrix}",
            "[" + ";".join(",".join(map(str, row)) for row in rows) + "]")


def square_matrix(size):
    return matrix([rng.randint(-4, 4) for _ in range(size * size)], size)


def entries_of(code):
    return numbers(f"concat(Vec(({code})~))")


@kind(4)
def matrices():
    size, k = rng.randint(2, 4), rng.choice([-2, -1, 2, 3, 9])
    (a, x), (b, y) = square_matrix(size), square_matrix(size)
    tex, code = rng.choice([(a + b, f"{x}*{y}"), (f"{a}^{{{k}}}", f"{x}^({k})"), (f"{k}{a} - {b}", f"{k}*{x}-{y}"),
                            (rf"{a}^{{\mathsf T}}{b}", f"{x}~*{y}")])
    return equals(tex, lambda entries: matrix(entries, size)[0], entries_of(code))


@kind(2)
def numbers_of_matrices():
    a, x = square_matrix(rng.randint(2, 4))
    name, function = rng.choice([(r"\det", "matdet"), (r"\operatorname{rank}", "matrank"),
                                 (r"\operatorname{tr}", "trace")])
    return equals_number(name + a, f"{function}({x})")


@kind(2)
def letters_that_do_not_commute():
    (a, x), (b, y) = square_matrix(2), square_matrix(2)
    need(f"{x}*{y} != {y}*{x} && {x}^2*{y}^2 != ({x}*{y})^2")
    p, q = rng.choice(["AB", "MN", "ab", "xy"])
    true, false = rng.choice([("(P + Q)^2 = P^2 + PQ + QP + Q^2", "(P + Q)^2 = P^2 + 2PQ + Q^2"),
                              (r"PQ \ne QP", "PQ = QP"), ("(PQ)^2 = PQPQ", "(PQ)^2 = P^2 Q^2"),
                              ("(P - Q)(P + Q) = P^2 + PQ - QP - Q^2", "(P - Q)(P + Q) = P^2 - Q^2")])
    opening = rng.choice([f"Let ${p} = {a}$ and ${q} = {b}$. Then", f"For matrices ${p}$ and ${q}$ we have"])
    if opening.startswith("For") and r"\ne" in true:
        raise Unsuitable
    return [f"{opening} ${claim.replace('P', p).replace('Q', q)}$." for claim in (true, false)]


@kind(1)
def games_that_do_not_commute():
    """These values are from the definition of the ordinal sum: 1 : -1 = 1/2, and -1 : 1 = -1/2."""
    k = small(6)
    form = r"$\operatorname{{ordinalsum}}({}, {}) = {}$"
    return form.format(1, -k, number(Fraction(1, 2**k))), form.format(-k, 1, number(Fraction(1, 2**k)))


@kind(3)
def residues():
    m, a, k = rng.randint(3, 999), rng.randint(2, 99), small(40)
    tex, code = rng.choice([(f"{a}^{{{k}}}", f"Mod({a},{m})^{k}"), (f"{a}^{{10^{{{k}}}}}", f"Mod({a},{m})^10^{k}"),
                            (f"{a}^{{-1}}", f"Mod({a},{m})^-1"), (f"{k}!", f"Mod({k}!,{m})"),
                            (rf"{a} \cdot {k} - 7", f"Mod({a}*{k}-7,{m})")])
    form = rng.choice([r"${} \equiv {} \pmod{{{}}}$", r"${} = {} \in \mathbb{{Z}}/{}\mathbb{{Z}}$",
                       "${} = {}${{arithmetic=mod{}}}"])
    r = int(gp(f"lift({code})"))
    return [form.format(tex, x, m) for x in (r, (r + small(m - 1)) % m)]


@kind(3)
def counting_and_arithmetic_functions():
    n, k = rng.randint(6, 60), rng.randint(2, 5)
    word, tex, code = rng.choice([
        ("The totient", rf"\varphi({n})", f"eulerphi({n})"), ("The divisor sum", rf"\sigma({n})", f"sigma({n})"),
        ("The count of primes", rf"\pi({n * k})", f"primepi({n * k})"),
        ("The Möbius function", rf"\mu({n})", f"moebius({n})"),
        ("The Fibonacci number", f"F_{{{n}}}", f"fibonacci({n})"),
        ("The Catalan number", f"C_{{{n}}}", f"binomial(2*{n},{n})/({n}+1)"),
        ("The Bell number", f"B_{{{n}}}", f"sum(j=0,{n},stirling({n},j,2))"),
        ("The number of partitions", f"p({n})", f"numbpart({n})"),
        ("The Stirling number", rf"{{{n} \brace {k}}}", f"stirling({n},{k},2)"),
        ("The coefficient", rf"\binom{{{n}}}{{{k}, 1, {n - k - 1}}}", f"{n}!/{k}!/({n - k - 1})!"),
        ("The continued fraction", f"[{k}; {n}, 1, {k + 1}]", f"{k}+1/({n}+1/(1+1/{k + 1}))")])
    return [f"{word} is {claim}." for claim in equals_number(tex, code)]


@kind(3)
def polynomial_identities():
    (a, x), (b, y), k = polynomial(small(3)), polynomial(small(2)), rng.randint(2, 5)
    return equals_polynomial(*rng.choice([(f"({a})({b})", f"{x}*{y}"), (f"({b})^{k}", f"{y}^{k}"),
                                          (f"({a})^2 - ({b})", f"{x}^2-{y}")]))


@kind(1)
def rational_identities():
    a, b, p, q = small(), small(), small(), signed()
    return equals(rf"\frac{{{a}}}{{x + {p}}} + \frac{{{b}}}{{x {q:+}}}",
                  lambda c: rf"\frac{{{combination(c, ['x', ''])}}}{{(x + {p})(x {q:+})}}",
                  numbers(f"Vec({a}*(x+({q})) + {b}*(x+{p}))"))


@kind(1)
def multiple_angles():
    k = rng.randint(2, 7)
    name = rng.choice(["cos", "cosh"])
    names = ["", rf"\{name} x", *(rf"\{name}^{j} x" for j in range(2, k + 1))]
    return equals(rf"\{name} {k}x", lambda c: combination(c, names[::-1]), numbers(f"Vec(polchebyshev({k}))"))


@kind(2)
def closed_forms_of_sums():
    a, x = polynomial(small(3))
    pair = equals_polynomial(rf"\sum_{{k=1}}^{{n}} ({a.replace('x', 'k')})", f"sumformal({x})")
    return [claim.replace("x", "n") for claim in pair]


@kind(2)
def dots():
    first, step, count = small(), small(), rng.randint(5, 40)
    term = rng.choice([f"{first}+{step}*j", f"{first}*{step + 1}^j", "(j+1)^2", "1/(j+1)"])
    a, b, c, last = (number(value(f"my(j={j}); {term}")) for j in (0, 1, 2, count))
    return equals_number(rf"{a} + {b} + {c} + \cdots + {last}", f"sum(j=0,{count},{term})")


@kind(1)
def power_series():
    (a, x), count = polynomial(small(2)), rng.randint(4, 6)
    need(f"vecprod(Vec(1/{x} + O(x^{count}))) != 0")
    return equals(rf"\frac{{1}}{{{a}}}", lambda c: combination(c, powers(count)) + r" + \cdots",
                  numbers(f"Vec(1/{x} + O(x^{count}))"))


@kind(3)
def calculus():
    (a, x), (b, y), p, q, k = polynomial(small(4)), polynomial(small(2)), small(3), rng.randint(4, 7), small()
    return rng.choice([
        lambda: equals_polynomial(rf"\frac{{d}}{{dx}}\left(({a})({b})\right)", f"deriv({x}*{y})"),
        lambda: equals(rf"\int ({a})\,dx", lambda c: combination(c, powers(len(c) + 1)[::-1]) + " + C",
                       numbers(f"Vec(intformal({x})/x)")),
        lambda: equals_number(rf"\int_{p}^{q} ({a})\,dx", f"my(f=intformal({x})); subst(f,x,{q})-subst(f,x,{p})"),
        lambda: equals_number(rf"\lim_{{x \to 0}} \frac{{\sin {p}x}}{{e^{{{q}x}} - 1}}",
                              f"polcoef(sin({p}*x)/(exp({q}*x)-1),0)"),
        lambda: equals_number(rf"\lim_{{x \to \infty}} \frac{{{a}}}{{{k}x^4 + 1}}", f"polcoef({x},4)/{k}"),
        lambda: equals_number(rf"\sum_{{n={p}}}^{{\infty}} \frac{{n + {k}}}{{{q}^n}}",
                              f"bestappr(suminf(n={p},(n+{k})/{q}.^n),10^30)"),
        lambda: rounded(rf"\int_0^{p} e^{{-x^2/{k}}} \cos x\,dx", f"intnum(t=0,{p},exp(-t^2/{k})*cos(t))", 5),
    ])()


@kind(2)
def definitions():
    (a, x), n, first, p, q = polynomial(small(3)), rng.randint(3, 9), small(), rng.randint(2, 5), small()
    opening, tex, code = rng.choice([
        (f"Let $f(x) = {a}$.", f"f({n})", f"subst({x},x,{n})"),
        (f"Put $a = {n}$ and $b = {q}$.", f"{p}a^2 - b", f"{p}*{n}^2-{q}"),
        (f"Define $a_0 = {first}$ and $a_n = {p}a_{{n-1}} + {q}$.", f"a_{n}",
         f"my(a={first}); for(j=1,{n},a={p}*a+{q}); a")])
    return [f"{opening} Then {claim}." for claim in equals_number(tex, code)]


@kind(2)
def near_identities():
    k, d = rng.randint(20, 90), rng.choice([43, 67, 163])
    tex, code = rng.choice([
        (rf"e^{{\pi\sqrt{{{d}}}}}", f"exp(Pi*sqrt({d}))"), (rf"\sqrt{{10^{{{k}}} \cdot 10^{{{k}}} + 1}}", None),
        (rf"\left(\frac{{1 + \sqrt5}}{{2}}\right)^{{{k}}}", f"((1+sqrt(5))/2)^{k}"),
        (rf"(2 + \sqrt3)^{{{k}}}", f"(2+sqrt(3))^{k}"), (rf"\tanh {k}", f"tanh({k})"),
        (r"\sqrt[12]{3987^{12} + 4365^{12}}", "sqrtn(3987^12+4365^12,12)"),
        (rf"\cos\left(10^{{-{k // 2}}}\right)", f"cos(10^-{k // 2})"), (r"e^{\pi} - \pi", "exp(Pi)-Pi")])
    whole = gp(f"round({code})") if code else 10**k
    return rf"${tex} \ne {whole}$", f"${tex} = {whole}$"


@kind(2)
def branch_cuts():
    a, b, k = rng.randint(2, 9), rng.randint(2, 9), rng.choice([2, 3, 4])
    turns = value(f"bestappr(imag(log(exp(I*Pi*({a}+1/3))))/Pi,100)")
    need(f"abs(asin(sin({k})) - (Pi - {k})) < 10^-100 && abs(sqrt(-{a}^2)*sqrt(-{b}^2) + {a * b}) < 10^-100")
    left, true, false = rng.choice([
        (rf"\sqrt{{-{a * a}}}\sqrt{{-{b * b}}}", -a * b, a * b), (rf"\sqrt{{(-{a})^2}}", a, -a),
        (rf"\arcsin(\sin {k})", rf"\pi - {k}", k), (rf"\left((-{a})^2\right)^{{1/2}}", a, -a),
        (rf"\ln\left(e^{{\frac{{{3 * a + 1}}}{{3}}\pi i}}\right)", rf"{number(turns)}\pi i",
         rf"\frac{{{3 * a + 1}}}{{3}}\pi i"),
        (rf"\sqrt{{{a * a}x^2}}", f"{a}|x|", f"{a}x"), (rf"\sqrt{{(x - {a * b})^2}}", f"|x - {a * b}|", f"{a * b} - x"),
        (rf"\arctan(\tan({a} + \pi))", rf"\arctan(\tan {a})", a),
        (rf"\arccos(\cos(-{a}x))", rf"\arccos(\cos({a}x))", f"{a}x"),
        (rf"(x^2)^{{{2 * a + 1}/2}}", f"|x|^{{{2 * a + 1}}}", f"x^{{{2 * a + 1}}}")])
    return f"${left} = {true}$", f"${left} = {false}$"


@kind(2)
def zeros():
    """By definition: 0^0 is 1, and nothing can be divided by 0."""
    a, b = rng.randint(2, 9), rng.randint(2, 9)
    zero = rng.choice([rf"\sqrt{a}\sqrt{b} - \sqrt{{{a * b}}}", rf"\ln {a * b} - \ln {a} - \ln {b}",
                       rf"\sin({a}\pi)", rf"\sin^2 {a} + \cos^2 {a} - 1", "(x + 1)^2 - x^2 - 2x - 1"])
    return rng.choice([
        (f"${zero} = 0$", rf"$\frac{{{zero}}}{{{zero}}} = 1$"), (f"${zero} = 0$", rf"$\frac{{0}}{{{zero}}} = 0$"),
        (rf"$({zero}) \cdot {a} = 0$", rf"$({zero}) \cdot \frac{{{a}}}{{{zero}}} = {a}$"),
        (f"$({zero})^0 = 1$", f"$({zero})^0 = 0$"), (f"$0^{a} = 0$", f"$0^{{{zero}}} = 0$"),
        (f'$0^n = 0${{for="n in 1..{a}"}}', f'$0^n = 0${{for="n in 0..{a}"}}'), ("$0^0 = 1$", "$0^n = 0$"),
        (rf'$\frac{{n}}{{n}} = 1${{for="n in 1..{a}"}}', rf'$\frac{{n}}{{n}} = 1${{for="n in 0..{a}"}}'),
        (rf"$\sum_{{k=0}}^{{{a}}} 0^k = 1$", r"$\sum_{k=0}^{n} 0^k = 0$"),
        (r"$\sum_{k=0}^{n} (-1)^k \binom{n + 1}{k} = (-1)^n$",
         r"$\sum_{k=0}^{n} (-1)^k \binom{n}{k} = 0${for='n in 0..9'}"),
        (rf"$\int_1^{a} \frac{{dx}}{{x^2}} = {number(1 - Fraction(1, a))}$",
         rf"$\int_{{-1}}^{a} \frac{{dx}}{{x^2}} = {number(-1 - Fraction(1, a))}$"),
        (rf"$\sum_{{k=0}}^{{\infty}} {a}^{{-k}} = {number(Fraction(a, a - 1))}$",
         rf"$\sum_{{k=0}}^{{\infty}} {a}^k = {number(Fraction(1, 1 - a))}$"),
        (r"$\lim_{x \to 0} \frac{x^2}{|x|} = 0$", r"$\lim_{x \to 0} \frac{x}{|x|} = 1$")])


@kind(1)
def identities_that_fail_late():
    a = rng.choice([30, 100, 500, 1000, 10**6])
    roots = "".join(f"(x - {k})" for k in range(1, rng.randint(8, 25)))
    return rng.choice([
        (rf"$\min(n, {a}) + \max(n, {a}) = n + {a}$", rf"$\min(n, {a}) + n = 2n$"),
        (f"$|n - {a}|^2 = (n - {a})^2$", f"$|n - {a}| = {a} - n$"),
        (rf"$\lfloor (n + {a})/{a} \rfloor = \lfloor n/{a} \rfloor + 1$",
         rf"$\lfloor (n + 1)/{a} \rfloor + n = \lfloor n/{a} \rfloor + n$"),
        (f"${roots} + x^2 = x \\cdot x + {roots}$", f"${roots} + x^2 = x \\cdot x$"),
        (rf"$\gcd({a}n + 1, n) = 1$", rf"$\gcd(n, {a + 1}) \cdot n = n$")])


def pairs(count, seed):
    rng.seed(seed)
    while count:
        chosen = rng.choice(KINDS)
        try:
            true, false = (re.sub(r" +\$(?=[.{]|$)", "$", page) for page in chosen())
        except Unsuitable:
            continue
        count -= 1
        yield chosen.__name__, true, false
