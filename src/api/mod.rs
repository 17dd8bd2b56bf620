//! All that the page may ask.
