//! Runs the app's QR reader over photographs.
//! `N.txt` beside `N.png` holds the expected text; with none, no code is expected.

use std::panic::catch_unwind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_scanner::Frame;

pub fn run(folder: &Path) -> Result<()> {
    let is_photo = |path: &Path| {
        let extension = path.extension().map(|extension| extension.to_ascii_lowercase());
        extension.is_some_and(|extension| extension == "png" || extension == "jpg" || extension == "jpeg")
    };
    let photos: Vec<_> = parlour_content::files_below(folder)?.into_iter().filter(|path| is_photo(path)).collect();
    ensure!(!photos.is_empty(), "there are no PNG or JPEG photographs below {}", folder.display());

    let mut read = 0;
    let mut codes = 0;
    let mut wrong = 0;
    let mut panics = 0;
    for photo in photos {
        let expected =
            std::fs::read(photo.with_extension("txt")).ok().map(|bytes| comparable(&String::from_utf8_lossy(&bytes)));
        codes += usize::from(expected.is_some());
        let verdict = match load(&photo).map(|frame| catch_unwind(|| frame.read().first().map(|text| comparable(text))))
        {
            Err(error) => format!("unreadable ({error:#})"),
            Ok(Err(_)) => {
                panics += 1;
                "panic".to_owned()
            }
            Ok(Ok(text)) if text == expected => {
                read += usize::from(text.is_some());
                continue;
            }
            Ok(Ok(None)) => "missed".to_owned(),
            Ok(Ok(Some(text))) => {
                wrong += 1;
                format!("wrong ({text:?})")
            }
        };
        println!("{verdict}\t{}", photo.display());
    }
    println!("read {read} of {codes}, {wrong} wrong, {panics} panics");
    Ok(())
}

fn load(photo: &Path) -> Result<Frame> {
    let image = image::ImageReader::open(photo)?.with_guessed_format()?.decode()?.into_rgba8();
    Frame::from_rgba(image.width(), image.height(), &image).context("too large")
}

/// Editors add a byte-order mark and a last line break to the expected text, and change its line ends.
fn comparable(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").trim_end_matches('\n').to_owned()
}
