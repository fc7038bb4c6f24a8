"""Write any text so that plain pdflatex prints it and never obeys it."""

import unicodedata

_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho "
    "varsigma sigma tau upsilon varphi chi psi omega"
)
_MATHS = {
    **{chr(ord("α") + i): f"\\{name}" for i, name in enumerate(_GREEK.split())},
    "ο": "o",
    **{"Γ": r"\Gamma", "Δ": r"\Delta", "Θ": r"\Theta", "Λ": r"\Lambda", "Π": r"\Pi"},
    **{"Σ": r"\Sigma", "Φ": r"\Phi", "Ψ": r"\Psi", "Ω": r"\Omega", "µ": r"\mu"},
    **{"‖": r"\|", "−": "-", "∞": r"\infty", "°": r"^\circ", "±": r"\pm", "×": r"\times"},
    **{"·": r"\cdot", "≤": r"\leq", "≥": r"\geq", "≠": r"\neq", "≈": r"\approx", "→": r"\to"},
    **{"½": r"\frac12", "√": r"\surd", "<": "<", ">": ">", "|": "|"},
}  # fmt: skip
_TEXT = {
    **{symbol: f"${maths}$" for symbol, maths in _MATHS.items()},
    **{symbol: f"\\{symbol}" for symbol in "&%$#_{}"},
    # Bare, these would be read as part of the \\ that ends the row before, or as ligatures.
    **{symbol: f"{{{symbol}}}" for symbol in "[*-`"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"–": "--", "—": "---", "“": "``", "”": "''", "‘": "`", "’": "'", '"': r"\texttt{\char34}"},
    **{"…": r"\ldots{}", "ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "æ": r"\ae{}", "ł": r"\l{}"},
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))


def latex_text(text: str) -> str:
    return "".join(map(_character, text))


def _character(character: str) -> str:
    if character in _TEXT:
        return _TEXT[character]
    if character.isascii():
        return character if character.isprintable() else " "
    base, *accents = list(unicodedata.normalize("NFKD", character))
    form = unicodedata.decomposition(character)
    if form.startswith(("<sub>", "<super>")) and not accents:
        return rf"\text{'sub' if form.startswith('<sub>') else 'super'}script{{{_character(base)}}}"
    if base.isascii() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    # Chinese, say: printed by ctex or XeLaTeX, and shown as its code where pdflatex would stop.
    return (
        rf"\ifdefined\Umathcode {character}\else\ifdefined\CJKfamily {character}"
        rf"\else{{[U+{ord(character):04X}]}}\fi\fi{{}}"
    )
