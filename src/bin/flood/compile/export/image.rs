//! Reads an ELF shared object into the bytes that must lie in memory.

use crate::sys::failure::{Failure, Result};

const PROGRAM_BITS: usize = 1;
const RELOCATIONS: usize = 4;
const ZEROS: usize = 8;
const IS_LOADED: usize = 2;
const RELATIVE: usize = 8;

pub struct Image {
    pub bytes: Vec<u8>,
    /// With the zeros that follow the bytes.
    pub memory: usize,
    pub entry: usize,
    /// The places of the 8-byte pointers, to which the image's address must be added.
    pub pointers: Vec<usize>,
}

pub fn read(elf: &[u8]) -> Result<Image> {
    let cause = "the compiled code cannot run by itself, and a C export has no C library";
    parse(elf).ok_or_else(|| Failure::Refused(cause.into()))
}

fn parse(elf: &[u8]) -> Option<Image> {
    let number = |at: usize, bytes: usize| {
        Some(
            elf.get(at..at + bytes)?
                .iter()
                .rev()
                .fold(0, |value: usize, &byte| value << 8 | byte as usize),
        )
    };
    let is_x86_64 = elf.starts_with(b"\x7fELF\x02\x01") && number(0x12, 2)? == 62;
    let entry = number(0x18, 8).filter(|_| is_x86_64)?;
    let mut image = Image { bytes: Vec::new(), memory: 0, entry, pointers: Vec::new() };
    let mut relocations: Vec<usize> = Vec::new();
    for section in 0..number(0x3c, 2)? {
        let header = number(0x28, 8)? + section * number(0x3a, 2)?;
        let (address, offset, size) =
            (number(header + 16, 8)?, number(header + 24, 8)?, number(header + 32, 8)?);
        match number(header + 4, 4)? {
            _ if number(header + 8, 8)? & IS_LOADED == 0 || size == 0 => {}
            PROGRAM_BITS => {
                image.bytes.resize(image.bytes.len().max(address + size), 0);
                image.bytes[address..][..size].copy_from_slice(elf.get(offset..offset + size)?);
            }
            ZEROS => image.memory = image.memory.max(address + size),
            RELOCATIONS => relocations.extend((offset..offset + size).step_by(24)),
            _ => {}
        }
    }
    for at in relocations {
        let place = number(at, 8).filter(|_| number(at + 8, 8) == Some(RELATIVE))?;
        image.bytes.get_mut(place..place + 8)?.copy_from_slice(elf.get(at + 16..at + 24)?);
        image.pointers.push(place);
    }
    image.pointers.sort_unstable();
    image.memory = image.memory.max(image.bytes.len());
    Some(image)
}
