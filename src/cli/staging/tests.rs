use std::collections::BTreeMap;
use std::fs;

use tempfile::TempDir;

use super::area::StagingArea;
use super::swap::Swap;
use super::*;

/// Each file's text, and each folder as `None`.
type Contents = BTreeMap<PathBuf, Option<String>>;

const BEFORE: [&str; 4] = ["key.pdf", "sheet.pdf", "stale.pdf", "pupils/sam.pdf"];
const AFTER: [&str; 4] = ["sheet.pdf", "pupils/sam.pdf", "more/deep/ana.pdf", "key.pdf"];

fn folder_with(names: &[&str], text: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    for path in names.iter().map(|name| root.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn contents(root: &Path) -> Contents {
    let mut found = Contents::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                contents(&entry.path()).into_iter().map(|(at, text)| (name.join(at), text)),
            );
        }
        found.insert(name, fs::read_to_string(entry.path()).ok());
    }
    found
}

fn write(stage: &Stage, root: &Path, files: &[&str], remove: &[&str]) -> Result<()> {
    files.iter().try_for_each(|name| stage.begin(&root.join(name), b"n"))?;
    files.iter().try_for_each(|name| stage.append(&root.join(name), b"ew"))?;
    let remove = Vec::from_iter(remove.iter().map(|name| root.join(name)));
    stage.commit(&remove, &[root.join("set.yaml")])
}

fn job(stage: &Stage, root: &Path) -> Result<()> {
    write(stage, root, &AFTER, &["stale.pdf", "key.pdf", "gone.pdf", "gone/a.pdf"])
}

fn failing_after(mut steps: usize) -> impl FnMut() -> io::Result<()> {
    move || {
        steps = steps.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        Ok(())
    }
}

fn steps_in_the_job() -> usize {
    let (root, mut steps) = (folder_with(&BEFORE, "old"), 0);
    let mut count = || {
        steps += 1;
        Ok(())
    };
    Stage::run(Swap::new(&mut count), |stage| job(stage, root.path())).unwrap();
    steps
}

#[test]
fn files_are_replaced_and_stale_ones_removed() {
    let (root, expected) = (folder_with(&BEFORE, "old"), folder_with(&AFTER, "new"));
    write_in(root.path(), |stage| job(stage, root.path())).unwrap();
    assert_eq!(contents(root.path()), contents(expected.path()));
    let permissions =
        |root: &TempDir| root.path().join("key.pdf").metadata().unwrap().permissions();
    assert_eq!(permissions(&root), permissions(&expected));
}

#[test]
fn a_failure_at_any_step_changes_nothing() {
    assert!(steps_in_the_job() > 20);
    for steps in 0..steps_in_the_job() {
        let root = folder_with(&BEFORE, "old");
        let before = contents(root.path());
        let mut gate = failing_after(steps);
        let error = Stage::run(Swap::new(&mut gate), |stage| job(stage, root.path())).unwrap_err();
        assert!(error.to_string().contains("the disk is full"), "{error}");
        assert_eq!(contents(root.path()), before, "after {steps} steps");
    }
}

#[test]
fn a_kill_at_any_step_never_mixes_old_and_new_and_is_recovered() {
    let is_unmixed = |root: &Path| {
        let names = BEFORE.iter().chain(&AFTER);
        let texts: Vec<_> = names.flat_map(|name| fs::read_to_string(root.join(name))).collect();
        texts.iter().all(|text| *text == texts[0])
    };
    let mut outcomes = Vec::new();
    for steps in 0..steps_in_the_job() {
        let temporary = folder_with(&BEFORE, "old");
        let root = temporary.path();
        job(&Stage(Swap::new(&mut failing_after(steps)).into()), root).unwrap_err();
        assert!(is_unmixed(root), "after {steps} steps");
        for folder in [root, &root.join("pupils")] {
            area::recover(folder).unwrap();
            assert!(is_unmixed(root), "recovered after {steps} steps");
        }
        outcomes.push(fs::read_to_string(root.join("key.pdf")).unwrap_or_default());
        write_in(root, |stage| job(stage, root)).unwrap();
        assert_eq!(contents(root), contents(folder_with(&AFTER, "new").path()));
    }
    outcomes.dedup();
    assert_eq!(outcomes, ["old", "", "new"]);
}

#[test]
fn a_living_run_is_left_alone() {
    let root = TempDir::new().unwrap();
    let leader = StagingArea::open(root.path(), None).unwrap();
    let follower = StagingArea::open(root.path(), Some(&leader)).unwrap();
    area::recover(root.path()).unwrap();
    assert!(leader.path.exists() && follower.path.exists());
    drop(leader);
    area::recover(root.path()).unwrap();
    assert_eq!(contents(root.path()), Contents::new());
}

#[test]
fn what_must_not_be_written_is_refused() {
    let temporary = folder_with(&["set.yaml", "folder/a"], "mine");
    let root = temporary.path();
    fs::hard_link(root.join("set.yaml"), root.join("link")).unwrap();
    let before = contents(root);
    let cases: [(&[&str], &[&str], &str); 8] = [
        (&["a", "set.yaml"], &[], "your own"),
        (&["new/../set.yaml"], &[], "your own"),
        (&["link"], &[], "your own"),
        (&["a"], &["folder/../set.yaml"], "will not remove"),
        (&["Zoë.pdf", "folder/../ZOE\u{308}.pdf"], &[], "two files"),
        (&["a", "folder"], &[], "it is a folder"),
        (&["a"], &["folder"], "it is a folder"),
        (&["link/a"], &[], "a file is in the way"),
    ];
    for (files, remove, words) in cases {
        let error = write_in(root, |stage| write(stage, root, files, remove)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(contents(root), before);
    }
}

#[test]
fn failures_are_put_plainly() {
    let message = |doing, error| io_problem(doing, Path::new("a.pdf"), &error).message;
    let missing = "cannot read a.pdf: there is no such file or folder";
    assert_eq!(message("read", ErrorKind::NotFound.into()), missing);
    assert!(message("write", ErrorKind::PermissionDenied.into()).contains("read-only"));
    let in_use = match cfg!(windows) {
        true => io::Error::from_raw_os_error(WINDOWS_IN_USE[0]),
        false => ErrorKind::ResourceBusy.into(),
    };
    assert!(message("write", in_use).contains("another program has it open"));
    assert_eq!(
        message("write", io::Error::other("Gone. (os error 5)")),
        "cannot write a.pdf: gone"
    );
}
