//! A PS/2 keyboard with the American layout, in scan code set 2, on a PL050 port.

use labcade_core::Input;

use crate::{read, write};

const CONTROL: usize = 0x1000_6000;
const STATUS: usize = 0x1000_6004;
const DATA: usize = 0x1000_6008;

/// The characters of the codes from 0x15, without and with Shift. `\0` is a code with none.
const PLAIN: &[u8] = b"q1\0\0\0zsaw2\0\0cxde43\0\0 vftr5\0\0nbhgy6\0\0\0mju78\0\0,kio09\0\0./l;p-\0\0\0'";
const SHIFTED: &[u8] = b"Q!\0\0\0ZSAW@\0\0CXDE$#\0\0 VFTR%\0\0NBHGY^\0\0\0MJU&*\0\0<KIO)(\0\0>?L:P_\0\0\0\"";

#[derive(Default)]
pub struct Keyboard {
    is_release: bool,
    is_shifted: bool,
}

impl Keyboard {
    pub fn enable() -> Self {
        write(CONTROL, 1 << 2);
        Self::default()
    }

    pub fn poll(&mut self) -> Option<Input> {
        let code = (read(STATUS) & 1 << 4 != 0).then(|| read(DATA) as u8)?;
        // 0xf0 comes before the code of a key that is let go.
        let is_release = core::mem::replace(&mut self.is_release, code == 0xf0);
        Some(match code {
            0x12 | 0x59 => {
                self.is_shifted = !is_release;
                return None;
            }
            _ if is_release => return None,
            0x75 => Input::Up,
            0x72 => Input::Down,
            0x6b => Input::Left,
            0x74 => Input::Right,
            0x5a => Input::Enter,
            0x76 => Input::Esc,
            0x0d if self.is_shifted => Input::BackTab,
            0x0d => Input::Tab,
            0x66 => Input::Backspace,
            0x71 => Input::Delete,
            0x6c => Input::Home,
            0x69 => Input::End,
            0x05 => Input::Help,
            _ => {
                let characters = if self.is_shifted { SHIFTED } else { PLAIN };
                Input::Char(char::from(*characters.get(usize::from(code.checked_sub(0x15)?))?))
            }
        })
    }
}
