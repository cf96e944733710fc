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

mod answers;
mod board;
mod chance;
mod cli;
mod compose;
mod decode;
mod document;
mod draw;
mod error;
mod figure;
mod hanoi;
mod job;
mod kinds;
mod markup;
mod output;
mod panels;
mod phrasing;
mod progress;
mod puzzle;
mod quiz;
mod read;
mod render;
mod roster;
mod solve;
mod spec;
mod templates;
mod time;
mod wording;
mod words;
mod workbook;
mod yaml;

pub use cli::run_command_line;
pub use error::Error;
pub use output::{File, Format};
pub use workbook::Workbook;
