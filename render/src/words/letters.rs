//! The letters that tell enemies apart on boards and buttons.

/// The letter of the enemy `id`. Ids cycle through `alphabet`, so an enemy normally keeps one
/// letter. While an older enemy in `present` has the same letter, this one gets an unused letter
/// from the end of the alphabet, or `?` if none is left.
pub(crate) fn letter(alphabet: &[u8], id: u32, present: &[u32]) -> char {
    let own = |id: u32| alphabet[id as usize % alphabet.len()];
    let ids = || present.iter().copied();
    let borrows = |id: u32| ids().any(|older| older < id && own(older) == own(id));
    if !borrows(id) {
        return own(id).into();
    }
    let earlier_borrowers = ids().filter(|&other| other < id && borrows(other)).count();
    let mut spare = alphabet.iter().rev().filter(|&&letter| ids().all(|id| own(id) != letter));
    spare.nth(earlier_borrowers).map_or('?', |&letter| letter.into())
}
