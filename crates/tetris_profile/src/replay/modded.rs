//! What mods did to a board, as files hold it.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tetris_logic::{Call, ModdedTicks, Phase, Recording};

/// The budget is checked between ticks, so the work in one must be bounded too.
const MAX_CALLS_IN_A_TICK: usize = 20_000;

/// A mod does the same few things again and again, so each kind of tick is written once.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Modded {
    /// The calls of each kind of tick.
    kinds: Vec<Arc<[Call]>>,
    /// The ticks since the end of the run before, the run's length, and the index of its kind.
    runs: Vec<(u32, u32, usize)>,
    /// What was done after the last tick. In a journal, each part's replaces that of the one before.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    last_calls: Vec<Call>,
}

impl Modded {
    /// What mods did from this tick on.
    pub fn since(recording: &Recording, tick: u32) -> Self {
        let all = recording.modded_ticks();
        let (mut stored, mut indices, mut end) = (Self::default(), HashMap::new(), 0);
        for ModdedTicks { ticks, calls } in &all[all.partition_point(|run| run.ticks.end <= tick)..]
        {
            let key = serde_json::to_string(calls).unwrap_or_default();
            let index = *indices.entry(key).or_insert_with(|| {
                stored.kinds.push(Arc::clone(calls));
                stored.kinds.len() - 1
            });
            let start = ticks.start.max(tick);
            stored.runs.push((start - end, ticks.end - start, index));
            end = ticks.end;
        }
        stored.last_calls = recording.last_calls().to_vec();
        stored
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.last_calls.is_empty()
    }

    /// What playing it costs beyond the usual phases, where a simple call costs 1.
    pub fn work(&self) -> u64 {
        let costs: Vec<_> = self.kinds.iter().map(|calls| cost(calls)).collect();
        let runs = self.runs.iter().map(|&(_, length, index)| {
            let each = costs.get(index).copied().unwrap_or(0);
            each.saturating_mul(length.into())
        });
        runs.fold(cost(&self.last_calls), u64::saturating_add)
    }

    /// Adds it to a recording that is already as long as it will be.
    pub fn add_to(self, recording: &mut Recording) -> Result<(), String> {
        let mut end = 0_u32;
        for (gap, length, index) in self.runs {
            let calls = self.kinds.get(index).ok_or("a mod's change is missing")?;
            let start = end.saturating_add(gap);
            end = start.saturating_add(length);
            if length == 0 || end > recording.ticks() {
                return Err("a mod's change is outside the game".into());
            }
            let (ticks, calls) = (start..end, Arc::clone(calls));
            recording.push_modded(ModdedTicks { ticks, calls });
        }
        recording.set_last_calls(self.last_calls);
        Ok(())
    }
}

fn cost(calls: &[Call]) -> u64 {
    if calls.len() > MAX_CALLS_IN_A_TICK {
        return u64::MAX;
    }
    let costs = calls.iter().map(|call| match call {
        Call::ChangeMatrix(cells) => 10 + cells.len() as u64,
        Call::Play(_) => 10,
        _ => 1,
    });
    costs.sum::<u64>().saturating_sub(Phase::ALL.len() as u64)
}
