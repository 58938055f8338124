//! The person's answers so far, and the preview that reading builds up.

use parlour_core::engine::text::tidy;
use parlour_core::engine::{Phrase, Settings};
use parlour_core::packs::preview::{Doubt, Preview, Skipped};

use crate::text;

const EXCERPT_CHARS: usize = 80;

pub struct Inquiry<'a> {
    answers: &'a Settings,
    pub preview: Preview,
}

impl<'a> Inquiry<'a> {
    pub fn new(answers: &'a Settings) -> Self {
        let preview = Preview { kind: answers.text("kind").to_owned(), ..Preview::default() };
        Self { answers, preview }
    }

    /// For trying a reading that may be thrown away.
    pub fn trial(&self) -> Self {
        Self::new(self.answers)
    }

    pub fn answer(&self, key: &str) -> &'a str {
        self.answers.text(key)
    }

    /// Notes a doubt, and gives the person's answer if there is one and otherwise `guess`.
    pub fn ask(&mut self, key: &str, options: Vec<(String, Phrase)>, guess: &str) -> String {
        self.ask_about(key, "", options, Some(guess)).unwrap_or_default()
    }

    /// With neither an answer nor a guess, the doubt stays open.
    pub fn ask_about(
        &mut self,
        key: &str,
        example: &str,
        options: Vec<(String, Phrase)>,
        guess: Option<&str>,
    ) -> Option<String> {
        let answer = Some(self.answer(key)).filter(|answer| options.iter().any(|(value, _)| value == answer));
        let chosen = answer.or(guess).map(str::to_owned);
        let doubt = Doubt { key: key.to_owned(), example: excerpt(example), options, chosen: chosen.clone() };
        self.preview.doubts.push(doubt);
        chosen
    }

    /// Whether a line is a title or heading, and no entry.
    pub fn asks_if_title(&mut self, key: &str, text: &str, guess: bool) -> bool {
        let option = |value: &str, wording| (value.to_owned(), Phrase::new(wording).with(excerpt(text)));
        let options = vec![option("yes", text::PACKS_ASK_IS_TITLE), option("no", text::PACKS_ASK_IS_ENTRY)];
        self.ask(key, options, if guess { "yes" } else { "no" }) == "yes"
    }

    pub fn skip(&mut self, line: usize, text: &str, reason: impl Into<Phrase>) {
        self.preview.skipped.push(Skipped { line, text: excerpt(text), reason: reason.into() });
    }
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => tidy(&text[..end]) + "…",
        None => tidy(text),
    }
}
