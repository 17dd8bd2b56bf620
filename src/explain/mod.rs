//! Solving as a person would, and rating a puzzle by it.
