//! The sprites. `sprite!` has the key to the letters.

use labcade_core::kit::{Sprite, sprite};

// Largest first.
pub const CARS: &[Sprite] = &[CAR, SMALL_CAR, TINY_CAR, sprite!["c"]];
pub const CONES: &[Sprite] =
    &[CONE, SMALL_CONE, TINY_CONE, sprite!["...", ".o.", "ooo"], sprite!["..", "o."]];
pub const BLASTS: &[Sprite] = &[BLAST, TINY_BLAST];
pub const WALKERS: &[Sprite] = &[WALKER, TINY_WALKER];
pub const KEYS: &[Sprite] = &[KEY, TINY_KEY];
pub const PITS: &[Sprite] = &[PIT, TINY_PIT];
pub const FALLEN: &[Sprite] = &[LARGE_FALLEN, TINY_FALLEN];
pub const FLAGS: &[Sprite] = &[FLAG, TINY_FLAG];

/// The first of `sizes` that fits a square with this side, or else the last.
pub fn fitting(sizes: &[Sprite], side: i32) -> Sprite {
    sizes.iter().find(|sprite| sprite.side() <= side).or(sizes.last()).copied().unwrap_or(CAR)
}

#[rustfmt::skip]
const CAR: Sprite = sprite![
    "...wwwwwwwwww...",
    "....guccccug....",
    "..kkuccwwccukk..",
    "..kkcccwwccckk..",
    "..kkcckkkkcckk..",
    "..kkcccwwccckk..",
    "...ucccwwcccu...",
    "...ucccwwcccu...",
    "...uckkkkkkcu...",
    "...uckuukkkcu...",
    "..kkcckkkkcckk..",
    "..kkcccwwccckk..",
    "..kkcccwwccckk..",
    "..kkcccwwccckk..",
    "....yycwwcyy....",
    ".....uuuuuu.....",
];

#[rustfmt::skip]
const SMALL_CAR: Sprite = sprite![
    ".wwwwwwww.",
    "..uccccu..",
    "kkccwwcckk",
    "kkccwwcckk",
    "..ckkkkc..",
    "..cuuuuc..",
    "kkccwwcckk",
    "kkccwwcckk",
    "..ycwwcy..",
    "...cwwc...",
];

#[rustfmt::skip]
const TINY_CAR: Sprite = sprite![
    ".wwww.",
    "kcccck",
    ".ckkc.",
    "kcwwck",
    ".ycwy.",
    "..cc..",
];

#[rustfmt::skip]
const CONE: Sprite = sprite![
    "................",
    ".......oo.......",
    ".......oo.......",
    "......ooor......",
    "......wwwg......",
    "......wwwg......",
    ".....ooooor.....",
    ".....ooooor.....",
    ".....ooooor.....",
    "....wwwwwwgg....",
    "....wwwwwwgg....",
    "...oooooooorr...",
    "...oooooooorr...",
    "..ooooooooooor..",
    "..rrrrrrrrrrrr..",
    "...kkkkkkkkkkkk.",
];

#[rustfmt::skip]
const SMALL_CONE: Sprite = sprite![
    "..........",
    "....oo....",
    "....or....",
    "...wwwg...",
    "...ooor...",
    "...ooor...",
    "..wwwwwg..",
    "..ooooor..",
    ".rrrrrrrr.",
    "..........",
];

#[rustfmt::skip]
const TINY_CONE: Sprite = sprite![
    "..oo..",
    "..or..",
    ".wwwg.",
    ".ooor.",
    "rrrrrr",
    "......",
];

#[rustfmt::skip]
const TINY_BLAST: Sprite = sprite![
    "r.oo.r",
    ".oyyo.",
    "oywwyo",
    "oywwyo",
    ".oyyo.",
    "r.oo.r",
];

#[rustfmt::skip]
const BLAST: Sprite = sprite![
    "r...rr...r",
    ".r.roor.r.",
    "..ooyyoo..",
    ".royywyor.",
    "roywwwwyor",
    "roywwwwyor",
    ".roywyyor.",
    "..ooyyoo..",
    ".r.roor.r.",
    "r...rr...r",
];

#[rustfmt::skip]
const WALKER: Sprite = sprite![
    "....wwww....",
    "...wwwwww...",
    "..gwwwwwwg..",
    "...skssks...",
    "...ssssss...",
    "....rrrr....",
    "..oooroooo..",
    ".soooorooos.",
    ".s.ddyydd.s.",
    "...oooooo...",
    "...ss..ss...",
    "..ddd..ddd..",
];

#[rustfmt::skip]
pub const KEY: Sprite = sprite![
    "............",
    "............",
    "..ddd.......",
    ".dywyd......",
    "dywdyyddddd.",
    "dyd.dyyyyyyd",
    "dyydyoodyoyd",
    ".dyood.dydyd",
    "..ddd...d.d.",
    "............",
    "............",
    "............",
];

#[rustfmt::skip]
const PIT: Sprite = sprite![
    "............",
    "...bbbbbb...",
    "..bddddddb..",
    ".bddddddddb.",
    ".bddkkkkddb.",
    ".bdkkkkkkdb.",
    ".bkkkkkkkkb.",
    ".bkkkkkkkkb.",
    ".bkkkkkkkkb.",
    "..bkkkkkkb..",
    "...bbbbbb...",
    "............",
];

#[rustfmt::skip]
const LARGE_FALLEN: Sprite = sprite![
    "............",
    "...bbbbbb...",
    "..sdddddds..",
    ".boddddddob.",
    ".bodwwwwdob.",
    ".bowwwwwwob.",
    ".bksksskskb.",
    ".bkksssskkb.",
    ".bkkkkkkkkb.",
    "..bkkkkkkb..",
    "...bbbbbb...",
    "............",
];

#[rustfmt::skip]
const FLAG: Sprite = sprite![
    "............",
    "...wrr......",
    "...wrrrr....",
    "...wrrrrrr..",
    "...wrrrr....",
    "...wrr......",
    "...w........",
    "...w........",
    "...w........",
    "..kwk.......",
    ".kkkkk......",
    "............",
];

#[rustfmt::skip]
const TINY_WALKER: Sprite = sprite![
    "..www..",
    "..sss..",
    "ooooooo",
    "..ooo..",
    "..ooo..",
    "..s.s..",
    ".ss.ss.",
];

#[rustfmt::skip]
const TINY_KEY: Sprite = sprite![
    ".......",
    ".......",
    "yyy....",
    "y.yyyyy",
    "yyy.y.y",
    ".......",
    ".......",
];

#[rustfmt::skip]
const TINY_PIT: Sprite = sprite![
    ".......",
    "..bbb..",
    ".bkkkb.",
    ".bkkkb.",
    ".bkkkb.",
    "..bbb..",
    ".......",
];

#[rustfmt::skip]
const TINY_FALLEN: Sprite = sprite![
    "s.....s",
    ".sbbbs.",
    ".bkkkb.",
    ".bkwkb.",
    ".bkkkb.",
    "..bbb..",
    ".......",
];

#[rustfmt::skip]
const TINY_FLAG: Sprite = sprite![
    "kkkkkkk",
    "kwrrrrk",
    "kwrrrkk",
    "kwrkkkk",
    "kwkkkkk",
    "kwkkkkk",
    "kkkkkkk",
];

#[rustfmt::skip]
pub const RACER: Sprite = sprite![
    "..gggggggg..",
    "...uccccu...",
    ".ggccwwccgg.",
    ".ggccwwccgg.",
    ".ggcckkccgg.",
    "...ckkkkc...",
    "...ckuukc...",
    ".ggccwwccgg.",
    ".ggccwwccgg.",
    ".ggccwwccgg.",
    "...ycwwcy...",
    "....uuuu....",
];

#[rustfmt::skip]
pub const TILES: Sprite = sprite![
    "............",
    ".rrrr..oooo.",
    ".rrrr..oooo.",
    ".rrrr..oooo.",
    ".rrrr..oooo.",
    "............",
    "............",
    ".nnnn..cccc.",
    ".nnnn..cccc.",
    ".nnnn..cccc.",
    ".nnnn..cccc.",
    "............",
];

#[rustfmt::skip]
pub const COINS: Sprite = sprite![
    "............",
    ".......yyyy.",
    ".......oooo.",
    ".......yyyy.",
    ".......oooo.",
    ".wyyy..yyyy.",
    ".oooo..oooo.",
    ".yyyy..yyyy.",
    ".oooo..oooo.",
    ".yyyy..yyyy.",
    ".oooo..oooo.",
    "............",
];

#[rustfmt::skip]
pub const TAX_FORM: Sprite = sprite![
    ".gggggggg...",
    ".gwwwwwwgg..",
    ".gwwwwwwggg.",
    ".gwuuuuwwwg.",
    ".gwwwwwwwwg.",
    ".gwuuwwuwwg.",
    ".gwuuwuwwwg.",
    ".gwwwuwuuwg.",
    ".gwwuwwuuwg.",
    ".gwwwwwwwwg.",
    ".gwwwwwwwwg.",
    ".gggggggggg.",
];
