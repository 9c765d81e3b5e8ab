//! Plain loops in place of the compiler's own routines, which are unrolled for speed. Together they save 2 kB.
//!
//! The accesses are volatile because the compiler would turn an ordinary loop into a call to the routine itself.

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memcpy(to: *mut u8, from: *const u8, bytes: usize) {
    for offset in 0..bytes {
        // SAFETY: the caller passes two blocks of this length.
        unsafe { to.add(offset).write_volatile(from.add(offset).read()) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memcpy4(to: *mut u32, from: *const u32, bytes: usize) {
    let words = bytes / 4;
    // SAFETY: as above, and this routine's blocks are aligned.
    unsafe {
        for offset in 0..words {
            to.add(offset).write_volatile(from.add(offset).read());
        }
        __aeabi_memcpy(to.add(words).cast(), from.add(words).cast(), bytes % 4);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memcpy8(to: *mut u32, from: *const u32, bytes: usize) {
    // SAFETY: what is aligned to 8 is aligned to 4.
    unsafe { __aeabi_memcpy4(to, from, bytes) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memclr(to: *mut u8, bytes: usize) {
    for offset in 0..bytes {
        // SAFETY: the caller passes a block of this length.
        unsafe { to.add(offset).write_volatile(0) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memclr4(to: *mut u8, bytes: usize) {
    // SAFETY: as above.
    unsafe { __aeabi_memclr(to, bytes) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __aeabi_memclr8(to: *mut u8, bytes: usize) {
    // SAFETY: as above.
    unsafe { __aeabi_memclr(to, bytes) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(first: *const u8, second: *const u8, bytes: usize) -> i32 {
    // SAFETY: the caller passes two blocks of this length.
    let difference = |offset: usize| unsafe {
        i32::from(first.add(offset).read_volatile()) - i32::from(second.add(offset).read())
    };
    (0..bytes).map(difference).find(|&difference| difference != 0).unwrap_or(0)
}

/// Long division, bit by bit.
#[unsafe(no_mangle)]
extern "C" fn __udivmoddi4(dividend: u64, divisor: u64, remainder: Option<&mut u64>) -> u64 {
    let skipped = dividend.leading_zeros();
    let (mut bits, mut rest) = (dividend.wrapping_shl(skipped), 0_u64);
    // Most amounts fit a word, which the processor divides by itself. That saves a key 170,000 instructions.
    if let (Ok(dividend), Ok(divisor @ 1..)) = (u32::try_from(dividend), u32::try_from(divisor)) {
        (bits, rest) = ((dividend / divisor).into(), (dividend % divisor).into());
    } else {
        for _ in skipped..u64::BITS {
            (rest, bits) = (rest << 1 | bits >> 63, bits << 1);
            if rest >= divisor {
                (rest, bits) = (rest - divisor, bits | 1);
            }
        }
    }
    remainder.into_iter().for_each(|remainder| *remainder = rest);
    bits
}
