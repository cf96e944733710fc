//! The body of the file: a section for each sheet, and more where its columns change.

use super::Resources;
use super::blocks::{Area, Neighbour, Writer};
use super::flow::Flow;
use super::package::{Package, PartKind};
use super::paragraph::Paragraph;
use super::relationships::Relationships;
use super::style::{Setting, Style};
use super::tags::twips;
use crate::document::{Block, Columns, Document, Fit, Sheet, TypeArea};
use crate::export::xml::Tags;

/// Where something starts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    SamePage,
    NewPage,
    /// On the front of a piece of paper.
    NewLeaf,
}

#[derive(Clone, Copy)]
struct Section {
    start: Start,
    columns: Columns,
    opens_sheet: bool,
}

/// A header or a footer.
struct Furniture {
    kind: PartKind,
    xml: Vec<u8>,
    relationships: Relationships,
}

pub(super) struct Body<'a> {
    document: &'a Document,
    /// Written, and not yet handed over.
    tags: Tags,
    /// What may yet be changed by what follows it.
    waiting: Flow,
    above: Option<Neighbour>,
    relationships: Relationships,
    furniture: Vec<Furniture>,
    /// The header for each setting and language.
    headers: Vec<((Setting, &'a str), PartKind)>,
    sheet: usize,
    section: Section,
    /// A guess at how many pages the sheet has so far.
    length: f32,
    /// Where the next block starts, and the columns and the fit of an ordinary one.
    next: Start,
    columns: Columns,
    fit: Fit,
}

impl<'a> Body<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        let (mut tags, first) = (Tags::part("w:document"), &document.sheets[0]);
        tags.open("w:body", &[]);
        Self {
            document,
            tags,
            waiting: Flow::default(),
            above: None,
            relationships: Relationships::default(),
            furniture: Vec::new(),
            headers: Vec::new(),
            sheet: 0,
            section: Section { start: Start::NewPage, columns: first.columns, opens_sheet: true },
            length: 0.0,
            next: Start::SamePage,
            columns: first.columns,
            fit: first.fit,
        }
    }

    fn current(&self) -> &'a Sheet {
        &self.document.sheets[self.sheet]
    }

    fn setting(&self, resources: &Resources) -> Setting {
        resources.settings.for_sheet(self.current())
    }

    fn new_leaf(&self) -> Start {
        if self.document.duplex { Start::NewLeaf } else { Start::NewPage }
    }

    /// Gives as much of the part as is settled.
    pub(super) fn add(
        &mut self,
        sheet: usize,
        blocks: &[Block],
        resources: &mut Resources,
    ) -> Vec<u8> {
        if sheet != self.sheet {
            self.end_sheet(resources);
            self.end_section(resources);
            self.sheet = sheet;
            (self.columns, self.fit) = (self.current().columns, self.current().fit);
            self.section =
                Section { start: self.new_leaf(), columns: self.columns, opens_sheet: true };
            (self.length, self.next, self.above) = (0.0, Start::SamePage, None);
        }
        resources.language = self.document.other_language(self.current()).map(str::to_owned);
        for block in blocks {
            match block {
                Block::PageBreak => self.next = self.next.max(Start::NewPage),
                Block::BackMatter => (self.columns, self.fit) = (Columns::One, Fit::EASY),
                Block::CutOut { .. } => {
                    self.next = self.new_leaf();
                    self.set(block, Columns::One, resources);
                    self.next = self.new_leaf();
                }
                Block::Masthead(masthead) => {
                    self.add_header(&masthead.header, resources);
                    self.set(block, Columns::One, resources);
                }
                _ => self.set(block, self.columns, resources),
            }
        }
        self.waiting.write_settled(&mut self.tags);
        std::mem::take(&mut self.tags).into_bytes()
    }

    fn set(&mut self, block: &Block, columns: Columns, resources: &mut Resources) {
        let setting = self.setting(resources);
        let area = Area::new(self.document.type_area(), columns, setting, self.fit);
        let mut flow = Writer::new(resources, &mut self.relationships).block(block, area);
        if flow.is_empty() {
            return;
        }
        let start = std::mem::replace(&mut self.next, Start::SamePage);
        let earlier = if start == Start::SamePage { self.length } else { self.length.ceil() };
        self.length = area.length_after(earlier, &flow, columns);
        if earlier == 0.0 {
            self.section.columns = columns;
        } else if start != Start::SamePage || columns != self.section.columns {
            // A heading never ends a page.
            let mut headings = self.waiting.last_headings();
            headings.append(flow);
            flow = headings.closer(0.0);
            self.above = None;
            if start == Start::NewLeaf || columns != self.section.columns {
                if let (Start::SamePage, Some(last)) = (start, self.ended(setting).last_paragraph())
                {
                    last.format.after = setting.spacing().gap(1.2);
                }
                self.end_section(resources);
                self.section = Section { start, columns, opens_sheet: false };
            } else if let Some(first) = flow.first_paragraph() {
                first.starts_page = true;
            }
        }
        area.join(&mut self.waiting, self.above, block, flow);
        self.above = Some(Neighbour::of(block));
    }

    /// What is waiting, with a paragraph at its end.
    fn ended(&mut self, setting: Setting) -> &mut Flow {
        self.waiting.end_with_paragraph(setting);
        &mut self.waiting
    }

    fn add_furniture(
        &mut self,
        kind: PartKind,
        resources: &mut Resources,
        fill: impl FnOnce(&mut Writer, Area) -> Flow,
    ) {
        let root = if matches!(kind, PartKind::Header(_)) { "w:hdr" } else { "w:ftr" };
        let (mut tags, mut relationships) = (Tags::part(root), Relationships::default());
        let area =
            Area::new(self.document.type_area(), Columns::One, self.setting(resources), self.fit);
        fill(&mut Writer::new(resources, &mut relationships), area).write(&mut tags);
        tags.close(root);
        self.furniture.push(Furniture { kind, xml: tags.into_bytes(), relationships });
    }

    fn header(&self, setting: Setting) -> Option<PartKind> {
        let kind = (setting, &*self.current().language);
        self.headers.iter().find(|header| header.0 == kind).map(|header| header.1)
    }

    /// Sheets of one language have the same header, and show it on their first pages alone.
    fn add_header(&mut self, blocks: &[Block], resources: &mut Resources) {
        let setting = self.setting(resources);
        if !blocks.is_empty() && self.header(setting).is_none() {
            let kind = PartKind::Header(self.headers.len() + 1);
            self.headers.push(((setting, &self.current().language), kind));
            self.add_furniture(kind, resources, |writer, area| writer.header(blocks, area));
        }
    }

    /// In a class, a footer counts its sheet's pages by looking for a bookmark at the end of it.
    fn end_sheet(&mut self, resources: &mut Resources) {
        let (sheet, number) = (self.current(), self.sheet + 1);
        let mut total = "NUMPAGES".to_owned();
        if self.document.sheets.len() > 1 {
            let (id, name) = (number.to_string(), format!("EndOfSheet{number}"));
            let mut end = Paragraph::new(Style::Gap, self.setting(resources));
            end.runs.empty("w:bookmarkStart", &[("w:id", &id), ("w:name", &name)]);
            // LibreOffice drops an empty paragraph here, and moves its bookmark to the next sheet.
            end.runs.within("w:r", &[], |run| run.within("w:t", &[], |words| words.text("\u{A0}")));
            end.runs.empty("w:bookmarkEnd", &[("w:id", &id)]);
            self.waiting.attach(end);
            total = format!("PAGEREF {name}");
        }
        let pages = self.length.ceil().max(1.0) as usize;
        let footer = |writer: &mut Writer, area| writer.footer(sheet, (&total, pages), area);
        self.add_furniture(PartKind::Footer(number), resources, footer);
    }

    fn end_section(&mut self, resources: &Resources) {
        let setting = self.setting(resources);
        let properties = self.properties(setting);
        // The break has a paragraph of its own, so that deleting the last question leaves it.
        if self.waiting.last_paragraph().is_none_or(|last| last.style != Style::Gap) {
            self.waiting.append(Paragraph::new(Style::Gap, setting));
        }
        self.waiting
            .last_paragraph()
            .into_iter()
            .zip([properties])
            .for_each(|(last, properties)| last.section = Some(properties));
        std::mem::take(&mut self.waiting).write(&mut self.tags);
    }

    fn properties(&mut self, setting: Setting) -> Tags {
        let (Section { start, columns, opens_sheet }, area) =
            (self.section, self.document.type_area());
        let header = self.header(setting).filter(|_| opens_sheet);
        let footer = self.relationships.part(PartKind::Footer(self.sheet + 1));
        let mut tags = Tags::default();
        tags.open("w:sectPr", &[]);
        if let Some(header) = header {
            let header = self.relationships.part(header);
            tags.empty("w:headerReference", &[("w:type", "first"), ("r:id", &header)]);
            tags.empty("w:footerReference", &[("w:type", "first"), ("r:id", &footer)]);
        }
        // A later section of the sheet inherits it, so that one edit reaches all its pages.
        if opens_sheet {
            tags.empty("w:footerReference", &[("w:type", "default"), ("r:id", &footer)]);
        }
        tags.value(
            "w:type",
            match start {
                Start::SamePage => "continuous",
                Start::NewPage => "nextPage",
                Start::NewLeaf => "oddPage",
            },
        );
        let (width, height) = self.document.paper.size();
        tags.empty("w:pgSz", &[("w:w", &twips(width)), ("w:h", &twips(height))]);
        let foot = height - area.bottom();
        let [top, side, bottom, foot] =
            [area.top, area.left, foot + Area::footer_height(setting), foot].map(twips);
        let margins =
            [("w:top", &*top), ("w:right", &side), ("w:bottom", &bottom), ("w:left", &side)];
        let furniture = [("w:header", &*top), ("w:footer", &foot), ("w:gutter", "0")];
        tags.empty("w:pgMar", &[&margins[..], &furniture].concat());
        if opens_sheet {
            tags.empty("w:pgNumType", &[("w:start", "1")]);
        }
        if columns == Columns::Two {
            tags.empty(
                "w:cols",
                &[("w:num", "2"), ("w:sep", "1"), ("w:space", &twips(TypeArea::GUTTER))],
            );
        }
        tags.flag("w:titlePg", header.is_some());
        tags.flag("w:bidi", setting.direction.is_mirrored());
        tags.close("w:sectPr");
        tags
    }

    /// Ends its own part, adds the headers and footers, and gives what it refers to.
    pub(super) fn finish(
        mut self,
        resources: &mut Resources,
        package: &mut Package,
    ) -> Relationships {
        self.end_sheet(resources);
        let setting = self.setting(resources);
        std::mem::take(self.ended(setting)).write(&mut self.tags);
        let properties = self.properties(setting);
        self.tags.append(properties);
        ["w:body", "w:document"].into_iter().for_each(|name| self.tags.close(name));
        package.add(&self.tags.into_bytes());
        for Furniture { kind, xml, relationships } in self.furniture {
            package.part(kind, &xml);
            package.relationships(kind, &relationships);
        }
        self.relationships
    }
}
