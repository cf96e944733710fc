//! The signs of a formula, and their names.

use super::setting::SymbolRole;

/// Each command, without its backslash, and the character that it stands for.
const NAMED: &str = "\
    le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ ne≠ neq≠ lt< gt> approx≈ equiv≡ sim∼ propto∝ to→ \
     rightarrow→ longrightarrow→ gets← leftarrow← leftrightarrow↔ mapsto↦ Rightarrow⇒ implies⇒ \
     Leftarrow⇐ Leftrightarrow⇔ iff⇔ therefore∴ in∈ notin∉ subset⊂ subseteq⊆ cup∪ cap∩ emptyset∅ \
     forall∀ exists∃ mid∣ times× cdot· div÷ pm± mp∓ ast∗ oplus⊕ circ∘ ldots… dots… cdots⋯ infty∞ \
     prime′ degree° square□ Box□ checkmark✓ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ langle⟨ rangle⟩ lbrace{ \
     rbrace} vert| lvert| rvert| sum∑ prod∏ alphaα betaβ gammaγ deltaδ epsilonε varepsilonε zetaζ \
     etaη thetaθ iotaι kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiφ varphiφ chiχ \
     psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ OmegaΩ";

/// Commands that are set as their own name, upright.
pub(super) const FUNCTIONS: [&str; 12] =
    ["min", "max", "log", "ln", "lg", "exp", "gcd", "lcm", "lim", "sin", "cos", "tan"];

/// Signs typed as several characters, longest first.
pub(super) const LIGATURES: [(&str, char); 5] =
    [("...", '…'), ("<=", '≤'), (">=", '≥'), ("->", '→'), ("=>", '⇒')];

pub(super) fn named(command: &str) -> Option<char> {
    NAMED.split(' ').find_map(|entry| {
        let (at, sign) = entry.char_indices().next_back()?;
        (&entry[..at] == command).then_some(sign)
    })
}

/// The character to print for one that was typed, and how it is spaced.
pub(super) fn sign(typed: char) -> (char, SymbolRole) {
    match typed {
        '-' | '–' => ('−', SymbolRole::Operator),
        '*' => ('×', SymbolRole::Operator),
        '\'' => ('′', SymbolRole::Suffix),
        // The Greek letters match the text around them, which the mathematical signs do not.
        '∑' => ('Σ', SymbolRole::Function),
        '∏' => ('Π', SymbolRole::Function),
        _ if "+−×·⋅÷±∓∗⊕∪∩".contains(typed) => (typed, SymbolRole::Operator),
        _ if "=<>≤≥≠≈≡∼∝→←↔↦⇒⇐⇔∴∈∉⊂⊆∣:".contains(typed) => {
            (typed, SymbolRole::Relation)
        }
        _ if "([{⌊⌈⟨".contains(typed) => (typed, SymbolRole::Open),
        _ if ")]}⌋⌉⟩".contains(typed) => (typed, SymbolRole::Close),
        ',' | ';' => (typed, SymbolRole::Comma),
        '/' => (typed, SymbolRole::Slash),
        '!' | '%' | '°' | '′' => (typed, SymbolRole::Suffix),
        _ if typed.is_whitespace() => (typed, SymbolRole::Space),
        _ => (typed, SymbolRole::Operand),
    }
}

/// Latin and small Greek letters slant; capital Greek and other scripts stand upright.
pub(super) fn is_variable(character: char) -> bool {
    character.is_alphabetic() && (character < 'ɐ' || ('α'..='ω').contains(&character))
}

/// The sets of numbers that `\mathbb` names.
pub(super) fn number_set(letter: &str) -> Option<&'static str> {
    let sets = [("N", "ℕ"), ("Z", "ℤ"), ("Q", "ℚ"), ("R", "ℝ")];
    sets.into_iter().find_map(|(name, set)| (name == letter).then_some(set))
}
