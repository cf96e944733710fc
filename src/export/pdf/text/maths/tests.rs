use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::TALLEST;
use crate::document::Text;
use crate::document::markup::{self, formula, samples, scraps};
use crate::document::maths::signs;
use crate::export::pdf::fonts::Fonts;
use crate::export::pdf::text::{ASCENT, DESCENT, Line, Paragraph, Run, Style, Typesetter};

fn set(text: &Text, size: f32, width: f32) -> Arc<Paragraph> {
    let fonts = Fonts::without_system(&[]).unwrap();
    let mut typesetter = Typesetter::new(&fonts, "en", Default::default());
    let paragraph = typesetter.wrapped(text, Style::regular(size), width);
    assert_eq!(typesetter.missing(), [].into());
    paragraph
}

fn inline(markdown: &str, width: f32) -> Arc<Paragraph> {
    set(&markup::text(markdown).unwrap(), 10.0, width)
}

fn display(typed: &str, size: f32, width: f32) -> Arc<Paragraph> {
    set(&Text::maths(formula(typed, true).unwrap()), size, width)
}

fn copied(paragraph: &Paragraph) -> Vec<String> {
    paragraph.lines.iter().map(|line| line.text().trim().to_owned()).collect()
}

fn run<'a>(line: &'a Line, text: &str) -> &'a Run {
    line.runs.iter().find(|run| run.text.contains(text)).unwrap()
}

#[test]
fn a_fraction_is_stacked_and_only_a_tall_formula_makes_its_line_grow() {
    let line = &inline(r"So $\dfrac{1}{234}$", 500.0).lines[0];
    let (above, below) = (run(line, "1"), run(line, "234"));
    let bars = Vec::from_iter(line.runs.iter().flat_map(|run| &run.bars));
    assert!(bars.len() == 1 && above.look.rise > bars[0].up && bars[0].up > below.look.rise + 7.0);
    assert!(below.left < above.left && bars[0].width > below.width);
    assert!(line.ascent > above.look.rise + 7.0 && line.descent > -below.look.rise);

    let line = &inline("So $T_{n-1} = 2^n - 1$", 500.0).lines[0];
    assert_eq!((line.ascent, line.descent), (10.0 * ASCENT, 10.0 * DESCENT));
}

#[test]
fn limits_are_stacked_only_in_a_display() {
    let is_stacked = |paragraph: Arc<Paragraph>| {
        let (sum, limit) = (run(&paragraph.lines[0], "∑"), run(&paragraph.lines[0], "9"));
        limit.left < sum.left + sum.width / 2.0
    };
    assert!(is_stacked(display(r"\sum_9", 10.0, 500.0)));
    assert!(!is_stacked(inline(r"$\sum_9$", 500.0)));
}

#[test]
fn a_formula_is_in_the_font_of_the_text_round_it() {
    for markdown in ["4 $5$", "**4 $5$**"] {
        let line = &inline(markdown, 500.0).lines[0];
        assert!(run(line, "4").face == run(line, "5").face && run(line, "5").look.size == 10.0);
    }
}

#[test]
fn glyphs_come_in_reading_order_and_are_copied_as_plain_text() {
    for (markdown, text) in [
        ("$T_{n-1}=2^n-1$", "T_(n−1) = 2^n − 1"),
        (r"$\frac{3^n-1}{2}+\sqrt{2n}$", "(3^n−1)/2 + √(2n)"),
        (r"$\begin{pmatrix}1&2\\3&4\end{pmatrix}$", "(1, 2; 3, 4)"),
    ] {
        let line = &inline(markdown, 500.0).lines[0];
        let drawn = line.runs.iter().filter(|run| run.is_replaced);
        assert_eq!(String::from_iter(drawn.map(|run| &*run.text)).trim(), text);
        assert_eq!(line.text().trim(), markup::text(markdown).unwrap().plain());
    }
}

#[test]
fn only_a_long_formula_breaks_and_then_after_a_sign() {
    assert_eq!(copied(&inline("It takes $2^n - 1$ moves", 55.0)), ["It takes", "2^n − 1", "moves"]);
    assert_eq!(copied(&inline("So the $n$th", 42.0)), ["So the", "nth"]);
    assert_eq!(copied(&inline("So the ($n$),", 44.0)), ["So the", "(n),"]);
    let lines = copied(&inline("So $1+2+4+8+16+32+64+128=255$", 100.0));
    assert!(
        lines.len() > 1 && lines[0].starts_with("So 1") && lines[0].ends_with('+'),
        "{lines:?}"
    );
    let lines = copied(&inline(r"$1000000000 + \gcd(1000, 2)$", 110.0));
    assert_eq!(lines, ["1000000000 +", "gcd(1000, 2)"]);
    let lines = copied(&inline(&format!("$1{}$", ",000".repeat(30)), 100.0));
    assert!(lines.len() > 4 && lines[1..].iter().all(|line| line.starts_with("000")), "{lines:?}");
}

#[test]
fn equations_are_lined_up_on_lines_of_their_own() {
    let equations = display(r"123456 &= 7 \\ 8 &= 99", 10.0, 500.0);
    let end = |line: &Line, text| run(line, text).left + run(line, text).width;
    let [first, second] = &equations.lines[..] else { panic!("not two lines") };
    // Every digit is as wide as any other.
    assert!((end(second, "99") - end(first, "7") - 5.72).abs() < 0.01);
}

#[test]
fn every_named_sign_has_a_glyph() {
    let signs = signs::all().map(|sign| sign.0).chain(signs::CALLIGRAPHIC.chars());
    let typed = String::from_iter(signs.map(|sign| format!("&#{};", u32::from(sign))));
    assert!(display(&typed, 10.0, 500.0).lines.len() > 1);
}

fn assert_fits(paragraph: &Paragraph, width: f32) {
    for line in &paragraph.lines {
        let right = line.runs.iter().map(|run| run.left + run.width).fold(line.width, f32::max);
        assert!(right <= width + 1.0 && line.height() < 1.2 * TALLEST, "{:?}", copied(paragraph));
    }
}

#[test]
fn nothing_is_clipped_in_the_largest_print_on_the_smallest_page() {
    let tall = format!(r"\begin{{pmatrix}}{}\end{{pmatrix}}", r"1\\".repeat(40));
    let long = ["9".repeat(300), format!(r"\frac{{1}}{{{}}}", "x+".repeat(60)), tall];
    for typed in samples().map(String::from).chain(long) {
        assert_fits(&display(&typed, 36.0, 250.0), 250.0);
    }
    let words = display(r"\left(\text{one two three four five six} + 1\right)", 36.0, 250.0);
    assert!(words.lines.iter().flat_map(|line| &line.runs).all(|run| run.look.size == 36.0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_read_is_set_within_its_width(typed in scraps(), is_display: bool) {
        if let Some(formula) = formula(&typed.replace('\u{F0000}', ""), is_display) {
            assert_fits(&set(&Text::maths(formula), 20.0, 60.0), 60.0);
        }
    }
}
