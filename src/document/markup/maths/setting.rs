//! Sets the parts of a formula on one line, with the spaces and brackets that they need.

use crate::document::{Inline, Text};

pub(super) const NO_BREAK_SPACE: &str = "\u{A0}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SymbolRole {
    Operand,
    Operator,
    Relation,
    /// An operator that is a word, and so has spaces even in a script.
    Modulo,
    Open,
    Close,
    Comma,
    Slash,
    Suffix,
    Function,
    Space,
    /// On one line, a fraction or a root has no bar to show where it ends.
    Fraction,
    Root,
}

/// One sign, number or letter, with its scripts.
pub(super) struct Atom {
    pub(super) role: SymbolRole,
    pub(super) text: Text,
}

impl Atom {
    pub(super) fn new(role: SymbolRole, words: impl Into<String>) -> Self {
        Self { role, text: Text::words(words) }
    }

    fn is_made_of(&self, others: &str) -> bool {
        let allowed = |c: char| c.is_ascii_digit() || others.contains(c);
        matches!(&self.text.0[..], [Inline::Words(words)] if words.chars().all(allowed))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// No spaces, as in a superscript.
    Tight,
    Unbroken,
    /// A line may end after an operator.
    Breakable,
}

pub(super) fn set(atoms: Vec<Atom>, spacing: Spacing) -> Text {
    let (before, after) = match spacing {
        Spacing::Tight => ("", ""),
        Spacing::Unbroken => (NO_BREAK_SPACE, NO_BREAK_SPACE),
        Spacing::Breakable => (NO_BREAK_SPACE, " "),
    };
    let mut text = Text::default();
    let mut previous: Option<SymbolRole> = None;
    let mut gap = "";
    let mut atoms = atoms.into_iter().peekable();
    let (mut after_whole_number, mut after_division) = (false, false);
    while let Some(atom) = atoms.next() {
        use SymbolRole::*;
        let next = atoms.peek().map(|next| next.role);
        let follows_value = matches!(previous, Some(Operand | Close | Suffix | Fraction | Root));
        let value_follows =
            matches!(next, Some(Operand | Open | Suffix | Function | Fraction | Root));
        let is_mixed_number = atom.role == Fraction && after_whole_number && atom.is_made_of("/");
        let (left, right) = match atom.role {
            Relation => (before, after),
            Operator if follows_value => (before, after),
            Modulo => (NO_BREAK_SPACE, NO_BREAK_SPACE),
            Comma => ("", after),
            Function => (
                if follows_value { NO_BREAK_SPACE } else { "" },
                if next == Some(Open) && atom.text.0.len() == 1 { "" } else { NO_BREAK_SPACE },
            ),
            Fraction if is_mixed_number => (NO_BREAK_SPACE, ""),
            _ => ("", ""),
        };
        if previous.is_some() && atom.role != Space && !ends_in_space(&text) {
            text.push_words(if gap.is_empty() { left } else { gap });
        }
        gap = right;
        let needs_brackets = match atom.role {
            Fraction if is_mixed_number => false,
            Fraction => {
                follows_value || value_follows || after_division || previous == Some(Function)
            }
            Root => value_follows,
            _ => false,
        };
        after_whole_number = atom.role == Operand && atom.is_made_of("");
        if atom.role != Space {
            after_division = atom.role == Slash || atom.text == Text::words("÷");
            previous = Some(atom.role);
        }
        join(&mut text, if needs_brackets { in_brackets(atom.text) } else { atom.text });
    }
    text
}

fn ends_in_space(text: &Text) -> bool {
    matches!(text.0.last(), Some(Inline::Words(words)) if words.ends_with(char::is_whitespace))
}

/// Letters side by side make one run.
fn join(text: &mut Text, mut more: Text) {
    if let (Some(Inline::Variable(last)), Some(Inline::Variable(first))) =
        (text.0.last_mut(), more.0.first())
    {
        last.push_str(first);
        more.0.remove(0);
    }
    text.append(more);
}

pub(super) fn in_brackets(inside: Text) -> Text {
    let mut text = Text::words("(");
    text.append(inside);
    text.push_words(")");
    text
}

/// The roles of the parts that are not inside brackets. A pair of brackets counts as one part.
fn outer_roles(atoms: &[Atom]) -> Vec<SymbolRole> {
    let mut depth = 0_usize;
    let mut roles = Vec::new();
    for atom in atoms {
        if depth == 0 {
            roles.push(atom.role);
        }
        match atom.role {
            SymbolRole::Open => depth += 1,
            SymbolRole::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    roles
}

/// What stands under a fraction's bar or a root's: in brackets, unless it is one thing.
pub(super) fn under_bar(atoms: Vec<Atom>, spacing: Spacing) -> Text {
    match outer_roles(&atoms)[..] {
        [SymbolRole::Operand | SymbolRole::Open | SymbolRole::Root] => set(atoms, spacing),
        _ => in_brackets(set(atoms, spacing)),
    }
}

pub(super) fn fraction(top: Vec<Atom>, bottom: Vec<Atom>, spacing: Spacing) -> Atom {
    let is_factor = |role: &SymbolRole| {
        matches!(role, SymbolRole::Operand | SymbolRole::Open | SymbolRole::Suffix)
    };
    let mut text = match outer_roles(&top).iter().all(is_factor) {
        true => set(top, spacing),
        false => in_brackets(set(top, spacing)),
    };
    text.push_words("/");
    text.append(under_bar(bottom, spacing));
    Atom { role: SymbolRole::Fraction, text }
}
