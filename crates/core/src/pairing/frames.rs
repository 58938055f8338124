//! Cuts messages into frames that every browser's data channel accepts. A frame's first byte says whether more follow.

const MAX_FRAME_BYTES: usize = 16 * 1024;
const LAST: u8 = 0;
const MORE: u8 = 1;

pub fn split_frames(message: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let pieces = message.chunks(MAX_FRAME_BYTES - 1);
    let count = pieces.len();
    pieces.enumerate().map(move |(index, piece)| [&[if index + 1 == count { LAST } else { MORE }], piece].concat())
}

pub struct Reassembler {
    max_bytes: usize,
    /// `None` while the rest of an oversized message is being thrown away.
    partial: Option<Vec<u8>>,
}

impl Reassembler {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, partial: Some(Vec::new()) }
    }

    /// The message that this frame completes, unless it is too long.
    pub fn push(&mut self, frame: &[u8]) -> Option<Vec<u8>> {
        let (kind, piece) = frame.split_first()?;
        self.partial.take_if(|partial| partial.len() + piece.len() > self.max_bytes);
        if let Some(partial) = &mut self.partial {
            partial.extend_from_slice(piece);
        }
        if *kind == LAST { self.partial.replace(Vec::new()) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_arrives_whole_and_an_oversized_one_spoils_only_itself() {
        let long: Vec<u8> = (0..40_000u32).map(|n| n as u8).collect();
        let mut reassembler = Reassembler::new(50_000);
        let frames: Vec<_> = [&long[..], &[7; 50_001], &[9]].into_iter().flat_map(split_frames).collect();
        assert!(frames.iter().all(|frame| frame.len() <= MAX_FRAME_BYTES));
        assert_eq!(frames.iter().filter_map(|frame| reassembler.push(frame)).collect::<Vec<_>>(), [long, vec![9]]);
    }
}
