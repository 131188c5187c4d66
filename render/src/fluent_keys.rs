//! Lists a Fluent file's keys and variables, so that tests can compare two languages.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each key of `source`, with the variables and messages that its text refers to.
pub fn message_references(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, references(&message.value?))),
        _ => None,
    });
    messages.collect()
}

/// The variables and other messages that a pattern refers to.
fn references(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => format!("${}", id.name),
        InlineExpression::MessageReference { id, .. } => id.name.to_owned(),
        other => panic!("unexpected {other:?}"),
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(expression) => found.extend([inline(expression)]),
            Expression::Select { selector, variants } => {
                found.insert(inline(selector));
                found.extend(variants.iter().flat_map(|variant| references(&variant.value)));
            }
        }
    }
    found
}
