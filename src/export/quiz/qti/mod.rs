//! A quiz as a QTI 1.2 package, in Canvas's dialect: a question group for each pool.

mod item;
pub(super) mod limits;

use super::html::{CANVAS_IMAGES as IMAGES, ImageFiles, QuizHtml};
use super::{Pool, Quiz, System};
use crate::export::archive::Archive;
use crate::export::xml::{Xml, leaf, parent};
use crate::host::threads;
use limits::Excess;

/// At the top of the package, so that an image's address is the same from there and from it.
const ASSESSMENT: &str = "quiz.xml";

pub(super) struct Package<'a> {
    pub(super) zip: Vec<u8>,
    /// What is too long in the questions of each pool.
    pub(super) excesses: Vec<(&'a Pool, Vec<Excess>)>,
}

/// Canvas ties the manifest, the questions and the settings together by `id`, and takes a second
/// quiz with the same one for the first.
pub(super) fn write<'a>(quiz: &'a Quiz, id: &str) -> Package<'a> {
    let mut images = ImageFiles::new();
    let groups = quiz.pools.iter().map(|pool| group(quiz, pool, id, &mut images));
    let (groups, excesses): (Vec<_>, Vec<_>) = groups.unzip();
    let root = parent("section", &[("ident", "root_section")], groups);
    let assessment = parent("assessment", &[("ident", id), ("title", &quiz.title)], [root]);
    let namespace = [("xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2")];
    let settings_path = format!("{id}/assessment_meta.xml");
    let documents = [
        ("imsmanifest.xml", manifest(id, &settings_path, &images)),
        (ASSESSMENT, parent("questestinterop", &namespace, [assessment])),
        (&settings_path, settings(quiz, id)),
    ];

    let mut zip = Archive::default();
    documents.into_iter().for_each(|(path, xml)| zip.file(path, &xml.document()));
    images.iter().for_each(|(name, bytes)| zip.file(&format!("{IMAGES}/{name}"), bytes));
    Package { zip: zip.finish(), excesses: quiz.pools.iter().zip(excesses).collect() }
}

fn group(quiz: &Quiz, pool: &Pool, quiz_id: &str, images: &mut ImageFiles) -> (Xml, Vec<Excess>) {
    let part = pool.part.map(|letter| letter.to_string()).unwrap_or_default();
    let id = format!("{quiz_id}_{}{part}", pool.numbers.start());
    let selection = [
        leaf("selection_number", &[], pool.pick()),
        leaf("points_per_item", &[], pool.marks).within("selection_extension"),
    ];
    let mut inside = vec![parent("selection", &[], selection).within("selection_ordering")];
    let items = threads::map(pool.questions.iter().enumerate(), |(index, question)| {
        let mut writer = QuizHtml::new(System::Canvas, &quiz.language);
        let id = format!("{id}_{}", index + 1);
        (item::write(question, &id, pool.marks, &quiz.cut_short, &mut writer), writer.images)
    });
    let mut excesses = Vec::new();
    for ((item, too_long), files) in items {
        excesses.extend(too_long);
        inside.push(item);
        images.extend(files);
    }
    (parent("section", &[("ident", &id), ("title", &pool.name)], inside), excesses)
}

fn manifest(id: &str, settings_path: &str, images: &ImageFiles) -> Xml {
    let resource = |id: &str, kind: &str, path: &str, needs: Option<&str>| {
        let file = parent("file", &[("href", path)], []);
        let needs = needs.map(|id| parent("dependency", &[("identifierref", id)], []));
        let attributes = [("identifier", id), ("type", kind), ("href", path)];
        parent("resource", &attributes, [file].into_iter().chain(needs))
    };
    let (settings_id, settings_kind) =
        (format!("{id}_settings"), "associatedcontent/imscc_xmlv1p1/learning-application-resource");
    let mut resources = vec![
        resource(id, "imsqti_xmlv1p2", ASSESSMENT, Some(&settings_id)),
        resource(&settings_id, settings_kind, settings_path, None),
    ];
    resources.extend(images.keys().enumerate().map(|(index, name)| {
        resource(&format!("{id}_image_{index}"), "webcontent", &format!("{IMAGES}/{name}"), None)
    }));
    let about = [leaf("schema", &[], "IMS Content"), leaf("schemaversion", &[], "1.1.3")];
    let attributes = [
        ("identifier", &format!("{id}_manifest")[..]),
        ("xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"),
    ];
    let inside = [
        parent("metadata", &[], about),
        parent("organizations", &[], []),
        parent("resources", &[], resources),
    ];
    parent("manifest", &attributes, inside)
}

fn settings(quiz: &Quiz, id: &str) -> Xml {
    let total: usize = quiz.pools.iter().map(|pool| pool.pick() * pool.marks).sum();
    let settings = [
        leaf("title", &[], &quiz.title),
        leaf("quiz_type", &[], "assignment"),
        leaf("points_possible", &[], total),
        // Shuffling would also jumble the pegs in a menu.
        leaf("shuffle_answers", &[], false),
        leaf("show_correct_answers", &[], true),
        leaf("allowed_attempts", &[], 1),
        leaf("scoring_policy", &[], "keep_highest"),
    ];
    let namespace = "http://canvas.instructure.com/xsd/cccv1p0";
    parent("quiz", &[("identifier", id), ("xmlns", namespace)], settings)
}
