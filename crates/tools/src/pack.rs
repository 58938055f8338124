//! Prints the entries that the app would import from a file. Roles, doubts and skipped lines go to standard error.

use std::io::{Read, Write, stdout};

use anyhow::{Context, Result, bail, ensure};
use parlour_cards::REGISTRY;
use parlour_content::translations::English;
use parlour_core::engine::Settings;
use parlour_core::packs::MAX_FILE_BYTES;
use parlour_core::packs::preview::{Doubt, Preview};
use parlour_core::text;

const FLAGS: [&str; 8] = ["language", "encoding", "sheet", "header", "title", "layout", "answer", "key"];

#[derive(clap::Args)]
pub struct Arguments {
    kind: String,
    file: String,
    /// What the Packs page would ask: --language CODE, --encoding NAME, --column-N ROLE, --DOUBT ANSWER
    #[arg(allow_hyphen_values = true)]
    answers: Vec<String>,
}

pub fn check(Arguments { kind, file, answers: flags }: &Arguments) -> Result<()> {
    let kinds = || REGISTRY.kinds().map(|kind| kind.id).collect::<Vec<_>>().join(", ");
    let kind = REGISTRY.kind(kind).with_context(|| format!("`{kind}` is no kind of pack. These are: {}", kinds()))?;
    let answers = answers(flags)?.with("kind", kind.id);
    let mut bytes = Vec::new();
    std::fs::File::open(file)
        .and_then(|opened| opened.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {file}"))?;
    let preview = parlour_import::read(&bytes, &answers, &|_| ());
    let english = English::load()?;
    report(&preview, &english);
    if let Some(problem) = &preview.problem {
        bail!(english.say(problem));
    }
    for column in &preview.columns {
        let role = answers.text(&column.key);
        let roles = || preview.roles.iter().map(|role| role.name()).collect::<Vec<_>>().join(", ");
        ensure!(["", column.role.name()].contains(&role), "`{role}` is no role. These are: {}", roles());
    }
    if let Some(doubt) = preview.open_doubt() {
        let flags: Vec<String> = doubt.options.iter().map(|(value, _)| format!("--{} {value}", doubt.key)).collect();
        bail!("nothing in the file says which answer is right. Add {}", flags.join(" or "));
    }
    ensure!(!preview.entries.is_empty(), english.say(&text::PACKS_EMPTY.into()));
    let lines: String = preview.entries.iter().map(|entry| entry.cells().join("\t") + "\n").collect();
    Ok(stdout().write_all(lines.as_bytes())?)
}

fn answers(flags: &[String]) -> Result<Settings> {
    let mut answers = Settings::default();
    for pair in flags.chunks(2) {
        let [flag, value] = pair else { bail!("`{}` needs a value", pair[0]) };
        let key = flag.strip_prefix("--").filter(|key| FLAGS.contains(key) || key.starts_with("column-"));
        answers = answers.with(
            key.with_context(|| format!("`{flag}` is no flag. These are: --{}, --column-N", FLAGS.join(", --")))?,
            value,
        );
    }
    Ok(answers)
}

fn report(preview: &Preview, english: &English) {
    if preview.columns.len() > 1 && preview.problem.is_none() {
        let roles: Vec<String> =
            preview.columns.iter().map(|column| format!("--{} {}", column.key, column.role.name())).collect();
        eprintln!("Read as: {}", roles.join(" "));
    }
    for doubt in &preview.doubts {
        report_doubt(doubt, english);
    }
    for skip in &preview.skipped {
        eprintln!("line {} left out, {}: {}", skip.line, english.say(&skip.reason), skip.text);
    }
}

fn report_doubt(doubt: &Doubt, english: &English) {
    if let Some(encoding) = doubt.chosen.as_ref().filter(|_| doubt.key == "encoding") {
        return eprintln!("Read as: --encoding {encoding}");
    }
    eprintln!("{} {}", english.text(&format!("packs.doubt.{}", doubt.key)), doubt.example);
    for (value, wording) in &doubt.options {
        let mark = if Some(value) == doubt.chosen.as_ref() { " (taken)" } else { "" };
        eprintln!("  --{} {value}: {}{mark}", doubt.key, english.say(wording));
    }
}
