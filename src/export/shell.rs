//! Putting the sheets' bodies into a page shell, without holding a long document.
//!
//! A shell is a template that is given every body at once. So for a long document it is filled in
//! with a mark for each body, and the bodies are sent in place of the marks. A teacher's shell may
//! alter or reorder the bodies. That shows in the first of them, and then they are all held.

use std::vec;

use super::outlet::Outlet;
use crate::diagnostic::Result;

/// A document with no more bytes than this is simply held.
const MOST_HELD: usize = 2 << 20;
/// No title or name holds a control character.
const MARK: &str = "\0body\0";

/// Fills the shell in with a body for each sheet.
type Fill<'a> = &'a dyn Fn(&[&str]) -> Result<String>;

pub(super) struct Shell<'a> {
    fill: Fill<'a>,
    sheets: usize,
    state: State,
}

enum State {
    Holding {
        bodies: Vec<String>,
        bytes: usize,
    },
    /// With what stands before each body that is still to come, and then after the last.
    Sending(vec::IntoIter<String>),
}

impl<'a> Shell<'a> {
    pub(super) fn new(sheets: usize, fill: Fill<'a>) -> Self {
        let bodies = vec![String::new(); sheets];
        let state = State::Holding { bodies, bytes: 0 };
        Self { fill, sheets, state }
    }

    /// Adds to the body of a sheet, which is the latest so far.
    pub(super) fn add(&mut self, sheet: usize, text: &str, out: &mut Outlet) -> Result<()> {
        match &mut self.state {
            State::Sending(frame) => {
                let due = frame.len() - (self.sheets - sheet);
                frame.take(due).try_for_each(|between| out.write(between))?;
                out.write(text)
            }
            State::Holding { bodies, bytes } => {
                let was_short = *bytes <= MOST_HELD;
                bodies[sheet] += text;
                *bytes += text.len();
                if was_short
                    && *bytes > MOST_HELD
                    && let Some(frame) = frame_around(&bodies[..=sheet], self.sheets, self.fill)?
                {
                    let mut frame = frame.into_iter();
                    for (body, before) in bodies[..=sheet].iter().zip(&mut frame) {
                        out.write(before + body)?;
                    }
                    self.state = State::Sending(frame);
                }
                Ok(())
            }
        }
    }

    pub(super) fn finish(self, out: &mut Outlet) -> Result<()> {
        match self.state {
            State::Sending(mut frame) => frame.try_for_each(|rest| out.write(rest)),
            State::Holding { bodies, .. } => {
                out.write((self.fill)(&Vec::from_iter(bodies.iter().map(String::as_str)))?)
            }
        }
    }
}

/// The text around all the bodies, if the shell prints these first ones in order and unchanged.
fn frame_around(first: &[String], sheets: usize, fill: Fill) -> Result<Option<Vec<String>>> {
    let mut bodies = vec![MARK; sheets];
    let frame = Vec::from_iter(fill(&bodies)?.split(MARK).map(str::to_owned));
    bodies.iter_mut().zip(first).for_each(|(mark, body)| *mark = body);
    let pairs = frame.iter().zip(bodies.iter().chain([&""]));
    let expected = String::from_iter(pairs.flat_map(|(before, body)| [before, *body]));
    Ok((frame.len() == sheets + 1 && fill(&bodies)? == expected).then_some(frame))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::export::outlet::caught;

    /// Checks a long document against the shell filled in at once. Gives the most that was held.
    fn most_held(shell: fn(&[&str]) -> String) -> usize {
        let half = |letter: &str| letter.repeat(MOST_HELD / 5);
        let halves = ["a", "b", "", "d", "e", "", "g", "h", ""].map(half);
        let held = Cell::new(0);
        let fill = |bodies: &[&str]| {
            held.set(held.get().max(bodies.concat().len()));
            Ok(shell(bodies))
        };
        let files = caught(|mut out| {
            let mut shell = Shell::new(halves.len(), &fill);
            for (sheet, half) in halves.iter().enumerate().filter(|(_, half)| !half.is_empty()) {
                shell.add(sheet, half, &mut out)?;
                shell.add(sheet, half, &mut out)?;
            }
            shell.finish(&mut out)?;
            out.close(None)
        });
        let bodies = halves.map(|half| half.repeat(2));
        assert!(
            files.unwrap()[0].bytes == shell(&bodies.each_ref().map(|body| &**body)).as_bytes()
        );
        held.get()
    }

    #[test]
    fn a_long_document_is_not_held() {
        assert!(most_held(|bodies| format!("<{}>", bodies.join("|"))) < MOST_HELD * 3 / 2);
    }

    #[test]
    fn a_shell_that_changes_its_bodies_is_given_them_all() {
        let shells: [fn(&[&str]) -> String; 3] = [
            |bodies| bodies.concat().replace('a', "z"),
            |bodies| bodies.iter().rev().copied().collect(),
            |bodies| bodies.concat().repeat(2),
        ];
        for shell in shells {
            assert!(most_held(shell) > MOST_HELD * 2);
        }
    }
}
