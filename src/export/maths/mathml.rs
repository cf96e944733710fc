//! A formula as MathML Core.

use super::width::width;
use crate::document::Align;
use crate::document::maths::signs::{self, Accent, Class};
use crate::document::maths::spacing::{Atom, Breaks, Spacing, pieces, spaced};
use crate::document::maths::{
    Formula, Grid, GridKind, Mark, Node, Scripts, Space, Style, bracket_height,
};
use crate::export::svg::number;
use crate::export::xml::{Attributes, Tags};

/// In ems. A wider piece may not fit on a phone or in large print, so it breaks or else shrinks.
const ALWAYS_FITS: f32 = 9.0;

/// Browsers never break a `<math>` element, so a long formula is several.
fn unbroken(formula: &Formula) -> Vec<Vec<Atom>> {
    let (atoms, is_display) = (spaced(&formula.row, Spacing::Normal), formula.is_display);
    let is_long = if is_display { width(&atoms) > ALWAYS_FITS } else { formula.is_long() };
    let mut all = vec![atoms];
    for breaks in [Breaks::Operators, Breaks::Inside].into_iter().filter(|_| is_long) {
        let split = |piece: Vec<Atom>| match breaks {
            Breaks::Inside if width(&piece) <= ALWAYS_FITS => vec![piece],
            _ => pieces(&piece, breaks, is_display),
        };
        all = all.into_iter().flat_map(split).collect();
    }
    all
}

/// The least room that it needs on a line, in ems.
pub(crate) fn widest_piece(formula: &Formula) -> f32 {
    unbroken(formula).iter().map(|piece| width(piece)).fold(0.0, f32::max)
}

pub(crate) fn mathml(formula: &Formula) -> String {
    let (all, is_display) = (unbroken(formula), formula.is_display);
    let attributes: Attributes = match (is_display, all.len()) {
        (false, _) => &[],
        (true, 1) => &[("display", "block")],
        (true, _) => &[("displaystyle", "true")],
    };
    let math = |piece: &Vec<Atom>| {
        let mut writer = Writer { tags: Tags::default(), spacing: Spacing::Normal, is_display };
        let ems = width(piece).ceil();
        let fit = format!("font-size:min(1em,100cqw/{ems})");
        let fit = &[("style", &*fit)][..usize::from(ems > ALWAYS_FITS)];
        writer.element("math", &[attributes, fit].concat(), |writer| writer.atoms(piece));
        writer.tags.finish()
    };
    match Vec::from_iter(all.iter().map(math)).join("<wbr>") {
        // The pieces keep their order in a sentence that runs from right to left.
        html if all.len() > 1 => format!(r#"<span dir="ltr">{html}</span>"#),
        html => html,
    }
}

/// Whether it has parts that only a font made for maths can draw.
pub(crate) fn needs_maths_font(formula: &Formula) -> bool {
    !formula.row.iter().all(Node::is_flat)
}

struct Writer {
    tags: Tags,
    spacing: Spacing,
    is_display: bool,
}

impl Writer {
    fn element(&mut self, name: &str, attributes: Attributes, fill: impl FnOnce(&mut Self)) {
        self.tags.open(name, attributes);
        fill(self);
        self.tags.close(name);
    }

    fn leaf(&mut self, name: &str, attributes: Attributes, text: impl ToString) {
        self.element(name, attributes, |this| this.tags.text(&text.to_string()));
    }

    fn space(&mut self, ems: f32) {
        let (name, value) = match ems {
            ..0.0 => ("style", format!("margin-left:{}em", number(ems))),
            _ => ("width", format!("{}em", number(ems))),
        };
        self.leaf("mspace", &[(name, &value)], "");
    }

    /// As one element.
    fn row(&mut self, row: &[Node]) {
        match &spaced(row, self.spacing)[..] {
            [only] if only.node != Node::Space(Space::Fixed(0)) => self.node(&only.node),
            atoms => self.element("mrow", &[], |this| this.atoms(atoms)),
        }
    }

    fn script(&mut self, row: &[Node]) {
        let outer = std::mem::replace(&mut self.spacing, Spacing::Tight);
        self.restyled(Style::Inline, |this| this.row(row));
        self.spacing = outer;
    }

    /// The gaps are given, since a browser's own differ in scripts and at the ends of a piece.
    fn atoms(&mut self, atoms: &[Atom]) {
        let mut before = 0;
        for atom in atoms {
            if let Node::Sign(sign) = atom.node
                && is_operator(sign)
            {
                self.sign(sign, [before, atom.gap]);
                before = 0;
                continue;
            }
            if before > 0 {
                self.space(f32::from(before) / 18.0);
            }
            self.node(&atom.node);
            before = atom.gap;
        }
        if before > 0 {
            self.space(f32::from(before) / 18.0);
        }
    }

    fn operator(&mut self, sign: char, [before, after]: [u8; 2], more: Attributes) {
        let [before, after] = [before, after].map(|gap| match gap {
            0 => "0".to_owned(),
            gap => format!("{}em", number(f32::from(gap) / 18.0)),
        });
        self.leaf("mo", &[&[("lspace", &*before), ("rspace", &after)], more].concat(), sign);
    }

    fn sign(&mut self, sign: char, gaps: [u8; 2]) {
        if signs::is_bracket(sign) || "↑↓↕⇑⇓".contains(sign) {
            self.operator(sign, gaps, &[("stretchy", "false")]);
        } else if signs::DENIALS.iter().any(|denial| denial.0 == sign) {
            // A browser would sooner build ≠ from the text's = and a stroke.
            self.operator(sign, gaps, &[("style", "font-family:WorksheetMaths,math")]);
        } else if is_operator(sign) {
            self.operator(sign, gaps, &[]);
        } else {
            self.leaf("mi", &[("mathvariant", "normal")], sign);
        }
    }

    fn bracket(&mut self, sign: char, more: Attributes) {
        self.operator(
            sign,
            [0, 0],
            &[&[("stretchy", "true"), ("symmetric", "true")], more].concat(),
        );
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Letter(letter) => self.leaf("mi", &[], letter),
            Node::Number(digits) => self.leaf("mn", &[], digits),
            Node::Sign(sign) => self.sign(*sign, [0, 0]),
            Node::Words { words, is_slanted } => {
                let slant = [("style", "font-style:italic")];
                self.leaf(
                    "mtext",
                    &slant[..usize::from(*is_slanted)],
                    words.replace(' ', "\u{A0}"),
                );
            }
            Node::Function(name) => self.leaf("mi", &[("mathvariant", "normal")], name),
            Node::Large(sign) => {
                self.operator(*sign, [0, 0], &[("largeop", "true"), ("movablelimits", "false")]);
            }
            Node::Space(Space::Word) => self.leaf("mtext", &[], '\u{A0}'),
            Node::Space(Space::Fixed(0)) => {}
            Node::Space(Space::Fixed(width)) => self.space(f32::from(*width) / 18.0),
            Node::Blank(length) => self.leaf("mtext", &[], "_".repeat(*length)),
            Node::Fraction { above, below } => self.fraction(&[], above, below),
            Node::Binomial { above, below } => self.element("mrow", &[], |this| {
                this.bracket('(', &[]);
                this.fraction(&[("linethickness", "0")], above, below);
                this.bracket(')', &[]);
            }),
            Node::Root { index, body } if index.is_empty() => {
                self.element("msqrt", &[], |this| this.row(body));
            }
            Node::Root { index, body } => self.element("mroot", &[], |this| {
                this.row(body);
                this.script(index);
            }),
            Node::Scripts(scripts) => self.scripts(scripts),
            Node::Fenced { open, body, close } => self.element("mrow", &[], |this| {
                open.iter().for_each(|&open| this.bracket(open, &[]));
                this.atoms(&spaced(body, this.spacing));
                close.iter().for_each(|&close| this.bracket(close, &[]));
            }),
            Node::Bracket { sign, size: None } => self.bracket(*sign, &[]),
            Node::Bracket { sign, size: Some(size) } => {
                let size = format!("{}em", number(bracket_height(*size)));
                self.bracket(*sign, &[("minsize", &size), ("maxsize", &size)]);
            }
            Node::Marked(mark, body) => self.marked(*mark, body),
            Node::Styled(style, body) => {
                let (name, attributes): (_, Attributes) = match style {
                    Style::Bold => ("mrow", &[("style", "font-weight:bold")]),
                    Style::Unseen => ("mphantom", &[]),
                    Style::Display => ("mstyle", &[("displaystyle", "true"), ("scriptlevel", "0")]),
                    Style::Inline => ("mstyle", &[("displaystyle", "false"), ("scriptlevel", "0")]),
                };
                self.restyled(*style, |this| this.element(name, attributes, |this| this.row(body)));
            }
            Node::Grid(grid) => self.grid(grid),
        }
    }

    fn restyled(&mut self, style: Style, write: impl FnOnce(&mut Self)) {
        let outer = self.is_display;
        self.is_display = style == Style::Display || (outer && style != Style::Inline);
        write(self);
        self.is_display = outer;
    }

    fn fraction(&mut self, attributes: Attributes, above: &[Node], below: &[Node]) {
        self.element("mfrac", attributes, |this| {
            this.restyled(Style::Inline, |this| {
                [above, below].into_iter().for_each(|row| this.row(row))
            });
        });
    }

    fn scripts(&mut self, scripts: &Scripts) {
        let Scripts { base, above, below, place, .. } = scripts;
        if let Some(row) = scripts.with_marks_beside() {
            return self.row(&row);
        }
        let is_stacked = place.is_stacked(self.is_display);
        let name = match (is_stacked, below.is_empty(), above.is_empty()) {
            (false, true, _) => "msup",
            (false, _, true) => "msub",
            (false, ..) => "msubsup",
            (true, true, _) => "mover",
            (true, _, true) => "munder",
            (true, ..) => "munderover",
        };
        self.element(name, &[], |this| {
            match base[..] {
                [Node::Sign(arrow @ ('→' | '←'))] if is_stacked => {
                    this.operator(arrow, [0, 0], &[("stretchy", "true")]);
                }
                _ => this.row(base),
            }
            [below, above]
                .into_iter()
                .filter(|row| !row.is_empty())
                .for_each(|row| this.script(row));
        });
    }

    fn marked(&mut self, mark: Mark, body: &[Node]) {
        let mut styled = |style| self.element("mrow", &[("style", style)], |this| this.row(body));
        let (name, attribute, sign) = match mark {
            // Few fonts have a bar that grows.
            Mark::Overline => return styled("border-top:.07em solid;padding-top:.12em"),
            Mark::Underline => return styled("border-bottom:.07em solid;padding-bottom:.12em"),
            Mark::Frame => return styled("border:.06em solid;padding:.25em"),
            Mark::Accent(accent) => ("mover", "accent", Accent::of(accent).alone),
            Mark::Overbrace => ("mover", "accent", '⏞'),
            Mark::Underbrace => ("munder", "accentunder", '⏟'),
        };
        let grows = body.len() > 1 || !matches!(mark, Mark::Accent(_));
        self.element(name, &[(attribute, "true")], |this| {
            this.element("mrow", &[], |this| this.row(body));
            match sign {
                '→' if !grows => this.leaf("mo", &[("stretchy", "false")], '\u{20D7}'),
                _ => this.leaf("mo", &[("stretchy", if grows { "true" } else { "false" })], sign),
            }
        });
    }

    /// Chromium takes a cell's alignment and padding only from its style.
    fn grid(&mut self, grid: &Grid) {
        let is_display = grid.kind.holds_equations();
        let is_ruled = !grid.lines_down.is_empty() || !grid.lines_across.is_empty();
        let cell = |this: &mut Self, (row, column): (usize, usize), cell: &[Node]| {
            let (last_row, last_column) = (grid.rows.len() - 1, grid.align.len() - 1);
            let edge = if is_ruled { 0.4 } else { 0.1 };
            let half = |at, is_edge| if is_edge { edge } else { grid.kind.gap_before(at) / 2.0 };
            let [left, right] =
                [half(column, column == 0), half(column + 1, column == last_column)];
            let across = if grid.kind == GridKind::Stack { 0.05 } else { 0.25 };
            let side = match grid.align[column] {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            };
            let mut style = format!(
                "padding:{across}em {right}em {across}em {left}em;text-align:{side};text-align:-webkit-{side}"
            );
            for (side, is_ruled) in [
                ("left", grid.lines_down.contains(&column)),
                ("right", column == last_column && grid.lines_down.contains(&(column + 1))),
                ("top", grid.lines_across.contains(&row)),
                ("bottom", row == last_row && grid.lines_across.contains(&(row + 1))),
            ] {
                style.extend(is_ruled.then(|| format!(";border-{side}:.06em solid")));
            }
            let spacing =
                if grid.kind.continues(column) { Spacing::Continued } else { this.spacing };
            this.element("mtd", &[("columnalign", side), ("style", &style)], |this| {
                this.atoms(&spaced(cell, spacing));
            });
        };
        let style = if is_display { Style::Display } else { Style::Inline };
        let attributes = [("displaystyle", if is_display { "true" } else { "false" })];
        self.restyled(style, |this| {
            this.element("mtable", &attributes, |this| {
                for (at, row) in grid.rows.iter().enumerate() {
                    this.element("mtr", &[], |this| {
                        row.iter().zip(0..).for_each(|(row, column)| cell(this, (at, column), row));
                    });
                }
            });
        });
    }
}

fn is_operator(sign: char) -> bool {
    signs::class(sign) != Class::Ordinary || signs::is_bracket(sign)
}
