//! People's files into packs, in three steps: bytes to a table, a role for each column, and rows to entries.
//!
//! Whatever could be read in two ways is a doubt to show, and a right answer is never guessed.

mod cell;
mod entries;
mod export;
mod heading;
mod inquiry;
mod key;
mod kinds;
mod layout;
mod read;
mod table;

use parlour_core::engine::{ContentKind, Language, Refusal, Settings, require};
use parlour_core::packs::preview::Preview;
use parlour_core::packs::{MAX_ENTRIES, MAX_FILE_BYTES, Pack};

pub use self::export::to_csv;
use self::inquiry::Inquiry;
pub use self::kinds::kind;
use self::read::Source;

/// `answers` settles doubts and roles by their keys, and may name the `kind` and the `language`.
///
/// `progress` hears how far the work is, in percent.
pub fn read(bytes: &[u8], answers: &Settings, progress: &dyn Fn(usize)) -> Preview {
    let mut inquiry = Inquiry::new(answers);
    let problem = read_into(&mut inquiry, bytes, progress).err();
    let mut preview = inquiry.preview;
    preview.skipped.sort_by_key(|skipped| skipped.line);
    if problem.is_some() {
        preview.entries.clear();
        preview.skipped.clear();
    }
    Preview { problem, ..preview }
}

fn read_into(inquiry: &mut Inquiry, bytes: &[u8], progress: &dyn Fn(usize)) -> Result<(), Refusal> {
    require(bytes.len() <= MAX_FILE_BYTES, text::PACKS_TOO_LARGE)?;
    let source = Source::open(bytes, inquiry)?;
    progress(15);
    if let Source::Pack(pack) = source {
        return take_pack(inquiry, pack);
    }
    let kind = kind(inquiry.answer("kind")).map_or_else(|| kinds::guess(&source, inquiry), Ok)?;
    inquiry.preview.kind = kind.id.to_owned();
    let table = source.table(kind, inquiry)?;
    progress(30);
    let layout = layout::decide(table, kind, inquiry)?;
    progress(45);
    entries::collect(&layout, kind, inquiry, &|percent| progress(45 + percent / 2))
}

fn take_pack(inquiry: &mut Inquiry, pack: Pack) -> Result<(), Refusal> {
    let kind = kind(&pack.kind).ok_or(text::PACKS_NEWER)?;
    require(["", kind.id].contains(&inquiry.answer("kind")), text::PACKS_OTHER_KIND)?;
    require(pack.entries.len() <= MAX_ENTRIES, text::PACKS_TOO_MANY)?;
    let preview = &mut inquiry.preview;
    preview.kind = pack.kind;
    preview.name = pack.name;
    preview.identity = pack.identity;
    let mut sieve = entries::Sieve::new(kind, chosen_language(inquiry, kind).unwrap_or(pack.language), inquiry);
    for (line, entry) in (1..).zip(&pack.entries) {
        sieve.add(line, entry, inquiry)?;
    }
    Ok(())
}

fn chosen_language(inquiry: &Inquiry, kind: &ContentKind) -> Option<Language> {
    Language::from_code(inquiry.answer("language")).filter(|language| kind.languages.contains(language))
}

/// For the fuzzer. The last byte picks a kind, and whatever is read must make a pack that exports and reads back.
pub fn exercise(bytes: &[u8]) {
    let Some((pick, file)) = bytes.split_last() else { return };
    let id = kinds::all().nth(usize::from(*pick) % (kinds::all().count() + 1)).map_or("", |kind| kind.id);
    let preview = read(file, &Settings::default().with("kind", id), &|_| ());
    let Some(kind) = kind(&preview.kind).filter(|_| !preview.entries.is_empty()) else { return };
    let pack = Pack::new(kind, preview.language, "Pack", preview.entries).expect("what is read makes a pack");
    let answers = Settings::default().with("kind", kind.id).with("language", pack.language.code());
    assert_eq!(read(to_csv(kind, &pack.entries).as_bytes(), &answers, &|_| ()).entries.len(), pack.entries.len());
}

/// The keys of its interface text, and of what lies below it.
pub mod text {
    pub use parlour_core::text::*;

    parlour_macros::texts!("app/import");
}
