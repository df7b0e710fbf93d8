use super::*;

#[test]
fn time_past_a_planned_wake_up_counts_as_100_ms_at_most() {
    let mut clock = Clock(Instant::now());
    let (wake, late) = (clock.after(700), clock.after(60_000));
    assert_eq!(clock.advance(late, Some(wake)), 800);
    assert_eq!(clock.advance(clock.after(5), Some(clock.after(9))), 5);
    assert_eq!(clock.advance(clock.after(5000), None), 0);
}

#[test]
fn fractions_of_a_millisecond_add_up() {
    let start = Instant::now();
    let mut clock = Clock(start);
    let wake = Some(clock.after(1000));
    let steps = (1..=100).map(|step| start + Duration::from_micros(700 * step));
    assert_eq!(steps.map(|now| clock.advance(now, wake)).sum::<u32>(), 70);
}
