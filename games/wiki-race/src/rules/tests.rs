use parlour_core::engine::{Entry, to_wire};
use parlour_core::packs::Shelf;
use parlour_core::sim::testing::{Table, shelf_of};

use super::pack::{Label, Reader};
use super::*;
use crate::card::{LIVE_RACES, RACES};
use crate::text;

/// A chain from A to L, with a detour from A to B through X and Y.
fn articles() -> Vec<Article> {
    let links = "A:BX B:AC C:D D:E E:F F:G G:H H:I I:J J:K K:L L:A X:Y Y:B";
    let article = |line: &str| {
        let mut writer = ArticleWriter::new(&line[..1]);
        line[2..].chars().map(String::from).for_each(|link| writer.write(&format!("see {link} "), Some(&link)));
        writer.finish()
    };
    links.split(' ').map(article).collect()
}

fn shelf(pairs: &[(&str, &str)]) -> Shelf {
    let entries = || {
        (1..)
            .zip(pairs)
            .map(|(id, (start, target))| Entry { fields: vec![target.to_string()], ..Entry::new(id, start) })
            .collect()
    };
    let mut shelf = shelf_of([(RACES, entries()), (LIVE_RACES, entries())]);
    let mut reader = Reader::default();
    for article in articles() {
        reader.note(&article).unwrap();
        for source in ["built-in", "en"] {
            shelf.stock_document(format!("{source}/{}", article.title), Ok(to_wire(&article).into()));
        }
    }
    shelf.stock_document("built-in".into(), Ok(to_wire(&reader.graph().unwrap()).into()));
    shelf.stock_document("en/Nowhere".into(), Err(NO_SUCH_PAGE.into()));
    shelf
}

/// At the off.
fn race(people: usize, chosen: &[(&str, &str)], pairs: &[(&str, &str)]) -> Table<WikiRace> {
    let mut table = Table::seeded(people, &[&[("races", "1")], chosen].concat(), "ABC", shelf(pairs));
    table.apply(Event::PhaseEnded);
    table
}

trait Moves {
    fn click(&mut self, seat: u8, action: Action, seconds: u32) -> Result<(), Refusal>;
    fn walk(&mut self, seat: u8, titles: &str, seconds_each: u32);
    fn path(&self, seat: u8) -> String;
}

impl Moves for Table<WikiRace> {
    fn click(&mut self, seat: u8, action: Action, seconds: u32) -> Result<(), Refusal> {
        self.act_at(Viewer::Seat(Seat(seat)), action, seconds * 1000)
    }

    fn walk(&mut self, seat: u8, titles: &str, seconds_each: u32) {
        for (count, title) in (1..).zip(titles.chars()) {
            self.click(seat, Action::Follow(title.into()), count * seconds_each).unwrap();
        }
    }

    fn path(&self, seat: u8) -> String {
        self.view(seat).trails[0].path.concat()
    }
}

#[test]
fn finishers_are_paid_for_time_and_clicks_and_the_rest_for_how_near_they_came() {
    let mut table = race(5, &[], &[("A", "D")]);
    table.walk(0, "BCD", 20);
    table.walk(1, "XYBCD", 6);
    table.walk(2, "BC", 1);
    table.walk(3, "BABABABABABA", 1);
    table.apply(Event::PhaseEnded);
    assert_eq!(table.game.totals(), [500 + 600 + 150, 500 + 750 + 50, 200, 150, 50]);
    let result = table.game.results[0].clone();
    assert_eq!(result.runs.iter().map(|run| run.seat.0).collect::<Vec<_>>(), [1, 0, 2, 3, 4]);
    assert_eq!(result.shortest.unwrap().concat(), "ABCD");
    let Some(Moment::Routes { runs, is_last: true }) = table.moments().pop() else { panic!("no last route") };
    assert_eq!(runs, result.runs[..1], "the winner's route comes last, and alone");
    table.apply(Event::PhaseEnded);
    assert_eq!(table.awards(), ["speed-runner 1", "efficiency 0", "tourist 1", "optimal 0", "almost 2"]);
    assert_eq!(table.game.recap().unwrap().summary.args, ["A", "D"]);
}

#[test]
fn the_bonuses_can_be_switched_off_and_alone_the_shortest_path_is_the_rival() {
    let mut table = race(2, &[("efficiency", "off"), ("one-away", "off")], &[("A", "D")]);
    table.walk(0, "BCD", 20);
    table.walk(1, "BC", 1);
    table.act(1, Action::Done).unwrap();
    assert_eq!(table.game.totals(), [1100, 70]);
    let mut alone = race(1, &[], &[("A", "D")]);
    alone.walk(0, "XYBCD", 6);
    assert_eq!(alone.game.totals(), [500 + 750 + 50]);
}

#[test]
fn a_click_must_be_on_the_page_and_a_breadcrumb_costs_one() {
    let mut table = race(2, &[], &[("A", "E")]);
    assert_eq!(table.click(0, Action::Follow("E".into()), 1).unwrap_err(), text::NO_SUCH_LINK);
    table.walk(0, "BC", 1);
    assert_eq!(table.click(0, Action::Back("X".into()), 3).unwrap_err(), text::NO_SUCH_LINK);
    table.click(0, Action::Back("A".into()), 3).unwrap();
    assert_eq!((table.path(0), table.view(1).progress[0].clicks), ("ABCA".into(), 3));
    table.walk(1, "BAB", 0);
    assert_eq!(table.click(1, Action::Follow("C".into()), 0).unwrap_err(), text::TOO_FAST);
}

#[test]
fn only_races_of_three_to_eight_clicks_are_dealt() {
    let table = race(1, &[], &[("B", "D"), ("C", "L"), ("Nowhere", "D"), ("x", "c")]);
    let course = table.view(0).course.unwrap();
    assert_eq!([course.start.title, course.target.title], ["X", "C"]);
}

#[test]
fn live_a_failed_fetch_costs_no_click_and_a_redirect_wins() {
    let mut table = race(2, &[("source", "live")], &[("Nowhere", "A"), ("A", "D")]);
    table.shelf.stock_document("en/X".into(), Err(text::UNREACHABLE.into()));
    table.walk(0, "X", 1);
    let (failed_title, _) = table.view(0).trails[0].failed.clone().unwrap();
    assert_eq!((table.path(0), failed_title), ("A".into(), "X".into()));
    table.shelf.stock_document("en/X".into(), Ok(to_wire(&articles()[3]).into()));
    table.walk(0, "X", 7);
    assert_eq!((table.path(0), table.view(1).progress[0].finished_ms), ("AD".into(), Some(7000)));
}

#[test]
fn racers_see_counts_and_spectators_see_paths() {
    let mut table = race(2, &[], &[("A", "E")]);
    table.walk(0, "BC", 1);
    let seen = |viewer| (table.game.view(viewer).trails.len(), table.game.attachments(viewer).len());
    assert_eq!(
        [Viewer::Seat(Seat(1)), Viewer::Table, Viewer::Spectator { secrets: false }].map(seen),
        [(1, 2), (0, 1), (2, 3)]
    );
    let mut passed = race(2, &[("passed", "on")], &[("A", "D")]);
    passed.walk(0, "BCD", 1);
    passed.apply(Event::PhaseEnded);
    assert_eq!(passed.view(1).progress.iter().map(|racer| racer.seat).collect::<Vec<_>>(), [Seat(1)]);
}

#[test]
fn a_long_article_is_cut_and_keeps_its_links() {
    let mut writer = ArticleWriter::new("Long");
    for number in 0..100 {
        writer.write(&" word ".repeat(200), None);
        writer.write("link", Some(&format!("Link {number}")));
        writer.write("itself", Some("Long"));
        writer.end_block(false);
    }
    let article = writer.finish();
    assert!(article.is_sound() && article.summary().ends_with("word…"));
    assert_eq!((article.links.len(), article.blocks.len() + article.unplaced().len()), (100, 100));
    assert!(article.blocks.len() < 80);
}

fn pack_text(articles: &[Article]) -> String {
    let links = articles.iter().map(|article| article.links.len()).sum();
    let label = Label { parlour_wiki: 1, articles: articles.len(), links, ..Label::default() };
    articles.iter().fold(parlour_core::engine::to_json(&label) + "\n", |text, article| {
        text + &parlour_core::engine::to_json(article) + "\n"
    })
}

fn import(text: &str, chunk: usize) -> Result<usize, Refusal> {
    let mut reader = Reader::default();
    let fed: Result<Vec<_>, _> = text.as_bytes().chunks(chunk).map(|bytes| reader.feed(bytes)).collect();
    fed.and_then(|fed| reader.finish().map(|_| fed.concat().len()))
}

#[test]
fn a_pack_reads_the_same_in_any_pieces_and_a_damaged_one_is_refused() {
    let all = articles();
    let damaged = Err(text::PACK_DAMAGED.into());
    let text = pack_text(&all);
    assert_eq!([1, 7, 10_000].map(|chunk| import(&text, chunk)), [Ok(14), Ok(14), Ok(14)]);
    (0..text.len()).for_each(|length| assert!(import(&text[..length], 100).is_err()));
    assert_eq!(import(&pack_text(&all[1..]), 100), damaged, "a link leads nowhere");
    assert_eq!(import(&pack_text(&[&all[..], &all[..1]].concat()), 100), damaged, "an article is there twice");
    assert_eq!(import(&text.replacen("\",0]", "\",9]", 1), 100), damaged, "a span names no link");
    assert_eq!(import(&text.replace("wiki\":1", "wiki\":2"), 100), Err(text::PACKS_NEWER.into()));
    assert_eq!(import("hello\n", 100), Err(text::PACK_FOREIGN.into()));
}
