//! Reads the `.env` file. Values get no `$` or `\` expansion, which would corrupt a password or a
//! Windows path. Errors give a line's number and never its value, which may be a token.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::content::decode;

/// The keywords that shells put before a variable's name, in lower case.
const PREFIXES: [&str; 6] = ["export ", "export\t", "set ", "set\t", "$env:", "declare -x "];
/// The accepted quote marks, by family. Word processors and phones make straight quotes curly.
const QUOTES: [&str; 4] = ["\"", "'", "“”„«»", "‘’"];

#[derive(Default)]
pub struct EnvFile {
    lines: Vec<Line>,
    /// The setting names that `get` has been called with.
    known: RefCell<BTreeSet<String>>,
    /// The numbers of the lines that are empty or match the value in effect.
    used: RefCell<BTreeSet<usize>>,
}

struct Line {
    number: usize,
    /// The variable's name, in upper case.
    name: String,
    value: String,
}

impl EnvFile {
    pub fn read(path: &Path) -> Result<Self> {
        match std::fs::read(path) {
            Ok(bytes) => {
                Self::parse(&decode(&bytes).context(".env is not a text file; save it as UTF-8")?)
            }
            // A Python virtual environment is often a folder named `.env`.
            Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => {
                Ok(Self::default())
            }
            Err(error) => Err(anyhow!("cannot read .env: {error}")),
        }
    }

    fn parse(text: &str) -> Result<Self> {
        let (text, mut lines) = (text.replace("\r\n", "\n"), Vec::new());
        for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            if !line.is_empty() && !line.starts_with('#') {
                let (name, value) =
                    parse_line(line).map_err(|cause| anyhow!(".env line {number}: {cause}"))?;
                if value.contains(char::REPLACEMENT_CHARACTER) {
                    bail!(".env line {number}: the value is not UTF-8; save the file as UTF-8");
                }
                lines.push(Line { number, name: name.to_uppercase(), value: value.to_owned() });
            }
        }
        Ok(Self { lines, ..Self::default() })
    }

    /// Returns a setting from its flag, else the environment, else the file. An empty value gives
    /// `None`.
    pub fn get(&self, flag: Option<String>, name: &str) -> Option<String> {
        self.known.borrow_mut().insert(name.to_owned());
        let from_env = || std::env::var_os(name).map(|it| it.to_string_lossy().into_owned());
        let lines = self.lines.iter().filter(|line| line.name == name);
        let value =
            flag.or_else(from_env).or_else(|| Some(lines.clone().next_back()?.value.clone()))?;
        let agreeing = lines.filter(|line| line.value.is_empty() || line.value == value);
        self.used.borrow_mut().extend(agreeing.map(|line| line.number));
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// Returns a warning for each line that had no effect. Fails if a line looks like a misspelling
    /// of an unset setting. Call this after every setting has been read with `get`.
    pub fn unused_lines(&self) -> Result<Vec<String>> {
        let (known, used) = (self.known.borrow().clone(), self.used.borrow().clone());
        let mut warnings = Vec::new();
        for Line { number, name, .. } in self.lines.iter().filter(|it| !used.contains(&it.number)) {
            let is_meant =
                |known: &&String| resembles(name, known) && self.get(None, known).is_none();
            if known.contains(name) {
                warnings.push(format!(
                    ".env line {number} is not used: a flag, the environment or a later line also \
                     sets {name}"
                ));
            } else if let Some(meant) = known.iter().find(is_meant) {
                bail!(".env line {number}: there is no setting {name}; did you mean {meant}?");
            } else {
                warnings
                    .push(format!(".env line {number} is not used: it is no setting of the bot's"));
            }
        }
        Ok(warnings)
    }

    /// Names a value's source for an error: its `.env` line, or else just the setting.
    pub fn origin(&self, name: &str, value: &str) -> String {
        let line = self.lines.iter().rfind(|line| line.name == name && line.value.trim() == value);
        line.map_or_else(|| name.to_owned(), |line| format!(".env line {}: {name}", line.number))
    }
}

/// Whether `typed` is `known` with a typo or an extra word, as in `DISCORD_BOT_TOKEN`.
fn resembles(typed: &str, known: &str) -> bool {
    strsim::damerau_levenshtein(typed, known) <= 2
        || typed.replace("_BOT_", "_").trim_start_matches("TURNSTONE_") == known
}

fn parse_line(line: &str) -> Result<(&str, &str)> {
    let strip = |prefix: &&str| {
        let (start, rest) = line.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| rest.trim_start())
    };
    let line = PREFIXES.iter().find_map(strip).unwrap_or(line);
    // Windows quotes the whole assignment: `set "NAME=value"`.
    let whole = unquote(line).transpose()?;
    let (name, value) = whole.unwrap_or(line).split_once('=').context("expected NAME=value")?;
    let name = name.trim();
    let is_name =
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    ensure!(is_name, "expected NAME=value, with a name of Latin letters, digits and _");
    if whole.is_some() {
        return Ok((name, value));
    }
    let bare = || [" #", "\t#"].iter().fold(value, |it, mark| it.split(mark).next().unwrap_or(it));
    Ok((name, unquote(value.trim()).transpose()?.unwrap_or_else(|| bare().trim())))
}

/// Returns the text between the quotes, or `None` if `text` does not start with a quote.
fn unquote(text: &str) -> Option<Result<&str>> {
    let opening = text.chars().next()?;
    let quotes = QUOTES.iter().find(|quotes| quotes.contains(opening))?;
    let Some((inside, after)) = text[opening.len_utf8()..].split_once(|c| quotes.contains(c))
    else {
        return Some(Err(anyhow!("the quote is not closed")));
    };
    let after = after.trim_start_matches([' ', '\t', ';']);
    Some(match after.is_empty() || after.starts_with('#') {
        true => Ok(inside),
        false => Err(anyhow!("there is more after the closing quote")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "# bots\r\nAA=1:x$y\r\n\r\nexport BB = \"two # words\" # note\r\nset cc=C:\\данные\t# d";

    #[test]
    fn a_file_reads_the_same_however_an_editor_saved_it() {
        let marked = format!("\u{feff}{SAMPLE}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [SAMPLE.as_bytes(), marked.as_bytes(), &little, &big] {
            let file = EnvFile::parse(&decode(bytes).unwrap()).unwrap();
            let values: Vec<_> = file.lines.iter().map(|it| (&*it.name, &*it.value)).collect();
            assert_eq!(values, [("AA", "1:x$y"), ("BB", "two # words"), ("CC", "C:\\данные")]);
        }
    }

    #[test]
    fn a_line_reads_the_same_in_the_manner_of_any_shell() {
        for line in [
            "SET A=b c",
            "set \"A=b c\"",
            "$env:A = 'b c';",
            "$Env:A=\"b c\"",
            "export\tA=b c",
            "A=“b c”",
            "A=«b c» # note",
            "A=‘b c’",
        ] {
            assert_eq!(parse_line(line).unwrap(), ("A", "b c"), "{line}");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_alone() {
        let error = |text| EnvFile::parse(text).err().unwrap().to_string();
        assert_eq!(error("A=1\nsecret"), ".env line 2: expected NAME=value");
        assert_eq!(error("A='secret"), ".env line 1: the quote is not closed");
        assert_eq!(error("A='sec'ret"), ".env line 1: there is more after the closing quote");
        assert!(error("setx A b=c").starts_with(".env line 1: expected NAME=value, with"));
    }

    #[test]
    fn a_line_with_no_effect_is_reported() {
        let report = |text| {
            let file = EnvFile::parse(text).unwrap();
            file.get(None, "TAVERN_TOKEN");
            file.unused_lines().map_or_else(|error| format!("{error}!"), |lines| lines.join("\n"))
        };
        assert_eq!(report("TAVERN_TOKEN=a"), "");
        assert!(report("TAVERN_TOKEN=a\nTAVERN_TOKEN=b").starts_with(".env line 1 is not used"));
        assert!(report("TAVERN_TOKEN=a\nOTHER=b").starts_with(".env line 2 is not used"));
        for slip in ["TAVERN_TOKNE=a", "TAVERN_BOT_TOKEN=a", "TURNSTONE_TAVERN_TOKEN=a"] {
            assert!(report(slip).ends_with("did you mean TAVERN_TOKEN?!"), "{slip}");
        }
    }
}
