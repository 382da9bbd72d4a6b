//! A program talks to an interactor.
#![cfg(unix)]

use crate::common::desk::Desk;
use crate::common::Ran;

/// The input is the largest number and the secret one.
const INTERACTOR: &str = r#"read most secret < "$1"
echo $most
for try in 1 2 3 4 5 6 7; do
    read guess || { echo no guess >&2; exit 1; }
    if [ $guess = $secret ]; then echo =; echo $try > "$2"; exit 0; fi
    if [ $secret -lt $guess ]; then echo '<'; else echo '>'; fi
done
echo too many questions >&2; exit 1"#;

const SEARCH: &str = r#"//! ```exercise
//! input: n in 1..100, secret in 1..n
//! ```
fn main() {
    gridflood::run(|input, out| {
        let (mut low, mut high) = (1, input.number()?);
        loop {
            let middle = (low + high) / 2;
            out.line(middle);
            out.flush();
            match input.word()?.as_str() {
                "<" => high = middle - 1,
                ">" => low = middle + 1,
                _ => return Ok(()),
            }
        }
    });
}"#;

fn guessing() -> Desk {
    let desk = Desk::new();
    desk.write("guess.rs", SEARCH).write("testdata/guess/1.in", "100 37\n");
    desk.write("testdata/guess/interactor.sh", INTERACTOR);
    desk
}

fn test(desk: &Desk, command: &str, more: &[&str]) -> Ran {
    desk.flood(&[&["test", "guess", "-c", command], more].concat())
}

#[test]
fn an_interactor_among_the_cases_judges_without_an_answer() {
    let desk = guessing();
    desk.flood(&["test", "guess"]).expect(0, &["interactor.sh", "1 of 1 passed"]);
    desk.flood(&["bundle", "guess"]).expect(0, &["passed 1 case"]);
    desk.write("guess.rs", SEARCH.replace("middle + 1", "middle + 20"));
    desk.flood(&["bundle", "guess"]).expect(1, &["nothing was written: WA", "conversation"]);

    desk.write("other/1.in", "5 2\n").write("strict.sh", "read word; test $word = please");
    test(&desk, "echo 2", &["-d", "other"]).expect(0, &["AC"]);
    test(&desk, "echo 2", &["--interactor", "strict.sh"]).expect(1, &["WA", "--interactor"]);
    test(&desk, "echo please", &["--interactor", "strict.sh"]).expect(0, &["AC"]);
}

#[test]
fn a_rejection_is_a_wrong_answer_whatever_the_program_does_next() {
    let desk = guessing();
    let said =
        ["WA", "too many questions", "interactor  100\n", "program     1\n", "interactor  >"];
    test(&desk, "while read line; do echo 1; done; exit 5", &[]).expect(1, &said);
    test(&desk, "while :; do echo 1; done", &["-t", "20"]).expect(1, &said[..2]);
    test(&desk, "seq 7; kill -PIPE $$", &[]).expect(1, &said[..2]);
    test(&desk, "seq 7; sleep 600", &["-t", "200"]).expect(1, &said[..2]);
    test(&desk, "true", &[]).expect(1, &["WA", "no guess"]);
    test(&desk, "sleep 600 & true", &[]).expect(1, &["WA", "no guess"]);
}

#[test]
fn a_program_that_fails_by_itself_gets_its_own_verdict() {
    let desk = guessing();
    test(&desk, "echo 50; kill -SEGV $$", &[]).expect(1, &["RE", "SIGSEGV", "program     50"]);
    test(&desk, "echo 37; exit 4", &[]).expect(1, &["RE", "exit status 4"]);
    test(&desk, "while :; do :; done", &["-t", "0.1"]).expect(1, &["TLE", "processor time"]);
    test(&desk, "echo 37; sleep 600", &["-t", "0.1"]).expect(1, &["TLE", "still waiting"]);
}

#[test]
fn two_programs_that_wait_for_each_other_are_told_so() {
    let desk = guessing();
    let keeps_its_guess = "read most; read reply; echo 50";
    test(&desk, keeps_its_guess, &["-t", "0.1"])
        .expect(1, &["TLE", "wait for each other", "flush"]);
}

#[test]
fn the_interactors_time_and_memory_are_not_the_programs() {
    let desk = guessing();
    let works =
        "timeout 1 dd if=/dev/zero of=/dev/null bs=65536k; echo go; read it; test $it = 1 # $1";
    test(&desk, "read go; echo 1", &["--interactor", works, "-t", "0.1", "--mle", "32"])
        .expect(0, &["AC"]);
}

#[test]
fn a_checker_reads_what_the_interactor_wrote_and_one_of_them_must_reject() {
    let desk = guessing();
    let in_one_try = ["--checker", "test $(cat \"$2\") = 1 # $1"];
    test(&desk, "echo 37", &in_one_try).expect(0, &["AC"]);
    test(&desk, "echo 1; echo 37", &in_one_try).expect(1, &["WA", "the checker says"]);
    test(&desk, "echo 37", &["--checker", "true"]).expect(0, &["AC"]);

    let only_writes = ["--interactor", "cat > \"$2\" # $1"];
    test(&desk, "echo 1", &only_writes).expect(1, &["the interactor accepts nonsense"]);
    test(&desk, "echo 1", &[only_writes, in_one_try].concat()).expect(0, &["AC"]);
    let in_words = ["--interactor", "echo Wrong answer >&2 # $1"];
    test(&desk, "echo 1", &in_words).expect(1, &["it must exit with 1 to reject"]);
    test(&desk, "echo 1", &["--interactor", "exit 42 # $1"]).expect(1, &["exits with 42"]);
    test(&desk, "echo 1", &["--interactor", "exit 3 # $1"]).expect(1, &["the interactor failed"]);
}

#[test]
fn stress_needs_no_second_program_and_saves_the_input_alone() {
    let desk = guessing();
    desk.flood(&["stress", "guess", "--cases", "20"]).expect(0, &["20 cases passed", "interactor"]);
    let counts_up =
        "read most; for it in $(seq $most); do echo $it; read r; [ $r = = ] && exit; done";
    desk.flood(&["stress", "guess", "-c", counts_up, "-d", "hacks"])
        .expect(1, &["WA", "too many questions", "conversation"]);
    assert_eq!(desk.read("hacks/hack-001.in"), "8 8\n");
    test(&desk, counts_up, &["-d", "hacks"]).expect(1, &["0 of 1 passed, 1 WA"]);
    desk.flood(&["test", "guess", "-d", "hacks"]).expect(0, &["AC"]);
}
