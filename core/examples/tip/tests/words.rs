use labcade_core::testing::{User, check};

#[test]
fn two_people_share_a_bill() {
    let mut user = User::<tip::Tip>::new();
    user.types("84");
    assert!(user.sees("Total: 96.60") && user.sees("Each pays: 96.60"), "{user}");
    assert!(user.taps("Next People") && user.sees("Each pays: 48.30"), "{user}");
    assert_eq!(check::<tip::Tip>(), Ok(()));
}
