//! The sprites. `sprite!` has the key to the letters.

use labcade_core::kit::{Sprite, sprite};

// Largest first.
pub const CARS: &[Sprite] = &[CAR, SMALL_CAR, TINY_CAR];
pub const CONES: &[Sprite] = &[CONE, SMALL_CONE, TINY_CONE];
pub const BLASTS: &[Sprite] = &[BLAST, TINY_BLAST];

#[rustfmt::skip]
pub const CAR: Sprite = sprite![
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
pub const WALKER: Sprite = sprite![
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
pub const PIT: Sprite = sprite![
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
pub const FALLEN: Sprite = sprite![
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
pub const FLAG: Sprite = sprite![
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
    "............",
    "..wwwwwwg...",
    "..wwwwwwgg..",
    "..wuuuuwww..",
    "..wwwwwwww..",
    "..wrrwwrww..",
    "..wrrwrwww..",
    "..wwwrwrrw..",
    "..wwrwwrrw..",
    "..wwwwwwww..",
    "..wwwwwwww..",
    "............",
];
