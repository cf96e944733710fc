//! The tags that a screen reader follows.

use std::sync::Arc;

use pdf_writer::types::{ListNumbering, StructRole, TableHeaderScope, WritingMode};
use pdf_writer::writers::{StructElement, StructTreeRoot};
use pdf_writer::{Ref, TextStr};
use rustc_hash::FxHashMap;

use super::bookmarks::Bookmarks;
use super::file::File;
use super::readable;
use crate::document::{Counter, Direction};
use crate::export::pdf::item::{Element, Rank, Role, Tag};

/// An element's place among those that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ElementId(usize);

enum Kind {
    /// With how many headings deep it is. The tag is kept so that no later one has its address.
    Tagged(Tag, usize),
    Link,
    Formula(Arc<str>),
}

enum Child {
    Element(Ref),
    /// By its number on its page.
    Content {
        page: Ref,
        number: i32,
    },
    Link {
        page: Ref,
        link: Ref,
    },
}

/// An element that may yet have more children.
struct Open {
    id: Ref,
    kind: Kind,
    parent: Ref,
    /// On which it begins.
    page: Ref,
    children: Vec<Child>,
}

/// How a sheet is read.
#[derive(Default)]
struct Reading {
    /// Unless it is the document's.
    language: Option<String>,
    direction: Direction,
}

pub(super) struct Structure {
    pub(super) bookmarks: Bookmarks,
    /// The element that holds all the others, and its children.
    document: (Ref, Vec<Ref>),
    reading: Reading,
    open: Vec<Open>,
    ids: FxHashMap<*const Element, ElementId>,
    /// The headings that the current place is under, outermost first.
    headings: Vec<Rank>,
    /// The page that is being drawn, and the element of each piece of its contents.
    page: (Ref, Vec<Ref>),
    /// What leads from each page's contents, and from each link, back to their elements.
    parents: Vec<Ref>,
}

impl Structure {
    pub(super) fn new(file: &mut File) -> Self {
        let (id, (bookmarks, open, ids, headings, parents)) = (file.reserve(), Default::default());
        let (document, page) = ((id, Vec::new()), (id, Vec::new()));
        Self {
            bookmarks,
            document,
            reading: Reading::default(),
            open,
            ids,
            headings,
            page,
            parents,
        }
    }

    pub(super) fn begin_sheet(&mut self, language: Option<&str>, direction: Direction) {
        self.reading = Reading { language: language.map(str::to_owned), direction };
    }

    pub(super) fn begin_page(&mut self, page: Ref) {
        self.page.0 = page;
    }

    /// Gives the page's key among the parents, if it has tagged contents.
    pub(super) fn end_page(&mut self, file: &mut File) -> Option<i32> {
        let owners = Some(&mut self.page.1).filter(|owners| !owners.is_empty())?;
        let id = file.reserve();
        file.object(id, |object| {
            object.array().items(owners.drain(..));
        });
        Some(self.add_parent(id))
    }

    pub(super) fn end_sheet(&mut self, file: &mut File) {
        self.close_beyond(0, file);
        self.headings.clear();
    }

    /// Writes the open elements if there are more than `most`. One that goes on begins afresh.
    pub(super) fn close_beyond(&mut self, most: usize, file: &mut File) {
        if self.open.len() > most {
            for element in self.open.drain(..) {
                file.object(element.id, |object| element.write(&self.reading, object.start()));
            }
            self.ids.clear();
        }
    }

    /// The element for a tag. If it is new, it begins at `top` on this page.
    pub(super) fn element(&mut self, tag: &Tag, top: f32, file: &mut File) -> ElementId {
        if let Some(&id) = self.ids.get(&Arc::as_ptr(&tag.0)) {
            return id;
        }
        let parent = tag.0.parent.as_ref().map(|parent| self.element(parent, top, file));
        if let Role::Heading(rank, title) = &tag.0.role {
            self.heading(*rank, title, top);
        }
        let id = self.add(Kind::Tagged(tag.clone(), self.headings.len()), parent, file);
        self.ids.insert(Arc::as_ptr(&tag.0), id);
        id
    }

    /// Also gives the link's key among the parents.
    pub(super) fn add_link(
        &mut self,
        link: Ref,
        parent: ElementId,
        file: &mut File,
    ) -> (ElementId, i32) {
        let element = self.add(Kind::Link, Some(parent), file);
        self.open[element.0].children.push(Child::Link { page: self.page.0, link });
        (element, self.add_parent(self.open[element.0].id))
    }

    pub(super) fn add_formula(
        &mut self,
        alt: &Arc<str>,
        parent: ElementId,
        file: &mut File,
    ) -> ElementId {
        self.add(Kind::Formula(Arc::clone(alt)), Some(parent), file)
    }

    /// Gives the number by which the page is to mark it.
    pub(super) fn add_content(&mut self, element: ElementId) -> i32 {
        let ((page, owners), element) = (&mut self.page, &mut self.open[element.0]);
        let number = owners.len() as i32;
        owners.push(element.id);
        element.children.push(Child::Content { page: *page, number });
        number
    }

    fn add(&mut self, kind: Kind, parent: Option<ElementId>, file: &mut File) -> ElementId {
        let id = file.reserve();
        match parent {
            Some(parent) => self.open[parent.0].children.push(Child::Element(id)),
            None => self.document.1.push(id),
        }
        let parent = parent.map_or(self.document.0, |parent| self.open[parent.0].id);
        self.open.push(Open { id, kind, parent, page: self.page.0, children: Vec::new() });
        ElementId(self.open.len() - 1)
    }

    fn add_parent(&mut self, parent: Ref) -> i32 {
        self.parents.push(parent);
        self.parents.len() as i32 - 1
    }

    fn heading(&mut self, rank: Rank, title: &str, top: f32) {
        // The sheet's own bookmark stands for the title that opens it.
        let opens_sheet = rank == Rank::Title && self.headings.is_empty();
        self.headings.retain(|&outer| outer < rank);
        self.headings.push(rank);
        if !opens_sheet {
            self.bookmarks.add(self.headings.len(), title, self.page.0, top);
        }
    }

    /// Writes the root, once every sheet has ended.
    pub(super) fn write(&self, language: &str, file: &mut File) -> Ref {
        let (root, (document, sheets)) = (file.reserve(), &self.document);
        file.object(*document, |object| {
            let mut keys: StructElement = object.start();
            keys.kind(StructRole::Document).parent(root).lang(TextStr(language));
            keys.children().items(sheets);
        });
        file.object(root, |object| {
            let mut keys: StructTreeRoot = object.start();
            keys.child(*document).parent_tree_next_key(self.parents.len() as i32);
            let mut tree = keys.parent_tree();
            let mut pairs = tree.nums();
            for (key, &parent) in (0..).zip(&self.parents) {
                pairs.insert(key, parent);
            }
        });
        root
    }
}

impl Open {
    fn write(&self, reading: &Reading, mut keys: StructElement) {
        match &self.kind {
            Kind::Tagged(tag, depth) => describe(&tag.0.role, *depth, reading, &mut keys),
            Kind::Link => _ = keys.kind(StructRole::Link),
            Kind::Formula(alt) => _ = keys.kind(StructRole::Formula).alt(TextStr(&readable(alt))),
        }
        let mut children = keys.parent(self.parent).page(self.page).children();
        for child in &self.children {
            match *child {
                Child::Element(id) => _ = children.struct_element(id),
                Child::Content { page, number } if page == self.page => {
                    children.marked_content_id(number);
                }
                Child::Content { page, number } => {
                    children.marked_content_ref().page(page).marked_content_id(number);
                }
                Child::Link { page, link } => _ = children.object_ref().page(page).object(link),
            }
        }
    }
}

fn describe(role: &Role, depth: usize, reading: &Reading, keys: &mut StructElement) {
    use StructRole::*;
    keys.kind(match role {
        Role::Sheet => Part,
        Role::Question => Sect,
        Role::Group => Div,
        // PDF 1.7 has six levels of heading.
        Role::Heading(..) => [H1, H2, H3, H4, H5, H6][depth.clamp(1, 6) - 1],
        Role::Paragraph => P,
        Role::Quote => BlockQuote,
        Role::Code => Code,
        Role::List(_) => L,
        Role::ListItem => LI,
        Role::ListLabel => Lbl,
        Role::ListBody => LBody,
        Role::Table => Table,
        Role::Row => TR,
        Role::ColumnHead | Role::RowHead => TH,
        Role::Cell => TD,
        Role::Figure(_) => Figure,
    });
    match role {
        Role::Sheet => {
            reading.language.iter().for_each(|language| _ = keys.lang(TextStr(language)));
            if reading.direction.is_mirrored() {
                keys.attributes().push().layout().writing_mode(WritingMode::RtlTtb);
            }
        }
        Role::Heading(_, title) => _ = keys.title(TextStr(&readable(title))),
        Role::Figure(alt) => _ = keys.alt(TextStr(&readable(alt))),
        Role::List(counter) => {
            _ = keys.attributes().push().list().list_numbering(numbering(*counter))
        }
        Role::ColumnHead => _ = keys.attributes().push().table().scope(TableHeaderScope::Column),
        Role::RowHead => _ = keys.attributes().push().table().scope(TableHeaderScope::Row),
        _ => {}
    }
}

fn numbering(counter: Option<Counter>) -> ListNumbering {
    match counter {
        None => ListNumbering::Disc,
        Some(Counter::Digits) => ListNumbering::Decimal,
        Some(Counter::Letters) => ListNumbering::LowerAlpha,
        Some(Counter::Capitals) => ListNumbering::UpperAlpha,
        Some(Counter::Roman) => ListNumbering::LowerRoman,
        Some(Counter::CapitalRoman) => ListNumbering::UpperRoman,
    }
}
