//! The editor's engine, as a class for JavaScript. `web/src/engine/instance.ts` calls it.

use wasm_bindgen::prelude::wasm_bindgen;
use worksheet::{Editor, Task};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = onEngineProgress)]
    fn on_progress(task: &str, done: f64, total: f64);
}

fn report(task: Task, done: u64, total: u64) {
    let task = match task {
        Task::Searching => "searching",
        Task::Solving => "solving",
        _ => "layout",
    };
    on_progress(task, done as f64, total as f64);
}

#[wasm_bindgen]
pub struct Engine(Editor);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Editor::new(report))
    }

    pub fn attach(&mut self, bytes: Vec<u8>) -> usize {
        self.0.attach(bytes)
    }

    pub fn call(&mut self, request: &str) -> String {
        self.0.call(request)
    }

    pub fn detach(&mut self, index: usize) -> Vec<u8> {
        self.0.detach(index)
    }
}
