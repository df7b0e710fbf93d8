//! Keeps the system's default sound device open, on a thread of its own.

use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, StreamError, SupportedBufferSize};

use super::mix::SoundMix;

/// About 11 ms. The device queues two such periods.
const PERIOD_FRAMES: u32 = 512;
/// How often to look for a device, or for a new default.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub fn keep_open(mix: SoundMix) {
    thread::spawn(move || {
        loop {
            let began = Instant::now();
            if let Err(error) = play_on_default_device(&mix) {
                debug!("no sound for now: {error}");
            }
            thread::sleep(CHECK_INTERVAL.saturating_sub(began.elapsed()));
        }
    });
}

/// Returns when the device fails, or when another becomes the default.
fn play_on_default_device(mix: &SoundMix) -> Result {
    // With no sound device, ALSA prints a screenful. This sends it to a fresh buffer instead.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()?;

    let host = cpal::default_host();
    let device = host.default_output_device().ok_or("there is no device")?;
    let (id, config) = (device.id().ok(), device.default_output_config()?);
    let period = match *config.buffer_size() {
        SupportedBufferSize::Range { min, max } => PERIOD_FRAMES.max(min).min(max),
        SupportedBufferSize::Unknown => PERIOD_FRAMES,
    };
    let (report, failures) = sync_channel(1);
    let mut sink = DeviceSinkBuilder::default()
        .with_device(device)
        .with_supported_config(&config)
        .with_buffer_size(BufferSize::Fixed(period))
        .with_error_callback(move |error| {
            // The stream recovers from an underrun by itself.
            if error != StreamError::BufferUnderrun {
                _ = report.try_send(error);
            }
        })
        .open_stream()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix.listen());

    while host.default_output_device().and_then(|now| now.id().ok()) == id {
        match failures.recv_timeout(CHECK_INTERVAL) {
            Ok(error) => return Err(error.into()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}
