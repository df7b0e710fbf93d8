//! The paths in text that was typed, pasted, or made by dropping files on the terminal.

use std::path::{Path, PathBuf};

/// Each line is one path as it stands, or else paths as a shell or a file manager writes them.
pub fn read(text: &str) -> Vec<PathBuf> {
    let lines = text.lines().map(|line| line.trim_matches(is_padding));
    let paths = |line: &str| {
        let (whole, parts) = (expand(line), words(line));
        let parts: Vec<_> = parts.iter().map(|word| expand(word)).collect();
        let is_split = parts.len() == 1 || parts.iter().any(|path| path.exists());
        match is_split && !whole.exists() {
            true => parts,
            false => vec![whole],
        }
    };
    lines
        .filter(|line| !line.is_empty())
        .flat_map(paths)
        .collect()
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Splits at spaces, apart from those in quotes or after a backslash.
fn words(line: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match (c, quote) {
            ('\'' | '"', None) => quote = Some(c),
            (_, Some(open)) if c == open => quote = None,
            ('\\', None) if cfg!(unix) => word.extend(chars.next()),
            (' ', None) => words.push(std::mem::take(&mut word)),
            _ => word.push(c),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// Reads `~/` and `file://`.
fn expand(word: &str) -> PathBuf {
    if let Some((rest, home)) = word.strip_prefix("~/").zip(std::env::home_dir()) {
        return home.join(rest);
    }
    let Some(address) = word.strip_prefix("file://") else {
        return word.into();
    };
    let mut parts = address.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).map(|hex| u8::from_str_radix(hex, 16)) {
            Some(Ok(byte)) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            _ => bytes.extend(format!("%{part}").bytes()),
        }
    }
    Path::new(&*String::from_utf8_lossy(&bytes)).into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_however_a_terminal_quotes_it() {
        let folder = tempfile::tempdir().unwrap();
        let (root, file) = (folder.path().display(), folder.path().join("it's é 1%.ttr"));
        std::fs::write(&file, "").unwrap();
        for text in [
            format!("\u{feff}{root}/it's é 1%.ttr \r\n\r\n"),
            format!("'{root}/it'\\''s é 1%.ttr' "),
            format!("\"{root}/it's é 1%.ttr\""),
            format!("{root}/it\\'s\\ é\\ 1%.ttr"),
            format!("file://{root}/it%27s%20%C3%A9%201%25.ttr"),
        ] {
            assert_eq!(read(&text), [file.as_path()], "{text}");
            let twice = format!("{text}\n{root} {root}");
            assert_eq!(read(&twice), [&file, folder.path(), folder.path()]);
        }
        assert_eq!(read("no such file"), [Path::new("no such file")]);
    }
}
