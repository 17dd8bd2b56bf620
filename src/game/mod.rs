//! Playing: moves, undo, hints and saves.
