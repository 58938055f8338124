use super::super::rack::{Rack, SLOTS};
use super::super::solver::best_pairs;
use super::super::tile::without;
use super::*;

#[test]
fn sorting_keeps_every_tile_and_shows_every_meld() {
    let mut rng = rng(3);
    for round in 0..300 {
        let mut hand = Tile::full_set();
        rng.shuffle(&mut hand);
        hand = if round % 3 == 0 { close_tiles(22, OKEY, &mut rng) } else { hand[..22].to_vec() };
        let melds = best_melds(&hand, OKEY, Aim::Points, None);
        let pairs = best_pairs(&hand, OKEY, None);
        for groups in [melds, pairs] {
            let rack = Rack::arranged(&hand, OKEY, &groups);
            assert_eq!(without(&hand, &rack.tiles(&Vec::from_iter(0..SLOTS))), Some(Vec::new()));
            assert!(round % 3 == 0 || rack.melds(OKEY).len() >= groups.len(), "{rack:?}");
        }
    }
}

#[test]
fn tiles_slide_aside_and_the_right_twin_leaves() {
    let mut rack = Rack::default();
    (0..).zip(tiles("r1 r3 r2 r1")).for_each(|(slot, tile)| rack.0[slot] = Some(tile));
    rack.shift(2, 1);
    rack.shift(3, 20);
    assert_eq!((rack.tiles(&[0, 1, 2]), rack.groups()), (tiles("r1 r2 r3"), vec![vec![0, 1, 2], vec![20]]));
    assert_eq!(rack.holding(&tiles("r1 r2 r3 k9"), &[0]).groups(), [vec![1, 2], vec![20], vec![31]]);
}
