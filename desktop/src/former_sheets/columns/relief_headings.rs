//! What a heading with `relief` in it says about its column.

use super::Role;
use crate::former_sheets::cells::{Heading, is_among};

const COUNT_WORDS: &str = "number|count|num|no|nr|n|qty|#|many";
const TOTAL_WORDS: &str = "total|totals|subtotal|grandtotal|sum";
/// Before `relief`, as in `Tax after relief`, these words mean that the column is not a relief.
const DERIVING_WORDS: &str = "after|before|less|minus|net|excl|excluding|chargeable|taxable|unused|remaining|\
    max|maximum|average|last|previous|prior|%";
/// These words rule out a relief only just before `relief`, or after `income`, `salary` or `tax`.
/// `Pre-school relief` is still a relief.
const LINKING_WORDS: &str = "pre|post|with|without|from|by|plus|incl|including";
/// These words rule out a relief straight after `relief`, as in `Relief cap`.
const OTHER_SUBJECTS: &str = "cap|limit|balance|left|unused|remaining|rate|ratio|percent|percentage|%|\
    saving|savings|code|id|type|year|last|previous|prior";
/// These words do not say which relief a column holds.
const VAGUE_WORDS: &str = "the|all|of|tax|income|personal|overall|combined|aggregate|amount|value|\
    claim|claimed|allowed|allowable|applied|granted|used|after|before|cap|capped|final|total|sum";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// `CPF relief`
    Named,
    /// `Relief CPF` or `Family reliefs`, which is most likely one relief.
    Likely,
    /// `Reliefs claimed`, which may be one relief, their total or their count.
    Vague,
    Total,
    Count,
}

pub fn role(heading: &Heading) -> Option<Role> {
    Some(if wording(heading)? == Wording::Count { Role::Count } else { Role::Relief })
}

pub fn wording(heading: &Heading) -> Option<Wording> {
    let (before, after) = heading.as_str().split_once("relief")?;
    let is_plural = after == "s" || after.starts_with("s ");
    let [before, after]: [Vec<&str>; 2] =
        [before, &after[usize::from(is_plural)..]].map(|part| part.split_whitespace().collect());
    let has = |words: &[&str], known: &str| words.iter().any(|word| is_among(word, known));
    let is_derived = match before[..] {
        ["income" | "salary"] | ["income" | "salary", "w", "o"] => true,
        ["income" | "salary" | "tax", ..] => has(&before, LINKING_WORDS),
        [.., last] => is_among(last, LINKING_WORDS),
        [] => false,
    };
    if is_derived || has(&before, DERIVING_WORDS) || has(&after[..after.len().min(1)], OTHER_SUBJECTS) {
        return None;
    }

    // Whether the heading is `number of reliefs` or `relief count`, for instance.
    let is_only = |known: &str| {
        let mut words = before.iter().filter(|word| !is_among(word, "the|all|of|grand|sub|how"));
        match (words.clone().next_back(), &after[..]) {
            (Some(last), _) => {
                is_among(last, known) && words.all(|word| is_among(word, known) || *word == "total")
            }
            (None, [word]) => is_among(word, known),
            (None, _) => false,
        }
    };
    let may_be_several = before.is_empty() || is_plural || heading.mentions("total");
    let is_vague = before.iter().chain(&after).all(|word| is_among(word, VAGUE_WORDS));
    let is_numbered = heading.as_str().ends_with(|last: char| last.is_ascii_digit());
    Some(if is_only(COUNT_WORDS) {
        Wording::Count
    } else if is_only(TOTAL_WORDS) {
        Wording::Total
    } else if is_vague && may_be_several {
        Wording::Vague
    } else if is_vague || (may_be_several && !is_numbered) {
        Wording::Likely
    } else {
        Wording::Named
    })
}
