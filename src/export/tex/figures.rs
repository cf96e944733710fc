//! Drawings and pictures.

use super::characters::for_comment;
use super::source::{ems, environment, paragraphs, wrapped};
use super::tikz;
use super::writer::TexWriter;
use crate::document::drawing::point;
use crate::document::{Block, Figure, Picture, Text};
use crate::export::spacing::{
    SHRINK, SMALL, WIDEST_CAPTION, evenly, picture_share, shrunk, tallest_cut_out,
};
use crate::export::svg::number;

/// Between figures in a row: a `\quad`.
pub(super) const GAP: f32 = 1.0;

/// A comment that says what the next thing shows.
fn described(alt: &str) -> String {
    if alt.trim().is_empty() { String::new() } else { format!("% Picture: {}\n", for_comment(alt)) }
}

fn millimetres(points: f32) -> String {
    number(points * 25.4 / 72.0) + "mm"
}

impl TexWriter<'_> {
    /// The ems that a point of a drawing takes.
    fn scale(self) -> f32 {
        self.size.scale() * self.fit.figures / self.em
    }

    pub(super) fn drawing_size(self, figure: &Figure) -> (f32, f32) {
        let size = (figure.drawing.width * self.scale(), figure.drawing.height * self.scale());
        let (width, height) = shrunk(size, self.width, self.tallest());
        // The PDF shrinks a tall one to keep a full sheet to its pages. LaTeX cannot, so it starts so.
        let gives = self.fit.is_close() && !self.size.is_large() && height > self.height * 0.25;
        if gives { (width * 0.8, height * 0.8) } else { (width, height) }
    }

    /// The width that a figure and its caption would like.
    pub(super) fn figure_width(self, figure: &Figure) -> f32 {
        let caption = self.text_width(&figure.caption) * SMALL;
        self.drawing_size(figure).0.max(caption.min(WIDEST_CAPTION)).min(self.width)
    }

    fn drawing(self, figure: &Figure, width: &str) -> String {
        let corner = tikz::at(point(figure.drawing.width, figure.drawing.height));
        let arguments = format!("{{{width}}}{{{}}}", corner.trim_matches(['(', ')']));
        let statements = tikz::statements(&figure.drawing, &self.shared.letters);
        let drawing = environment("drawing", &arguments, &statements);
        let drawing =
            if self.direction.is_mirrored() { format!(r"\ltr{{{drawing}}}") } else { drawing };
        described(&figure.alt) + &drawing
    }

    /// A drawing over its caption.
    pub(super) fn figure(self, figure: &Figure) -> String {
        self.captioned(&figure.caption, self.drawing(figure, &ems(self.drawing_size(figure).0)))
    }

    fn captioned(self, caption: &Text, drawing: String) -> String {
        if caption.is_empty() {
            return drawing;
        }
        let arguments =
            format!("{{{}}}{{{}}}", ems(self.width), wrapped(&self.small().text(caption)));
        environment("captioned", &arguments, &drawing)
    }

    /// How many stand in a row, and the room that each has.
    fn grid(self, figures: &[Figure]) -> (usize, Self) {
        let widest = figures.iter().map(|figure| self.figure_width(figure)).fold(1.0, f32::max);
        let across = evenly(figures.len(), (self.width + GAP) / (widest * SHRINK + GAP));
        (across, self.within(widest.min((self.width + GAP) / across as f32 - GAP)))
    }

    pub(super) fn figures_height(self, figures: &[Figure]) -> f32 {
        let (across, cell) = self.grid(figures);
        let height = |figure: &Figure| {
            cell.drawing_size(figure).1 + cell.small().text_height(&figure.caption) * SMALL
        };
        let rows = figures.chunks(across).map(|row| row.iter().map(height).fold(0.0, f32::max));
        (rows.map(|row| row + self.gap()).sum::<f32>() - self.gap()).max(0.0)
    }

    /// In rows, for something else to centre.
    pub(super) fn rows_of_figures(self, figures: &[Figure]) -> String {
        let (across, cell) = self.grid(figures);
        let row =
            |row: &[Figure]| Vec::from_iter(row.iter().map(|it| cell.figure(it))).join("\\quad\n");
        paragraphs(figures.chunks(across).map(row))
    }

    pub(super) fn figures(self, figures: &[Figure]) -> String {
        if figures.is_empty() {
            String::new()
        } else {
            environment("centred", "", &self.rows_of_figures(figures))
        }
    }

    /// At their true size, unless they must shrink a little to share the page with large words.
    pub(super) fn cut_outs(self, above: &[Block], sets: &[Figure]) -> String {
        let share =
            (self.height - self.height_of(above) - 1.0) / sets.len() as f32 - self.gap() - 0.3;
        let set = |set: &Figure| {
            let size = (set.drawing.width / self.em, set.drawing.height / self.em);
            let tallest = tallest_cut_out(size.1, sets.len(), share, self.height);
            let (width, _) = shrunk(size, self.width, tallest);
            self.captioned(&set.caption, self.drawing(set, &millimetres(width * self.em)))
        };
        environment("centred", "", &paragraphs(sets.iter().map(set)))
    }

    fn size_within(self, picture: &Picture, tallest: f32) -> (f32, f32) {
        let (width, height) =
            picture.size_in(self.width * self.em, self.scale() * self.em, self.size.is_large());
        shrunk((width / self.em, height / self.em), self.width, tallest)
    }

    pub(super) fn picture_size(self, picture: &Picture) -> (f32, f32) {
        self.size_within(picture, self.height * picture_share(picture, self.fit, self.in_question))
    }

    fn graphic(self, picture: &Picture, width: f32) -> String {
        let (width, path) =
            (millimetres((width * self.em).max(0.1)), self.shared.files.picture(picture));
        format!(r"\adjustbox{{max width=\linewidth}}{{\includegraphics[width={width}]{{{path}}}}}")
    }

    pub(super) fn picture(self, picture: &Picture) -> String {
        let graphic = self.graphic(picture, self.picture_size(picture).0);
        environment("centred", "", &(described(&picture.alt) + &graphic))
    }

    /// With its width.
    pub(super) fn logo(self, logo: &Picture) -> (String, f32) {
        let (width, _) = self.within(self.width / 4.0).size_within(logo, self.space(4.2));
        (self.graphic(logo, width), width)
    }
}
