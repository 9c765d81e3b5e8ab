//! The Latin letters that share their keys with those of other alphabets.
//!
//! On X11 with no Latin layout, minifb does not name a letter's key, so the key is worked out from the letter.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The standard Russian, Greek and Hebrew layouts, key for key. Ukrainian has Russian's letters on the keys that
/// the games and the shortcuts use.
const OTHERS: [&str; 3] =
    ["йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ", "/'קראטוןםפשדגכעיחלךזסבהנמצ"];

/// The Latin letter on the same key as `letter`, or else `letter` itself.
pub fn latin_for(letter: char) -> char {
    let small = letter.to_lowercase().next().filter(|small| !small.is_ascii());
    let mut keys = OTHERS.into_iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.find(|&(other, _)| Some(other) == small).map_or(letter, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_letters_and_the_shortcuts_are_found_in_each_layout() {
        for typed in ["гвдкьсмя", "ГВДКЬСМЯ", "θδλρμψωζ", "וגךרצבהז"] {
            assert_eq!(typed.chars().map(latin_for).collect::<String>(), "udlrmcvz");
        }
        assert_eq!(";/Ué".chars().map(latin_for).collect::<String>(), ";/Ué");
    }
}
