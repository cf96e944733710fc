//! What the heading of a column means.

use super::names::{has_word, is_among};
use crate::input::read::plain;
use crate::input::table::compact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Name,
    Given,
    Family,
    Id,
    Group,
    TextSize,
    Language,
}

/// How clearly a heading names its role. Of two columns with one role, the clearer is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sureness {
    Fallback,
    Plain,
    /// The heading says that it is the pupil's.
    Certain,
}

/// Headings in their `compact` and `plain` form. An ID and a group decide a pupil's draws, so a
/// heading that the first release passed over must never become one for those.
const HEADINGS: [(Role, Sureness, &str); 10] = [
    (
        Role::Name,
        Sureness::Plain,
        "name names fullname lastfirst firstlast lastnamefirstname firstnamelastname \
         surnameforename forenamesurname surnamefirstname nom nomcomplet nomprenom nombre \
         nombrecompleto nome naam navn namn фио 姓名 学生姓名 氏名 名前 이름 الاسم नाम \
         nombreyapellidos nombreyapellido apellidosynombre nometprenom prenometnom \
         vorundnachname vollstandigername imieinazwisko nazwiskoiimie піб прізвищетаімя \
         імятапрізвище прізвищеіімя прізвищеімя повнеімя الاسمالكامل",
    ),
    (
        Role::Name,
        Sureness::Fallback,
        "student students pupil pupils child children learner learners candidate displayname \
         sortablename eleve eleves alumno alumna estudiante aluno schuler leerling \
         alumnos alumnoa nombredelalumno nombredelestudiante nomdeleleve schulerin uczen \
         uczennica uczniowie учень учениця учні الطالب الطالبه اسمالطالب اسمالطالبه",
    ),
    (
        Role::Given,
        Sureness::Plain,
        "first firstname firstnames forename forenames given givenname givennames christianname \
         fname prenom vorname voornaam fornavn fornamn имя 名 imie imiona імя الاسمالاول",
    ),
    (
        Role::Family,
        Sureness::Plain,
        "last lastname surname family familyname secondname lname nomdefamille nachname \
         familienname apellido apellidos cognome sobrenome achternaam efternamn фамилия 姓 \
         nazwisko прізвище اسمالعائله الاسمالاخير اللقب",
    ),
    (Role::Id, Sureness::Plain, "id idnumber idno identifier matricule 学号"),
    (
        Role::Id,
        Sureness::Fallback,
        "upn uln admissionnumber admissionno admno adno sisid sisuserid userid examnumber",
    ),
    (Role::Group, Sureness::Plain, "group groups"),
    (Role::TextSize, Sureness::Plain, "textsize fontsize printsize"),
    (
        Role::TextSize,
        Sureness::Fallback,
        "tamanodeletra tailledutexte schriftgrosse rozmiarczcionki розміршрифту حجمالخط",
    ),
    // School systems export a plain “Language”, which is the one spoken at home.
    (
        Role::Language,
        Sureness::Plain,
        "sheetlanguage worksheetlanguage idiomadelaficha idiomadelahoja languedelafiche \
         sprachedesblatts blattsprache jezykkarty мовааркуша لغهالورقه",
    ),
];

const LONGEST_HEADING_BYTES: usize = 60;
const PUPIL_WORDS: [&str; 5] = ["student", "pupil", "child", "learner", "candidate"];
/// These mean an ID after a word such as “student”. Alone, they only number the rows.
const NUMBER_WORDS: &str = "number no num nr code ref";
/// These show that a row holds headings, but not which column has the pupils.
const OTHER_HEADING_WORDS: &str =
    "name names teacher tutor parent guardian contact email gender dob birth";

pub(crate) fn meaning(heading: &str) -> Option<(Role, Sureness)> {
    if heading.len() > LONGEST_HEADING_BYTES {
        return None;
    }
    // What is in brackets may be a remark, as in “Text size (pt)”, but not in “Name (parent)”.
    let (before, remark) = heading.split_once('(').unwrap_or((heading, ""));
    let is_remark = is_among(&compact(remark), "pt points optional required lastfirst firstlast");
    let key = plain(&compact(if is_remark { before } else { heading }));
    if let Some(found) = look_up(&key) {
        return Some(found);
    }
    for pupil in PUPIL_WORDS {
        if key.strip_prefix("nameof").is_some_and(|rest| rest.trim_start_matches("the") == pupil) {
            return Some((Role::Name, Sureness::Certain));
        }
        let Some(rest) = key.strip_prefix(pupil) else { continue };
        if is_among(rest, NUMBER_WORDS) {
            return Some((Role::Id, Sureness::Plain));
        }
        let (role, _) = look_up(rest).or_else(|| look_up(rest.strip_prefix('s')?))?;
        return Some((role, Sureness::Certain));
    }
    let (role, _) = look_up(key.strip_prefix("legal").or(key.strip_prefix("preferred"))?)?;
    Some((role, Sureness::Fallback))
}

pub(super) fn role(heading: &str) -> Option<Role> {
    meaning(heading).map(|(role, _)| role)
}

pub(super) fn is_heading(cell: &str) -> bool {
    meaning(cell).is_some() || has_word(cell, OTHER_HEADING_WORDS)
}

pub(super) fn is_name_heading(cell: &str) -> bool {
    matches!(role(cell), Some(Role::Name | Role::Given | Role::Family))
}

fn look_up(key: &str) -> Option<(Role, Sureness)> {
    let found = HEADINGS.iter().find(|(_, _, spellings)| is_among(key, spellings));
    found.map(|&(role, sureness, _)| (role, sureness))
}
