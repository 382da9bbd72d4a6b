//! The files that `flood` keeps in a project: the library and the test. A list of their checksums
//! tells a later `flood` which of them nobody has edited.

use crate::commands::scaffold::NewFile;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files;
use crate::sys::terminal::{counted, say};
use crate::workspace::Library;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

pub const LIBRARY: &str = "vendor/gridflood";
pub const TEST: &str = "tests/recorded_cases.rs";
/// With this in `Cargo.toml`, each solution is a test of its own.
pub const TEST_TABLE: &str =
    "\n[[test]]\nname = \"samples\"\npath = \"tests/recorded_cases.rs\"\nharness = false\n";
const CHECKSUMS: &str = "vendor/gridflood/checksums";
const CHANGELOG_ADVICE: &str =
    "\nIf a solution no longer compiles, vendor/gridflood/CHANGELOG.md says what to change.";

/// The library's own tests need files and packages that the copy lacks.
const LIBRARY_MANIFEST: &str = concat!(
    "# A copy that `flood init` made. `flood init --update` replaces it with a later one.\n\
     [package]\n\
     name = \"gridflood\"\n\
     version = \"",
    env!("CARGO_PKG_VERSION"),
    "\"\n\
     edition = \"2021\"\n\
     license = \"MIT\"\n\
     \n\
     [lib]\n\
     test = false\n\
     doctest = false\n\
     bench = false\n\
     \n\
     [lints.rust]\n\
     unexpected_cfgs = \"allow\"\n"
);

pub fn is_here() -> bool {
    Path::new(CHECKSUMS).is_file()
}

pub fn test() -> NewFile {
    let flood = std::env::current_exe().unwrap_or_default();
    let place = format!("{:?}", flood.to_string_lossy());
    let template = concat!(
        include_str!("../../templates/recorded_cases.rs"),
        "\n",
        include_str!("../../templates/brief_report.rs")
    );
    NewFile::new(TEST, template.replace("\"WHERE FLOOD IS\"", &place))
}

/// The checksums come last.
pub fn whole() -> Vec<NewFile> {
    let library = Path::new(LIBRARY);
    let sources = Library::built_in().files.into_iter();
    let mut vendored = vec![
        test(),
        NewFile::new(library.join("Cargo.toml"), LIBRARY_MANIFEST),
        NewFile::new(library.join("LICENSE"), include_str!("../../../../../LICENSE")),
        NewFile::new(library.join("CHANGELOG.md"), include_str!("../../../../../CHANGELOG.md")),
    ];
    vendored.extend(sources.map(|(path, text)| NewFile::new(library.join(path), text)));
    let line = |file: &NewFile| {
        let path = file.path.to_string_lossy().replace('\\', "/");
        format!("{} {path}\n", checksum(file.content.as_bytes()))
    };
    vendored.push(NewFile::new(CHECKSUMS, vendored.iter().map(line).collect::<String>()));
    vendored
}

/// Replaces the files with those of this `flood`, and says what it did. If the library was edited,
/// nothing changes, because half a library would not compile. An edited test is kept.
pub fn update() -> Result<String> {
    if !is_here() {
        let advice = "run this in the top folder of a project that flood init made";
        return Err(Failure::Refused(format!("there is no {CHECKSUMS}; {advice}")));
    }
    let written = written()?;
    let mut vendored = whole();
    let is_edited = |path: &Path| {
        let new = vendored.iter().find(|file| file.path == path);
        let new = new.map(|file| checksum(file.content.as_bytes()));
        let now = std::fs::read(path).ok().map(|bytes| checksum(&bytes));
        path != Path::new(CHECKSUMS)
            && now.is_some()
            && now.as_ref() != written.get(path)
            && now != new
    };
    let paths = written.keys().chain(vendored.iter().map(|file| &file.path));
    if let Some(edited) = paths.filter(|path| path.starts_with(LIBRARY)).find(|it| is_edited(it)) {
        return Err(Failure::Refused(format!(
            "{} has been edited, so nothing was changed; move it away, and try again",
            edited.display()
        )));
    }
    let keeps_test = is_edited(Path::new(TEST));
    vendored.retain(|file| !(keeps_test && file.path == Path::new(TEST)));

    let is_gone = |path: &&PathBuf| vendored.iter().all(|file| file.path != **path);
    let gone = written.keys().filter(|path| path.starts_with(LIBRARY) && path.exists());
    let mut changed = 0;
    for path in gone.filter(is_gone) {
        std::fs::remove_file(path).or_cannot("remove", path)?;
        changed += 1;
    }
    for NewFile { path, content } in &vendored {
        let is_changed = files::update(path, content.as_bytes())?;
        changed += usize::from(is_changed && path != Path::new(CHECKSUMS));
    }
    if !keeps_test && add_test_table()? {
        say("Cargo.toml has a new [[test]]: cargo test --test samples NAME judges one solution")?;
    }
    let kept =
        if keeps_test { format!("; {TEST} has been edited, so it was kept") } else { "".into() };
    let advice = if changed > 0 { CHANGELOG_ADVICE } else { "" };
    Ok(format!("{LIBRARY}/ is up to date: {} changed{kept}{advice}", counted(changed, "file")))
}

/// Adds nothing if the project has a test of that name, or a table of its own for that file.
fn add_test_table() -> Result<bool> {
    let manifest = Path::new("Cargo.toml");
    let text = std::fs::read_to_string(manifest).or_cannot("read", manifest)?;
    let is_taken = ["\"samples\"", "recorded_cases"].iter().any(|name| text.contains(name))
        || ["tests/samples.rs", "tests/samples"].iter().any(|path| Path::new(path).exists());
    if !is_taken {
        files::replace(manifest, (text + TEST_TABLE).as_bytes())?;
    }
    Ok(!is_taken)
}

/// The checksum of each file, as it was written.
fn written() -> Result<BTreeMap<PathBuf, String>> {
    let list = std::fs::read_to_string(CHECKSUMS).or_cannot("read", CHECKSUMS)?;
    let entries = list.lines().filter_map(|line| line.split_once(' '));
    let entries = entries.map(|(checksum, path)| (PathBuf::from(path), checksum.to_string()));
    let stays_inside =
        |path: &Path| path.components().all(|part| matches!(part, Component::Normal(_)));
    Ok(entries.filter(|(path, _)| stays_inside(path)).collect())
}

/// FNV-1a, since the standard library's hash may change with its version. Git may add CRs.
fn checksum(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let bytes = bytes.iter().filter(|&&byte| byte != b'\r');
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}
