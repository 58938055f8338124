mod melds;
mod racks;
mod turns;

use super::*;

/// The okey in these tests, unless one says otherwise: yellow 2, shown by yellow 1.
const OKEY: Okey = Okey(Tile(40));

/// `r5` is red 5, and so for blue, black (`k`) and yellow. `*` is the okey and `F` a false joker.
fn tiles(text: &str) -> Vec<Tile> {
    let tile = |word: &str| match word {
        "*" => OKEY.0,
        "F" => Tile::FALSE_JOKER,
        _ => Tile::new("rbky".find(&word[..1]).unwrap() as u8, word[1..].parse().unwrap()),
    };
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(tile).collect()
}

fn rng(number: u64) -> Rng {
    Rng::new(Seed::from_number(number), "test")
}

/// Drawn from few faces, so that they have much to do with each other.
fn close_tiles(count: usize, okey: Okey, rng: &mut Rng) -> Vec<Tile> {
    let low = 1 + rng.below(10) as u8;
    let width = 4 + rng.below(3) as u8;
    let colours = 2 + rng.below(3) as u8;
    let mut pool = Tile::full_set();
    pool.retain(|tile| {
        okey.face(*tile) == okey.0 || (tile.colour() < colours && (low..low + width).contains(&tile.number()))
    });
    rng.shuffle(&mut pool);
    pool.into_iter().take(count).collect()
}
