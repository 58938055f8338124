//! The camera, and frames from it.

use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, HtmlVideoElement, ImageData, MediaStream,
    MediaStreamConstraints, MediaStreamTrack, MediaStreamTrackState, MediaTrackConstraints,
};

use crate::bindings::{failure_name, navigator};
use crate::js::{self, settled};

/// Enough for a dense code on a phone at arm's length. More only slows the reader.
const LONGEST_SIDE: u32 = 960;
/// A code across the room is a few dozen pixels wide in an ordinary picture.
const BACK_WIDTH: i32 = 3840;
const FRONT_WIDTH: i32 = 1920;

/// How much of the picture a frame holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Whole,
    /// A square from the middle with every pixel that the camera has, for a code that is far away.
    Centre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    Refused,
    Missing,
    Busy,
    /// The page was not loaded over HTTPS.
    Insecure,
}

/// Stops when dropped.
pub struct Camera {
    tracks: Vec<MediaStreamTrack>,
    video: HtmlVideoElement,
    canvas: Option<(HtmlCanvasElement, CanvasRenderingContext2d)>,
}

impl Camera {
    pub async fn open(video: HtmlVideoElement, front: bool) -> Result<Self, CameraError> {
        let devices = navigator().media_devices().ok_or(CameraError::Insecure)?;
        let picture = MediaTrackConstraints::new();
        picture.set_facing_mode_str(if front { "user" } else { "environment" });
        picture.set_width_i32(if front { FRONT_WIDTH } else { BACK_WIDTH });
        let wish = MediaStreamConstraints::new();
        wish.set_video_media_track_constraints(&picture);
        let opened = settled::<MediaStream>(devices.get_user_media_with_constraints(&wish)).await;
        let stream = opened.map_err(|error| match &*failure_name(&error) {
            "NotAllowedError" | "SecurityError" => CameraError::Refused,
            "NotReadableError" | "AbortError" => CameraError::Busy,
            _ => CameraError::Missing,
        })?;
        let tracks = stream.get_tracks().iter().map(JsCast::unchecked_into).collect();
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        js::start("show the camera", video.play());
        Ok(Self { tracks, video, canvas: canvas() })
    }

    /// Stopping a track fires no event, so this has to be asked.
    pub fn has_ended(&self) -> bool {
        self.tracks.iter().all(|track| track.ready_state() == MediaStreamTrackState::Ended)
    }

    /// iOS leaves the picture black after the page has been in the background.
    pub fn is_blank(&self) -> bool {
        !gloo::utils::document().hidden() && (self.video.paused() || self.tracks.iter().any(MediaStreamTrack::muted))
    }

    pub fn frame(&self, framing: Framing) -> Option<ImageData> {
        let (canvas, context) = self.canvas.as_ref()?;
        let width = f64::from(self.video.video_width());
        let height = f64::from(self.video.video_height());
        let longest = width.max(height);
        let most = f64::from(LONGEST_SIDE);
        let (taken, scale) = match framing {
            Framing::Centre if longest > most => ([most.min(width).min(height); 2], 1.0),
            _ => ([width, height], (most / longest).min(1.0)),
        };
        let [across, down] = taken.map(|side| (side * scale).round());
        if (canvas.width(), canvas.height()) != (across as u32, down as u32) {
            canvas.set_width(across as u32);
            canvas.set_height(down as u32);
        }
        let left = (taken[0] - width) / 2.0 * scale;
        let top = (taken[1] - height) / 2.0 * scale;
        context
            .draw_image_with_html_video_element_and_dw_and_dh(&self.video, left, top, width * scale, height * scale)
            .ok()?;
        context.get_image_data(0.0, 0.0, across, down).ok()
    }
}

fn canvas() -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    let options = ContextAttributes2d::new();
    options.set_will_read_frequently(true);
    let context = canvas.get_context_with_context_options("2d", &options).ok()??;
    Some((canvas, context.unchecked_into()))
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.tracks.iter().for_each(MediaStreamTrack::stop);
    }
}
