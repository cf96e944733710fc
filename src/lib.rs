//! Tower of Hanoi worksheets and verified answer keys, from a short YAML spec.
//!
//! Most people want the `worksheet` command. The library does its main job in memory:
//!
//! ```
//! use worksheet::{Format, Workbook};
//!
//! let workbook = Workbook::from_yaml("six", "puzzles: [{kind: minimum-moves, discs: 6}]")?;
//! assert!(workbook.answers_json()?.contains("63 moves"));
//!
//! let files = workbook.render(Format::Pdf)?;
//! assert_eq!(files[0].name(), "six-worksheet.pdf");
//! assert_eq!(files[1].name(), "six-key.pdf");
//! # Ok::<(), worksheet::Error>(())
//! ```

mod cli;
mod compose;
mod diagnostic;
mod document;
mod export;
mod generate;
mod hanoi;
mod host;
mod input;
mod locale;
mod question;
#[cfg(test)]
mod testing;
mod workbook;

pub use cli::run_command_line;
pub use diagnostic::Error;
pub use export::File;
pub use workbook::Workbook;
pub use workbook::output::Format;
