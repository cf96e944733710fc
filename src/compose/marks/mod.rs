//! What a teacher marks from, and what comes of marking.

mod chart;
mod given;
mod grid;
mod markbook;
mod names;
mod report;
pub(crate) mod results;
mod slips;

pub(crate) use names::Names;
pub(crate) use report::Detail;

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Inline, Masthead, QuestionLabel, Text};
use crate::generate::draw::DrawnQuestion;

fn strong(text: Text) -> Text {
    Text(vec![Inline::Strong(text)])
}

/// Each on a line of its own, unless it is empty.
fn stacked(lines: impl IntoIterator<Item = Text>) -> Text {
    let mut text = Text::default();
    for line in lines.into_iter().filter(|line| !line.is_empty()) {
        text.0.extend((!text.is_empty()).then_some(Inline::LineBreak));
        text.append(line);
    }
    text
}

/// Each after a space, unless it is empty.
fn spaced(texts: impl IntoIterator<Item = Text>) -> Text {
    let texts = texts.into_iter().filter(|text| !text.is_empty());
    texts.reduce(|all, next| all.followed_by(" ", next)).unwrap_or_default()
}

/// With neither a letterhead nor lines to fill in.
fn banner(title: Text, subtitle: Text, badge: Text) -> Masthead {
    Masthead { header: Vec::new(), logo: None, title, subtitle, badge, fields: Vec::new() }
}

impl Composer<'_> {
    /// What a question is about, in a few words.
    fn subject(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        self.phrase(&format!("topics.md#{}", drawn.solved.kind.name))
    }

    /// "2" or "2a", where there is little room.
    fn short_label(self, label: QuestionLabel) -> Outcome<String> {
        self.label_scope(label).plain("results.md#short-label")
    }

    fn titled(self, badge: &str) -> Outcome<Block> {
        let subtitle =
            self.set.spec.subtitle.as_ref().map(|subtitle| Text::words(&self.own(subtitle).0));
        let title = Text::words(&self.set.title);
        let banner = banner(title, subtitle.unwrap_or_default(), self.phrase(badge)?);
        Ok(Block::Masthead(Masthead { logo: self.set.logo.clone(), ..banner }))
    }
}
