//! The few ways in which a cell of a workbook looks.

use crate::document::Direction;
use crate::document::spreadsheet::Usage;
use crate::export::xml::Tags;

/// Excel's own number format for text, which keeps `17:03` and `=1` as they are typed.
const AS_TEXT: &str = "49";
const AS_IS: &str = "0";

/// A cell refers to one by its place in this list.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Normal,
    Heading,
    CentredHeading,
    Words,
    Figure,
    Reference,
    Answer,
    Barred,
}

#[derive(Clone, Copy)]
enum Font {
    Regular,
    Bold,
    Small,
}

/// Excel keeps the second place in the list for a pattern of its own.
#[derive(Clone, Copy)]
enum Fill {
    None,
    Pale = 2,
    Grey,
}

impl Style {
    const ALL: [Self; 8] = [
        Self::Normal,
        Self::Heading,
        Self::CentredHeading,
        Self::Words,
        Self::Figure,
        Self::Reference,
        Self::Answer,
        Self::Barred,
    ];

    pub(super) fn of(usage: Usage) -> Self {
        match usage {
            Usage::Words | Usage::Prose => Self::Words,
            Usage::Figures | Usage::Score(_) => Self::Figure,
            Usage::Reference => Self::Reference,
            Usage::Answer => Self::Answer,
        }
    }

    pub(super) fn of_heading(usage: Usage) -> Self {
        match usage {
            Usage::Words | Usage::Prose | Usage::Reference => Self::Heading,
            Usage::Figures | Usage::Score(_) | Usage::Answer => Self::CentredHeading,
        }
    }

    pub(super) fn index(self) -> String {
        (self as usize).to_string()
    }

    fn write(self, direction: Direction, tags: &mut Tags) {
        let start = if direction.is_mirrored() { "right" } else { "left" };
        let (format, font, fill, side) = match self {
            Self::Normal => (AS_IS, Font::Regular, Fill::None, "general"),
            Self::Heading => (AS_TEXT, Font::Bold, Fill::Grey, start),
            Self::CentredHeading => (AS_TEXT, Font::Bold, Fill::Grey, "center"),
            Self::Words => (AS_TEXT, Font::Regular, Fill::None, start),
            Self::Figure => (AS_IS, Font::Regular, Fill::None, "center"),
            Self::Reference => (AS_TEXT, Font::Small, Fill::Pale, start),
            Self::Answer => (AS_TEXT, Font::Regular, Fill::None, "center"),
            Self::Barred => (AS_TEXT, Font::Regular, Fill::Grey, "center"),
        };
        let [font, fill] = [font as usize, fill as usize].map(|index| index.to_string());
        let is_styled = if matches!(self, Self::Normal) { "0" } else { "1" };
        let ids = [("numFmtId", format), ("fontId", &font), ("fillId", &fill)];
        let applied =
            ["applyNumberFormat", "applyFont", "applyFill", "applyBorder", "applyAlignment"];
        let rest = [("borderId", is_styled), ("xfId", "0")];
        tags.open("xf", &[&ids[..], &rest, &applied.map(|name| (name, is_styled))].concat());
        let place = [("horizontal", side), ("vertical", "center"), ("wrapText", is_styled)];
        tags.empty("alignment", &place);
        tags.close("xf");
    }
}

pub(super) fn write(direction: Direction, tags: &mut Tags) {
    tags.open("fonts", &[]);
    for (size, is_bold) in [("11", false), ("11", true), ("9", false)] {
        tags.open("font", &[]);
        if is_bold {
            tags.empty("b", &[]);
        }
        tags.empty("sz", &[("val", size)]);
        tags.empty("name", &[("val", "Calibri")]);
        tags.empty("family", &[("val", "2")]);
        tags.close("font");
    }
    tags.close("fonts");

    tags.open("fills", &[]);
    let solid = |colour| ("solid", Some(colour));
    for (pattern, colour) in
        [("none", None), ("gray125", None), solid("FFF2F2F2"), solid("FFD9D9D9")]
    {
        tags.open("fill", &[]);
        tags.open("patternFill", &[("patternType", pattern)]);
        colour.into_iter().for_each(|colour| tags.empty("fgColor", &[("rgb", colour)]));
        tags.close("patternFill");
        tags.close("fill");
    }
    tags.close("fills");

    tags.open("borders", &[]);
    tags.empty("border", &[]);
    tags.open("border", &[]);
    for side in ["left", "right", "top", "bottom"] {
        tags.open(side, &[("style", "thin")]);
        tags.empty("color", &[("rgb", "FFBFBFBF")]);
        tags.close(side);
    }
    tags.close("border");
    tags.close("borders");

    tags.open("cellStyleXfs", &[]);
    tags.empty("xf", &["numFmtId", "fontId", "fillId", "borderId"].map(|name| (name, "0")));
    tags.close("cellStyleXfs");
    tags.open("cellXfs", &[]);
    Style::ALL.into_iter().for_each(|style| style.write(direction, tags));
    tags.close("cellXfs");
    tags.open("cellStyles", &[]);
    tags.empty("cellStyle", &[("name", "Normal"), ("xfId", "0"), ("builtinId", "0")]);
    tags.close("cellStyles");
}
