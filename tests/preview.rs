//! `worksheet preview`, started on loopback. Its page is tested in `tests/browser`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;
use worksheet::{Format, Part, PreviewPage, Templates, Workbook};

const PROGRAM: &str = env!("CARGO_BIN_EXE_worksheet");
const SPEC: &str = "spec.yaml";
const SIX: &str = "puzzles: [{kind: minimum-moves, discs: 6}]";
const SEVEN: &str = "puzzles: [{kind: minimum-moves, discs: 7}]";
const MISTAKES: &str = r#"<section id="mistakes""#;

struct Preview {
    process: Child,
    port: u16,
    folder: TempDir,
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn save(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

impl Preview {
    fn start(files: &[(&str, &str)], flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| save(&folder, name, text));
        let mut command = Command::new(PROGRAM);
        command.current_dir(&folder).args(["preview", SPEC, "--no-open"]).args(flags);
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut preview, mut line) = (Self { process, port: 0, folder }, String::new());
        BufReader::new(preview.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().strip_prefix("Previewing spec.yaml at http://127.0.0.1:");
        preview.port = port.expect(&line).trim_end_matches('/').parse().unwrap();
        preview
    }

    /// The status and the whole reply, given the first line of a request and its headers.
    fn ask(&self, request: &str, headers: &str) -> (u16, String) {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply).into_owned();
        (reply.split(' ').nth(1).unwrap().parse().unwrap(), reply)
    }

    fn own_host(&self) -> String {
        format!("Host: 127.0.0.1:{}\r\n", self.port)
    }

    fn get(&self, address: &str) -> (u16, String) {
        self.ask(&format!("GET {address}"), &self.own_host())
    }

    /// The reply, once it holds some text. The limit only keeps a failure from hanging.
    fn once_it_shows(&self, address: &str, text: &str) -> String {
        for _ in 0..2400 {
            let (_, reply) = self.get(address);
            if reply.contains(text) {
                return reply;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("{address} never showed {text}: {}", self.get(address).1);
    }
}

#[test]
fn it_serves_both_documents_and_their_pdfs_and_writes_nothing() {
    let preview = Preview::start(&[(SPEC, SIX)], &["--paper", "letter", "--text-size", "14"]);
    let (_, front) = preview.get("/");
    for part in ["worksheet", "key"] {
        assert!(front.contains(&format!(r#"src="/{part}/""#)));
        assert!(front.contains(&format!(r#"href="/{part}.pdf""#)));
        let (_, pdf) = preview.get(&format!("/{part}.pdf"));
        assert!(pdf.contains("\r\n\r\n%PDF-") && pdf.contains(&format!("spec-{part}.pdf")));
    }
    let (_, key) = preview.get("/key.html");
    assert!(key.contains("63 moves") && key.contains("size: Letter") && key.contains("14pt"));
    assert!(key.contains("Cache-Control: no-store"));
    assert_eq!(fs::read_dir(&preview.folder).unwrap().count(), 1);
}

#[test]
fn it_serves_a_picture_of_each_page_of_the_pdf() {
    let spec = "versions: 2\npuzzles: [{kind: minimum-moves, discs: 3..9, count: 3, lines: 14}]";
    let preview = Preview::start(&[(SPEC, spec)], &[]);
    let files = Workbook::from_yaml("spec", spec).unwrap().render(Format::Pdf).unwrap();
    let (pages, list) = (files[0].pages().unwrap(), preview.get("/worksheet/").1);
    assert!(pages > 2 && preview.get("/").1.contains(&format!("<small>{pages} pages</small>")));
    assert_eq!(list.matches("<img ").count(), pages);
    assert_eq!(list.matches(r#"aria-label="Question 3""#).count(), 2);
    let (_, last) = preview.get(&format!("/worksheet/{pages}.svg"));
    assert!(last.contains("image/svg+xml") && last.contains("\r\n\r\n<svg"));
    for name in ["0.svg", &format!("{}.svg", pages + 1), "99999999999999999999999.svg", "1", "x"] {
        assert_eq!(preview.get(&format!("/worksheet/{name}")).0, 404, "{name}");
    }
}

#[test]
fn a_page_that_is_not_laid_out_frames_the_html() {
    let mut page = PreviewPage::new("spec".to_owned());
    page.parts = vec![Part::Key];
    let html = page.html(&Templates::default()).unwrap();
    assert!(html.contains(r#"src="/key.html"></iframe>"#) && page.file("/key/").is_none());
}

#[test]
fn a_handout_is_the_only_document() {
    let preview = Preview::start(&[(SPEC, SIX)], &["--handout"]);
    let statuses = ["/handout.html", "/handout.pdf", "/key.html"].map(|it| preview.get(it).0);
    assert_eq!(statuses, [200, 200, 404]);
}

#[test]
fn other_host_names_are_refused() {
    let preview = Preview::start(&[(SPEC, SIX)], &[]);
    let port = preview.port;
    assert_eq!(preview.ask("GET /key.html", &format!("Host: LocalHost:{port}\r\n")).0, 200);
    for headers in [
        format!("Host: other.invalid:{port}\r\n"),
        format!("Host: localhost.invalid:{port}\r\n"),
        format!("Host: 127.0.0.1:{port}.invalid\r\n"),
        format!("{}Host: other.invalid\r\n", preview.own_host()),
        "Host: localhost\r\n".to_owned(),
        String::new(),
    ] {
        let (status, reply) = preview.ask("GET /key.html", &headers);
        assert_eq!((status, reply.contains("63 moves")), (403, false), "{headers}");
    }
}

#[test]
fn it_serves_nothing_that_it_did_not_build() {
    let files = [(SPEC, SIX), ("notes.html", "private"), ("mine/notes.html", "private")];
    let preview = Preview::start(&files, &["--templates", "mine"]);
    let folder = preview.folder.path().file_name().unwrap().to_str().unwrap();
    for address in [
        "/spec.yaml",
        "/notes.html",
        "/mine/notes.html",
        "/key.html/../notes.html",
        &format!("/../{folder}/notes.html"),
        &format!("/%2e%2e/{folder}/notes.html"),
        &format!("/..\\{folder}\\notes.html"),
    ] {
        assert_eq!(preview.get(address).0, 404, "{address}");
    }
    assert_eq!(preview.ask("POST /", &preview.own_host()).0, 405);
}

#[test]
fn a_mistake_is_shown_as_text_beside_the_last_good_build_until_it_is_mended() {
    let preview = Preview::start(&[(SPEC, SIX)], &[]);
    save(&preview.folder, SPEC, "puzzles: [{kind: <b>, discs: 6}]");
    let front = preview.once_it_shows("/", "kind: &lt;b&gt;");
    assert!(front.contains(MISTAKES) && front.contains("spec.yaml:1") && !front.contains("<b>"));
    assert_eq!(preview.get("/key/1.svg").0, 200);
    assert!(preview.get("/key.html").1.contains("63 moves"));
    assert!(front.contains(">Key PDF (old version)<"));

    save(&preview.folder, SPEC, SEVEN);
    preview.once_it_shows("/key.html", "127 moves");
    assert!(!preview.get("/").1.contains(MISTAKES));
}

#[test]
fn it_outlives_a_spec_that_is_missing_at_first_or_for_a_moment() {
    let preview = Preview::start(&[], &[]);
    assert!(preview.get("/").1.contains(MISTAKES));
    save(&preview.folder, SPEC, SIX);
    preview.once_it_shows("/key.html", "63 moves");
    fs::remove_file(preview.folder.path().join(SPEC)).unwrap();
    preview.once_it_shows("/", MISTAKES);
    save(&preview.folder, SPEC, SEVEN);
    preview.once_it_shows("/key.html", "127 moves");
}

#[test]
fn it_outlives_its_own_broken_template_and_notices_new_ones() {
    let files = [(SPEC, SIX), ("mine/preview.html", "{{ stmap }}")];
    let preview = Preview::start(&files, &["--templates", "mine"]);
    let (_, front) = preview.get("/");
    assert!(front.contains(MISTAKES) && front.contains("preview.html:1"), "{front}");
    save(&preview.folder, "mine/preview.html", "Mine, of {{ spec }}");
    preview.once_it_shows("/", "Mine, of spec.yaml");
    save(&preview.folder, "mine/en-GB/sheet.md", "=== name\nExplorer");
    preview.once_it_shows("/worksheet.html", "Explorer");
}

#[test]
fn it_watches_the_roster_and_pictures() {
    let files = [(SPEC, SIX), ("class.csv", "Name\nZebedee Madeup\n")];
    let preview = Preview::start(&files, &["--roster", "class.csv"]);
    save(&preview.folder, "class.csv", "Name\nYolanda Invented\n");
    preview.once_it_shows("/worksheet.html", "Yolanda Invented");
    save(&preview.folder, SPEC, format!("logo: crest.png\n{SIX}"));
    preview.once_it_shows("/", "no such file");
    save(&preview.folder, "crest.png", include_bytes!("browser/dot.png"));
    preview.once_it_shows("/worksheet.html", "image/png");
}

#[test]
fn warnings_are_shown() {
    let spec = "puzzles: [{kind: minimum-moves, discs: 6}, {kind: one-more-disc, discs: 6}]";
    let (_, front) = Preview::start(&[(SPEC, spec)], &[]).get("/");
    assert!(front.contains("<summary>1 warning</summary>") && !front.contains(MISTAKES), "{front}");
}

#[test]
fn a_port_in_use_is_a_plain_error() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output =
        Command::new(PROGRAM).args(["preview", SPEC, "--no-open", "--port", &port]).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("is already in use"));
}
