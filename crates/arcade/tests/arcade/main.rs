//! Tests of the plugins, with no window.

mod chance;
