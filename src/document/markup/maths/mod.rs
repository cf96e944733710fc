//! The part of TeX's notation that can be set on one line.

mod setting;
mod symbols;
#[cfg(test)]
mod tests;

use super::{DEEPEST_NESTING, Mistake, powers};
use crate::document::{Inline, Text};
use setting::{Atom, NO_BREAK_SPACE, Spacing, SymbolRole, set};

/// A formula of no more characters than this, spaces aside, is kept on one line.
const LONGEST_UNBROKEN: usize = 20;

const BEYOND: &str = "formulas take powers, subscripts, \\frac, \\sqrt, \\sum, \\text and the \
                      usual signs; type any other sign itself, or put in a picture of the formula";

pub(super) fn read(formula: &str) -> Result<Text, Mistake> {
    let is_short = formula.chars().filter(|c| !c.is_whitespace()).count() <= LONGEST_UNBROKEN;
    let spacing = if is_short { Spacing::Unbroken } else { Spacing::Breakable };
    let atoms = Formula { whole: formula.trim(), rest: formula, depth: 0 }.list(None, spacing)?;
    Ok(set(atoms, spacing))
}

struct Formula<'a> {
    whole: &'a str,
    rest: &'a str,
    depth: usize,
}

impl<'a> Formula<'a> {
    fn mistake(&self, message: &str, hint: &str) -> Mistake {
        Mistake::new(message, hint, self.whole)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(wanted).len())
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn skip_spaces(&mut self) -> bool {
        !self.take_while(|c| c.is_ascii_whitespace()).is_empty()
    }

    /// Reads up to and past `end`, or to the end of the formula.
    fn list(&mut self, end: Option<&str>, spacing: Spacing) -> Result<Vec<Atom>, Mistake> {
        let mut atoms = Vec::new();
        loop {
            let spaced = self.skip_spaces();
            match end {
                Some(end) if self.eat(end) => return Ok(atoms),
                None if self.rest.is_empty() => return Ok(atoms),
                _ => {}
            }
            // "1 023" is one number, and "2 3" must not become another.
            let is_digit = |c: char| c.is_ascii_digit();
            let after_digit = matches!(atoms.last(), Some(Atom { text, .. })
                if matches!(text.0.last(), Some(Inline::Words(words)) if words.ends_with(is_digit)));
            if spaced && after_digit && self.rest.starts_with(is_digit) {
                atoms.push(Atom::new(SymbolRole::Space, NO_BREAK_SPACE));
            }
            self.part(&mut atoms, spacing)?;
        }
    }

    /// Adds the next sign, number, letter, group or script.
    fn part(&mut self, atoms: &mut Vec<Atom>, spacing: Spacing) -> Result<(), Mistake> {
        if self.depth > DEEPEST_NESTING {
            return Err(Mistake::too_deep(self.whole));
        }
        if let Some(&(_, sign)) = symbols::LIGATURES.iter().find(|(typed, _)| self.eat(typed)) {
            atoms.push(character(sign));
            return Ok(());
        }
        self.depth += 1;
        match self.rest.chars().next() {
            None | Some('}') => {
                let hint = r"give each { its }, or write \{ and \} to print them";
                return Err(self.mistake("this formula has a brace without its partner", hint));
            }
            Some('0'..='9') => atoms.push(Atom::new(SymbolRole::Operand, self.number())),
            Some('_') if self.rest.starts_with("__") => {
                atoms.push(Atom::new(SymbolRole::Operand, self.take_while(|c| c == '_')));
            }
            Some('^' | '_') => self.script(atoms)?,
            Some('&') => atoms.push(self.character_code()?),
            Some(_) if self.eat("{") => atoms.extend(self.list(Some("}"), spacing)?),
            Some(_) if self.eat("\\") => self.command(atoms, spacing)?,
            Some(other) => {
                self.take(other.len_utf8());
                atoms.push(character(other));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Digits, with any separators that are typed between them.
    fn number(&mut self) -> String {
        let mut number = String::new();
        loop {
            number.push_str(self.take_while(|c| c.is_ascii_digit()));
            let separator = [",", ".", ":", "{,}", r"\'"].into_iter().find(|separator| {
                let rest = self.rest.strip_prefix(separator);
                rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            });
            let Some(separator) = separator else { return number };
            number.push_str(self.take(separator.len()).trim_matches(['{', '}', '\\']));
        }
    }

    /// `&#32;`, which is how an escaped value begins or ends with a space.
    fn character_code(&mut self) -> Result<Atom, Mistake> {
        let code = self.eat("&#").then(|| self.take_while(|c| c.is_ascii_digit()));
        let decoded = code.and_then(|code| char::from_u32(code.parse().ok()?));
        decoded.filter(|_| self.eat(";")).map(character).ok_or_else(|| {
            self.mistake("a formula cannot be lined up with `&`", "give each line its own $$…$$")
        })
    }

    fn script(&mut self, atoms: &mut Vec<Atom>) -> Result<(), Mistake> {
        let raised = self.take(1) == "^";
        self.skip_spaces();
        let inside = if let Some((inside, rest)) = powers::bracketed(self.rest, '(', ')') {
            self.rest = rest;
            Formula { rest: inside, ..*self }.list(None, Spacing::Tight)?
        } else {
            // Unlike TeX, take the whole number: nobody means 2^10 as 2¹ and then 0.
            let mut inside = Vec::from_iter(self.eat("-").then(|| character('-')));
            match powers::number_length(self.rest) {
                0 => inside.extend(self.argument(Spacing::Tight)?),
                length => inside.push(Atom::new(SymbolRole::Operand, self.take(length))),
            }
            inside
        };
        let inside = set(inside, Spacing::Tight);
        let mut base = atoms.pop().unwrap_or(Atom::new(SymbolRole::Operand, ""));
        if matches!(base.role, SymbolRole::Fraction | SymbolRole::Root) {
            base = Atom { role: SymbolRole::Operand, text: setting::in_brackets(base.text) };
        }
        let script = if raised { Inline::Superscript(inside) } else { Inline::Subscript(inside) };
        let same_kind = |other| std::mem::discriminant(other) == std::mem::discriminant(&script);
        if base.text.0.iter().any(same_kind) {
            let hint = "show which comes first with braces, as in 2^{2^n}";
            return Err(self.mistake("this formula has two powers or subscripts in a row", hint));
        }
        base.text.0.push(script);
        atoms.push(base);
        Ok(())
    }

    /// A group in braces, or else one digit, letter or command.
    fn argument(&mut self, spacing: Spacing) -> Result<Vec<Atom>, Mistake> {
        self.skip_spaces();
        let mut atoms = Vec::new();
        match self.rest.chars().next() {
            None | Some('}' | '^' | '_') => {
                let hint =
                    r"write powers as 2^{n}, subscripts as T_{n} and fractions as \frac{1}{2}";
                return Err(self.mistake("something is missing from this formula", hint));
            }
            Some('0'..='9') => atoms.push(Atom::new(SymbolRole::Operand, self.take(1))),
            Some(_) => self.part(&mut atoms, spacing)?,
        }
        Ok(atoms)
    }

    /// The words in braces after `\text` and its like.
    fn words(&mut self, command: &str) -> Result<String, Mistake> {
        self.skip_spaces();
        let mut words = String::new();
        if self.eat("{") {
            loop {
                words.push_str(self.take_while(|c| !matches!(c, '\\' | '{' | '}' | '$')));
                if self.eat("}") {
                    return Ok(words.replace('\n', " "));
                }
                if !self.eat("\\") || !self.rest.starts_with(|c: char| c.is_ascii_punctuation()) {
                    break;
                }
                words.push_str(self.take(1));
            }
        }
        let message = format!("`\\{command}` needs plain words in braces after it");
        Err(self.mistake(&message, &format!("write it as \\{command}{{words}}")))
    }

    fn command(&mut self, atoms: &mut Vec<Atom>, spacing: Spacing) -> Result<(), Mistake> {
        let name = match self.take_while(|c| c.is_ascii_alphabetic()) {
            "" => self.take(self.rest.chars().next().map_or(0, char::len_utf8)),
            letters => letters,
        };
        let beyond = || {
            let command = format!("\\{name}");
            Mistake::new(
                format!("`{command}` is beyond the maths that can be set"),
                BEYOND,
                &command,
            )
        };
        let styled = |inline| Atom { role: SymbolRole::Operand, text: Text(vec![inline]) };
        let atom = match name {
            "frac" | "dfrac" | "tfrac" => {
                setting::fraction(self.argument(spacing)?, self.argument(spacing)?, spacing)
            }
            "sqrt" if !self.rest.trim_start().starts_with('[') => {
                let mut root = Atom::new(SymbolRole::Root, "√");
                root.text.append(setting::under_bar(self.argument(spacing)?, spacing));
                root
            }
            "text" | "textrm" | "mathrm" | "mbox" => {
                Atom::new(SymbolRole::Operand, self.words(name)?)
            }
            "operatorname" => Atom::new(SymbolRole::Function, self.words(name)?),
            "textbf" => styled(Inline::Strong(Text::words(self.words(name)?))),
            "textit" | "mathit" => styled(Inline::Variable(self.words(name)?)),
            "mathbf" => styled(Inline::Strong(set(self.argument(spacing)?, spacing))),
            "mathbb" => Atom::new(
                SymbolRole::Operand,
                symbols::number_set(&self.words(name)?).ok_or_else(beyond)?,
            ),
            "mod" | "bmod" => Atom::new(SymbolRole::Modulo, "mod"),
            "pmod" => {
                atoms.push(Atom::new(SymbolRole::Space, NO_BREAK_SPACE));
                let mut inside = Text::words(format!("mod{NO_BREAK_SPACE}"));
                inside.append(set(self.argument(spacing)?, spacing));
                Atom { role: SymbolRole::Operand, text: setting::in_brackets(inside) }
            }
            "," | ";" | ":" | " " => Atom::new(SymbolRole::Space, NO_BREAK_SPACE),
            "quad" | "qquad" => Atom::new(SymbolRole::Space, "\u{A0}\u{A0}\u{A0} "),
            // These only change sizes. After `\left` or `\right`, a full stop means no bracket.
            "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" => {
                self.eat(".");
                return Ok(());
            }
            "displaystyle" | "textstyle" | "limits" | "!" => return Ok(()),
            _ if symbols::FUNCTIONS.contains(&name) => Atom::new(SymbolRole::Function, name),
            _ => {
                let escaped =
                    name.chars().next().filter(|&c| c.is_ascii_punctuation() && c != '\\');
                character(escaped.or_else(|| symbols::named(name)).ok_or_else(beyond)?)
            }
        };
        atoms.push(atom);
        Ok(())
    }
}

fn character(typed: char) -> Atom {
    if symbols::is_variable(typed) {
        return Atom {
            role: SymbolRole::Operand,
            text: Text(vec![Inline::Variable(typed.into())]),
        };
    }
    let (sign, role) = symbols::sign(if typed == '~' { '\u{A0}' } else { typed });
    Atom::new(role, sign)
}
