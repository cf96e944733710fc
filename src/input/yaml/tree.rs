//! Turns the parser's events into nodes, writing out aliases and merges.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Marker, Parser};
use unicode_normalization::UnicodeNormalization;

use super::draft::Draft;
use super::{MOST_NESTING, MOST_NODES, MOST_TEXT_BYTES, Node, Value, Vocabulary, line, mistake};
use crate::diagnostic::{Place, Problem};

enum Token {
    Empty,
    Text(String),
    List,
    Map,
    End,
    /// The index of the token that it repeats.
    Alias(usize),
}

/// The root, and each alias with what it stands for.
pub(super) fn build(
    draft: &Draft,
    vocabulary: &Vocabulary,
) -> Result<(Node, Vec<(Place, Node)>), Problem> {
    let tokens = tokens(draft)?;
    if matches!(tokens.first(), None | Some((Token::Empty, _))) {
        return Err(mistake::empty(&draft.source.name));
    }
    let aliases = BTreeMap::new();
    let mut builder =
        Builder { draft, vocabulary, tokens: &tokens, next: 0, nodes: 0, text_bytes: 0, aliases };
    Ok((builder.node(0)?, builder.aliases.into_values().collect()))
}

fn tokens(draft: &Draft) -> Result<Vec<(Token, Range<usize>)>, Problem> {
    let offset = |marker: &Marker| {
        draft.text.floor_char_boundary(marker.byte_offset().unwrap_or(draft.text.len()))
    };
    let mut tokens = Vec::new();
    let mut anchors = HashMap::new();
    let mut second_document = None;
    for event in Parser::new_from_str(&draft.text) {
        let (event, span) = event.map_err(|error| {
            let at = offset(error.marker());
            let rest = line::first_line(&draft.text[at..]);
            mistake::from_parser(error.kind(), rest).at(&draft.place(at..at + rest.len()))
        })?;
        let range = offset(&span.start)..offset(&span.end);
        anchors.extend(event.anchor_id().map(|anchor| (anchor, tokens.len())));
        let token = match event {
            Event::DocumentStart { .. } if !tokens.is_empty() => {
                second_document = Some(range);
                continue;
            }
            Event::Scalar { style, .. } if style.is_omitted() => Token::Empty,
            Event::Scalar { value, .. } => Token::Text(value.nfc().collect()),
            Event::SequenceStart { .. } => Token::List,
            Event::MappingStart { .. } => Token::Map,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => Token::End,
            Event::Alias { anchor_id, .. } => {
                anchors.get(&anchor_id).map_or(Token::Empty, |&index| Token::Alias(index))
            }
            _ => continue,
        };
        // A closing `---` with nothing after it does no harm.
        if let Some(start) = second_document.take().filter(|_| !matches!(token, Token::Empty)) {
            return Err(mistake::second_document().at(&draft.place(start)));
        }
        tokens.push((token, range));
        // A node takes at most two tokens.
        if tokens.len() > 2 * MOST_NODES {
            return Err(mistake::too_much());
        }
    }
    Ok(tokens)
}

struct Builder<'a> {
    draft: &'a Draft,
    vocabulary: &'a Vocabulary,
    tokens: &'a [(Token, Range<usize>)],
    next: usize,
    nodes: usize,
    text_bytes: usize,
    /// By the index of the token that follows.
    aliases: BTreeMap<usize, (Place, Node)>,
}

impl Builder<'_> {
    fn node(&mut self, depth: usize) -> Result<Node, Problem> {
        let (token, range) = &self.tokens[self.next];
        self.next += 1;
        let mut place = self.draft.place(range.clone());
        let value = match token {
            Token::Alias(index) => {
                let resume = std::mem::replace(&mut self.next, *index);
                let node = self.node(depth)?;
                self.next = resume;
                self.aliases.entry(resume).or_insert_with(|| (place, node.clone()));
                return Ok(node);
            }
            Token::Empty | Token::End => Value::Empty,
            Token::Text(text) => {
                self.text_bytes += text.len();
                let typed = place.text();
                let (start, length) = (place.range.start, typed.trim_end().len());
                place.range = start..start + length;
                Value::Text(text.clone())
            }
            Token::List | Token::Map if depth == MOST_NESTING => {
                return Err(mistake::too_deep().at(&place));
            }
            Token::List => Value::List(self.children(depth, &mut place)?),
            Token::Map => Value::Map(entries(self.children(depth, &mut place)?, self.vocabulary)?),
        };
        self.nodes += 1;
        if self.nodes > MOST_NODES || self.text_bytes > MOST_TEXT_BYTES {
            return Err(mistake::too_much().at(&place));
        }
        Ok(Node { value, place })
    }

    /// Reads to the end of a list or map, and stretches its place to match.
    fn children(&mut self, depth: usize, place: &mut Place) -> Result<Vec<Node>, Problem> {
        let mut children = Vec::new();
        while let Some((token, range)) = self.tokens.get(self.next) {
            let is_end = matches!(token, Token::End);
            let is_bracket = matches!(self.draft.text.get(range.clone()), Some("]" | "}"));
            let mut end = self.draft.place(range.clone()).range.end;
            if is_end {
                self.next += 1;
                if is_bracket {
                    place.range.end = place.range.end.max(end);
                }
                break;
            }
            let child = self.node(depth + 1)?;
            match token {
                Token::Alias(_) => {}
                Token::Empty => end = 0,
                _ => end = child.place.range.end,
            }
            place.range.end = place.range.end.max(end);
            children.push(child);
        }
        Ok(children)
    }
}

/// Pairs keys with values. Keys copied in by `<<` come first, and give way to the map's own.
fn entries(children: Vec<Node>, vocabulary: &Vocabulary) -> Result<Vec<(Node, Node)>, Problem> {
    let (mut own, mut merges) = (Vec::new(), Vec::new());
    let mut children = children.into_iter();
    while let (Some(key), Some(mut value)) = (children.next(), children.next()) {
        if !matches!(key.value, Value::Text(_)) {
            return Err(mistake::key_is_not_text().at(&key.place));
        }
        if matches!(value.value, Value::Empty) {
            value.place = key.place.clone();
        }
        match value.value {
            _ if key.place.text() != "<<" => own.push((key, value)),
            Value::List(maps) => merges.extend(maps),
            _ => merges.push(value),
        }
    }
    if merges.is_empty() {
        return Ok(own);
    }
    // By name, so that `Disks` overrides a copied `discs`.
    let name = |key: &Node| match &key.value {
        Value::Text(key) => (vocabulary.key_name)(key),
        _ => String::new(),
    };
    let mut taken: HashSet<String> = own.iter().map(|(key, _)| name(key)).collect();
    let mut all = Vec::new();
    for merge in merges {
        let Value::Map(copied) = merge.value else {
            return Err(mistake::bad_merge().at(&merge.place));
        };
        all.extend(copied.into_iter().filter(|(key, _)| taken.insert(name(key))));
    }
    all.extend(own);
    Ok(all)
}
