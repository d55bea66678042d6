/* The commands that stand for one character. */
#include "gen/tex/commands.h"

/* clang-format off */
static const Symbol letters[] = {
    {"alpha", U'α'}, {"beta", U'β'}, {"gamma", U'γ'}, {"delta", U'δ'}, {"epsilon", U'ϵ'},
    {"varepsilon", U'ε'}, {"zeta", U'ζ'}, {"eta", U'η'}, {"theta", U'θ'}, {"vartheta", U'ϑ'},
    {"iota", U'ι'}, {"kappa", U'κ'}, {"varkappa", U'ϰ'}, {"lambda", U'λ'}, {"mu", U'μ'},
    {"nu", U'ν'}, {"xi", U'ξ'}, {"omicron", U'ο'}, {"pi", U'π'}, {"varpi", U'ϖ'}, {"rho", U'ρ'},
    {"varrho", U'ϱ'}, {"sigma", U'σ'}, {"varsigma", U'ς'}, {"tau", U'τ'}, {"upsilon", U'υ'},
    {"phi", U'ϕ'}, {"varphi", U'φ'}, {"chi", U'χ'}, {"psi", U'ψ'}, {"omega", U'ω'},
    {"digamma", U'ϝ'}, {"Gamma", U'Γ'}, {"Delta", U'Δ'}, {"Theta", U'Θ'}, {"Lambda", U'Λ'},
    {"Xi", U'Ξ'}, {"Pi", U'Π'}, {"Sigma", U'Σ'}, {"Upsilon", U'Υ'}, {"Phi", U'Φ'}, {"Psi", U'Ψ'},
    {"Omega", U'Ω'}, {"varGamma", U'𝛤'}, {"varDelta", U'𝛥'}, {"varTheta", U'𝛩'},
    {"varLambda", U'𝛬'}, {"varXi", U'𝛯'}, {"varPi", U'𝛱'}, {"varSigma", U'𝛴'}, {"varUpsilon", U'𝛶'},
    {"varPhi", U'𝛷'}, {"varPsi", U'𝛹'}, {"varOmega", U'𝛺'}, {"aleph", U'ℵ'}, {"beth", U'ℶ'},
    {"gimel", U'ℷ'}, {"daleth", U'ℸ'}, {"ell", U'ℓ'}, {"hbar", U'ℏ'}, {"hslash", U'ℏ'},
    {"imath", U'𝚤'}, {"jmath", U'𝚥'}, {"wp", U'℘'}, {"Re", U'ℜ'}, {"Im", U'ℑ'}, {"mho", U'℧'},
    {"eth", U'ð'}, {"Bbbk", U'𝕜'}, {"Finv", U'Ⅎ'}, {"Game", U'⅁'},
    {"Alpha", U'Α'}, {"Beta", U'Β'}, {"Epsilon", U'Ε'}, {"Zeta", U'Ζ'}, {"Eta", U'Η'},
    {"Iota", U'Ι'}, {"Kappa", U'Κ'}, {"Mu", U'Μ'}, {"Nu", U'Ν'}, {"Omicron", U'Ο'}, {"Rho", U'Ρ'},
    {"Tau", U'Τ'}, {"Chi", U'Χ'}, {"alef", U'ℵ'}, {"alefsym", U'ℵ'}, {"thetasym", U'ϑ'},
    {"weierp", U'℘'}, {"image", U'ℑ'}, {"real", U'ℜ'}, {"j", U'ȷ'},
};

static const Symbol ordinaries[] = {
    {"infty", U'∞'}, {"partial", U'∂'}, {"nabla", U'∇'}, {"forall", U'∀'}, {"exists", U'∃'},
    {"nexists", U'∄'}, {"neg", U'¬'}, {"lnot", U'¬'}, {"emptyset", U'∅'}, {"varnothing", U'∅'},
    {"top", U'⊤'}, {"bot", U'⊥'}, {"angle", U'∠'}, {"measuredangle", U'∡'},
    {"sphericalangle", U'∢'}, {"prime", U'′'}, {"backprime", U'‵'}, {"complement", U'∁'},
    {"surd", U'√'}, {"ldots", U'…'}, {"dotsc", U'…'}, {"dotso", U'…'}, {"mathellipsis", U'…'},
    {"cdots", U'⋯'}, {"dotsb", U'⋯'}, {"dotsm", U'⋯'}, {"dotsi", U'⋯'}, {"dots", U'…'},
    {"vdots", U'⋮'}, {"ddots", U'⋱'}, {"iddots", U'⋰'}, {"triangle", U'△'}, {"triangledown", U'▽'},
    {"blacktriangle", U'▲'}, {"blacktriangledown", U'▼'}, {"square", U'□'}, {"Box", U'□'},
    {"blacksquare", U'■'}, {"qed", U'∎'}, {"qedsymbol", U'□'}, {"lozenge", U'◊'}, {"Diamond", U'◊'},
    {"blacklozenge", U'⧫'}, {"bigstar", U'★'}, {"clubsuit", U'♣'}, {"diamondsuit", U'♢'},
    {"heartsuit", U'♡'}, {"spadesuit", U'♠'}, {"flat", U'♭'}, {"natural", U'♮'}, {"sharp", U'♯'},
    {"checkmark", U'✓'}, {"maltese", U'✠'}, {"circledR", U'®'}, {"circledS", U'Ⓢ'},
    {"copyright", U'©'}, {"degree", U'°'}, {"S", U'§'}, {"P", U'¶'}, {"pounds", U'£'},
    {"yen", U'¥'}, {"euro", U'€'}, {"diagup", U'╱'}, {"diagdown", U'╲'}, {"vert", '|'},
    {"Vert", U'‖'}, {"|", U'‖'}, {"backslash", '\\'}, {"#", '#'}, {"%", '%'}, {"&", '&'},
    {"$", '$'}, {"_", '_'},
    {"infin", U'∞'}, {"empty", U'∅'}, {"exist", U'∃'}, {"clubs", U'♣'}, {"diamonds", U'♢'},
    {"hearts", U'♡'}, {"spades", U'♠'}, {"mathsterling", U'£'}, {"dotsx", U'…'}, {"varvdots", U'⋮'},
    {"lq", U'‘'}, {"rq", U'’'},
};

static const Symbol binaries[] = {
    {"ocircle", U'○'}, {"varolessthan", U'⧀'}, {"varogreaterthan", U'⧁'},
    {"fatsemi", U'⨟'}, {"interleave", U'⫴'},
    {"pm", U'±'}, {"mp", U'∓'}, {"times", U'×'}, {"div", U'÷'}, {"cdot", U'⋅'}, {"centerdot", U'⋅'},
    {"ast", U'∗'}, {"star", U'⋆'}, {"circ", U'∘'}, {"bullet", U'∙'}, {"oplus", U'⊕'},
    {"ominus", U'⊖'}, {"otimes", U'⊗'}, {"oslash", U'⊘'}, {"odot", U'⊙'}, {"circledast", U'⊛'},
    {"circledcirc", U'⊚'}, {"circleddash", U'⊝'}, {"boxplus", U'⊞'}, {"boxminus", U'⊟'},
    {"boxtimes", U'⊠'}, {"boxdot", U'⊡'}, {"cap", U'∩'}, {"cup", U'∪'}, {"Cap", U'⋒'},
    {"Cup", U'⋓'}, {"uplus", U'⊎'}, {"sqcap", U'⊓'}, {"sqcup", U'⊔'}, {"vee", U'∨'}, {"lor", U'∨'},
    {"wedge", U'∧'}, {"land", U'∧'}, {"veebar", U'⊻'}, {"barwedge", U'⊼'}, {"doublebarwedge", U'⩞'},
    {"curlyvee", U'⋎'}, {"curlywedge", U'⋏'}, {"setminus", U'∖'}, {"smallsetminus", U'∖'},
    {"wr", U'≀'}, {"diamond", U'⋄'}, {"bigtriangleup", U'△'}, {"bigtriangledown", U'▽'},
    {"triangleleft", U'◃'}, {"triangleright", U'▹'}, {"bigcirc", U'◯'}, {"dagger", U'†'},
    {"dag", U'†'}, {"ddagger", U'‡'}, {"ddag", U'‡'}, {"amalg", U'⨿'}, {"dotplus", U'∔'},
    {"dotminus", U'∸'}, {"intercal", U'⊺'}, {"ltimes", U'⋉'}, {"rtimes", U'⋊'},
    {"leftthreetimes", U'⋋'}, {"rightthreetimes", U'⋌'}, {"divideontimes", U'⋇'}, {"lessdot", U'⋖'},
    {"gtrdot", U'⋗'},
    {"And", U'&'}, {"plusmn", U'±'}, {"sdot", U'⋅'}, {"bull", U'∙'}, {"Dagger", U'‡'},
    {"doublecap", U'⋒'}, {"doublecup", U'⋓'}, {"minuso", U'⦵'},
};

static const Symbol relations[] = {
    {"trianglelefteqslant", U'⊴'}, {"trianglerighteqslant", U'⊵'}, {"strictif", U'⥽'},
    {"fishhookright", U'⥽'}, {"strictfi", U'⥼'},
    {"lt", '<'}, {"gt", '>'}, {"le", U'≤'}, {"leq", U'≤'}, {"ge", U'≥'}, {"geq", U'≥'},
    {"leqslant", U'⩽'}, {"geqslant", U'⩾'}, {"leqq", U'≦'}, {"geqq", U'≧'}, {"ne", U'≠'},
    {"neq", U'≠'}, {"equiv", U'≡'}, {"nequiv", U'≢'}, {"approx", U'≈'}, {"thickapprox", U'≈'},
    {"napprox", U'≉'}, {"approxeq", U'≊'}, {"sim", U'∼'}, {"thicksim", U'∼'}, {"nsim", U'≁'},
    {"simeq", U'≃'}, {"backsim", U'∽'}, {"backsimeq", U'⋍'}, {"eqsim", U'≂'}, {"cong", U'≅'},
    {"ncong", U'≇'}, {"asymp", U'≍'}, {"doteq", U'≐'}, {"doteqdot", U'≑'}, {"fallingdotseq", U'≒'},
    {"risingdotseq", U'≓'}, {"eqcirc", U'≖'}, {"circeq", U'≗'}, {"triangleq", U'≜'},
    {"bumpeq", U'≏'}, {"Bumpeq", U'≎'}, {"coloneqq", U'≔'}, {"coloneq", U'≔'}, {"eqqcolon", U'≕'},
    {"propto", U'∝'}, {"varpropto", U'∝'}, {"ll", U'≪'}, {"gg", U'≫'}, {"lll", U'⋘'}, {"ggg", U'⋙'},
    {"nless", U'≮'}, {"ngtr", U'≯'}, {"nleq", U'≰'}, {"ngeq", U'≱'}, {"nleqslant", U'≰'},
    {"ngeqslant", U'≱'}, {"lneq", U'⪇'}, {"gneq", U'⪈'}, {"lneqq", U'≨'}, {"gneqq", U'≩'},
    {"lesssim", U'≲'}, {"gtrsim", U'≳'}, {"lessapprox", U'⪅'}, {"gtrapprox", U'⪆'}, {"lnsim", U'⋦'},
    {"gnsim", U'⋧'}, {"lessgtr", U'≶'}, {"gtrless", U'≷'}, {"lesseqgtr", U'⋚'}, {"gtreqless", U'⋛'},
    {"lesseqqgtr", U'⪋'}, {"gtreqqless", U'⪌'},
    {"eqslantless", U'⪕'}, {"eqslantgtr", U'⪖'}, {"prec", U'≺'}, {"succ", U'≻'}, {"preceq", U'⪯'},
    {"succeq", U'⪰'}, {"preccurlyeq", U'≼'}, {"succcurlyeq", U'≽'}, {"precsim", U'≾'},
    {"succsim", U'≿'}, {"nprec", U'⊀'}, {"nsucc", U'⊁'}, {"npreceq", U'⋠'}, {"nsucceq", U'⋡'},
    {"in", U'∈'}, {"notin", U'∉'}, {"ni", U'∋'}, {"owns", U'∋'}, {"notni", U'∌'}, {"subset", U'⊂'},
    {"supset", U'⊃'}, {"subseteq", U'⊆'}, {"supseteq", U'⊇'}, {"subsetneq", U'⊊'},
    {"supsetneq", U'⊋'}, {"subseteqq", U'⫅'}, {"supseteqq", U'⫆'}, {"subsetneqq", U'⫋'},
    {"supsetneqq", U'⫌'}, {"nsubseteq", U'⊈'}, {"nsupseteq", U'⊉'}, {"Subset", U'⋐'},
    {"Supset", U'⋑'}, {"sqsubset", U'⊏'}, {"sqsupset", U'⊐'}, {"sqsubseteq", U'⊑'},
    {"sqsupseteq", U'⊒'}, {"mid", U'∣'}, {"shortmid", U'∣'}, {"nmid", U'∤'}, {"parallel", U'∥'},
    {"shortparallel", U'∥'}, {"nparallel", U'∦'}, {"perp", U'⟂'}, {"vdash", U'⊢'}, {"dashv", U'⊣'},
    {"models", U'⊨'}, {"vDash", U'⊨'}, {"Vdash", U'⊩'}, {"Vvdash", U'⊪'}, {"nvdash", U'⊬'},
    {"nvDash", U'⊭'}, {"nVdash", U'⊮'}, {"smile", U'⌣'}, {"frown", U'⌢'}, {"bowtie", U'⋈'},
    {"Join", U'⋈'}, {"between", U'≬'}, {"pitchfork", U'⋔'}, {"therefore", U'∴'}, {"because", U'∵'},
    {"lhd", U'⊲'}, {"rhd", U'⊳'}, {"unlhd", U'⊴'}, {"unrhd", U'⊵'}, {"vartriangleleft", U'⊲'},
    {"vartriangleright", U'⊳'}, {"trianglelefteq", U'⊴'}, {"trianglerighteq", U'⊵'},
    {"ntriangleleft", U'⋪'}, {"ntriangleright", U'⋫'}, {"ntrianglelefteq", U'⋬'},
    {"ntrianglerighteq", U'⋭'}, {"blacktriangleleft", U'◀'}, {"blacktriangleright", U'▶'},
    {"vartriangle", U'△'},
    {"textless", U'<'}, {"textgreater", U'>'}, {"isin", U'∈'}, {"sub", U'⊂'}, {"sube", U'⊆'},
    {"supe", U'⊇'}, {"Doteq", U'≑'}, {"backepsilon", U'϶'}, {"curlyeqprec", U'⋞'},
    {"curlyeqsucc", U'⋟'}, {"gggtr", U'⋙'}, {"llless", U'⋘'}, {"lnapprox", U'⪉'},
    {"gnapprox", U'⪊'}, {"lvertneqq", U'≨'}, {"gvertneqq", U'≩'}, {"nleqq", U'≰'}, {"ngeqq", U'≱'},
    {"nVDash", U'⊯'}, {"nshortmid", U'∤'}, {"nshortparallel", U'∦'}, {"nsubseteqq", U'⊈'},
    {"nsupseteqq", U'⊉'}, {"precapprox", U'⪷'}, {"succapprox", U'⪸'}, {"precnapprox", U'⪹'},
    {"succnapprox", U'⪺'}, {"precneqq", U'⪵'}, {"succneqq", U'⪶'}, {"precnsim", U'⋨'},
    {"succnsim", U'⋩'}, {"smallsmile", U'⌣'}, {"smallfrown", U'⌢'}, {"varsubsetneq", U'⊊'},
    {"varsupsetneq", U'⊋'}, {"varsubsetneqq", U'⫋'}, {"varsupsetneqq", U'⫌'}, {"origof", U'⊶'},
    {"imageof", U'⊷'}, {"ratio", U'∶'}, {"vcentcolon", U'∶'}, {"ordinarycolon", U':'},
    {"dblcolon", U'∷'}, {"coloncolon", U'∷'}, {"colonequals", U'≔'}, {"equalscolon", U'≕'},
    {"eqcolon", U'∹'}, {"minuscolon", U'∹'}, {"Coloneqq", U'⩴'}, {"coloncolonequals", U'⩴'},
};

static const Symbol arrows[] = {
    {"to", U'→'}, {"rightarrow", U'→'}, {"gets", U'←'}, {"leftarrow", U'←'},
    {"leftrightarrow", U'↔'}, {"Rightarrow", U'⇒'}, {"Leftarrow", U'⇐'}, {"Leftrightarrow", U'⇔'},
    {"longrightarrow", U'⟶'}, {"longleftarrow", U'⟵'}, {"longleftrightarrow", U'⟷'},
    {"Longrightarrow", U'⟹'}, {"Longleftarrow", U'⟸'}, {"Longleftrightarrow", U'⟺'},
    {"mapsto", U'↦'}, {"longmapsto", U'⟼'}, {"mapsfrom", U'↤'}, {"hookrightarrow", U'↪'},
    {"hookleftarrow", U'↩'}, {"uparrow", U'↑'}, {"downarrow", U'↓'}, {"updownarrow", U'↕'},
    {"Uparrow", U'⇑'}, {"Downarrow", U'⇓'}, {"Updownarrow", U'⇕'}, {"upuparrows", U'⇈'},
    {"downdownarrows", U'⇊'}, {"nearrow", U'↗'}, {"searrow", U'↘'}, {"swarrow", U'↙'},
    {"nwarrow", U'↖'}, {"nrightarrow", U'↛'}, {"nleftarrow", U'↚'}, {"nleftrightarrow", U'↮'},
    {"nRightarrow", U'⇏'}, {"nLeftarrow", U'⇍'}, {"nLeftrightarrow", U'⇎'},
    {"rightharpoonup", U'⇀'}, {"rightharpoondown", U'⇁'}, {"leftharpoonup", U'↼'},
    {"leftharpoondown", U'↽'}, {"rightleftharpoons", U'⇌'}, {"leftrightharpoons", U'⇋'},
    {"upharpoonright", U'↾'}, {"restriction", U'↾'}, {"upharpoonleft", U'↿'},
    {"downharpoonright", U'⇂'}, {"downharpoonleft", U'⇃'}, {"twoheadrightarrow", U'↠'},
    {"twoheadleftarrow", U'↞'}, {"rightarrowtail", U'↣'}, {"leftarrowtail", U'↢'},
    {"rightrightarrows", U'⇉'}, {"leftleftarrows", U'⇇'}, {"rightleftarrows", U'⇄'},
    {"leftrightarrows", U'⇆'}, {"rightsquigarrow", U'⇝'}, {"leadsto", U'⇝'},
    {"leftrightsquigarrow", U'↭'}, {"curvearrowright", U'↷'}, {"curvearrowleft", U'↶'},
    {"circlearrowright", U'↻'}, {"circlearrowleft", U'↺'}, {"looparrowright", U'↬'},
    {"looparrowleft", U'↫'}, {"Rsh", U'↱'}, {"Lsh", U'↰'}, {"Rrightarrow", U'⇛'},
    {"Lleftarrow", U'⇚'}, {"dashrightarrow", U'⇢'}, {"dashleftarrow", U'⇠'}, {"multimap", U'⊸'},
    {"rarr", U'→'}, {"larr", U'←'}, {"uarr", U'↑'}, {"darr", U'↓'}, {"harr", U'↔'}, {"lrarr", U'↔'},
    {"Rarr", U'⇒'}, {"rArr", U'⇒'}, {"Larr", U'⇐'}, {"lArr", U'⇐'}, {"Uarr", U'⇑'}, {"uArr", U'⇑'},
    {"Darr", U'⇓'}, {"dArr", U'⇓'}, {"Harr", U'⇔'}, {"hArr", U'⇔'}, {"Lrarr", U'⇔'},
    {"lrArr", U'⇔'},
};

static const Symbol openers[] = {
    {"{", '{'}, {"lbrace", '{'}, {"lbrack", '['}, {"lparen", '('}, {"langle", U'⟨'},
    {"lfloor", U'⌊'}, {"lceil", U'⌈'}, {"lvert", '|'}, {"lVert", U'‖'}, {"llbracket", U'⟦'},
    {"ulcorner", U'⌜'}, {"llcorner", U'⌞'}, {"lgroup", U'⟮'},
    {"lang", U'⟨'}, {"lBrace", U'⦃'}, {"lmoustache", U'⎰'},
};

static const Symbol closers[] = {
    {"}", '}'}, {"rbrace", '}'}, {"rbrack", ']'}, {"rparen", ')'}, {"rangle", U'⟩'},
    {"rfloor", U'⌋'}, {"rceil", U'⌉'}, {"rvert", '|'}, {"rVert", U'‖'}, {"rrbracket", U'⟧'},
    {"urcorner", U'⌝'}, {"lrcorner", U'⌟'}, {"rgroup", U'⟯'},
    {"rang", U'⟩'}, {"rBrace", U'⦄'}, {"rmoustache", U'⎱'},
};

static const Symbol punctuation[] = {
    {"colon", ':'}, {"ldotp", '.'}, {"cdotp", U'⋅'},
};

static const Symbol large_operators[] = {
    {"bigsqcap", U'⨅'},
    {"sum", U'∑'}, {"prod", U'∏'}, {"coprod", U'∐'}, {"bigoplus", U'⨁'}, {"bigotimes", U'⨂'},
    {"bigodot", U'⨀'}, {"bigcup", U'⋃'}, {"bigcap", U'⋂'}, {"biguplus", U'⨄'}, {"bigsqcup", U'⨆'},
    {"bigvee", U'⋁'}, {"bigwedge", U'⋀'},
};

static const Symbol integrals[] = {
    {"fint", U'⨏'},
    {"int", U'∫'}, {"iint", U'∬'}, {"iiint", U'∭'}, {"iiiint", U'⨌'}, {"oint", U'∮'},
    {"oiint", U'∯'},
    {"intop", U'∫'}, {"smallint", U'∫'}, {"oiiint", U'∰'},
};

static const Symbol game_values[] = {
    {"cgstar", U'∗'}, {"cgup", U'↑'}, {"cgdown", U'↓'}, {"cgdoubleup", U'⇑'},
    {"cgdoubledown", U'⇓'}, {"cgtripleup", U'⤊'}, {"cgtripledown", U'⤋'}, {"cgquadup", U'⟰'},
    {"cgquaddown", U'⟱'}, {"cgfarstar", U'☆'}, {"cgsunny", U'☉'}, {"cgloony", U'☾'},
};

static const Symbol game_relations[] = {
    {"cgfuzzy", U'∥'}, {"cglfuz", U'⊲'}, {"cggfuz", U'⊳'}, {"cgslash", U'∣'},
};

static const struct {
    uint32_t plain, negated;
} negations[] = {
    {'=', U'≠'}, {'<', U'≮'}, {'>', U'≯'}, {U'≤', U'≰'}, {U'≥', U'≱'}, {U'≡', U'≢'}, {U'≈', U'≉'},
    {U'∼', U'≁'}, {U'≃', U'≄'}, {U'≅', U'≇'}, {U'∈', U'∉'}, {U'∋', U'∌'}, {U'⊂', U'⊄'},
    {U'⊃', U'⊅'}, {U'⊆', U'⊈'}, {U'⊇', U'⊉'}, {U'∣', U'∤'}, {U'∥', U'∦'}, {U'≺', U'⊀'},
    {U'≻', U'⊁'}, {U'⊲', U'⋪'}, {U'⊳', U'⋫'}, {U'⊴', U'⋬'}, {U'⊵', U'⋭'}, {U'⊢', U'⊬'},
    {U'⊨', U'⊭'}, {U'→', U'↛'}, {U'←', U'↚'}, {U'↔', U'↮'}, {U'⇒', U'⇏'}, {U'⇐', U'⇍'},
    {U'⇔', U'⇎'}, {U'∃', U'∄'},
};
/* clang-format on */

const SymbolFamily tex_symbol_families[] = {
    {letters, COUNT_OF(letters), CLASS_ORDINARY, 0},
    {ordinaries, COUNT_OF(ordinaries), CLASS_ORDINARY, 0},
    {binaries, COUNT_OF(binaries), CLASS_BINARY, 0},
    {relations, COUNT_OF(relations), CLASS_RELATION, 0},
    {arrows, COUNT_OF(arrows), CLASS_RELATION, 0},
    {openers, COUNT_OF(openers), CLASS_OPEN, 0},
    {closers, COUNT_OF(closers), CLASS_CLOSE, 0},
    {punctuation, COUNT_OF(punctuation), CLASS_PUNCTUATION, 0},
    {large_operators, COUNT_OF(large_operators), CLASS_OPERATOR, ATOM_LIMITS},
    {integrals, COUNT_OF(integrals), CLASS_OPERATOR, 0},
    {game_values, COUNT_OF(game_values), CLASS_ORDINARY, 0},
    {game_relations, COUNT_OF(game_relations), CLASS_RELATION, 0},
    {0},
};

uint32_t tex_negation_of(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(negations); i++)
        if (negations[i].plain == code)
            return negations[i].negated;
    return 0;
}

uint32_t tex_negated_by(uint32_t code)
{
    if (code < U'↚' || code > U'⋭')
        return 0;
    for (size_t i = 0; i < COUNT_OF(negations); i++)
        if (negations[i].negated == code)
            return negations[i].plain;
    return 0;
}
