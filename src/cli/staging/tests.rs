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

fn with_job<T>(root: &Path, act: impl FnOnce(Changes) -> T) -> T {
    let files = AFTER.map(|name| (root.join(name), &b"new"[..]));
    let remove = ["stale.pdf", "key.pdf", "gone.pdf", "gone/a.pdf"].map(|name| root.join(name));
    act(Changes { files: &files, remove: &remove, inputs: &[] })
}

fn failing_after(mut steps: usize) -> impl FnMut(Phase) -> io::Result<()> {
    move |_| {
        steps = steps.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        Ok(())
    }
}

fn phases() -> Vec<Phase> {
    let mut phases = Vec::new();
    let mut record = |phase| {
        phases.push(phase);
        Ok(())
    };
    with_job(folder_with(&BEFORE, "old").path(), |changes| changes.run(&mut record)).unwrap();
    phases
}

#[test]
fn files_are_replaced_and_stale_ones_removed() {
    let (root, expected) = (folder_with(&BEFORE, "old"), folder_with(&AFTER, "new"));
    with_job(root.path(), |changes| write_all(changes.files, changes.remove, &[])).unwrap();
    assert_eq!(contents(root.path()), contents(expected.path()));
    let permissions =
        |root: &TempDir| root.path().join("key.pdf").metadata().unwrap().permissions();
    assert_eq!(permissions(&root), permissions(&expected));
}

#[test]
fn a_failure_at_any_step_changes_nothing() {
    let phases = phases();
    assert!(phases.is_sorted_by_key(|&phase| phase == Phase::Swapping) && phases.len() > 20);
    for steps in 0..phases.len() {
        let root = folder_with(&BEFORE, "old");
        let before = contents(root.path());
        let error =
            with_job(root.path(), |changes| changes.run(&mut failing_after(steps))).unwrap_err();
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
    for steps in 0..phases().len() {
        let temporary = folder_with(&BEFORE, "old");
        let root = temporary.path();
        with_job(root, |changes| Swap::new(&mut failing_after(steps)).perform(&changes))
            .unwrap_err();
        assert!(is_unmixed(root), "after {steps} steps");
        for folder in [root, &root.join("pupils")] {
            area::recover(folder).unwrap();
            assert!(is_unmixed(root), "recovered after {steps} steps");
        }
        outcomes.push(fs::read_to_string(root.join("key.pdf")).unwrap_or_default());
        with_job(root, |changes| changes.run(&mut |_| Ok(()))).unwrap();
        assert_eq!(contents(root), contents(folder_with(&AFTER, "new").path()));
    }
    outcomes.dedup();
    assert_eq!(outcomes, ["old", "", "new"]);
}

#[test]
fn a_living_run_is_left_alone() {
    let root = TempDir::new().unwrap();
    let area = StagingArea::open(root.path()).unwrap();
    area::recover(root.path()).unwrap();
    assert!(area.path.exists());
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
    for (write, remove, words) in cases {
        let files: Vec<_> = write.iter().map(|name| (root.join(name), &b"new"[..])).collect();
        let remove: Vec<_> = remove.iter().map(|name| root.join(name)).collect();
        let error = write_all(&files, &remove, &[root.join("set.yaml")]).unwrap_err();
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
