//! Opens a save that JavaScript hands in. Each of its moves must turn out as it did on a 64-bit machine.

#[unsafe(no_mangle)]
pub extern "C" fn room_for(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Gives the error, or nothing, ended by a zero.
///
/// # Safety
/// `save` must come from `room_for(length)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open_save(save: *const u8, length: usize) -> *const u8 {
    let save = String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(save, length) });
    let error = cardwright::Game::load_as_saved(&save).err().map(|error| error.to_string()).unwrap_or_default();
    format!("{error}\0").leak().as_ptr()
}
