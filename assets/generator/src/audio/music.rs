//! Renders `music.toml`: a score of parts, as one seamless loop.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Signal;
use super::effects::{Echo, Reverb};
use super::instrument::Instruments;
use super::notation::{self, Note};
use super::units::{Decibels, Tempo};

/// Half the rate of the sounds, because the loop is built into the binary uncompressed.
const RATE: u32 = 22_050;
const BEATS_PER_BAR: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    tempo: Tempo,
    bars: NonZeroU8,
    peak: Decibels,
    instruments: Instruments,
    parts: BTreeMap<String, Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: String,
    #[serde(default)]
    level: Decibels,
    echo: Option<Echo>,
    reverb: Option<Reverb>,
    steps_per_bar: NonZeroU8,
    /// The names of phrases in playing order, repeated to fill the loop.
    form: String,
    phrases: BTreeMap<String, String>,
}

/// The loop that `source` describes.
pub fn render(source: &str) -> Result<Signal> {
    let score: Score = toml::from_str(source)?;
    let mut signal = Signal::empty(RATE);
    for (name, part) in &score.parts {
        let line = part
            .render(&score)
            .with_context(|| format!("in the part `{name}`"))?;
        signal.mix(&line, 0.0, part.level.gain());
    }
    signal.wrap(score.bar_seconds() * f32::from(score.bars.get()));
    signal.normalise(score.peak)?;
    Ok(signal)
}

impl Score {
    fn bar_seconds(&self) -> f32 {
        BEATS_PER_BAR * 60.0 / self.tempo.0
    }
}

impl Part {
    fn render(&self, score: &Score) -> Result<Signal> {
        let notes = self.notes(score.bars.get().into())?;
        let step = score.bar_seconds() / f32::from(self.steps_per_bar.get());
        let instrument = score.instruments.get(&self.instrument)?;
        let mut signal = instrument.play(&notes, step, RATE);
        if let Some(echo) = self.echo {
            echo.apply(&mut signal);
        }
        if let Some(reverb) = self.reverb {
            reverb.apply(&mut signal);
        }
        Ok(signal)
    }

    fn notes(&self, loop_bars: usize) -> Result<Vec<Note>> {
        let mut bars = Vec::new();
        for name in self.form.split_whitespace() {
            bars.extend(self.bars_of(name)?);
        }
        ensure!(
            loop_bars.is_multiple_of(bars.len()),
            "the form has {} bars, which must divide the loop's {loop_bars}",
            bars.len()
        );
        notation::parse(&bars.repeat(loop_bars / bars.len()).join("|"))
    }

    /// The bars of a phrase, each checked for length: one step too few would shift all the rest.
    fn bars_of(&self, name: &str) -> Result<Vec<&str>> {
        let phrase = self
            .phrases
            .get(name)
            .with_context(|| format!("the form plays `{name}`, which is not in `phrases`"))?;
        let bars: Vec<&str> = phrase
            .split(['|', '\n'])
            .filter(|bar| !bar.trim().is_empty())
            .collect();
        for (number, bar) in (1..).zip(&bars) {
            let steps = bar.split_whitespace().count();
            ensure!(
                steps == usize::from(self.steps_per_bar.get()),
                "bar {number} of the phrase `{name}` has {steps} steps; it needs {}",
                self.steps_per_bar
            );
        }
        Ok(bars)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "
        tempo = 240
        bars = 2
        peak = -6
        instruments.beep = { wave = 'sine', attack = 0.002, decay = 0.9 }
        parts.lead = { instrument = 'beep', steps_per_bar = 2, form = 'a', phrases.a = 'A4 C5' }";

    #[test]
    fn a_loop_lasts_exactly_its_bars() {
        assert_eq!(render(SOURCE).unwrap().samples.len(), 2 * RATE as usize);
    }

    #[test]
    fn a_mistake_is_named() {
        for (right, wrong, message) in [
            ("A4 C5", "A4", "`lead`: bar 1 of the phrase `a` has 1 steps"),
            ("'a'", "'b'", "the form plays `b`"),
            ("'a'", "'a a a'", "the form has 3 bars"),
            ("'a'", "''", "the form has 0 bars"),
        ] {
            let error = render(&SOURCE.replace(right, wrong)).err().unwrap();
            assert!(format!("{error:#}").contains(message), "{error:#}");
        }
    }
}
