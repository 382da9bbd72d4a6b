//! Builds one exercise's bundle, and has `flood compare` judge and time it beside the twin.

use crate::json::Json;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FLOOD: &str = env!("CARGO_BIN_EXE_flood");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SOLUTION_FOLDERS: [&str; 3] = ["src/bin", "examples", "tests/sizes"];

/// Each `_ms` is the time of the program's own slowest input.
pub struct Figures {
    pub bundle_ms: f64,
    pub twin_ms: f64,
    pub read_only_ms: f64,
    pub bundle_bytes: u64,
    /// The twin's time over the bundle's, each summed over all inputs.
    pub summed_speed: f64,
    /// The least of the twin's time over the bundle's, on one and the same input.
    pub lowest_speed: f64,
    pub lowest_on: String,
}

pub fn exercise(name: &str) -> Result<Figures> {
    // Outside the repository, `flood` builds with plain rustc and finds no recorded cases.
    let folder = std::env::temp_dir().join(format!("gridflood-bench-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let figures = measure_in(&folder, name);
    fs::remove_dir_all(&folder)?;
    figures
}

fn measure_in(folder: &Path, name: &str) -> Result<Figures> {
    let solution = solution_of(name)?;
    let bundle = folder.join("bundle.rs");
    output_of(
        Command::new(FLOOD).args(["bundle", "--no-verify", "-o"]).args([&bundle, &solution]),
    )?;
    let judges_flags = ["--edition=2021", "-Copt-level=3"];
    output_of(Command::new("rustc").args(judges_flags).arg("bundle.rs").current_dir(folder))?;
    write_twin(folder, name, &fs::read_to_string(solution)?)?;

    let mut compare = Command::new(FLOOD);
    compare.args(["compare", "twin.rs", "--json", "--time=60"]).current_dir(folder);
    compare.arg(format!("--with=bundle=./bundle{EXE_SUFFIX}"));
    let checker = Path::new(ROOT).join("testdata").join(name).join("checker.rs");
    if checker.exists() {
        fs::copy(checker, folder.join("checker.rs"))?;
        compare.arg("--checker=checker.rs");
    }
    let report = Json::parse(&output_of(&mut compare)?)?;
    let bundle_bytes = fs::metadata(bundle)?.len();
    figures_in(&report, bundle_bytes).ok_or_else(|| format!("times are missing in {report}").into())
}

fn solution_of(name: &str) -> Result<PathBuf> {
    let paths = SOLUTION_FOLDERS.map(|folder| Path::new(ROOT).join(format!("{folder}/{name}.rs")));
    Ok(paths.into_iter().find(|path| path.exists()).ok_or("its solution is missing")?)
}

/// The twin gets the solution's description. So `flood compare` takes it for the exercise, makes
/// every shape of input, and judges the bundle by the twin's answers.
fn write_twin(folder: &Path, name: &str, solution: &str) -> Result<()> {
    let comment: Vec<&str> = solution.lines().take_while(|line| line.starts_with("//!")).collect();
    let mut description = comment.join("\n");
    if name == "queries" {
        // At full size, its twin takes seconds for each run.
        description = description.replace("1..1500", "1..256");
    }
    let twins = Path::new(ROOT).join("benches/twins");
    let twin = fs::read_to_string(twins.join(format!("{name}.rs")))?;
    fs::write(folder.join("twin.rs"), format!("{description}\n{twin}"))?;
    fs::copy(twins.join("common/mod.rs"), folder.join("common.rs"))?;
    Ok(())
}

fn figures_in(report: &Json, bundle_bytes: u64) -> Option<Figures> {
    let times = |list: &Json, field: &str| -> Option<Vec<f64>> {
        list.as_list()?.iter().map(|item| item.field(field).as_number()).collect()
    };
    let slowest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    let [twin, bundle] = report.field("contenders").as_list()? else { return None };
    let twin = times(twin.field("results"), "ms")?;
    let bundle = times(bundle.field("results"), "ms")?;
    let inputs = report.field("inputs");
    let speeds = twin.iter().zip(&bundle).map(|(twin, bundle)| twin / bundle);
    let (lowest_speed, input) =
        speeds.zip(inputs.as_list()?).min_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(Figures {
        bundle_ms: slowest(&bundle),
        twin_ms: slowest(&twin),
        read_only_ms: slowest(&times(inputs, "read_only_ms")?),
        bundle_bytes,
        summed_speed: twin.iter().sum::<f64>() / bundle.iter().sum::<f64>(),
        lowest_speed,
        lowest_on: input.field("name").as_text()?.trim_start_matches("gen ").into(),
    })
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    let printed = String::from_utf8(output.stdout)?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{complaint}{printed}").into());
    }
    Ok(printed)
}
