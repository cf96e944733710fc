//! Reading a quiz back, and marking it by the rules of Moodle and of Canvas.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::escape::unescape;

use crate::xml::Node;

/// Which responses one box, menu or list of options takes as right.
pub(crate) enum Input {
    /// Moodle's patterns have wildcards. The first that fits decides.
    Patterns(Vec<(String, bool)>),
    Texts(Vec<String>),
    Ranges(Vec<(f64, f64)>),
    /// Moodle asks again for a number that has a separator.
    UngroupedRanges(Vec<(f64, f64)>),
    /// Each option's HTML, whether it is right, and its feedback.
    Options(Vec<(String, bool, String)>),
}

pub(crate) struct Question {
    pub(crate) text: String,
    pub(crate) feedback: String,
    pub(crate) marks: usize,
    /// None for an essay.
    pub(crate) inputs: Vec<Input>,
    /// Those within its reach, by their addresses.
    pub(crate) images: BTreeMap<String, Vec<u8>>,
}

pub(crate) struct Pool {
    pub(crate) name: String,
    pub(crate) questions: Vec<Question>,
}

/// What a reader sees of some HTML.
pub(crate) fn visible(html: &str) -> String {
    let text: String = html.split(['<', '>']).step_by(2).collect();
    unescape(text.trim()).unwrap().replace('\u{A0}', " ")
}

/// A star matches anything, unless a backslash stands before it.
fn fits(pattern: &str, typed: &str) -> bool {
    if pattern.contains("\\*") || typed.contains('*') {
        return fits(&pattern.replace("\\*", "∗"), &typed.replace('*', "∗"));
    }
    match pattern.split_once('*') {
        None => pattern == typed,
        Some((start, rest)) => typed.strip_prefix(start).is_some_and(|typed| {
            let rest = rest.trim_start_matches('*');
            (0..=typed.len()).any(|at| typed.get(at..).is_some_and(|end| fits(rest, end)))
        }),
    }
}

impl Input {
    fn takes(&self, typed: &str) -> bool {
        let folded = typed.trim().to_lowercase();
        match self {
            Self::Patterns(patterns) => patterns
                .iter()
                .find(|(pattern, _)| fits(&pattern.to_lowercase(), &folded))
                .is_some_and(|(_, right)| *right),
            Self::Texts(texts) => texts.iter().any(|text| text.to_lowercase() == folded),
            Self::UngroupedRanges(_) if typed.contains(',') => false,
            Self::Ranges(ranges) | Self::UngroupedRanges(ranges) => {
                let number: f64 = typed.replace(',', "").parse().unwrap();
                ranges.iter().any(|(low, high)| (low..=high).contains(&&number))
            }
            Self::Options(options) => {
                options.iter().any(|(html, right, _)| *right && visible(html) == typed)
            }
        }
    }
}

impl Question {
    /// Whether it earns full marks. `|` stands between the responses to several inputs.
    pub(crate) fn takes(&self, typed: &str) -> bool {
        assert_eq!(typed.split('|').count(), self.inputs.len(), "{typed}: {}", self.text);
        self.inputs.iter().zip(typed.split('|')).all(|(input, typed)| input.takes(typed))
    }
}

/// The marks and the input of each `{2:SHORTANSWER:=7~%0%*}`.
fn cloze(text: &str) -> Vec<(usize, Input)> {
    let gap = |gap: &str| {
        let fields = Vec::from_iter(gap.split_once('}').unwrap().0.splitn(3, ':'));
        let answers = fields[2].split('~').map(|answer| match answer.strip_prefix('=') {
            Some(right) => (visible(right), true),
            None => (visible(answer.strip_prefix("%0%").unwrap()), false),
        });
        let input = match fields[1] {
            "SHORTANSWER" => Input::Patterns(answers.collect()),
            "MULTICHOICE" => {
                Input::Options(answers.map(|(text, right)| (text, right, String::new())).collect())
            }
            other => panic!("unknown gap {other}"),
        };
        (fields[0].parse().unwrap(), input)
    };
    text.split('{').skip(1).map(gap).collect()
}

fn moodle_question(node: &Node) -> Question {
    let text_of = |node: &Node| node.first("text").text.clone();
    let (text, answers) = (text_of(node.first("questiontext")), node.all("answer"));
    let is_right = |answer: &Node| match answer.attribute("fraction") {
        "100" => true,
        "0" => false,
        other => panic!("Moodle may not list {other}%"),
    };
    let mut marks = node.first("defaultgrade").text.parse().unwrap();
    let inputs = match node.attribute("type") {
        "essay" => Vec::new(),
        "cloze" => {
            let gaps = cloze(&text);
            marks = gaps.iter().map(|(marks, _)| marks).sum();
            gaps.into_iter().map(|(_, input)| input).collect()
        }
        "shortanswer" => {
            assert_eq!(node.first("usecase").text, "0");
            let pattern = |answer: &&Node| (text_of(answer), is_right(answer));
            vec![Input::Patterns(answers.iter().map(pattern).collect())]
        }
        "numerical" => {
            let range = |answer: &&Node| {
                let value: f64 = text_of(answer).parse().unwrap();
                let margin = answer.first("tolerance").text.parse::<f64>().unwrap() + value * 1e-14;
                (value - margin, value + margin)
            };
            vec![Input::UngroupedRanges(
                answers.iter().filter(|node| is_right(node)).map(range).collect(),
            )]
        }
        "multichoice" => {
            let option = |answer: &&Node| {
                (text_of(answer), is_right(answer), text_of(answer.first("feedback")))
            };
            vec![Input::Options(answers.iter().map(option).collect())]
        }
        other => panic!("unknown type {other}"),
    };
    // A field shows only the files that stand beside its text.
    let mut images = BTreeMap::new();
    for field in node.children.iter().filter(|field| !field.all("text").is_empty()) {
        for file in field.children.iter().filter(|child| child.name == "file") {
            let address = format!("@@PLUGINFILE@@/{}", file.attribute("name"));
            assert!(text_of(field).contains(&address));
            images.insert(address, STANDARD.decode(&file.text).unwrap());
        }
    }
    Question { text, feedback: text_of(node.first("generalfeedback")), marks, inputs, images }
}

/// A pool's name is its category's whole path.
pub(crate) fn moodle(xml: &[u8]) -> Vec<Pool> {
    let mut pools = Vec::<Pool>::new();
    for node in Node::parse(str::from_utf8(xml).unwrap()).children {
        if node.attribute("type") == "category" {
            pools.push(Pool { name: node.first("text").text.clone(), questions: Vec::new() });
        } else {
            pools.last_mut().unwrap().questions.push(moodle_question(&node));
        }
    }
    pools
}

pub(crate) struct Package(pub(crate) BTreeMap<String, Vec<u8>>);

impl Package {
    pub(crate) fn open(zip: &[u8]) -> Self {
        let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
        let count = archive.len();
        let file = |index| {
            let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
            assert_eq!(file.last_modified().unwrap().year(), 1980);
            file.read_to_end(&mut bytes).unwrap();
            (String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes)
        };
        Self((0..count).map(file).collect())
    }

    pub(crate) fn xml(&self, path: &str) -> Node {
        Node::parse(str::from_utf8(&self.0[path]).unwrap())
    }

    pub(crate) fn pools(&self) -> Vec<Pool> {
        let pool = |group: &Node| {
            let marks = group.first("points_per_item").text.parse().unwrap();
            let questions = group.all("item").into_iter().map(|item| self.question(item, marks));
            Pool { name: group.attribute("title").to_owned(), questions: questions.collect() }
        };
        self.xml("quiz.xml").first("section").children.iter().map(pool).collect()
    }

    fn question(&self, item: &Node, marks: usize) -> Question {
        let text = item.first("presentation").first("mattext").text.clone();
        let rules = item.all("respcondition");
        let (scoring, telling): (Vec<&Node>, Vec<&Node>) =
            rules.iter().partition(|rule| !rule.all("setvar").is_empty());
        let feedback = |rule: Option<&&Node>| {
            let id = rule?.all("displayfeedback").first()?.attribute("linkrefid");
            let all = item.all("itemfeedback");
            let feedback = all.iter().find(|feedback| feedback.attribute("ident") == id).unwrap();
            Some(feedback.first("mattext").text.clone())
        };
        let options = |list: &Node| {
            let option = |label: &Node| {
                let is_about = |rule: &&&Node| {
                    rule.all("varequal").iter().any(|test| {
                        test.attribute("respident") == list.attribute("ident")
                            && test.text == label.attribute("ident")
                    })
                };
                let right = scoring.iter().find(is_about).is_some();
                let error = feedback(telling.iter().find(is_about)).unwrap_or_default();
                (label.first("mattext").text.clone(), right, error)
            };
            Input::Options(list.all("response_label").into_iter().map(option).collect())
        };
        let texts = |list: &Node| {
            let texts = list.first("render_choice").all("mattext");
            Input::Texts(texts.iter().map(|text| text.text.clone()).collect())
        };
        let range = |rule: &&Node| {
            let end = |name| rule.first(name).text.parse::<f64>().unwrap();
            (end("vargte"), end("varlte"))
        };
        // Canvas puts each input at the first mention of its name.
        let mut lists = item.all("response_lid");
        let place = |list: &&Node| {
            let name = list.attribute("ident").strip_prefix("response_")?;
            assert_eq!(text.matches(&format!("[{name}]")).count(), 1, "{text}");
            text.find(&format!("[{name}]"))
        };
        lists.sort_by_cached_key(place);
        assert!(lists.iter().all(|list| place(list).is_some()) || lists.len() == 1);
        let inputs = match item.first("fieldentry").text.as_str() {
            "essay_question" => Vec::new(),
            "short_answer_question" => {
                let answers = scoring.iter().flat_map(|rule| rule.all("varequal"));
                vec![Input::Texts(answers.map(|answer| answer.text.clone()).collect())]
            }
            "numerical_question" => vec![Input::Ranges(scoring.iter().map(range).collect())],
            "fill_in_multiple_blanks_question" => lists.into_iter().map(texts).collect(),
            "multiple_choice_question" | "multiple_dropdowns_question" => {
                lists.into_iter().map(options).collect()
            }
            other => panic!("unknown type {other}"),
        };
        let feedback = feedback(telling.first()).unwrap_or_default();
        Question { text, feedback, marks, inputs, images: self.0.clone() }
    }
}
