//! The online judges that `flood` knows, and what each takes. `docs/submitting.md` has the sources.

#[derive(Debug, PartialEq)]
pub struct Site {
    pub name: &'static str,
    host: &'static str,
    /// The editions in which it compiles Rust, the likeliest first. None: it takes no Rust.
    pub editions: &'static [&'static str],
    pub rust_version: Option<&'static str>,
    /// The most bytes of source that it takes, where that is known.
    pub source_limit: Option<usize>,
    /// What it passes to the C and C++ compilers.
    pub defines: &'static [&'static str],
    /// The C++ standards that it offers, the likeliest first.
    pub cpp_standards: &'static [u8],
    pub comparison: Comparison,
    /// It turns down a C or C++ program with a symbol that contains one of these, in any case.
    pub refused_symbols: &'static [&'static str],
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

pub const CSES: Site = Site {
    name: "CSES",
    host: "cses.fi",
    editions: &["2021", "2018"],
    rust_version: Some("1.75"),
    source_limit: Some(128_000),
    defines: &[],
    cpp_standards: &[17, 20, 23, 11],
    comparison: Comparison::Usual,
    refused_symbols: &[],
};

pub const ZERO_JUDGE: Site = Site {
    name: "ZeroJudge",
    host: "zerojudge.tw",
    editions: &[],
    rust_version: None,
    source_limit: Some(10_240),
    defines: ONLINE_JUDGE,
    cpp_standards: EVERY_CPP,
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
};

const OTHER: Site = Site { cpp_standards: EVERY_CPP, ..CSES };

const ALL: [Site; 7] = [
    CSES,
    ZERO_JUDGE,
    Site {
        name: "AtCoder",
        host: "atcoder.jp",
        editions: &["2024"],
        rust_version: Some("1.89"),
        source_limit: Some(512 * 1024),
        defines: ONLINE_JUDGE,
        ..OTHER
    },
    Site {
        name: "Codeforces",
        host: "codeforces.com",
        editions: &["2021", "2024"],
        rust_version: Some("1.89"),
        source_limit: Some(64_000),
        defines: ONLINE_JUDGE,
        ..OTHER
    },
    Site {
        name: "Luogu",
        host: "luogu.com.cn",
        editions: &["2024"],
        rust_version: Some("1.88"),
        source_limit: None,
        defines: ONLINE_JUDGE,
        ..OTHER
    },
    Site {
        name: "Kattis",
        host: "kattis.com",
        editions: &["2021"],
        rust_version: None,
        source_limit: Some(128 * 1024),
        ..OTHER
    },
    Site {
        name: "DMOJ",
        host: "dmoj.ca",
        editions: &["2021"],
        rust_version: None,
        source_limit: Some(65_536),
        defines: ONLINE_JUDGE,
        ..OTHER
    },
];

impl Site {
    /// The judge at whose address, or at a subdomain of it, `link` points.
    pub fn of_link(link: &str) -> Option<&'static Site> {
        let host = format!(".{}", link.split(['/', '?', '#']).nth(2)?.to_lowercase());
        ALL.iter().find(|site| host.ends_with(&format!(".{}", site.host)))
    }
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
        assert_eq!(name("https://notcses.fi/cses.fi"), None);
    }
}
