//! Numbers, hex and lines on the board's serial port.

use crate::board::uart;

pub struct Serial;

impl Serial {
    pub fn read(&mut self) -> u8 {
        uart::receive()
    }

    pub fn read_number(&mut self) -> u32 {
        self.digits(10).fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit))
    }

    /// Bytes past the end of `buffer` are read and dropped.
    pub fn read_hex<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let mut digits: usize = 0;
        for digit in self.digits(16) {
            if let Some(byte) = buffer.get_mut(digits / 2) {
                *byte = *byte << 4 | digit as u8;
            }
            digits += 1;
        }
        buffer.get(..digits / 2).unwrap_or_default()
    }

    pub fn write(&mut self, text: &str) {
        text.bytes().for_each(uart::send);
    }

    /// A line with `label` and eight hex digits.
    pub fn write_number(&mut self, label: &str, number: u32) {
        self.write_hex(label, &number.to_be_bytes());
    }

    pub fn write_hex(&mut self, label: &str, bytes: &[u8]) {
        let send_digit = |digit: u8| uart::send(if digit < 10 { b'0' + digit } else { b'a' + digit - 10 });
        self.write(label);
        self.write(" ");
        for byte in bytes {
            send_digit(byte >> 4);
            send_digit(byte & 15);
        }
        self.write("\n");
    }

    /// The digits in the rest of the line.
    fn digits(&mut self, radix: u32) -> impl Iterator<Item = u32> {
        let line = core::iter::repeat_with(uart::receive).take_while(|&byte| byte != b'\n');
        line.filter_map(move |byte| char::from(byte).to_digit(16).filter(|&digit| digit < radix))
    }
}
