#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sumsmith_fuzzing::pasted(bytes);
});
