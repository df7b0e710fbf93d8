//! What each message of a Fluent file needs.

use std::collections::{BTreeMap, BTreeSet};

use anycase::line_at;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::fluent::without_byte_order_mark;

/// By id. A term's id keeps its leading `-`.
pub(super) type Messages = BTreeMap<String, Needs>;

#[derive(Default)]
pub(super) struct Needs {
    pub variables: BTreeSet<String>,
    /// The ids of messages and terms.
    pub references: BTreeSet<String>,
}

/// Adds the messages of one file to `messages`.
pub(super) fn read(file: &str, text: &str, messages: &mut Messages, faults: &mut Vec<String>) {
    let text = without_byte_order_mark(text);
    let resource = parser::parse(text).unwrap_or_else(|(readable, errors)| {
        faults.extend(
            errors
                .iter()
                .map(|error| format!("{file}, line {}: {error}", line_at(text, error.pos.start))),
        );
        readable
    });
    for entry in resource.body {
        let (id, value) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
            _ => continue,
        };
        let Some(value) = value else {
            faults.push(format!("{file}: `{id}` has no value"));
            continue;
        };
        let mut needs = Needs::default();
        needs.add_pattern(&value);
        if messages.insert(id.clone(), needs).is_some() {
            faults.push(format!("{file}: `{id}` is defined twice"));
        }
    }
}

/// The needs of `id` and of all that it refers to. The references include `id` itself.
pub(super) fn needs(messages: &Messages, id: &str) -> Needs {
    let mut all = Needs::default();
    let mut pending = vec![id];
    while let Some(id) = pending.pop() {
        if all.references.insert(id.to_owned())
            && let Some(needs) = messages.get(id)
        {
            // A term gets its variables from the message that uses it, never from the program.
            if !id.starts_with('-') {
                all.variables.extend(needs.variables.iter().cloned());
            }
            pending.extend(needs.references.iter().map(String::as_str));
        }
    }
    all
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            // A catalogue defines no functions, so each one is reported as missing.
            InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
