//! The online judges that `flood` knows, and what each takes. `docs/judges.md` has the sources.

#[derive(Debug, PartialEq)]
pub struct Site {
    /// `--judge` takes it, in any letter case.
    pub name: &'static str,
    /// Its address, and those of its mirrors.
    hosts: &'static [&'static str],
    /// The editions in which it compiles Rust, the likeliest first. None: it takes no Rust.
    pub editions: &'static [&'static str],
    pub rust_version: Option<&'static str>,
    /// The flag with which it optimises Rust.
    pub rust_optimisation: &'static str,
    /// What it passes to rustc with `--cfg`.
    pub rust_cfgs: &'static [&'static str],
    /// The packages of the Rust crates that it supplies, with spaces between them.
    crates: &'static str,
    pub c_export: CExport,
    /// The most bytes of source that it takes, where that is known.
    pub source_limit: Option<usize>,
    /// What it passes to the C and C++ compilers.
    pub defines: &'static [&'static str],
    /// What it passes to `java`.
    pub java_flags: &'static [&'static str],
    /// What it passes to the C compiler with `-std=`.
    pub c_dialect: &'static str,
    /// The same for each C++ that it offers, the likeliest first.
    pub cpp_dialects: &'static [&'static str],
    /// What it sets in a program's environment, as `NAME=VALUE`.
    pub variables: &'static [&'static str],
    pub comparison: Comparison,
    pub ignores_case: bool,
    /// It rejects a C or C++ program with a symbol that contains one of these words, in any case.
    pub refused_symbols: &'static str,
}

/// Whether a judge can compile a C export.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CExport {
    /// It is what `flood bundle` makes for this judge, unless it is told otherwise.
    Default,
    Possible,
    /// Its C is too old.
    OnlyAsCpp,
    /// It compiles on Windows.
    Impossible,
}

/// What does not count when an output is compared with the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Comparison {
    /// Line ends, trailing spaces, and blank lines at the end.
    #[default]
    Lines,
    /// Also indentation, and empty lines anywhere. A line of spaces is not empty.
    TrimmedLines,
    /// The spaces within a line, and blank lines at the end.
    WordsOfLines,
    /// The spaces within a line, and blank lines anywhere.
    WordsOfFilledLines,
    /// All spaces and line ends.
    Words,
}

const ONLINE_JUDGE: &[&str] = &["-DONLINE_JUDGE"];
const EVAL: &[&str] = &["-DEVAL"];

/// What is assumed of a judge where nothing else is known.
pub const UNKNOWN: Site = Site {
    name: "",
    hosts: &[],
    editions: &[],
    rust_version: None,
    rust_optimisation: "-Copt-level=3",
    rust_cfgs: &[],
    crates: "",
    c_export: CExport::Possible,
    source_limit: None,
    defines: &[],
    java_flags: &[],
    // C17, which Kattis has, adds nothing to it, and older compilers lack that name.
    c_dialect: "gnu11",
    cpp_dialects: &["gnu++17", "gnu++20", "gnu++23", "gnu++14", "gnu++11"],
    variables: &[],
    comparison: Comparison::Lines,
    ignores_case: false,
    refused_symbols: "",
};

pub const CSES: Site = Site {
    name: "CSES",
    hosts: &["cses.fi"],
    editions: &["2021", "2018"],
    rust_version: Some("1.75"),
    source_limit: Some(128_000),
    cpp_dialects: &["c++17", "c++20", "c++23", "c++11"],
    ..UNKNOWN
};

pub const ZERO_JUDGE: Site = Site {
    name: "ZeroJudge",
    hosts: &["zerojudge.tw"],
    c_export: CExport::Default,
    source_limit: Some(10_240),
    defines: ONLINE_JUDGE,
    c_dialect: "c11",
    comparison: Comparison::TrimmedLines,
    refused_symbols: "system fopen fclose freopen fflush fstream fwrite fork popen execl execv \
                      getenv putenv setenv socket connect gethostbyname",
    ..UNKNOWN
};

/// Since October 2025.
const ATCODER_CRATES: &str = "\
    ac-library-rs alga amplify amplify_derive amplify_num argio ascii az bitset-fixed bitvec \
    bstr btreemultimap counter easy-ext either fixedbitset getrandom glidesort hashbag im-rc \
    indexing indexmap itertools itertools-num lazy_static libm maplit memoise multimap \
    multiversion nalgebra ndarray num num-bigint num-complex num-derive num-integer num-iter \
    num-rational num-traits omniswap once_cell ordered-float pathfinding permutohedron \
    petgraph primal proconio rand rand_chacha rand_core rand_distr rand_hc rand_pcg \
    rand_xorshift rand_xoshiro recur-fn regex rpds rustc-hash smallvec static_assertions \
    statrs superslice tap text_io thiserror varisat";

pub const ALL: [Site; 12] = [
    CSES,
    ZERO_JUDGE,
    Site {
        name: "AtCoder",
        hosts: &["atcoder.jp"],
        editions: &["2024"],
        rust_version: Some("1.89"),
        rust_cfgs: &["atcoder"],
        crates: ATCODER_CRATES,
        source_limit: Some(512 * 1024),
        defines: ONLINE_JUDGE,
        cpp_dialects: &["gnu++23", "gnu++20"],
        comparison: Comparison::Words,
        ..UNKNOWN
    },
    Site {
        name: "Codeforces",
        hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        editions: &["2021", "2024"],
        rust_version: Some("1.89"),
        rust_cfgs: &["ONLINE_JUDGE"],
        c_export: CExport::Impossible,
        source_limit: Some(64_000),
        defines: ONLINE_JUDGE,
        java_flags: &["-DONLINE_JUDGE=true"],
        comparison: Comparison::Words,
        ..UNKNOWN
    },
    Site {
        name: "Luogu",
        hosts: &["luogu.com.cn", "luogu.com"],
        editions: &["2024"],
        rust_version: Some("1.88"),
        rust_optimisation: "-Copt-level=2",
        defines: ONLINE_JUDGE,
        java_flags: ONLINE_JUDGE,
        cpp_dialects: &["gnu++14", "gnu++17", "gnu++20", "gnu++23", "gnu++11"],
        variables: &["ONLINE_JUDGE=luogu"],
        ..UNKNOWN
    },
    Site {
        name: "Kattis",
        hosts: &["kattis.com"],
        editions: &["2021"],
        source_limit: Some(128 * 1024),
        java_flags: &["-Xss64m", "-Dfile.encoding=UTF-8"],
        cpp_dialects: &["gnu++23"],
        comparison: Comparison::Words,
        ignores_case: true,
        ..UNKNOWN
    },
    Site {
        name: "DMOJ",
        hosts: &["dmoj.ca"],
        editions: &["2021"],
        crates: "dmoj libc rand rand_xoshiro",
        source_limit: Some(65_536),
        defines: ONLINE_JUDGE,
        comparison: Comparison::WordsOfFilledLines,
        ..UNKNOWN
    },
    Site {
        name: "UVa",
        hosts: &["onlinejudge.org"],
        c_export: CExport::OnlyAsCpp,
        source_limit: Some(10_000),
        defines: ONLINE_JUDGE,
        c_dialect: "c90",
        cpp_dialects: &["c++11"],
        ..UNKNOWN
    },
    Site { name: "USACO", hosts: &["usaco.org"], ..UNKNOWN },
    Site {
        name: "programming.in.th",
        hosts: &["programming.in.th"],
        editions: &["2015"],
        rust_optimisation: "-O",
        defines: EVAL,
        cpp_dialects: &["c++14"],
        comparison: Comparison::WordsOfLines,
        ..UNKNOWN
    },
    // Each contest has an address of its own, so only `--judge` picks it.
    Site {
        name: "CMS",
        editions: &["2015"],
        rust_optimisation: "-O",
        defines: EVAL,
        cpp_dialects: &["gnu++17"],
        comparison: Comparison::WordsOfLines,
        ..UNKNOWN
    },
    Site {
        name: "TIOJ",
        hosts: &["tioj.ck.tp.edu.tw"],
        cpp_dialects: &["gnu++17", "gnu++20", "gnu++14", "gnu++11", "gnu++98"],
        ..UNKNOWN
    },
];

impl Site {
    /// The judge at whose address, or at a subdomain of it, `link` points.
    pub fn of_link(link: &str) -> Option<&'static Site> {
        let host = format!(".{}", link.split(['/', '?', '#']).nth(2)?.to_lowercase());
        ALL.iter().find(|site| site.hosts.iter().any(|known| host.ends_with(&format!(".{known}"))))
    }

    pub fn takes_rust(&self) -> bool {
        !self.editions.is_empty()
    }

    /// Whether a submitted file may use the crate that code calls `name`.
    pub fn supplies(&self, name: &str) -> bool {
        self.crates.split_whitespace().any(|package| crate_name(package) == name)
    }
}

/// What code calls the crate of a package that a judge may supply.
pub fn crate_name(package: &str) -> String {
    package.replace("ac-library-rs", "ac-library").replace('-', "_")
}

#[cfg(test)]
mod tests {
    use super::Site;

    #[test]
    fn the_host_picks_the_judge() {
        let name = |link| Site::of_link(link).map(|site| site.name);
        assert_eq!(name("https://www.luogu.com.cn/problem/P1443"), Some("Luogu"));
        assert_eq!(name("https://open.kattis.com/problems/grid"), Some("Kattis"));
        assert_eq!(name("http://CSES.fi"), Some("CSES"));
        assert_eq!(name("https://codeforc.es/contest/1/problem/A"), Some("Codeforces"));
        assert_eq!(name("https://uva.onlinejudge.org/external/4/439.pdf"), Some("UVa"));
        assert_eq!(name("https://onlinejudge.u-aizu.ac.jp/problems/0558"), None);
        assert_eq!(name("https://notcses.fi/cses.fi"), None);
        assert_eq!(name("https://programming.in.th/tasks/1001"), Some("programming.in.th"));
        assert_eq!(name("https://tioj.ck.tp.edu.tw/problems/1085"), Some("TIOJ"));
    }
}
