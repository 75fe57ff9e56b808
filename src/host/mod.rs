//! The edges of the browser. Nothing here is called while rendering, so views also render natively.

mod browser;
pub mod course;
pub mod location;
pub mod page;

pub use browser::{
    WidthWatch, copy, download, download_picture, expected_width, load, load_course, open_dialog, reveal,
    save,
};
