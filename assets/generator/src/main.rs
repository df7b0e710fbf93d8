//! Writes the assets of the sets named on the command line, or of every set.

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wallkick_assets::{Set, assets_folder};

fn main() -> Result<()> {
    let mut sets = Set::find_all(&assets_folder())?;
    let wanted: Vec<String> = env::args().skip(1).collect();
    let known: Vec<&str> = sets.iter().map(Set::name).collect();
    for name in &wanted {
        ensure!(
            known.contains(&name.as_str()),
            "there is no set `{name}`; the sets are {}",
            known.join(", ")
        );
    }
    sets.retain(|set| wanted.is_empty() || wanted.iter().any(|name| name == set.name()));

    for set in sets {
        let outputs = set.generate()?;
        fs::create_dir_all(set.output_folder())
            .with_context(|| format!("cannot create {}", set.output_folder().display()))?;
        for output in &outputs {
            output.write()?;
        }
        println!("{}: {} files", set.name(), outputs.len());
    }
    Ok(())
}
