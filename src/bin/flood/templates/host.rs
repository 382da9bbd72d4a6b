//! Replaces `io/host.rs` in a C export, for a project whose older library has that file.

pub(super) fn read(buffer: &mut [u8]) -> Option<usize> {
    std::host_read(buffer)
}

pub(crate) fn write(bytes: &[u8]) {
    std::host_write(1, bytes)
}

pub(super) fn fail(message: &[u8]) -> ! {
    std::host_fail(message)
}
