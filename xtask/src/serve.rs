//! Serves `dist/` to this machine alone.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::site::dist;

const USUAL_PORT: u16 = 8080;

pub fn serve(port: Option<u16>) -> Result<()> {
    let listen = |port: u16| Server::http(("127.0.0.1", port));
    let server = port
        .map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)
        .map_err(|error| anyhow!("cannot listen: {error}"))?;
    let port = server.server_addr().to_ip().map_or(0, |address| address.port());
    println!("Parlour is at http://localhost:{port}/");
    for request in server.incoming_requests() {
        // A browser that hangs up early is no reason to stop.
        respond(request).ok();
    }
    Ok(())
}

fn respond(request: Request) -> std::io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = Path::new(if path.is_empty() { "index.html" } else { path }).to_owned();
    let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let Some(file) = Some(dist().join(&path)).filter(|file| inside && file.is_file()) else {
        return request.respond(Response::empty(404));
    };
    let content_type = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json" | "webmanifest") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let mut response = Response::from_file(File::open(file)?);
    for (name, value) in [("Content-Type", content_type), ("Cache-Control", "no-cache")] {
        Header::from_bytes(name, value).into_iter().for_each(|header| response.add_header(header));
    }
    request.respond(response)
}
