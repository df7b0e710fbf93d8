//! Keeps the system's default sound device open, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, StreamError, SupportedBufferSize};

use super::mix::SoundMix;

/// In frames: about 11 ms. The device queues two such periods.
const SHORTEST_PERIOD: u32 = 512;
/// The period doubles up to this on a machine that cannot keep up, as late sound is better than
/// crackling sound.
const LONGEST_PERIOD: u32 = 2048;
/// It doubles once this many checks have seen an underrun, all within [`UNDERRUN_MEMORY`]. A stall
/// while the game loads is too short for that.
const BAD_CHECKS: usize = 5;
const UNDERRUN_MEMORY: Duration = Duration::from_secs(30);
/// How often to look for a device, or for a new default.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub fn keep_open(mix: SoundMix) {
    thread::spawn(move || {
        let mut period = SHORTEST_PERIOD;
        loop {
            let began = Instant::now();
            if let Err(error) = play_on_default_device(&mix, &mut period) {
                debug!("no sound for now: {error}");
            }
            thread::sleep(CHECK_INTERVAL.saturating_sub(began.elapsed()));
        }
    });
}

/// Returns when the device fails, another becomes the default, or the period has to grow.
fn play_on_default_device(mix: &SoundMix, wanted_period: &mut u32) -> Result {
    // With no sound device, ALSA prints a screenful. This sends it to a fresh buffer instead.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()?;

    let host = cpal::default_host();
    let device = host.default_output_device().ok_or("there is no device")?;
    let (id, config) = (device.id().ok(), device.default_output_config()?);
    let period = match *config.buffer_size() {
        SupportedBufferSize::Range { min, max } => (*wanted_period).max(min).min(max),
        SupportedBufferSize::Unknown => *wanted_period,
    };
    let (report, failures) = sync_channel(1);
    let ran_dry = Arc::new(AtomicBool::new(false));
    let report_underrun = ran_dry.clone();
    let mut sink = DeviceSinkBuilder::default()
        .with_device(device)
        .with_supported_config(&config)
        .with_buffer_size(BufferSize::Fixed(period))
        .with_error_callback(move |error| {
            if error == StreamError::BufferUnderrun {
                report_underrun.store(true, Ordering::Relaxed);
            } else {
                _ = report.try_send(error);
            }
        })
        .open_stream()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix.listen());

    let mut bad_checks: Vec<Instant> = Vec::new();
    while host.default_output_device().and_then(|now| now.id().ok()) == id {
        match failures.recv_timeout(CHECK_INTERVAL) {
            Ok(error) => return Err(error.into()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        bad_checks.retain(|check| check.elapsed() < UNDERRUN_MEMORY);
        bad_checks.extend(ran_dry.swap(false, Ordering::Relaxed).then(Instant::now));
        if bad_checks.len() >= BAD_CHECKS && *wanted_period < LONGEST_PERIOD {
            *wanted_period *= 2;
            break;
        }
    }
    Ok(())
}
