//! Tells Cargo about the folders that are built into the program, which it cannot see for itself.

fn main() {
    for folder in ["templates", "translations", "puzzles"] {
        // Watching a folder that is not there would rebuild every time.
        if std::path::Path::new(folder).is_dir() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
