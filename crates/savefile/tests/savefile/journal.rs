use std::fs;

use savefile::Journal;

use crate::scratch;

#[test]
fn a_journal_can_be_claimed_only_while_nobody_has_it() {
    let (_guard, path) = scratch("journal");
    let claim = || Journal::<u32>::claim(&path, 1).unwrap();
    let mut owned = Journal::create(&path, 1, &1_u32).unwrap();
    owned.append(&2).unwrap();
    assert!(claim().is_none());
    drop(owned);

    let mut claimed = claim().unwrap();
    assert!(claim().is_none());
    assert_eq!(claimed.read().unwrap().entries, [1, 2]);
    claimed.remove().unwrap();
    assert!(claim().is_none());
}

#[test]
fn nothing_after_a_damaged_line_is_read() {
    let (_guard, path) = scratch("journal");
    let line = "{\"version\":1,\"entry\":7}\n";
    fs::write(&path, format!("{line}{}\n{line}", &line[..9])).unwrap();
    let mut journal = Journal::<u32>::claim(&path, 1).unwrap().unwrap();
    let contents = journal.read().unwrap();
    assert_eq!((contents.entries, contents.problems.len()), (vec![7], 1));
}
