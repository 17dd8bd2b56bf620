//! Sumsmith's engine for worker.js, which writes a request into the buffer and reads the reply from it.
//! The only `unsafe` is in naming the exports, and nothing else in the module has these names.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, keeping its start, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Puts the reply in place of the request, and returns its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|bytes| {
        *bytes = sumsmith::answer_page(bytes, &sumsmith::Budget::default()).into_bytes();
        bytes.len()
    })
}
