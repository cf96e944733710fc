//! Numbers in a language's own style, as English writes them.

/// The signs in a language's numbers, where they are not those of English.
#[derive(Default)]
pub(crate) struct Numerals {
    thousands: Option<String>,
    decimal: Option<String>,
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, ',' | '.')
}

impl Numerals {
    pub(crate) fn new(thousands: &str, decimal: &str) -> Self {
        let own = |sign: &str, english| {
            let sign = String::from_iter(sign.chars().filter_map(super::plain_character));
            Some(sign).filter(|sign| !sign.is_empty() && sign != english)
        };
        Self { thousands: own(thousands, ","), decimal: own(decimal, ".") }
    }

    pub(super) fn are_english(&self) -> bool {
        self.thousands.is_none() && self.decimal.is_none()
    }

    /// With no grouping, and a point before the decimals. In a list of whole numbers, a space or a
    /// decimal comma may part two of them, and so is left for the list's reader.
    pub(super) fn english(&self, mut text: &str, is_list: bool) -> String {
        let thousands = self.thousands.as_deref().filter(|sign| !is_list || *sign != " ");
        let decimal = self.decimal.as_deref().filter(|_| !is_list);
        let mut english = String::new();
        while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
            let first = digits(&text[start..]);
            let (number, mut rest) = text.split_at(start + first.len());
            english += number;
            let after = |text: &'_ str, sign: Option<&str>| {
                let sign = sign.filter(|sign| text.starts_with(sign))?;
                Some(sign.len()..sign.len() + digits(&text[sign.len()..]).len())
            };
            if first.len() <= 3 && !first.starts_with('0') {
                while let Some(group) = after(rest, thousands).filter(|it| it.len() == 3) {
                    english += &rest[group.clone()];
                    rest = &rest[group.end..];
                }
            }
            if let Some(places) = after(rest, decimal).filter(|it| !it.is_empty()) {
                // With a second sign it is in another style, as 1,092.3 is, and is left whole.
                let length = rest.len() - rest.trim_start_matches(is_in_number).len();
                let length = rest[..length].trim_end_matches([',', '.']).len().max(places.end);
                if length > places.end {
                    english += &rest[..length];
                } else {
                    english.extend([".", &rest[places]]);
                }
                rest = &rest[length..];
            }
            text = rest;
        }
        english + text
    }
}

#[cfg(test)]
mod tests {
    use super::Numerals;

    #[test]
    fn a_sign_groups_only_whole_threes_and_a_list_keeps_its_commas() {
        for (signs, is_list, typed, english) in [
            ([".", ","], false, "1.092,3 h 1.000.000", "1092.3 h 1000000"),
            ([".", ","], false, "0.284; 17.05; 1.0234; 1234.567", "0.284; 17.05; 1.0234; 1234.567"),
            ([".", ","], false, "1.000..2.000, 5", "1000..2000, 5"),
            ([".", ","], false, "536,870,912; 1,092.3; 1,5.", "536,870,912; 1,092.3; 1.5."),
            ([".", ","], true, "4,3; 1.023", "4,3; 1023"),
            (["\u{202F}", ","], false, "1 024 - 1,5", "1024 - 1.5"),
            (["\u{202F}", ","], true, "63 127", "63 127"),
            (["’", "·"], false, "1'023·5", "1023.5"),
        ] {
            assert_eq!(Numerals::new(signs[0], signs[1]).english(typed, is_list), english);
        }
    }
}
