//! The named styles of paragraphs, at each of a document's text sizes.

use super::paragraph::Format;
use super::tags::{Borders, Rule};
use crate::document::{Align, Direction, Document, Fit, Sheet, TextSize};
use crate::export::spacing::{LINE_HEIGHT, SMALL, Spacing};

/// The size and the tightness of some of a document's sheets.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    pub(super) size: TextSize,
    pub(super) fit: Fit,
    /// The others have styles of their own, each based on the usual one.
    pub(super) is_usual: bool,
    /// No style depends on it, as Word measures indents and tabs from where a paragraph starts.
    pub(super) direction: Direction,
}

impl Setting {
    pub(super) fn spacing(self) -> Spacing {
        Spacing { em: self.size.points(), fit: self.fit }
    }

    /// The room for a question's number.
    pub(super) fn gutter(self) -> f32 {
        let spacing = self.spacing();
        spacing.space(1.62).max(spacing.em * 1.4) + spacing.space(0.9)
    }

    /// The room for a part's letter.
    pub(super) fn part_gutter(self) -> f32 {
        self.size.points() * 2.0
    }

    /// What its version of a style is called.
    pub(super) fn name(self, usual: &str) -> String {
        match self.is_usual {
            true => usual.to_owned(),
            false => format!("{usual} {} pt", self.size.points()),
        }
    }

    pub(super) fn id(self, usual: &str) -> String {
        let id = self.name(usual).replace(' ', "").replace('.', "-");
        id[..1].to_uppercase() + &id[1..]
    }
}

/// One for each text size, the usual one first.
pub(super) struct Settings(pub(super) Vec<Setting>);

impl Settings {
    /// Sheets of one size share their styles, and so are all as tight as the tightest.
    pub(super) fn of(document: &Document) -> Self {
        let mut counted = Vec::<(Setting, usize)>::new();
        for sheet in &document.sheets {
            let (size, fit, direction) = (sheet.text_size, sheet.fit, sheet.direction);
            match counted.iter_mut().find(|(setting, _)| setting.size == size) {
                Some((setting, count)) => {
                    (setting.fit, *count) = (setting.fit.tighter(fit), *count + 1);
                }
                None => counted.push((Setting { size, fit, is_usual: false, direction }, 1)),
            }
        }
        counted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let settle = |(at, (setting, _))| Setting { is_usual: at == 0, ..setting };
        Self(counted.into_iter().enumerate().map(settle).collect())
    }

    pub(super) fn for_sheet(&self, sheet: &Sheet) -> Setting {
        let sized = self.0.iter().find(|setting| setting.size == sheet.text_size);
        Setting { direction: sheet.direction, ..*sized.unwrap_or(&self.0[0]) }
    }
}

macro_rules! styles {
    ($($style:ident $name:literal $parent:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Style { $($style),* }

        impl Style {
            pub(super) const ALL: &[Self] = &[$(Self::$style),*];

            /// Word knows its own styles by their English names, some in lower case.
            pub(super) fn name(self) -> &'static str {
                match self { $(Self::$style => $name),* }
            }

            /// The one that it is based on.
            pub(super) fn parent(self) -> Self {
                match self { $(Self::$style => Self::$parent),* }
            }
        }
    };
}

styles! {
    Normal "Normal" Normal,
    Body "Body Text" Normal,
    Title "Title" Normal,
    Subtitle "Subtitle" Normal,
    Badge "Badge" Normal,
    Fields "Name Line" Normal,
    Heading1 "heading 1" Normal,
    Heading2 "heading 2" Normal,
    Heading3 "heading 3" Normal,
    Heading4 "heading 4" Normal,
    Heading5 "heading 5" Normal,
    Question "Question" Normal,
    QuestionText "Question Text" Question,
    Part "Question Part" Question,
    PartText "Question Part Text" QuestionText,
    Choice "Choice" QuestionText,
    QuestionItem "Question List" QuestionText,
    Item "List Paragraph" Normal,
    Entry "Column Entry" Normal,
    SmallPrint "Small Print" Normal,
    SmallItem "Small Print List" SmallPrint,
    Equation "Equation" Normal,
    Quote "Quote" Normal,
    Code "Program" Normal,
    Rule "Horizontal Rule" Normal,
    Figure "Figure" Normal,
    Caption "caption" Normal,
    PanelTitle "Panel Title" Normal,
    WorkingLine "Working Line" Normal,
    AnswerLine "Answer Line" Normal,
    Answer "Answer" Normal,
    Marks "Marks Line" Normal,
    Total "Total" Normal,
    Axis "Axis Label" Normal,
    Cell "Table Text" Normal,
    SmallCell "Small Table Text" Cell,
    TinyCell "Tiny Table Text" Cell,
    BoxNumber "Box Number" Normal,
    Gap "Gap" Normal,
    Header "header" Normal,
    Footer "footer" Normal,
    FooterText "Footer Text" Normal,
}

/// From one line to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leading {
    /// Of the font's own.
    Share(f32),
    AtLeast(f32),
    Exactly(f32),
}

/// All that a style sets. Lengths are in points.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) leading: Leading,
    pub(super) format: Format,
    pub(super) borders: Borders,
}

impl Look {
    pub(super) fn line_height(&self) -> f32 {
        match self.leading {
            Leading::Share(share) => self.size * LINE_HEIGHT * share,
            Leading::AtLeast(least) => least.max(self.size * LINE_HEIGHT),
            Leading::Exactly(height) => height,
        }
    }
}

impl Style {
    pub(super) const HEADINGS: [Self; 5] =
        [Self::Heading1, Self::Heading2, Self::Heading3, Self::Heading4, Self::Heading5];

    /// Whether a paragraph of it starts at the side from which its words are read.
    pub(super) fn is_prose(self) -> bool {
        let own = [
            Self::Body,
            Self::Item,
            Self::Quote,
            Self::SmallPrint,
            Self::Question,
            Self::QuestionText,
        ];
        Self::HEADINGS.contains(&self)
            || self != Self::Choice && (own.contains(&self) || own.contains(&self.parent()))
    }

    pub(super) fn look(self, setting: Setting) -> Look {
        let spacing = setting.spacing();
        let leading = match self {
            Self::Gap | Self::Rule => Leading::Exactly(1.0),
            // The rule under it takes up the rest.
            Self::WorkingLine => Leading::AtLeast(spacing.line_pitch() - Rule::FINE.width),
            Self::Fields | Self::AnswerLine | Self::Total => {
                Leading::AtLeast(spacing.line_pitch() + spacing.em * 0.2)
            }
            // A shorter line would crop a picture.
            Self::Figure | Self::Equation | Self::Header | Self::Footer => Leading::Share(1.0),
            _ => Leading::Share(1.0 - spacing.closer_lines() / LINE_HEIGHT),
        };
        let is_bold = Self::HEADINGS.contains(&self)
            || [Self::Title, Self::Badge, Self::PanelTitle, Self::Answer, Self::Total, Self::Axis]
                .contains(&self);
        let (size, format) = (self.size(spacing), self.format(setting));
        Look { size, is_bold, leading, format, borders: self.borders(spacing) }
    }

    /// To the half point, as Word has it.
    fn size(self, spacing: Spacing) -> f32 {
        let em = spacing.em;
        let in_table = |share: f32| (em * share).max(em.min(8.0));
        let size = match self {
            Self::Title => spacing.enlarged(2.0),
            Self::Subtitle => spacing.enlarged(1.1),
            Self::Heading1 => spacing.enlarged(1.32),
            Self::Heading2 => spacing.enlarged(1.14),
            Self::SmallPrint | Self::SmallItem | Self::Caption | Self::Marks | Self::Axis => {
                em * SMALL
            }
            Self::Code => em * 0.92,
            Self::SmallCell => in_table(0.88),
            Self::TinyCell => in_table(0.75),
            Self::BoxNumber => em * 0.68,
            Self::Footer | Self::FooterText => (em * 0.75).clamp(8.0, 14.0),
            Self::Gap | Self::Rule => 1.0,
            _ => em,
        };
        (size * 2.0).round() / 2.0
    }

    /// Space is all above, since programs differ on how that below adds to it.
    fn format(self, setting: Setting) -> Format {
        let (spacing, gutter, part) = (setting.spacing(), setting.gutter(), setting.part_gutter());
        let before = spacing.gap(match self {
            Self::Question | Self::Heading1 => 1.7,
            Self::Part | Self::Total => 1.1,
            _ if Self::HEADINGS.contains(&self) => 1.1,
            Self::Figure | Self::Rule | Self::Axis => 0.8,
            Self::Answer | Self::Quote | Self::Code => 0.65,
            Self::Body | Self::QuestionText | Self::PartText | Self::SmallPrint => 0.5,
            Self::Equation | Self::Fields | Self::Choice => 0.5,
            Self::Item | Self::QuestionItem | Self::SmallItem | Self::Marks => 0.15,
            _ => 0.0,
        });
        let (left, hanging) = match self {
            Self::Question => (gutter, gutter),
            Self::Part => (gutter + part, part),
            Self::PartText => (gutter + part, 0.0),
            Self::QuestionText | Self::WorkingLine | Self::AnswerLine => (gutter, 0.0),
            _ => (0.0, 0.0),
        };
        let align = match self {
            Self::Badge | Self::Equation | Self::Figure | Self::Caption => Align::Centre,
            Self::Marks => Align::Right,
            _ => Align::Left,
        };
        let keeps_with_next = Self::HEADINGS.contains(&self);
        Format { before, after: 0.0, left, right: 0.0, hanging, align, keeps_with_next }
    }

    fn borders(self, spacing: Spacing) -> Borders {
        let none = Borders::default();
        let frame = |width, ends: f32, sides: f32| {
            let rule = |ems| Rule::black(width).padded(spacing.space(ems).round());
            Borders::frame(rule(ends), rule(sides))
        };
        match self {
            Self::Badge | Self::Answer => frame(1.25, 0.2, 0.6),
            Self::Code => frame(0.75, 0.45, 0.7),
            Self::Quote => {
                Borders { left: Some(Rule::black(1.5).padded(spacing.em.min(20.0))), ..none }
            }
            Self::WorkingLine => {
                Borders { bottom: Some(Rule::FINE), across: Some(Rule::FINE), ..none }
            }
            Self::Rule => Borders { bottom: Some(Rule::FINE), ..none },
            Self::Total if !spacing.fit.is_close() => {
                Borders { top: Some(Rule::black(1.0)), ..none }
            }
            Self::Footer => Borders { top: Some(Rule::black(0.5).padded(3.0)), ..none },
            _ => none,
        }
    }
}

/// The named styles of words within a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lettering {
    Code,
    Link,
    /// A line to write on.
    Blank,
    Marks,
}

impl Lettering {
    pub(super) const ALL: [Self; 4] = [Self::Code, Self::Link, Self::Blank, Self::Marks];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Code => "Code",
            Self::Link => "Hyperlink",
            Self::Blank => "Blank",
            Self::Marks => "Marks",
        }
    }

    /// Only marks have a size, and so a version for each setting.
    pub(super) fn id(self, setting: Setting) -> String {
        if self == Self::Marks { setting.id(self.name()) } else { self.name().to_owned() }
    }
}
