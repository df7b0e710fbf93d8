//! Versioned files, written atomically.
