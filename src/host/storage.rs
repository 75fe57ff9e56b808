//! Local storage. Where it is denied, nothing is kept and nothing breaks.

use gloo::utils::window;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn full_key(name: &str) -> String {
    ["offset-lab.", name].concat()
}

pub fn load(name: &str) -> Option<String> {
    storage()?.get_item(&full_key(name)).ok()?
}

pub fn save(name: &str, value: &str) {
    if let Some(storage) = storage() {
        let _ = storage.set_item(&full_key(name), value);
    }
}
