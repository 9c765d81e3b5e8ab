//! The core's `serde` feature, through JSON.

use labcade_core::rules::key::{Field, Holes, Level};
use labcade_core::rules::money::Money;
use labcade_core::rules::pay::WeeklyPay;
use labcade_core::rules::rally::{Map, Size};
use labcade_core::rules::tax::{Schedule, TaxResident};
use labcade_core::rules::{Code, Date};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_keep_their_form_both_ways() {
    macro_rules! same {
        ($type:ty, $json:tt) => {{
            let value: $type = from_value(json!($json)).unwrap();
            assert_eq!(to_value(&value).unwrap(), json!($json));
            value
        }};
    }
    same!(WeeklyPay, { "name": "陈美玲", "week": 2, "days": ["1500.50", "0.00", "0.00", "0.00", "9.99"] });
    same!((Code, Date, Level, Size), ["rally-match-42-r4", "2026-12-26", "hard", 19]);
    same!(Schedule, "flat");
    same!(Schedule, { "custom": [{ "over": "0.00", "rate": "2%" }, { "over": "100.00", "rate": "11.5%" }] });
    let schedule = same!(Schedule, { "singapore": 2025 });
    let ana = same!(TaxResident, { "name": "Ana", "income": "50000.00", "deductions": "250.00", "reliefs": ["15000.00"] });
    assert_eq!(to_value(ana.assess(&schedule)).unwrap()["tax"], "166.25");
    let parent = same!(TaxResident, { "name": "Ana", "income": "50000.00", "deductions": "0.00", "reliefs": [], "rebate": "1000.00" });
    assert_eq!(to_value(parent.assess(&schedule)).unwrap()["tax"], "50.00");

    let boards = (Map::from_seed(Size::MAX, 1), Field::from_seed(Holes::MAX, 1));
    assert_eq!(from_value::<(Map, Field)>(to_value(&boards).unwrap()).unwrap(), boards);
}

#[test]
fn reading_keeps_each_type_s_checks() {
    let most = Money::MAX;
    let resident =
        |more: &str| from_str::<TaxResident>(&format!(r#"{{"name":"A","income":"1",{more}}}"#)).err();
    for (error, cause) in [
        (from_str::<Money>("100").err(), "expected an amount as a string"),
        (from_str::<Money>(r#""0.125""#).err(), "fraction of a cent"),
        (from_str::<Size>("20").err(), "from 3 to 19"),
        (from_str::<Date>(r#""2026-02-30""#).err(), "not a day"),
        (from_str::<Schedule>(r#"{"singapore":2016}"#).err(), "2017"),
        (from_str::<Schedule>(r#"{"custom":[]}"#).err(), "band"),
        (
            from_str::<WeeklyPay>(&format!(r#"{{"name":"A","week":1,"days":["{most}","1","0","0","0"]}}"#))
                .err(),
            "too large",
        ),
        (resident(r#""relief":["5"]"#), "unknown field `relief`"),
        (resident(&format!(r#""reliefs":["{most}","1"]"#)), "reliefs"),
        (resident(&format!(r#""reliefs":{}"#, json!(vec!["1"; 17]))), "invalid length 17"),
    ] {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{cause}: {error:?}");
    }
}
