//! The only code that calls browser services.
#![cfg(target_family = "wasm")]

pub mod assets;
pub mod audio;
mod bindings;
pub mod camera;
pub mod certificate;
pub mod files;
pub mod fit;
pub mod importer;
pub mod input;
pub mod intl;
mod js;
pub mod locks;
pub mod markup;
pub mod music;
pub mod net;
pub mod offline;
pub mod page;
pub mod peer;
pub mod picture;
pub mod reader;
pub mod share;
pub mod store;
pub mod taps;
pub mod unzip;
pub mod wake_lock;
mod worker;
