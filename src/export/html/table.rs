//! Tables as HTML. A browser shrinks a whole document to print a table that is too wide, so such a
//! table is set smaller, and then in parts that each repeat the first column.

use super::{HtmlWriter, Purpose};
use crate::document::{Align, Inline, Table, TableStyle, Text};
use crate::export::maths::widest_piece;
use crate::export::ruler::Ruler;
use crate::export::svg::number;
use crate::export::widths::{self, Need};

/// In ems, as are all these widths. A word that is wider, such as a huge number, may be broken.
const WIDEST_WORD: f32 = 10.0;
/// What `style.css` keeps for a cell with such a word.
const LONG_CELL: f32 = 8.0;
/// A cell no wider than this is given room for all of it.
const SHORT_CELL: f32 = 6.0;
/// The smallest text in a table, in points.
const SMALLEST_TYPE: f32 = 8.0;

/// As `style.css` sets a table.
struct Metrics {
    /// Of its text, as a share of the size around it: as usual, and when it is short of room.
    sizes: [f32; 2],
    /// At both sides of a cell together, with a rule.
    padding: f32,
    narrowest: f32,
}

impl Metrics {
    fn of(style: TableStyle) -> Self {
        match style {
            TableStyle::Plain => Self { sizes: [1.0, 0.85], padding: 1.6, narrowest: 0.0 },
            TableStyle::FillIn => Self { sizes: [1.0, 0.85], padding: 1.7, narrowest: 3.4 },
            TableStyle::Marking => Self { sizes: [0.88, 0.75], padding: 1.1, narrowest: 0.0 },
        }
    }
}

/// Some of a table's columns, as a table of their own.
struct Part {
    columns: Vec<usize>,
    /// Of its text, if that is less than usual.
    size: Option<f32>,
}

/// Of the widest word, and of the widest formula.
fn widest_pieces(ruler: &Ruler, text: &Text, is_bold: bool) -> (f32, f32) {
    let of_words = |words: &str, as_inline: fn(String) -> Inline| {
        let width = |word: &str| ruler.inlines(&[as_inline(word.to_owned())], is_bold);
        words.split(' ').map(width).fold(0.0, f32::max)
    };
    let of_inline = |inline: &Inline| match inline {
        Inline::Words(words) => (of_words(words, Inline::Words), 0.0),
        Inline::Code(code) => (of_words(code, Inline::Code), 0.0),
        Inline::Strong(text) => widest_pieces(ruler, text, true),
        Inline::Emphasis(text) | Inline::Struck(text) | Inline::Link { text, .. } => {
            widest_pieces(ruler, text, is_bold)
        }
        Inline::Maths(formula) => (0.0, widest_piece(formula)),
        other => (ruler.inlines(std::slice::from_ref(other), is_bold), 0.0),
    };
    text.0.iter().map(of_inline).fold((0.0, 0.0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}

/// The least width of a cell's contents, and whether they need a word to be broken.
fn least_width(ruler: &Ruler, text: &Text, is_bold: bool) -> (f32, bool) {
    let (word, formula) = widest_pieces(ruler, text, is_bold);
    let is_long = word > WIDEST_WORD;
    let words = if is_long { LONG_CELL } else { word };
    (ruler.inlines(&text.0, is_bold).min(SHORT_CELL).max(words).max(formula), is_long)
}

impl HtmlWriter<'_> {
    pub(super) fn table(&mut self, table: &Table) -> String {
        if table.align.is_empty() {
            return String::new();
        }
        self.parts(table).iter().map(|part| self.part(table, part)).collect()
    }

    fn parts(&self, table: &Table) -> Vec<Part> {
        let Some(ruler) = self.ruler else {
            return vec![Part { columns: (0..table.align.len()).collect(), size: None }];
        };
        let Metrics { sizes: [usual, small], padding, narrowest } = Metrics::of(table.style);
        let need = |column: usize| {
            let rows = table.rows.iter().map(|row| (row, false)).chain([(&table.head, true)]);
            let cells = rows.filter_map(|(row, is_bold)| Some((row.get(column)?, is_bold)));
            let widest = cells.map(|(cell, is_bold)| least_width(ruler, cell, is_bold).0);
            let least = (widest.fold(0.0, f32::max) + padding).max(narrowest);
            Need { least, most: least, is_tied: table.is_tied(column) }
        };
        let needs = Vec::from_iter((0..table.align.len()).map(need));
        let small = small.max(SMALLEST_TYPE / self.text_size.points()).min(usual);
        let [large, fewest] = [usual, small].map(|size| widths::parts(&needs, self.measure / size));
        let (size, parts) =
            if fewest.len() < large.len() { (small, fewest) } else { (usual, large) };
        let part = |columns: Vec<usize>| {
            // Even two columns may be too wide, and then only smaller text keeps them on the page.
            let fitting = self.measure / columns.iter().map(|&at| needs[at].least).sum::<f32>();
            Part { columns, size: Some(size.min(fitting)).filter(|&size| size < usual) }
        };
        parts.into_iter().map(part).collect()
    }

    fn part(&mut self, table: &Table, Part { columns, size }: &Part) -> String {
        let mut row = |cells: &[Text], is_head: bool| {
            let cells = columns.iter().filter_map(|&column| {
                let names_row = column == 0 && table.style == TableStyle::Marking;
                let scope = if is_head { Some("col") } else { names_row.then_some("row") };
                Some(self.cell(cells.get(column)?, *table.align.get(column)?, scope))
            });
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        };
        let head = row(&table.head, true);
        let body: String = table.rows.iter().map(|cells| row(cells, false)).collect();
        let [frame, look] = [Purpose::TableFrame, Purpose::Table(table.style)]
            .map(|purpose| self.attributes(purpose, None));
        let size = size.map(|size| format!(" style=\"font-size:{}em\"", number(size)));
        let size = size.unwrap_or_default();
        format!(
            "<div{frame}><table{look}{size}>\n<thead>{head}</thead>\n<tbody>\n{body}</tbody></table></div>\n"
        )
    }

    fn cell(&mut self, text: &Text, align: Align, scope: Option<&str>) -> String {
        let is_head = scope == Some("col");
        let is_long = self.ruler.is_some_and(|ruler| least_width(ruler, text, is_head).1);
        let (tag, scope) = match scope.filter(|_| !text.is_empty()) {
            Some(scope) => ("th", format!(r#" scope="{scope}""#)),
            None => ("td", String::new()),
        };
        let attributes = self.attributes(Purpose::Cell { align, is_long }, Some(text));
        format!("<{tag}{scope}{attributes}>{}</{tag}>", self.text(text))
    }
}
