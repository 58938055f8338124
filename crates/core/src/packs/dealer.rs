use crate::engine::{Deal, Entry, Rng};

/// The entries of one deal.
#[derive(Debug)]
pub struct Dealt<'a> {
    pub entries: Vec<&'a Entry>,
    /// The unused entries ran out, so the used list starts again from this deal.
    pub pool_restarted: bool,
}

/// Deals entries that are not in `used`, or `None` when the whole pool is too small.
pub fn deal<'a>(pool: &'a [Entry], used: &[u32], edition: u16, request: &Deal, rng: &mut Rng) -> Option<Dealt<'a>> {
    let current = pool.iter().filter(|entry| entry.added <= edition && entry.retired.is_none_or(|last| edition < last));
    let (in_play, mut stock): (Vec<&Entry>, Vec<&Entry>) =
        current.partition(|entry| request.in_play.contains(&entry.text));
    if stock.len() < request.count {
        return None;
    }
    rng.shuffle(&mut stock);
    let (spent, fresh): (Vec<&Entry>, Vec<&Entry>) = stock.iter().partition(|entry| used.contains(&entry.id));
    let pool_restarted = fresh.len() < request.count;

    let mut hand = Hand { in_play, taken: Vec::new(), count: request.count, cap: request.group_cap };
    hand.fill_from(&fresh);
    hand.fill_from(&spent);
    rng.shuffle(&mut hand.taken);
    Some(Dealt { entries: hand.taken, pool_restarted })
}

struct Hand<'a> {
    in_play: Vec<&'a Entry>,
    taken: Vec<&'a Entry>,
    count: usize,
    cap: Option<usize>,
}

impl<'a> Hand<'a> {
    fn fill_from(&mut self, stock: &[&'a Entry]) {
        let wanted = self.count - self.taken.len();
        if wanted == 0 || stock.is_empty() {
            return;
        }
        // Shared entries come in their fair share, so that they last as long as the rest.
        let shared_stock = stock.iter().filter(|entry| entry.shared).count();
        let fair_share = (wanted * shared_stock + stock.len() / 2) / stock.len();
        let shared_wanted = if wanted > 1 { fair_share.max(1) } else { fair_share };

        if let Some(cap) = self.cap.filter(|_| wanted > 1) {
            // A group too big for the deals that are left must be drawn on now, or the last deals would break the cap.
            let later_deals = (stock.len() / wanted).saturating_sub(1);
            let sizes = group_sizes(stock);
            self.take(stock, |hand, entry| {
                let size = sizes.iter().find(|(group, _)| *group == entry.group).map_or(0, |(_, size)| *size);
                hand.has_room_for(entry) && size > later_deals * cap + hand.group_count(entry)
            });
        }
        self.take(stock, |hand, entry| entry.shared && hand.shared_count() < shared_wanted && hand.has_room_for(entry));
        self.take(stock, |hand, entry| !entry.shared && hand.has_room_for(entry));
        self.take(stock, Hand::has_room_for);
        // Not repeating matters more than the cap.
        self.take(stock, |_, _| true);
    }

    fn take(&mut self, stock: &[&'a Entry], suits: impl Fn(&Self, &Entry) -> bool) {
        for entry in stock {
            if self.taken.len() < self.count && suits(self, entry) && !self.taken.iter().any(|held| held.id == entry.id)
            {
                self.taken.push(entry);
            }
        }
    }

    fn has_room_for(&self, entry: &Entry) -> bool {
        self.cap.is_none_or(|cap| self.group_count(entry) < cap)
    }

    fn group_count(&self, entry: &Entry) -> usize {
        self.in_play.iter().chain(&self.taken).filter(|held| held.group == entry.group).count()
    }

    fn shared_count(&self) -> usize {
        self.taken.iter().filter(|held| held.shared).count()
    }
}

fn group_sizes<'a>(stock: &[&'a Entry]) -> Vec<(&'a str, usize)> {
    let mut sizes: Vec<(&str, usize)> = Vec::new();
    for entry in stock {
        match sizes.iter_mut().find(|(group, _)| *group == entry.group) {
            Some((_, size)) => *size += 1,
            None => sizes.push((&entry.group, 1)),
        }
    }
    sizes
}
