//! The numbers of discs that a teacher's wording gives for its puzzle.

use std::collections::BTreeMap;

use crate::input::read::key_name;

const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
/// Beside the language's own word.
const NOUNS: [&str; 6] = ["disc", "discs", "disk", "disks", "ring", "rings"];
const FACTS: [&str; 6] = ["take", "takes", "took", "need", "needs", "needed"];
/// Next to a number, these show that it does not count the whole tower: "the top 3 discs".
const PARTS: [&str; 19] = [
    "top",
    "bottom",
    "first",
    "last",
    "other",
    "remaining",
    "more",
    "extra",
    "fewer",
    "smaller",
    "smallest",
    "larger",
    "largest",
    "bigger",
    "biggest",
    "move",
    "moves",
    "which",
    "the",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DiscCount {
    Written(usize),
    /// `{discs}`.
    FilledIn,
}

/// How surely a sentence is about the puzzle that is set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sentence {
    /// It often tells of an easier tower.
    Fact,
    Instruction,
    Question,
}

/// Those in the sentences that are most surely about the puzzle.
pub(super) fn disc_counts(markdown: &str, own_nouns: &[String]) -> Vec<DiscCount> {
    let mut found = BTreeMap::<Sentence, Vec<DiscCount>>::new();
    for sentence in markdown.to_lowercase().split_inclusive(['.', '?', '!']) {
        let sort = match words(sentence).iter().skip(1).any(|word| FACTS.contains(word)) {
            _ if sentence.ends_with('?') => Sentence::Question,
            true => Sentence::Fact,
            false => Sentence::Instruction,
        };
        for words in sentence.split([',', ';', ':', '(', ')']).map(words) {
            // "And for 5?" counts discs if an earlier number did.
            let bare = match words[..] {
                [.., "for" | "with", last] if !found.is_empty() => number(last),
                [.., "when" | "for", "n", last] => number(last),
                _ => None,
            };
            let counts = (0..words.len()).filter_map(|at| count_at(&words, at, own_nouns));
            for count in counts.chain(bare.map(DiscCount::Written)) {
                found.entry(sort).or_default().push(count);
            }
        }
    }
    found.pop_last().map(|(_, counts)| counts).unwrap_or_default()
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"{}".contains(c));
    words.filter(|word| !word.is_empty()).collect()
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| Some(NUMBERS.iter().position(|name| *name == word)? + 1))
}

fn count_at(words: &[&str], at: usize, own_nouns: &[String]) -> Option<DiscCount> {
    let key = words[at].strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    if key.is_some_and(|key| key_name(key) == key_name("discs")) {
        return Some(DiscCount::FilledIn);
    }
    let (count, before, after) = (number(words[at])?, &words[..at], &words[at + 1..]);
    let is_noun = |word: &str| NOUNS.contains(&word) || own_nouns.iter().any(|noun| noun == word);
    let counts_discs = match after {
        [noun, "at", "once" | "a", ..] if is_noun(noun) => false,
        // Not "on move 6 disc 2 moves".
        [noun, next, ..] if is_noun(noun) => noun.ends_with('s') || number(next).is_none(),
        [noun] if is_noun(noun) => true,
        [quality, noun, ..] if is_noun(noun) => noun.ends_with('s') && !PARTS.contains(quality),
        _ => before.ends_with(&["tower", "of"]),
    };
    let is_whole_tower = match before.last() {
        Some(&("for" | "with" | "of")) => true,
        // Not "only one disc moves at a time".
        _ if count == 1 => false,
        Some(&("the" | "move" | "moves")) | None => true,
        Some(word) => !PARTS.contains(word),
    };
    (counts_discs && is_whole_tower).then_some(DiscCount::Written(count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_count_the_whole_tower_are_found() {
        let cases: [(&str, &[usize]); 21] = [
            ("4 discs take 15 moves. Work out the moves for 5 discs.", &[5]),
            ("3 discs take 7 moves. How many for 4?", &[4]),
            ("Find the fewest moves when $n = 5$.", &[5]),
            ("Can you move two discs at once?", &[]),
            ("Who will wait for 5?", &[]),
            ("How many moves for 5 discs?", &[5]),
            ("Move **Five** Disks.", &[5]),
            ("Solve the $6$-disc puzzle.", &[6]),
            ("Take seven wooden rings.", &[7]),
            ("Move a tower of 8 to C.", &[8]),
            ("Ile ruchów dla 5 krążków?", &[5]),
            ("How many for one disc?", &[1]),
            ("3 discs take 7 moves. How many for 4 discs?", &[4]),
            ("How many for 4 discs? Remember that 3 discs took 7.", &[4]),
            ("Put 4 discs on A. How few moves will do?", &[4]),
            ("Move only one disc at a time.", &[]),
            ("Where are the top 3 discs, and the 2 smallest discs?", &[]),
            ("On move 6, disc 2 moves. On move 7 disc 1 moves.", &[]),
            ("On move 6 which disc moves?", &[]),
            ("Add 2 more discs.", &[]),
            ("Are 2 of the discs on B?", &[]),
        ];
        for (text, numbers) in cases {
            let written = Vec::from_iter(numbers.iter().copied().map(DiscCount::Written));
            assert_eq!(disc_counts(text, &["krążków".to_owned()]), written, "{text}");
        }
        assert_eq!(disc_counts("And for {Disks}?", &[]), [DiscCount::FilledIn]);
    }
}
