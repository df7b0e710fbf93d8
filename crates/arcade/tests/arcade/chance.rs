use arcade::{Chance, Dice};

#[test]
fn seed_zero_gives_the_chacha8_keystream_of_the_zero_key() {
    let keystream = [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6];
    assert_eq!(Dice::new(0).next_seed().to_le_bytes(), keystream);
}

#[test]
fn a_seed_means_the_same_for_ever() {
    let mut dice = Dice::new(42);
    let rolls = [(); 6].map(|()| dice.below(100));
    let mut order = [0, 1, 2, 3, 4, 5];
    dice.shuffle(&mut order);
    assert_eq!(rolls, [79, 99, 2, 2, 22, 45]);
    assert_eq!(order, [4, 2, 0, 1, 3, 5]);
    assert_eq!(dice.pick(&['a', 'b', 'c']), Some(&'c'));
    assert_eq!(dice.fraction(), 0.32202566);
}

#[test]
fn a_huge_limit_does_not_favour_low_numbers() {
    // A plain remainder would put half of these in the lowest third.
    let third = usize::MAX / 4;
    let mut dice = Dice::new(1);
    let low = (0..3000).filter(|_| dice.below(3 * third) < third).count();
    assert!((900..1100).contains(&low), "{low}");
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut dice = Dice::new(2);
    let mut counts = std::collections::HashMap::new();
    for _ in 0..6000 {
        let mut order = [0, 1, 2];
        dice.shuffle(&mut order);
        *counts.entry(order).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1100).contains(count)));
}

#[test]
fn nothing_is_picked_from_nothing() {
    assert_eq!(Dice::new(3).pick::<u8>(&[]), None);
}

#[test]
fn a_chance_fires_as_often_as_its_probability_says() {
    let fired = |probability| {
        let mut chance = Chance::new(probability, 4);
        (0..10_000).filter(|_| chance.roll()).count()
    };
    assert_eq!([0.0, f32::NAN, 1.0].map(fired), [0, 0, 10_000]);
    assert!((2850..3150).contains(&fired(0.3)));
}

#[test]
fn fresh_seeds_differ() {
    assert_ne!(Dice::fresh_seed(), Dice::fresh_seed());
}
