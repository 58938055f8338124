use super::super::solver::best_pairs;
use super::super::tile::without;
use super::*;
use crate::text;

fn worth(text: &str) -> Result<u32, Refusal> {
    Meld::of(&tiles(text), OKEY).map(|meld| meld.worth())
}

#[test]
fn the_awkward_melds() {
    assert_eq!(worth("r7 b7 r7"), Err(text::BAD_SET.into()));
    assert_eq!(worth("r7 b7 k7 y7 *"), Err(text::BAD_SET.into()));
    assert_eq!(worth("r12 r13 r1"), Err(text::BAD_RUN.into()));
    assert_eq!(worth("r1 b2 r3"), Err(text::NO_MELD.into()));
    assert_eq!(worth("r1 r2"), Err(text::TOO_SHORT.into()));
    assert_eq!(
        ["r9 * r11", "* r12 r13", "* r5 r6", "* * r13", "* * r5"].map(|text| worth(text).unwrap()),
        [30, 36, 18, 39, 18]
    );
    assert_eq!((worth("y1 F y3"), worth("r2 F b2"), worth("F F"), worth("r9 *")), (Ok(6), Ok(6), Ok(0), Ok(0)));
    assert!(worth("r5 F r7").is_err(), "a false joker is not wild");
    assert_eq!(Okey::shown_by(tiles("b13")[0]).0, tiles("b1")[0]);
}

/// Tries every face for every okey.
fn worth_by_brute_force(group: &[Tile], okey: Okey) -> Option<u32> {
    fn fill(faces: Vec<Tile>, wilds: usize) -> Option<u32> {
        if wilds > 0 {
            return (0..52).filter_map(|code| fill([&faces[..], &[Tile(code)]].concat(), wilds - 1)).max();
        }
        let mut pairs: Vec<(u8, u8)> = faces.iter().map(|face| (face.colour(), face.number())).collect();
        pairs.sort_unstable();
        let is_run = pairs.windows(2).all(|two| two[0].0 == two[1].0 && two[0].1 + 1 == two[1].1);
        let is_set = pairs.windows(2).all(|two| two[0].0 != two[1].0 && two[0].1 == two[1].1);
        (pairs.len() >= 3 && (is_run || is_set)).then(|| pairs.iter().map(|(_, number)| u32::from(*number)).sum())
    }
    let faces: Vec<Tile> = group.iter().filter(|tile| !okey.is(**tile)).map(|tile| okey.face(*tile)).collect();
    fill(faces.clone(), group.len() - faces.len())
}

fn meld_worth(group: &[Tile], okey: Okey) -> Option<u32> {
    Meld::of(group, okey).ok().filter(|meld| !meld.is_pair()).map(|meld| meld.worth())
}

#[test]
fn meld_checks_agree_with_brute_force_in_any_order() {
    let mut rng = rng(1);
    let mut melds = 0;
    for _ in 0..12_000 {
        let okey = Okey::shown_by(Tile(rng.below(52) as u8));
        let mut group = close_tiles(3 + rng.below(3), okey, &mut rng);
        let expected = worth_by_brute_force(&group, okey);
        let read = Meld::of(&group, okey);
        assert_eq!(meld_worth(&group, okey), expected, "{group:?} with {okey:?}");
        rng.shuffle(&mut group);
        assert_eq!(Meld::of(&group, okey), read);
        read.iter().for_each(|meld| assert_eq!(without(&meld.tiles, &group), Some(Vec::new())));
        melds += usize::from(expected.is_some());
    }
    assert!(melds > 200, "only {melds} were melds");
}

#[test]
fn the_solver_agrees_with_brute_force_in_any_order() {
    let mut rng = rng(2);
    for _ in 0..250 {
        let okey = Okey::shown_by(Tile(rng.below(52) as u8));
        let mut hand = close_tiles(5 + rng.below(7), okey, &mut rng);
        let all = (1usize << hand.len()) - 1;
        let subset =
            |mask: usize| (0..hand.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| hand[bit]).collect::<Vec<_>>();
        let melds: Vec<(usize, u32)> =
            (1..=all).filter_map(|mask| Some((mask, meld_worth(&subset(mask), okey)?))).collect();
        // The most points that exactly these tiles make.
        let mut best: Vec<Option<u32>> = vec![Some(0)];
        for mask in 1..all {
            let splits = melds.iter().filter(|(meld, _)| meld & mask == *meld);
            best.push(splits.filter_map(|(meld, worth)| Some(best[mask ^ meld]? + worth)).max());
        }
        let most_tiles = (0..all).filter(|mask| best[*mask].is_some()).map(usize::count_ones).max().unwrap();
        rng.shuffle(&mut hand);
        let found = best_melds(&hand, okey, Aim::Points, None);
        let points: u32 = found.iter().map(|group| meld_worth(group, okey).unwrap()).sum();
        assert_eq!(Some(points), best.into_iter().max().unwrap(), "{hand:?} with {okey:?}");
        assert!(without(&hand, &found.concat()).is_some_and(|left| !left.is_empty()));
        assert_eq!(best_melds(&hand, okey, Aim::Tiles, None).concat().len(), most_tiles as usize);
    }
}

#[test]
fn an_owed_tile_is_used_even_at_a_cost() {
    let hand = tiles("r9 r10 r11 b9 k9 y5");
    assert_eq!(best_melds(&hand, OKEY, Aim::Points, None), [tiles("r9 r10 r11")]);
    assert_eq!(best_melds(&hand, OKEY, Aim::Points, Some(hand[4])), [tiles("r9 b9 k9")]);
    assert_eq!(best_pairs(&tiles("r3 r3 b13 k4 *"), OKEY, Some(tiles("k4")[0])), [tiles("k4 *"), tiles("r3 r3")]);
}

#[test]
fn tiles_go_on_the_ends_and_in_the_place_of_an_okey() {
    let spots =
        |meld: &str, tile: &str| Meld::of(&tiles(meld), OKEY).unwrap().spots(tiles(tile)[0], OKEY).collect::<Vec<_>>();
    assert_eq!(
        [spots("r5 * r7", "r4"), spots("r5 * r7", "r6"), spots("r5 * r7", "r8")],
        [[Spot::Before], [Spot::Swap], [Spot::After]]
    );
    assert_eq!(spots("r5 b5 *", "k5"), [Spot::Swap, Spot::After]);
    assert_eq!(
        [spots("r11 r12 r13", "*"), spots("y3 y4 y5", "F"), spots("r9 *", "r9")],
        [[Spot::Before], [Spot::Before], [Spot::Swap]]
    );
    for (meld, tile) in
        [("r11 r12 r13", "r1"), ("r5 b5 k5", "r5"), ("r5 b5 k5 y5", "*"), ("r9 r9", "*"), ("r5 r6 r7", "b8")]
    {
        assert_eq!(spots(meld, tile), [], "{tile} on {meld}");
    }
}
