use super::read;
use crate::document::markup::tests::outline;

#[test]
fn letters_slant_and_operators_are_spaced_except_in_scripts() {
    let set = outline(&read("T_n=2T_{n - 1}+1").unwrap());
    assert_eq!(set, "var(T)sub(var(n))~=~2var(T)sub(var(n)−1)~+~1");
}

#[test]
fn a_long_formula_may_break_only_after_an_operator() {
    let set = outline(&read("1+2+4+8+16+32+64+128=255").unwrap());
    assert_eq!(set, "1~+ 2~+ 4~+ 8~+ 16~+ 32~+ 64~+ 128~= 255");
}

#[test]
fn formulas_keep_their_meaning_on_one_line() {
    for (typed, read_as) in [
        ("2^10 - 1 = 1,023", "2^10 − 1 = 1,023"),
        ("2^{ 64 }-1 > 1{,}000.5", "2^64 − 1 > 1,000.5"),
        ("2^(n-1) * -3 <= 1 023", "2^(n−1) × −3 ≤ 1 023"),
        (r"\frac{3^n-1}{2}", "(3^n − 1)/2"),
        (r"\frac{n(n+1)}{2n}", "n(n + 1)/(2n)"),
        (r"\frac12 n + 2\frac{1}{2}", "(1/2)n + 2 1/2"),
        (r"6 \div \frac{2}{3}", "6 ÷ (2/3)"),
        (r"\frac{\frac{a}{b}}{c} \ne {\frac{a}{b}}^2", "(a/b)/c ≠ (a/b)^2"),
        (r"\sqrt{2n} \ge \sqrt2 n", "√(2n) ≥ (√2)n"),
        (r"\sum_{k=0}^{n-1} 2^k", "Σ_(k=0)^(n−1) 2^k"),
        (r"\left\lfloor \log_2 n \right\rfloor", "⌊log_2 n⌋"),
        (r"\min(a,b), \ldots, k \bmod 3", "min(a, b), …, k mod 3"),
        (r"k \equiv 1 \pmod{3}", "k ≡ 1 (mod 3)"),
        (r"7 \text{ moves} \to \pi ≤ Σ", "7 moves → π ≤ Σ"),
        (r"T_3 = ____ \in \mathbb{N}", "T_3 = ____ ∈ ℕ"),
    ] {
        assert_eq!(read(typed).unwrap().plain(), read_as, "{typed}");
    }
}

#[test]
fn what_cannot_be_set_is_refused_and_quoted() {
    for (typed, message, quote) in [
        (r"1 + \int x", "beyond", r"\int"),
        (r"\begin{matrix}", "beyond", r"\begin"),
        (r"a \\ b", "beyond", r"\\"),
        (r"\sqrt[3]{8}", "beyond", r"\sqrt"),
        ("a &= b", "lined up", "a &= b"),
        ("2^", "missing", "2^"),
        (r"\frac{1}", "missing", r"\frac{1}"),
        ("2^2^n", "in a row", "2^2^n"),
        ("{a", "brace", "{a"),
        (r"\text a", "plain words", r"\text a"),
    ] {
        let mistake = read(typed).unwrap_err();
        assert!(mistake.message.contains(message), "{typed}: {}", mistake.message);
        assert_eq!(mistake.quote, quote);
    }
}
