//! Printing without `std::fmt`, which is slow for a million numbers and would take a third of a C
//! export.

use std::convert::TryInto;

/// What [`Output::row`](crate::Output::row) can print: integers (`u8` is one), text, characters, and
/// a [`Route`](crate::route::Route) as its letters. In a C export, this is also all that
/// [`Output::print`](crate::Output::print) takes. For anything else, use `write!`.
pub trait Print {
    /// Adds `self` to `text`, with nothing after it.
    fn print_to(&self, text: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    fn print_to(&self, text: &mut Vec<u8>) {
        (**self).print_to(text);
    }
}

macro_rules! print_by {
    ($put:ident: $($type:ty)*) => {$(
        impl Print for $type {
            fn print_to(&self, text: &mut Vec<u8>) {
                $put(self, text);
            }
        }
    )*};
}

print_by!(put_text: str String char);
print_by!(put_integer: u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

fn put_text(value: &(impl ToString + ?Sized), text: &mut Vec<u8>) {
    text.extend(value.to_string().bytes());
}

fn put_integer(&value: &(impl Copy + TryInto<i128>), text: &mut Vec<u8>) {
    let value = value.try_into().unwrap_or(0);
    if value < 0 {
        text.push(b'-');
    }
    put_digits(value.unsigned_abs() as u64, text);
}

fn put_digits(number: u64, text: &mut Vec<u8>) {
    if number >= 10 {
        put_digits(number / 10, text);
    }
    text.push(b'0' + (number % 10) as u8);
}
