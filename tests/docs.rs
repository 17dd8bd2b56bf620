//! The `console` examples of the README and the docs, run as written.
#![cfg(feature = "cli")]

#[test]
fn examples_print_what_the_docs_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
