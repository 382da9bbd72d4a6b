//! Compiles a solution, without `std`, to position-independent x86-64 code.

use crate::compile::bundle::{Bundle, Bundler};
use crate::compile::compiler::Compiler;
use crate::compile::editions::Toolchain;
use crate::compile::{self, Build};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::excerpt;

const STD: &str = include_str!("../../templates/std.rs");
const STD_IO: &str = include_str!("../../templates/std_io.rs");
const TARGET: &str = "x86_64-unknown-linux-gnu";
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
const FLAGS: [&str; 5] =
    ["-Copt-level=z", "-Cpanic=abort", "-Ccodegen-units=1", "-Awarnings", "--error-format=short"];
const LINKING: [&str; 4] = [
    "--crate-type=cdylib",
    "-Clto=fat",
    "--extern=std=liblittle_std.rlib",
    "-Clink-args=-T layout.ld -z norelro -Bsymbolic --no-undefined",
];

/// An ELF shared object.
pub fn compile(bundler: &Bundler, bundle: &Bundle, temp_dir: &TempDir) -> Result<Vec<u8>> {
    let rustc = |source: &str, text: &str, flags: &[&str], output: &str| {
        temp_dir.write(source, text)?;
        let mut command = Compiler::Rust.command();
        command.current_dir(&temp_dir.path).args([source, "--target", TARGET]);
        Compiler::Rust.make(command.args(FLAGS).args(flags), source, temp_dir.path.join(output))
    };
    temp_dir.write("std_io.rs", STD_IO)?;
    temp_dir.write("layout.ld", LAYOUT)?;
    let link = |edition: &str, linker: &str| {
        let exported = if edition == "2024" { "#[unsafe(no_mangle)]" } else { "#[no_mangle]" };
        let text = format!("{}{exported}{ENTRY}", bundle.text);
        rustc(
            "export.rs",
            &text,
            &[&["--edition", edition, linker], &LINKING[..]].concat(),
            "export.so",
        )
    };
    let stand_in =
        rustc("little_std.rs", STD, &["--edition=2021", "--crate-type=rlib"], "liblittle_std.rlib");
    let toolchain = Toolchain::find()?;
    let compiled = stand_in.and_then(|_| {
        toolchain.in_any_edition(&bundler.editions, |edition| {
            match link(edition, "-Clinker=rust-lld") {
                // The Rust of a Linux distribution may come without its linker.
                Err(Failure::DoesNotCompile { message, .. })
                    if message.contains("`rust-lld` not found") =>
                {
                    link(edition, "-Clinker=ld")
                }
                linked => linked,
            }
        })
    });
    match compiled {
        Ok(path) => std::fs::read(&path).or_cannot("read", &path),
        Err(Failure::DoesNotCompile { message, .. }) if message.contains("can't find crate for `core`") => {
            Err(Failure::Refused(format!(
                "a C export holds code for x86-64 Linux; add that to your Rust with: rustup target add {TARGET}"
            )))
        }
        Err(Failure::DoesNotCompile { message, .. }) if message.contains("error: link") => {
            Err(Failure::Refused(format!(
                "the compiled code cannot be linked by itself, and a C export has no C library:\n{}",
                excerpt(&message, 12)
            )))
        }
        Err(Failure::DoesNotCompile { message, .. }) => {
            compile::solution(bundler.solution, Build::Plain, temp_dir)?;
            let name = bundler.solution.path.display();
            Err(Failure::Refused(format!(
                "{name} needs std, which a C export does not have:\n{}\n\
                 Use gridflood's Input and Output, and from std only what core and alloc have, such as\n\
                 Vec, VecDeque, BinaryHeap and BTreeMap. Print only integers, text and routes, or use write!.",
                excerpt(&bundle.locate_errors(&message, "export.rs"), 12)
            )))
        }
        Err(other) => Err(other),
    }
}
