//! What a Fluent file's sentences consist of, as far as checking them needs.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse;

use super::length;

#[derive(Clone, Default)]
pub(crate) struct Sentence {
    /// Its first line in the file, from 1.
    pub line: usize,
    /// What it refers to, as written: `$variable`, `message`, `-term` or `FUNCTION()`.
    pub references: BTreeSet<String>,
    /// The variables that it shows, and does not only choose a variant by.
    pub shown: BTreeSet<String>,
    /// The variables that it passes to terms.
    pub passed: BTreeSet<String>,
    /// The names of its variants, such as `one`.
    pub variants: BTreeSet<String>,
    /// The text of all its variants and references, without the layout of the file.
    pub words: String,
    /// The characters in its longest variant, without what references add.
    pub length: usize,
}

/// Each sentence or term with its key, in order.
pub(crate) fn outline(source: &str) -> Vec<(String, Sentence)> {
    let line_ends: Vec<_> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset| 1 + line_ends.partition_point(|&end| end < offset);
    let resource = parse(source).unwrap_or_else(|(partly, _)| partly);
    let sentence = |entry: &Entry<&str>| {
        let (sign, name, value, attributes) = match entry {
            Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes),
            Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes),
            _ => return None,
        };
        // The parser gives no positions, but its names are slices of the source.
        let line = line_at(name.as_ptr().addr() - source.as_ptr().addr());
        let mut sentence = Sentence { line, ..Sentence::default() };
        sentence.length = value.map_or(0, |value| sentence.add(value));
        for attribute in attributes {
            sentence.add(&attribute.value);
        }
        Some((format!("{sign}{name}"), sentence))
    };
    resource.body.iter().filter_map(sentence).collect()
}

pub(super) fn is_term(key: &str) -> bool {
    key.starts_with('-')
}

/// Whether the sentence under `key` refers to one that `is_wanted`, itself or through others.
pub(super) fn refers_to(
    all: &BTreeMap<String, Sentence>,
    key: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> bool {
    let (mut open, mut seen) = (vec![key], BTreeSet::new());
    while let Some(key) = open.pop() {
        let references = all.get(key).into_iter().flat_map(|it| &it.references);
        open.extend(references.map(String::as_str).filter(|it| seen.insert(*it)));
    }
    seen.into_iter().any(is_wanted)
}

impl Sentence {
    /// Adds a pattern's words and references, and returns its length.
    fn add(&mut self, pattern: &Pattern<&str>) -> usize {
        let add_element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => self.add_text(value),
            PatternElement::Placeable { expression } => self.add_expression(expression),
        };
        pattern.elements.iter().map(add_element).sum()
    }

    fn add_text(&mut self, text: &str) -> usize {
        self.words += text;
        length(text)
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> usize {
        match expression {
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    self.shown.insert(format!("${}", id.name));
                }
                self.add_inline(inline)
            }
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                let add_variant = |Variant { key, value, .. }: &Variant<&str>| {
                    let (VariantKey::Identifier { name }
                    | VariantKey::NumberLiteral { value: name }) = key;
                    self.words += &format!("[{name}]");
                    self.variants.insert((*name).to_owned());
                    self.add(value)
                };
                variants.iter().map(add_variant).max().unwrap_or(0)
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) -> usize {
        let reference = match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                return self.add_text(value);
            }
            InlineExpression::Placeable { expression } => return self.add_expression(expression),
            InlineExpression::VariableReference { id } => format!("${}", id.name),
            InlineExpression::MessageReference { id, .. } => id.name.to_owned(),
            InlineExpression::TermReference { id, arguments, .. } => {
                let named = arguments.iter().flat_map(|it| &it.named);
                self.passed.extend(named.map(|it| format!("${}", it.name.name)));
                format!("-{}", id.name)
            }
            InlineExpression::FunctionReference { id, .. } => format!("{}()", id.name),
        };
        self.words += &format!("{{{reference}}}");
        self.references.insert(reference);
        0
    }
}
