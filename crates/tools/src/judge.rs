//! Says why a word counts or does not, as the game would.

use anyhow::{Context, Result, ensure};
use parlour_content::translations::English;
use parlour_content::{BuiltIn, Words};
use parlour_core::engine::text::letters;
use parlour_core::engine::{Entry, Language};
use parlour_core::packs::dictionary::Dictionary;
use parlour_games::emoji_cinema::rules::{Film, Judge};
use parlour_games::rhyme_time::rules::clean;
use parlour_games::rhyme_time::rules::rhymes::{Rhymer, Verdict};

pub fn rhyme(root: &str, words: &[String]) -> Result<()> {
    let content = BuiltIn::compile(parlour_games::RECIPES)?;
    let english = English::load()?;
    let rhymer = Rhymer::of(&content.shelf).context("the rhymes are unreadable")?;
    ensure!(rhymer.syllables(&clean(root)).is_some(), "the sound of `{root}` is not known");
    for word in words {
        match rhymer.judge(&clean(root), &clean(word), false) {
            Verdict::Rhymes { .. } => println!("{word}\tyes"),
            other => {
                let verdict = if other == Verdict::Near { "close" } else { "no" };
                println!("{word}\t{verdict}\t{}", english.text(&format!("rhyme-time.verdict.{}", other.name())));
            }
        }
    }
    Ok(())
}

pub fn film(title: &str, guesses: &[String]) -> Result<()> {
    let judge = Films::read()?.judge_of(title)?;
    for guess in guesses {
        println!("{guess}\t{}", ["no", "close", "yes"][judge.verdict(guess) as usize]);
    }
    Ok(())
}

struct Films {
    pool: Vec<Entry>,
    dictionary: [Vec<u8>; 2],
}

impl Films {
    fn read() -> Result<Self> {
        Ok(Self {
            pool: parlour_games::emoji_cinema::content::FILM_LIST.read(Language::English)?,
            dictionary: Words::read()?.compile()?,
        })
    }

    /// A title that is in the pool is judged with its other names.
    fn judge_of(&self, title: &str) -> Result<Judge> {
        let key = |name: &str| letters(name, Language::English);
        let known = self.pool.iter().find(|entry| Film::of(entry).names().any(|name| key(name) == key(title)));
        let mut judge = Judge::of(known.unwrap_or(&Entry::new(0, title)), Language::English);
        let [all, known] = &self.dictionary;
        let dictionary = Dictionary::new(all, known).context("the dictionary is unreadable")?;
        judge.set_lookalikes(judge.find_lookalikes(&self.pool, &dictionary));
        Ok(judge)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_films_name_is_taken_for_another_film() {
        let films = Films::read().unwrap();
        for film in &films.pool {
            let judge = films.judge_of(&film.text).unwrap();
            let rivals = Film::of(film).rivals(&films.pool);
            assert!(rivals.iter().all(|rival| judge.verdict(rival).name() != "right"), "{film:?} {rivals:?}");
        }
    }

    #[test]
    fn the_built_in_films_give_the_expected_verdicts() {
        let films = Films::read().unwrap();
        let cases = [
            ("Aladdin", "alladin", "right"),
            ("The Lion King", "loin king", "right"),
            ("The Lion King", "ｌｉｏｎ　ｋｉｎｇ", "right"),
            ("The Lion King", "aslan kral", "wrong"),
            ("The Lion King", "lion ring", "close"),
            ("Goldfinger", "james bond", "close"),
            ("Goldfinger", "a james bond film", "close"),
            ("Pirates of the Caribbean", "pirates", "close"),
            ("Pirates of the Caribbean", "pirates of the carribean", "right"),
            ("Scream", "cream", "close"),
            ("Scream", "screem", "right"),
            ("Grease", "crease", "close"),
            ("Toy Story", "toy store", "close"),
            ("Star Wars", "star war", "right"),
            ("Jaws", "jwas", "right"),
        ];
        for (title, guess, verdict) in cases {
            assert_eq!(films.judge_of(title).unwrap().verdict(guess).name(), verdict, "{title}: {guess}");
        }
    }

    #[test]
    fn the_real_dictionary_gives_the_expected_verdicts() {
        let content = BuiltIn::compile(parlour_games::RECIPES).unwrap();
        let rhymer = Rhymer::of(&content.shelf).unwrap();
        let cases = [
            ("rhymes", "power/sunflower day/birthday red/read seed/read dog/frog clear/here admire/tire fire/vampire"),
            (
                "rhymes",
                "straw/raw tension/intention sense/tents thought/astronaut room/mushroom door/law sport/thought",
            ),
            (
                "rhymes",
                "father/farther laugh/scarf tape/vape dream/livestream caped/vaped colour/duller day/bae cake/sheikh",
            ),
            ("near", "time/mine glass/last flex/next go/window zoo/igloo tree/movie"),
            ("no-rhyme", "power/mower cough/though cut/robot debate/adequate orange/purple sit/get garden/window"),
            ("name", "day/monterey"),
            ("no-word", "cat/zzat"),
            ("unheard", "cat/zyzzyva"),
            ("the-root", "cat/cat"),
        ];
        for (verdict, pairs) in cases {
            for (root, word) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
                assert_eq!(rhymer.judge(root, word, false).name(), verdict, "{root}/{word}");
            }
        }
        for (root, word) in [("hot", "heart"), ("gas", "farce"), ("cross", "horse"), ("boxes", "boxers")] {
            assert_ne!(rhymer.judge(root, word, false).name(), "rhymes", "{root}/{word}");
        }
    }

    #[test]
    fn the_judge_agrees_with_99_percent_of_the_pairs_that_were_labelled_blind() {
        let content = BuiltIn::compile(parlour_games::RECIPES).unwrap();
        let rhymer = Rhymer::of(&content.shelf).unwrap();
        let table = include_str!("../../../tests/fixtures/rhyme-pairs.txt");
        let lines: Vec<&str> = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let mut disputed = Vec::new();
        for line in &lines {
            let [root, word, label] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let verdict = rhymer.judge(root, word, false).name();
            if ![("yes", "rhymes"), ("close", "near"), ("no", "no-rhyme")].contains(&(label, verdict)) {
                disputed.push(format!("{line}: {verdict}"));
            }
        }
        println!("{} of {} agree: {disputed:#?}", lines.len() - disputed.len(), lines.len());
        assert!(lines.len() == 600 && disputed.len() <= 6);
    }
}
