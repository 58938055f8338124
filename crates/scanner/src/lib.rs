//! Reads the QR codes in a picture.

use std::cmp::Reverse;

use rxing::common::{DetectorRXingResult, HybridBinarizer};
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{FindFinderPatterns, GenerateFinderPatternSets, SampleQR};
use rxing::{BinaryBitmap, Luma8LuminanceSource, Point};

/// A larger picture is refused before any work is done.
pub const MAX_PIXELS: usize = 40_000_000;

const SHARPENING: i32 = 3;

/// A greyscale picture, row by row.
pub struct Frame {
    width: u32,
    height: u32,
    luma: Vec<u8>,
}

impl Frame {
    /// `None` unless there are exactly `width` by `height` pixels.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Self> {
        let pixels =
            (width as usize).checked_mul(height as usize).filter(|pixels| (1..=MAX_PIXELS).contains(pixels))?;
        let luma = |pixel: &[u8]| {
            ((306 * u32::from(pixel[0]) + 601 * u32::from(pixel[1]) + 117 * u32::from(pixel[2]) + 512) >> 10) as u8
        };
        (rgba.len() == pixels * 4).then(|| Self { width, height, luma: rgba.chunks_exact(4).map(luma).collect() })
    }

    /// The text of each QR code in the picture, the largest first: that is the one being held up to the camera.
    /// The libraries can panic on odd pictures, so callers must contain that.
    pub fn read(&self) -> Vec<String> {
        // rxing is far faster and reads more; rqrr gets a few that it misses.
        self.read_with_rxing().unwrap_or_else(|| self.read_with_rqrr())
    }

    /// The fast reader alone.
    pub fn read_quickly(&self) -> Vec<String> {
        self.read_with_rxing().unwrap_or_default()
    }

    /// Undoes some of the blur of a code that is far away. It then reads at 2.2 pixels a module, and not only 2.6.
    #[must_use]
    pub fn sharpened(&self) -> Self {
        let soft = blur(&blur(&self.luma, 1), self.width as usize);
        let sharpen = |(sharp, soft): (&u8, &u8)| {
            (i32::from(*sharp) + SHARPENING * (i32::from(*sharp) - i32::from(*soft))).clamp(0, 255) as u8
        };
        Self { luma: self.luma.iter().zip(&soft).map(sharpen).collect(), ..*self }
    }

    fn read_with_rxing(&self) -> Option<Vec<String>> {
        let source = Luma8LuminanceSource::new(self.luma.clone(), self.width, self.height).ok()?;
        let bitmap = BinaryBitmap::new(HybridBinarizer::new(source));
        let image = bitmap.get_black_matrix();
        let mut used_corners = Vec::new();
        let mut found = Vec::new();
        for set in GenerateFinderPatternSets(&mut FindFinderPatterns(image, false, 0)) {
            let corners = [set.bl, set.tl, set.tr];
            let is_free = !corners.iter().any(|corner| used_corners.contains(corner));
            let Some(grid) = is_free.then(|| SampleQR(image, &set).ok()).flatten() else { continue };
            if let Some(code) = Decode(grid.getBits()).ok().filter(|code| code.isValid()) {
                used_corners.extend(corners);
                // No code of ours is in a legacy encoding, so the app is spared their tables.
                let text = match cfg!(target_family = "wasm") {
                    true => String::from_utf8_lossy(code.content().bytes()).into_owned(),
                    false => code.text(),
                };
                found.push((diagonal(grid.getPoints()), text));
            }
        }
        found.sort_unstable_by_key(|(size, _)| Reverse(*size));
        (!found.is_empty()).then(|| found.into_iter().map(|(_, text)| text).collect())
    }

    fn read_with_rqrr(&self) -> Vec<String> {
        let width = self.width as usize;
        let height = self.height as usize;
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| self.luma[y * width + x]);
        image.detect_grids().iter().filter_map(|grid| grid.decode().ok()).map(|(_, text)| text).collect()
    }
}

/// Along rows with a step of 1, and along columns with a step of the width. What happens at the edges does not matter.
fn blur(luma: &[u8], step: usize) -> Vec<u8> {
    let at = |index: usize| u16::from(luma[index.min(luma.len() - 1)]);
    (0..luma.len())
        .map(|index| ((at(index.saturating_sub(step)) + 2 * at(index) + at(index + step)) / 4) as u8)
        .collect()
}

fn diagonal(corners: &[Point]) -> u32 {
    corners.iter().map(|corner| corners[0].distance(*corner) as u32).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use qrcode::{Color, QrCode};

    use super::*;

    fn picture(text: &str, mirrored: bool) -> Frame {
        let code = QrCode::new(text).unwrap();
        let modules = code.width();
        let side = (code.width() + 8) * 4;
        let is_dark = |x: usize, y: usize| {
            let x = (x / 4).wrapping_sub(4);
            let y = (y / 4).wrapping_sub(4);
            x < modules && y < modules && code[if mirrored { (y, x) } else { (x, y) }] == Color::Dark
        };
        let rgba: Vec<u8> =
            (0..side * side).flat_map(|at| [if is_dark(at % side, at / side) { 40 } else { 210 }; 4]).collect();
        Frame::from_rgba(side as u32, side as u32, &rgba).unwrap()
    }

    #[test]
    fn reads_a_code_and_its_mirror_image() {
        for mirrored in [false, true] {
            assert_eq!(picture("PRL-ABC234", mirrored).read(), ["PRL-ABC234"]);
        }
    }

    #[test]
    fn sharpening_reads_a_code_that_is_too_blurred_without() {
        let mut frame = picture("PRL-ABC234", false);
        let is_read = |frame: &Frame| frame.read_quickly() == ["PRL-ABC234"];
        while is_read(&frame) {
            frame.luma = blur(&blur(&frame.luma, 1), frame.width as usize);
        }
        assert!(is_read(&frame.sharpened()));
    }

    #[test]
    fn the_second_reader_works_by_itself() {
        assert_eq!(picture("PRL-ABC234", false).read_with_rqrr(), ["PRL-ABC234"]);
    }

    #[test]
    fn a_blank_or_misshapen_picture_gives_nothing() {
        assert!(Frame::from_rgba(64, 64, &[255; 64 * 64 * 4]).unwrap().read().is_empty());
        assert!(Frame::from_rgba(64, 64, &[255; 100]).is_none());
        assert!(Frame::from_rgba(0, 0, &[]).is_none());
    }
}
