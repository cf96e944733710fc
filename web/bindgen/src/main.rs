//! Writes the JavaScript that loads the engine. Usage: `worksheet-bindgen ENGINE.wasm FOLDER`.
//!
//! This stands in for the `wasm-bindgen` command, whose version must match the library's exactly.
//! Here `Cargo.lock` sees to that, and there is nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, engine, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("give the engine's file, and a folder to write to".into());
    };
    Ok(Bindgen::new()
        .input_path(engine)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?)
}
