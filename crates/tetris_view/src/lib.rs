//! Wallkick's board as sprites, effects and sound.
