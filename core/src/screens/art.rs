//! The sprites. `Sprite::pack` has the key to the letters.

use crate::gfx::Sprite;

// Largest first.
pub(super) const CARS: &[Sprite] = &[CAR, SMALL_CAR, TINY_CAR];
pub(super) const CONES: &[Sprite] = &[CONE, SMALL_CONE, TINY_CONE];
pub(super) const BLASTS: &[Sprite] = &[BLAST, TINY_BLAST];

#[rustfmt::skip]
pub(super) const CAR: Sprite = Sprite(&Sprite::pack([
    b"...wwwwwwwwww...",
    b"....guccccug....",
    b"..kkuccwwccukk..",
    b"..kkcccwwccckk..",
    b"..kkcckkkkcckk..",
    b"..kkcccwwccckk..",
    b"...ucccwwcccu...",
    b"...ucccwwcccu...",
    b"...uckkkkkkcu...",
    b"...uckuukkkcu...",
    b"..kkcckkkkcckk..",
    b"..kkcccwwccckk..",
    b"..kkcccwwccckk..",
    b"..kkcccwwccckk..",
    b"....yycwwcyy....",
    b".....uuuuuu.....",
]));

#[rustfmt::skip]
const SMALL_CAR: Sprite = Sprite(&Sprite::pack([
    b".wwwwwwww.",
    b"..uccccu..",
    b"kkccwwcckk",
    b"kkccwwcckk",
    b"..ckkkkc..",
    b"..cuuuuc..",
    b"kkccwwcckk",
    b"kkccwwcckk",
    b"..ycwwcy..",
    b"...cwwc...",
]));

#[rustfmt::skip]
const TINY_CAR: Sprite = Sprite(&Sprite::pack([
    b".wwww.",
    b"kcccck",
    b".ckkc.",
    b"kcwwck",
    b".ycwy.",
    b"..cc..",
]));

#[rustfmt::skip]
const CONE: Sprite = Sprite(&Sprite::pack([
    b"................",
    b".......oo.......",
    b".......oo.......",
    b"......ooor......",
    b"......wwwg......",
    b"......wwwg......",
    b".....ooooor.....",
    b".....ooooor.....",
    b".....ooooor.....",
    b"....wwwwwwgg....",
    b"....wwwwwwgg....",
    b"...oooooooorr...",
    b"...oooooooorr...",
    b"..ooooooooooor..",
    b"..rrrrrrrrrrrr..",
    b"...kkkkkkkkkkkk.",
]));

#[rustfmt::skip]
const SMALL_CONE: Sprite = Sprite(&Sprite::pack([
    b"..........",
    b"....oo....",
    b"....or....",
    b"...wwwg...",
    b"...ooor...",
    b"...ooor...",
    b"..wwwwwg..",
    b"..ooooor..",
    b".rrrrrrrr.",
    b"..........",
]));

#[rustfmt::skip]
const TINY_CONE: Sprite = Sprite(&Sprite::pack([
    b"..oo..",
    b"..or..",
    b".wwwg.",
    b".ooor.",
    b"rrrrrr",
    b"......",
]));

#[rustfmt::skip]
const TINY_BLAST: Sprite = Sprite(&Sprite::pack([
    b"r.oo.r",
    b".oyyo.",
    b"oywwyo",
    b"oywwyo",
    b".oyyo.",
    b"r.oo.r",
]));

#[rustfmt::skip]
const BLAST: Sprite = Sprite(&Sprite::pack([
    b"r...rr...r",
    b".r.roor.r.",
    b"..ooyyoo..",
    b".royywyor.",
    b"roywwwwyor",
    b"roywwwwyor",
    b".roywyyor.",
    b"..ooyyoo..",
    b".r.roor.r.",
    b"r...rr...r",
]));

#[rustfmt::skip]
pub(super) const WALKER: Sprite = Sprite(&Sprite::pack([
    b"....wwww....",
    b"...wwwwww...",
    b"..gwwwwwwg..",
    b"...skssks...",
    b"...ssssss...",
    b"....rrrr....",
    b"..oooroooo..",
    b".soooorooos.",
    b".s.ddyydd.s.",
    b"...oooooo...",
    b"...ss..ss...",
    b"..ddd..ddd..",
]));

#[rustfmt::skip]
pub(super) const KEY: Sprite = Sprite(&Sprite::pack([
    b"............",
    b"............",
    b"..ddd.......",
    b".dywyd......",
    b"dywdyyddddd.",
    b"dyd.dyyyyyyd",
    b"dyydyoodyoyd",
    b".dyood.dydyd",
    b"..ddd...d.d.",
    b"............",
    b"............",
    b"............",
]));

#[rustfmt::skip]
pub(super) const PIT: Sprite = Sprite(&Sprite::pack([
    b"............",
    b"...bbbbbb...",
    b"..bddddddb..",
    b".bddddddddb.",
    b".bddkkkkddb.",
    b".bdkkkkkkdb.",
    b".bkkkkkkkkb.",
    b".bkkkkkkkkb.",
    b".bkkkkkkkkb.",
    b"..bkkkkkkb..",
    b"...bbbbbb...",
    b"............",
]));

#[rustfmt::skip]
pub(super) const FALLEN: Sprite = Sprite(&Sprite::pack([
    b"............",
    b"...bbbbbb...",
    b"..sdddddds..",
    b".boddddddob.",
    b".bodwwwwdob.",
    b".bowwwwwwob.",
    b".bksksskskb.",
    b".bkksssskkb.",
    b".bkkkkkkkkb.",
    b"..bkkkkkkb..",
    b"...bbbbbb...",
    b"............",
]));

#[rustfmt::skip]
pub(super) const FLAG: Sprite = Sprite(&Sprite::pack([
    b"............",
    b"...wrr......",
    b"...wrrrr....",
    b"...wrrrrrr..",
    b"...wrrrr....",
    b"...wrr......",
    b"...w........",
    b"...w........",
    b"...w........",
    b"..kwk.......",
    b".kkkkk......",
    b"............",
]));

#[rustfmt::skip]
pub(super) const TILES: Sprite = Sprite(&Sprite::pack([
    b"............",
    b".rrrr..oooo.",
    b".rrrr..oooo.",
    b".rrrr..oooo.",
    b".rrrr..oooo.",
    b"............",
    b"............",
    b".nnnn..cccc.",
    b".nnnn..cccc.",
    b".nnnn..cccc.",
    b".nnnn..cccc.",
    b"............",
]));

#[rustfmt::skip]
pub(super) const COINS: Sprite = Sprite(&Sprite::pack([
    b"............",
    b".......yyyy.",
    b".......oooo.",
    b".......yyyy.",
    b".......oooo.",
    b".wyyy..yyyy.",
    b".oooo..oooo.",
    b".yyyy..yyyy.",
    b".oooo..oooo.",
    b".yyyy..yyyy.",
    b".oooo..oooo.",
    b"............",
]));

#[rustfmt::skip]
pub(super) const TAX_FORM: Sprite = Sprite(&Sprite::pack([
    b"............",
    b"..wwwwwwg...",
    b"..wwwwwwgg..",
    b"..wuuuuwww..",
    b"..wwwwwwww..",
    b"..wrrwwrww..",
    b"..wrrwrwww..",
    b"..wwwrwrrw..",
    b"..wwrwwrrw..",
    b"..wwwwwwww..",
    b"..wwwwwwww..",
    b"............",
]));
