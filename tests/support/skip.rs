//! What to do about a test whose tool is not installed.

use std::io::Write;

/// Says that the current test is skipped for want of `tool`. In CI it fails instead.
pub fn missing(tool: &str) {
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("a test");
    let in_ci = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
    assert!(!in_ci, "{test} needs {tool}, and CI may skip nothing");
    // `eprintln!` would be captured, and a passing test's capture is never shown.
    let line = format!("SKIPPED {test}: {tool} is not installed\n");
    std::io::stderr().write_all(line.as_bytes()).expect("stderr is writable");
}
