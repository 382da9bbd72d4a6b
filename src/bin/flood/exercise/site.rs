//! The online judges that `flood` knows, and what each takes. `docs/submitting.md` has the sources.

#[derive(Debug, PartialEq)]
pub struct Site {
    pub name: &'static str,
    /// Its address, and those of its mirrors.
    hosts: &'static [&'static str],
    /// The editions in which it compiles Rust, the likeliest first. None: it takes no Rust.
    pub editions: &'static [&'static str],
    pub rust_version: Option<&'static str>,
    /// The flag with which it optimises Rust.
    pub rust_optimisation: &'static str,
    /// The packages of the Rust crates that it supplies, with spaces between them.
    crates: &'static str,
    pub c_export: CExport,
    /// The most bytes of source that it takes, where that is known.
    pub source_limit: Option<usize>,
    /// What it passes to the C and C++ compilers.
    pub defines: &'static [&'static str],
    /// What it passes to `java`.
    pub java_properties: &'static [&'static str],
    /// The C++ standards that it offers, the likeliest first.
    pub cpp_standards: &'static [u8],
    pub comparison: Comparison,
    /// It rejects a C or C++ program with a symbol that contains one of these, in any case.
    pub refused_symbols: &'static [&'static str],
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Line ends, trailing spaces, and blank lines at the end.
    Usual,
    /// Also indentation, and empty lines anywhere. A line of spaces is not empty.
    SkipsEmptyLines,
}

/// Where it is not known which a judge offers.
pub const EVERY_CPP: &[u8] = &[17, 20, 23, 14, 11];
const ONLINE_JUDGE: &[&str] = &["-DONLINE_JUDGE"];

/// What is assumed of a judge where nothing else is known.
pub const UNKNOWN: Site = Site {
    name: "",
    hosts: &[],
    editions: &[],
    rust_version: None,
    rust_optimisation: "-Copt-level=3",
    crates: "",
    c_export: CExport::Possible,
    source_limit: None,
    defines: &[],
    java_properties: &[],
    cpp_standards: EVERY_CPP,
    comparison: Comparison::Usual,
    refused_symbols: &[],
};

pub const CSES: Site = Site {
    name: "CSES",
    hosts: &["cses.fi"],
    editions: &["2021", "2018"],
    rust_version: Some("1.75"),
    source_limit: Some(128_000),
    cpp_standards: &[17, 20, 23, 11],
    ..UNKNOWN
};

pub const ZERO_JUDGE: Site = Site {
    name: "ZeroJudge",
    hosts: &["zerojudge.tw"],
    c_export: CExport::Default,
    source_limit: Some(10_240),
    defines: ONLINE_JUDGE,
    comparison: Comparison::SkipsEmptyLines,
    refused_symbols: &[
        "system",
        "fopen",
        "fclose",
        "freopen",
        "fflush",
        "fstream",
        "fwrite",
        "fork",
        "popen",
        "execl",
        "execv",
        "getenv",
        "putenv",
        "setenv",
        "socket",
        "connect",
        "gethostbyname",
    ],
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

pub const ALL: [Site; 9] = [
    CSES,
    ZERO_JUDGE,
    Site {
        name: "AtCoder",
        hosts: &["atcoder.jp"],
        editions: &["2024"],
        rust_version: Some("1.89"),
        crates: ATCODER_CRATES,
        source_limit: Some(512 * 1024),
        defines: ONLINE_JUDGE,
        ..UNKNOWN
    },
    Site {
        name: "Codeforces",
        hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        editions: &["2021", "2024"],
        rust_version: Some("1.89"),
        c_export: CExport::Impossible,
        source_limit: Some(64_000),
        defines: ONLINE_JUDGE,
        java_properties: &["-DONLINE_JUDGE=true"],
        ..UNKNOWN
    },
    Site {
        name: "Luogu",
        hosts: &["luogu.com.cn", "luogu.com"],
        editions: &["2024"],
        rust_version: Some("1.88"),
        rust_optimisation: "-Copt-level=2",
        defines: ONLINE_JUDGE,
        cpp_standards: &[14, 17, 20, 23, 11],
        ..UNKNOWN
    },
    Site {
        name: "Kattis",
        hosts: &["kattis.com"],
        editions: &["2021"],
        source_limit: Some(128 * 1024),
        ..UNKNOWN
    },
    Site {
        name: "DMOJ",
        hosts: &["dmoj.ca"],
        editions: &["2021"],
        source_limit: Some(65_536),
        defines: ONLINE_JUDGE,
        ..UNKNOWN
    },
    Site {
        name: "UVa",
        hosts: &["onlinejudge.org"],
        c_export: CExport::OnlyAsCpp,
        source_limit: Some(10_000),
        defines: ONLINE_JUDGE,
        cpp_standards: &[11],
        ..UNKNOWN
    },
    Site { name: "USACO", hosts: &["usaco.org"], ..UNKNOWN },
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
    }
}
