//! The importer's worker, which does whatever takes long for a large pack. It starts with its first job.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use parlour_core::engine::{PackLabel, Refusal, Settings, Text, from_json, to_json};
use parlour_core::packs::Pack;
use parlour_core::packs::preview::{Job, Preview};
use parlour_core::text;
use serde::de::DeserializeOwned;

use crate::worker::{Helper, Question};

const SCRIPT: &str = "importer_loader.js";
const JOB_MS: u32 = 120_000;
const FAILED: Text = text::PACKS_READER_FAILED;

#[derive(Clone, Default, PartialEq)]
pub struct Importer(Helper);

impl Importer {
    pub async fn read(&self, bytes: &[u8], answers: Settings, progress: Rc<dyn Fn(usize)>) -> Result<Preview, Refusal> {
        self.run(&Job::Read(answers), bytes, progress).await
    }

    pub async fn label(&self, pack: &Pack) -> Result<PackLabel, Refusal> {
        self.run(&Job::Label(pack), &[], Rc::new(|_| ())).await
    }

    pub async fn csv(&self, pack: &Pack) -> Result<String, Refusal> {
        self.run(&Job::Export(pack), &[], Rc::new(|_| ())).await
    }

    async fn run<T: DeserializeOwned>(
        &self,
        job: &Job<&Pack>,
        bytes: &[u8],
        progress: Rc<dyn Fn(usize)>,
    ) -> Result<T, Refusal> {
        let bytes = Uint8Array::from(bytes);
        let message = Array::of2(&to_json(job).into(), &bytes);
        let question =
            Question { script: SCRIPT, message: &message, buffer: &bytes.buffer(), limit_ms: JOB_MS, progress };
        Ok(self.0.ask(question).await.as_deref().and_then(from_json).ok_or(FAILED)?)
    }
}
