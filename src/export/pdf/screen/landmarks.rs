//! What a reader can go to on a page, or follow from it.

use std::sync::Arc;

use serde::Serialize;

use super::{Proof, Region};
use crate::export::pdf::item::{Content, PageItem, Rank, Role};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Landmark {
    /// A question's number.
    Question {
        name: String,
    },
    /// The start of a sheet's row in a marking grid, named by its first line.
    Row {
        name: String,
    },
    Link {
        address: String,
        text: String,
    },
}

fn links(item: &PageItem) -> Vec<(Landmark, Region)> {
    let Content::Text(line, _) = &item.content else { return Vec::new() };
    let links = line.runs.iter().filter_map(|run| {
        let (address, (left, right)) = (run.look.link.as_deref()?.to_owned(), item.extent_of(run));
        let region = Region { left, width: right - left, ..Region::of(item) };
        (left < right).then(|| (Landmark::Link { address, text: run.text.to_string() }, region))
    });
    links.collect()
}

impl Proof {
    /// In the order drawn.
    pub(crate) fn landmarks(&self, page: usize) -> Vec<(Landmark, Region)> {
        let (page, mut found, mut last) = (&self.pages[page], Vec::new(), None);
        for item in page.body.iter().chain(&page.footer) {
            found.extend(links(item));
            let Some(tag) = &item.tag else { continue };
            let landmark = match (&tag.0.role, &item.content) {
                (Role::Heading(Rank::Question, name), _) => {
                    Landmark::Question { name: name.clone() }
                }
                (Role::RowHead, Content::Text(line, _)) => Landmark::Row { name: line.text() },
                _ => continue,
            };
            // A name that wraps is several items with one tag.
            if !last.replace(&tag.0).is_some_and(|last| Arc::ptr_eq(last, &tag.0)) {
                found.push((landmark, Region::of(item)));
            }
        }
        found
    }
}
