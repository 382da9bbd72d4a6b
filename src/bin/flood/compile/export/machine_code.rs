//! Compiles a solution, without `std`, to position-independent x86-64 code.

use crate::compile::bundle::{bundle, Bundle, Submission};
use crate::compile::compiler::Compiler;
use crate::compile::editions::{self, Toolchain};
use crate::compile::{self, Build};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::excerpt;
use crate::workspace::{Library, Solution};

const STD: &str = include_str!("../../templates/std.rs");
const STD_IO: &str = include_str!("../../templates/std_io.rs");
const HOST: &str = include_str!("../../templates/host.rs");
const ENTRY: &str = r#"
extern "C" fn gridflood_entry(host: &'static std::Host) {
    std::start(host);
    let () = main();
}
"#;
/// Code and data back to back from address 0, then what is zero, then what only a loader reads.
const LAYOUT: &str = "ENTRY(gridflood_entry)
SECTIONS {
  .text 0 : { *(.text .text.*) *(.plt .plt.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data.rel.ro : { *(.data.rel.ro .data.rel.ro.*) }
  .got : { *(.got .got.plt) }
  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) }
  .dynamic : { *(.dynamic) } .dynsym : { *(.dynsym) } .dynstr : { *(.dynstr) }
  .hash : { *(.hash) } .gnu.hash : { *(.gnu.hash) } .rela.dyn : { *(.rela.*) }
  /DISCARD/ : { *(.eh_frame*) *(.gcc_except_table*) *(.note*) *(.comment) }
}";
const FLAGS: [&str; 7] = [
    "--cfg=gridflood_export",
    "--cfg=gridflood_portable",
    "-Copt-level=z",
    "-Cpanic=abort",
    "-Ccodegen-units=1",
    "-Awarnings",
    "--error-format=short",
];

const LINKING: [&str; 4] = [
    "--crate-type=cdylib",
    "-Clto=fat",
    "--extern=std=liblittle_std.rlib",
    "-Clink-args=-nostartfiles -nostdlib -Wl,-T,layout.ld,-z,norelro,-Bsymbolic,--no-undefined",
];

/// The solution with the library as a C export has it.
pub fn source(solution: &Solution, variant: Option<&str>, library: &Library) -> Result<Bundle> {
    let mut files = library.files.clone();
    files.entry("src/io/host.rs".into()).and_modify(|host| *host = HOST.into());
    bundle(solution, variant, &Library { name: library.name.clone(), files }, Submission::C)
}

/// An ELF shared object.
pub fn compile(bundle: &Bundle, solution: &Solution, temp_dir: &TempDir) -> Result<Vec<u8>> {
    let rustc = |source: &str, text: &str, edition: &str, flags: &[&str], output: &str| {
        temp_dir.write(source, text)?;
        let mut command = Compiler::Rust.command();
        command.current_dir(&temp_dir.path).args([source, "--edition", edition]);
        Compiler::Rust.make(command.args(FLAGS).args(flags), source, temp_dir.path.join(output))
    };
    temp_dir.write("std_io.rs", STD_IO)?;
    rustc("little_std.rs", STD, "2021", &["--crate-type=rlib"], "liblittle_std.rlib")?;
    temp_dir.write("layout.ld", LAYOUT)?;
    let own = solution.cargo_program()?.map(|program| program.target.edition);
    let editions = own.as_deref().map_or(editions::USUAL.to_vec(), |own| vec![own]);
    let compiled = Toolchain::find()?.in_any_edition(&editions, |edition| {
        let exported = if edition == "2024" { "#[unsafe(no_mangle)]" } else { "#[no_mangle]" };
        let text = format!("{}{exported}{ENTRY}", bundle.text);
        rustc("export.rs", &text, edition, &LINKING, "export.so")
    });
    match compiled {
        Ok(path) => std::fs::read(&path).or_cannot("read", &path),
        Err(Failure::DoesNotCompile { message: messages, .. })
            if messages.contains("linker `cc` not found") =>
        {
            Err(Failure::Refused(
                "the C compiler cc was not found; install gcc (apt install gcc)".into(),
            ))
        }
        Err(Failure::DoesNotCompile { message: messages, .. })
            if messages.contains("error: linking with") =>
        {
            Err(super::image::cannot_stand_alone())
        }
        Err(Failure::DoesNotCompile { message: messages, .. }) => {
            compile::solution(solution, Build::Plain, temp_dir)?;
            let name = solution.path.display();
            Err(Failure::Refused(format!(
                "{name} needs std, which a C export does not have:\n{}\n\
                 Use gridflood's Input and Output, and from std only what core and alloc have, such as\n\
                 Vec, VecDeque, BinaryHeap and BTreeMap.",
                excerpt(&bundle.locate_errors(&messages, "export.rs"), 12)
            )))
        }
        Err(other) => Err(other),
    }
}
