//! Finds the value that a game's refusal is about.
//!
//! The games check their own types, and know nothing of files. Their refusals go from the whole to
//! the part, as in "location `mall`: stage 2: the spawner `roof` is not open", so following the
//! words down the tree leads to the value.

use std::collections::VecDeque;

use super::Problem;
use super::tree::{Node, Value};

/// The keys whose value names the table that they are in.
const NAMING_KEYS: [&str; 3] = ["id", "name", "key"];

/// Puts a refusal at the value that it is about.
pub fn locate(tree: &Node, checked: Result<(), String>) -> Result<(), Problem> {
    checked.map_err(|cause| culprit(tree, &cause).problem(cause))
}

/// The whole tree, if the cause names nothing in it.
pub fn culprit<'a>(tree: &'a Node, cause: &str) -> &'a Node {
    // What follows a semicolon is advice.
    let parts: Vec<_> = cause.split(';').next().unwrap_or(cause).split('`').collect();
    let (mut trail, mut noun) = (vec![tree], "");
    for (index, part) in parts.iter().enumerate() {
        let here = trail[trail.len() - 1];
        if index % 2 == 0 {
            for word in part.split([' ', ':', ',']).filter(|word| !word.is_empty()) {
                trail.extend(by_word(&trail, word, noun));
                noun = word;
            }
            continue;
        }
        let names: Vec<_> = parts[index..].iter().copied().step_by(2).collect();
        let outwards = || trail.iter().rev().copied();
        let found = (pair(here, &names))
            .or_else(|| outwards().find_map(|it| named(it.get(&format!("{noun}s"))?, part)))
            .or_else(|| nearest(here, &|it| by_path(it, part).or_else(|| named(it, part))))
            .or_else(|| outwards().find_map(|it| nearest(it, &|it| holding(it, part))));
        match found {
            Some(found) if found.children().is_empty() || pair(here, &names).is_some() => {
                return found;
            }
            found => trail.extend(found),
        }
    }
    trail[trail.len() - 1]
}

fn by_word<'a>(trail: &[&'a Node], word: &str, before: &str) -> Option<&'a Node> {
    let here = trail.last()?;
    if let Ok(number) = word.parse::<usize>() {
        let is_counted = here.key.ends_with(&format!("{before}s"));
        return here.get(&number.checked_sub(1)?.to_string()).filter(|_| is_counted);
    }
    if word == "way" {
        return trail.iter().rev().find_map(|it| it.get("links"));
    }
    let is_group = |it: &&Node| matches!(it.value, Value::List(_) | Value::Table(_));
    here.get(&format!("{word}s")).or_else(|| here.get(word)).filter(is_group)
}

/// A link that joins the two names, or else the list that lacks one.
fn pair<'a>(list: &'a Node, names: &[&str]) -> Option<&'a Node> {
    let joins = |link: &&Node| link.children().iter().filter_map(|it| it.text()).eq(names.to_vec());
    (list.key.ends_with("links") && names.len() == 2)
        .then(|| list.children().into_iter().rfind(joins).unwrap_or(list))
}

/// A game may count its keys from a level above that of its files.
fn by_path<'a>(node: &'a Node, path: &str) -> Option<&'a Node> {
    let follow = |path: &str| path.split('.').try_fold(node, Node::get);
    follow(path).or_else(|| follow(path.strip_prefix("content.")?))
}

fn named<'a>(group: &'a Node, name: &str) -> Option<&'a Node> {
    let is_it =
        |it: &&Node| NAMING_KEYS.iter().any(|key| it.get(key).and_then(Node::text) == Some(name));
    group.get(name).or_else(|| group.children().into_iter().find(is_it))
}

fn holding<'a>(node: &'a Node, name: &str) -> Option<&'a Node> {
    (node.text() == Some(name)).then_some(node)
}

type Probe<'p, 'a> = &'p dyn Fn(&'a Node) -> Option<&'a Node>;

/// The first find on the way down from `node`, level by level.
fn nearest<'a>(node: &'a Node, probe: Probe<'_, 'a>) -> Option<&'a Node> {
    let mut queue = VecDeque::from([node]);
    while let Some(node) = queue.pop_front() {
        if let Some(found) = probe(node) {
            return Some(found);
        }
        queue.extend(node.children());
    }
    None
}
