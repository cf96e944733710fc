//! A class set whose one question has a phone's photograph as its hint.

#[expect(dead_code, reason = "the command's output is not needed here")]
mod common;

use std::fs;

use common::{measure, worksheet};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

const RUNS: usize = 3;
const SPEC: &str = "puzzles:
  - kind: minimum-moves
    discs: 7
    start: random
    hint: '![A tower](tower.jpg)'
";

/// Twelve megapixels, with detail at every scale so that a smaller copy is no easier to compress.
fn photograph() -> Vec<u8> {
    let noise = |x: u32, y: u32| {
        let mixed = (x.wrapping_mul(0x9E37_79B9) ^ y.wrapping_mul(0x85EB_CA6B)).rotate_left(15);
        (mixed.wrapping_mul(0xC2B2_AE35) >> 27) as u8
    };
    let image = RgbImage::from_fn(4032, 3024, |x, y| {
        let grey: u8 = [1, 3, 9, 27, 81].map(|side| noise(x / side, y / side)).iter().sum();
        Rgb([grey + (x / 64) as u8, grey + 40, grey + (y / 64) as u8])
    });
    let mut file = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 71)).expect("it is encoded");
    file
}

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (spec, photograph) = (folder.path().join("hint.yaml"), photograph());
    fs::write(&spec, SPEC).expect("the spec is written");
    fs::write(folder.path().join("tower.jpg"), &photograph).expect("the photograph is written");
    println!("The photograph is {:.1} MB.\n", photograph.len() as f64 / 1e6);
    println!("| Job | Largest file | Time | Memory |\n|:--|--:|--:|--:|");
    for (label, flags) in [
        ("300 versions, in all three formats", "--versions 300"),
        ("100 versions, for Moodle", "--versions 100 --format moodle"),
        ("100 versions, for Canvas", "--versions 100 --format qti"),
    ] {
        let out = tempfile::tempdir().expect("a scratch folder");
        let mut build = worksheet();
        build.arg("build").arg(&spec).args(flags.split(' ')).arg("--out").arg(out.path());
        let run = measure(&mut build, RUNS, 0);
        let files = fs::read_dir(out.path()).expect("the folder is there").flatten();
        let largest = files.filter_map(|file| Some(file.metadata().ok()?.len())).max();
        let largest = largest.expect("a file is written") as f64 / 1e6;
        println!("| {label} | {largest:.1} MB | {:.2} s | {:.0} MB |", run.seconds, run.megabytes);
    }
}
