"""The many ways to type one thing, each mapped to the token that stands for them all."""

import unicodedata


def commands(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


def _grouped(table: dict[str, str]) -> dict[str, str]:
    return {spelling: token for token, others in table.items() for spelling in others.split()}


GREEK = commands("""
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi
    pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega
    Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell hbar imath jmath""")
ACCENTS = commands("hat bar tilde dot ddot check breve acute grave mathring")
ALPHABETS = commands("mathcal mathbb mathfrak")
FUNCTIONS = commands("det tr ln log exp max min diag cov var")
OTHER_FUNCTIONS = commands("""
    sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan arg argmin argmax lim liminf limsup
    sup inf lg dim ker deg gcd Pr sign sgn rank softmax sigmoid coth mod bmod pmod""")
UNJUDGED = (
    OTHER_FUNCTIONS
    | {"!", r"\#", r"\_", r"\&"}
    | commands("""
    int iint iiint oint prod bigcup bigcap binom choose pm mp dots infty emptyset cup cap setminus
    circ odot otimes oplus div lor neg lfloor rfloor lceil rceil dagger partial operatorname
    Re Im land forall exists bigoplus bigotimes bigodot bigwedge bigvee coprod ominus oslash uplus
    sqcup triangle angle diamond aleph uparrow downarrow nearrow searrow complement atop cancel
    bcancel xcancel""")
)
SPACES = frozenset({r"\quad", r"\;"})

SIGNS = _grouped(
    {
        "=": "=",
        ":=": r":= \gets",
        "!=": r"\neq",
        "<": "<",
        "<=": r"\leq",
        ">": ">",
        ">=": r"\geq",
        "approx": r"\approx",
        "other": r"""\in \notin \ni \sim \propto \to \mapsto \subset \subseteq \supset
            \supseteq \ll \gg \prec \succ \preceq \succeq \perp \parallel \gtrless \lessgtr
            \lesssim \gtrsim \nless \ngtr \nleq \ngeq \leftrightarrow \nRightarrow \not =:
            \subsetneq \supsetneq \nsubseteq \nsim \asymp \models \vdash \nmid \rightsquigarrow
            \rightleftharpoons \nrightarrow""",
    }
)

_LIKE_LATIN = "Alpha Beta Epsilon Zeta Eta Iota Kappa Mu Nu Omicron Rho Tau Chi omicron"
SYNONYMS = {
    **{
        unicodedata.lookup(f"GREEK {case} LETTER {name[1:].replace('mbd', 'md')}".upper()): name
        for name in GREEK - commands("ell hbar imath jmath")
        if not name.startswith(r"\var")
        for case in ["small" if name.islower() else "capital"]
    },
    **{rf"\var{name[1:]}": name for name in GREEK if name[1].isupper()},
    **{
        rf"\{name}": letter
        for name, letter in zip(_LIKE_LATIN.split(), "ABEZHIKMNOPTXo", strict=True)
    },
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if code != 0xFF3C},
    **_grouped(
        {
            "-": "− – —",
            ",": "、",
            ".": "。",
            ":": r"\colon",
            "'": "′ ’",
            "*": r"\ast \star ∗",
            "[": r"\lbrack",
            "]": r"\rbrack",
            "<": r"\lt",
            ">": r"\gt",
            "|": r"\vert",
            ":=": r"\triangleq \coloneqq \equiv \defeq ≜ ≔ ≡",
            "=:": r"\eqqcolon",
            "\\\\": r"\cr \newline",
            r"\{": r"\lbrace",
            r"\}": r"\rbrace",
            r"\|": r"\Vert ‖ ∥",
            r"\;": r"~ \enspace \space \medspace \thickspace",
            r"\quad": r"\qquad \hfill",
            r"\phi": "ϕ",
            r"\epsilon": "ϵ",
            r"\mu": "µ",
            r"\leq": r"\le \leqslant \leqq ≤ ⩽ <=",
            r"\geq": r"\ge \geqslant \geqq ≥ ⩾ >=",
            r"\neq": r"\ne ≠",
            r"\approx": r"\simeq \cong \doteq \thickapprox \approxeq ≈ ≅",
            r"\in": r"∈ \isin",
            r"\notin": "∉",
            r"\sim": r"∼ \thicksim \backsim",
            r"\perp": r"⊥ \bot \Perp",
            r"\subset": r"⊂ \sub",
            r"\subseteq": r"⊆ \sube \subseteqq",
            r"\succeq": r"⪰ \succcurlyeq",
            r"\preceq": r"⪯ \preccurlyeq",
            r"\mapsto": r"↦ \longmapsto",
            r"\leftrightarrow": r"↔ \longleftrightarrow",
            r"\exists": r"∃ \exist",
            r"\cup": "∪",
            r"\cap": "∩",
            r"\odot": "⊙",
            r"\otimes": "⊗",
            r"\circ": "∘",
            r"\div": "÷",
            r"\mid": "∣",
            r"\ell": "ℓ",
            r"\mathbb": r"\Bbb \mathbbm \mathds",
            r"\propto": r"∝ \varpropto",
            r"\to": r"\rightarrow \longrightarrow \rarr →",
            r"\gets": r"\leftarrow \longleftarrow \larr ←",
            r"\implies": r"\Rightarrow \Longrightarrow \therefore \Rarr \rArr ⇒ ⟹ ∴",
            r"\impliedby": r"\Leftarrow \Longleftarrow ⇐",
            r"\iff": r"\Leftrightarrow \Longleftrightarrow ⇔ ⟺",
            r"\land": r"\wedge ∧",
            r"\setminus": r"\backslash",
            r"\lor": r"\vee",
            r"\neg": r"\lnot",
            r"\forall": "∀",
            r"\because": "∵",
            r"\cdot": r"\bullet \cdotp \centerdot • · ⋅ ∙",
            r"\times": "×",
            r"\pm": "±",
            r"\dots": r"""\ldots \cdots \vdots \ddots \dotsc \dotsb \dotsm \dotso \hdots
                … ⋯ ⋮ ... ..""",
            r"\infty": r"∞ \infin",
            r"\emptyset": r"\varnothing \empty ∅",
            r"\sum": "∑",
            r"\prod": "∏",
            r"\int": "∫",
            r"\partial": r"∂ \part",
            r"\nabla": r"∇ \triangledown \bigtriangledown",
            r"\top": r"\intercal ⊤",
            r"\langle": r"⟨ \lang",
            r"\rangle": r"⟩ \rang",
            r"\frac": r"\dfrac \tfrac \cfrac",
            r"\binom": r"\dbinom \tbinom",
            r"\mathbf": r"""\boldsymbol \bm \pmb \vec \underline \bold \overrightarrow \mathbfit
                \symbf""",
            r"\mathcal": r"\mathscr",
            r"\mathrm": r"\mathsf \mathit \mathtt \mathnormal",
            r"\hat": r"\widehat",
            r"\bar": r"\overline",
            r"\tilde": r"\widetilde",
            r"\overset": r"\stackrel",
            r"\tr": r"\Tr \trace \Trace",
            r"\cov": r"\Cov",
            r"\var": r"\Var",
        }
    ),
    "\\ ": r"\;",
    "\\\n": r"\;",
}

STEM_COMMANDS = ACCENTS | ALPHABETS | commands("mathbf mathrm")
KNOWN = frozenset[str]().union(
    *(GREEK, STEM_COMMANDS, FUNCTIONS, UNJUDGED, SPACES, SIGNS, SYNONYMS.values()),
    commands("sqrt over prime mid substack lvert rvert lVert rVert"),
)
