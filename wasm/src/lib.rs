//! Sumsmith's engine for worker.js, which writes a request into the buffer and reads the reply from it.
//! The only `unsafe` is in naming the exports and the import, and nothing else in the module has these names.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::time::Duration;

use sumsmith_locales::Language;
use sumsmith_model::Budget;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: worker.js imports `performance.now` under this name, which takes nothing and cannot fail.
#[link(wasm_import_module = "clock")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

fn time_since_start() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// Makes the buffer this long, keeping its start, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Takes a language's code from the buffer's first line, and its Fluent source from the rest.
#[unsafe(no_mangle)]
pub extern "C" fn supply_language() {
    let text = String::from_utf8(BUFFER.take()).unwrap_or_default();
    if let Some((code, source)) = text.split_once('\n')
        && let Some(language) = Language::with_code(code)
    {
        language.supply(source.to_owned());
    }
}

/// Puts the reply in place of the request, and returns its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    sumsmith_model::set_clock(time_since_start);
    BUFFER.with_borrow_mut(|bytes| {
        *bytes = sumsmith_page::respond(bytes, &Budget::default()).into_bytes();
        bytes.len()
    })
}
