//! A table, whether it holds figures to read or only sets things side by side.

use super::flow::Flow;
use super::paragraph::Paragraph;
use super::style::{Setting, Style};
use super::tags::{Borders, Rule, twips};
use crate::document::drawing::Grey;
use crate::export::xml::Tags;

/// The named styles of tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    None,
    Masthead,
    Panel,
    Plain,
    Grid,
    Squares,
    Axes,
    Boxes,
}

impl Frame {
    pub(super) const ALL: [Self; 8] = [
        Self::None,
        Self::Masthead,
        Self::Panel,
        Self::Plain,
        Self::Grid,
        Self::Squares,
        Self::Axes,
        Self::Boxes,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::None => "Side By Side",
            Self::Masthead => "Masthead",
            Self::Panel => "Panel",
            Self::Plain => "Ruled Table",
            Self::Grid => "Boxed Table",
            Self::Squares => "Squared Paper",
            Self::Axes => "Axes",
            Self::Boxes => "Move Boxes",
        }
    }

    pub(super) fn id(self) -> String {
        self.name().replace(' ', "")
    }

    pub(super) fn borders(self) -> Borders {
        let (none, heavy) = (Borders::default(), Some(Rule::black(1.0)));
        let faint = Rule { ink: Grey(150), ..Rule::FINE };
        match self {
            Self::None => none,
            Self::Masthead => Borders { bottom: Some(Rule::black(2.25)), ..none },
            Self::Panel => Borders::frame(Rule::black(0.75), Rule::black(0.75)),
            Self::Plain => Borders { top: heavy, bottom: heavy, across: Some(Rule::FINE), ..none },
            Self::Grid => Borders::grid(Rule::black(1.0), Rule::FINE),
            Self::Squares => Borders::grid(faint, faint),
            Self::Axes => {
                let axis = Some(Rule::black(1.5));
                Borders { left: axis, bottom: axis, ..Borders::grid(faint, faint) }
            }
            Self::Boxes => Borders::grid(Rule::black(0.5), Rule::black(0.5)),
        }
    }

    /// `None` if it never has headings.
    pub(super) fn under_heading(self) -> Option<Rule> {
        matches!(self, Self::Plain | Self::Grid).then_some(Rule::black(0.75))
    }
}

#[derive(Default)]
pub(super) struct Row {
    /// Any that are missing at the end are empty.
    pub(super) cells: Vec<Flow>,
    /// Its contents stand half way down it.
    pub(super) is_centred: bool,
    /// In points.
    pub(super) least_height: f32,
    /// It is repeated on each page.
    pub(super) is_heading: bool,
    pub(super) may_split: bool,
}

impl Row {
    pub(super) fn of(cells: Vec<Flow>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// Word looks at these to see whether the row stays with the next.
    pub(super) fn openers(&mut self) -> impl Iterator<Item = &mut Paragraph> {
        self.cells.iter_mut().filter_map(Flow::first_paragraph)
    }

    pub(super) fn keep_with_next(&mut self) {
        self.openers().for_each(|opener| opener.format.keeps_with_next = true);
    }
}

/// Lengths are in points.
pub(super) struct Table {
    pub(super) frame: Frame,
    /// Word has no such setting, so whatever stands above supplies it.
    pub(super) before: f32,
    pub(super) left: f32,
    pub(super) widths: Vec<f32>,
    /// How far across it could reach.
    pub(super) room: f32,
    /// At each side of a cell.
    pub(super) side: f32,
    /// Above and below.
    pub(super) end: f32,
    pub(super) rows: Vec<Row>,
    pub(super) setting: Setting,
}

impl Table {
    pub(super) fn new(frame: Frame, left: f32, widths: Vec<f32>, setting: Setting) -> Self {
        let (before, side, end, room) = (0.0, 0.0, 0.0, left + widths.iter().sum::<f32>());
        Self { frame, before, left, widths, room, side, end, rows: Vec::new(), setting }
    }

    pub(super) fn push(&mut self, mut row: Row) {
        row.cells.resize_with(self.widths.len(), Flow::default);
        row.cells.iter_mut().for_each(|cell| cell.end_with_paragraph(self.setting));
        // What holds a cell together would otherwise tie its row to the next.
        let is_heading = row.is_heading;
        row.openers().for_each(|opener| opener.format.keeps_with_next = is_heading);
        self.rows.push(row);
    }

    pub(super) fn height(&self) -> f32 {
        let height = |row: &Row| {
            let tallest = row.cells.iter().map(Flow::height).fold(0.0, f32::max);
            row.least_height.max(tallest + 2.0 * self.end)
        };
        self.before + self.rows.iter().map(height).sum::<f32>()
    }

    /// Fills its room with an empty column at each side, so that centring leaves it where it is.
    fn pad(&mut self) {
        let beyond = self.room - self.left - self.widths.iter().sum::<f32>();
        for (at, width) in [(self.widths.len(), beyond), (0, self.left)] {
            if width > 2.0 * self.side + 1.0 {
                self.widths.insert(at, width);
                for row in &mut self.rows {
                    let mut gap = Paragraph::new(Style::Gap, self.setting);
                    gap.format.keeps_with_next = row.openers().any(|it| it.format.keeps_with_next);
                    row.cells.insert(at, gap.into());
                }
            }
        }
    }

    pub(super) fn write(mut self, tags: &mut Tags) {
        // LibreOffice lets a table of one unsplittable row part from what follows it.
        if let (Frame::None, [row]) = (self.frame, &mut self.rows[..])
            && row.openers().any(|opener| opener.format.keeps_with_next)
        {
            self.push(Row::default());
            self.rows[1].keep_with_next();
        }
        let has_heading = self.rows.first().is_some_and(|row| row.is_heading);
        let is_mirrored = self.setting.direction.is_mirrored();
        if is_mirrored && self.frame == Frame::None {
            self.pad();
        }
        tags.open("w:tbl", &[]);
        tags.within("w:tblPr", &[], |tags| {
            tags.value("w:tblStyle", self.frame.id());
            tags.flag("w:bidiVisual", is_mirrored);
            tags.length("w:tblW", self.widths.iter().sum());
            // Word would indent a mirrored table from the right, and LibreOffice from the left.
            if is_mirrored {
                tags.value("w:jc", "center")
            } else {
                tags.length("w:tblInd", self.left)
            }
            if is_mirrored && self.frame == Frame::Axes {
                tags.borders("w:tblBorders", "w:insideH", self.frame.borders().mirrored());
            }
            tags.empty("w:tblLayout", &[("w:type", "fixed")]);
            tags.within("w:tblCellMar", &[], |tags| {
                let names = ["w:top", "w:left", "w:bottom", "w:right"];
                let lengths = [self.end, self.side, self.end, self.side];
                names.into_iter().zip(lengths).for_each(|(name, it)| tags.length(name, it));
            });
            // Older programs read the mask, and newer ones the switches.
            let (mask, first_row) = if has_heading { ("0620", "1") } else { ("0600", "0") };
            let plain = [("w:noHBand", "1"), ("w:noVBand", "1")];
            tags.empty(
                "w:tblLook",
                &[[("w:val", mask), ("w:firstRow", first_row)], plain].concat(),
            );
        });
        tags.within("w:tblGrid", &[], |tags| {
            self.widths.iter().for_each(|&it| tags.empty("w:gridCol", &[("w:w", &twips(it))]));
        });
        self.rows.into_iter().for_each(|row| write_row(tags, row, &self.widths));
        tags.close("w:tbl");
    }
}

fn write_row(tags: &mut Tags, row: Row, widths: &[f32]) {
    tags.open("w:tr", &[]);
    tags.within("w:trPr", &[], |tags| {
        tags.flag("w:cantSplit", !row.may_split);
        if row.least_height > 0.0 {
            tags.value("w:trHeight", twips(row.least_height));
        }
        tags.flag("w:tblHeader", row.is_heading);
    });
    for (cell, &width) in row.cells.into_iter().zip(widths) {
        tags.within("w:tc", &[], |tags| {
            tags.within("w:tcPr", &[], |tags| {
                tags.length("w:tcW", width);
                if row.is_centred {
                    tags.value("w:vAlign", "center");
                }
            });
            cell.write(tags);
        });
    }
    tags.close("w:tr");
}
