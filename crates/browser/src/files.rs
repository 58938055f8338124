//! Files that people choose, save and share.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use crate::bindings::navigator;
use crate::js::{self, OrWarn, settled};
use crate::unzip::Unzipping;

const DOWNLOAD_MS: u32 = 60_000;

#[derive(Clone, PartialEq)]
pub struct File(web_sys::File);

/// A context: the zipped file that the page's own Import button took last, for the panel that knows such files.
#[derive(Clone, PartialEq)]
pub struct Handed(pub Option<File>);

impl File {
    pub fn new(name: &str, media_type: &str, bytes: &[u8]) -> Self {
        Self::of_part(name, media_type, &Uint8Array::from(bytes))
    }

    pub(super) fn of_part(name: &str, media_type: &str, part: &JsValue) -> Self {
        let name = name.replace(|c: char| !c.is_alphanumeric() && !" .-".contains(c), "_");
        let about = FilePropertyBag::new();
        about.set_type(media_type);
        let file = web_sys::File::new_with_blob_sequence_and_options(&Array::of1(part), &name, &about);
        Self(file.expect("bytes and a name always make a file"))
    }

    /// Takes the file from an `<input type=file>`, so that choosing the same one again is noticed.
    pub fn take_from(input: &HtmlInputElement) -> Option<Self> {
        let file = input.files()?.get(0);
        input.set_value("");
        file.map(Self)
    }

    /// Without its extension.
    pub fn stem(&self) -> String {
        let name = self.0.name();
        name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned()
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        bytes_of(&self.0).await
    }

    /// Its first bytes, which tell what it is.
    pub async fn opening(&self, length: i32) -> Option<Vec<u8>> {
        bytes_of(&self.0.slice_with_i32_and_i32(0, length).or_warn("open a file")?).await
    }

    pub fn unzip(&self) -> Option<Unzipping> {
        Unzipping::of(&self.0.stream())
    }

    pub fn download(&self) {
        let offer = || -> Result<(), JsValue> {
            let address = Url::create_object_url_with_blob(&self.0)?;
            let link: HtmlAnchorElement = gloo::utils::document().create_element("a")?.unchecked_into();
            link.set_href(&address);
            link.set_download(&self.0.name());
            link.click();
            Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&address))).forget();
            Ok(())
        };
        offer().or_warn("save a file");
    }

    fn as_share(&self) -> ShareData {
        let message = ShareData::new();
        message.set_files(&Array::of1(&self.0));
        message
    }

    pub fn can_share(&self) -> bool {
        navigator().can_share(&self.as_share()) == Ok(true)
    }

    pub fn share(&self) {
        js::start("share a file", navigator().share(&self.as_share()));
    }
}

async fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    let buffer: JsValue = settled(Ok(blob.array_buffer())).await.or_warn("read a file")?;
    Some(Uint8Array::new(&buffer).to_vec())
}
