//! What differs between the HTML of a web page and that of a quiz.

use crate::document::maths::Formula;
use crate::document::{Align, Figure, Picture, TableStyle, Width};

/// What an element is for, which decides how it looks. Widths are in ems.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Its tag says all that there is to say.
    Plain,
    /// Part of a printed sheet, such as the masthead or an answer line, by its class in `style.css`.
    Sheet(&'static str),
    Panel,
    /// Of a panel.
    Title,
    Formula,
    SmallPrint,
    /// A row of figures.
    Figures,
    Figure {
        width: f32,
    },
    Picture {
        width: f32,
    },
    /// At the width that was asked for.
    SizedPicture(Width),
    Caption,
    /// Indented by this many characters.
    CodeLine {
        indent: usize,
    },
    /// A list of short items side by side, each this wide.
    Columns {
        width: f32,
    },
    ColumnItem,
    /// Lets a wide table scroll.
    TableFrame,
    Table(TableStyle),
    Cell {
        align: Align,
        /// It holds a word that may be broken anywhere.
        is_long: bool,
    },
}

/// An element's `class` and `style` attributes. An empty one is left out.
#[derive(Default)]
pub(crate) struct Styling {
    pub(crate) class: String,
    pub(crate) style: String,
}

/// The choices that the writer leaves to whatever will show its HTML.
pub(crate) trait Dialect {
    fn styling(&self, purpose: Purpose) -> Styling;

    /// Text made safe between tags and in a double-quoted attribute.
    fn escape(&self, text: &str) -> String;

    /// A run of text between tags.
    fn words(&self, text: &str) -> String {
        self.escape(text)
    }

    fn formula(&mut self, formula: &Formula) -> String;

    /// What stands in the next gap.
    fn gap(&mut self) -> String;

    /// The element that shows a figure, with its alt text.
    fn figure(&mut self, figure: &Figure) -> String;

    /// The element that shows a picture, with its alt text.
    fn picture(&mut self, picture: &Picture) -> String;
}
