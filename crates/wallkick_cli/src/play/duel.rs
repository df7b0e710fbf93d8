//! A match against a bot: the player's commands and time go in, and its rounds come out.

use tetris_logic::{Command, Match};
use tetris_profile::{Choice, Error, Opponent, Played, Versus};
use tetris_search::bot::Aim;
use tetris_search::driver::{Driver, Level};

use super::context::Context;
use super::widgets::Effects;

/// How long the end of a round is left in view.
const INTERVAL_MS: u32 = 2000;

pub struct Duel {
    pub choice: Choice,
    pub versus: Match,
    pub effects: [Effects; 2],
    /// How the bot broke down, as a sentence.
    pub failure: Option<String>,
    /// There is none between rounds.
    bot: Option<Driver>,
    waited_ms: u32,
}

impl Duel {
    pub fn new(context: &mut Context, choice: Choice) -> Result<Self, Error> {
        let bot = bot(context, &choice)?;
        let (starts, warning) = context.profile.starts(&choice, &context.settings);
        context.report(warning);
        Ok(Self {
            choice,
            versus: Match::new(starts),
            effects: Default::default(),
            failure: None,
            bot: Some(bot),
            waited_ms: 0,
        })
    }

    pub fn advance(&mut self, ms: u32) {
        self.effects
            .iter_mut()
            .for_each(|effects| effects.advance(ms));
        for _ in 0..ms {
            let Some(bot) = &mut self.bot else {
                self.waited_ms = self.waited_ms.saturating_add(1);
                continue;
            };
            for command in bot.commands(&self.versus.games()[1]) {
                self.versus.send(1, command);
            }
            if let Some(forfeit) = bot.forfeit().filter(|_| self.failure.is_none()) {
                self.failure = Some(format!("{} {forfeit}", self.choice.opponent.name()));
                self.versus.send(1, Command::Forfeit);
            }
            let time_ms = self.versus.games()[0].time_ms().saturating_add(1);
            self.versus
                .tick(|side, event| self.effects[side].see(event, time_ms));
            if self.versus.round_is_over() {
                self.bot = None;
            }
        }
    }

    /// Whether a round has ended, and has been in view for long enough.
    pub fn has_rested(&self) -> bool {
        self.waited_ms >= INTERVAL_MS
    }

    pub fn next_round(&mut self, context: &Context) -> Result<(), Error> {
        if self.versus.next_round() {
            (self.effects, self.waited_ms) = Default::default();
            self.bot = Some(bot(context, &self.choice)?);
        }
        Ok(())
    }

    pub fn played(&self) -> Option<Played> {
        Versus::new(self.choice.opponent.clone(), self.versus.rounds()).map(Played::of_match)
    }
}

fn bot(context: &Context, choice: &Choice) -> Result<Driver, Error> {
    let Some(level) = choice.opponent.pace().and_then(Level::new) else {
        let cause = "two players need the desktop game; in a terminal, choose a bot";
        return Err(Error::Refused(cause.into()));
    };
    let driver = match &choice.opponent {
        Opponent::Outside(name) => {
            let path = context.profile.bot_path(&context.settings, name);
            Driver::outside(&choice.rules, level, path.unwrap_or_default())
        }
        _ => Driver::new(&choice.rules, level, Aim::Attack),
    };
    driver.map_err(|cause| Error::Refused(cause.to_string()))
}
